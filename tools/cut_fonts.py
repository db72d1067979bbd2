"""Cuts the small Latin fonts in static/fonts from the whole ones. `make fonts` runs it.

The licence allows it: no font reserves its name, and each cut has the licence beside it.
"""

from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]

from bigboard.web.fonts import WHOLE

LATIN = Path(__file__).parents[1] / "src/bigboard/web/static/fonts"
# For these, css/fonts.css fetches the whole font: rarer Latin letters, Cyrillic and Vietnamese.
OTHER_LETTERS = (range(0x180, 0x370), range(0x400, 0x530), range(0x1E00, 0x1F00), range(0xA640, 0xA800))


def cut(name: str) -> None:
    options = subset.Options(flavor="woff2", hinting=False, name_IDs=["*"])
    options.layout_features += ["tnum"]
    font, cutter = subset.load_font(WHOLE[name], options), subset.Subsetter(options)
    cutter.populate(unicodes=set(font.getBestCmap()).difference(*OTHER_LETTERS))
    cutter.subset(font)
    subset.save_font(font, LATIN / f"{name}.woff2", options)
    (LATIN / f"{name}-licence.txt").write_bytes((WHOLE[name].parents[1] / "LICENSE").read_bytes())


if __name__ == "__main__":
    for each in WHOLE:
        cut(each)
