"""An episode as posts, one for each stretch between waits. It reads the log, and runs no rule."""

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from bigboard.engine import registry
from bigboard.engine.chance import commitment
from bigboard.engine.elements import QuestionCard
from bigboard.engine.episode import fingerprint_of, is_over
from bigboard.engine.ledger import dollars, in_currency
from bigboard.engine.scene import Scene
from bigboard.engine.seats import Seat, mention
from bigboard.post.durations import in_words
from bigboard.post.markup.blocks import Block, Bold, Bullets, Code, Heading, Line, Link, Paragraph
from bigboard.post.writing import scene_text
from bigboard.post.writing.narration import Narrator
from bigboard.post.writing.prompt_text import answered, asks
from bigboard.studio.files import data_folder
from bigboard.studio.model import notes
from bigboard.studio.model.record import Awaited, Entry, Lapsed, Moved, Record, Started

# A restart moves a deadline by a moment, which is not worth a post.
WORTH_A_POST = 15 * 60


@dataclass(frozen=True)
class Post:
    blocks: Sequence[Block]
    scene: Scene | None
    """What its picture shows, if it has one."""


def posts(record: Record, aired: int, site: str | None = None) -> list[Post]:
    """`site` is the studio's public address. By post, the list only grows, and no post changes."""
    with in_currency(record.setup.currency):
        written = list(_Writer(record, site).write(aired))
    return [Post([named(block, record) for block in post.blocks], post.scene) for post in written]


def news(record: Record, since: int, aired: int) -> list[Block]:
    """What happened after the first so many events."""
    teller, events = Narrator(), record.events
    with in_currency(record.setup.currency):
        teller.hear(events[: min(since, aired)])
        teller.tell()
        teller.hear(events[since:aired])
    return [named(block, record) for block in teller.tell()]


def picture_of(record: Record, scene: Scene) -> bytes:
    # Pillow and the renderer are heavy, and most commands draw nothing.
    from bigboard.post.picture import board_png
    from bigboard.questions.media.portrait_images import cut

    with in_currency(record.setup.currency):
        return board_png(
            msgspec.json.decode(notes.as_json(scene, record.notes), type=Scene),
            show=registry.shows().get(record.setup.show),
            title=record.setup.show_title,
            edition=record.setup.edition,
            name_of=lambda seat: record.people[seat - 1].name,
            piece=lambda piece: cut(record.supplied, piece),
            media=data_folder.media(),
        )


def named(part: Any, record: Record) -> Any:
    """Put names into every text of a block."""
    if isinstance(part, str):
        return record.in_words(part)
    if isinstance(part, Sequence):
        return [named(one, record) for one in part]
    if dataclasses.is_dataclass(part) and not isinstance(part, type):
        return type(part)(*(named(getattr(part, field.name), record) for field in dataclasses.fields(part)))
    return part


class _Writer:
    def __init__(self, record: Record, site: str | None) -> None:
        self._record, self._site, self._teller = (
            record,
            site,
            Narrator(site and f"{site}api/rooms/{record.code}/media/"),
        )
        self._count, self._posted_at_seq = 1, 0
        self._last: Awaited | None = None

    def write(self, aired: int) -> Iterator[Post]:
        record, teller = self._record, self._teller
        yield Post(self._opening(), None)
        for entry in record.entries:
            if isinstance(entry.input, Awaited):
                yield from self._wait(entry.input)
            elif not record.setup.by_post and _ends_a_live_wait(entry) and teller.seq > self._posted_at_seq:
                yield self._post()
            elif (
                self._last and isinstance(entry.input, Moved) and (said := answered(self._last, entry.input))
            ):
                teller.note(said)
            teller.hear(entry.events[: aired - teller.seq])
        if is_over(record.events[:aired]):
            yield self._post(*self._closing())
        elif not record.setup.by_post and teller.seq > self._posted_at_seq:
            yield self._post()

    def _wait(self, awaited: Awaited) -> Iterator[Post]:
        last, asked = self._last, asks(awaited, self._site)
        if not last or self._teller.seq > self._posted_at_seq or awaited.prompt != last.prompt:
            yield self._post(*asked)
        elif (awaited.due or 0) - (last.due or 0) >= WORTH_A_POST:
            yield Post([self._heading(), Paragraph(["There is a new deadline."]), *asked], None)
        else:
            return
        self._last = awaited

    def _heading(self) -> Heading:
        self._count += 1
        return Heading(f"{self._record.setup.title}, post {self._count}")

    def _post(self, *ending: Block) -> Post:
        teller, blocks = self._teller, [self._heading(), *self._mixed_in(), *self._teller.tell()]
        shown = [one for one in teller.scene.elements.values() if not isinstance(one, QuestionCard)]
        is_last = teller.scene.backdrop.layout == "curtain"
        lead = [Bold("Tonight's winnings" if is_last else f"{teller.scene.backdrop.title}, as it stands")]
        blocks.append(Bullets([line for one in shown for line in scene_text.lines_of(one)], lead))
        if not is_last:
            blocks.append(self._scores())
        self._posted_at_seq = teller.seq
        return Post([*blocks, *ending], teller.scene)

    def _cast(self) -> list[Seat]:
        return [person.number for person in self._record.people if person.role in ("contestant", "bot")]

    def _scores(self) -> Paragraph:
        ledger = self._teller.ledger
        won = [
            f"{mention(seat)} {dollars(ledger.total(seat))}" for seat in self._cast() if ledger.total(seat)
        ]
        return Paragraph([Bold("Winnings so far"), ": " + (" · ".join(won) or "none")])

    def _opening(self) -> list[Block]:
        setup = self._record.setup
        season = f": {setup.season.name}, episode {setup.season.played + 1}" if setup.season else ""
        rules: list[Line] = [
            ["Each post says what has happened, and who must do what."],
            [f"You have {in_words(setup.deadline_seconds)} for each move."] if setup.deadline_seconds else [],
            ["A late answer is wrong, and a bot makes any other move that is late."],
            ["When a post asks for replies in private, use your own link, or send the host a message."],
        ]
        return [
            Heading(f"{setup.title}{season}"),
            *([Bullets([line for line in rules if line])] if setup.by_post else []),
            Paragraph(
                [
                    Bold("The draws are sealed."),
                    " They come from a secret seed, which the last post will give. Its SHA-256 is:",
                ]
            ),
            Paragraph([Code(commitment(self._record.seed))]),
        ]

    def _mixed_in(self) -> list[Block]:
        if self._posted_at_seq:
            return []
        people = self._record.people
        cast = (mention(seat) + " (a bot)" * people[seat - 1].is_a_bot for seat in self._cast())
        started = next(one.input for one in self._record.entries if isinstance(one.input, Started))
        spelled_out = {started.mix: f"the SHA-256 of “{started.words}”"} if started.words else {}
        mix = [spelled_out.get(value, value) for value in self._record.events[0].mix or () if value]
        playing = Paragraph([Bold("Playing tonight"), ": " + ", ".join(cast)])
        return (
            [playing, Paragraph([Bold("Mixed into the seed"), ": " + ", ".join(mix)])] if mix else [playing]
        )

    def _closing(self) -> list[Block]:
        code, fingerprint = self._record.code, fingerprint_of(self._record.events)
        online = (
            [Link("Check every draw in your browser", f"{self._site}check?room={code}"), ", or get "]
            if self._site
            else ["To check every draw, get "]
        )
        return [
            Paragraph(
                [
                    Bold("The seed"),
                    ", in hexadecimal. The SHA-256 of its 32 bytes is the one in the first post:",
                ]
            ),
            Paragraph([Code(self._record.seed.hex())]),
            *([Paragraph([Bold("The log's fingerprint"), ": ", Code(fingerprint)])] if fingerprint else []),
            Paragraph(
                [
                    *online,
                    "the episode's log from the host and run ",
                    Code(f"bigboard verify bigboard-{code}.json"),
                ]
            ),
        ]


def _ends_a_live_wait(entry: Entry) -> bool:
    return isinstance(entry.input, Lapsed) or (isinstance(entry.input, Moved) and entry.input.by != "bot")
