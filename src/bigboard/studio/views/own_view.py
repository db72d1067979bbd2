"""Builds what differs from one screen to the next. Whatever several have in common is worked out once."""

from msgspec import Raw
from msgspec.structs import replace

from bigboard.engine.ledger import in_currency
from bigboard.engine.seats import Seat
from bigboard.questions.asking.quiz import RULING
from bigboard.studio.model import seasons
from bigboard.studio.model.senders import Viewer
from bigboard.studio.room.admission import invitation_from
from bigboard.studio.room.audience import points_for
from bigboard.studio.room.room import Room
from bigboard.studio.room.turn import Turn
from bigboard.studio.views.choices import chosen, vote_of
from bigboard.studio.views.console_view import console
from bigboard.studio.views.shared_view import named, worded
from bigboard.studio.views.types import Countdown, Offer, OwnView, SeasonView, You


class OwnViews:
    """Make a new one after any change to the room, except a call or a vote."""

    def __init__(self, room: Room, asking: Raw | None) -> None:
        self._room, self._asking, self._turn = room, asking, room.timer.turn
        schedule = room.timer.schedule(self._turn) if self._turn else None
        self._dues = {one: schedule.deadline(one) for one in schedule.people} if schedule else {}
        self._dues |= {due.seat: due.at for due in schedule.team_vote_closings()} if schedule else {}
        prompt = self._turn.prompt if self._turn else None
        self._asked_their_own = (
            {one: None for one in prompt.own if one not in prompt.replies and not room.roster.is_bot(one)}
            if prompt
            else {}
        )
        self._left_out = {one: room.timer.teams.left_out(self._turn, one) for one in self._dues if self._turn}
        self._last_due = max(filter(None, self._dues.values()), default=None)
        self._appellants = {
            seat: room.log.verdict(label).given for seat, label in room.appeals.appellants().items()
        }
        guesses = call.guesses if (call := room.stage.scene.call) else ()
        self._guesses = [Offer(one.id, one.label, points_for(one)) for one in guesses]
        self._season, self._champion, self._champions_pass = _season(room)

    def of(self, viewer: Viewer, now: float) -> OwnView:
        room, setup, is_host = self._room, self._room.record.setup, viewer.is_host
        you = self._you(viewer.person) if viewer.person else None
        view = OwnView(self._season, is_host, setup.warnings if is_host else (), you)
        if self._season and self._champion and (is_host or viewer.person == self._champion):
            view.season = replace(self._season, champions_pass=self._champions_pass)
        if is_host and viewer.at_console:
            with in_currency(setup.currency):
                view.console = named(room.record, console(room))
        seat, own = you.seat if you else None, room.stage.scene.own
        if self._turn:
            self._add_the_turn(view, self._turn, seat, now)
        if self._turn and you and seat and viewer.person and viewer.person in self._left_out.get(seat, ()):
            view.prompt, you.chose = None, vote_of(room, self._turn, seat, viewer.person)
        if own:
            seats = (seat, *self._dues) if is_host or setup.one_screen else (seat,)
            view.own_elements = {one: named(room.record, own[one]) for one in seats if one and one in own}
        return view

    def _add_the_turn(self, view: OwnView, turn: Turn, seat: Seat | None, now: float) -> None:
        room, is_awaited = self._room, seat in self._dues
        enters_moves = view.host or room.record.setup.one_screen
        if seat and seat in self._asked_their_own:
            view.prompt = worded(room, turn, seat)
        elif is_awaited:
            view.prompt = self._asking
        if enters_moves:
            view.own_prompts = {one: worded(room, turn, one) for one in self._asked_their_own}
        if view.you and seat and seat in turn.prompt.replies:
            view.you.chose = chosen(room, turn, seat, turn.prompt.replies[seat])
        gone = (room.playback.stopped_at or now) - turn.opened_at
        if due := self._dues[seat] if seat and is_awaited else self._last_due:
            view.deadline = _countdown(due - turn.opened_at, gone)
        if turn.reading:
            view.reading = _countdown(turn.reading, gone)
        if turn.coaching:
            coached = seat if is_awaited else next(iter(self._dues), None) if enters_moves else None
            view.coach = named(room.record, turn.coaching.get(coached)) if coached else None

    def _you(self, number: Seat) -> You:
        room, audience = self._room, self._room.stage.audience
        person, seat = room.roster[number], room.roster.seat_of(number)
        you = You(
            name=person.name,
            avatar=person.avatar,
            seat=seat,
            away=seat in room.roster.away,
            waiting=person.role == "waiting",
            invitation=invitation_from(person) if person.role == "contestant" else None,
            may_appeal=seat in self._appellants,
            appeal_for=self._appellants.get(seat, ""),
            orders=room.roster.orders.get(seat, {}) if seat else {},
            plan=room.timer.plans.in_words(seat) if seat else [],
            points=audience.points.get(number, 0),
            scored=audience.scored.get(number),
            called=audience.calls.get(number),
        )
        self._add_the_guess(you, number)
        return you

    def _add_the_guess(self, you: You, person: Seat) -> None:
        """What someone off stage is being asked: for a vote, for a call, or nothing."""
        room, turn = self._room, self._turn
        if person in room.appeals.jurors:
            you.asked, you.guesses = _ballot(room.appeals.public_answer, "Should it be allowed?")
            you.called = room.appeals.votes.get(person)
        elif turn and (key := turn.prompt.answer_key) and room.timer.may_vote(person):
            you.asked, you.guesses = _ballot(key.answer if key.is_last_chance else None, turn.prompt.text)
            you.called = turn.votes.get(person)
        elif (call := room.stage.scene.call) and room.may_call(person):
            you.asked, you.guesses = call.text, self._guesses


def _season(room: Room) -> tuple[SeasonView | None, Seat | None, str | None]:
    """As everyone sees it; its champion; and their pass, which only they and the host are shown."""
    if not (season := room.record.setup.season):
        return None, None, None
    champion, champions_pass = room.roster.champion, season.champions_pass
    if room.status == "finished":
        champion, champions_pass = seasons.next_champion(room.record)
    is_a_person = champion and not room.roster[champion].is_a_bot
    return SeasonView(season.name, season.played + 1), champion, champions_pass if is_a_person else None


def _countdown(seconds: float, gone: float) -> Countdown:
    return Countdown(round(seconds * 1000) / 1000, max(0, round((seconds - gone) * 1000)) / 1000)


def _ballot(answer: str | None, question: str) -> tuple[str, list[Offer]]:
    """Jurors are told the answer only when nobody else may give it."""
    options = [Offer(one["id"], one["label"]) for one in RULING.describe()["options"]]
    return f"The answer is {answer}. {question}" if answer else question, options
