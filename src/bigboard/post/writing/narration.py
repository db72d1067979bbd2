"""Tells what happened, from public events alone: what the host said, and every payment."""

from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest

from bigboard.engine.elements import Gallery, Lots, QuestionCard, TitleCard
from bigboard.engine.events import Cue, Event
from bigboard.engine.ledger import Ledger, Payment, dollars
from bigboard.engine.scene import Scene, advance
from bigboard.engine.seats import mention
from bigboard.post.markup.blocks import Block, Bold, Bullets, Heading, Line, Link, Paragraph, Span, Speech
from bigboard.post.writing import scene_text

# Lines with these cues only fill time on the stage, so posts leave them out.
_PADDING = (Cue.TITLE, Cue.SPIN, Cue.ROLL)
PARAGRAPH = 200
"""The host's lines run on until there are about so many letters."""


def flowing(story: Iterable[Block]) -> Iterator[Block]:
    """On the stage each line stands alone. On a page, only a question does, with its lead."""
    for block in story:
        if not isinstance(block, Speech):
            yield block
            continue
        paragraphs: list[list[Span]] = [[]]
        for line, following in zip_longest(block.lines, block.lines[1:], fillvalue=[""]):
            is_full = sum(len(str(span)) for span in paragraphs[-1]) > PARAGRAPH and not isinstance(
                line[0], Bold
            )
            if is_full or isinstance(following[0], Bold):
                paragraphs.append([])
            paragraphs[-1] += [*line, " "]
            if isinstance(line[0], Bold):
                paragraphs.append([])
        yield Speech([one for one in paragraphs if one])


class Narrator:
    def __init__(self, media_url: str | None = None) -> None:
        self._media_url = media_url
        self.scene, self.ledger = Scene(), Ledger()
        self.seq = 0
        self._blocks: list[Block | Lots] = []
        self._jackpots: set[str] = set()
        self._has_seen_the_gallery = False
        self._question = ""

    def hear(self, events: Iterable[Event]) -> None:
        for event in events:
            title, self.scene = self.scene.backdrop.title, advance(self.scene, event)
            self.seq += 1
            if self.scene.backdrop.title != title:
                self._blocks.append(Heading(self.scene.backdrop.title))
            if event.line and event.cue not in _PADDING:
                self._say([event.line])
            self._show(event)
            if paid := [self._pay(payment) for payment in event.money if payment.amount]:
                self._blocks.append(Bullets(paid))

    def note(self, line: Line) -> None:
        self._blocks.append(Paragraph(line))

    def tell(self, lines_of: Callable[[Lots], Iterable[Line]] = scene_text.lines_of) -> list[Block]:
        """What has been heard since the last telling. Lots are worded only now, when the format is known."""
        blocks, self._blocks = self._blocks, []
        return [Bullets(list(lines_of(one))) if isinstance(one, Lots) else one for one in blocks]

    def _say(self, line: Line) -> None:
        said = self._blocks.pop() if self._blocks and isinstance(self._blocks[-1], Speech) else None
        self._blocks.append(Speech([*(said.lines if isinstance(said, Speech) else ()), line]))

    def _show(self, event: Event) -> None:
        """Some things are on the stage only between two posts, and a reader must still see them once."""
        for one in event.elements.values():
            match one:
                case QuestionCard() if event.cue is Cue.QUESTION or one.text != self._question:
                    self._question = one.text
                    self._say([*scene_text.question(one), *self._links_to(one)])
                case QuestionCard(explanation=str(explanation)):
                    self._say([explanation])
                case TitleCard():
                    self._blocks.append(Bullets(list(scene_text.lines_of(one)), ["How to play:"]))
                case Lots(look="marquee") if len(one.lots) >= len(self._jackpots) and event.backdrop:
                    self._jackpots |= {lot.id for lot in one.lots}
                    self._blocks.append(Bullets(list(scene_text.lines_of(one))))
                case Lots() if event.backdrop and any(lot.prize for lot in one.lots):
                    self._blocks.append(one)
                case Gallery() if not self._has_seen_the_gallery:
                    self._has_seen_the_gallery = True
                    self._blocks.append(Bullets(list(scene_text.lines_of(one))))

    def _links_to(self, card: QuestionCard) -> Line:
        attached = (("See it", card.picture), ("Hear it", card.sound)) if self._media_url else ()
        return [
            part for text, id_ in attached if id_ for part in (" ", Link(text, f"{self._media_url}{id_}"))
        ]

    def _pay(self, payment: Payment) -> Line:
        self.ledger.enter(payment)
        amount, total = dollars(payment.amount), dollars(self.ledger.total(payment.seat))
        return [
            Bold(f"{mention(payment.seat)} {'+' * (payment.amount > 0)}{amount}"),
            f" ({payment.reason}), making {total}",
        ]
