"""What a listener is told. Lines are shuffled, so these check moments, and words that every wording has."""

import re

import pytest

from bigboard.engine.episode import Episode, opening
from bigboard.engine.host_memory import SeasonSoFar
from bigboard.engine.recorder import Recorder
from bigboard.engine.seats import Cast
from bigboard.engine.table import ScriptContext
from bigboard.shows.game_night.lines import (
    any_round,
    crazy_eights,
    faces,
    gambit,
    hit_me,
    million,
    night,
    top_card,
)
from tests.kit.take import Stacked
from tests.shows.game_night.table import Playing, eights, letters
from tests.shows.game_night.test_luck_rounds import shelf
from tests.shows.game_night.test_million import uncalled
from tests.shows.game_night.test_night import played
from tests.shows.game_night.test_question_rounds import gambit as gambit_round
from tests.shows.game_night.test_question_rounds import rollers
from tests.shows.game_night.test_question_rounds import top_card as top_card_round
from tests.shows.watching import last
from tests.shows.watching import opening as moments_of

LEADS = {"new-leader", "overtakes", "back-on-top", "still-leads", "long-lead", "level"}


def won_by(*seats):
    """A night of one-box rounds, in each of which only this seat goes in and wins."""
    rules = {"rounds": ["night-crazy-eights"] * len(seats), "eights_opened": 1, "late_rate": 1}
    take = Playing("game-night", {"boxes": (["8♠"],) * len(seats)}, **rules)
    for winner in seats:
        take.each(" ".join("in" if seat == winner else "out" for seat in (1, 2, 3))).pick()
    return take


@pytest.mark.parametrize(
    ("moment", "words"),
    [
        (night.ROUND_WON, ["{names}", "{amount:$}", "{why}"]),
        (night.ROUND_SHARED, ["{names}", "{amount:$} each", "{why}"]),
        (crazy_eights.STRIKE, ["strike", "{amount:$}"]),
        (top_card.BUST, ["{names}", "{amount:$}"]),
        (faces.GUESSES_IN, ["{names}", "{prize:$}"]),
        (night.WINNER, ["{names}", "win", "{prize:$}"]),
        (hit_me.HOUSE_BUSTS, ["house", "bust"]),
        (gambit.HOUSES_DRAW, ["houses"]),
        (million.MILLION, ["{prize:$}"]),
    ],
    ids=lambda one: getattr(one, "name", ""),
)
def test_every_wording_tells_the_story(moment, words):
    assert [line for line in moment.wordings if not all(word in line.lower() for word in words)] == []


def test_a_round_in_which_nobody_gains_has_no_winner():
    take = won_by(None)
    assert (len(take.said("scores")), take.said("round-won")) == (1, [])


def test_the_runner_up_is_named_unless_they_are_also_last():
    take = eights("8♠ 8♥", eights_opened=2).each("in in out").pick().each("in out out").pick()
    assert moments_of(take).endswith("winner runner-up"), "the final standings are on show by then"
    assert all(words in last(take, "runner-up").line for words in ("⟦2⟧", "$1,450"))
    assert eights("8♠", eights_opened=1).each("in out out").pick().said("runner-up") == []


def test_what_answers_and_calls_pay_is_said_once():
    answered = rollers("12 12", right_answer=200).known_by().each("3 3 3")
    answered.known_by(1).each("roll").known_by(2)
    assert ["$200" in event.line for event in answered.said("answers-pay")] == [True]
    assert rollers("12").known_by(1).said("answers-pay") == []
    assert len(letters("$$").each("good bad -").pick().each("good - -").said("calls-pay")) == 1
    assert letters("$$", call_money=0).each("good bad -").said("calls-pay") == []


@pytest.mark.parametrize(
    ("replies", "words"),
    [
        ("bank roll roll", "⟦1⟧ banks $300,"),
        ("bank bank roll", "⟦1⟧ and ⟦2⟧ bank $300 each,"),
        ("bank roll bank", "⟦1⟧ and ⟦3⟧ bank $300 and $100,"),
        ("bank bank bank", "All 3 of you bank up to $300."),
    ],
)
def test_the_host_says_how_much_is_banked(replies, words):
    take = rollers("12 66").known_by().each("1+2 1+2 3").known_by(1, 2, 3).each(replies)
    assert words in last(take, "split").line


def test_the_host_says_what_someone_stops_with_or_freezes_on():
    assert "⟦1⟧ stops with $200" in last(uncalled(letters("$$X"), 3).each("stop go go"), "split").line
    take = gambit_round("K♠ 6♠")
    for replies in ("keep keep keep", "keep keep give", "freeze keep keep"):
        take.known_by().each(replies)
    assert "⟦1⟧ freezes on 16" in last(take, "split").line


def test_a_card_that_must_be_kept_is_said():
    take = gambit_round("K♠ 7♠ 2♠")
    for replies in ("give keep keep", "give give give", "keep keep good"):
        take.known_by().each(replies)
    assert [re.findall("⟦.⟧", event.line) for event in take.said("must-keep")] == [["⟦1⟧"]]


def test_a_house_that_may_count_its_ace_as_1_is_given_both_ways():
    told = shelf("A♥ 3♥ 10♥ 4♥", hit_me_boards=1).each("1+2 2+3 5+6").said("house-has")
    assert [re.search(r"\d+( or \d+)?", event.line)[0] for event in told] == ["14 or 4", "14", "18"]


def test_the_room_is_warned_when_no_card_can_win():
    take = eights("8♠ 8♥ 8♣ 8♦")
    for _ in range(4):
        assert not take.said("no-chance")
        take.each("out out out").pick()
    assert len(take.said("no-chance")) == 1


def test_the_host_follows_the_lead():
    told = [(one.moment, one.who) for one in won_by(1, 2, 2, 1, 1, 1, 1, 1).events if one.moment in LEADS]
    assert [moment for moment, _ in told] == [
        *("new-leader", "level", "new-leader", "level", "back-on-top"),
        *("still-leads", "still-leads", "long-lead"),
    ]
    assert [who for moment, who in told if moment != "level"] == [1, 2, 1, 1, 1, 1]


def test_last_times_winner_is_greeted():
    recorder = Recorder([opening()], season=SeasonSoFar(last_places={1: 2, 2: 1}))
    episode = Episode(eights("").programme, ScriptContext(Cast.of(3, 0), Stacked(), recorder))
    assert [event.who for event in episode.events if event.moment == "last-winner"] == [2]


def test_whoever_always_sits_out_is_teased_once():
    take = eights("")
    for _ in range(10):
        take.each("in out in").pick()
    assert [event.who for event in take.said("plays-safe")] == [2]


def test_a_tie_with_the_house_is_called_a_tie():
    assert any(played(seed).said("tied") for seed in range(8))
    assert all("tie" in line for line in gambit.TIED.wordings)
    assert not any("beats" in line for line in any_round.HOUSE_WINS.wordings)


@pytest.mark.parametrize("seed", range(4))
def test_an_8_or_an_11_takes_an(seed):
    lines = [event.line for event in played(seed).events if event.line]
    assert [line for line in lines if re.search(r"\b[Aa] (8|11|ace)", line)] == []


@pytest.mark.parametrize(
    ("game", "words"),
    [("night-hit-me", "real × card"), ("night-faces", "$800"), ("night-high-rollers", "$300")],
)
def test_a_prompt_says_what_is_at_stake(game, words):
    assert words in Playing(game).prompt.describe(1)["text"]


def test_the_first_ace_of_top_card_is_said_to_count_1():
    take = top_card_round("9♠ A♠ 2♠", "K♥ 2♥ A♥")
    for times in (0, 1, 1):
        assert len(take.pick().known_by(1).each("hidden").said("ace")) == times


def test_a_card_that_busts_a_house_or_makes_21_is_said_at_once():
    take = gambit_round("K♠ 6♠ J♠ A♠")
    for replies in ("give keep keep", "give give give", "give give give", "keep give good"):
        take.known_by().each(replies)
    told = take.said("house-busts") + take.said("twenty-one")
    assert [re.findall("⟦.⟧", event.line) for event in told] == [["⟦1⟧"], ["⟦2⟧"]]


@pytest.mark.parametrize(("order", "ending"), [("XX", "both-xs-first"), ("$XX", "second-x")])
def test_the_second_x_takes_pots_only_if_there_are_some(order, ending):
    take = uncalled(letters(order), len(order) - 1).each("go go go" if "$" in order else "- - -").pick()
    assert [event.moment for event in take.said("both-xs-first") + take.said("second-x")] == [ending]
