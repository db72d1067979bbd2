"""An element's description in words is all that the terminal, a post and its picture need."""

import re

import pytest
import resvg_py
from msgspec.structs import replace

from bigboard.engine import descriptions
from bigboard.engine.descriptions import Fact, Item
from bigboard.engine.elements import Lot, Lots, PrizeFace, Shape
from bigboard.engine.events import Backdrop, Event
from bigboard.engine.scene import Scene
from bigboard.engine.seats import mention
from bigboard.post.markup.dialects import Dialect, write
from bigboard.post.picture import board_png
from bigboard.post.writing.posts import posts
from bigboard.studio.model.log import Awaited, Started
from tests.kit.rehearsal import Rehearsal
from tests.terminal.test_draw import drawn

BACKDROP = Backdrop("game", "A Game")


class Wheel(Shape, frozen=True):
    """No outlet has heard of this."""


WHEEL = Fact("WHEEL", f"{mention(1)} spins", items=[Item("Bankrupt"), Item("Car", lit=True)], amount=750)


@pytest.fixture(params=[[WHEEL], [WHEEL, Fact("Spins left", "3")]], ids=["one fact", "several"])
def scene(request, monkeypatch):
    monkeypatch.setattr(descriptions, "describe", lambda one: request.param)
    return Scene(BACKDROP, {"wheel": Wheel()})


def post_of(elements, post_format=2):
    """The post that follows when these are set out, and Ann is waited for."""
    record = Rehearsal("intuition", ("Ann",), pace="post").room.record
    start = next(entry for entry in record.entries if isinstance(entry.input, Started))
    wait = next(entry for entry in record.entries if isinstance(entry.input, Awaited))
    record.entries[:] = [
        replace(start, events=(Event("", backdrop=BACKDROP, elements=elements),)),
        replace(wait, input=replace(wait.input, format=post_format)),
    ]
    return write(posts(record, 1)[-1].blocks, Dialect.TEXT)[0]


def test_a_described_element_is_in_the_terminal(scene):
    for seen in ("WHEEL", "Bankrupt · [Car]", "$750", "[b]P1 spins"):
        assert seen in drawn(scene)


def test_a_described_element_is_in_a_post(scene):
    assert "WHEEL: Bankrupt · Car · $750 · Ann spins" in post_of(scene.elements)


def test_a_described_element_is_in_a_posts_picture(scene, monkeypatch):
    render, words = resvg_py.svg_to_bytes, set()

    def read_and_render(svg_string, **options):
        words.update(re.findall(r">([^<]+)</text>", svg_string))
        return render(svg_string=svg_string, **options)

    monkeypatch.setattr(resvg_py, "svg_to_bytes", read_and_render)
    board_png(scene, show=None, title="A Show", name_of=lambda seat: "Ann", piece=None)
    assert {"WHEEL", "Bankrupt", "Car", "$750", "Ann spins"} <= words


@pytest.mark.parametrize(
    ("post_format", "listed"),
    [
        (1, "Prizes: prize-0. Mower ($900) · more. 3 more prizes · 7. Boat"),
        (2, "Prizes: Mower ($900) · 3 more prizes · 7. Boat"),
    ],
)
def test_only_the_first_format_lists_ids_that_are_not_numbers(post_format, listed):
    mower = Lot("prize-0", "", prize=PrizeFace("Mower", 900, "garden"))
    prizes = Lots((mower, Lot("more", "3 more prizes"), Lot("7", "Boat")), "prizes")
    post = post_of({"prizes": prizes}, post_format)
    assert post.count(listed) == post.count("Prizes: ") > 0
