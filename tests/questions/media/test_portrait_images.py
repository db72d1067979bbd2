import io

import pytest
from PIL import Image

from bigboard.engine.elements import Piece
from bigboard.engine.errors import BadInput
from bigboard.questions.media import portrait_images
from bigboard.questions.media.portrait_encoding import LARGEST_UPLOAD, from_data_url, to_data_url
from bigboard.questions.packs.pack_format import entry, read_pack
from tests.kit.photographs import photograph

SVG = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:l="http://www.w3.org/1999/xlink"
    viewBox="0 0 9 9">{}</svg>"""
WHITE = (255, 255, 255)


def colour_of(picture, ninth):
    pixel = portrait_images.cut({"face": {"picture": picture}}, Piece("face", ninth)).getpixel((150, 150))
    return tuple(255 * (channel > 127) for channel in pixel)


def test_a_photograph_is_turned_upright_made_square_and_stripped():
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "at home"  # a quarter turn, and a description
    picture = portrait_images.uploaded(photograph(exif=exif, comment="at home") + b"at home")
    assert (colour_of(picture, 1), colour_of(picture, 7)) == ((255, 0, 0), (0, 0, 255))
    assert Image.open(io.BytesIO(from_data_url(picture))).size == (900, 900)
    assert b"at home" not in from_data_url(picture)


def test_so_is_one_in_a_pack_or_beside_it(tmp_path):
    (tmp_path / "ann.jpg").write_bytes(data := photograph((900, 900), comment="at home"))
    (file := tmp_path / "pack.toml").write_text('[[face]]\nanswer = "Ann"\npicture = "ann.jpg"')
    face = entry("face", {"answer": "Ann", "picture": to_data_url(data)})
    assert read_pack(file).entries["face"] == [face]
    assert b"at home" not in from_data_url(face.picture)


def blank(side):
    Image.new("1", (side, side)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: blank(8001)[:100], "over 64 megapixels"),  # its header is enough
        (lambda: bytes(LARGEST_UPLOAD + 1), "over 25 MB"),
        (lambda: photograph(saved_as="PNG")[:60], "not a picture"),
        (lambda: photograph(saved_as="TIFF"), "not a picture"),
        (lambda: b"<svg><unclosed></svg>", "not a picture"),
        (lambda: b"", "not a picture"),
    ],
)
def test_what_is_too_large_or_no_picture_is_refused(make, complaint):
    with pytest.raises(BadInput, match=complaint):
        portrait_images.uploaded(make())


@pytest.mark.parametrize(
    "drawing",
    [
        '<image href="{}" width="9" height="9"/>',
        '<image l:href="{}" width="9" height="9"/>',
        '<filter id="f"><feImage href="{}"/></filter><rect width="9" height="9" filter="url(#f)"/>',
    ],
)
def test_an_svg_may_hold_a_picture_but_never_reads_a_file(tmp_path, drawing):
    (file := tmp_path / "private.png").write_bytes(data := photograph((90, 90), "PNG"))
    assert colour_of(SVG.format(drawing.format(to_data_url(data, "image/png"))), 3) == (255, 0, 0)
    prying = SVG.format(drawing.format(file))
    assert colour_of(prying, 3) == colour_of(portrait_images.uploaded(prying.encode()), 3) == WHITE


def test_an_svg_keeps_the_links_within_itself_whatever_its_shape():
    used = '<defs><rect id="r" width="9" height="900" fill="blue"/></defs><use l:href="#r"/>'
    assert colour_of(SVG.format(used).replace("0 0 9 9", "0 0 9 900"), 4) == (0, 0, 255)


def test_sixteen_bit_grey_keeps_its_shade():
    Image.new("I;16", (1900, 1900), 0x4000).save(file := io.BytesIO(), "PNG")
    made = Image.open(io.BytesIO(from_data_url(portrait_images.uploaded(file.getvalue()))))
    assert made.getpixel((450, 450)) == pytest.approx((64, 64, 64), abs=2)


def test_a_large_picture_is_never_copied_at_full_size(monkeypatch):
    Image.new("P", (3600, 3600)).save(file := io.BytesIO(), "PNG")
    sizes, make = [], Image.Image._new
    monkeypatch.setattr(Image.Image, "_new", lambda self, core: sizes.append(core.size) or make(self, core))
    portrait_images.uploaded(file.getvalue())
    assert max(width * height for width, height in sizes) <= portrait_images.SIDE**2
