"""Fits a host's questions to a show, so that theirs are asked wherever they can be."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence, Sized
from itertools import count, islice
from random import Random
from typing import Any

from msgspec.structs import replace

from bigboard.questions.judge import matching
from bigboard.questions.packs.entry_types import MULTIPLE_CHOICE, TRUE_FALSE, TYPED, Question
from bigboard.questions.packs.needs import names_other_choices
from bigboard.questions.packs.pack_format import Pack, built_in, entries_of
from bigboard.questions.picking.as_asked import expected, shown_answer
from bigboard.questions.picking.requests import QuestionWanted

TOSS_UP, BOARD_QUESTION = "question", "board question"
BORROWED_CHOICES = 3
_CANDIDATES = 40


def stock_of(name: str, packs: Sequence[Pack], *, typed: bool = False) -> list[Any]:
    """What these packs have of one item in a show's appetite."""
    if name == TOSS_UP:
        return askable(packs, QuestionWanted())
    if name == BOARD_QUESTION:
        return askable(packs, QuestionWanted.for_a_board(None, typed=typed))
    return entries_of(packs, (name,))


def askable(packs: Sequence[Pack], wanted: QuestionWanted) -> list[Question]:
    if MULTIPLE_CHOICE not in wanted.kinds:
        return _complete(packs, wanted.kinds)
    kinds = wanted.kinds if TYPED in wanted.kinds else (*wanted.kinds, TYPED)
    # After one miss a true-or-false question gives itself away, so a board takes them only as a last resort.
    return _complete(packs, kinds) or _complete(packs, (TRUE_FALSE,))


def _complete(packs: Sequence[Pack], kinds: Sequence[str]) -> list[Question]:
    return [one for pack in packs for one in entries_of([pack], kinds) if not pack.lacks_media(one)]


def with_choices(question: Question, packs: Sequence[Pack], random: Random) -> Question:
    """Make a typed question multiple-choice, with other answers from its pack as the wrong ones."""
    home = [pack for pack in packs if any(one.id == question.id for one in pack.entries.get(TYPED, ()))]
    wrong = _decoys(question, home, random) or _decoys(question, built_in(), random)
    return replace(question, kind=MULTIPLE_CHOICE, wrong=wrong)


def _decoys(question: Question, packs: Sequence[Pack], random: Random) -> tuple[str, ...]:
    others = entries_of(packs, (TYPED, MULTIPLE_CHOICE))
    right = [
        *expected(question),
        *(answer for one in others if one.text == question.text for answer in expected(one)),
    ]
    neighbours = [one for one in others if one.category == question.category]
    candidates = [
        shown_answer(one)
        for pool in (neighbours, others)
        for one in random.sample(pool, min(len(pool), _CANDIDATES))
    ]
    # A year among three cities would give itself away.
    candidates.sort(key=lambda answer: answer[0].isdigit() != question.answer[0].isdigit())
    return tuple(islice(_clearly_wrong(candidates, right), BORROWED_CHOICES))


def _clearly_wrong(candidates: Iterable[str], right: list[str]) -> Iterator[str]:
    seen = {answer.casefold() for answer in right}
    for answer in candidates:
        if (
            answer.casefold() not in seen
            and not names_other_choices([answer])
            and matching.examine(right, answer).verdict == "wrong"
        ):
            yield answer
        seen.add(answer.casefold())


def more_squares(categories: Mapping[str, Sized], wanted: int, taken: Container[str]) -> list[str]:
    """Fill a board that has too few categories with "Rivers 2" and so on, while the questions last."""
    squares = Counter(categories.keys())
    names: list[str] = []
    for _ in range(wanted):
        if not (roomy := [name for name in categories if len(categories[name]) > squares[name]]):
            break
        fullest = max(roomy, key=lambda name: len(categories[name]) / (squares[name] + 1))
        squares[fullest] += 1
        numbered = (_square(fullest, str(number)) for number in count(2))
        names.append(next(name for name in numbered if name not in taken and name not in names))
    return names


def category_behind(square: str, categories: Iterable[str]) -> str:
    number = square.rpartition(" ")[2]
    return next((name for name in categories if number.isdigit() and _square(name, number) == square), "")


def _square(category: str, number: str) -> str:
    return f"{category[:37]} {number}"  # within a category's 40 characters
