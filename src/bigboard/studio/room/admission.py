"""Who may come in, and as what."""

import secrets
from functools import lru_cache

from bigboard.engine.errors import BadInput, NotYours
from bigboard.engine.seats import Seat
from bigboard.studio.model import names, tokens
from bigboard.studio.model.errors import WrongPass
from bigboard.studio.model.people import Person, Role
from bigboard.studio.model.senders import Arrival
from bigboard.studio.model.setup import Options, Setup
from bigboard.studio.room.roster import Roster


@lru_cache(maxsize=4 * 4096)  # each of their views has it
def invitation_from(holder: Person) -> str:
    return tokens.hashed(f"team {holder.token_hash}")[:12]


def let_in(arrival: Arrival, roster: Roster, setup: Setup, options: Options) -> Seat:
    """Everyone but the champion and teammates starts in the audience."""
    if setup.challenge:
        raise NotYours("This is one person's try at a challenge. Ask for the challenge's link.")
    if arrival.device in roster.barred and not arrival.is_host:
        raise NotYours("The host has removed you from this show. You can still watch on its stage page.")
    known = next((one for one in roster.yet_to_come() if _is_recognised(one, arrival)), None)
    has_a_place = known if known and known.role != "expected" else None
    if holder := _as_the_champion(arrival, known, roster, setup) or has_a_place:
        token_hash = arrival.token_hash or holder.token_hash
        roster.change(holder.number, token_hash=token_hash, marks=arrival.marks or holder.marks)
        return holder.number
    team = inviter(arrival.invitation, roster) if arrival.invitation else _old_team(known, roster)
    is_a_stranger = not (known or arrival.is_host or arrival.token_hash is None)
    if is_a_stranger and options.locked:
        raise NotYours("The host has locked this room. Ask them to let you in.")
    must_wait = is_a_stranger and (options.approves_names or arrival.address in roster.barred)
    role: Role = "waiting" if must_wait else "teammate" if team else "audience"
    if expected := known or _expected_by_name(arrival, roster):
        return roster.welcome_back(expected, role, arrival.token_hash, team, arrival.marks)
    is_named = options.makes_up_names and arrival.token_hash
    name = names.made_up(one.name for one in roster.people) if is_named else arrival.name
    return roster.admit(name, role, arrival.token_hash, team, arrival.marks)


def _is_recognised(person: Person, arrival: Arrival) -> bool:
    """Several people can share a device, so that needs the name too."""
    if arrival.last_token_hash and arrival.last_token_hash == person.last_token_hash:
        return True
    return (
        bool(arrival.device)
        and arrival.device == person.device
        and names.look_alike(arrival.name, person.name)
    )


def _as_the_champion(arrival: Arrival, known: Person | None, roster: Roster, setup: Setup) -> Person | None:
    if not (roster.champion and setup.season) or (champion := roster[roster.champion]).is_a_bot:
        return None
    if known:
        return champion if known.number == champion.number else None
    if not names.look_alike(arrival.name, champion.name):
        return None
    if not (given := arrival.champions_pass.strip().upper()):
        raise WrongPass(
            f"{champion.name} is the champion. Enter the champion's pass, which the host can show."
        )
    if not _matches(given, setup.season.champions_pass):
        raise WrongPass("That is not the champion's pass. Check its letters, or ask the host to show it.")
    return champion


def _expected_by_name(arrival: Arrival, roster: Roster) -> Person | None:
    """The host may name anyone. A guest's name counts only for the place of someone who had no device."""
    namesake = next(
        (one for one in roster.people if one.role == "expected" and names.look_alike(one.name, arrival.name)),
        None,
    )
    if not namesake or arrival.token_hash is None:
        return namesake
    if namesake.token_hash:
        raise BadInput(f"{namesake.name} has a private link. Use that, or ask the host for a new one.")
    return None if namesake.device else namesake


def _old_team(person: Person | None, roster: Roster) -> Seat | None:
    """The first of a team to come back keeps its place in the queue, whoever holds the seat."""
    if not (person and (team := person.team)) or team == person.number:
        return None
    if (holder := roster[team]).role == "expected":
        roster.welcome_back(holder, "audience", None, team, "")
    return team if roster[team].role in ("contestant", "audience") and not holder.is_a_bot else None


def inviter(invitation: str, roster: Roster) -> Seat:
    holders = (person for person in roster.people if person.role == "contestant" and person.token_hash)
    holder = next((one for one in holders if _matches(invitation, invitation_from(one))), None)
    if holder is None:
        raise WrongPass("That invitation is not for a seat in this room. Ask your teammate for it again.")
    return holder.number


def _matches(given: str, real: str) -> bool:
    return secrets.compare_digest(tokens.hashed(given), tokens.hashed(real))
