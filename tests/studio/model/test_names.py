"""Fault 19."""

from itertools import islice

import pytest

from bigboard.engine.errors import BadInput
from bigboard.studio.model import names
from tests.kit.rehearsal import Rehearsal

AWKWARD = [
    "<img src=x>",
    "=SUM(A1:A9)",
    '"; DROP TABLE x;--',
    "\\",
    "⟦2⟧",
    "{who:@}",
    "[bold]x",
    "李明",
    "👨‍👩‍👧",
]


@pytest.mark.parametrize("name", AWKWARD)
def test_a_name_stays_text(name):
    rehearsal = Rehearsal("millionaire-bonus", [name], pace="instant")
    view = rehearsal.view(1)
    assert (view["you"]["name"], list(view["winnings"])) == (name, [name])
    assert name in view["scene"]["line"]


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("", "Type a name"),
        (" \t\n", "Type a name"),
        ("\u3164\u200d", "Type a name"),
        ("x" * 500, "at most 20"),
        ("\x1b[31mred", "invisible"),
        ("\u202eBob", "invisible"),
        ("ann", "already called"),
        (" A N N ", "already called"),
        ("\uff21nn", "already called"),
    ],
)
def test_blank_long_and_twin_names_are_refused(name, complaint):
    with pytest.raises(BadInput, match=complaint):
        names.checked(name, ["Ann"])


def test_names_that_differ_by_a_vowel_sign_are_not_twins():
    assert names.checked("सुमन", ["समन"]) == "सुमन"


def test_bots_never_take_a_name_that_is_in_use():
    bots = list(islice(names.for_bots(["widget"], 0), 120))
    assert len(set(bots)) == 120
    assert "Widget" not in bots


def test_the_log_names_nobody():
    rehearsal = Rehearsal("instant-millionaire", ["Zebedee"], pace="instant")
    rehearsal.finish()
    assert "Zebedee" not in repr(rehearsal.room.record.entries)
