"""An episode as posts, news and pictures, with people's names in. It reads the log, and runs no rule."""

import dataclasses
from collections.abc import Sequence
from typing import Any

import msgspec

from bigboard.engine import registry
from bigboard.engine.ledger import in_currency
from bigboard.engine.scene import Scene
from bigboard.post.markup.blocks import Block
from bigboard.post.writing.first_format import FirstFormatThread
from bigboard.post.writing.narration import Narrator
from bigboard.post.writing.prompt_text import lateness
from bigboard.post.writing.thread import Post, Thread
from bigboard.studio.files import data_folder
from bigboard.studio.model import notes
from bigboard.studio.model.log import Awaited
from bigboard.studio.model.record import Record

__all__ = ["Post", "named", "news", "picture_of", "posts"]


def posts(record: Record, aired: int, site: str | None = None) -> list[Post]:
    """`site` is the studio's public address. By post, the list only grows, and no post changes."""
    formats = {entry.input.format for entry in record.entries if isinstance(entry.input, Awaited)}
    thread = FirstFormatThread(record, site) if 1 in formats else Thread(record, site)
    with in_currency(record.setup.currency):
        written = list(thread.write(aired))
    return [Post([named(block, record) for block in post.blocks], post.scene) for post in written]


def news(record: Record, since: int, aired: int) -> list[Block]:
    """What happened after the first so many events."""
    narrator, awaited = Narrator(), None
    with in_currency(record.setup.currency):
        for entry in record.entries:
            awaited = entry.input if isinstance(entry.input, Awaited) else awaited
            if awaited and narrator.seq >= since and (late := lateness(awaited, entry)):
                narrator.note(late)
            for event in entry.events[: aired - narrator.seq]:
                narrator.hear([event])
                if narrator.seq <= since:
                    narrator.tell()
    return [named(block, record) for block in narrator.tell()]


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
