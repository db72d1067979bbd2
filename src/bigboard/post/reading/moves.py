"""Makes a reply and a plan of the moves that someone has named."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bigboard.post.reading.asked import Asked, Move, UnclearError
from bigboard.post.reading.clauses import CHANGED, meant
from bigboard.post.reading.phrases import Kind, Phrase, Pick

TWO_REPLIES = "There are two different replies."


class _Named(NamedTuple):
    pick: Pick
    follows: bool
    """It was said to come after the one before."""
    corrects: bool


def move_in(phrases: Sequence[Phrase], asked: Asked) -> Move:
    """Slighter evidence of a reply will do where there is no other, but it must not alter a clear one."""
    move = _move(meant(phrases, asked), asked)
    if not move.reply:
        return _move(meant(phrases, asked, leniently=True), asked) if asked.labels else move
    try:
        other = _move(meant(phrases, asked, leniently=True), asked)
    except UnclearError:  # what it adds is only banter
        return move
    if other != move:
        raise UnclearError("It is not clear which moves are meant.")
    return move


def _move(phrases: Sequence[Phrase], asked: Asked) -> Move:
    """The first pick that answers the open prompt is the reply, and all else is the plan."""
    picks: list[Pick] = []
    for pick, follows, corrects in _named(phrases, asked):
        if corrects and pick not in picks[-1:]:
            if len(rivals := _rivals(pick, picks, asked)) != 1 or (rivals != picks[-1:] and not pick.step):
                raise UnclearError(CHANGED)
            picks.remove(rivals[0])
        if _is_new(pick, picks, asked, follows=follows):
            picks.append(pick)
    reply = next((one for one in picks if one.option is not None), None)
    plan = (one.step for one in picks if one.step and (one.step.always or one is not reply))
    return Move(reply.option if reply else None, tuple(plan))


def _named(phrases: Sequence[Phrase], asked: Asked) -> Iterator[_Named]:
    links: list[Phrase] = []
    in_a_list, unused = False, sum(one.kind is Kind.ALWAYS for one in phrases)
    for at, phrase in enumerate(phrases):
        if phrase.kind is Kind.IF_RIGHT:
            _check_if_right(phrases[max(at - 1, 0) : at + 3], asked)
        if phrase.kind is not Kind.MOVE:
            links.append(phrase)
            continue
        before = [one.kind for one in links]
        always, is_next = before[-1:] == [Kind.ALWAYS], Kind.THEN in before or Kind.IF_RIGHT in before
        corrects = Kind.UNDO in before
        is_listed = [one.text for one in links] == ["and "] or (in_a_list and not links)
        for place, pick in enumerate(phrase.picks):
            in_a_list = bool(place or is_next or (is_listed and pick.step and pick.step.value))
            yield _Named(_always(pick, asked) if always else pick, in_a_list, corrects and not place)
        if corrects and not phrase.picks:
            raise UnclearError(CHANGED)
        links, unused = [], unused - always
    if any(one.kind is Kind.UNDO for one in links):
        raise UnclearError(CHANGED)
    if unused > 0:
        raise UnclearError("It is not clear what they always want to do.")


def _check_if_right(near: Sequence[Phrase], asked: Asked) -> None:
    """A step that lasts a turn lapses after a wrong answer, and a later pick waits until it is asked for."""
    goes_on = any(one.has_a_value for one in near[2:])
    steps = (pick for phrase in near for pick in phrase.picks if not pick.option)
    is_standing = any(one.kind is Kind.ALWAYS for one in near[1:3])
    if not (is_standing or _lasts_a_turn(asked, *steps) or (goes_on and near[0].kind is not Kind.STOP)):
        raise UnclearError("“If right” cannot go with that step. Write “then” in its place.")


def _always(pick: Pick, asked: Asked) -> Pick:
    if not pick.step:
        raise UnclearError("A plan cannot always make that move.")
    is_an_order = not asked.plans[pick.step.word].prompts
    return pick if is_an_order else Pick(pick.option, replace(pick.step, always=True))


def _rivals(pick: Pick, earlier: Sequence[Pick], asked: Asked) -> list[Pick]:
    """Those that answer the same prompt."""

    def topic(one: Pick) -> str | None:
        return (asked.plans[one.step.word].prompts or one.step.word) if one.step else None

    return [it for it in earlier if (pick.option and it.option) or (pick.step and topic(pick) == topic(it))]


def _is_new(pick: Pick, earlier: Sequence[Pick], asked: Asked, *, follows: bool) -> bool:
    """False for one that only repeats another. One that goes against another is unclear."""
    word = pick.step and asked.plans[pick.step.word]
    if not (rivals := _rivals(pick, earlier, asked)):
        return True
    last, always = rivals[-1], bool(pick.step and pick.step.always)
    is_the_same = pick.option == last.option if pick.option else pick.step == last.step
    may_repeat = bool(word and word.prompts and not word.once and not (last.step and last.step.always))
    # In "box 4, again, box 9, again", each stands between two of the other.
    alternates = last is not earlier[-1] and len(earlier) > 1 and _lasts_a_turn(asked, pick, earlier[-1])
    if is_the_same and not (may_repeat and (always or (word and word.reply and (follows or alternates)))):
        return False
    if may_repeat and (follows or alternates or is_the_same):
        return True
    raise UnclearError(TWO_REPLIES)


def _lasts_a_turn(asked: Asked, *picks: Pick) -> bool:
    return any(one.step and asked.plans[one.step.word].lasts == "turn" for one in picks)
