"""What people and bots are called."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count, product
from random import random

from bigboard.engine.errors import BadInput
from bigboard.engine.seats import FLAG, JOINERS

LONGEST_NAME = 20
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"
_BOTS = """Sprocket Widget Pixel Gizmo Dynamo Ratchet Bleep Rivet Tinker Servo Cog Volt Gadget Piston Solder
Diode Toggle Chip Axle Bolt Gasket Nibble Quartz Radar Socket Turbo Valve Watt Zinc Amp Beacon Clank Dial Echo
Fuse Gear Hinge Ion Joule Kilo Lever Magnet Neon Ohm Pulley Relay Spark Torque Vector Whirr Xenon Yotta Zap"""
_MANNERS = """Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Daring Dazzling Eager Fearless Gallant
Gentle Golden Grand Happy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Polite Proud Quick
Royal Silver Snappy Speedy Sunny Swift Trusty Wise Zesty"""
_CREATURES = """Badger Bison Cheetah Condor Dolphin Dragon Eagle Falcon Finch Gazelle Gecko Giraffe Hedgehog
Heron Jaguar Koala Lemur Leopard Llama Lynx Meerkat Moose Narwhal Ocelot Orca Otter Owl Panda Panther Parrot
Pelican Penguin Puffin Raven Robin Salmon Tiger Toucan Wombat Zebra"""


def checked(name: str, taken: Iterable[str]) -> str:
    """Tidy a name as it was typed, or refuse it."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    letters = FLAG.sub("⚑", name)
    if any(unicodedata.category(one) in ("Cc", "Cf", "Cs") and one not in JOINERS for one in letters):
        raise BadInput("That name has invisible characters in it. Type it again, without pasting.")
    if not likeness(name):
        raise BadInput("Type a name, so that the host knows what to call you.")
    if len(letters) > LONGEST_NAME:
        raise BadInput(f"That name is too long. Use at most {LONGEST_NAME} characters.")
    if likeness(name) in map(likeness, taken):
        raise BadInput(f"Someone here is already called {name}. Add an initial, or use a nickname.")
    return name


def for_bots(taken: Iterable[str], variety: int) -> Iterator[str]:
    """Endless names that nobody has, starting from a place that differs between episodes."""
    names, used = _BOTS.split(), set(map(likeness, taken))
    for number in count():
        lap = number // len(names)
        name = names[(variety + number) % len(names)] + (f" {lap + 1}" if lap else "")
        if likeness(name) not in used:
            yield name


def made_up(taken: Iterable[str]) -> str:
    """Such as Brave Otter. Each word is used as seldom as it can be, so that names are easy to tell apart."""
    names = list(taken)
    used, uses = set(map(likeness, names)), Counter(word for name in names for word in name.split())
    pairs = [
        pair for pair in product(_MANNERS.split(), _CREATURES.split()) if likeness("".join(pair)) not in used
    ]
    if not pairs:
        return numbered("Guest", names)
    return " ".join(min(pairs, key=lambda pair: (uses[pair[0]] + uses[pair[1]], random())))


def numbered(name: str, taken: Iterable[str]) -> str:
    used = set(map(likeness, taken))
    return next(one for n in count(2) if likeness(one := f"{name[: LONGEST_NAME - 3]} {n}") not in used)


def once_erased(name: str, erased: str, alias: str) -> str:
    """The alias, if `name` is the erased name or a numbered copy such as "Ann 2". Otherwise `name`."""
    stem, _, number = name.rpartition(" ")
    if look_alike(name, erased):
        return alias
    return f"{alias}-{number}" if number.isdigit() and look_alike(stem, erased[: LONGEST_NAME - 3]) else name


def look_alike(one: str, other: str) -> bool:
    return likeness(one) == likeness(other)


@lru_cache(maxsize=4096)
def likeness(name: str) -> str:
    """The same for two names that would look alike on a podium."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(
        letter
        for letter in plain
        if letter not in _BLANK_LETTERS and unicodedata.category(letter) not in ("Zs", "Cf")
    )
