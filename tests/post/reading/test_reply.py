from pathlib import Path

import pytest

from bigboard.engine import registry
from bigboard.engine.errors import BadInput
from bigboard.post.reading.reply import read_command
from tests.post.reading.prompts import PROMPTS, brief, thread


def written_replies():
    prompt = ""
    for line in Path(__file__).with_name("replies.txt").read_text(encoding="utf-8").splitlines()[1:]:
        said, _, expected = line.rpartition(" => ")
        if said:
            yield prompt, said.replace("\\n", "\n"), expected
        else:
            prompt = line.strip("[]")


@pytest.mark.parametrize(("prompt", "said", "expected"), list(written_replies()))
def test_a_reply_is_read_rightly_or_not_at_all(prompt, said, expected):
    (reading,) = thread(prompt).read(f"Ann: {said}")
    assert brief(reading) == expected, reading.problem


@pytest.mark.parametrize("show", PROMPTS)
def test_every_example_that_a_post_gives_is_read_with_nothing_left_out(show):
    plans, tried = registry.shows()[show].plans, set()
    for name, prompt in PROMPTS[show].items():
        if example := plans.short_form(prompt["text"]):
            tried.add(example)
            start = {"sheet": "1. ANSWER; 2. ANSWER; …; codes 17 42 88 …; ", "quizzes": "1. B; 2. A; …; "}
            (reading,) = thread(name).read(start.get(name, "") + example)
            assert not reading.problem, example
            assert len(reading.plan) >= example.count(";") + (name in start), example
    assert tried == set(plans.short_forms.values())


@pytest.mark.parametrize("show", PROMPTS)
def test_a_plan_can_give_an_order_any_number_that_the_order_takes(show):
    found = registry.shows()[show]
    numbers = {order.id: [*map(str, order.numbers)] for order in found.orders}
    assert all(
        [*word.values] == numbers[word.id] for word in found.plans.words if word.values and not word.prompts
    )


def test_a_suit_in_a_plan_finds_its_option():
    assert thread("suit").plans["suit"].option("hearts", thread("suit").asked(1).labels) == "♥"


@pytest.mark.parametrize(
    ("prompt", "typed", "reply"),
    [
        ("make", "5, 4", "4+5"),
        ("frozen", "play-on", "play-on"),
        ("where", "give it", "give"),
        ("wager", "$1,000", "1000"),
        ("typed", "To be or not to be", "To be or not to be"),
        ("typed", "I think so", "I think so"),
        ("word", "ball; if right keep", "ball"),
        ("cut", "cut 17; freeze at 18", "17"),
    ],
)
def test_what_a_host_types_is_taken_as_it_stands_unless_it_has_a_plan(prompt, typed, reply):
    assert read_command(typed, thread(prompt).asked(1)).reply == reply


@pytest.mark.parametrize(
    ("prompt", "typed"),
    [("make", "remove"), ("make", "4 9"), ("word", "ball; freeze at 99"), ("cut", "1; freeze at 9")],
)
def test_what_a_host_types_can_still_be_unclear(prompt, typed):
    with pytest.raises(BadInput):
        read_command(typed, thread(prompt).asked(1))
