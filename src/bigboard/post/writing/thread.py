"""Cuts a log into posts. Each tells the story, then what has changed, and then who must do what."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec import convert

from bigboard.engine.elements import QuestionCard
from bigboard.engine.episode import is_over
from bigboard.engine.scene import Scene
from bigboard.engine.seats import Seat, mention
from bigboard.post.markup.blocks import Block, Bold, Heading, Line, Link, Paragraph, Speech
from bigboard.post.writing import fixed_text, scene_text
from bigboard.post.writing.changes import Changes
from bigboard.post.writing.narration import Narrator, flowing
from bigboard.post.writing.prompt_text import asks, lateness
from bigboard.questions.picking.requests import Verdict
from bigboard.studio.model import log
from bigboard.studio.model.record import Record

# A restart moves a deadline by a moment, which is not worth a post.
WORTH_A_POST = 15 * 60
_ADDRESS = re.compile(r"(https?://[\w./?=&%#:+-]{0,300}[\w/])", re.ASCII)


@dataclass(frozen=True)
class Post:
    blocks: Sequence[Block]
    scene: Scene | None
    """What its picture shows, if it has one."""


class Thread:
    def __init__(self, record: Record, site: str | None) -> None:
        self._record, self._site = record, site
        self._narrator, self._changes = Narrator(site and f"{site}api/rooms/{record.code}/media/"), Changes()
        self._count, self._posted_at = 1, 0
        self._wait: log.Awaited | None = None
        self._waited_at = 0
        self._just_moved: Seat | None = None
        """The seat that made the last move, if it did so through its own link."""
        self._paragraphs: list[Block] = []
        self._supplied: dict[str, object] = {}
        """As of the entry being read, since after an undo a label may be given to something else."""
        self._best_callers: tuple[tuple[Seat, int], ...] = ()

    def write(self, aired: int) -> Iterator[Post]:
        record, narrator = self._record, self._narrator
        yield Post(fixed_text.opening(record), None)
        for entry in record.entries:
            yield from self._before(entry)
            self._supplied |= entry.supplied
            narrator.hear(entry.events[: aired - narrator.seq])
        if is_over(record.events[:aired]):
            yield self._post(None, *fixed_text.closing(record, self._site))
        elif not record.setup.by_post and narrator.seq > self._posted_at:
            yield self._post(None)

    def _before(self, entry: log.Entry) -> Iterator[Post]:
        match entry.input:
            case log.Awaited() as wait:
                yield from self._at_a_wait(wait)
            case log.Wrote(paragraph):
                self._paragraphs.append(Paragraph(_with_links(self._record.in_words(paragraph))))
            case log.Appealed(label) if self._wait:
                self._just_moved = None
                yield self._post(None, _appeal(convert(self._supplied[label], Verdict)))
            case log.Moved(by="bot" | "orders" | "plan"):
                pass
            case log.Moved() | log.Lapsed() | log.Undone() | log.Corrected():
                yield from self._at_a_move(entry)

    def _at_a_move(self, entry: log.Entry) -> Iterator[Post]:
        move = entry.input
        self._just_moved = move.seat if isinstance(move, log.Moved) and move.by == "person" else None
        if not self._record.setup.by_post and self._narrator.seq > self._posted_at:
            if isinstance(move, log.Lapsed) or (isinstance(move, log.Moved) and move.by != "bot"):
                yield self._post(None)
        elif self._wait and (note := self._note_on_a_move(self._wait, entry)):
            self._narrator.note(note)

    def _note_on_a_move(self, wait: log.Awaited, entry: log.Entry) -> Line:
        return lateness(wait, entry)

    def _at_a_wait(self, wait: log.Awaited) -> Iterator[Post]:
        last, has_news = self._wait, self._narrator.seq > self._waited_at
        is_new = not last or has_news or wait.prompt != last.prompt
        if not (is_new or (last and (wait.due or 0) - (last.due or 0) >= WORTH_A_POST)):
            return
        self._wait, self._waited_at = wait, self._narrator.seq
        if not is_new:
            self._narrator.note(["There is a new deadline."])
        if post := self._post_for_a_wait(wait, is_new=is_new):
            yield post

    def _post_for_a_wait(self, wait: log.Awaited, *, is_new: bool) -> Post | None:
        """There is none when the only person asked has just moved, and so still has their link open."""
        is_still_there = [one.seats for one in wait.asks] == [(self._just_moved,)]
        return None if is_new and is_still_there else self._post(wait)

    def _heading(self) -> Heading:
        self._count += 1
        return Heading(f"{self._record.setup.title}, post {self._count}")

    def _post(self, wait: log.Awaited | None, *ending: Block) -> Post:
        line_up = [] if self._posted_at else fixed_text.line_up(self._record)
        blocks = [self._heading(), *self._paragraphs, *line_up, *self._body(wait)]
        self._paragraphs, self._posted_at = [], self._narrator.seq
        return Post([*blocks, *(asks(wait, self._site) if wait else ()), *ending], self._narrator.scene)

    def _body(self, wait: log.Awaited | None) -> list[Block]:
        story = self._narrator.tell()
        body = [*flowing(story), *self._changes.since_last_time(self._narrator.scene, wait)]
        return [*body, *self._for_readers(wait), *self._the_question_again(story)] if wait else body

    def _the_question_again(self, story: Sequence[Block]) -> list[Block]:
        """The open question, if the story leaves it out, as it does after an undo or a new deadline."""
        told = [span for block in story if isinstance(block, Speech) for line in block.lines for span in line]
        cards = (one for one in self._narrator.scene.elements.values() if isinstance(one, QuestionCard))
        return [
            Paragraph(scene_text.question(one))
            for one in cards
            if not one.answer and Bold(one.text) not in told
        ]

    def _for_readers(self, wait: log.Awaited) -> Iterator[Block]:
        if wait.best_callers and wait.best_callers != self._best_callers:
            scores = " · ".join(f"{mention(person)} {points}" for person, points in wait.best_callers)
            yield Paragraph([Bold("The best calls"), f": {scores}"])
        self._best_callers = wait.best_callers
        if (call := self._narrator.scene.call) and self._site:
            yield Paragraph([Link(f"Readers: {call.text}", f"{self._site}phone?room={self._record.code}")])


def _with_links(text: str) -> Line:
    """The host's own addresses are meant to be followed."""
    return [Link(part, part) if n % 2 else part for n, part in enumerate(_ADDRESS.split(text))]


def _appeal(verdict: Verdict) -> Paragraph:
    ruling = f"the ruling on “{verdict.given}”" if verdict.given else "that ruling"
    appeal = (
        f" {mention(verdict.seat)} appeals against {ruling}. The clock is stopped until the host decides."
    )
    return Paragraph([Bold("Play has stopped."), appeal])
