"""The awards in the closing standings, such as "Biggest win". Each person gets at most one."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from bigboard.engine.elements import QuestionCard
from bigboard.engine.events import Event
from bigboard.engine.ledger import Ledger, dollars
from bigboard.engine.seats import Seat


class Award(NamedTuple):
    scores: Mapping[Seat, int]
    for_the_best: Callable[[int], str]
    for_anyone: Callable[[int], str]


def hand_out(awards: Sequence[Award]) -> dict[Seat, str]:
    """Each gets the one in which they came nearest to the room's best. A title is never shared."""
    nearest: dict[Seat, tuple[float, str]] = {}
    for award in awards:
        top, runner_up, *_ = (*sorted(award.scores.values(), reverse=True), 0, 0)
        for seat, score in award.scores.items():
            if score > 0 and score / top > nearest.get(seat, (0,))[0]:
                words = award.for_the_best if score > runner_up else award.for_anyone
                nearest[seat] = score / top, words(score)
    return {seat: words for seat, (_, words) in nearest.items()}


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


def for_answers(right: Mapping[Seat, int]) -> Award:
    return Award(
        right,
        lambda count: f"Cleverest: {counted(count, 'right answer')}",
        lambda count: f"Knew {counted(count, 'answer')}",
    )


def usual_awards(ledger: Ledger, events: Iterable[Event]) -> dict[Seat, str]:
    """For a show that has none of its own."""
    wins = sorted((paid for paid in ledger.payments if paid.amount > 0), key=lambda paid: paid.amount)
    biggest = Award(
        {paid.seat: paid.amount for paid in wins},
        lambda amount: f"Biggest win: {dollars(amount)}",
        lambda amount: f"Won {dollars(amount)} at a stroke",
    )
    right = Counter(event.who for event in events if event.who and _rules_an_answer_right(event))
    awards = hand_out([biggest, for_answers(right)])
    # One that only repeats their total says nothing.
    return {seat: words for seat, words in awards.items() if words != biggest.for_anyone(ledger.total(seat))}


def _rules_an_answer_right(event: Event) -> bool:
    return any(isinstance(one, QuestionCard) and one.verdict == "good" for one in event.elements.values())
