"""A named run of episodes, and what carries from each to the next."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from msgspec import Struct, convert
from msgspec.structs import replace

from bigboard.engine.errors import BadInput
from bigboard.engine.ledger import Ledger
from bigboard.engine.outcome import Outcome
from bigboard.engine.seats import Seat, as_plain_text
from bigboard.studio.model import names, tokens
from bigboard.studio.model.log import Handed
from bigboard.studio.model.people import Hands, Person, Role
from bigboard.studio.model.record import Record
from bigboard.studio.model.setup import SeasonSnapshot

LONGEST_NAME = 40
PASS_LENGTH = 6


class Season(Struct, frozen=True):
    """As it stands between episodes. Stored, so a field may be added but never removed or renamed."""

    name: str
    show: str
    edition: str | None
    played: int = 0
    last_episode: str | None = None
    champion: Seat | None = None
    """A seat in the last episode."""
    champions_pass: str = ""
    carry: Any = None
    used: dict[str, int] = {}
    currency: str = "$"
    champions_hands: Hands = "phone"
    heard: dict[str, int] = {}
    places: dict[Seat, int] = {}
    """By seat in the last episode."""

    def start(self, numbers: Mapping[Seat, Seat] = {}) -> SeasonSnapshot:
        """`numbers` gives the new number of each who is expected back."""
        next_pass = tokens.new_code(PASS_LENGTH)
        return SeasonSnapshot(
            self.name,
            self.played,
            self.carry,
            self.used,
            self.champions_pass,
            next_pass,
            self.champions_hands,
            self.heard,
            {numbers[seat]: place for seat, place in self.places.items() if seat in numbers},
        )

    def vacated(self) -> "Season":
        return replace(self, champion=None, champions_pass="", champions_hands="phone")


class Result(NamedTuple):
    seat: Seat
    winnings: int
    won: bool


class Handover(NamedTuple):
    """What the transaction that ends an episode does to its season."""

    season: Season
    results: list[Result]


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME or as_plain_text(name) != name.replace("⟦", "["):
        raise BadInput(f"Give the season a name of 1 to {LONGEST_NAME} ordinary characters.")
    return name


def next_champion(record: Record) -> tuple[Seat | None, str]:
    """Who comes back after a finished episode, and the pass that gets them their seat."""
    start, champion = record.setup.season, record.closing_event.result["champion"]
    if not (start and champion):
        return None, ""
    return champion, start.champions_pass if start.champions_pass and champion == 1 else start.next_pass


def handover(record: Record) -> Handover | None:
    if (start := record.setup.season) is None or record.status != "finished":
        return None
    outcome = convert(record.closing_event.result, Outcome)
    ledger = Ledger(paid for one in record.events for paid in one.money)
    champion, champions_pass = next_champion(record)
    season = Season(
        start.name,
        record.setup.show,
        record.setup.edition,
        start.played + 1,
        record.code,
        champion,
        champions_pass,
        outcome.carry,
        dict(record.used),
        record.setup.currency,
        "host" if champion and _has_no_phone(record, champion) else "phone",
        dict(Counter(start.heard) + Counter(one.moment for one in record.events if one.line)),
        _places(outcome, ledger),
    )
    return Handover(
        season, [Result(seat, ledger.total(seat), seat in outcome.winners) for seat in outcome.players]
    )


def _places(outcome: Outcome, ledger: Ledger) -> dict[Seat, int]:
    scores = {seat: (seat in outcome.winners, ledger.total(seat)) for seat in outcome.players}
    return {seat: 1 + sum(other > score for other in scores.values()) for seat, score in scores.items()}


def _has_no_phone(record: Record, seat: Seat) -> bool:
    handed = (one.input for one in record.entries if isinstance(one.input, Handed))
    came_without = seat == 1 and record.setup.season and record.setup.season.champions_hands == "host"
    return not record.people[seat - 1].token_hash and bool(came_without or Handed(seat, "host") in handed)


def line_up(last: Sequence[Person], champion: Seat | None, *, with_links: bool = False) -> dict[Seat, Person]:
    """Who is expected next, by their old numbers: the champion, those who waited, and those who played.

    Teams stay together. By post, a private link lasts the whole season, even while its owner sits out.
    """
    waiting = [person for person in last if person.role == "audience"]
    played = [
        person
        for person in last
        if person.role in ("contestant", "teammate") and person.number != champion and not person.is_a_bot
    ]
    resting = [person for person in last if person.role == "expected" and person.token_hash and with_links]
    queue: list[tuple[Person, Role]] = [(person, "expected") for person in waiting + played + resting]
    if champion:
        queue.insert(0, (last[champion - 1], last[champion - 1].role))
    numbers = {person.number: Seat(number) for number, (person, _) in enumerate(queue, start=1)}
    return {
        person.number: Person(
            numbers[person.number],
            person.name,
            role,
            person.token_hash if with_links else None,
            numbers.get(person.team) if person.team else None,
            person.marks,
            person.token_hash or person.last_token_hash,
            person.avatar,
        )
        for person, role in queue
    }


class Appearance(NamedTuple):
    episode: int
    name: str
    winnings: int
    won: bool


def standings(appearances: Sequence[Appearance], *, by_wins: bool = False) -> dict[str, Any]:
    """A season's table and records, from its appearances in episode order."""
    table: dict[str, dict[str, Any]] = {}
    for one in appearances:
        row = table.setdefault(
            names.likeness(one.name), {"name": one.name, "episodes": 0, "wins": 0, "winnings": 0}
        )
        row["episodes"] += 1
        row["wins"] += one.won
        row["winnings"] += one.winnings
    best = max(appearances, key=lambda one: one.winnings)
    winners = (one for one in appearances if one.won)
    reign = max((list(run) for _, run in groupby(winners, lambda one: names.likeness(one.name))), key=len)
    return {
        "standings": sorted(
            table.values(), key=lambda row: (by_wins * row["wins"], row["winnings"]), reverse=True
        ),
        "records": {
            "best_night": {"name": best.name, "winnings": best.winnings, "episode": best.episode},
            "longest_reign": {"name": reign[0].name, "wins": len(reign)},
        },
    }
