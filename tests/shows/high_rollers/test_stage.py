"""What the boards, podiums and prompts show, and the order in which the host tells it."""

import pytest

from bigboard.engine.elements import Tally
from bigboard.engine.episode import Episode
from bigboard.engine.episode import opening as opened
from bigboard.engine.recorder import Recorder
from bigboard.engine.seats import Cast
from bigboard.engine.supplied_inputs import Supplies
from bigboard.engine.table import ScriptContext
from bigboard.props.prizes import Prize
from bigboard.shows.high_rollers.game import Season
from tests.kit.take import Stacked, Stock
from tests.shows.gambit_hour.table import Cheapest
from tests.shows.high_rollers.table import CLEARED, CLEARING, Match, named_prizes
from tests.shows.high_rollers.test_editions import behind_the_numbers, faces, season, uncover_it_all
from tests.shows.high_rollers.test_end_games import CAR, QUICK_GAME, big_numbers, lost_by, mini_game
from tests.shows.watching import (
    after,
    during,
    last,
    numbers_in,
    offers,
    opening,
    podiums,
    rules_card,
    statuses,
    throws,
)


def by_post(match):
    match.episode.table.by_post = True
    return match


@pytest.mark.rule("HR-2", "HR-4", "HR-5", "HR-6", "HR-9", "HR-24")
def test_a_game_from_the_first_toss_up_to_the_bad_roll():
    match = Match("24 12", stock=named_prizes("ABC"))
    assert (opening(match), podiums(match, "status")) == ("title columns toss-up call", ["in", "in"])
    assert match.element("question").reading
    assert during(match, lambda one: one.buzz(1)).endswith(" control")
    assert podiums(match, "status") == ["turn", "in"]
    assert (after(match, "pass"), podiums(match, "status")) == ("passes", ["in", "turn"])
    assert (after(match, "roll"), match.element("dice").verdict) == ("rolls good-roll", "good")
    assert after(match, "1+2+3") == "removes column-credited toss-up call"
    assert (podiums(match, "note"), podiums(match, "status")) == (["", "$1,000 to win"], ["in", "in"])
    assert [column.holder for column in match.element("board").columns] == [2, None, None]
    assert "1, 2 and 3" in last(match, "removes").line
    assert (after(match.buzz(1), "roll"), match.element("dice").verdict) == (
        "rolls bad-roll won-on-a-bad-roll",
        "bad",
    )
    assert (podiums(match, "status"), podiums(match, "note")) == (["in", "winner"], ["", ""])
    assert list(dict.fromkeys(throws(match))) == [((), 0), ((2, 4), 1), ((1, 2), 2)]
    assert [event.outcome for event in match.events if event.outcome in ("good", "bad")] == ["good", "bad"]
    assert "$1,000 in prizes" in last(match, "won-on-a-bad-roll").line
    assert "mini-game" not in last(match, "won-on-a-bad-roll").line


@pytest.mark.rule("HR-3", "HR-9")
def test_silence_gives_the_answer_away_a_coin_is_announced_and_so_is_the_least_win():
    match = Match(draws={"coin": [2]}).play(None, None, None)
    assert (match.element("question").answer != "", last(match, "coin").who) == (True, 2)
    assert "$100" in last(lost_by(Match(QUICK_GAME), 1), "won-on-a-bad-roll").line


@pytest.mark.rule("HR-8")
def test_markers_show_on_the_podium_until_they_are_used_or_the_game_ends():
    match = Match("11 22 12 45").rolls(1, "2").rolls(1, "1+3")
    assert podiums(match, "tallies") == [(Tally("Insurance", 2),), ()]
    assert after(match.buzz(1), "roll") == "rolls saved rolls good-roll"
    assert (podiums(match, "tallies")[0], last(match, "saved").outcome) == ((Tally("Insurance", 1),), "bad")
    assert podiums(Match("22 12 12").rolls(1, "1+3").rolls(2), "tallies") == [(), ()]
    assert after(Match("22").buzz(1), "roll") == "rolls doubles"
    assert (
        after(Match("12 11 45").rolls(1, "1+2").buzz(2), "roll") == "rolls saved-by-doubles rolls good-roll"
    )


@pytest.mark.rule("HR-7", "HR-12")
def test_the_last_numbers_are_read_out_and_a_sixth_good_roll_is_a_hot_hand():
    match = big_numbers("45 35 34 24 14 13 24", "9", "8", "7", "6", "5")
    assert after(match, "roll", "4") == "rolls hot-hand removes call", "three are left"
    assert offers(match.play("roll")) == {"1+2+3": "Remove 1 + 2 + 3. Clears the board"}
    assert after(match, "1+2+3") == "removes cleared"
    assert match.episode.table.fallen == ["The Big Numbers"]
    assert big_numbers("45 35 34 56 45", *CLEARED[:-1], "2+3+4").said("few-left")


@pytest.mark.rule("HR-13", "HR-14", "HR-26")
@pytest.mark.parametrize(
    ("edition", "opens", "note", "ending"),
    [
        ("1974", "big-numbers-at-risk", "$300 at risk", "big-numbers-lost"),
        ("1978", "big-numbers", "$300 so far", "big-numbers-over"),
    ],
)
def test_the_big_numbers_shows_what_is_at_stake(edition, opens, note, ending):
    match = big_numbers(QUICK_GAME, "1+2+3", edition=edition, stock=Stock(prizes=[[CAR]]))
    assert opening(match) == f"title {opens} rolls good-roll removes call"
    assert (podiums(match, "note"), after(match, "roll")) == ([note], f"rolls bad-roll {ending}")
    assert match.outcome.prize == match.money[0]
    assert match.element("stakes").note == "Clear all nine" + ", with the Car" * (edition == "1978")
    assert ("loses it all" in rules_card(match), "and a car" in rules_card(match)) == (
        edition == "1974",
        edition == "1978",
    )
    assert "Doubles earn insurance" in rules_card(match)


@pytest.mark.rule("HR-14")
def test_stopping_says_what_it_keeps():
    match = big_numbers("45", "4+5", edition="1974")
    assert offers(match)["stop"] == "Stop with $200. It is yours to keep"
    assert after(match, "stop") == "big-numbers-stopped"


@pytest.mark.rule("HR-16", "HR-17")
def test_the_1974_board_shows_each_prize_with_who_found_it():
    match = behind_the_numbers("24", split=True)
    assert opening(match).startswith("title split-prize")
    assert opening(behind_the_numbers("")).startswith("title prizes-behind")
    assert after(match.rolls(2), "1+2+3").startswith("half both-halves prize toss-up")
    board = match.element("board")
    assert [(box.face.name, box.holder) for box in board.boxes if box.dark] == [
        ("½ Boat", 2),
        ("½ Boat", 2),
        ("Prize 3", 2),
    ]
    assert board.focus == 3


@pytest.mark.rule("HR-16", "HR-17")
def test_a_split_prize_is_a_costly_one_and_the_numbers_are_given_their_prizes_by_draw():
    stock = Cheapest()
    match = Match("45", edition="1974", stock=stock, draws={"numbers": ["Prize 8"]}).rolls(1, "1+8")
    assert stock.asked[0].kinds == ("car", "trip", "boat", "item")
    assert match.element("board").boxes[0].face.name == "Prize 8"


@pytest.mark.rule("HR-19", "HR-21", "HR-22")
def test_the_face_is_uncovered_guessed_and_named():
    match = faces("12 12 12")
    assert opening(match).startswith("title prizes-behind a-face-behind")
    assert "Name it to win" in rules_card(match)
    assert "Take the last number" in rules_card(Match())
    match.rolls(1, "1+2", "?").rolls(1, "3", "?").buzz(1)
    assert (after(match, "roll"), podiums(match, "status")) == (
        "rolls bad-roll uncovers-the-rest",
        ["in", "turn"],
    )
    assert (after(match, 9), match.element("question").reading) == ("uncovers your-guess", False)
    assert after(match, "Abraham Lincoln").endswith("the-face lapses won-by-naming")
    assert "question" not in last(match, "won-by-naming").elements
    assert last(match, "the-face").elements["question"] is None


@pytest.mark.rule("HR-22")
def test_clues_are_numbered_and_only_the_buzzers_miss_gives_a_free_guess():
    match = uncover_it_all(faces(CLEARING))
    assert (podiums(match, "status"), match.element("question").reading) == (["in", "in"], True)
    assert match.by(1, "buzz").prompt.text == "Name it to win. A miss gives a free guess"
    assert match.play("?").prompt.text == "Name the face to win. A miss costs nothing"
    assert after(match, "?", None, None).endswith("nobody-knows for-the-game call")
    assert [numbers_in(event.line)[:1] for event in match.said("clue")] == [[1], [2], [3]]
    assert last(match, "nobody-knows").elements["question"] is None


@pytest.mark.rule("HR-21", "HR-22")
def test_a_face_is_easier_to_name_the_more_shows_and_with_each_clue():
    match, eases = faces(CLEARING), []
    for removal in CLEARED:
        eases.append(match.rolls(1, removal).prompt.answer_key.ease)
        match.play("?")
    assert eases == sorted(set(eases))
    assert 0 < eases[0] < 0.01 < 0.5 < eases[-1] < 1
    clues = [match.prompt.answer_key.ease, *(match.play(None).prompt.answer_key.ease for _ in range(2))]
    assert 0 < clues[0] < clues[1] < clues[2] < 1


@pytest.mark.rule("HR-3", "HR-22")
def test_by_post_both_answer_in_private_and_a_clue_gives_nothing_away():
    match = by_post(Match("45").rolls(1)).play("9")
    assert (match.prompt.is_race, match.prompt.waiting_for, match.element("question").reading) == (
        False,
        [1, 2],
        False,
    )
    assert match.answer(False).answer().turn == 2
    face = faces(CLEARING)
    for removal in CLEARED[:-1]:
        face.rolls(1, removal, "?")
    by_post(face.rolls(1, CLEARED[-1])).play("?")
    assert (face.prompt.is_race, face.element("question").reading) == (False, False)
    assert "Lincoln" not in str(face.play("?", "?").events)


@pytest.mark.rule("HR-24", "HR-27", "HR-29")
def test_the_hot_column_and_the_mini_game_are_pointed_out_and_claimed():
    draws = {"mini_game_column": [0], "mini_game": ["car-lot"]}
    match = season("24 12", "1987", carry=Season(games=1), draws=draws, names="AB")
    assert opening(match).startswith("welcome title columns hot-column mini-game-column toss-up")
    assert (
        2000 in numbers_in(last(match, "columns").line),
        6 in numbers_in(last(match, "hot-column").line),
    ) == (
        True,
        True,
    )
    (prize,) = match.element("board").columns[0].prizes
    assert (prize.value, prize.icon) == (0, "game")
    assert "Claims mini-game." in offers(match.rolls(1))["1+2+3"]
    assert after(match, "1+2+3").startswith("removes mini-game-credited")
    assert "a go at the mini-game" in last(match.rolls(2), "won-on-a-bad-roll").line
    assert "in prizes" not in last(match, "won-on-a-bad-roll").line
    assert match.play("roll").said("checkpoint")[-1].result["prize"] == match.money[0] > 5000


@pytest.mark.rule("HR-24")
def test_the_host_names_the_dearest_new_prize_and_a_car_before_any_other():
    def named(*prizes):
        events = Match(stock=Stock(prizes=[[one] for one in prizes])).events
        return next(event.line for event in events if event.moment.startswith("columns"))

    sofa, lamp = Prize("Sofa", 9500), Prize("Lamp", 500)
    assert ("Sofa" in named(lamp, sofa, lamp), "a Car" in named(sofa, CAR, lamp)) == (True, True)


@pytest.mark.rule("HR-10", "HR-32")
def test_the_podiums_show_the_reign_the_games_won_and_the_new_champion():
    match = Match(
        QUICK_GAME * 3, "high-rollers", "1987", carry=Season(matches=2), champion=2, mini_game_every=0
    )
    welcome = last(match, "welcome")
    assert opening(match).startswith("welcome champion-returns title")
    assert numbers_in(last(match, "champion-returns").line) == [3]
    assert [(one.caption, one.tallies) for one in welcome.elements["podiums"].podiums] == [
        ("Challenger", ()),
        ("Champion", (Tally("Matches", 2, 5),)),
    ]
    won = last(lost_by(match, 2), "won-on-a-bad-roll").elements["podiums"].podiums
    assert [one.tallies for one in won] == [(Tally("Games", 1, 2),), (Tally("Games", 0, 2),)]
    crowned = last(lost_by(match, 2), "title-taken")
    (podium,) = crowned.elements["podiums"].podiums
    assert (podium.seat, podium.caption, podium.tallies) == (1, "Champion", (Tally("Matches", 1, 5),))
    assert {welcome.backdrop.layout, crowned.backdrop.layout} == {"introductions"}


@pytest.mark.rule("HR-32")
@pytest.mark.parametrize(("limit", "matches", "warned"), [(5, 3, False), (1, 0, True)])
def test_only_the_last_match_of_a_reign_is_billed_as_that_and_brings_a_car(limit, matches, warned):
    how = {"carry": Season(matches=matches), "champion": 1, "retire_after": limit, "stock": Cheapest()}
    match = lost_by(Match(QUICK_GAME * 3, "high-rollers", **how), 2, 2).play("roll", "1+2+3", "roll")
    assert bool(match.said("one-from-retiring")) == warned
    assert [(one.backdrop.layout, one.backdrop.title) for one in match.said("retires")] == [
        ("introductions", "Undefeated")
    ] * warned
    cars = [one for one in how["stock"].asked if getattr(one, "kinds", ()) == ("car",)]
    assert len(cars) == 1 + warned, "the first is in the grand prize"


@pytest.mark.rule("HR-30")
def test_the_derby_shows_each_horses_steps():
    match = mini_game("dice-derby", "12111", [Prize("Trip", 4321, "trip")])
    assert (opening(match), statuses(match, "lots")) == ("title at-the-post call", "open open")
    assert [(one.id, one.chance) for one in last(match, "call").call.guesses] == [("odd", 0.5), ("even", 0.5)]
    assert (after(match, "roll"), statuses(match, "lots")) == ("rolls-one gallops call", "lit open")
    lots = match.play(*["roll"] * 4).element("lots").lots
    assert [(one.title, one.progress, one.status, one.face) for one in lots] == [
        ("Odd", (4, 4), "won", None),
        ("Even", (1, 4), "lit", None),
    ]
    assert throws(match)[:3] == [((), 0), ((1,), 1), ((2,), 2)]


@pytest.mark.rule("HR-30")
def test_it_takes_two_shows_a_prize_under_each_face():
    match = mini_game("it-takes-two", "353", [Prize(f"Toy {n}", 11 * n) for n in range(1, 7)])
    lots = match.element("lots").lots
    assert [(one.id, one.face.pips, one.prize.value) for one in lots] == [
        (str(n), (n,), 11 * n) for n in range(1, 7)
    ]
    assert after(match, "roll", "roll") == "rolls-one once call rolls-one once call"
    assert (opening(match)[:16], "Toy 6" in last(match, "six-prizes").line) == ("title six-prizes", True)
    assert after(match, "roll") == "rolls-one twice mini-game-won"
    assert statuses(match, "lots") == "open open won open lit open"
    assert match.element("lots").lots[2].progress == (2, 2)


@pytest.mark.rule("HR-30")
def test_the_lucky_number_keeps_the_car_only_under_the_number_called_and_a_6_is_the_wreck():
    match = mini_game("lucky-number", "2", [CAR]).play(4, "roll")
    assert opening(match) == "title one-car calls-a-number call rolls-one one-die mini-game-lost"
    assert [(one.id, one.progress) for one in match.element("lots").lots if one.prize] == [("4", None)]
    assert statuses(match, "lots") == "open lit open open open open"
    lots = [mini_game("car-lot", roll, [CAR] * 5).play("roll") for roll in "56"]
    assert [opening(one).removeprefix("title five-cars call rolls-one one-die ") for one in lots] == [
        "mini-game-won",
        "the-wreck",
    ]
    assert {one.prize.icon for one in lots[1].element("lots").lots} == {"car"}
    assert match.programme.seating.most == big_numbers("").programme.seating.most == 1


@pytest.mark.rule("HR-2", "HR-3")
def test_by_post_toss_ups_can_go_out_eight_at_a_time_and_the_title_card_says_how_they_are_won():
    match = Match()
    context = ScriptContext(
        Cast.of(2, 0), Stacked(), Recorder([opened()]), Supplies(Stock()), by_post=True, asks_ahead=True
    )
    assert rules_card(match).startswith("Buzz in")
    match.episode = Episode(match.programme, context)
    first, *rest = match.prompt.answer_key.parts
    assert (len(rest), rules_card(match).startswith("Answer in private")) == (7, True)
    assert len(match.element("title").lines) == 3
    match.by(2, f"1) {first.right}").play(None)
    assert (match.turn, match.options, bool(match.element("question").answer)) == (2, ["roll", "pass"], True)
    assert match.programme.seating.most == 2


@pytest.mark.rule("HR-24")
def test_a_column_with_a_car_among_its_prizes_is_claimed_as_a_car():
    match = season("24", carry=Season(columns=[[CAR], [], []])).rolls(1)
    assert after(match, "1+2+3").startswith("removes car-credited")
