"""What a listener is told. Lines are shuffled, so these check moments, and words that every wording has."""

import re

import pytest

from bigboard.engine.episode import Episode, opening
from bigboard.engine.host_memory import SeasonSoFar
from bigboard.engine.recorder import Recorder
from bigboard.engine.seats import Cast
from bigboard.engine.table import ScriptContext
from bigboard.shows.game_night.lines import any_round, gambit, hit_me, million, night
from tests.kit.take import Stacked
from tests.shows.game_night.table import Playing, eights
from tests.shows.game_night.test_night import played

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
        (night.ROUND_WON, ["{names}", "{amount:$}"]),
        (night.WINNER, ["{names}", "win", "{prize:$}"]),
        (hit_me.HOUSE_BUSTS, ["house", "bust"]),
        (gambit.HOUSES_DRAW, ["houses"]),
        (million.MILLION, ["{prize:$}"]),
    ],
    ids=lambda one: getattr(one, "name", ""),
)
def test_every_wording_tells_the_story(moment, words):
    assert [line for line in moment.wordings if not all(word in line.lower() for word in words)] == []


def test_a_round_ends_on_who_won_it_and_by_how_much():
    (event,) = won_by(2).said("round-won")
    assert "⟦2⟧" in event.line
    assert "$900" in event.line


def test_a_round_in_which_nobody_gains_has_no_winner():
    take = won_by(None)
    assert (len(take.said("scores")), take.said("round-won")) == (1, [])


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
