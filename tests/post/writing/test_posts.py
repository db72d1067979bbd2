"""What a reader of the thread gets."""

import re
from collections import Counter

import pytest

from bigboard.engine.chance import CheckableChance
from bigboard.post.markup.dialects import DISCORD_LIMIT, Dialect, write
from bigboard.post.writing.posts import picture_of, posts
from bigboard.studio.commands.hosting import Start
from bigboard.studio.commands.people import SeatWithoutPhone
from bigboard.studio.model.log import Awaited
from tests.kit.by_post import through_the_host
from tests.kit.rehearsal import Rehearsal
from tests.kit.rendered_posts import rendered, tags, visible

SHOWS = [
    ("gambit-hour", None),
    ("high-rollers", "1987"),
    ("high-rollers", "1974-faces"),
    ("instant-millionaire", None),
]
AWKWARD = ("[b]x", "@everyone", "`", "**www.a.com**")


def written(show):
    return posts(show.room.record, len(show.room.stage.aired), "https://example.org/")


def texts(show, dialect=Dialect.TEXT):
    return [text for post in written(show) for text in write(post.blocks, dialect)]


def played(name, edition=None, people=("Ann", "Bo", "Cy", "Di"), **how):
    show = Rehearsal(name, people, **{"edition": edition, "pace": "post", **how})
    show.finish()
    return show


@pytest.mark.parametrize(("name", "edition"), SHOWS)
@pytest.mark.parametrize("pace", ["post", "instant"])
def test_every_total_can_be_added_up_from_the_posts(name, edition, pace):
    show, totals = played(name, edition, pace=pace, seed=5), Counter()
    for text in texts(show):
        for who, sign, amount, total in re.findall(
            r"(?m)^- (\w+) ([+-])\$([\d,]+) \(.*\), making \$([\d,]+)$", text
        ):
            totals[who] += int(sign + amount.replace(",", ""))
            assert f"{totals[who]:,}" == total
    assert +totals == +Counter(show.view()["winnings"])
    assert all(f"- {who}: ${won:,}" in text for who, won in totals.items())


@pytest.mark.parametrize(("name", "edition"), SHOWS)
def test_there_is_a_post_for_each_wait_and_it_says_who_must_do_what_by_when(name, edition):
    show, seen = Rehearsal(name, (), edition=edition, pace="post", start=False), set()
    for command in (SeatWithoutPhone(name="Ann"), SeatWithoutPhone(name="Bo"), Start()):
        show.do(command)
    while show.room.status != "finished":
        turn = show.turn
        if turn.prompt.text not in seen and not turn.prompt.replies:
            seen.add(turn.prompt.text)
            post = texts(show)[-1].replace("\u200b", "")
            asked = [show.view(seat) for seat in show.people_asked()]
            assert re.search(", reply .*by .* UTC", post)
            for view in asked:
                assert re.search(rf"{view['you']['name']}.*{re.escape(view['prompt']['text'])}", post)
            if turn.prompt.answer_key:
                sheet = view["prompt"].get(
                    "sheet", {"questions": [view["scene"]["elements"].get("question")]}
                )
                assert all(one["text"] in post for one in sheet["questions"])
        through_the_host(show, show.people_asked()[0])
    waits = sum(isinstance(entry.input, Awaited) for entry in show.room.record.entries)
    assert len(texts(show)) == waits + 2


@pytest.mark.slow
@pytest.mark.parametrize("dialect", [Dialect.BBCODE, Dialect.MARKDOWN, Dialect.DISCORD])
def test_awkward_names_stay_text_through_a_whole_episode(dialect):
    awkward, plain = (
        played("gambit-hour", people=names, seed=1) for names in (AWKWARD, ("Qa", "Qb", "Qc", "Qd"))
    )
    pages = [[rendered(text, dialect) for text in texts(show, dialect)] for show in (awkward, plain)]
    expected = visible("\n".join(pages[1]))
    for letter, name in zip("abcd", AWKWARD, strict=True):
        expected = expected.replace(f"Q{letter}", name)
    assert visible("\n".join(pages[0])) == expected
    assert tags("".join(pages[0])) == tags("".join(pages[1]))
    assert "".join(pages[0]).count("<a ") == "".join(pages[1]).count("<a ")
    assert not any("@everyone" in text for text in texts(awkward, dialect))
    if dialect is Dialect.DISCORD:
        bots_alone = texts(played("gambit-hour", people=()), dialect)
        assert (
            len(bots_alone) > 5,
            max(map(len, bots_alone + texts(awkward, dialect))) <= DISCORD_LIMIT,
        ) == (True, True)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "edition"), SHOWS)
def test_no_post_or_picture_depends_on_what_has_not_been_revealed(name, edition):
    """Fault 12."""
    show = Rehearsal(name, ("Ann", "Bo", "Cy", "Di"), edition=edition, pace="post", seed=6)
    for _ in range(14):
        show.step()
    events = show.room.record.events
    opened = {(event.reveal.draw, event.reveal.position) for event in events if event.reveal}
    sources = {source.draw for event in events if event.draw for source in event.draw.sources}
    stirred = []

    class Stirred(CheckableChance):
        """The same, wherever anyone has looked."""

        def shuffle(self, label, items):
            order = super().shuffle(label, items)
            unseen = [n for n in range(len(order)) if (label, n) not in opened and label not in sources]
            moved = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
            stirred.extend(moved)
            return [order[moved.get(n, n)] for n in range(len(order))]

    other = Rehearsal(name, ("Ann", "Bo", "Cy", "Di"), edition=edition, pace="post", seed=6, chance=Stirred)
    for _ in range(14):
        other.step()
    assert stirred
    assert texts(other) == texts(show)
    assert picture_of(other.room.record, written(other)[-1].scene) == picture_of(
        show.room.record, written(show)[-1].scene
    )


def test_answers_codes_and_the_seed_stay_out_of_the_posts_until_their_time():
    show = Rehearsal("top-card", ("Ann", "Bo", "Cy"), pace="post")
    for seat in (1, 2, 3):
        show.reply(seat, "97 " * 30)
    show.reply(show.people_asked()[0], "1")
    answer, before = show.prompt.answer_key.right, texts(show)
    show.reply(1, answer)
    show.reply(2, "a wild guess")
    assert texts(show) == before
    assert not any(secret in "".join(before[1:]) for secret in (answer, " 97", show.room.record.seed.hex()))
    show.reply(3, "?")
    assert all(fact in texts(show)[-1] for fact in (answer, "a wild guess"))


def test_a_post_says_who_missed_the_deadline():
    show = Rehearsal("gambit-plus", pace="post")
    show.reply(1, "2")
    show.wait(24 * 3600)
    assert "Ann missed the deadline, so a bot chose: " in texts(show)[-1]
