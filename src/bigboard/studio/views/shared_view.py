"""Builds what every screen is sent. It comes from aired events alone, so there is nothing to filter out."""

import re
from collections.abc import Sequence
from heapq import nlargest

import msgspec

from bigboard.engine import registry
from bigboard.engine.chance import commitment
from bigboard.engine.episode import fingerprint_of
from bigboard.engine.ledger import in_currency
from bigboard.engine.scene import Scene
from bigboard.engine.seats import MENTION, Seat, top_half
from bigboard.studio.model import notes
from bigboard.studio.model.people import Person
from bigboard.studio.model.record import Record
from bigboard.studio.room.audience import Audience
from bigboard.studio.room.room import Room
from bigboard.studio.room.roster import Roster
from bigboard.studio.room.turn import Turn
from bigboard.studio.views.choices import team_turns
from bigboard.studio.views.types import (
    AudienceView,
    ByPost,
    Leader,
    Onward,
    OpenAppeal,
    ReactionView,
    SeatView,
    SharedView,
)

LEADERS = 5
_MENTION = re.compile(MENTION.pattern.encode())


def shared_view(room: Room) -> SharedView:
    setup, settings, stage, roster = room.record.setup, room.settings, room.stage, room.roster
    turn, appealed = room.timer.turn, room.appeals.verdict
    return SharedView(
        code=room.record.code,
        show=setup.show,
        show_title=setup.show_title,
        edition=setup.edition,
        title=setup.title,
        status=room.status,
        pace=settings.pace,
        by_post=_by_post(room) if setup.by_post else None,
        paused=room.playback.stopped_at is not None,
        appeal=OpenAppeal(appealed.seat, appealed.given) if appealed else None,
        currency=setup.currency,
        options=msgspec.structs.replace(settings.options, sees_answers=settings.host_sees_answers),
        stalled=room.script.stalled,
        sequel=settings.sequel,
        commitment=commitment(room.record.seed),
        fingerprint=fingerprint_of(stage.aired),
        seq=len(stage.aired),
        scene=shared_scene(room.record, stage.scene),
        cue_seconds=room.playback.cue_seconds,
        most_seats=setup.most_seats,
        everyone_plays=setup.everyone_plays,
        places_shown=top_half(len(roster.seated)) if setup.rules.get("hide_foot") else setup.most_seats,
        challenge=setup.challenge,
        has_questions=stage.ruled_at >= 0,
        has_coach=setup.has_coach,
        seats=_seats(roster),
        winnings={one.name: stage.ledger.total(one.number) for one in roster.seated},
        waiting_for=turn.waiting_for if turn else (),
        asking=worded(room, turn) if turn else None,
        team_turns=team_turns(room, turn) if turn else [],
        onward=_onward(room),
        may_skip=room.may_skip,
        audience=_audience(room),
        reactions=_reactions(room),
    )


def shared_scene(record: Record, scene: Scene) -> msgspec.Raw:
    return named(record, msgspec.structs.replace(scene, own={}))


def worded(room: Room, turn: Turn, seat: Seat | None = None) -> msgspec.Raw:
    if seat not in turn.wording:
        with in_currency(room.record.setup.currency):
            described = turn.prompt.describe(seat) | {"id": turn.id}
        turn.wording[seat] = msgspec.Raw(msgspec.json.encode(described))
    return named(room.record, turn.wording[seat])


def named(record: Record, logged: object) -> msgspec.Raw:
    """As JSON, with names in place of mentions."""
    parts = _MENTION.split(notes.as_json(logged, record.notes))
    parts[1::2] = [msgspec.json.encode(record.people[int(seat) - 1].title)[1:-1] for seat in parts[1::2]]
    return msgspec.Raw(b"".join(parts))


def leaders(audience: Audience, people: Sequence[Person]) -> list[Leader]:
    here = (one for one, points in audience.points.items() if points and not people[one - 1].has_left)
    best = nlargest(LEADERS, here, key=audience.points.__getitem__)
    return [Leader(people[one - 1].name, audience.points[one]) for one in best]


def _seats(roster: Roster) -> msgspec.Raw:
    def encoded() -> msgspec.Raw:
        return msgspec.Raw(msgspec.json.encode([_seat(roster, person) for person in roster.seated]))

    return roster.cached(("seat views", frozenset(roster.away)), encoded)


def _seat(roster: Roster, person: Person) -> SeatView:
    seat, hands = person.number, roster.played_by(person.number)
    return SeatView(
        seat=seat,
        name=person.name,
        title=person.title,
        bot=person.is_a_bot,
        played_by=hands,
        away=seat in roster.away or (hands == "phone" and not roster.phones_of(seat)),
        champion=seat == roster.champion,
        team=[roster.name_of(one) for one in roster.teammates(seat)],
        avatar=person.avatar,
    )


def _onward(room: Room) -> Onward | None:
    """What the host can go on to."""
    if room.status != "playing" or room.playback.stopped_at is not None:
        return None
    if room.timer.is_being_read and room.script.prompt:
        return "buzzers" if room.script.prompt.is_race else "answers"
    if room.playback.holds_an_answer and not room.timer.turn:
        return "held"
    return "line" if room.playback.is_behind or not room.timer.turn else None


def _by_post(room: Room) -> ByPost:
    awaited, show = room.timer.awaited, registry.shows().get(room.record.setup.show)
    forms = {seat: ask.short_form for ask in awaited.asks for seat in ask.seats} if awaited else {}
    return ByPost(
        awaited.due if awaited else None, [order.describe() for order in show.orders] if show else [], forms
    )


def _audience(room: Room) -> AudienceView:
    audience, call, queue = room.stage.audience, room.stage.scene.call, room.roster.having("audience")
    return AudienceView(
        size=len(queue),
        waiting=len(room.roster.having("waiting")),
        next_up=[room.roster.name_of(one) for one in queue[:LEADERS]],
        split=audience.split() if call and call.guesses else {},
        leaders=leaders(audience, room.roster.people),
    )


def _reactions(room: Room) -> list[ReactionView]:
    return [
        ReactionView(at, person.name, person.avatar, feeling)
        for at, number, feeling in room.reactions.recent
        if not (person := room.roster[number]).has_left
    ]
