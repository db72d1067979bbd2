"""A finished episode as a film: every scene that the stage showed. It reads events, and runs no rule."""

from typing import Any

import msgspec

from bigboard.engine.elements import QuestionCard
from bigboard.engine.events import CURTAIN, Cue, Event
from bigboard.engine.pace import Pace
from bigboard.engine.scene import Scene
from bigboard.engine.seats import Seat
from bigboard.studio.model.record import Record
from bigboard.studio.room.playback import Playback
from bigboard.studio.views.shared_view import LEADERS, named

LAST_LOOK_SECONDS = 1.0


def film(record: Record) -> bytes:
    """JSON with a frame for each cue, and the frame at which each game begins."""

    def name_of(seat: Seat) -> str:
        return record.people[seat - 1].name

    broadcast = Playback(Pace.RELAXED)
    frames: list[dict[str, Any]] = []
    chapters: list[dict[str, Any]] = []
    new_game, last_cue = True, None
    for entry in record.entries:
        if any(event.outcome for event in entry.events):
            broadcast.audience.lock(entry.calls)
        for event in entry.events:
            broadcast.queue([event], 0)
            broadcast.catch_up(0)
            new_game = new_game or bool(event.game) or event.moment == CURTAIN
            if not event.cue:
                continue
            # A game that opens with another inside it has two title cards, and is one chapter.
            if new_game and last_cue is not Cue.TITLE:
                chapters.append({"title": broadcast.scene.backdrop.title, "frame": len(frames)})
            new_game, last_cue = False, event.cue
            best = broadcast.audience.points.most_common(LEADERS)
            frames.append(
                {
                    "scene": named(record, broadcast.scene),
                    "seconds": round(_seconds(event, broadcast.scene), 2),
                    "split": broadcast.audience.split(),
                    "leaders": [{"name": name_of(one), "points": points} for one, points in best if points],
                }
            )
    return msgspec.json.encode({"chapters": named(record, chapters), "frames": frames})


def _seconds(event: Event, scene: Scene) -> float:
    """On the night, a question stayed up until somebody answered. Here it stays long enough to read."""
    cards = (one for one in scene.elements.values() if isinstance(one, QuestionCard))
    if event.cue is Cue.QUESTION and (card := next(cards, None)):
        return Pace.RELAXED.reading(len(card.text + "".join(card.choices))) + LAST_LOOK_SECONDS
    return Pace.RELAXED.length(event)
