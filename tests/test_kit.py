"""The guide describes the whole kit, and all that the built-in shows take from it."""

import re
from pathlib import Path

import pytest

from bigboard import kit

ROOT = Path(__file__).parent.parent
GUIDE = (ROOT / "docs/guides/writing-a-show.md").read_text(encoding="utf-8").partition("## The kit")[2]
SHOWS = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "src/bigboard/shows").rglob("*.py"))


def test_the_guide_describes_all_of_the_kit_and_nothing_else():
    subjects = re.findall(r"(?m)^- ((?:`[^`]+`(?:, | and )?)+)", GUIDE)
    assert sorted(re.findall(r"`(\w+)", " ".join(subjects))) == sorted(kit.__all__)


@pytest.mark.parametrize("module", ["blackjack", "nine_numbers", "question_list"])
def test_the_guide_names_what_the_shows_use_of_a_module(module):
    (entry,) = re.findall(rf"(?m)^- `{module}`(.*)", GUIDE)
    named = set(re.findall(r"`(\w+)`", entry))
    assert set(re.findall(rf"\b{module}\.(\w+)", SHOWS)) <= named <= set(dir(getattr(kit, module)))


def test_the_guide_names_what_the_shows_use_of_the_table():
    named = set(re.findall(r"`(\w+)", GUIDE.partition("### The table")[2]))
    assert set(re.findall(r"\btable\.(\w+)", SHOWS)) <= named
