"""A contestant's appeal against a verdict. It stops the clocks until the host, or a vote, decides it."""

from bigboard.engine.errors import WrongTime
from bigboard.engine.seats import HOST, Seat
from bigboard.questions.picking.requests import Verdict
from bigboard.studio.model.log import AnyInput, Appealed, Heard, Undone, Voted
from bigboard.studio.room.amendments import Amendment, Amendments
from bigboard.studio.room.effective_log import EffectiveLog
from bigboard.studio.room.settings import Settings
from bigboard.studio.room.stage import Stage
from bigboard.studio.room.turn import majority
from bigboard.studio.room.turn_timer import TurnTimer

APPEAL_SECONDS = 20.0


class Appeals:
    def __init__(
        self, settings: Settings, stage: Stage, log: EffectiveLog, timer: TurnTimer, amendments: Amendments
    ) -> None:
        self._settings, self._log, self._timer, self._amendments = settings, log, timer, amendments
        self._stage, self._appellant = stage, HOST
        self._made: set[tuple[str, int]] = set()
        self._label: str | None = None
        self._opened_at = 0.0
        self.votes: dict[Seat, str] = {}

    @property
    def verdict(self) -> Verdict | None:
        """The one under appeal."""
        return self._log.verdict(self._label) if self._label else None

    @property
    def public_answer(self) -> str | None:
        """The right answer, if the stage has shown it. Until then, someone may still give it."""
        if not (self._label and (verdict := self.verdict)):
            return None
        position, shown = self._stage.last_answer
        is_shown = position >= self._log.events_before[self._log.supplies[self._label].entry]
        return verdict.answer if is_shown and shown in verdict.answer else None

    @property
    def is_open(self) -> bool:
        return self._label is not None

    @property
    def jurors(self) -> frozenset[Seat]:
        return self._jurors() if self._is_put_to_a_vote else frozenset()

    @property
    def closes_at(self) -> float | None:
        if not self._is_put_to_a_vote:
            return None
        all_voted = self.votes and not self.jurors - self.votes.keys()
        return self._opened_at + (0.0 if all_voted else APPEAL_SECONDS + self._settings.options.delay_seconds)

    def appellants(self) -> dict[Seat | None, str]:
        """The verdict that each seat may appeal against: once, and until another question is ruled on."""
        latest, open_to = None, dict[Seat | None, str]()
        for label, verdict in () if self.is_open else self._amendments.verdicts():
            latest = latest or verdict.answer
            if verdict.is_final or verdict.answer != latest:
                break
            if not verdict.right and (label, self._log.supplies[label].entry) not in self._made:
                open_to.setdefault(verdict.seat, label)
        return open_to

    def note(self, happening: AnyInput, now: float) -> None:
        match happening:
            case Appealed(label):
                self._label, self._opened_at, self.votes = label, now, {}
                self._appellant = self._log.verdict(label).seat
                self._made.add((label, self._log.supplies[label].entry))
            case Voted(person, ruling, prompt=None):
                self.votes[person] = ruling
            case Heard() | Undone():
                self._label = None

    def restart_the_vote(self, now: float) -> None:
        self._opened_at = now

    def decide(self, allowed: bool) -> Amendment:
        if not (self._label and (verdict := self.verdict)):
            raise WrongTime("There is no appeal to decide. Look at the console again.")
        return self._amendments.overrule(self._label, True) if allowed else self._amendments.uphold(verdict)

    def decide_by_vote(self) -> Amendment:
        try:
            return self.decide(majority(self.votes, otherwise="wrong") == "right")
        except WrongTime:  # the game cannot be played back
            return self.decide(False)

    def _jurors(self) -> frozenset[Seat]:
        """The game may have gone on without the appellant, who still has no vote."""
        return self._timer.timing.jurors({*self._stage.scene.players, self._appellant})

    @property
    def _is_put_to_a_vote(self) -> bool:
        return self.is_open and not (self._settings.host_judges or self._settings.by_post)
