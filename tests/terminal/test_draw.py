import pytest
from PIL import Image
from rich.console import Console

from bigboard.engine.scene import Scene, advance
from bigboard.terminal.scene_renderer import SceneRenderer
from tests.kit.rehearsal import EVERYTHING, Rehearsal
from tests.kit.take import Stacked, Take


def drawn(scene):
    console = Console(width=80, color_system=None)
    with console.capture() as screen:
        console.print(
            SceneRenderer(lambda seat: f"[b]P{seat}", lambda _: Image.new("RGB", (9, 9))).scene(scene)
        )
    return screen.get()


def test_a_board_shows_the_cards_the_money_and_whose_turn_it_is():
    screen = drawn(Take("crazy-eights", Stacked(cards=["7♣"], boxes=["7♣"])).play(1).scene)
    for seen in ("4♠    4♥    7♣    4♦    $4,474", "1✓", "[b]P1", "$1,100", "▶ turn", "7 of clubs"):
        assert seen in screen


@pytest.mark.slow
@pytest.mark.parametrize(("name", "edition"), EVERYTHING)
def test_every_scene_fits_eighty_columns_with_nothing_cut_short(name, edition):
    rehearsal, scene, seen = Rehearsal(name, (), edition=edition, pace="instant"), Scene(), set()
    rehearsal.finish()
    for event in rehearsal.room.record.events:
        scene = advance(scene, event)
        if event.cue and (scene.backdrop, event.moment) not in seen:
            seen.add((scene.backdrop, event.moment))
            board = drawn(scene).split("Host:")[0]
            assert "…" not in board
            assert "⟦" not in board
