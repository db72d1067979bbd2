"""What the boards, podiums and prompts show in each game, and the order in which the host tells it."""

import pytest

from bigboard.engine.elements import Tally
from bigboard.props.prizes import Prize
from bigboard.shows.gambit_hour import car_game, gambit_plus, half_and_half, hit_me, match
from bigboard.shows.gambit_hour.carry_over import Evening, Reign
from bigboard.shows.gambit_hour.jackpots import Jackpot
from tests.kit.take import Take
from tests.shows.gambit_hour.table import Cards, Cheapest, Hour
from tests.shows.gambit_hour.test_bonus_games import groceries, hunches, shopping
from tests.shows.gambit_hour.test_deluxe_board import DUDS, board, dealt
from tests.shows.gambit_hour.test_end_games import at_the_cars, rolling
from tests.shows.gambit_hour.test_match import FREE, Match, tens
from tests.shows.gambit_hour.test_top_card import Round, by_post, two_bust
from tests.shows.watching import (
    after,
    during,
    last,
    lit,
    numbers_in,
    offers,
    opening,
    podiums,
    statuses,
    throws,
)

# Top Card


@pytest.mark.rule("GH-17", "GH-18", "GH-20", "GH-21")
def test_a_top_card_question_from_the_pick_to_the_card():
    round_ = Round("9♥")
    assert (opening(round_), podiums(round_, "status")) == ("title only-round", ["turn", "in", "in"])
    assert [lot.id for lot in round_.element("marquee").lots] == ["first_half_21"]
    assert after(round_, 3).endswith("question call")
    assert statuses(round_, "categories") == "open open gone" + " open" * 7
    assert during(round_, lambda one: one.buzz(2)).endswith("which-card call")
    assert round_.prompt.text == "Which card? Neither can bust you"
    assert after(round_, "top") == "takes-top card turned-down"
    assert (podiums(round_, "status"), offers(round_)["play-on"]) == (
        ["in", "turn", "in"],
        "Play on. No risk of a bust",
    )
    assert "hearts" not in last(round_, "card").line
    assert after(round_.play("play-on", 1), None).endswith("card-leaves")


@pytest.mark.rule("GH-22", "GH-23", "GH-24", "GH-25", "GH-28")
def test_freezing_shows_on_the_podium_and_sets_the_score_to_beat():
    round_ = Round("K♥ 5♥ 9♥ 7♦", seats=2).takes(1).takes(1, then="freeze")
    stakes = round_.element("stakes")
    assert (stakes.amount, stakes.note) == (750, "The score to beat is 15")
    assert (podiums(round_, "flag"), podiums(round_, "status")) == (["Frozen", ""], ["in", "turn"])
    assert opening(round_).endswith("freezes alone")
    assert during(round_, lambda one: one.takes(2)).count("alone") == 0, "it is said once"
    assert after(round_, 5, True, "top").endswith("card turned-down takes-the-lead")
    assert after(round_, "stay") == "stays-frozen won-on-points"
    assert (podiums(round_, "flag"), podiums(round_, "status")) == (["Frozen", ""], ["in", "winner"])
    assert (Round().element("stakes").amount, Round().element("stakes").note) == (500, "Closest to 21 wins")


@pytest.mark.rule("GH-24", "GH-25")
def test_one_miss_ends_the_play_of_whoever_is_alone_and_an_unfreeze_is_announced():
    def alone():
        return Round("9♥ 5♥", seats=2).takes(1, then="freeze").asks().answer().play("top")

    assert offers(alone())["play-on"] == "Play on. One miss ends it. No risk of a bust"
    missed = alone().play("play-on", 3)
    assert after(missed, None).endswith("one-miss won-on-points")
    assert (missed.element("question").answer != "", podiums(missed, "flag")) == (True, ["", "Frozen"])
    assert during(alone().play("play-on"), lambda one: one.by(1, "unfreeze")) == "unfreezes"


@pytest.mark.rule("GH-1", "GH-26", "GH-27")
def test_a_bust_shows_and_each_way_of_winning_a_round_is_told_as_what_it_was():
    round_ = two_bust()
    assert (podiums(round_, "status"), podiums(round_, "flag")) == (
        ["out", "out", "turn"],
        ["Bust", "Bust", ""],
    )
    assert opening(round_).endswith("here-it-comes bust turned-down rivals-bust")
    assert offers(round_)["freeze"] == "Freeze at 0. You win the round"
    assert after(round_, "freeze") == "freezes last-standing"
    twenty = two_bust().takes(3).takes(3).asks().answer()
    assert twenty.prompt.text == "Which card? Over 1 busts you"
    assert after(twenty, "top").endswith("last-to-bust")
    assert opening(Round("K♥ Q♥ A♥").takes(1).takes(1).takes(1)).endswith(
        "twenty-one turned-down won-with-21 jackpot"
    )
    assert opening(Round().silence(10).play(None, None, None)).endswith("won-by-draw")


@pytest.mark.rule("GH-20")
def test_the_host_says_that_the_lead_is_taken_only_from_behind_and_short_of_21():
    def overtakes(deck, *seats):
        round_ = Round(deck)
        for seat in seats:
            round_.takes(seat)
        return [event.who for event in round_.said("takes-the-lead")]

    assert overtakes("5♥ 9♥ 2♥", 1, 2, 2) == [2]
    assert overtakes("5♥ 5♦ 2♥", 1, 2, 2) == []
    assert overtakes("K♥ Q♥ J♥ K♦ A♦", 1, 1, 2, 2, 2) == []


@pytest.mark.rule("GH-19")
def test_buzz_codes_are_asked_for_and_the_closest_is_read_out():
    round_ = Round(draws={"secret_number": [100]}, buzz_codes=True)
    assert (opening(round_), round_.prompt.trivial) == ("title codes-please", True)
    assert "30 buzz codes" in round_.prompt.text
    round_.play("1", "99", "50").asks().answer().answer().answer()
    assert {99, 100} <= set(numbers_in(last(round_, "closest-code").line))
    (numbers,) = (one.draw.among for one in round_.said("draw") if "secret-number" in one.draw.label)
    assert numbers == tuple(map(str, range(1, 101)))
    assert not round_.play("hidden", "play-on").asks().answer().play(None).said("closest-code")[1:]


@pytest.mark.rule("GH-22", "GH-24")
def test_by_post_a_frozen_contestant_is_asked_whether_to_stay_so():
    round_ = by_post("")
    assert offers(round_, 1)["play-on"] == "Play on"
    round_.by(2, 9).by(1, "freeze")
    assert offers(round_, 1)["play-on"] == "Stay frozen"
    assert during(round_, lambda one: one.by(2, 9).by(1, "unfreeze")) == "unfreezes"
    safe = by_post("2♣").by(2, 9).by(1, "play-on").answer(False).answer(False).answer().play("top")
    assert safe.prompt.text.startswith("Pick a category"), "a hand that cannot bust is not asked"


# Intuition, Gambit Plus and Hit Me


@pytest.mark.rule("GH-32", "GH-33")
def test_intuition_lights_the_number_and_says_whose_it_is():
    hour = hunches("m4 h10")
    assert opening(hour) == "title intuition call shuffling your-number call shuffling house-number call"
    assert (lit(hour, "shuffle"), hour.element("stakes").amount) == (["10"], 1000)
    assert [[(one.name, one.sign) for one in hand] for hand in podiums(hour, "hand")] == [
        [("number", "4")],
        [("number", "10")],
    ]
    assert offers(hour)["house"] == "The House's. 0 in 11 bust it, and 1 gives it a winning 21"
    assert (hour.play("house").prompt.text, lit(hour, "shuffle")) == (
        "Stop the shuffle. It's the House's",
        [],
    )
    assert offers(hunches("m11"))["house"] == "The House's. 0 in 11 bust it"
    assert 15 in numbers_in(last(hunches("h2 m11 m4"), "your-number").line)
    stopped = hunches("h10 h7 m2")
    assert opening(stopped).endswith("house-number house-stands call shuffling your-number call shuffling")
    assert (stopped.prompt.text, hunches("m10 m11").winner) == ("Stop the shuffle. It's yours", 1)


@pytest.mark.rule("GH-35", "GH-36", "GH-38", "GH-39")
def test_a_purchase_in_gambit_plus():
    hour = shopping("7♥ 3♥ 2♥", "2♠ Joker")
    assert opening(hour) == "title major-prize new-deck cuts bankroll call"
    assert offers(hour)["2"].endswith("Costs $501")
    assert [(lot.id, lot.note) for lot in hour.element("shop").lots if lot.note] == [("10", "Last Chance")]
    assert (after(hour, 1), "or the Joker" in offers(hour)["hidden"]) == ("buys", True)
    assert (hour.element("stakes").amount, hour.element("stakes").note) == (4400, "$500 in prizes bought")
    assert after(hour, "top") == "takes-top card house-card call"
    assert after(hour, 2, "top") == "buys takes-top card discarded call"
    assert "Joker" in last(hour, "discarded").line
    assert "Joker" not in offers(hour.play(3))["hidden"]
    assert Hour(gambit_plus.play, 1, Cards()).play(4, 1, "freeze").element("boxes").boxes[3].holder == 1


@pytest.mark.rule("GH-41", "GH-42", "GH-43")
@pytest.mark.parametrize(
    ("deck", "behind", "moves", "ending", "prize"),
    [
        ("K♥ A♥", "8♠ 7♠", [], "twenty-one discarded major-won plus-won", 24_900),
        (
            "K♥ 8♦ 8♥",
            "4♠ 5♠",
            ["freeze"],
            "house-plays house-card beats-the-house major-missed plus-won",
            4900,
        ),
        ("K♥ 8♦ 9♥", "4♠ 5♠", ["freeze"], "level-with-the-house major-missed plus-tied", 900),
        ("K♥ 8♦ K♦", "4♠ 5♠", ["freeze"], "house-is-higher major-missed plus-lost", 900),
        ("K♥ 8♦ 7♥ K♦", "4♠ 5♠", ["freeze"], "house-card house-busts major-missed plus-won", 4900),
        ("K♥ 8♦", "4♠ 5♠ Joker", [3, "hidden"], "joker discarded major-missed plus-lost", 900),
    ],
)
def test_gambit_plus_ends_on_the_major_prize_and_what_is_paid(deck, behind, moves, ending, prize):
    hour = shopping(deck, behind).play(1, "top", 2, "top", *moves)
    assert opening(hour).endswith(ending)
    assert (hour.money, prize in numbers_in(last(hour, ending.split()[-1]).line)) == ([prize], True)


@pytest.mark.rule("GH-12", "GH-59")
@pytest.mark.parametrize(
    ("house", "ending", "winner"),
    [
        ("K♥ 8♥", "beats-the-house hit-me-won", 1),
        ("K♥ 9♥", "level-with-the-house hit-me-tied", 1),
        ("K♥ Q♥", "house-is-higher hit-me-lost", None),
    ],
)
def test_hit_me_from_the_cut_to_the_houses_hand(house, ending, winner):
    hour = groceries(house)
    assert (opening(hour), hour.element("stakes").amount) == ("title new-deck cuts house-shows call", 1000)
    assert offers(hour)["2"] == "Tin 2. Marked $10.20: its price times its card"
    assert after(hour, 2, 3) == "real-price card call real-price card call"
    assert offers(hour)["freeze"] == "Stand on 19. A tie wins. Or pick: about 85% risk of a bust"
    assert (after(hour, "freeze"), hour.winner) == (f"house-plays house-card {ending}", winner)


@pytest.mark.rule("GH-12")
@pytest.mark.parametrize(("worth", "moment"), [(9999, "jackpot"), (10_000, "big-jackpot")])
def test_a_jackpot_is_announced_at_its_worth_and_goes_on_record(worth, moment):
    hour = Hour(hit_me.play, 1, Cards(pile=(["A♠"], ["K♠"], [])), hit_me=(worth, 1)).play(1, 1, 2)
    assert (last(hour, moment).banner.amount, hour.episode.table.fallen) == (worth, ["Hit Me"])


# The match


@pytest.mark.rule("GH-44", "GH-45", "GH-46", "GH-48")
def test_a_championship_turn_from_the_letter_to_the_freeze():
    played = Match("K♠ 5♠")
    assert opening(played) == "title title lucky-7-holds new-deck cuts game-opens your-letter"
    assert len(last(played, "new-deck").elements["boxes"].boxes) == 6
    assert (podiums(played, "status"), played.element("stakes").amount) == (["turn", "in"], 500)
    assert played.prompt.text == "Pick a letter. A miss loses the card"
    assert after(played, 1) == "item item-won controls-the-card"
    assert (played.prompt.text, offers(played)["keep"]) == (
        "The king of spades? 21 wins, a bust loses",
        "Keep it. A start of 10",
    )
    assert (after(played, "keep"), podiums(played, "status")) == ("keeps card your-letter", ["in", "turn"])
    assert played.element("stakes").note == "First to $2,100 wins the match"
    assert after(played, 1, "give") == "item item-won controls-the-card call gives card"
    assert (after(played, "freeze"), podiums(played, "flag")) == ("stands your-letter", ["Frozen", ""])
    assert played.prompt.text == "Pick a letter. A miss loses the game"
    assert 100 in numbers_in(last(played, "item-won").line)


@pytest.mark.rule("GH-49", "GH-50", "GH-51")
@pytest.mark.parametrize(
    ("deck", "moves", "ending", "winner"),
    [
        ("", [None], "chase-missed freeze-holds", 1),
        ("K♥ 6♥", [1, 1], "card passes-the-freeze", 2),
        ("K♥ A♥", [1, 1], "twenty-one game-won-with-21", 2),
        ("K♥ 5♥ 9♥", [1, 1, 1], "here-it-comes bust rival-busts", 1),
    ],
)
def test_a_chase_ends_on_why_and_the_winners_podium_gains_a_marker(deck, moves, ending, winner):
    played = Match(f"K♠ 5♠ {deck}").cards_to(1, 1).play("freeze", *moves)
    assert ending in opening(played)
    won = last(played, ending.split()[-1])
    assert [one.status for one in won.elements["podiums"].podiums].count("turn") == 0
    assert (won.who, podiums(played, "tallies")[winner - 1]) == (winner, (Tally("Markers", 1),))
    assert (podiums(played, "tallies")[2 - winner], played.scene.backdrop.title) == ((), "Game 2")


@pytest.mark.rule("GH-47")
def test_high_low_and_the_dice_are_shown_a_step_at_a_time():
    cards = Match("", letters=[["High/Low"]], draws={"high_low": ["A♠", "2♠"]})
    assert (after(cards, 1), cards.element("item").note) == ("item high-low", "2 is low, and ace is high")
    assert after(cards, 1, 2) == "first-of-two"
    assert after(cards, "lower") == "second-of-two ace-and-two item-won controls-the-card"
    assert [face.rank for face in cards.element("item").faces] == ["A", "2"]
    for pips, told in ((3, "seven item-won"), (2, "dice-show item-missed")):
        dice = Match("", letters=[["7 Up or 7 Down"]], draws={"die": ([4], [pips])}).play(1)
        assert offers(dice)["higher"] == "Over 7. For $100. A 7 wins too, for $50"
        assert after(dice, "higher") == f"dice-roll {told} controls-the-card"
        shown = [one for event in dice.events if (one := event.elements.get("item"))]
        assert [(one.pips, one.number, bool(one.verdict)) for one in shown] == [
            ((4, pips), 1, False),
            ((4, pips), 1, True),
        ]
        assert "over 7" in last(dice, "dice-roll").line


@pytest.mark.rule("GH-47")
def test_a_puzzle_is_typed_and_the_hint_is_its_first_letter_which_makes_it_easier():
    played = Match("", letters=[["Missing Link"]]).play(1)
    assert offers(played) == {"play-on": "Answer now. For $100", "hint": "First letter. For $50"}
    key, unhinted = played.play("hint").prompt.answer_key, Match("", letters=[["Missing Link"]])
    assert played.element("question").text.endswith(f"(it starts with {key.right[0].upper()})")
    assert unhinted.play(1, "play-on").prompt.answer_key.ease < key.ease < 1
    assert {one.prompt.describe()["kind"] for one in (played, unhinted)} == {"text"}
    assert (last(played, "call").call.guesses, played.element("question").reading) == ((), False)
    assert played.answer(False).element("question").answer


@pytest.mark.rule("GH-46")
def test_the_host_notices_a_third_gift_a_third_miss_and_a_sixth_item_in_a_row():
    played = Match("2♠ 2♥ 2♣ 2♦ 3♠ 3♥ 3♣ 3♦ 4♠ 4♥ 4♣").cards_to(2, 1, 2, 1, 2)
    assert (len(played.said("gives")), [one.who for one in played.said("gives-again")]) == (4, [1])
    assert not played.cards_to(1, 2, 1, 2, 1).said("item-run")
    assert [one.who for one in played.cards_to(2).said("item-run")] == [1]
    missing = Match("2♠ 2♥ 2♣ 2♦ 3♠", letters=[["In Other Words"]] * 5)
    for _ in range(5):
        missing.play(1, None, "keep")
    assert (len(missing.said("item-missed")), [one.who for one in missing.said("misses-again")]) == (4, [1])


@pytest.mark.rule("GH-11", "GH-53", "GH-54")
def test_the_match_announces_the_doubling_a_second_bust_and_all_that_its_winner_takes():
    played = tens(1, 1, 1, 1)
    assert "doubled new-deck cuts game-opens" in opening(played)
    assert [one.who for one in played.said("busts-again")] == [2]
    assert last(played, "match-won").banner.amount == 2600 + 6000 + 3000
    sevens = Match("7♠ 7♥ 7♦", match_target=500).cards_to(1, 1, 1)
    assert opening(sevens).endswith("big-jackpot jackpot-held match-won")
    assert sevens.jackpot("LUCKY_7") == 25_000, "it was claimed, so it does not grow"
    doubled = Match("K♠ Q♠ J♠ K♥ Q♥ J♥", "", "", letters=[*[FREE] * 6, ["Missing Link"], FREE])
    assert offers(doubled.game_to(1).game_to(1).play(1))["hint"] == "First letter. For $100"
    assert 200 in numbers_in(last(doubled.play("play-on").answer(), "item-won").line)


@pytest.mark.rule("GH-54")
@pytest.mark.parametrize(("winner", "moment"), [(1, "new-champion"), (2, "still-champion")])
def test_in_an_episode_the_match_says_who_is_champion_and_where_we_are(winner, moment):
    played = tens(winner, evening=Evening(step="Match"), match_target=500)
    assert (opening(played).split()[2], opening(played).split()[-1]) == ("match-opens", moment)
    assert lit(played, "order") == ["Match"]


@pytest.mark.rule("GH-56", "GH-57")
def test_sudden_death_turns_one_card_at_a_time():
    take = Take("sudden-death", Cards("9♠ A♠", cut=False, coin=["tails"]))
    assert (opening(take), take.options) == ("title call-the-coin", ["heads", "tails"])
    assert (take.element("stakes").amount, take.element("stakes").note) == (1000, "The higher card wins")
    assert (after(take, "tails"), [len(hand) for hand in podiums(take, "hand")]) == ("coin two-cards", [1, 1])
    assert after(take, "second") == (
        "takes-one turn-it-over sudden-card turn-it-over sudden-card higher-card banks-paid"
    )
    assert [[face.rank for face in hand] for hand in podiums(take, "hand")] == [["A"], ["9"]]
    assert tens(1, 1, 2, 1, 2, after=" A♥ K♦").play("heads", "first").said("match-snatched")


@pytest.mark.rule("GH-11")
@pytest.mark.parametrize(
    ("count", "words"),
    [(1, "the Van"), (2, "the Van and Toy 1"), (5, "Toy 3 and Toy 4"), (10, "Toy 3 and 6 more prizes")],
)
def test_up_to_ten_prizes_are_shown_and_up_to_five_are_named(count, words):
    evening, toys = Evening(), [Prize(f"Toy {n}", 100) for n in range(1, count)]
    evening.jackpots.holdings[Jackpot.LUCKY_7] = [Prize("Van", 100, "car"), *toys]
    shown = last(Hour(match.play, 2, Cards(), evening=evening), "lucky-7-holds")
    assert words in shown.line
    assert ([bool(lot.prize) for lot in shown.elements["shop"].lots], "boxes" in shown.elements) == (
        [True] * count,
        False,
    )


# The Deluxe Board


@pytest.mark.rule("GH-60", "GH-61", "GH-67", "GH-74", "GH-76", "GH-77", "GH-78")
def test_the_deluxe_board_shows_the_pot_the_ladder_and_what_the_champion_holds():
    hour = board(["♠", "Half Check"], "K♠ 5♥", markers=2)
    assert (
        opening(hour) == "title ladder package-holds predict-for-fun predicts new-deck cuts house-shows call"
    )
    ladder = last(hour, "ladder").elements
    assert ([lot.prize.value for lot in ladder["shop"].lots], "boxes" in ladder) == (
        [*range(1000, 1005)],
        False,
    )
    assert ladder["shop"].lots[1].note == "Prize 2: 17"
    assert (hour.element("stakes").note, len(hour.options)) == ("Up to $5,010 in prizes", 21)
    assert (after(hour, 1), hour.element("stakes").note) == (
        "opens suit card call",
        "Up to $5,010 in prizes · $4,000 from suits",
    )
    assert "king of spades" in last(hour, "card").line
    assert podiums(hour.play(2), "tallies")[0] == (Tally("Markers", 2), Tally("Half Checks", 1))
    assert (podiums(hour, "note")[0], podiums(hour, "status")[0]) == ("Predicts 9♥", "turn")
    assert offers(hour)["surrender"] == "Surrender for $1,250. Not a win: no prizes"
    assert after(hour, "freeze").endswith("house-is-higher board-consoles")
    assert podiums(Take("deluxe-board"), "tallies")[0] == (Tally("Markers", 4),)


@pytest.mark.rule("GH-62", "GH-64", "GH-65", "GH-66", "GH-68", "GH-69", "GH-70")
@pytest.mark.parametrize(
    ("tile", "sign", "told"),
    [
        ("Dollar Sign", "$", "dollar-sign board-won ladder-won big-jackpot jackpot jackpot-held"),
        ("Bust", "Bust", "bust-tile board-lost"),
        ("$750", "$750", "cash card call"),
        ("Half Check", "Half Check", "half-check card call"),
        ("Double Up", "Double Up", "double-up card call"),
        ("Power Marker", "Power Marker", "marker card call"),
        ("$500 Times", "$500 Times", "times card call"),
        ("♥", "♥", "suit card call"),
    ],
)
def test_each_tile_shows_its_face_and_is_announced(tile, sign, told):
    hour = board([tile], "2♠")
    assert after(hour, 1) == f"opens {told}"
    assert (hour.element("boxes").boxes[0].face.sign, hour.element("boxes").focus) == (sign, 1)


@pytest.mark.rule("GH-66", "GH-71", "GH-74", "GH-75")
def test_take_two_a_whole_check_a_marker_and_six_cards_are_announced():
    hour = board(["Take Two", "Half Check", "Bonanza"], "2♠", reign=Reign(night=1, half_checks=1))
    assert after(hour, 1, 3) == "opens take-two takes"
    assert (hour.element("boxes").boxes[2].holder, "3" in hour.options) == (1, False)
    assert after(hour, 2) == "takes opens no-bonanza opens whole-check card call"
    assert [event.elements["boxes"].focus for event in hour.said("opens")] == [1, 3, 2]
    assert [numbers_in(event.line) for event in hour.said("takes")] == [[3], [2]]
    assert not any(box.holder for box in hour.element("boxes").boxes)
    assert "marker-used here-it-comes card" in opening(board(DUDS, "K♠ 5♠ Q♠ 2♠", markers=1).play(1, 2, 3))
    six = dealt("2♠ 2♥ 2♣ 3♠ 3♥ 3♣", [*DUDS, "$500", "$750", "$1,000"])
    assert opening(six).endswith("card full-hand board-won")


@pytest.mark.rule("GH-77")
def test_the_board_announces_only_what_it_paid_and_not_earlier_winnings():
    hour = dealt("2♠")
    hour.episode.table.pay(1, 700, "an earlier game")
    assert 1250 in numbers_in(last(hour.play("surrender"), "surrenders").line)


@pytest.mark.rule("GH-72")
def test_stop_or_go_shows_its_first_card_its_latest_three_and_what_they_are_worth():
    hour = board(["Stop or Go"], "4♠ 2♥ 3♥ 5♥ 6♥ 2♣")
    assert after(hour, 1) == "opens stop-or-go side-card"
    assert offers(hour) == {
        "play-on": "Go. Any of the spades loses $1,000",
        "stop": "Stop with $1,000. It joins the pot",
    }
    row = hour.play(*["play-on"] * 4).element("stakes")
    assert ([face.rank for face in row.faces], row.amount, row.note) == ([*"4356"], 5000, "No more spades")
    assert (after(hour, "stop"), hour.element("stakes").label) == ("side-stopped card call", "The pot")
    for ends, told in ((False, "same-suit card call"), (True, "same-suit-ends-it board-lost")):
        lost = board(["Stop or Go"], "4♠ 2♠", stop_or_go_ends_board=ends).play(1)
        assert (offers(lost)["play-on"].endswith("the board"), after(lost, "play-on")) == (ends, told)


# The cars, the Bonanza and Half & Half


@pytest.mark.rule("GH-80", "GH-81", "GH-82")
def test_the_showroom_lights_the_key_and_the_car_and_takes_away_one_that_does_not_start():
    hour = Hour(car_game.play, 1, Cards(key=["dead"]), stock=(stock := Cheapest()))
    assert (opening(hour), stock.asked[-1].kinds, hour.element("stakes").amount) == (
        "title one-try",
        ("car",),
        14_004,
    )
    assert (after(hour, "B"), lit(hour, "keys")) == ("key", ["B"])
    assert hour.prompt.text == "Pick a car. Your key starts it 1 time in 6"
    assert (after(hour, 2), statuses(hour, "cars")) == ("car to-the-car call", "open lit open open open")
    assert (hour.element("stakes").amount, hour.element("stakes").note) == (14_001, "1 in 6 to start")
    assert (after(hour, "turn"), statuses(hour, "cars")) == (
        "turns-the-key dead no-car",
        "open gone open open open",
    )
    assert ([lot.id for lot in hour.element("cars").lots], hour.winner) == ([*"12345"], None)


@pytest.mark.rule("GH-83", "GH-84")
def test_a_car_that_starts_is_offered_against_the_next_nights_cash():
    def started():
        return at_the_cars("starts", night=2).play("turn")

    hour = started()
    assert (opening(hour), podiums(hour, "note")) == (
        "title to-the-car call turns-the-key starts car-won",
        ["Night 2"],
    )
    assert (statuses(hour, "cars"), last(hour, "car-won").banner.amount) == (
        "won open open open open",
        70_000,
    )
    assert hour.element("stakes").note == "1 in 6 to start. With $50,000 cash"
    assert offers(hour) == {
        "keep": "Keep $70,000. You retire as champion",
        "give": "Give it back. For a chance at a car and $100,000 next time",
    }
    assert (after(hour, "keep"), after(started(), "give"), hour.winner) == (
        "keeps-the-car",
        "gives-it-back",
        1,
    )
    assert after(at_the_cars("dead", made_21=True), "turn") == "turns-the-key dead second-car"


@pytest.mark.rule("GH-86")
@pytest.mark.parametrize(
    ("trunk", "told"), [("V", "the-trunk million"), ("W", "the-trunk other-trunk car-won")]
)
def test_the_trunk_is_opened_once_the_car_has_started(trunk, told):
    hour = at_the_cars("starts", trunk=trunk, million_in_play=True)
    assert (opening(hour), hour.element("stakes").note) == (
        "title million-in-play call",
        "$1,000,000 is in one trunk",
    )
    assert after(hour, "turn") == f"turns-the-key starts {told}"


@pytest.mark.rule("GH-87", "GH-88", "GH-89", "GH-90")
def test_the_bonanza_shows_each_roll_its_amount_and_the_chips():
    hour = rolling("22 34 13 34 56", "K♠ 5♠ 2♠", turns=1)
    assert opening(hour) == "title bonanza-opens call rolls chip-earned amount card call"
    assert podiums(hour, "tallies")[0] == (Tally("Power chips", 1),)
    boxes = hour.element("boxes")
    assert [box.label for box in boxes.boxes] == [str(total) for total in range(2, 13)]
    assert (boxes.boxes[2].face.sign, boxes.focus) == ("$200", 3)
    assert offers(hour.play("play-on"))["freeze"] == "Freeze at 15. Then wager at least $1,750"
    assert after(hour, "play-on") == "rolls chip-rolls-again rolls no-money here-it-comes card call"
    assert throws(hour)[:3] == [((), 0), ((2, 2), 1), ((3, 4), 2)]
    assert after(hour, "freeze", 1750).startswith("wager-please wagers house-plays")
    assert "chip-refuses" in opening(rolling("22 34 56", "K♠ 5♠ Q♠ 2♠"))
    assert opening(rolling("12 34", "K♠ A♠")).endswith("twenty-one pot-doubles bonanza-won")
    assert opening(rolling("12 34 56", "K♠ 6♠ Q♠")).endswith("bust bonanza-bust")
    assert opening(rolling("12 34", "K♠ 8♠ K♥ 9♥").play("freeze", 2200)).endswith("bonanza-lost")


@pytest.mark.rule("GH-91")
@pytest.mark.parametrize(
    ("pair", "words", "ending", "winner"),
    [
        ("½ car,½ car", "half a car", "car-won", 1),
        ("$25,00", "two zeros", "pair-pays", None),
        ("0,000", "three zeros", "no-pair", None),
    ],
)
def test_half_and_half_names_each_find_and_only_the_car_is_a_win(pair, words, ending, winner):
    hour = Hour(half_and_half.play, 1, Cards(letters=pair.split(","))).play(1)
    assert (hour.options, hour.element("stakes").amount) == ([*"23456"], 14_000)
    assert opening(hour.play(2)) == f"title half-and-half letter-opens finds letter-opens finds {ending}"
    assert (words in last(hour, "finds").line, hour.winner) == (True, winner)


@pytest.mark.rule("GH-59")
def test_with_all_six_groceries_picked_the_house_plays():
    chance = Cards("K♥ 9♥", pile=(["A♠"], ["K♠"], ["2♠", "2♥", "2♣", "2♦"]))
    hour = Hour(hit_me.play, 1, chance).play(1, 2, 3, 4, 5, 6, 1)
    assert (hour.scores, hour.winner) == ([19, 19], 1)


@pytest.mark.rule("GH-24", "GH-26")
def test_three_play_and_once_all_have_frozen_the_best_score_wins():
    round_ = Round("9♥ 5♥", seats=2).takes(1, then="freeze").takes(2, then="freeze")
    assert round_.winner == 1
    assert Take("top-card").programme.seating == (3, 3, None)
