import re
import time
from pathlib import Path
from random import Random

import pytest

from bigboard.engine.errors import BadInput
from bigboard.post.reading.thread import LONGEST_PASTE
from tests.kit.server import KEY
from tests.post.reading.prompts import brief, thread
from tests.post.reading.test_reply import written_replies

_, *PASTES = re.split(r"(?m)^=== (.*)\n", Path(__file__).with_name("pastes.txt").read_text(encoding="utf-8"))


def read(paste, prompt="card", seats=(1, 2), posts=()):
    return {one.name: brief(one) for one in thread(prompt, seats, posts).read(paste)}


@pytest.mark.parametrize("paste", PASTES[1::2], ids=PASTES[::2])
def test_each_message_goes_to_its_author(paste):
    assert read(paste) == {"Ann": "top | freeze-at 18", "Bo": "hidden"}


def test_words_with_no_author_are_read_only_if_one_person_is_asked():
    assert (read("top", seats=[2]), read("top"), read("Zed: top", seats=[2])) == ({"Bo": "top"}, {}, {})


@pytest.mark.parametrize(
    ("prompt", "paste", "expected"),
    [
        ("card", "Ann: top\nOn reflection: hidden", "hidden"),
        ("card", "Ann — Today at 10:02\ntop\n---\nEDIT: hidden", "hidden"),
        ("card", "Ann: hmm\nZed wrote:\ntop", "unclear"),
        ("quiz", "Ann — Today at 10:02\nB\nBob — Today at 10:03\nC", "B"),
        ("quiz", "Ann\nMember\nTough one\nB\nBob\nMember\nHello", "unclear"),
        ("box", "Ann — Today at 10:02\n#7", "7"),
    ],
)
def test_what_looks_like_furniture_or_an_author_may_be_neither(prompt, paste, expected):
    assert read(paste, prompt) == {"Ann": expected}


def test_someone_who_is_not_asked_is_listed():
    assert [one.problem for one in thread("card").read("Bo: top")] == ["Bo is not being asked."]


def test_a_reply_to_an_earlier_post_is_old():
    posts = ["Opening", "Show, post 2", "Show, post 3"]
    assert read("Ann: top\nHost: Show, post 3\nBo: top", posts=posts) == {"Ann": "unclear", "Bo": "top"}
    assert read("Host: Show, post 2\nAnn: top", posts=posts) == {"Ann": "unclear"}


def test_a_quoted_post_makes_nothing_old():
    assert read("Ann: top\nBo: hidden\n> Show, post 3") == {"Ann": "top", "Bo": "hidden"}


def test_quoting_a_post_or_signing_never_changes_a_reading(forum):
    code, tokens = forum.open_thread("gambit-hour", ["Ann", "Bo", "Cy Young"], step_by_step=True)
    for _ in range(12):
        forum.reply(code, tokens)
    random, texts = Random(4), forum.posts(code)
    quotes = [
        *(f"[quote=Host]{post}[/quote]" for post in forum.posts(code, "bbcode")),
        *(re.sub("(?m)^", "> ", post) for post in forum.posts(code, "markdown")),
        *(f"Host said:\n{post}\nClick to expand..." for post in texts),
        *(f"Host wrote:\n{post}\n" for post in texts),
        texts[-1],
    ]
    signatures = ["", "-- \nAlways freeze at 12", "________\nTop of box 4", "Sent from my phone"]
    for prompt, said, expected in random.sample(list(written_replies()), 150):
        paste = f"Ann — Today at 10:02\n{random.choice(quotes)}\n{said}\n{random.choice(signatures)}"
        assert read(paste, prompt, [1], texts) == {"Ann": expected}, paste


@pytest.mark.parametrize(
    "piece",
    [
        " ",
        "1 ",
        "a",
        "[",
        "[quote]",
        "*_",
        "\n",
        "Ann: ",
        "Ann: 1, a\n",
        "x wrote:\n",
        "Click to expand\n",
        "as ",
        "Ann\n",
        "reply",
        "4 ",
        "if i ",
        "b , ",
        "boxs ",
        "next letter ",
        "give a ",
        "and then ",
    ],
)
def test_the_longest_paste_is_read_quickly(piece):
    began = time.process_time()
    for prompt in ("box", "typed", "sheet"):
        for size in (2400, LONGEST_PASTE - 5):
            read("Ann: " + piece * (size // len(piece)), prompt)
    assert time.process_time() - began < 6


def test_a_longer_one_is_refused():
    with pytest.raises(BadInput, match="60,000"):
        read("x" * (LONGEST_PASTE + 1))


def test_a_reading_changes_nothing_until_it_is_entered(forum):
    code, tokens = forum.open_thread("millionaire-bonus", ["Ann"])
    before = forum.view(code)
    read = forum.do(code, "readings", text="Ann: letters P and O please")
    assert forum.post(f"/{code}/readings", tokens[1], text="letters P and O please").json() == read
    assert (forum.view(code)["seq"], read["prompt"]) == (before["seq"], before["asking"]["id"])
    assert read["readings"][0]["reads"] == "Letter 1: P · Plan: letter O"
    forum.do(code, "replies", prompt=read["prompt"], replies=read["readings"])
    moves = [entry.input for entry in forum.stored(code).entries if hasattr(entry.input, "reply")]
    assert [(one.reply, one.by) for one in moves[:1]] == [("1", "host")]
    assert forum.post(f"/{code}/readings", KEY, text="P", seat=9).status_code == 422
