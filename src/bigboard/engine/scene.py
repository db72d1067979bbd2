"""The one reducer: events in, scene out. It needs no rules, so any old episode can be drawn."""

from collections.abc import Iterable
from functools import reduce

from msgspec import Struct

from bigboard.engine.elements import Element
from bigboard.engine.events import Backdrop, Banner, Call, Cue, Event
from bigboard.engine.seats import Seat


class Scene(Struct, frozen=True):
    backdrop: Backdrop = Backdrop("lobby", "")
    elements: dict[str, Element] = {}
    own: dict[Seat, dict[str, Element]] = {}
    """What each seat's screen shows besides, such as its own hand."""
    players: tuple[Seat, ...] = ()
    call: Call | None = None
    cue: Cue | None = None
    line: str = ""
    who: Seat | None = None
    """Whom the line is about."""
    banner: Banner | None = None
    beat: int = 0
    """Counts cues, so that a screen can tell a new one from the last."""
    take: int = 0
    """Counts undos. After one, the same label may name a different picture."""


def advance(scene: Scene, event: Event) -> Scene:
    elements, own = ({}, {}) if event.backdrop else (scene.elements, scene.own)
    if event.elements:
        elements = {name: one for name, one in (elements | event.elements).items() if one is not None}
    call_is_over = event.backdrop or event.outcome or (event.cue and event.cue.is_result)
    spoken = event if event.cue else scene
    return Scene(
        backdrop=event.backdrop or scene.backdrop,
        elements=elements,
        own=own | event.own if event.own else own,
        players=scene.players if event.players is None else event.players,
        call=event.call or (None if call_is_over else scene.call),
        cue=spoken.cue,
        line=spoken.line,
        who=spoken.who or None,
        banner=spoken.banner,
        beat=scene.beat + bool(event.cue),
        take=scene.take + (event.rewind is not None),
    )


def scene_after(events: Iterable[Event]) -> Scene:
    return reduce(advance, events, Scene())
