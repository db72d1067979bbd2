"""What the stage and the phones show in each round, and the order in which the host tells it."""

import pytest

from tests.shows.game_night.table import Playing, eights, letters
from tests.shows.game_night.test_luck_rounds import dice, shelf
from tests.shows.game_night.test_million import final, uncalled
from tests.shows.game_night.test_question_rounds import gambit, rollers, to_the_end, top_card
from tests.shows.watching import during, last, numbers_in, opening, rules_card, throws


def each(take, replies):
    return during(take, lambda one: one.each(replies))


def picked(take):
    return during(take, Playing.pick)


def known(take, *seats):
    return during(take, lambda one: one.known_by(*seats))


def crowd(take, moment):
    """Each side as it stood when this was last said, with a tick or a cross if it was judged."""
    until = max(at for at, event in enumerate(take.events) if event.moment == moment) + 1
    shown = next(one for event in take.events[:until][::-1] if (one := event.elements.get("crowd")))
    marks = {None: "", "good": " ✓", "bad": " ✗"}
    return {one.label + marks[one.verdict]: [member.seat for member in one.members] for one in shown.sides}


def under_faces(take, field="note"):
    members = sorted(
        (one for side in take.element("crowd").sides for one in side.members), key=lambda m: m.seat
    )
    return [getattr(one, field) for one in members]


@pytest.mark.rule("GN-4", "GN-6", "GN-10", "GN-11", "GN-12")
def test_a_box_of_crazy_eights():
    take = eights("8♠ 2♥ 8♥ 8♣", eights_opened=4)
    assert (opening(take), take.element("stakes").note) == ("welcome title in-or-out", "61% chance · 4 to go")
    assert each(take, "in in out") == "split last-picks"
    assert "⟦1⟧ and ⟦2⟧ go in, ⟦3⟧ sits out" in last(take, "split").line
    assert take.prompt.text == "Pick a box for the whole room"
    assert picked(take) == "box-picked success in-or-out"
    assert last(take, "box-picked").elements["stakes"].note == "", "no odds are shown for a box in hand"
    assert (crowd(take, "success"), crowd(take, "in-or-out")) == (
        {"In ✓": [1, 2], "Out": [3]},
        {"": [1, 2, 3]},
    )
    assert [one.gain for one in last(take, "success").elements["crowd"].sides[0].members] == [450, 450]
    assert picked(take.each("in in in")) == "box-picked strike in-or-out"
    assert (crowd(take, "strike")["In ✗"], "All 3 of you go in" in last(take, "split").line) == (
        [1, 2, 3],
        True,
    )
    assert picked(take.each("out out out")) == "box-picked nobody-in in-or-out"
    assert picked(take.each("out out in")) == "box-picked lone-success round-won final-scores winner"
    assert take.element("stakes").note == ""


@pytest.mark.rule("GN-4", "GN-5", "GN-6")
def test_the_split_counts_a_crowd_and_a_pick_that_is_not_made_falls_on_the_first_box():
    take = eights("8♠ 8♥", people=7).each("in in in in out out out")
    assert "4 of you go in, 3 sit out" in last(take, "split").line
    assert "All" not in last(take, "split").line
    assert take.play(None).element("boxes").focus == 1
    five = Playing("night-crazy-eights", eights_boxes=5, eights_opened=5)
    for _ in range(4):
        five.each("out out out").pick()
    assert (five.each("out out out").prompt, five.element("boxes").focus) == (None, 5), (
        "the last needs no pick"
    )


@pytest.mark.rule("GN-6")
def test_the_host_greets_a_third_pick_and_teases_a_fourth_caution():
    take = eights("8♠ 8♥ 8♣ 8♦", eights_pot=0, eights_strike=0)
    for box in range(1, 8):
        take.each("in out in")
        assert len(take.said("plays-safe")) == (box >= 4)
        take.pick()
    picks = [event.moment for event in take.events if event.who == 1 and "picks" in event.moment]
    assert picks == ["last-picks", "last-picks", "picks-again", "last-picks"]
    assert not take.said("daredevil")
    bold = Playing("night-crazy-eights", eights_boxes=28, eights_opened=20, people=2, fewest_players=2)
    for _ in range(19):
        bold.each("in in").pick()
    assert (bold.said("daredevil"), [one.who for one in bold.each("in in").said("daredevil")]) == ([], [1])


@pytest.mark.rule("GN-4", "GN-13", "GN-14")
def test_a_board_of_lucky_dice():
    take = dice("1+1 3+4 2+5 6+6 5+5 1+6", dice_boards=1)
    assert opening(take) == "welcome title free-boxes stay-or-bank"
    assert sorted(numbers_in(last(take, "free-boxes").line)) == [3, 7, 150]
    assert [face and face.pips for face in take.element("stakes").faces] == [(3, 4), (2, 5), None]
    assert [box.verdict for box in take.element("boxes").boxes[:4]] == ["good", "bad", "bad", None]
    assert take.offered(1) == {
        "stay": "Stay. 53%: add $350 or more. Or lose it all",
        "bank": "Bank $150. It is yours to keep",
    }
    assert picked(take.each("bank stay stay")) == "box-picked safe-box stay-or-bank"
    assert (crowd(take, "safe-box"), under_faces(take)) == (
        {"Staying ✓": [2, 3], "Banking": [1]},
        ["Banked", "$670", "$670"],
    )
    assert crowd(take, "stay-or-bank") == {"": [1, 2, 3]}
    take.each("good stay stay")
    assert "call" not in last(take, "split").line, "calls are no news beside real choices"
    assert crowd(take.pick(), "safe-box")["Calling a safe box ✓"] == [1]
    assert picked(take.each("good stay bank")).startswith("box-picked third-seven round-won")
    assert crowd(take, "third-seven") == {
        "Staying ✗": [2],
        "Banking": [3],
        "Calling a safe box ✗": [1],
        "Calling the third 7 ✓": [],
    }
    assert take.element("stakes").amount == 0


@pytest.mark.rule("GN-14")
def test_a_board_also_ends_when_all_have_banked_or_only_sevens_are_left():
    banked = dice("3+4 2+5", dice_boards=2).each("bank bank bank")
    assert picked(banked).startswith("box-picked all-banked new-board")
    assert (crowd(banked, "new-board"), numbers_in(last(banked, "new-board").line)[0]) == ({"": [1, 2, 3]}, 2)
    assert "title all-the-way" in opening(dice("", dice_boards=1))
    lasting = dice("1+1 1+2 2+2 2+3 3+3 4+4 4+5 5+5 5+6 3+4 2+5 6+6", dice_boards=1).each("bank bank stay")
    assert picked(lasting).startswith("box-picked safe-box all-the-way")
    assert lasting.gains == [2350, 2350, 2350 + 3 * 750]


@pytest.mark.rule("GN-15", "GN-16")
def test_a_shelf_of_hit_me():
    take = shelf("10♥ 8♥", hit_me_boards=2, people=4)
    assert opening(take) == "welcome title shelf"
    assert "10 of hearts" in last(take, "shelf").line
    assert take.element("stakes").note == "A win pays $600, and 21 pays $1,200"
    assert each(take, "1+2 2+3 5+6 -") == "grocery " * 6 + "house-has twenty-one shelf"
    first = take.said("grocery")[0]
    assert [[one.seat for one in side.members] for side in first.elements["crowd"].sides] == [[1], [2, 3, 4]]
    assert ([bool(face) for face in first.own[1]["hand"].faces], "ace" in first.line) == ([True, False], True)
    for times, event in zip((1, 10, 9, 8, 3, 2), take.said("grocery"), strict=True):
        assert [lot.note for lot in event.elements["groceries"].lots if lot.face][-1].endswith(f"× {times}")
    assert crowd(take, "twenty-one") == {"Won ✓": [2], "21! ✓": [1], "No prize ✗": [3, 4]}
    assert "⟦2⟧ won too" in last(take, "twenty-one").line
    assert crowd(take, "shelf") == {"": [1, 2, 3, 4]}


@pytest.mark.rule("GN-16")
@pytest.mark.parametrize(
    ("house", "baskets", "told", "words"),
    [
        ("10♥ 6♥ 9♥", "5+6 - - -", "house-busts beat-the-house", "⟦1⟧"),
        ("10♥ Q♥", "5+6 - - -", "house-has house-wins", ""),
        ("10♥ 8♥", "1+2 2+3 2+3 2+3", "twenty-one", "3 others won too"),
        ("10♥ 8♥", "1+2 2+3 2+3 -", "twenty-one", "⟦2⟧ and ⟦3⟧ won too"),
    ],
)
def test_the_host_says_who_beat_the_house(house, baskets, told, words):
    take = shelf(house, hit_me_boards=1, people=4)
    assert told in each(take, baskets)
    assert words in last(take, told.split()[-1]).line


@pytest.mark.rule("GN-7")
@pytest.mark.parametrize(
    ("right", "moment", "words"),
    [
        ((), "none-knew", ""),
        ((2,), "one-knew", "⟦2⟧"),
        ((1, 2, 3), "some-knew", "⟦3⟧"),
        ((1, 2, 3, 4), "some-knew", "4 of you"),
        ((1, 2, 3, 4, 5), "all-knew", ""),
    ],
)
def test_the_room_stands_by_its_answers_and_is_told_who_knew(right, moment, words):
    take = Playing("night-high-rollers", people=5)
    assert known(take, *right).startswith(f"answers-in {moment}")
    assert words in last(take, moment).line
    judged = {side[-1]: seats for side, seats in crowd(take, moment).items() if seats}
    assert (judged.get("✓", []), len(judged.get("✗", []))) == (list(right), 5 - len(right))
    assert not [side for side, seats in crowd(take, moment).items() if not seats and side[-1] in "✓✗"]


@pytest.mark.rule("GN-5", "GN-7")
def test_a_typed_answer_is_right_wrong_or_not_given():
    take = gambit("K♠")
    take.each("zzz ? -")
    assert crowd(take, "answers-in") == {"Answered": [1], "No answer": [2, 3]}
    assert crowd(take, "none-knew") == {"Right": [], "Wrong ✗": [1], "No answer": [2, 3]}


@pytest.mark.rule("GN-17", "GN-18")
def test_a_roll_of_high_rollers():
    take = rollers("12 22 12 12", rollers_questions=4)
    assert (take.element("stakes").amount, take.element("stakes").note) == (100, "Each pays more · 4 to go")
    assert known(take) == "answers-in none-knew rolling good-roll"
    assert (crowd(take, "good-roll"), take.element("dice").pips) == ({"Good roll ✓": [1, 2, 3]}, (1, 2))
    take.each("1+2 1+2 3")
    assert (under_faces(take), take.element("dice").pips) == (["$300", "$300", "$100"], ())
    assert [box.number for box in take.own(1, "board").boxes if box.dark] == [1, 2]
    assert (known(take, 1), crowd(take, "roll-or-bank")) == (
        "answers-in one-knew roll-or-bank",
        {"Roll or bank?": [1], "Rolling": [2, 3]},
    )
    assert take.offered(1)["roll"] == "Roll. 3% risk of losing $300"
    assert each(take, "bank") == "split rolling doubles question"
    assert crowd(take, "doubles") == {"Good roll ✓": [2, 3], "Banked": [1]}
    assert [take.own(seat, "pot").note for seat in (1, 2)] == ["", "Insured"]
    assert take.known_by(2).offered(2)["roll"] == "Roll. No risk: you are insured for one bad roll"
    take.each("roll").each("1+2").known_by()
    assert crowd(take, "insured") == {"Good roll ✓": [1], "Insured": [2, 3]}
    assert (crowd(take, "pots-paid"), under_faces(take)) == ({"": [1, 2, 3]}, [""] * 3)
    assert [number for pips, number in throws(take) if pips] == [1, 2, 3, 4]


@pytest.mark.rule("GN-18")
def test_a_bad_roll_and_a_cleared_board_are_shown():
    bad = rollers("12 12 12").known_by().each("3 3 3").known_by().known_by()
    assert crowd(bad, "bad-roll") == {"Bad roll ✗": [1, 2, 3]}
    take = rollers("46 56 34 26 45").known_by().each("1+2+3+4 1+2+3+4 1+2+7")
    while not take.said("cleared"):
        take.known_by() if take.prompt.answer_key else take.play(None)
    assert crowd(take, "cleared") == {"Cleared! ✓": [1, 2], "Playing on": [3]}
    assert last(take, "cleared").banner.amount == 5500


@pytest.mark.rule("GN-19", "GN-20")
def test_a_category_of_top_card():
    take = top_card("9♠ 8♠ 4♠", "K♥ Q♥ J♥")
    assert [lot.id for lot in take.element("categories").lots] == [*"123456789"]
    assert take.pick().prompt.describe(1)["kind"] == "choice"
    assert (known(take, 1, 2), crowd(take, "which-card")) == (
        "answers-in some-knew which-card",
        {"Choosing": [1, 2], "No card": [3]},
    )
    assert take.offered(1)["top"] == "Top card. No risk. Each point pays $50"
    assert each(take, "top hidden") == "split two-cards last-picks"
    assert (under_faces(take), take.own(2, "hand").amount) == (["10", "9", "0"], 450)
    assert ("categories" in take.scene.elements, crowd(take, "last-picks")) == (True, {"": [1, 2, 3]})
    assert [len(take.own(seat, "hand").faces) for seat in (1, 3)] == [1, 1], (
        "an empty hand has an empty place"
    )
    take.pick().known_by(1, 2).each("top hidden").pick().known_by(1, 2)
    assert take.element("hidden").note == "One of 1 2 3 4 5 6 7 10"
    # On 17, a 5 or more goes over: four of the eight hidden cards, and 28 of the deck's 40.
    assert take.offered(2) == {
        "hidden": "Hidden card. 50% risk of losing your hand and $500",
        "top": "Top card. 70% risk of losing your hand and $500",
        "neither": "Neither. Stay on 17, worth $850",
    }
    assert each(take, "top hidden").startswith("split two-cards twenty-one bust")
    assert crowd(take, "bust") == {"Over 21 ✗": [1], "Still standing": [2, 3]}
    assert last(take, "two-cards").own[1]["hand"].amount == 0
    assert crowd(to_the_end(take), "best-hand") == {"Best hand ✓": [2], "The rest": [1, 3]}


@pytest.mark.rule("GN-20")
def test_a_hand_of_one_point_can_be_the_best_but_an_empty_one_cannot():
    ace = to_the_end(top_card("A♠", "").pick().known_by(1).each("hidden"))
    empty = to_the_end(top_card("", ""))
    assert (ace.gains, empty.gains, len(empty.said("no-hands"))) == ([1250, 0, 0], [0, 0, 0], 1)


@pytest.mark.rule("GN-21", "GN-22")
def test_a_card_of_gambit():
    take = gambit("K♠ 6♠ Q♠ 9♥ 7♥", gambit_cards=3)
    assert (take.element("stakes").label, take.element("stakes").note) == (
        "Cards to go: 3",
        "A win pays $1,200, and 21 pays $2,000",
    )
    assert (known(take, 1), crowd(take, "choose-blind")) == (
        "answers-in one-knew choose-blind",
        {"Choosing blind": [2, 3], "Waiting": [1]},
    )
    assert each(take, "keep give") == "split the-card solvers-choose"
    assert (take.element("stakes").faces[0].rank, crowd(take, "solvers-choose")["Seeing it first"]) == (
        "K",
        [1],
    )
    assert take.offered(1)["give"] == "Give it to your House. Your House would have 10"
    take.each("keep").known_by().each("keep keep keep")
    assert (under_faces(take), len(take.own(1, "hand").faces), len(take.own(3, "house").faces)) == (
        ["16 v 0", "16 v 0", "6 v 10"],
        2,
        1,
    )
    assert take.known_by(1).offered(2)["keep"] == "Keep it. You: 16 now, and 62% to bust"
    assert take.each("freeze keep").offered(1)["keep"] == "Keep it. You would bust"
    assert each(take, "keep").startswith("split bust houses-draw houses-draw houses-draw")
    assert (crowd(take, "bust"), under_faces(take)[0]) == ({"Bust ✗": [1], "Still standing": [2, 3]}, "Bust")
    assert (take.element("stakes").label, crowd(take, "houses-draw")) == ("The Houses draw", {"": [1, 2, 3]})


@pytest.mark.rule("GN-4", "GN-22")
def test_a_level_hand_is_called_a_tie_and_the_call_is_red_or_black():
    take = gambit("K♠ 7♠ 10♥ 7♥", gambit_cards=2)
    take.known_by().each("keep keep keep").known_by().each("keep keep give")
    assert ("⟦1⟧ and ⟦2⟧" in last(take, "tied").line, "⟦3⟧" in last(take, "tied").line) == (True, False)
    frozen = gambit("K♠ 5♠ 2♠", call_money=50)
    for replies in ("keep keep keep", "keep give give", "freeze keep keep"):
        frozen.known_by().each(replies)
    assert frozen.known_by().offered(1)["bad"] == f"Call black. {23 / 49:.0%} chance. Pays $110"


@pytest.mark.rule("GN-23")
def test_a_face_is_uncovered_in_a_drawn_order_and_each_guess_shows_its_price():
    take = Playing("night-faces", {"pieces": [8, 4]}, faces_pictures=2)
    right, boxes = take.prompt.answer_key.right, take.element("board").boxes
    assert [(box.number, box.label) for box in boxes] == [(n, str(n)) for n in range(1, 10)]
    assert [(box.number, box.face.number) for box in boxes if box.dark] == [(5, 4), (9, 8)]
    assert (take.element("stakes").amount, take.prompt.text) == (800, "Name it for $800, or pass")
    assert (take.prompt.describe()["kind"], take.element("question").reading) == ("text", False)
    assert (crowd(take, "question"), each(take, "? ? -")) == (
        {"Guess in": [], "Still looking": [1, 2, 3]},
        "no-guesses question",
    )
    assert during(take, lambda one: one.by(1, right).each("- zzz ?")) == "guesses-in question"
    assert (crowd(take, "guesses-in")["Guess in"], under_faces(take)) == (
        [1, 2],
        ["For $600", "For $600", ""],
    )
    assert take.prompt.text == "Name it for $400, or pass to keep a guess"
    assert each(take.each("? ? ?"), "? ? ?") == "no-guesses whole-face one-knew answers-pay question"
    whole = last(take, "whole-face").elements
    assert (all(box.face for box in whole["board"].boxes), whole["stakes"]) == (True, None)
    assert (sum(box.dark for box in take.element("board").boxes), under_faces(take)) == (2, [""] * 3)


@pytest.mark.rule("GN-24", "GN-25")
def test_the_letters_of_the_million():
    take = letters("$X$X")
    assert opening(take) == "welcome title million-opens call-the-letter"
    assert take.element("stakes").note == "7 more, with no X, for $1,000,000 each"
    assert take.offered(1)["bad"] == "Call an X. 22% chance. Pays $220"
    assert picked(take.each("good bad -")) == "letter-picked dollar-sign call-the-letter"
    assert "⟦1⟧ calls a dollar sign, ⟦2⟧ calls an X" in last(take, "split").line
    assert (take.gains, under_faces(take)) == ([60, 0, 0], ["$1,160", "$1,100", "$1,100"])
    assert picked(take.play(None)) == "letter-picked first-x go-or-stop"
    assert [bool(face) for face in take.element("stakes").faces] == [True, False]
    assert take.element("stakes").note == "Each dollar sign adds $100, and more if you are behind"
    assert crowd(take, "go-or-stop") == {"": [1, 2, 3]}
    assert picked(take.each("stop go go")) == "letter-picked risked-sign go-or-stop"
    assert (crowd(take, "risked-sign")["Going on ✓"], under_faces(take)[1]) == ([2, 3], "$1,200")
    assert picked(take.each("- stop go")).startswith("letter-picked second-x round-won")
    assert [box.verdict for box in take.element("boxes").boxes[:5]] == ["good", "bad", "good", "bad", None]
    assert (take.element("stakes").amount, crowd(take, "second-x")["Going on ✗"]) == (0, [3])


@pytest.mark.rule("GN-25", "GN-26")
def test_the_million_ends_with_all_stopped_the_last_sign_or_the_million():
    stopped = uncalled(letters("$XX"), 2).each("stop stop stop").pick()
    assert "the X" in last(stopped, "all-stopped").line
    assert not stopped.said("last-sign")
    lasted = uncalled(letters("$X$", million_signs=2), 2).each("go stop stop").pick()
    assert crowd(lasted, "last-sign") == {"All the way": [1], "Stopped": [2, 3]}
    won = uncalled(letters("$$", million_signs=2), 2)
    assert last(won, "million").banner.amount == 1_000_000
    assert won.element("stakes").note.startswith("Each dollar sign adds")


@pytest.mark.rule("GN-28", "GN-29")
def test_no_place_is_shown_to_someone_alone_or_when_the_foot_is_hidden():
    hidden = uncalled(final("$X", hide_foot=True), 2)
    assert (hidden.offered(2)["stop"], under_faces(hidden)) == (
        "Stop with $2,000. It is yours to keep",
        [""] * 3,
    )
    alone = uncalled(letters("$X", people=1, fewest_players=1), 2)
    assert alone.offered(1)["go"] == "Go on. 86%: $200. Or nothing"
    assert (alone.element("stakes").note, alone.each("go").prompt.text) == (
        "Each dollar sign adds $100",
        "Pick a letter",
    )
    assert [word in rules_card(one) for one in (hidden, alone) for word in ("behind", "everybody")] == [
        *(True, True),
        *(False, False),
    ]
    assert rules_card(letters("", people=2, fewest_players=2)).endswith("for everybody.")


@pytest.mark.rule("GN-11", "GN-18", "GN-20", "GN-22", "GN-23")
@pytest.mark.parametrize(
    ("game", "amounts"),
    [
        ("night-crazy-eights", [3 * 300 // 2]),
        ("night-high-rollers", [100 + 200]),
        ("night-top-card", [20 * 50]),
        ("night-gambit", [1200]),
        ("night-faces", [800, 600, 600 + 300]),
    ],
)
def test_a_rounds_example_pays_what_the_rules_would(game, amounts):
    assert [row.amount for row in Playing(game).element("title").example if row.amount] == amounts


@pytest.mark.rule("GN-13", "GN-15", "GN-18")
def test_the_dice_and_prices_in_an_example_are_what_its_words_say():
    def rows(game):
        return Playing(game).element("title").example

    totals = [[sum(face.pips) for face in row.faces] for row in rows("night-lucky-dice")]
    assert (totals[0], totals[1] != [7], totals[2]) == ([7, 7], True, [7])
    roll, removed, _ = rows("night-high-rollers")
    assert (
        [sum(roll.faces[0].pips)] == [sum(int(one.sign) for one in removed.faces)] == numbers_in(roll.label)
    )
    assert {one.name for one in removed.faces} == {"number"}
    for row, times in zip(rows("night-hit-me"), (10, 1), strict=False):
        assert numbers_in(row.label) == [times * numbers_in(row.note)[0]]


@pytest.mark.parametrize(
    ("theme", "games"),
    [
        ("instant-millionaire", "crazy-eights lucky-dice million"),
        ("high-rollers", "high-rollers faces"),
        ("gambit-hour", "hit-me top-card gambit"),
    ],
)
def test_a_round_is_played_on_the_set_of_the_show_that_it_comes_from(theme, games):
    assert {last(Playing(f"night-{game}"), "title").backdrop.theme for game in games.split()} == {theme}


@pytest.mark.rule("GN-29")
def test_someone_alone_gets_the_categories_in_order_and_every_puzzle_of_gambit():
    take = top_card("4♠", "", people=1, fewest_players=1).known_by(1).each("hidden")
    assert (take.own(1, "hand").label, bool(take.prompt.answer_key)) == ("Your hand: 4", True)
    done = gambit("K♠ A♠", people=1, fewest_players=1).known_by().each("keep").known_by().each("keep")
    assert bool(done.prompt.answer_key)
    assert "Solve the word puzzle" in rules_card(done)


@pytest.mark.rule("GN-4")
def test_the_split_is_told_in_the_words_of_each_move():
    stopping = uncalled(letters("$X", people=5), 2)
    assert "3 of you go on, ⟦4⟧ and ⟦5⟧ stop" in last(stopping.each("go go go stop stop"), "split").line
    assert "⟦3⟧ stops" in last(stopping.pick().each("go go stop - -"), "split").line
    for replies, words in (
        ("stay bank bank", "⟦1⟧ stays, ⟦2⟧ and ⟦3⟧ bank"),
        ("stay stay bank", "stay, ⟦3⟧ banks"),
    ):
        assert words in last(dice("3+4 2+5").each(replies), "split").line
