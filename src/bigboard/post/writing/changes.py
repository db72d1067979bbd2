"""What is different on the stage since the last post. The post's picture has all the rest."""

from collections.abc import Iterator

from bigboard.engine import elements as e
from bigboard.engine.scene import Scene
from bigboard.post.markup.blocks import Block, Bold, Bullets, Line, Span
from bigboard.post.writing.scene_text import lines_of
from bigboard.studio.model.log import Awaited

_TOLD_IN_THE_STORY = (e.QuestionCard, e.TitleCard, e.Gallery, e.Throw, e.Lamps, e.Ladder)
_GOES_WITHOUT_SAYING = ("in control", "no cards", "")


class Changes:
    def __init__(self) -> None:
        self._title, self._names = "", set[str]()
        self._parts: dict[Span, list[str]] = {}
        """What each line said last time, by its label."""

    def since_last_time(self, scene: Scene, wait: Awaited | None) -> list[Block]:
        if scene.backdrop.title != self._title:
            self._title, self._names = scene.backdrop.title, set()
        offered = {ask.prompt.get("on") for ask in wait.asks} if wait else set()
        lines = list(
            self._worth_telling(
                scene, offered, on_links=bool(wait and all(one.on_links for one in wait.asks))
            )
        )
        changed = [new for line in lines if (new := self._new_in(line))]
        self._parts, self._names = {line[0]: _parts(line) for line in lines}, set(scene.elements)
        lead = "Tonight's winnings" if scene.backdrop.layout == "curtain" else "Now"
        return [Bullets(changed, [Bold(lead)])] if changed else []

    def _new_in(self, line: Line) -> Line:
        new = [
            one for one in _parts(line) if one not in (*self._parts.get(line[0], ()), *_GOES_WITHOUT_SAYING)
        ]
        return [line[0], f": {' · '.join(new)}"] if new else []

    def _worth_telling(self, scene: Scene, offered: set[str | None], *, on_links: bool) -> Iterator[Line]:
        for name, one in scene.elements.items():
            match one:
                case _ if name in offered or isinstance(one, _TOLD_IN_THE_STORY):
                    pass
                case e.Lots(look="marquee"):
                    pass
                case e.Lots() if name in self._names:  # the story says which have gone
                    pass
                case e.Boxes() if on_links:
                    pass
                case e.Boxes():
                    yield from list(lines_of(one))[:1]
                case _:
                    yield from lines_of(one)


def _parts(line: Line) -> list[str]:
    return "".join(map(str, line[1:])).removeprefix(": ").split(" · ")
