"""A finished episode for the replay page: every scene that the stage showed. It runs no rule."""

from typing import Any

import msgspec

from bigboard.engine.elements import QuestionCard
from bigboard.engine.events import CURTAIN, Cue, Event
from bigboard.engine.pace import Pace
from bigboard.engine.scene import Scene
from bigboard.studio.model.record import Record
from bigboard.studio.room.stage import Stage
from bigboard.studio.views.shared_view import leaders, named, shared_scene

LAST_LOOK_SECONDS = 1.0


def replay_json(record: Record) -> bytes:
    """JSON with a frame for each cue, and the frame at which each game begins."""
    stage = Stage()
    frames: list[dict[str, Any]] = []
    chapters: list[dict[str, Any]] = []
    new_game, last_cue = True, None
    for entry in record.entries:
        stage.note(entry)
        for event in entry.events:
            stage.show(event)
            new_game = new_game or bool(event.game) or event.moment == CURTAIN
            if not event.cue:
                continue
            # A game that opens with another inside it has two title cards, and is one chapter.
            if new_game and last_cue is not Cue.TITLE:
                chapters.append({"title": stage.scene.backdrop.title, "frame": len(frames)})
            new_game, last_cue = False, event.cue
            frames.append(
                {
                    "scene": shared_scene(record, stage.scene),
                    "seconds": round(_seconds(event, stage.scene), 2),
                    "split": stage.audience.split(),
                    "leaders": leaders(stage.audience, record.people),
                }
            )
    return msgspec.json.encode({"chapters": named(record, chapters), "frames": frames})


def _seconds(event: Event, scene: Scene) -> float:
    """On the night, a question stayed up until somebody answered. Here it stays long enough to read."""
    cards = (one for one in scene.elements.values() if isinstance(one, QuestionCard))
    if event.cue is Cue.QUESTION and (card := next(cards, None)):
        return Pace.RELAXED.reading(len(card.text + "".join(card.choices))) + LAST_LOOK_SECONDS
    return Pace.RELAXED.length(event)
