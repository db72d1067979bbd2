"""What a person who hosts does to keep the show going, and to look after the people in it."""

from typing import Any

from msgspec.structs import replace

from bigboard.engine.errors import BadInput, NotYours, WrongTime
from bigboard.engine.forms import Reply
from bigboard.engine.seats import HOST, Seat, as_plain_text
from bigboard.studio.model import record as log
from bigboard.studio.room.admission import Arrival
from bigboard.studio.room.room import Room
from bigboard.studio.room.turn_timer import Due, Step


def go_on(room: Room, seq: int, now: float) -> None:
    """Air the next line, or open the buzzers. Naming the moment makes a double tap harmless."""
    if room.status != "playing" or room.paused_at is not None or seq != len(room.broadcast.aired):
        raise WrongTime("The show is paused, or has moved on since. Look at the console again.")
    prompt = room.production.prompt
    room.enter(log.WentOn(seq, prompt.id if prompt and room.is_being_read else room.read_out), now)


def move_for(room: Room, seat: int, prompt: str, reply: Reply | bool, now: float) -> None:
    """Enter a move, a ruling for seat 0 or, as True or False, whether a spoken answer was right."""
    turn = room.open_turn(prompt)
    if seat != HOST and seat not in room.roster.cast.people:
        raise NotYours(f"No person has seat {seat}. The view's `seats` lists them.")
    if isinstance(reply, bool) and not turn.prompt.may_be_spoken:
        raise BadInput("This prompt is not for an answer, so it cannot be judged. Send a reply.")
    move = log.Moved(Seat(seat), turn.prompt.id, "", "host")
    room.reply(
        turn, replace(move, spoken=reply) if isinstance(reply, bool) else replace(move, reply=reply), now
    )


def call_time(room: Room, prompt: str, now: float) -> None:
    """Do at once what the deadline would."""
    turn = room.open_turn(prompt)
    if turn.prompt.advice is not None:
        return room.carry_out(turn, Due(now, Step.RULE), now)
    if turn.prompt.is_race:
        return room.carry_out(turn, Due(now, Step.SETTLE if turn.buzzes else Step.LAPSE), now)
    for seat in turn.waiting_for:
        if room.turn is turn and (room.roster.is_bot(seat) or not turn.prompt.limit):
            room.carry_out(turn, Due(now, Step.SPEAK, seat), now)
    return room.carry_out(turn, Due(now, Step.LAPSE), now) if room.turn is turn else None


def adjust(room: Room, changes: dict[str, Any], now: float) -> None:
    if changes.get("sees_answers") and (room.roster.host_is_playing or room.record.setup.one_screen):
        raise NotYours("You have a seat in this show, so the answers stay hidden from you.")
    if (options := replace(room.floor.options, **changes)) != room.floor.options:
        room.enter(log.Adjusted(options), now)


def seat_without_a_phone(room: Room, name: str, now: float) -> Seat:
    if room.status != "lobby":
        raise WrongTime("The show has started, and its seats are taken. Add them to the next episode.")
    season, roster = room.record.setup.season, room.roster
    known = roster.called(name)
    is_champion = known and known.number == roster.champion
    if not is_champion and len(roster.cast.seats) >= room.record.setup.most_seats:
        raise WrongTime("Every seat is taken. Remove someone first.")
    person = room.join(Arrival(name, None, champions_pass=season.champions_pass if season else ""), now)
    room.enter(log.Handed(person, "phone" if roster[person].token_hash else "host"), now)
    return person


def start(room: Room, mix: str, now: float) -> None:
    """By post, a champion with no link plays through the host."""
    for seat in room.roster.cast.people if room.record.setup.by_post and room.status == "lobby" else ():
        if not room.roster[seat].token_hash and seat not in room.roster.handed:
            room.enter(log.Handed(seat, "host"), now)
    room.start(now, as_plain_text(mix))


def give_a_link(room: Room, seat: int, token_hash: str | None, now: float) -> str | None:
    """With no token, the seat's moves go through the host. Return the hash of the one that it had."""
    old = room.roster.contestant(seat).token_hash
    if token_hash and room.sequel:
        raise WrongTime(f"This episode has been followed by another. Give the link from room {room.sequel}.")
    room.roster.change(Seat(seat), token_hash=token_hash)
    room.enter(log.Handed(Seat(seat), "phone" if token_hash else "host"), now)
    return old


def hand_over(room: Room, seat: int, to: log.Hands, now: float) -> None:
    if not room.roster.contestant(seat).token_hash and to == "phone":
        raise BadInput("No phone has that seat. Give it a link first, or enter its moves yourself.")
    room.enter(log.Handed(Seat(seat), to), now)


def admit(room: Room, number: int) -> None:
    """Let in someone whose name was waiting for approval."""
    if (person := room.roster.find(number)).role != "waiting":
        raise WrongTime("That person is not waiting to come in. Look at the console again.")
    has_a_team = person.team and room.roster[person.team].role == "contestant"
    room.roster.change(
        person.number, **{"role": "teammate"} if has_a_team else {"role": "audience", "team": None}
    )
    if room.status == "lobby":
        room.roster.seat_the_queue(room.record.setup.most_seats)


def remove(room: Room, number: int, now: float, *, for_good: bool = False) -> None:
    """Their token and their name go. A seat that the show already counts on is played by a bot."""
    roster, person = room.roster, room.roster.find(number)
    if person.role == "bot":
        raise BadInput("A bot cannot be removed, since the show needs its seat filled.")
    if for_good:
        room.enter(log.Barred(tuple(person.marks.split())), now)
    for gone in (person, *(one for one in roster.people if one.team == person.number)):
        if gone.role == "contestant" and (room.status != "lobby" or gone.number == roster.champion):
            name = roster.spare_name(room.record.setup.variety)
            roster.change(gone.number, name=name, token_hash=None, marks=log.GONE)
            room.enter(log.Handed(gone.number, "bot"), now)
        else:
            roster.change(
                gone.number, name=f"Removed #{gone.number}", role="removed", token_hash=None, team=None
            )
    if room.status == "lobby":
        roster.seat_the_queue(room.record.setup.most_seats)
