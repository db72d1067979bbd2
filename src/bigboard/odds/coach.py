"""The coach: what each choice is worth and, after an episode, how well and how luckily it was played."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import Any, NamedTuple

from bigboard.engine import amendments, replay
from bigboard.engine.events import CHECKPOINT, Cue, Event
from bigboard.engine.ledger import in_currency
from bigboard.engine.prompts import Prompt
from bigboard.engine.reply_forms import Choice
from bigboard.engine.seats import Seat
from bigboard.engine.show import Programme
from bigboard.engine.solver_interface import Appraisal, Goal
from bigboard.engine.table import ScriptContext
from bigboard.odds import cache

MOST_REPLIES = 4
MOST_DECISIONS = 2


def appraise(programme: Programme, prompt: Prompt, seat: Seat, goal: Goal = Goal.MONEY) -> Appraisal | None:
    cache.use_the_data_folder()
    appraisal = None if prompt.answer_key else programme.show.strategy().appraise(prompt, seat, goal)
    return appraisal if appraisal and len(set(appraisal.replies.values())) > 1 else None


def coaching(programme: Programme, prompt: Prompt, seat: Seat) -> dict[str, Any] | None:
    """For a screen: the best few replies, best first."""
    if (appraisal := appraise(programme, prompt, seat)) is None:
        return None
    with in_currency(programme.rules.currency):
        labelled: dict[str, str] = {}
        for reply in sorted(
            appraisal.replies, key=lambda reply: (reply != appraisal.best, -appraisal.value(reply))
        ):
            labelled.setdefault(_label(prompt, seat, reply), reply)
    replies = [
        {"id": reply, "label": label, **appraisal.replies[reply]._asdict()}
        for label, reply in labelled.items()
    ]
    rows = list(dict.fromkeys((one["win"], one["prize"]) for one in replies))[:MOST_REPLIES]  # ties share one
    shown = [one for one in replies if (one["win"], one["prize"]) in rows]
    return {"exact": appraisal.exact, "goal": appraisal.goal, "replies": shown}


def _label(prompt: Prompt, seat: Seat, reply: str) -> str:
    form = prompt.form_for(seat)
    if not isinstance(form, Choice):
        return f"{int(reply):,}"
    value = form.accept(reply)
    return "Play on" if value in form.alike else form.wording(value).label


@dataclass(frozen=True)
class Decision:
    seat: Seat
    after: int
    asked: str
    chose: str
    other: str
    """The best reply or, if that was chosen, the next best."""
    for_money: bool
    best_worth: float
    edge: float
    """What it gained over the other or, below nought, what it cost."""
    exact: bool

    @property
    def weight(self) -> float:
        """So that a chance and a sum of money can be ranked together."""
        return self.edge / max(self.best_worth, 1.0) if self.for_money else self.edge


class _Game(NamedTuple):
    title: str
    began: int
    events: Sequence[Event]
    """From a decision to the game's end."""


def review(
    programme: Programme,
    context: ScriptContext,
    replies: Iterable[replay.LoggedReply],
    seats: Sequence[Seat],
    own: Container[tuple[Seat | None, str]],
) -> dict[Seat, Any]:
    """The recorder holds a finished episode. `own` has the seat and prompt of each move to review."""
    assert context.recorder
    events = amendments.effective_events(context.recorder.events)

    def inspect(prompt: Prompt, replied: replay.LoggedReply) -> Decision | None:
        return _decision(programme, prompt, replied) if (replied.seat, replied.prompt) in own else None

    with in_currency(programme.rules.currency):
        decisions = [one for one in replay.inspect_prompts(programme, context, replies, inspect) if one]
    return {seat: _review([one for one in decisions if one.seat == seat], events) for seat in seats}


def _decision(programme: Programme, prompt: Prompt, replied: replay.LoggedReply) -> Decision | None:
    assert replied.seat
    appraisal, chose = appraise(programme, prompt, replied.seat), str(replied.reply)
    if appraisal is None or chose not in appraisal.replies:
        return None
    worth, best = appraisal.value(chose), appraisal.best
    others = (reply for reply in appraisal.replies if appraisal.replies[reply] != appraisal.replies[chose])
    other = max(others, key=appraisal.value)
    for_money = appraisal.goal is Goal.MONEY and appraisal.replies[best].prize is not None
    edge = worth - appraisal.value(other)
    return Decision(
        replied.seat,
        replied.after,
        prompt.text,
        _label(prompt, replied.seat, chose),
        _label(prompt, replied.seat, other),
        for_money,
        appraisal.value(best),
        edge,
        appraisal.exact,
    )


def _review(decisions: list[Decision], events: dict[int, Event]) -> dict[str, Any]:
    def described(one: Decision) -> dict[str, Any]:
        told = {
            name: getattr(one, name) for name in ("asked", "chose", "other", "for_money", "edge", "exact")
        }
        return told | {"game": _game_of(one, events).title}

    ranked = sorted(decisions, key=lambda one: one.weight)
    mistakes = [one for one in ranked if one.weight < -1e-6]
    luck = {"games": 0.0, "money": 0.0}
    for _, in_one_game in groupby(decisions, lambda one: _game_of(one, events).began):
        first, *rest = in_one_game
        given_away = sum(min(0.0, one.edge) for one in (first, *rest))
        luck["money" if first.for_money else "games"] += (
            _result(first, events) - first.best_worth - given_away
        )
    return {
        "decisions": len(decisions),
        "mistakes": len(mistakes),
        "best": [described(one) for one in reversed(ranked) if one.weight > 1e-6][:MOST_DECISIONS],
        "worst": [described(one) for one in mistakes[:MOST_DECISIONS]],
        "luck": luck,
    }


def _game_of(decision: Decision, events: dict[int, Event]) -> _Game:
    began = max(position for position, event in events.items() if event.game and position < decision.after)
    later = (event for position, event in events.items() if position >= decision.after)
    backdrop = events[began].backdrop
    ending = list(takewhile(lambda event: not event.game and event.moment != CHECKPOINT, later))
    return _Game(backdrop.title if backdrop else "", began, ending)


def _result(decision: Decision, events: dict[int, Event]) -> float:
    """What the game went on to pay them, or whether they won it."""
    ending = _game_of(decision, events).events
    if decision.for_money:
        return sum(
            payment.amount for event in ending for payment in event.money if payment.seat == decision.seat
        )
    banners = (event.banner for event in ending if event.cue in (Cue.WIN, Cue.JACKPOT) and event.banner)
    return float(next((banner.seat for banner in banners), None) == decision.seat)
