"""Who is in a room."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from bigboard.engine.errors import BadInput, WrongTime
from bigboard.engine.seats import Cast, Seat
from bigboard.studio.model import log, names
from bigboard.studio.model.people import AVATARS, Hands, Person, Role
from bigboard.studio.model.setup import SeasonSnapshot

MOST_PEOPLE = 2500
CROWD = 60
CHAMPION = Seat(1)

T = TypeVar("T")


class Roster:
    def __init__(
        self, people: list[Person], season: SeasonSnapshot | None = None, barred: Iterable[str] = ()
    ) -> None:
        self.people = people
        self._cache: dict[Hashable, Any] = {}
        self.barred = set(barred)
        self._has_champion = bool(season and season.champions_pass)
        self.away: set[Seat] = set()
        """Contestants who missed a deadline, and for whom a bot is standing in."""
        self._missed_one: set[Seat] = set()
        """Those who missed the last prompt for the whole room. If they miss another, they are away."""
        self.handed: dict[Seat, Hands] = {}
        if season and season.champions_hands != "phone":
            self.handed[CHAMPION] = season.champions_hands
        self._newcomers: set[Seat] = set()
        """Those who have come since the last move or appeal."""
        self.hosts: set[Seat] = set()
        """Those who joined from a device that has the host's token."""
        self.orders: dict[Seat, dict[str, int]] = {}
        self._changed: set[Seat] = set()

    def __getitem__(self, number: Seat) -> Person:
        return self.people[number - 1]

    def cached(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Keep a result until a person changes or a seat changes hands, since a room can hold thousands."""
        if key not in (cache := self._cache):
            cache[key] = compute()
        result: T = cache[key]
        return result

    @property
    def champion(self) -> Seat | None:
        return CHAMPION if self._has_champion and self[CHAMPION].role != "removed" else None

    @property
    def phoneless_champion(self) -> Seat | None:
        seat = self.champion
        return seat if seat and self.played_by(seat) == "host" and not self[seat].token_hash else None

    def note(self, happening: log.AnyInput, *, by_post: bool) -> None:
        match happening:
            case log.Joined(person=person, is_host=True):
                self.hosts.add(person)
            case log.Handed(seat=seat, to=hands):
                self.handed[seat], self._cache = hands, {}
            case log.Barred(marks=marks):
                self.barred.update(marks)
            case log.Ordered(seat=seat, orders=orders):
                self.orders[seat] = orders
            case log.Recast(people=changed):
                self._newcomers.update(changed)
        if isinstance(happening, log.Moved | log.Appealed):
            self._newcomers.clear()
        self._note_who_is_away(happening)
        if by_post:  # one missed deadline costs one move
            self.away.clear()

    def _note_who_is_away(self, happening: log.AnyInput) -> None:
        match happening:
            case log.Started():
                absent = (seat for seat in self.cast.people if not self.phones_of(seat))
                self.away |= {seat for seat in absent if seat not in self.handed}
            case log.Moved(seat=seat, by="deadline") if self.played_by(seat) == "phone":
                self.away.add(seat)
            case log.Moved(seat=seat) | log.Returned(seat=seat) | log.Handed(seat=seat):
                self.away.discard(seat)
                self._missed_one.discard(seat)
            case log.Lapsed(missed=missed):
                self.away.update(
                    one for one in self._missed_one.intersection(missed) if self.plays_by_phone(one)
                )
                self._missed_one.update(missed)
            case log.Undone():
                self.away = {seat for seat in self.away if not self.phones_of(seat)}

    def take_changes(self) -> tuple[Seat, ...]:
        """Whose rows have changed since this was last asked."""
        changed, self._changed = tuple(sorted(self._changed)), set()
        return changed

    def find(self, number: int) -> Person:
        if not 0 < number <= len(self.people) or self.people[number - 1].role == "removed":
            raise BadInput(f"Nobody here has the number {number}. The console lists everyone.")
        return self.people[number - 1]

    def contestant(self, seat: int) -> Person:
        if seat not in self.cast.people:
            raise BadInput(f"No person has seat {seat}. The view's `seats` lists them.")
        return self.people[seat - 1]

    def rename(self, number: Seat, name: str) -> None:
        others = (person.name for person in self._here() if person.number != number)
        self.change(number, name=names.checked(name, others))

    def name_of(self, number: Seat) -> str:
        return self[number].name

    def played_by(self, seat: Seat) -> Hands:
        return "bot" if self.people[seat - 1].role == "bot" else self.handed.get(seat, "phone")

    def teammates(self, seat: Seat) -> Sequence[Seat]:
        return self._teams.get(seat, ())

    @property
    def _teams(self) -> dict[Seat, list[Seat]]:
        def by_seat() -> dict[Seat, list[Seat]]:
            found: dict[Seat, list[Seat]] = {}
            for person in self.people:
                if person.role == "teammate" and person.team:
                    found.setdefault(person.team, []).append(person.number)
            return found

        return self.cached("teams", by_seat)

    def phones_of(self, seat: Seat) -> list[Seat]:
        """Those who can play a seat: its holder and their teammates, if they have come."""
        return [one for one in (seat, *self.teammates(seat)) if self[one].token_hash]

    def plays_by_phone(self, seat: Seat) -> bool:
        return self.played_by(seat) == "phone" and bool(self.phones_of(seat))

    def is_bot(self, seat: Seat) -> bool:
        return self.people[seat - 1].role == "bot" or self.handed.get(seat) == "bot"

    @property
    def host_is_playing(self) -> bool:
        return any(self.seat_of(one) and self[one].token_hash for one in self.hosts)

    @property
    def is_a_crowd(self) -> bool:
        return len(self.people) > CROWD

    def having(self, *roles: Role) -> tuple[Seat, ...]:
        return self.cached(roles, lambda: tuple(one.number for one in self.people if one.role in roles))

    @property
    def seated(self) -> list[Person]:
        return self.cached("seated", lambda: [self[one] for one in self.having("contestant", "bot")])

    @property
    def cast(self) -> Cast:
        return Cast(self.having("contestant"), self.having("bot"), self.champion)

    def attendance(self) -> Cast:
        """The cast without those who have been removed, unless that would leave nobody."""
        cast = self.cast
        staying = tuple(seat for seat in cast.people if not self[seat].has_left)
        return Cast(staying, cast.bots, cast.champion) if staying or cast.bots else cast

    def seat_of(self, number: Seat) -> Seat | None:
        """The seat that this person plays: their own, or their team's."""
        holder = self[person.team] if (person := self[number]).role == "teammate" and person.team else person
        return holder.number if holder.role == "contestant" else None

    def off_stage(self, players: Collection[Seat]) -> frozenset[Seat]:
        """Those who are here with a phone, and not in the game."""

        def find() -> frozenset[Seat]:
            present = self.having("contestant", "teammate", "audience")
            with_phones = (one for one in present if self.played_by(one) != "host" and one not in self.away)
            return frozenset(one for one in with_phones if self.seat_of(one) not in players)

        return self.cached(("off stage", tuple(players), frozenset(self.away)), find)

    def jurors(self, players: Collection[Seat]) -> frozenset[Seat]:
        """Those off stage who were here already, on a device that none of the players uses."""

        def find() -> frozenset[Seat]:
            playing = (one for one in self.having("contestant", "teammate") if self.seat_of(one) in players)
            devices = {self[one].device for one in playing} - {""}
            others = self.off_stage(players) - self._newcomers
            return frozenset(one for one in others if self[one].device not in devices)

        return self.cached(("jurors", tuple(players), frozenset(self.away), len(self._newcomers)), find)

    def holder_of(self, token_hash: str) -> Seat | None:
        by_token = self.cached("tokens", lambda: {one.token_hash: one.number for one in self.people[::-1]})
        return by_token.get(token_hash)

    def called(self, name: str) -> Person | None:
        """The person of that name, among those who have come."""
        wanted = names.likeness(name)
        return next((one for one in self._here() if names.likeness(one.name) == wanted), None)

    def yet_to_come(self) -> list[Person]:
        """Those from the last episode who must still join. Someone with a private link need not."""
        champion = [self.champion] if self.champion else []
        awaited = (*champion, *self._teams, *self.having("expected"))
        return [self[one] for one in awaited if not self[one].token_hash]

    def admit(
        self, name: str, role: Role, token_hash: str | None, team: Seat | None = None, marks: str = ""
    ) -> Seat:
        if len(self.people) >= MOST_PEOPLE:
            raise WrongTime(f"This room is full, at {MOST_PEOPLE:,} people. Watch on its stage page instead.")
        name = names.checked(name, (person.name for person in self._here()))
        return self._add(name, role, token_hash, team, marks)

    def welcome_back(
        self, person: Person, role: Role, token_hash: str | None, team: Seat | None, marks: str
    ) -> Seat:
        """They keep their place in the queue, and their name, even if a newcomer has typed it."""
        if namesake := self.called(person.name):
            self.change(namesake.number, name=names.numbered(person.name, (one.name for one in self.people)))
        token_hash = token_hash or person.token_hash
        self.change(person.number, role=role, token_hash=token_hash, team=team, marks=marks or person.marks)
        return person.number

    def _here(self) -> Iterator[Person]:
        return (person for person in self.people if person.role != "expected")

    def seat_the_queue(self, seats: int) -> None:
        """The seats go to the front of the queue."""
        for place, number in enumerate(self.having("contestant", "audience"), start=len(self.having("bot"))):
            role = "contestant" if place < seats else "audience"
            if self[number].role != role:
                self.change(number, role=role)

    def add_bots(self, count: int, variety: int) -> None:
        for _ in range(count):
            self._add(self.spare_name(variety), "bot")

    def spare_name(self, variety: int) -> str:
        return next(names.for_bots([person.name for person in self.people], variety))

    def change(self, number: Seat, **changes: Any) -> None:
        self._put(replace(self[number], **changes))

    def _add(
        self, name: str, role: Role, token_hash: str | None = None, team: Seat | None = None, marks: str = ""
    ) -> Seat:
        number, worn = Seat(len(self.people) + 1), Counter(person.avatar for person in self.people)
        rarest = min(range(1, AVATARS + 1), key=worn.__getitem__)
        self._put(Person(number, name, role, token_hash, team, marks, avatar=rarest))
        return number

    def _put(self, person: Person) -> None:
        """In place of whoever has that number, or at the end."""
        self.people[person.number - 1 : person.number] = [person]
        self._cache = {}
        self._changed.add(person.number)
