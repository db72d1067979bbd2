"""What a post says, and in what order."""

import pytest

from bigboard.post.markup.dialects import Dialect, write
from bigboard.post.writing.posts import news, posts
from bigboard.studio.commands.amending import DecideAppeal, Undo
from bigboard.studio.commands.by_post import AddParagraph, Extend, GiveOrders
from bigboard.studio.commands.hosting import CallTime, Start
from bigboard.studio.commands.people import SeatWithoutPhone
from bigboard.studio.commands.playing import Appeal
from tests.kit import by_post
from tests.kit.rehearsal import Rehearsal


def thread(room):
    return [
        write(one.blocks, Dialect.TEXT)[0] for one in posts(room.room.record, 10**9, "https://example.org/")
    ]


def a_toss_up():
    return Rehearsal("high-rollers-game", ("Ann", "Eli"), pace="post", step_by_step=True, hosting="judge")


def question(room):
    return room.room.stage.scene.elements["question"].text


def test_the_story_comes_first_and_then_only_what_changed_and_then_the_ask():
    room = Rehearsal("intuition", start=False, people=(), pace="post")
    room.do(SeatWithoutPhone(name="Ann"))
    room.do(Start())
    by_post.through_the_host(room, 1)
    room.do(AddParagraph(paragraph="What a week it has been."))
    by_post.through_the_host(room, 1)
    *_, before, post = thread(room)
    heading, own, story, changed, *_, ask, example = post.split("\n\n")
    assert (heading, own, example) == (
        "== Intuition, post 4",
        "What a week it has been.",
        "For example: mine until 13",
    )
    assert story.startswith("  ")
    assert len(changed.splitlines()) == 2
    assert ask.startswith("Ann, reply by ")
    assert "What a week" not in before


def test_a_missed_deadline_is_told_in_the_post_and_on_the_link():
    room = a_toss_up()
    room.reply(1, room.prompt.answer_key.right)
    for who in ("Eli missed the deadline.", "Ann missed the deadline, so a bot chose: "):
        seq = len(room.room.stage.aired)
        room.do(CallTime(prompt=room.turn.id))
        assert who in thread(room)[-1]
        assert who in write(news(room.room.record, seq, 10**9), Dialect.TEXT)[0]


@pytest.mark.parametrize("change", ["extend", "undo"])
def test_the_question_is_repeated(change):
    room = a_toss_up()
    asked, posted = question(room), len(thread(room))
    if change == "undo":
        room.reply(1, "A")
        room.do(Undo(entry=room.console["moves"][0]["entry"]))
    else:
        room.do(Extend(prompt=room.turn.id, seconds=3600))
    assert [post.count(asked) for post in thread(room)[posted - 1 :]] == [1, 1]


def test_a_post_says_why_an_appeal_has_stopped_play():
    room = a_toss_up()
    right = room.prompt.answer_key.right
    room.reply(1, right)
    room.reply(2, "B" if right == "A" else "A")
    before = thread(room)
    room.do(Appeal(), 2)
    assert thread(room)[:-1] == before
    assert "Play has stopped. Eli appeals against the ruling on “" in thread(room)[-1]

    room.do(DecideAppeal(right=False))
    before = thread(room)
    room.do(Undo(entry=next(room.room.amendments.undoable())[0]))
    room.reply(2, "D" if right == "C" else "C")
    assert thread(room)[: len(before)] == before


def test_readers_are_invited_to_call_and_the_best_of_them_is_named():
    room = a_toss_up()
    assert "https://example.org/phone?room=TEST" in thread(room)[-1]
    right = room.prompt.answer_key.right
    for name, guess in (("Gus", right), ("Hal", "B" if right == "A" else "A")):
        room.call(room.join(name), guess)
    by_post.through_the_host(room, 1)
    by_post.through_the_host(room, 2)
    assert [line[:19] for line in thread(room)[-1].splitlines() if "Gus" in line or "Hal" in line] == [
        "The best calls: Gus"
    ]


def test_freeze_at_never_freezes_on_a_score_that_the_house_has_beaten_and_a_freeze_is_told():
    spared = told = 0
    for seed in range(40):
        room = Rehearsal("gambit-plus", pace="post", seed=seed)
        room.do(GiveOrders(seat=1, orders={"freeze-at": 14}))
        while room.room.status != "finished":
            game = room.prompt.state
            spared += room.prompt.text.startswith("Buy") and 14 <= game.hand.value <= game.house.value >= 17
            room.reply(1, room.prompt.describe().get("options", [{"id": 1}])[0]["id"])
        if any(one.moment == "house-plays" for one in room.room.record.events) and 10 not in game.bought:
            told += "Ann freezes" in thread(room)[-1]
            assert "Ann freezes" in thread(room)[-1]
    assert spared
    assert told


def test_an_address_in_the_hosts_own_words_is_a_link_and_the_rest_is_text():
    room = a_toss_up()
    room.do(AddParagraph(paragraph="[b]Rules[/b]: https://forum.example/rules?p=2."))
    room.do(CallTime(prompt=room.turn.id))
    (post,) = write(posts(room.room.record, 10**9)[-1].blocks, Dialect.BBCODE)
    assert "[url=https://forum.example/rules?p=2]" in post
    assert "[b]Rules" not in post
