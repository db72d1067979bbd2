"""The judge of typed answers. It forgives how a thing is written, and never takes a different thing."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cache, lru_cache
from itertools import product

from rapidfuzz.distance import OSA

from bigboard.questions.judge.normalizing import is_number, words_of
from bigboard.questions.packs.entry_types import MULTIPLE_CHOICE
from bigboard.questions.packs.pack_format import built_in

# Words that say what kind of thing it is, and words that say which one.
_GENERIC = {
    *("ocean", "sea", "river", "lake", "mount", "mountain", "island", "desert", "canal", "falls", "planet"),
    *("king", "queen", "emperor", "president", "sir", "saint", "doctor", "mister", "of", "degree", "percent"),
}
_WHICH = {"north", "south", "east", "west", "northern", "southern", "new", "old", "great", "upper", "lower"}
_WHICH |= {"below", "above", "bc", "bce", "half", "anti"}
_HEDGES = {"not", "no", "or", "and", "never", "isnt", "nor", "but"}
_CHEMICAL_ENDINGS = ({"ate", "ite", "ide"}, {"ane", "ene", "yne"})
_KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_SOUNDS = [
    ("tch", "ch"),
    ("ph|v", "f"),
    ("c(?=[eiy])|z", "s"),
    ("ck|c(?!h)|q", "k"),
    ("x", "ks"),
    ("(?<![cst])h", ""),
    (r"[aeiouy]+", "a"),
    (r"(.)\1+", r"\1"),
]


class Finding(StrEnum):
    """From best to worst."""

    RIGHT = "right"
    PROBABLY = "probably"
    """Part of the answer, or a spelling that sounds like it. It stands unless someone rules it out."""
    DOUBTFUL = "doubtful"
    """A near name that may be something else. It fails unless someone allows it."""
    WRONG = "wrong"

    @property
    def verdict(self) -> str:
        return self.value if self in (Finding.RIGHT, Finding.WRONG) else "close"


_BEST_FIRST = list(Finding)


def examine(expected: Iterable[str], typed: str, known_wrong: Iterable[str] = ()) -> Finding:
    """In an expected answer, | separates alternatives and words in brackets are optional."""
    given = words_of(typed)
    forms = [words for one in expected for form in _forms(one) if (words := words_of(form))]
    if not given or not forms:
        return Finding.WRONG
    if given in forms:
        return Finding.RIGHT
    rivals = {"".join(words_of(one)) for one in known_wrong}
    if "".join(given) in rivals:
        return Finding.WRONG
    return min((_compare(form, given) for form in forms), key=_BEST_FIRST.index)


def _forms(expected: str) -> Iterator[str]:
    for alternative in expected.split("|"):
        parts = re.split(r"\(([^()]*)\)", alternative, maxsplit=4)
        ways = [(part, "") if n % 2 else (part,) for n, part in enumerate(parts)]
        yield from map(" ".join, product(*ways))


@cache
def _other_things() -> frozenset[str]:
    """Every choice in the built-in packs: a typo that spells one of these is no typo."""
    questions = (question for pack in built_in() for question in pack.entries.get(MULTIPLE_CHOICE, []))
    return frozenset("".join(words_of(choice)) for one in questions for choice in (one.answer, *one.wrong))


def _compare(wanted: list[str], given: list[str]) -> Finding:
    if [*filter(is_number, wanted)] != [*filter(is_number, given)]:
        return Finding.WRONG
    if _same_word("".join(wanted), "".join(given)):
        return Finding.RIGHT
    if len(wanted) == len(given):
        return max(map(_compare_word, wanted, given), key=_BEST_FIRST.index)
    shorter, longer = sorted((wanted, given), key=len)
    if (left_over := _left_over(longer, shorter)) is None:
        return _compare_word("".join(wanted), "".join(given))
    return _compare_part(left_over, wanted, given)


def _left_over(longer: list[str], shorter: list[str]) -> list[str] | None:
    """The rest of the longer answer, if the shorter one is in it."""
    rest = list(longer)
    for word in shorter:
        if (found := next((one for one in rest if _compare_word(one, word) is Finding.RIGHT), None)) is None:
            return None
        rest.remove(found)
    return rest


def _compare_part(left_over: list[str], wanted: list[str], given: list[str]) -> Finding:
    extra = {word.removesuffix("s") if word.removesuffix("s") in _GENERIC else word for word in left_over}
    if extra & _WHICH or set(given) <= _GENERIC | _WHICH | {"the", "a", "an"}:
        return Finding.WRONG
    if len(given) > len(wanted):
        if extra & _HEDGES or "".join(given) in _other_things() or (extra - _GENERIC) & _other_things():
            return Finding.WRONG
        return (
            Finding.PROBABLY if extra <= _GENERIC else Finding.DOUBTFUL if len(extra) == 1 else Finding.WRONG
        )
    if extra <= _GENERIC | {"and"} or any(map(is_number, given)):
        return Finding.PROBABLY
    if len(wanted) <= 3 and "and" not in extra and _compare_word(wanted[-1], given[-1]) is Finding.RIGHT:
        return Finding.PROBABLY  # a surname
    if "".join(given) in _other_things() or len(given) < len(left_over):
        return Finding.WRONG
    return Finding.PROBABLY if len(given) >= 3 * len(left_over) else Finding.DOUBTFUL


def _same_word(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    return one == other or (len(shorter) >= 3 and longer.endswith("s") and longer in _plurals(shorter))


def _plurals(word: str) -> tuple[str, ...]:
    return f"{word}s", f"{word}es", re.sub("y$", "ies", word), re.sub("fe?$", "ves", word)


def _compare_word(wanted: str, given: str) -> Finding:
    if _same_word(wanted, given):
        return Finding.RIGHT
    length, slips = max(len(wanted), len(given)), OSA.distance(wanted, given)
    endings = {wanted[-3:], given[-3:]}
    another_chemical = len(endings) == 2 and any(endings <= family for family in _CHEMICAL_ENDINGS)
    if length < 5 or another_chemical or given in _other_things():
        return Finding.WRONG
    if slips == 1 and _is_a_slip(wanted, given):
        return Finding.RIGHT
    if length >= 6 and _sound(wanted) == _sound(given):
        return Finding.PROBABLY
    return Finding.DOUBTFUL if slips <= length // 5 and wanted[0] == given[0] else Finding.WRONG


def _is_a_slip(wanted: str, given: str) -> bool:
    """Whether one edit is the kind that fingers make. In a short word, few are."""
    if re.sub(r"(.)\1", r"\1", wanted) == re.sub(r"(.)\1", r"\1", given):
        return True
    if wanted[0] != given[0] or max(len(wanted), len(given)) < 6:
        return False
    swapped = [(a, b) for a, b in zip(wanted, given, strict=False) if a != b]
    if len(wanted) != len(given) or len(swapped) == 2:
        return True
    pair = "".join(swapped[0])
    return _sound(wanted) == _sound(given) or any(pair in row or pair[::-1] in row for row in _KEYS)


@lru_cache(maxsize=4096)
def _sound(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = re.sub(spelling, sound, word)
    return word


def accepted(answers: Sequence[str], typed: str) -> bool:
    """The verdict when there is nobody to ask."""
    return examine(answers, typed) in (Finding.RIGHT, Finding.PROBABLY)
