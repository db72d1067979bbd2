"""How the host chooses and fills in a line."""

import pytest

from bigboard.engine.events import Cue
from bigboard.engine.host_lines import Moment
from tests.kit.rehearsal import Rehearsal

CHEER = Moment("cheer", Cue.WIN, "[Well done|Bravo], [friend|all]!", "[Oh my! |]Splendid.")


def test_alternatives_multiply():
    assert set(CHEER.wordings) == {
        *(f"{praise}, {whom}!" for praise in ("Well done", "Bravo") for whom in ("friend", "all")),
        "Oh my! Splendid.",
        "Splendid.",
    }


@pytest.mark.parametrize("variety", range(5))
def test_no_wording_comes_again_while_there_are_others(variety):
    for first in range(7):
        assert {CHEER.line(turn, {}, variety) for turn in range(first, first + 6)} == set(CHEER.wordings)


@pytest.mark.parametrize(
    "said", ["a 7", "an 8", "an 11", "an 18", "an 80", "a 110", "an ace", "a king", "an X", "a unicycle"]
)
def test_the_article_suits_the_sound(said):
    assert Moment("thing", Cue.TALK, "{it:a}").line(0, {"it": said.split()[1]}) == said


def test_a_fact_is_never_read_as_alternatives():
    assert Moment("quote", Cue.TALK, "{words}").line(0, {"words": "[this|that]"}) == "[this|that]"


@pytest.mark.parametrize("show", ["instant-millionaire", "high-rollers", "gambit-hour", "game-night"])
def test_every_show_ends_on_its_winner(show):
    room = Rehearsal(show, ("Ann", "Bo", "Cy"))
    room.finish()
    view, result = room.view(), room.room.record.closing_event.result
    standings = view["scene"]["elements"]["standings"]
    first = standings["podiums"][0]
    assert (first["seat"], first["status"]) == (result["winner"], "winner")
    assert (first["flag"] == "Champion") == (result["champion"] == first["seat"])
    assert room.room.roster.name_of(first["seat"]) in view["scene"]["line"]
    totals = [sum(amount for _, amount in lines) for lines in standings["statements"]]
    assert totals == [podium["amount"] for podium in standings["podiums"]]
