"""Makes a reply and a plan of the moves that someone has named."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bigboard.engine.plans import Step
from bigboard.post.reading.asked import Asked, Move, UnclearError
from bigboard.post.reading.clauses import meant
from bigboard.post.reading.phrases import Kind, Phrase, Pick

TWO_REPLIES = "There are two different replies."


class _Named(NamedTuple):
    pick: Pick
    follows: bool
    """It was said to come after the one before."""


def move_in(phrases: Sequence[Phrase], asked: Asked) -> Move:
    """The first pick that answers the open prompt is the reply, and all else is the plan."""
    reply: str | None = None
    plan: list[Step] = []
    earlier: list[Pick] = []
    for pick, follows in _named(meant(phrases, asked), asked):
        if _is_new(pick, earlier, asked, follows=follows):
            is_the_reply = reply is None and pick.option is not None
            reply = pick.option if is_the_reply else reply
            if pick.step and (pick.step.always or not is_the_reply):
                plan.append(pick.step)
            earlier.append(pick)
    return Move(reply, tuple(plan))


def _named(phrases: Sequence[Phrase], asked: Asked) -> Iterator[_Named]:
    links: list[Phrase] = []
    for at, phrase in enumerate(phrases):
        if phrase.kind is Kind.IF_RIGHT:
            _check_if_right(phrases[max(at - 1, 0) : at + 3], asked)
        if phrase.kind is not Kind.MOVE:
            links.append(phrase)
            continue
        before, after = [one.kind for one in links], [one.kind for one in phrases[at + 1 : at + 3]]
        always = before[-1:] == [Kind.ALWAYS] or (after[0] is Kind.ALWAYS and Kind.MOVE not in after)
        is_next = Kind.THEN in before or Kind.IF_RIGHT in before
        for place, pick in enumerate(phrase.picks):
            is_listed = pick.step and pick.step.value and [one.text for one in links] == ["and "]
            yield _Named(_always(pick, asked) if always else pick, bool(place or is_next or is_listed))
        links = []


def _check_if_right(near: Sequence[Phrase], asked: Asked) -> None:
    """A step that lasts a turn lapses after a wrong answer, so it needs no condition."""
    if not _lasts_a_turn(asked, *(pick for phrase in near for pick in phrase.picks if not pick.option)):
        raise UnclearError("“If right” can go only with what they then do in the same turn.")


def _always(pick: Pick, asked: Asked) -> Pick:
    if not pick.step:
        raise UnclearError("A plan cannot always make that move.")
    is_an_order = not asked.plans[pick.step.word].asked
    return pick if is_an_order else Pick(pick.option, replace(pick.step, always=True))


def _is_new(pick: Pick, earlier: Sequence[Pick], asked: Asked, *, follows: bool) -> bool:
    """False for one that only repeats another. One that goes against another is unclear."""
    word = pick.step and asked.plans[pick.step.word]

    def is_a_rival(other: Pick) -> bool:
        its = other.step and asked.plans[other.step.word]
        return bool(
            (pick.option and other.option)
            or (word and its and (word.asked or word.id) == (its.asked or its.id))
        )

    if not (rivals := list(filter(is_a_rival, earlier))):
        return True
    last, always = rivals[-1], bool(pick.step and pick.step.always)
    is_the_same = pick.option == last.option if pick.option else pick.step == last.step
    may_repeat = bool(word and word.asked and not word.once and not (last.step and last.step.always))
    # In "box 4, again, box 9, again", each stands between two of the other.
    alternates = last is not earlier[-1] and len(earlier) > 1 and _lasts_a_turn(asked, pick, earlier[-1])
    if is_the_same and not (may_repeat and (always or (word and word.reply and (follows or alternates)))):
        return False
    if may_repeat and (follows or alternates or is_the_same):
        return True
    raise UnclearError(TWO_REPLIES)


def _lasts_a_turn(asked: Asked, *picks: Pick) -> bool:
    return any(one.step and asked.plans[one.step.word].lasts == "turn" for one in picks)
