"""The gallery and its randomizer (IM-1 to IM-4, IM-6, IM-24)."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bigboard.kit import Gallery, Picture, Placard, Podiums, Script, Sealed, Seat
from bigboard.shows.instant_millionaire.gallery_places import STATES
from bigboard.shows.instant_millionaire.lines import gallery as lines
from bigboard.shows.instant_millionaire.settings import Table

TRIO = 3


@dataclass
class Seated:
    """Who sits in the gallery, by state, and who has been drawn from it."""

    seat_of: dict[str, Seat]
    drawn: list[Seat] = field(default_factory=list)
    lit: Seat | None = None

    def picture(self, table: Table) -> Picture:
        placards = tuple(self._placard(state) for state in STATES if state in self.seat_of)
        podiums = Podiums(tuple(map(table.podium, self.drawn)))
        return Picture({"gallery": Gallery(placards), "podiums": podiums}, players=table.cast.seats)

    def _placard(self, state: str) -> Placard:
        seat = self.seat_of[state]
        if seat == self.lit:
            return Placard(seat, STATES[state], state, "lit")
        return Placard(seat, STATES[state], state, "gone" if seat in self.drawn else "seated")


@dataclass
class Queue:
    """The gallery, with those who have been given a place moved to the front."""

    order: Sequence[Seat]
    placed: int = 0

    def picture(self, table: Table) -> Picture:
        front, rest = self.order[: self.placed], self.order[self.placed :]
        states = {seat: table.captions[seat] for seat in self.order}
        waiting = sorted(rest, key=lambda seat: list(STATES).index(states[seat]))
        placards = tuple(
            Placard(seat, STATES[states[seat]], states[seat], "lit" if seat in front[-1:] else "seated")
            for seat in (*front, *waiting)
        )
        podiums = Podiums(tuple(map(table.podium, front[:TRIO])))
        return Picture({"gallery": Gallery(placards), "podiums": podiums}, players=table.cast.seats)


def seat_the_gallery(table: Table) -> Script[dict[Seat, str]]:
    """Give every contestant a state of their own."""
    states = table.shuffle("states", STATES)
    seat_of = {states.open(place): seat for place, seat in enumerate(table.cast.seats)}
    table.set_stage(Seated(seat_of), "gallery", "The gallery")
    table.announce(lines.WELCOME, count=len(seat_of), million=table.rules.million)
    yield from ()
    return {seat: state for state, seat in seat_of.items()}


def draw_three(table: Table, gallery: Sequence[Seat], game: str, *, first: bool) -> Script[list[Seat]]:
    """Run the randomizer, and return the three whom it lands on, in order."""
    seated = Seated({table.captions[seat]: seat for seat in gallery})
    if not first:
        # The stage shows the gaps for a moment, so that they can be seen to close.
        everyone = {state: seat for seat, state in table.captions.items()}
        gaps = Seated(everyone, drawn=[seat for seat in everyone.values() if seat not in gallery])
        table.set_stage(gaps, "gallery", "The gallery")
        table.announce(lines.BACK_TO_THE_GALLERY)
    table.set_stage(seated, "gallery", "The randomizer")
    table.announce(lines.RANDOMIZER, game=game)

    states = _load_randomizer(table, gallery, first=first)
    for place in range(TRIO):
        seated.lit = None
        table.announce(lines.SPIN)
        state = states.open(place)
        seated.lit = seated.seat_of[state]
        seated.drawn.append(seated.lit)
        table.announce(lines.DRAWN, state=state, who=seated.lit)
    yield from ()
    return seated.drawn


def show_the_order(table: Table, order: Sequence[Seat]) -> None:
    """Light each state in turn, in the order of play (IM-24)."""
    table.set_stage(queue := Queue(order), "gallery", "The randomizer")
    table.announce(lines.THE_REST)
    for place, seat in enumerate(order, start=1):
        queue.placed = place
        table.announce(lines.TAKES_A_PLACE, place=place, state=table.captions[seat])
    table.announce(lines.IN_ORDER, state=table.captions[order[0]])


def _load_randomizer(table: Table, gallery: Sequence[Seat], *, first: bool) -> Sealed[str]:
    people = [table.captions[seat] for seat in gallery if seat in table.cast.people]
    bots = [table.captions[seat] for seat in gallery if seat in table.cast.bots]
    if not (table.rules.people_first and people and bots):
        return table.shuffle("randomizer", people + bots)

    places = min(TRIO, len(people))
    if first and len(people) < 2 * TRIO:
        half, odd = divmod(len(people), 2)
        places = table.draw("places-for-people", (half, half + 1)) if odd else half
    return table.shuffle(
        "randomizer",
        (),
        table.shuffle("people", people).top(places),
        table.shuffle("bots", bots).top(TRIO - places),
    )
