"""The host's line for the cue on air, and those for the next few. Only the first may leave the studio."""

from itertools import accumulate, islice

from msgspec.structs import replace

from bigboard.engine.scene import Scene, advance
from bigboard.studio.model import notes
from bigboard.studio.room.room import Room
from bigboard.voice.lines import Line, line_of

AHEAD = 6


def spoken_lines(room: Room) -> list[Line | None]:
    record, events = room.record, room.playback.waiting

    def line(scene: Scene) -> Line | None:
        scene = replace(scene, line=notes.spelled_out(scene.line, record.notes))
        return line_of(
            scene, room.playback.pace, lambda seat: record.people[seat - 1].title, record.setup.currency
        )

    scenes = accumulate(events, advance, initial=room.stage.scene)
    on_air, to_come = next(scenes), (scene for scene, event in zip(scenes, events, strict=True) if event.cue)
    return [line(on_air), *map(line, islice(to_come, AHEAD))]
