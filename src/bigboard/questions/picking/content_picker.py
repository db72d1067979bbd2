"""Answers scripts' requests from the chosen packs. Nothing repeats until they are used up."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, TypeVar

import msgspec

from bigboard.props.prizes import PrizesWanted
from bigboard.questions.judge import matching
from bigboard.questions.packs.entry_types import MULTIPLE_CHOICE, Portrait, Question
from bigboard.questions.packs.pack_format import FACE, GROCERY, Pack, built_in, entries_of
from bigboard.questions.picking import fit_to_show
from bigboard.questions.picking.as_asked import as_asked, expected
from bigboard.questions.picking.every_question import every_question
from bigboard.questions.picking.levels import Level
from bigboard.questions.picking.prize_picker import PrizePicker
from bigboard.questions.picking.requests import (
    CategoriesWanted,
    EveryQuestionWanted,
    FindingWanted,
    GroceriesWanted,
    ListedQuestionWanted,
    PortraitWanted,
    QuestionWanted,
)

_RANDOM_TRIES = 8
_Categories = dict[str, list[Question]]
_Asked = TypeVar("_Asked", Question, Portrait)


class ContentPicker:
    def __init__(
        self,
        packs: Sequence[Pack],
        seed: bytes = b"",
        used: Mapping[str, int] | None = None,
        *,
        level: Level = Level.FAMILY,
        random: Random | None = None,
    ) -> None:
        """`used` says how often the season has had each question, by its id.

        A simulation gives its own `random`, and does not mind a question coming twice.
        """
        self._packs, self._seed, self._used = packs, seed, Counter(used)
        self._level = level
        self._random, self._is_simulated = random or Random(), random is not None
        self._prize_picker = PrizePicker(packs)
        self._categorised: dict[object, tuple[_Categories, _Categories]] = {}
        self._pools: dict[object, list[Any]] = {}

    def __call__(self, label: str, request: object) -> Any:
        if not self._is_simulated:  # seeded by label, so that a restart between two requests changes nothing
            self._random.seed(self._seed + label.encode())
        match request:
            case QuestionWanted():
                return self._question(request)
            case EveryQuestionWanted(in_pack_order):
                questions = [as_asked(one, self._random) for one in every_question(self._packs)]
                return questions if in_pack_order else self._random.sample(questions, len(questions))
            case ListedQuestionWanted(question):
                return question
            case CategoriesWanted(count, typed, besides):
                return self._categories(count, typed, besides)
            case GroceriesWanted(count):
                stock = self._pool((GROCERY,))
                return self._random.sample(
                    stock if len(stock) >= count else stock + entries_of(built_in(), (GROCERY,)), count
                )
            case PortraitWanted():
                return self._least_used(self._pool((FACE,)))
            case PrizesWanted():
                return self._prize_picker.pick(request, self._random)
            case FindingWanted(question, typed):
                return matching.examine(expected(question), typed, question.wrong)
        raise LookupError(f"The picker has nothing for {request}.")

    def warnings(self, appetite: Mapping[str, int]) -> Iterator[str]:
        """Warn the host an episode before the packs run out."""
        for name, needed in appetite.items():
            if not (stock := self._level.suitable(fit_to_show.stock_of(name, self._packs))):
                yield f"The chosen packs have no {name}s that this show can use, so built-in ones fill in."
            elif (unused := self._unused(stock)) < 2 * needed:
                yield f"Unused {name}s: {unused}. An episode can take {needed}, and then they repeat."

    def _unused(self, stock: Sequence[Question | Portrait]) -> int:
        return sum(not self._used[one.id] for one in stock) if self._used else len(stock)

    def _pool(self, kinds: tuple[str, ...]) -> list[Any]:
        """The chosen packs' entries of these kinds, or failing that the built-in ones."""
        if kinds not in self._pools:
            self._pools[kinds] = entries_of(self._packs, kinds) or entries_of(built_in(), kinds)
        return self._pools[kinds]

    def _askable(self, wanted: QuestionWanted) -> list[Question]:
        if (key := (wanted.kinds, wanted.typed)) not in self._pools:
            self._pools[key] = self._fitting(self._packs, wanted) or self._fitting(built_in(), wanted)
        return self._pools[key]

    def _fitting(self, packs: Sequence[Pack], wanted: QuestionWanted) -> list[Question]:
        return self._level.suitable(fit_to_show.askable(packs, wanted))

    def _by_category(self, wanted: QuestionWanted) -> tuple[_Categories, _Categories]:
        """The chosen packs' categories, and the built-in packs', which fill any gaps on a board."""
        key = wanted.kinds, wanted.typed
        if key not in self._categorised:
            self._categorised[key] = (
                _categorised(self._fitting(self._packs, wanted)),
                _categorised(self._fitting(built_in(), wanted)),
            )
        return self._categorised[key]

    def _question(self, wanted: QuestionWanted) -> Question:
        own, built_ins = self._by_category(wanted) if wanted.category else ({}, {})
        square = wanted.category or ""
        pool = own.get(square) or built_ins.get(square) or own.get(fit_to_show.category_behind(square, own))
        question = self._least_used(pool or self._askable(wanted))
        question = question if self._is_simulated else as_asked(question, self._random)
        if MULTIPLE_CHOICE in wanted.kinds and not (wanted.typed or question.wrong):
            question = fit_to_show.with_choices(question, self._packs, self._random)
        return msgspec.structs.replace(question, category=square) if pool else question

    def _categories(self, count: int, typed: bool, besides: Sequence[str]) -> list[str]:
        """The host's own come first: those new tonight, and then those with a question used least."""
        own, built_ins = self._by_category(QuestionWanted.for_a_board(None, typed=typed))
        categories = built_ins | own
        names = self._random.sample(list(categories), len(categories))
        if not self._is_simulated:
            names.sort(
                key=lambda name: (name not in own, besides.count(name), self._fewest_uses(categories[name]))
            )
        names[len(own) : len(own)] = fit_to_show.more_squares(own, count - len(own), taken=categories)
        return sorted(names[:count])

    def _fewest_uses(self, pool: Sequence[Question]) -> int:
        return 0 if any(not self._used[one.id] for one in pool) else min(self._used[one.id] for one in pool)

    def _least_used(self, pool: Sequence[_Asked]) -> _Asked:
        if self._is_simulated:
            return self._random.choice(pool)
        # Most of a pool is usually unused, so a few tries save reading all of it.
        tries = (self._random.choice(pool) for _ in range(_RANDOM_TRIES))
        if (chosen := next((one for one in tries if not self._used[one.id]), None)) is None:
            chosen = min(pool, key=lambda one: (self._used[one.id], self._random.random()))
        self._used[chosen.id] += 1
        return chosen


def _categorised(questions: Sequence[Question]) -> _Categories:
    categories: _Categories = {}
    for one in questions:
        categories.setdefault(one.category, []).append(one)
    return categories


def ids_of(supplied: Mapping[str, Any]) -> Iterator[str]:
    """The questions and faces among an episode's logged supplies."""
    for label, value in supplied.items():
        if value and f"-{QuestionWanted.name}-" in label:
            yield msgspec.convert(value, Question).id
        elif f"-{PortraitWanted.name}-" in label:
            yield msgspec.convert(value, Portrait).id
