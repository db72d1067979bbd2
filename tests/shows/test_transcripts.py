"""A transcript shows that something has changed, and not that it was right. Rules have tests of their own."""

from difflib import unified_diff
from itertools import islice

import pytest

from tests.shows.transcripts import FOLDER, SHOWS, programmes, settings, transcripts

MOST_LINES = 60


@pytest.mark.parametrize("programme", list(programmes()))
def test_it_plays_as_its_transcripts_say(programme):
    expect(transcripts(programme))


@pytest.mark.parametrize("show", SHOWS)
def test_its_settings_are_as_written(show):
    expect(settings(show))


def expect(files):
    diffs = []
    for file, now in files.items():
        if (stored := file.read_text(encoding="utf-8") if file.exists() else "") != now:
            name = str(file.relative_to(FOLDER.parents[2]))
            diff = unified_diff(stored.splitlines(), now.splitlines(), name, "now", lineterm="")
            diffs += [*islice(diff, MOST_LINES), *(["(and more)"] if next(diff, None) else []), ""]
    if diffs:
        advice = "If that change was meant, run: python -m tests.shows.transcripts"
        pytest.fail("\n".join([*diffs, advice]), pytrace=False)
