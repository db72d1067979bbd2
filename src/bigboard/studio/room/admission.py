"""Who may come in, and as what."""

import secrets
from functools import lru_cache

from bigboard.engine.errors import NotYours
from bigboard.engine.seats import Seat
from bigboard.studio.model import tokens
from bigboard.studio.model.errors import WrongPass
from bigboard.studio.model.record import Options, Person, Role, Setup
from bigboard.studio.model.senders import Arrival
from bigboard.studio.room.roster import Roster


@lru_cache(maxsize=4 * 4096)  # each of their views has it
def invitation_from(captain: Person) -> str:
    return tokens.hashed(f"team {captain.token_hash}")[:12]


def let_in(arrival: Arrival, roster: Roster, setup: Setup, options: Options) -> Seat:
    """Everyone but the champion and teammates starts in the audience."""
    if arrival.device in roster.barred and not arrival.is_host:
        raise NotYours("The host has removed you from this show. You can still watch on its stage page.")
    champion = roster[roster.champion] if roster.champion else None
    if champion and setup.season and champion.role != "bot" and roster.called(arrival.name) is champion:
        if not _matches(arrival.champions_pass.strip().upper(), setup.season.champions_pass):
            raise WrongPass(
                f"{champion.name} is the champion. Enter the champion's pass, which the host can show."
            )
        roster.change(
            champion.number, token_hash=arrival.token_hash or champion.token_hash, marks=arrival.marks
        )
        return champion.number
    team = _captain(arrival, roster) if arrival.invitation else None
    role: Role = "waiting" if _must_wait(arrival, roster, options) else "teammate" if team else "audience"
    return roster.admit(arrival.name, role, arrival.token_hash, team, arrival.marks)


def _must_wait(arrival: Arrival, roster: Roster, options: Options) -> bool:
    """A whole class may share an address with someone who was removed, so the host decides about those."""
    known = roster.called(arrival.name)
    if arrival.is_host or arrival.token_hash is None:
        return False
    if known and known.role == "expected":  # which anyone could type
        return arrival.address in roster.barred and not known.marks.startswith(f"{arrival.device} ")
    if options.locked:
        raise NotYours("The host has locked this room. Ask them to let you in.")
    return options.approves_names or arrival.address in roster.barred


def _captain(arrival: Arrival, roster: Roster) -> Seat:
    captains = (person for person in roster.people if person.role == "contestant" and person.token_hash)
    captain = next((one for one in captains if _matches(arrival.invitation, invitation_from(one))), None)
    if captain is None:
        raise WrongPass("That invitation is not for a seat in this room. Ask your teammate for it again.")
    return captain.number


def _matches(given: str, real: str) -> bool:
    return secrets.compare_digest(tokens.hashed(given), tokens.hashed(real))
