"""Works out when each action of an open turn falls due: bots' replies, votes, buzz windows and deadlines."""

import math
from dataclasses import dataclass
from functools import cached_property

from bigboard.engine.bot_player import BotPlayer
from bigboard.engine.seats import Seat
from bigboard.studio.room import buzzer_lag
from bigboard.studio.room.playback import Playback
from bigboard.studio.room.roster import Roster
from bigboard.studio.room.settings import Settings
from bigboard.studio.room.stage import Stage
from bigboard.studio.room.team_votes import TeamVotes
from bigboard.studio.room.timing import Timing
from bigboard.studio.room.turn import Action, Due, Turn, quickest_bot

VOTE_SECONDS = 8.0


@dataclass
class TurnSchedule:
    """It caches times, so make a new one after any change."""

    turn: Turn
    timing: Timing
    settings: Settings
    roster: Roster
    stage: Stage
    playback: Playback
    teams: TeamVotes

    @property
    def people(self) -> list[Seat]:
        """Those of the awaited seats that no bot plays."""
        return [seat for seat in self.turn.waiting_for if not self.roster.is_bot(seat)]

    def next_action(self) -> Due | None:
        turn, prompt = self.turn, self.turn.prompt
        actions = (
            self._ruling()
            if prompt.advice is not None
            else self._race()
            if prompt.is_race
            else self._replies()
        )
        if not self.timing.runs_out(turn) and self.people:
            actions = [due for due in actions if not self._ends_a_wait(due)]
        if turn.ordered:
            actions += [
                Due(0.0, Action.FOLLOW_PLAN, seat) for seat in turn.waiting_for if seat in turn.ordered
            ]
        return min((due for due in (*actions, *self.team_vote_closings()) if due.at < math.inf), default=None)

    def team_vote_closings(self) -> list[Due]:
        """A team's vote closes in time for its deadline."""
        seats = self.people if self.settings.options.teams else ()
        closing = ((seat, self.teams.closes_at(self.turn, seat)) for seat in seats)
        return [
            Due(min(at, self.deadline(seat) or at), Action.CLOSE_TEAM_VOTE, seat)
            for seat, at in closing
            if at
        ]

    def deadline(self, seat: Seat) -> float | None:
        """When a person's chance to reply ends."""
        turn, prompt = self.turn, self.turn.prompt
        is_timed = prompt.is_race or prompt.is_for_the_room or (prompt.limit and seat not in self.roster.away)
        due = self._lapses_at if is_timed else turn.opened_at + self.timing.patience(turn, seat)
        return due if due < math.inf else None

    def first_bot_buzz(self, bots: BotPlayer) -> tuple[float, Seat] | None:
        turn, roster = self.turn, self.roster
        seats = (seat for seat in turn.prompt.seats if roster.is_bot(seat) or seat in roster.away)
        if not (quickest := quickest_bot(turn.prompt, seats, bots)):
            return None
        delay, seat = quickest
        # Against a person, a bot takes real time at any pace: otherwise it would always be first.
        in_real_time = min(delay + self.settings.options.delay_seconds, 0.9 * self.timing.limit(turn))
        wait = in_real_time if self.people else self.playback.pace.scale(delay)
        return turn.reading * bots.random.uniform(0.8, 1.0) + wait, seat

    def _ends_a_wait(self, due: Due) -> bool:
        is_a_stand_in = due.action is Action.BOT_REPLY and not self.roster.is_bot(due.seat)
        return is_a_stand_in or due.action is Action.LAPSE

    def _ruling(self) -> list[Due]:
        if self.settings.host_judges:
            return []
        is_open = self.timing.jurors(self.stage.scene.players) - self.turn.votes.keys()
        seconds = VOTE_SECONDS + self.settings.options.delay_seconds if is_open else 0.0
        return [Due(self.turn.opened_at + seconds, Action.CLOSE_RULING_VOTE)]

    def _race(self) -> list[Due]:
        turn, actions, people = self.turn, [], self.people
        if turn.bot_buzz and turn.bot_buzz[1] in turn.waiting_for:
            actions.append(Due(turn.opened_at + turn.bot_buzz[0], Action.BOT_REPLY, turn.bot_buzz[1]))
        if turn.buzzes:
            window = buzzer_lag.WINDOW if people else 0.0
            actions.append(Due(turn.opened_at + turn.buzzes[0].arrived + window, Action.CLOSE_BUZZERS))
        elif people or not actions:
            wait = self.timing.limit(turn) if people else self.playback.pace.scale(2.0)
            actions.append(Due(turn.opened_at + turn.reading + wait, Action.LAPSE))
        return actions

    def _replies(self) -> list[Due]:
        turn, people = self.turn, self.people
        speaking = set(turn.waiting_for).difference(people if turn.prompt.is_for_the_room else ())
        actions = [Due(self._reply_due(seat), Action.BOT_REPLY, seat) for seat in speaking]
        if turn.prompt.limit and people:
            actions.append(Due(self._lapses_at, Action.LAPSE))
        return actions

    @cached_property
    def _lapses_at(self) -> float:
        turn, people = self.turn, self.people
        if turn.prompt.is_for_the_room and people and self.roster.away.issuperset(people):
            return turn.opened_at + self.timing.patience(turn, people[0])
        return turn.opened_at + turn.reading + self.timing.limit(turn)

    def _reply_due(self, seat: Seat) -> float:
        turn, playback, scene = self.turn, self.playback, self.stage.scene
        if not self.roster.is_bot(seat):
            return turn.opened_at + self.timing.patience(turn, seat)
        due = turn.opened_at + playback.pace.scale(
            0.3 if turn.prompt.trivial else 0.8 + 1.2 * turn.hesitation
        )
        callers = frozenset() if self.settings.by_post else self.roster.off_stage(scene.players)
        if scene.call and not self.stage.audience.calls.keys() >= callers:
            calling = playback.pace.scale(scene.call.seconds) + self.settings.options.delay_seconds
            due = max(due, playback.call_opened_at + (0.0 if playback.skipping else calling))
        return min(due, turn.opened_at + 0.9 * self.timing.limit(turn)) if turn.prompt.limit else due
