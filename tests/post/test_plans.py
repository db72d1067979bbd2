"""A plan saves posts, and changes nothing else."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bigboard.engine import registry
from bigboard.engine.errors import BadInput, NotYours
from bigboard.engine.events import as_stored
from bigboard.engine.plans import Step
from bigboard.post.writing.posts import posts
from bigboard.studio.commands.amending import Undo
from bigboard.studio.commands.by_post import ClearPlan, EnterReplies
from bigboard.studio.commands.hosting import MoveFor
from bigboard.studio.model.log import Moved
from tests.kit import by_post
from tests.kit.rehearsal import Rehearsal

WITH_PLANS = [show.id for show in registry.shows().values() if show.plans.words]


def count(room):
    return len(posts(room.room.record, len(room.room.stage.aired)))


def moves(room, *by):
    return [
        one.input for one in room.room.record.entries if isinstance(one.input, Moved) and one.input.by in by
    ]


@settings(max_examples=9)
@given(st.sampled_from(WITH_PLANS), st.integers(0, 10_000))
def test_a_plan_gives_the_same_game_as_the_same_choices_made_one_by_one(show, seed):
    planned = by_post.played(by_post.a_thread(show, seed), by_post.with_a_plan)
    choices = {(one.prompt, one.seat): one.reply for one in moves(planned, "plan", "host", "orders")}

    def as_planned(room, seat):
        room.do(MoveFor(seat=seat, prompt=room.turn.id, reply=choices[room.prompt.id, seat]))

    stepped = by_post.played(by_post.a_thread(show, seed), as_planned)
    assert not moves(stepped, "plan")
    assert as_stored(planned.room.record.events) == as_stored(stepped.room.record.events)
    assert count(planned) < count(stepped) if moves(planned, "plan") else count(planned) <= count(stepped)


def a_game(seed=0):
    """A championship game, at its first letter."""
    room = Rehearsal("gambit-game", ("Ann", "Bo"), pace="post", seed=seed)
    by_post.enter(room, 1, 17, [])
    return room


def to_a_puzzle():
    for seed in range(20):
        by_post.enter(
            room := a_game(seed), 1, None, [Step("letter", "m"), Step("keep"), Step("freeze-at", "18")]
        )
        if room.prompt.answer_key:
            return room
    raise AssertionError("M never hid a puzzle")


def test_it_stops_for_a_puzzle_and_keeps_the_card_if_the_answer_is_right():
    room = to_a_puzzle()
    assert room.view(1)["you"]["plan"] == ["keep the card", "freeze at 18"]
    assert room.view(2)["you"]["plan"] == []
    room.restart()
    room.reply(1, room.prompt.answer_key.right)
    assert [one.label for one in moves(room, "plan")] == ["Letter 3: M", "Keep it"]
    assert room.people_asked() == [2]


def test_a_choice_for_this_turn_lapses_when_the_turn_is_lost():
    room = to_a_puzzle()
    room.reply(1, "?")
    room.reply(2, "keep")
    assert room.view(1)["you"]["plan"] == ["freeze at 18"]


def test_an_undo_puts_the_other_plans_back_as_they_were():
    room = a_game()
    by_post.enter(room, 2, None, [Step("letter", "t"), Step("freeze-at", "19")])
    by_post.enter(room, 1, 1, [])
    undone = room.console["moves"][-2]["entry"]
    room.until(lambda: room.view(2)["you"]["plan"] == ["freeze at 19"])
    room.do(Undo(entry=undone))
    room.restart()
    assert room.view(2)["you"]["plan"] == ["letter t", "freeze at 19"]


def test_an_undo_ends_the_plan_and_so_can_its_owner():
    room = to_a_puzzle()
    room.do(Undo(entry=room.console["moves"][0]["entry"]))
    assert (room.prompt.text[:13], room.view(1)["you"]["plan"]) == ("Pick a letter", [])
    room = to_a_puzzle()
    with pytest.raises(NotYours):
        room.do(ClearPlan(seat=1), 2)
    room.do(ClearPlan(seat=1), 1)
    assert room.view(1)["you"]["plan"] == []


@pytest.mark.parametrize(
    ("reply", "step", "words"),
    [
        (1, Step("dance"), "dance"),
        (1, Step("freeze-at", "30"), "from 12 to 21"),
        (9, Step("keep"), "options"),
    ],
)
def test_a_reply_that_is_refused_changes_nothing(reply, step, words):
    room = a_game()
    before = len(room.room.record.entries)
    with pytest.raises(BadInput, match=words):
        by_post.enter(room, 1, reply, [step])
    assert len(room.room.record.entries) == before
    with pytest.raises(NotYours):
        room.do(EnterReplies(prompt=room.turn.id, replies=[{"seat": 1, "reply": 1}]), 2)


def test_several_prompts_to_someone_at_their_link_make_one_post():
    linked, entered = (
        by_post.played(Rehearsal("intuition", pace="post", seed=1), way)
        for way in (by_post.by_link, by_post.through_the_host)
    )
    assert len(moves(linked, "person")) > 1
    assert (count(linked), count(entered)) == (3, 2 + len(moves(entered, "host")))
