"""Compares amounts: a number, with or without a unit or a currency."""

import re
from fractions import Fraction
from typing import NamedTuple

from bigboard.questions.judge.finding import DOUBTFUL, PROBABLY, RIGHT, WRONG, Finding, best, worst
from bigboard.questions.judge.normalizing import Words
from bigboard.questions.judge.numbers import is_number

# What is measured, then each unit's size and names. Plurals and the spaces in a name are left out.
_TABLE = """
length: 1e-9 nm nanometre, .001 mm millimetre, .01 cm centimetre, 1 m metre, 1000 km kilometre k,
  .0254 in inch inche, .3048 ft foot feet, .9144 yd yard, 1609.344 mi mile, 1852 nauticalmile,
  9.4607e15 ly lightyear
mass: .001 mg milligram, 1 g gram gramme, 1000 kg kilogram kilo kilogramme, 1e6 t tonne ton,
  28.349523125 oz ounce, 453.59237 lb pound, 6350.29318 stone
time: .001 ms millisecond, 1 s sec second, 60 min minute m, 3600 h hr hour, 86400 day, 604800 wk week,
  1209600 fortnight, 2629800 month, 31557600 yr year yearsold, 315576000 decade
volume: .001 ml millilitre cc cm^3, .01 cl centilitre, 1 l litre, 1000 m^3 m3 cubicmetre, .568 pt pint,
  4.544 gal gallon
area: .0001 cm^2 cm2 sqcm squarecentimetre, 1 m^2 m2 sqm squaremetre metressquared,
  1e6 km^2 km2 sqkm squarekilometre, 10000 ha hectare, 4046.856 acre, 2589988 sqmi sqmile squaremile
speed: 1 kmh kph kmperhour kmperh kilometresperhour kilometresanhour, 1.852 knot kn,
  1.609344 mph milesperhour milesanhour, 3.6 ms mps metrespersecond, 3600 kms kmpersecond kilometrespersecond
acceleration: 1 ms^2 ms2 ms^-2 metrespersecondsquared
temperature: 1 c celsius centigrade degreesc degreescelsius degreescentigrade degc,
  5/9 f fahrenheit degreesf degreesfahrenheit degf, 1 k kelvin degreeskelvin
angle: 1 degree deg
share: 1 percent pc pct
power: 1 w watt, 1000 kw kilowatt, 745.7 hp horsepower
energy: 1 j joule, 1000 kj kilojoule, 4184 kcal kilocalorie calorie cal
frequency: 1 hz hertz, 1000 khz kilohertz, 1e6 mhz megahertz, 1e9 ghz gigahertz
data: 1/8 bit, 1 byte, 1000 kb kilobyte, 1e6 mb megabyte, 1e9 gb gigabyte, 1e12 tb terabyte
voltage: 1 v volt
current: 1 a amp ampere
force: 1 n newton
resistance: 1 ohm omega
loudness: 1 db decibel
dollars: 1 $ dollar usd us$ usdollar buck, .01 ¢ cent
pounds: 1 £ pound gbp quid poundssterling, .01 p pence
euros: 1 € euro eur
yen: 1 ¥ yen jpy
rupees: 1 ₹ rupee inr
after: 1 ad ce
before: 1 bc bce
morning: 1 am inmorning
evening: 1 pm inafternoon inevening
"""
_FREEZING: dict[str, Fraction | int] = {"c": 0, "f": 32, "k": Fraction("273.15")}
_NEEDS_ITS_UNIT = {"before", "morning", "evening"}  # 44 BC is not 44
_ROUGHLY = {"about", "around", "approximately", "approx", "roughly", "circa", "~", "≈", "exactly"}
_LEAD_INS = _ROUGHLY | {"in", "year"}
_BEFORE_THE_NUMBER = {*"$£€¥₹", "us$", "usd", "gbp", "eur", "ad"}
_SHORT_SCALES = {"k": 10**3, "m": 10**6, "b": 10**9}


class _Unit(NamedTuple):
    measures: str
    size: Fraction
    name: str


class Amount(NamedTuple):
    number: str
    units: tuple[_Unit, ...]
    """All that its unit may mean: a pound is a weight or money."""


def _read_table() -> dict[str, tuple[_Unit, ...]]:
    units: dict[str, tuple[_Unit, ...]] = {}
    for line in _TABLE.strip().replace("\n ", "").splitlines():
        measures, entries = line.split(":")
        for size, *names in map(str.split, entries.split(",")):
            for name in names:
                units[name] = (*units.get(name, ()), _Unit(measures, Fraction(size), names[0]))
    return units


_UNITS = _read_table()


def amount_of(words: Words) -> Amount | None:
    while words and words[0] in _LEAD_INS:
        words = words[1:]
    at = next((at for at, word in enumerate(words) if is_number(word)), None)
    if at is None:
        return None
    number, before, after = words[at], "".join(words[:at]), words[at + 1 :]
    if before and before not in _BEFORE_THE_NUMBER:
        return None
    if before and len(after) == 1 and after[0] in _SHORT_SCALES:  # $5m
        number, after = str(Fraction(number) * _SHORT_SCALES[after[0]]), ()
    if not before and not after:
        return Amount(number, ())
    if units := _units_named(before + "".join(after)):
        return Amount(number, units)
    return None if before else _sum_of(Amount(number, _units_named(after[0])), amount_of(after[1:]))


def _units_named(name: str) -> tuple[_Unit, ...]:
    name = re.sub("(?<=met|lit)er", "re", name)
    return _UNITS.get(name) or _UNITS.get(name.removesuffix("s"), ())


def _sum_of(large: Amount, small: Amount | None) -> Amount | None:
    """Such as 5 feet 6 inches."""
    for one in large.units:
        for other in small.units if small else ():
            if small and one.measures == other.measures and one.size > other.size:
                total = Fraction(large.number) * one.size / other.size + Fraction(small.number)
                return Amount(str(total), (other,))
    return None


def compare_amounts(wanted: Amount, given: Amount) -> Finding:
    if wanted.units and given.units:
        return best(
            _compare_units(wanted, one, given, other) for one in wanted.units for other in given.units
        )
    if not wanted.units and not given.units:
        return _compare_numbers(wanted.number, given.number)
    bare, full = (given, wanted) if wanted.units else (wanted, given)
    measures = full.units[0].measures
    if measures == "share" and Fraction(bare.number) * 100 == Fraction(full.number):
        return PROBABLY
    if full.units[0].name == "km" and Fraction(bare.number) == Fraction(full.number) * 1000:
        return DOUBTFUL  # 10k
    finding = _compare_numbers(wanted.number, given.number)
    if measures in _NEEDS_ITS_UNIT and finding is not WRONG:
        return DOUBTFUL
    return PROBABLY if finding is RIGHT else finding


def compare_as_units(wanted: Words, given: Words) -> Finding:
    """A unit with no number is one of it: "Hz" for hertz, or "an hour" for 60 minutes."""
    ours, theirs = (amount_of(words) or amount_of(("1", *words)) for words in (wanted, given))
    if not (ours and theirs and ours.units and theirs.units):
        return WRONG
    is_a_letter = min(len("".join(words)) for words in (wanted, given)) == 1
    return worst(compare_amounts(ours, theirs), DOUBTFUL if is_a_letter else PROBABLY)


def _compare_numbers(wanted: str, given: str) -> Finding:
    if wanted == given:
        return RIGHT
    if Fraction(wanted) == Fraction(given):
        return PROBABLY
    rough, fine = sorted((wanted, given), key=lambda number: ("/" in number, len(number)))
    places = len(rough.partition(".")[2])
    return DOUBTFUL if places and round(Fraction(fine), places) == Fraction(rough) else WRONG


def _compare_units(wanted: Amount, one: _Unit, given: Amount, other: _Unit) -> Finding:
    if one == other:
        is_rounded = Fraction(given.number) == round(Fraction(wanted.number)) >= 10  # 26 miles
        return best([_compare_numbers(wanted.number, given.number), DOUBTFUL if is_rounded else WRONG])
    if {one.measures, other.measures} == {"angle", "temperature"}:  # "degrees", with no scale
        return PROBABLY if wanted.number == given.number else WRONG
    if one.measures != other.measures:
        return WRONG
    ours = (Fraction(wanted.number) - _FREEZING.get(one.name, 0)) * one.size
    theirs = (Fraction(given.number) - _FREEZING.get(other.name, 0)) * other.size
    if ours == theirs:
        return PROBABLY
    rounding = Fraction(1, 2) if one.measures == "temperature" else abs(ours) / 60
    return DOUBTFUL if abs(ours - theirs) <= rounding else WRONG
