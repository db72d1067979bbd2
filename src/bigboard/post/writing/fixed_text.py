"""What every thread has: its opening post, its line-up, and the seed at its end."""

from bigboard.engine.chance import commitment
from bigboard.engine.episode import fingerprint_of
from bigboard.engine.seats import Seat, mention
from bigboard.post.durations import in_words
from bigboard.post.markup.blocks import Block, Bold, Bullets, Code, Heading, Line, Link, Paragraph
from bigboard.studio.model.log import Started
from bigboard.studio.model.record import Record

_PLANNING = [
    "To save days, add a plan to your reply. Each post shows how. Whatever it leaves out, you will be asked."
]


def opening(record: Record) -> list[Block]:
    setup = record.setup
    season = f": {setup.season.name}, episode {setup.season.played + 1}" if setup.season else ""
    rules: list[Line] = [
        ["Each post says what has happened, and who must do what."],
        [f"You have {in_words(setup.deadline_seconds)} for each move."] if setup.deadline_seconds else [],
        ["A late answer is wrong, and a bot makes any other move that is late."],
        ["When a post asks for replies in private, use your own link, or send the host a message."],
        *([_PLANNING] if setup.post_format > 1 else []),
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
        Paragraph([Code(commitment(record.seed))]),
    ]


def line_up(record: Record) -> list[Block]:
    people = record.people
    cast = (mention(seat) + " (a bot)" * people[seat - 1].is_a_bot for seat in _cast(record))
    started = next(one.input for one in record.entries if isinstance(one.input, Started))
    spelled_out = {started.mix: f"the SHA-256 of “{started.words}”"} if started.words else {}
    mix = [spelled_out.get(value, value) for value in record.events[0].mix or () if value]
    playing = Paragraph([Bold("Playing tonight"), ": " + ", ".join(cast)])
    return [playing, Paragraph([Bold("Mixed into the seed"), ": " + ", ".join(mix)])] if mix else [playing]


def closing(record: Record, site: str | None) -> list[Block]:
    code, fingerprint = record.code, fingerprint_of(record.events)
    online = (
        [Link("Check every draw in your browser", f"{site}check?room={code}"), ", or get "]
        if site
        else ["To check every draw, get "]
    )
    return [
        Paragraph(
            [
                Bold("The seed"),
                ", in hexadecimal. The SHA-256 of its 32 bytes is the one in the first post:",
            ]
        ),
        Paragraph([Code(record.seed.hex())]),
        *([Paragraph([Bold("The log's fingerprint"), ": ", Code(fingerprint)])] if fingerprint else []),
        Paragraph(
            [
                *online,
                "the episode's log from the host and run ",
                Code(f"bigboard verify bigboard-{code}.json"),
            ]
        ),
    ]


def _cast(record: Record) -> list[Seat]:
    return [person.number for person in record.people if person.role in ("contestant", "bot")]
