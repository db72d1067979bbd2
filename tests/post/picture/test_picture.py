"""The picture of the board."""

import dataclasses
import io
from typing import get_args

import pytest
from msgspec.structs import replace
from PIL import Image

from bigboard.engine import elements as e
from bigboard.engine import registry
from bigboard.engine.events import Backdrop, Banner
from bigboard.engine.ledger import in_currency
from bigboard.engine.palette import Palette, stops
from bigboard.engine.scene import Scene
from bigboard.post.picture import board_png
from bigboard.post.picture.svg_text import paragraph
from tests.kit import bare_show

ACE = e.CardFace("A", "♠")
CAR = e.PrizeFace("Roadster", 30_000, "car")
BOX = e.Box(1, "1")
ANN = e.Podium(1, 500, "Champion", "turn", 1, 3, (e.Tally("Games", 1, 2),), hand=(ACE,), score=11)

# Each element, and a change to it that a reader must be able to see.
CHANGES = [
    (e.Boxes((BOX,), "box", None), {"focus": 1}),
    (e.Row("Hand", (ACE, None)), {"faces": (e.CardFace("A", "♣"), None)}),
    (e.MoneyLine("Pot", 100, progress=(1, 4)), {"amount": 200}),
    (e.Podiums((ANN,)), {"podiums": (replace(ANN, strikes=2),)}),
    (e.Ladder((e.Rung(100, "ahead"),)), {"rungs": (e.Rung(100, "here"),)}),
    (e.Gallery((e.Placard(1, "OH", "Ohio", "seated"),)), {"placards": (e.Placard(1, "OH", "Ohio", "lit"),)}),
    (e.TitleCard("Hit Me", ("Pick one.",)), {"lines": ("Pick two.",)}),
    (e.Standings((ANN,), "$500 for ⟦1⟧"), {"statements": ((("Top Card", 500),),)}),
    (e.QuestionCard("Birds", "Which swims?", ("Swan", "Wren")), {"answer": "Swan"}),
    (e.Throw((2, 5), 1), {"pips": (3, 4)}),
    (e.Lamps("Keys", (("G", True),)), {"lamps": (("G", False),)}),
    (e.Columns((e.Column((BOX,), (CAR,)),)), {"columns": (e.Column((BOX,), (CAR,), hot=True),)}),
    (e.Lots((e.Lot("1", "Any 21", 500, prize=CAR),), "cars"), {"look": "marquee"}),
    (e.Crowd((e.Side("In", (e.Member(1),)),)), {"sides": (e.Side("In", (e.Member(1, gain=400),)),)}),
    (e.Leaderboard((e.Place(1, 1, 500),)), {"places": (e.Place(1, 1, 900),)}),
]


def drawn(*elements, name="Ann", show=None, edition=None, piece=None, banner=None):
    scene = Scene(Backdrop("game", "A Game"), {str(n): one for n, one in enumerate(elements)}, banner=banner)
    png = board_png(scene, show=show, title="A Show", name_of=lambda seat: name, piece=piece, edition=edition)
    return Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGB")


def colours_in(picture):
    return {colour for _, colour in picture.getcolors(picture.width * picture.height)}


def test_every_kind_of_element_is_tried():
    assert {type(element) for element, _ in CHANGES} == set(get_args(e.Element))


@pytest.mark.parametrize(("element", "change"), CHANGES, ids=[type(one).__name__ for one, _ in CHANGES])
def test_a_change_in_the_scene_shows(element, change):
    assert drawn(element) != drawn(replace(element, **change))


def test_every_face_looks_different():
    faces = (None, ACE, CAR, e.DiceFace((3,)), e.Token("red ball", "●"), e.Token("Bust", "Bust"))
    assert len({drawn(e.Row("", (face,))).tobytes() for face in faces}) == len(faces)


def test_only_the_uncovered_pieces_of_a_picture_are_asked_for():
    asked = []

    def piece(one):
        asked.append(one)
        return Image.new("RGB", (300, 300), (255, 0, 255))

    board = e.Boxes((BOX, e.Box(2, "2", e.Piece("face", 1))), "picture", None)
    assert (255, 0, 255) in colours_in(drawn(board, piece=piece))
    assert asked == [e.Piece("face", 1)]


def test_a_name_stays_text(tmp_path):
    Image.new("RGB", (9, 9), (255, 0, 255)).save(file := tmp_path / "private.png")
    name = f'</text><image width="999" height="999" href="{file}"/><text>'
    assert (255, 0, 255) not in colours_in(drawn(e.Podiums((ANN,)), name=name))


@pytest.mark.parametrize("name", ["&amp; <![CDATA[", "\x00\ud800x", "日本語 שלום 🎲"])
def test_any_name_is_drawn(name):
    assert drawn(banner=Banner("Winner", 1), name=name) != drawn(banner=Banner("Winner", 1), name="")


def test_long_text_stays_out_of_the_margins():
    rich = replace(ANN, amount=99_999_999)
    question = e.QuestionCard("W" * 80, "W" * 700, ("W" * 90, "No"), given="W" * 200)
    picture = drawn(question, e.Podiums((rich,) * 4), e.Standings((rich,) * 7, "⟦1⟧"), name="W" * 20)
    for left in (0, picture.width - 20):
        assert len(colours_in(picture.crop((left, 80, left + 20, picture.height)))) == 1


def test_text_without_spaces_wraps_and_does_not_shrink():
    assert paragraph("語" * 100, 20, 200).height > 10 * 20


def test_money_is_in_the_currency_of_the_episode():
    with in_currency("£"):
        pounds = drawn(e.MoneyLine("Pot", 100))
    assert pounds != drawn(e.MoneyLine("Pot", 100))


def test_a_new_show_is_dressed_by_its_own_palette(tmp_path):
    (theme := tmp_path / "theme").mkdir()
    (theme / "wall.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 1"><path d="M0 0h9v1H0z" fill="#0f0"/></svg>'
    )
    show = dataclasses.replace(
        bare_show.SHOW,
        folder=tmp_path,
        palette=Palette(deep="#123456", balls={"odd ball": "#abcdef"}, backdrop="wall.svg"),
        edition_palettes={"old": Palette(deep="#654321")},
    )
    balls = e.Row("Balls", (e.Token("odd ball", "●"),))
    assert {(0x12, 0x34, 0x56), (0xAB, 0xCD, 0xEF), (0, 255, 0)} <= colours_in(drawn(balls, show=show))
    assert (0x65, 0x43, 0x21) in colours_in(drawn(balls, show=show, edition="old"))


@pytest.mark.parametrize(
    ("colour", "strongest"), [("blue", 2), ("green", 1), ("red", 0), ("bright_red", 0), ("puce", 2)]
)
def test_a_show_with_no_palette_takes_its_colour_from_the_terminal(colour, strongest):
    wall = drawn(show=dataclasses.replace(bare_show.SHOW, colour=colour)).getpixel((5, 300))
    assert wall.index(max(wall)) == strongest
    assert max(wall) < 80, "white text must stand out"


@pytest.mark.parametrize("paint", ["red", "#12345", {0: "#fff", 100: '"/>'}])
def test_a_palette_takes_only_hexadecimal_colours(paint):
    with pytest.raises(ValueError, match="trim"):
        Palette(trim=paint)


@pytest.mark.parametrize("name", registry.shows())
def test_a_palette_has_the_colours_of_the_stage(name):
    show, usual = registry.shows()[name], Palette().paints.values()
    css = "".join(sheet.read_text(encoding="utf-8") for sheet in show.theme.glob("*.css"))
    for palette in (show.palette, *show.edition_palettes.values()):
        own = [paint for paint in (*palette.paints.values(), *palette.balls.values()) if paint not in usual]
        assert [colour for paint in own for colour in stops(paint).values() if colour not in css] == []
        assert palette.backdrop in css
