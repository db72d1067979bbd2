"""Runs a script from prompt to prompt."""

from collections.abc import Sequence
from typing import Any

from bigboard.engine import final_standings
from bigboard.engine.bot_player import BotPlayer
from bigboard.engine.chance import commitment
from bigboard.engine.errors import WrongTime
from bigboard.engine.events import CURTAIN, OPENING, Event
from bigboard.engine.fingerprint import LOG_FORMAT
from bigboard.engine.ledger import in_currency
from bigboard.engine.outcome import Outcome
from bigboard.engine.prompts import Prompt
from bigboard.engine.seats import Seat
from bigboard.engine.show import Programme
from bigboard.engine.table import ScriptContext, Table


class Episode:
    """One playing of a programme. With no recorder it keeps the ledger, and makes no events."""

    def __init__(self, programme: Programme, context: ScriptContext) -> None:
        self.table = Table(programme.rules, programme.edition, context)
        self.prompt: Prompt | None = None
        self.outcome: Outcome | None = None
        self._closes_itself = context.closes_itself
        self._script = programme.script(self.table)
        self._run()

    @property
    def events(self) -> list[Event]:
        return self.table.recorder.events if self.table.recorder else []

    def open_prompt(self, prompt_id: str) -> Prompt:
        if self.prompt is None or self.prompt.id != prompt_id:
            raise WrongTime("That prompt is over. Answer the one now on your screen.")
        return self.prompt

    def reply(self, seat: Seat, prompt_id: str, reply: object, heard: float = 1.0) -> None:
        """Take a reply, or refuse it and change nothing."""
        prompt = self.open_prompt(prompt_id)
        prompt.take(seat, reply)
        prompt.heard = heard
        if prompt.is_answered:
            self._run()

    def lapse(self, prompt_id: str) -> None:
        """The prompt's time limit has run out."""
        if self.open_prompt(prompt_id).limit is None:
            raise WrongTime("That prompt has no time limit. Wait for its reply, or enter one.")
        self._run()

    def play_out(self, bots: BotPlayer) -> int:
        """Let bots play every seat to the end, and return how many decisions that took."""
        decisions, script, answer = 0, self._script, bots.answer
        with in_currency(self.table.rules.currency):
            try:
                while self.prompt:
                    decisions += answer(self.prompt)
                    self.prompt = next(script)
            except StopIteration as end:
                self._finish(end.value)
        return decisions

    def play_a_prompt(self, bots: BotPlayer) -> None:
        assert self.prompt
        bots.answer(self.prompt)
        self._run()

    def close(self) -> None:
        """Record the closing event, after which nothing can change."""
        if self.outcome and self.table.recorder:
            with in_currency(self.table.rules.currency):
                final_standings.record_closing(self.table, self.table.recorder, self.outcome)

    def _run(self) -> None:
        with in_currency(self.table.rules.currency):
            try:
                self.prompt = next(self._script)
            except StopIteration as end:
                self._finish(end.value)

    def _finish(self, outcome: Outcome) -> None:
        self.prompt, self.outcome = None, outcome
        if self._closes_itself:
            self.close()


def opening(mix: Sequence[str] = ()) -> Event:
    """The first event of every log: the values that the seats' devices mixed into the seed."""
    return Event(OPENING, mix=tuple(mix))


def is_over(events: Sequence[Event]) -> bool:
    return bool(events) and events[-1].moment == CURTAIN


def fingerprint_of(events: Sequence[Event]) -> str | None:
    """Of a finished log, unless it is in format 1, where that covers only the reveals."""
    return events[-1].fingerprint if is_over(events) and events[-1].format > 1 else None


def public_log(seed: bytes, events: Sequence[Event]) -> dict[str, Any]:
    """What anyone may read. The seed is in it only once the last event is."""
    log = {"format": LOG_FORMAT, "commitment": commitment(seed), "events": list(events)}
    return log | {"format": events[-1].format, "seed": seed.hex()} if is_over(events) else log
