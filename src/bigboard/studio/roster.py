"""Who is in a room."""

from dataclasses import dataclass

import msgspec

from bigboard.engine.errors import WrongTime
from bigboard.engine.seats import Cast, Seat
from bigboard.studio import names
from bigboard.studio.record import Person, Role

MOST_PEOPLE = 2500


@dataclass(frozen=True)
class Viewer:
    """Whose eyes a view is for. Roles come from the token that a page presents, and nothing else."""

    person: Seat | None = None
    is_host: bool = False


class Roster:
    def __init__(self, people: list[Person]) -> None:
        self.people = people
        self.away: set[Seat] = set()
        """Contestants who missed a deadline, and for whom a bot is standing in."""

    def __getitem__(self, number: Seat) -> Person:
        return self.people[number - 1]

    def name_of(self, number: Seat) -> str:
        return self[number].name

    def having(self, role: Role) -> tuple[Seat, ...]:
        return tuple(person.number for person in self.people if person.role == role)

    @property
    def cast(self) -> Cast:
        return Cast(self.having("contestant"), self.having("bot"))

    def holder_of(self, token_hash: str) -> Seat | None:
        return next((person.number for person in self.people if person.token_hash == token_hash), None)

    def admit(self, name: str, role: Role, token_hash: str | None) -> Person:
        if len(self.people) >= MOST_PEOPLE:
            raise WrongTime(f"This room is full, at {MOST_PEOPLE:,} people. Watch on its stage page instead.")
        return self._add(names.checked(name, (person.name for person in self.people)), role, token_hash)

    def add_bots(self, count: int, variety: int) -> None:
        bot_names = names.for_bots([person.name for person in self.people], variety)
        for _ in range(count):
            self._add(next(bot_names), "bot", None)

    def rekey(self, number: Seat, token_hash: str) -> None:
        self.people[number - 1] = msgspec.structs.replace(self[number], token_hash=token_hash)

    def _add(self, name: str, role: Role, token_hash: str | None) -> Person:
        self.people.append(Person(Seat(len(self.people) + 1), name, role, token_hash))
        return self.people[-1]
