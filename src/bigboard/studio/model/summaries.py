"""What is remembered of an episode without reading its whole log: who played, and who won what."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct, convert

from bigboard.engine.elements import Standings
from bigboard.engine.events import Event
from bigboard.engine.outcome import Outcome
from bigboard.studio.model.people import Person
from bigboard.studio.model.record import Status
from bigboard.studio.model.setup import Setup


class Search(NamedTuple):
    words: str = ""
    """Part of a person's name, or a room's whole code."""
    among: Literal["all", "finished", "unfinished"] = "all"
    season: str | None = None


class Finisher(Struct, frozen=True):
    name: str
    bot: bool
    winnings: int
    won: bool
    team: list[str]
    """Those who shared their seat."""


class Summary(Struct, frozen=True):
    code: str
    status: Status
    created_at: float
    show: str
    show_title: str
    title: str
    edition: str | None
    one_screen: bool
    by_post: bool
    currency: str
    season: str | None
    number: int | None
    """Its place in the season."""
    names: list[str]
    """The people who had a seat, or a share of one."""
    results: list[Finisher]
    """The winner, and then the richest first. An unfinished episode has none."""


def summary(
    code: str,
    status: Status,
    created_at: float,
    setup: Setup,
    people: Sequence[Person],
    closing_event: Event | None,
) -> Summary:
    return Summary(
        code,
        status,
        created_at,
        setup.show,
        setup.show_title,
        setup.title,
        setup.edition,
        setup.one_screen,
        setup.by_post,
        setup.currency,
        setup.season.name if setup.season else None,
        setup.season.played + 1 if setup.season else None,
        [
            person.name
            for person in people
            if person.role in ("contestant", "teammate") and not person.is_a_bot
        ],
        _results(closing_event, people) if closing_event else [],
    )


def _results(closing_event: Event, people: Sequence[Person]) -> list[Finisher]:
    """The closing event has everyone's total. Bots that went home with nothing are left out."""
    (standings,) = (element for element in closing_event.elements.values() if isinstance(element, Standings))
    winners = convert(closing_event.result, Outcome).winners
    everyone = (
        Finisher(person.name, person.is_a_bot, podium.amount, podium.seat in winners, _team(person, people))
        for podium in standings.podiums
        for person in [people[podium.seat - 1]]
    )
    worth_a_line = (one for one in everyone if not one.bot or one.winnings or one.won)
    return sorted(worth_a_line, key=lambda one: (not one.won, -one.winnings))


def _team(holder: Person, people: Sequence[Person]) -> list[str]:
    return [one.name for one in people if one.role == "teammate" and one.team == holder.number]
