"""Someone who can only hear the host knows what was chosen, what came of it and who won."""

import re
from random import Random

import pytest

from bigboard.engine.chance import QuickChance
from bigboard.engine.episode import Episode, opening
from bigboard.engine.events import CHECKPOINT
from bigboard.engine.host_memory import SeasonSoFar
from bigboard.engine.recorder import Recorder
from bigboard.engine.seats import mention
from bigboard.engine.supplied_inputs import Supplies
from bigboard.engine.table import ScriptContext
from bigboard.props.prizes import Prize
from bigboard.shows.gambit_hour import deluxe_board, match
from bigboard.shows.gambit_hour.carry_over import Evening, Reign, Season
from bigboard.shows.gambit_hour.jackpots import Jackpot
from tests.kit.take import Stock, Take
from tests.shows.gambit_hour.table import Cards, Hour
from tests.shows.gambit_hour.test_bonus_games import groceries, hunches, shopping
from tests.shows.gambit_hour.test_deluxe_board import board, dealt
from tests.shows.gambit_hour.test_end_games import at_the_cars, rolling
from tests.shows.gambit_hour.test_match import Match, tens
from tests.shows.gambit_hour.test_running_order import episode
from tests.shows.gambit_hour.test_top_card import Round
from tests.shows.gambit_hour.test_what_is_known import risks


def line(hour, moment):
    (event,) = hour.said(moment)
    return event.line


def moments(hour):
    return [event.moment for event in hour.events if event.line]


def boards(events):
    found = (event.elements.get("categories") for event in events if event.backdrop)
    return [{lot.title for lot in one.lots[:9]} for one in found if one]


def restarted(take, events, **season):
    """With a new picker, which remembers nothing."""
    recorder = Recorder(events, season=SeasonSoFar(**season))
    context = ScriptContext(take.episode.table.cast, QuickChance(Random(0)), recorder, Supplies(Stock()))
    return Episode(take.programme, context)


@pytest.mark.rule("GH-16")
def test_no_category_comes_up_twice_even_after_a_restart():
    take = episode(0)
    assert len(set.union(*boards(take.events))) == 27
    ends = [at + 1 for at, event in enumerate(take.events) if event.moment == CHECKPOINT]
    assert len(set.union(*boards(restarted(take, take.events[: ends[4]]).events))) == 27


def test_hidden_or_top_is_said_and_a_habit_is_noticed():
    round_ = Round("A♥ A♦ A♣ 2♥ 2♦").takes(2, "hidden")
    assert round_.said("takes-hidden")[0].who == 2
    for _ in range(5):
        round_.takes(1)
    assert (len(round_.said("takes-top")), len(round_.said("top-as-ever"))) == (4, 1)


def test_whoever_is_left_alone_is_warned_before_picking_and_the_round_ends_on_its_score():
    round_ = Round("5♥ 9♥", seats=2).takes(2).takes(1, then="freeze")
    assert (moments(round_)[-1], round_.prompt.text) == ("alone", "Pick a category. One miss ends your round")
    assert "9 to 5" in line(round_.asks().answer(right=False), "won-on-points")


def test_a_round_that_runs_out_of_categories_says_so():
    round_ = Round("9♥").takes(2).silence(8)
    assert not round_.said("no-categories")
    assert " no-categories won-on-points" in " ".join(moments(round_.silence(1)))


def test_a_round_won_on_an_equal_score_says_why():
    round_ = Round("9♥ 9♦", seats=2).takes(2).takes(1, then="freeze").asks().answer(right=False)
    assert round_.said("froze-first")[0].who == 1


@pytest.mark.parametrize(
    ("numbers", "story"),
    [
        ("m11 m11", ["your-number", "hunch-busts", "intuition-lost"]),
        ("h10 h11", ["house-number", "house-has-21", "intuition-lost"]),
        ("m10 m11", ["your-number", "hunch-makes-21", "jackpot"]),
        ("h11 h11", ["house-number", "hunch-busts-the-house", "jackpot"]),
        ("m9 m9 h10 h7", ["house-number", "beats-the-house", "jackpot"]),
    ],
)
def test_intuition_says_whose_number_it_was_and_why_it_ended(numbers, story):
    assert moments(hunches(numbers))[-4:-1] == story


def test_the_last_chance_says_what_it_costs():
    hour = shopping("2♥", "2♠ 8♠", bankroll="A♣ A♥ A♦ 2♣ 5♣ ").play(2, "hidden")
    for words in (line(hour, "last-chance"), hour.prompt.text, risks(hour)["10"]):
        assert "whole bankroll" in words
        assert "freeze" in words


def test_keeping_giving_and_the_call_in_high_low_are_said():
    played = Match("5♠ 9♥").play(1, "keep", 1, "give")
    assert [event.who for event in played.said("keeps") + played.said("gives")] == [1, 2]
    assert "lower" in line(Match("", letters=[["High/Low"]]).play(1, 1, 2, "lower"), "second-of-two")


@pytest.mark.parametrize("move", ["play-on", "hint"])
def test_a_missing_link_is_asked_once(move):
    played = Match("", letters=[["Missing Link"]]).play(1, move)
    assert len(played.said("question")) == 1
    assert ("starts with" in played.element("question").text) == bool(played.said("hint")) == (move == "hint")


def test_a_game_ends_with_its_reason_and_the_score_and_a_comeback_is_noticed():
    played = tens(1, 1, 2, 2)
    assert f"{mention(2)} has $1,500 to $1,100" in played.said("rival-busts")[-1].line
    assert [event.who for event in played.said("comes-back")] == [2]


def test_the_host_says_why_a_match_goes_to_sudden_death():
    played = tens(1, 1, 2, 1, 2)
    assert moments(played)[-3:] == ["still-open", "title", "call-the-coin"]
    assert all(words in line(played, "still-open") for words in ("5 games", "$2,100"))


def test_a_grocery_is_given_both_its_prices():
    hour = groceries("K♥ 8♥")
    marked = hour.element("groceries").lots[1].note
    real = hour.play(2).element("groceries").lots[1].note.split()[0]
    assert re.findall(r"\$[\d.]+\d", line(hour, "real-price")) == [marked, real]


def test_a_tie_or_a_surrender_is_not_called_a_defeat():
    tied, surrendered = (dealt("K♠ 7♠").play(move) for move in ("freeze", "surrender"))
    assert moments(tied)[-3:-1] == ["level-with-the-house", "board-tied"]
    assert "17" in line(tied, "house-plays")
    assert "$1,250" in line(surrendered, "surrenders")
    assert not tied.said("board-lost") + surrendered.said("board-lost")


def test_a_doubled_tile_is_announced_at_its_new_amount():
    assert "$1,500" in line(dealt("2♠ 3♠", ["Double Up", "$750"]), "doubled-cash")


def test_the_prediction_is_said_and_only_a_whole_show_promises_what_follows():
    alone = board(["Bonanza"], "2♠").play(1)
    assert "9 of hearts" in line(alone, "predicts")
    assert not {"predict", "bonanza"} & set(moments(alone))
    evening = Evening(Season(reign=Reign(night=1)), step="Deluxe")
    in_a_show = Hour(deluxe_board.play, 1, Cards(), evening=evening).play("G", 1)
    assert "$1,000,000" in in_a_show.prompt.text
    assert "$1,000,000" in line(in_a_show, "predict")


@pytest.mark.parametrize(
    ("game", "promise"), [("top-card", "final"), ("car-game", "Deluxe"), ("gambit-match", "champion")]
)
def test_a_game_on_its_own_promises_nothing_more(game, promise):
    take = Take(game, QuickChance(Random(0))).play_out()
    assert not [event.line for event in take.events if promise in event.line]


def test_the_bonanzas_wager_has_three_outcomes_and_a_tie_is_called_one():
    hour = rolling("12 34", "K♠ 8♠ K♥ 8♥").play("freeze")
    for words in (hour.prompt.text, line(hour, "wager-please")):
        assert all(outcome in words for outcome in ("win", "loss", "tie"))
    assert "$4,400" in line(hour.play(2200), "bonanza-tied")


def test_a_car_won_without_a_try_is_explained():
    assert moments(at_the_cars(night=5, made_21=True))[-3:-1] == ["no-key-needed", "car-won"]


def test_prizes_are_shown_and_named_before_the_board_and_when_they_are_won():
    hour = board(["Dollar Sign"]).play(1)
    for moment, count in (("ladder", 5), ("package-holds", 1), ("ladder-won", 5), ("jackpot-held", 1)):
        (event,) = hour.said(moment)
        assert sum(lot.prize.name in event.line for lot in event.elements["shop"].lots) == count
    assert hour.said("predict-for-fun")[0].elements["boxes"], "the board is back before anyone picks"


def test_a_large_lucky_7_is_shown_in_ten_places_that_add_up():
    evening = Evening()
    evening.jackpots.holdings[Jackpot.LUCKY_7] = [Prize(f"Toy {n}", 100) for n in range(12)]
    (event,) = Hour(match.play, 2, Cards(), evening=evening).said("lucky-7-holds")
    assert "Toy 0, Toy 1, Toy 2, Toy 3 and 8 more prizes" in event.line
    assert [lot.amount or lot.prize.value for lot in event.elements["shop"].lots] == [100] * 9 + [300]


def test_whoever_came_second_last_time_is_greeted():
    take = Take("gambit-hour", champion=1)
    events = restarted(take, [opening()], last_places={1: 1, 2: 4, 3: 2}).events
    assert [(event.moment, event.who) for event in events if "last-times" in event.moment] == [
        ("last-times-second", 3)
    ]
