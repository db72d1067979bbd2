"""How a team replies: whoever buzzed answers, and any other choice goes to a quick vote."""

from collections import Counter, defaultdict

from bigboard.engine.errors import NotYours, WrongTime
from bigboard.engine.reply_forms import NO_IDEA, Choice, Reply, Text
from bigboard.engine.seats import Seat
from bigboard.studio.model import log
from bigboard.studio.room.roster import Roster
from bigboard.studio.room.settings import Settings
from bigboard.studio.room.stage import Stage
from bigboard.studio.room.turn import Turn

CHOOSING_SECONDS, TYPING_SECONDS = 6.0, 12.0
"""How long the rest of a team have, after its first vote."""


class TeamVotes:
    def __init__(self, settings: Settings, roster: Roster, stage: Stage) -> None:
        self._settings, self._roster, self._stage = settings, roster, stage
        self._votes: defaultdict[str, list[log.TeamVoted]] = defaultdict(list)
        self._buzzer: Seat | None = None

    def note(self, happening: log.AnyInput) -> None:
        if isinstance(happening, log.TeamVoted):
            self._votes[happening.prompt].append(happening)
        elif isinstance(happening, log.Moved | log.Lapsed | log.Undone):
            self._buzzer = happening.buzzed_by if isinstance(happening, log.Moved) else None

    def members(self, seat: Seat) -> list[Seat]:
        """Nobody, unless this seat is played as a team."""
        is_on = self._settings.options.teams and not self._settings.by_post and self._roster.teammates(seat)
        return self._roster.phones_of(seat) if is_on and self._roster.plays_by_phone(seat) else []

    def captain(self, seat: Seat) -> Seat:
        members = self.members(seat)
        return members[(self._stage.games - 1) % len(members)]

    def answerer(self, turn: Turn, seat: Seat) -> Seat | None:
        is_theirs = turn.prompt.may_be_spoken and self._buzzer in self.members(seat)
        return self._buzzer if is_theirs else None

    def is_put_to_a_vote(self, turn: Turn, seat: Seat) -> bool:
        """If not, the first tap counts, since there is a race or nothing to choose."""
        prompt, form = turn.prompt, turn.prompt.form_for(seat)
        if len(self.members(seat)) < 2 or seat not in prompt.seats or self.answerer(turn, seat):
            return False
        return not (prompt.trivial or (isinstance(form, Choice) and len(form.values) == 1))

    def votes(self, turn: Turn, seat: Seat) -> dict[Seat, log.TeamVoted]:
        """The earliest first."""
        cast = self._votes.get(turn.id, ())
        return {one.person: one for one in cast if self._roster.seat_of(one.person) == seat}

    def left_out(self, turn: Turn, seat: Seat) -> set[Seat]:
        """The members who have nothing to do, though their seat is being asked."""
        if answerer := self.answerer(turn, seat):
            return set(self.members(seat)) - {answerer}
        return set(self.votes(turn, seat))

    def check(self, turn: Turn, seat: Seat, person: Seat) -> None:
        if (answerer := self.answerer(turn, seat)) and answerer != person:
            raise NotYours("A teammate buzzed, so the answer is theirs to give. Shout it to them.")
        if person in self.votes(turn, seat):
            raise WrongTime("You have already voted. Your first vote stands.")

    def closes_at(self, turn: Turn, seat: Seat) -> float | None:
        if not (votes := self.votes(turn, seat)):
            return None
        if votes.keys() >= set(self.members(seat)):
            return turn.opened_at
        window = TYPING_SECONDS if isinstance(turn.prompt.form_for(seat), Text) else CHOOSING_SECONDS
        return (
            turn.opened_at + next(iter(votes.values())).after + window + self._settings.options.delay_seconds
        )

    def result(self, turn: Turn, seat: Seat) -> Reply:
        """A tie goes to the captain's vote or, if that is not in it, to the earliest. A pass abstains."""
        votes = {person: one.reply for person, one in self.votes(turn, seat).items() if one.reply != NO_IDEA}
        count = Counter(str(reply).casefold() for reply in votes.values())
        captain = self.captain(seat) if self.members(seat) else None
        best = max(votes, key=lambda one: (count[str(votes[one]).casefold()], one == captain), default=None)
        return votes[best] if best else NO_IDEA
