"""Writes posts in format 1, for stored games that began in it. A post never changes once written."""

from collections.abc import Iterator

from msgspec.structs import replace

from bigboard.engine.descriptions import number_of
from bigboard.engine.elements import Element, Lots, QuestionCard
from bigboard.engine.ledger import Ledger, dollars
from bigboard.engine.scene import Scene
from bigboard.engine.seats import mention
from bigboard.post.markup.blocks import Block, Bold, Bullets, Line, Paragraph
from bigboard.post.writing import scene_text
from bigboard.post.writing.prompt_text import asks
from bigboard.post.writing.thread import Post, Thread
from bigboard.studio.model.log import Awaited, Corrected, Entry, Lapsed, Moved, Undone, Wrote


class FirstFormatThread(Thread):
    """A thread that may have waits in format 1. While the latest wait is not one, it is a plain `Thread`."""

    @property
    def _is_first_format(self) -> bool:
        return self._wait is not None and self._wait.format == 1

    def _before(self, entry: Entry) -> Iterator[Post]:
        """An appeal had no post, and moves by bots and standing orders were noted like any other."""
        if not self._is_first_format or isinstance(entry.input, Awaited | Wrote):
            yield from super()._before(entry)
        elif isinstance(entry.input, Moved | Lapsed | Undone | Corrected):
            yield from self._at_a_move(entry)

    def _note_on_a_move(self, wait: Awaited, entry: Entry) -> Line:
        return _answered(wait, entry) if self._is_first_format else super()._note_on_a_move(wait, entry)

    def _post_for_a_wait(self, wait: Awaited, *, is_new: bool) -> Post | None:
        """Every wait had a post. One for a new deadline had no status and no picture."""
        if not self._is_first_format:
            return super()._post_for_a_wait(wait, is_new=is_new)
        if is_new:
            return self._post(wait)
        return Post([self._heading(), *self._narrator.tell(_lines_of), *asks(wait, self._site)], None)

    def _body(self, wait: Awaited | None) -> list[Block]:
        if not self._is_first_format:
            return super()._body(wait)
        story = self._narrator.tell(_lines_of)
        # A post in the next format goes on from here.
        self._changes.since_last_time(self._narrator.scene, wait)
        return [*story, *_status(self._narrator.scene, self._narrator.ledger)]


def _lines_of(one: Element) -> Iterator[Line]:
    """Every lot began with its id, even one that is not a number."""
    if isinstance(one, Lots) and one.look != "marquee":
        lots = (at if number_of(at) else replace(at, title=f"{at.id}. {at.title}".strip()) for at in one.lots)
        one = replace(one, lots=tuple(lots))
    return scene_text.lines_of(one)


def _status(scene: Scene, ledger: Ledger) -> list[Block]:
    shown = [
        line
        for one in scene.elements.values()
        if not isinstance(one, QuestionCard)
        for line in _lines_of(one)
    ]
    if scene.backdrop.layout == "curtain":
        return [Bullets(shown, [Bold("Tonight's winnings")])]
    seats = sorted({payment.seat for payment in ledger.payments})
    won = [f"{mention(seat)} {dollars(ledger.total(seat))}" for seat in seats if ledger.total(seat)]
    return [
        Bullets(shown, [Bold(f"{scene.backdrop.title}, as it stands")]),
        Paragraph([Bold("Winnings so far"), ": " + (" · ".join(won) or "none")]),
    ]


def _answered(awaited: Awaited, entry: Entry) -> Line:
    """What the seat replied, since the host's lines do not repeat it. A private reply is left out."""
    if not isinstance(move := entry.input, Moved):
        return []
    prompt = next((ask.prompt for ask in awaited.asks if move.seat in ask.seats), None)
    if prompt is None or prompt["id"] != move.prompt:
        return []
    who, late = Bold(mention(move.seat)), move.by == "deadline"
    if awaited.in_private or prompt["kind"] == "text" or move.spoken is not None:
        return [who, " missed the deadline, so a bot replied."] if late else []
    said = next(
        (one["label"] for one in prompt.get("options", ()) if one["id"] == str(move.reply)), move.reply
    )
    return [who, " missed the deadline, so a bot chose" * late + f": {said}"]
