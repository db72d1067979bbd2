"""Who is playing. Scripts and logs know seats; names are put in at the last moment."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NewType

Seat = NewType("Seat", int)

HOST = Seat(0)
"""Who is asked for a ruling: the host, or whoever decides in the host's place."""

JOINERS = "\u200c\u200d"  # part of some emoji, and of Persian spelling
FLAG = re.compile("(\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f)")
"""Such as that of Wales, which is spelled in invisible letters."""
MENTION = re.compile(r"⟦(\d+)⟧")


@dataclass(frozen=True, slots=True)
class Cast:
    """The seats of an episode, and which of them are bots."""

    people: tuple[Seat, ...]
    bots: tuple[Seat, ...]
    champion: Seat | None = None
    """Who is back from the season's last episode."""

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(sorted(self.people + self.bots))

    @classmethod
    def of(cls, people: int, bots: int) -> "Cast":
        seats = tuple(Seat(number) for number in range(1, people + bots + 1))
        return cls(seats[:people], seats[people:])


def mention(seat: Seat) -> str:
    """Stand in for a name in any text that is logged."""
    return f"⟦{seat}⟧"


def listed(seats: Sequence[Seat], most: int = 4) -> str:
    """As the host would say them: "Ann, Bo and Cy", or "Ann, Bo, Cy and 9 others"."""
    names = list(map(mention, seats))
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} others"]
    return joined(names)


def joined(things: Iterable[object]) -> str:
    """As in "1, 2 and 6"."""
    words = list(map(str, things))
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def with_names(text: str, name_of: Callable[[Seat], str]) -> str:
    """Put names in place of mentions, in one pass, so that a name is never itself expanded."""
    return MENTION.sub(lambda found: name_of(Seat(int(found[1]))), text)


def as_plain_text(text: str) -> str:
    """People's text as it may be shown: one line, with nothing that drives a terminal or mentions a seat."""
    parts = FLAG.split(" ".join(text.split()))
    parts[::2] = ["".join(one for one in part if one.isprintable() or one in JOINERS) for part in parts[::2]]
    return "".join(parts).replace("⟦", "[").strip()


def top_half(people: int) -> int:
    """How many places are shown when the foot of the standings is hidden."""
    return min(5, (people + 1) // 2)
