"""Who shares a seat with whom. A team is a seat's holder and those whose `team` is that seat."""

from bigboard.engine.errors import BadInput, WrongTime
from bigboard.engine.seats import Seat
from bigboard.studio.room.roster import Roster

_IDENTITY = ("avatar", "name", "token_hash", "marks", "last_token_hash")


def deal(roster: Roster) -> None:
    """Put everyone who has no seat on the smallest team."""
    seats = [seat for seat in roster.cast.people if roster.plays_by_phone(seat)]
    unseated = [one for one in roster.having("audience", "teammate") if not roster.seat_of(one)]
    for person in unseated if seats else ():
        if roster[person].token_hash:
            smallest = min(seats, key=lambda seat: len(roster.teammates(seat)))
            roster.change(person, role="teammate", team=smallest)
        elif roster[person].team:  # their place was only being kept for their team
            roster.change(person, role="expected", team=None)


def disband(roster: Roster) -> None:
    for person in roster.people:
        if person.team:
            roster.change(person.number, team=None)
    for number in roster.having("teammate"):
        roster.change(number, role="audience")


def mark_the_holders(roster: Roster) -> None:
    for number in roster.having("contestant", "audience"):
        if roster[number].team != (team := number if roster.teammates(number) else None):
            roster.change(number, team=team)


def check_joinable(roster: Roster, person: Seat, seat: int) -> Seat:
    if not roster.plays_by_phone(team := roster.contestant(seat).number):
        raise BadInput("No phone plays that seat, so it cannot have a team. Pick another.")
    if person == roster.champion != team and not roster.teammates(person):
        raise WrongTime("The champion keeps their own seat. Have the others join them instead.")
    return team


def step_aside(roster: Roster, person: Seat) -> Seat:
    """Hand their seat to a teammate, if they have one, and return the number that they have now.

    The log knows a seat by its holder's number, so the two exchange numbers.
    """
    if not (teammates := roster.teammates(person)):
        return person
    holder, heir = roster[person], roster[teammates[0]]
    roster.change(holder.number, **{field: getattr(heir, field) for field in _IDENTITY})
    roster.change(heir.number, **{field: getattr(holder, field) for field in _IDENTITY})
    return heir.number
