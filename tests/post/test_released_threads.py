"""Threads that release 16ff8fc left under way carry on, and none of their posts changes by a letter."""

import gzip
import json
from pathlib import Path

import pytest

from tests.kit.server import first_reply

STORED = Path(__file__).parents[1] / "studio" / "stored"
POSTED = json.loads(gzip.decompress((STORED / "0004-by-post.posts.json.gz").read_bytes()))


@pytest.mark.parametrize("code", POSTED)
def test_its_earlier_posts_are_unchanged_and_later_ones_tell_the_story_first(bigboard, code):
    def post(*arguments):
        done = bigboard("post", *arguments, "--json")
        assert done.status == 0, done.err
        return json.loads(done.out)

    assert bigboard("restore", STORED / "0004-by-post.zip").status == 0
    status = post("status", code)
    for _ in range(3):
        asked = status["waiting"][0]
        status = post("move", code, asked["name"], first_reply(asked["prompt"]))
    for dialect, posted in POSTED[code].items():
        now = post("show", code, "--all", "--format", dialect)["posts"]
        assert now[: len(posted)] == posted
        assert "as it stands" in "".join(posted[-2:])
        assert now[len(posted) :]
        assert "as it stands" not in "".join(now[len(posted) :])
