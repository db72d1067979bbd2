"""The judge of typed answers. It forgives how a thing is written, and never takes a different thing."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from bigboard.questions.judge.dates import compare_dates
from bigboard.questions.judge.finding import DOUBTFUL, PROBABLY, RIGHT, WRONG, Finding, best, worst
from bigboard.questions.judge.formulas import compare_formulas, is_formula
from bigboard.questions.judge.normalizing import likeness, tokens
from bigboard.questions.judge.notation import as_shown, forms
from bigboard.questions.judge.numbers import is_number
from bigboard.questions.judge.phrases import compare_phrases
from bigboard.questions.judge.quantities import amount_of, compare_amounts, compare_as_units
from bigboard.questions.judge.vocabulary import may_be_a_name

__all__ = ["Finding", "accepted", "examine"]

_STRICTEST_FIRST: list[Callable[[str], str]] = [str.strip, str.casefold, likeness]
_EITHER = re.compile(r"(?i),? or |(?<=\w\w) / (?=\w\w)|(?<=[^\W\d]{3})/(?=[^\W\d]{3})")
_AND = re.compile(r"(?i)\s*(?:[,;]\s*(?:and |& )?|\s(?:and|or|/)\s|&|(?<=[^\W\d]{3})/)\s*")
_BETWEEN_WORDS = re.compile(r"(?<=\D) ([-+/]) (?=\D)")
_THOUSANDS = re.compile(r"(?<![\d.,])([1-9]\d{0,2})\.(\d{3})(?![\d.,])")
_CASED_UNIT = re.compile(r"\d ?([mM](?:W|V|J|Hz|Pa)|[MGT][bB])\b")
_MOST_ITEMS = 12


def examine(expected: Iterable[str], typed: str, known_wrong: Iterable[str] = ()) -> Finding:
    """In an expected answer, | separates alternatives and words in brackets are optional."""
    return _examine(tuple(expected), " ".join(typed.split()), tuple(known_wrong))


@lru_cache(maxsize=16_384)  # a simulation's bots give the same answers over and over
def _examine(expected: tuple[str, ...], typed: str, known_wrong: tuple[str, ...]) -> Finding:
    answers = {form for one in expected for form in (as_shown(one), *forms(one)) if form}
    listed = {form for one in known_wrong for form in (one, as_shown(one))}
    rivals = {form for one in listed for form in forms(one)}
    if not typed:
        return WRONG
    for key in _STRICTEST_FIRST:
        is_right, is_wrong = (key(typed) in map(key, texts) for texts in (answers, listed))
        if is_wrong and (not is_right or typed in listed):
            return WRONG
        if is_right and not is_wrong:
            return DOUBTFUL if _has_another_prefix(answers, typed) else RIGHT
    if (finding := best(_compare(answer, typed) for answer in answers)) is WRONG:
        return WRONG
    if _has_another_prefix(answers, typed):
        finding = DOUBTFUL
    rival = best(_compare(one, typed) for one in rivals)
    if rival is finding:
        return DOUBTFUL  # "Roosevelt", when both are among the choices
    return finding if worst(finding, rival) is rival else WRONG


def accepted(answers: Sequence[str], typed: str) -> bool:
    """Whether it counts as right when there is no host to rule on it."""
    return examine(answers, typed) in (RIGHT, PROBABLY)


def _has_another_prefix(answers: set[str], typed: str) -> bool:
    """In a few units, case counts: 5 mW is not 5 MW."""
    ours, theirs = ({*_CASED_UNIT.findall(text)} for text in (" ".join(answers), typed))
    return bool(ours and theirs - ours and {*map(str.lower, theirs)} <= {*map(str.lower, ours)})


@lru_cache(maxsize=1024)
def _compare(answer: str, typed: str) -> Finding:
    ours, theirs = (_BETWEEN_WORDS.findall(text) for text in (answer, typed))
    if ours and theirs and {*ours} != {*theirs} and not is_formula(answer):
        return worst(DOUBTFUL, _compare_whole(answer, typed))  # length + width, for length - width
    if (finding := _compare_whole(answer, typed)) is RIGHT:
        return RIGHT
    others = (worst(most, _compare_whole(one, other)) for one, other, most in _other_readings(answer, typed))
    return best([finding, _as_list(answer, typed), *others])


def _compare_whole(answer: str, typed: str) -> Finding:
    wanted, given = tokens(answer), tokens(typed)
    if not wanted or not given:
        return WRONG
    if (finding := compare_dates(answer, typed)) is not None:
        return finding
    ours, theirs = amount_of(wanted), amount_of(given)
    if ours and theirs and (ours.units or not is_formula(answer)):
        return compare_amounts(ours, theirs)
    if is_formula(answer) or (ours and not ours.units and is_formula(typed)):
        return compare_formulas(answer, typed)
    if ", " in answer and {*given} < {*wanted}:
        return WRONG  # part of a list
    is_capitalised = any(word[0].isupper() for word in answer.split(", ")[0].split()[1:])
    return best(
        [compare_phrases(wanted, given, is_capitalised=is_capitalised), compare_as_units(wanted, given)]
    )


def _other_readings(answer: str, typed: str) -> Iterator[tuple[str, str, Finding]]:
    """What else the two may mean, each with the best finding that a match could then earn."""
    if len(sides := _EITHER.split(re.sub("(?i)^either ", "", answer))) > 1:
        yield from ((side, typed, PROBABLY) for side in sides)
    if len(places := answer.split(", ")) in (2, 3) and all(map(_is_a_name, places)):
        yield places[0], typed, PROBABLY if len(places) == 2 else DOUBTFUL  # Lima, Peru
    if (place := re.fullmatch(r"([^,(]+)(?:, ?| \()([^,]+)", typed)) and _is_a_name(place[2].title()):
        yield answer, place[1], DOUBTFUL
    if title := re.fullmatch(r"(.{3,}?)(?:: | [-–] )(.{3,})", answer):
        yield from ((part, typed, DOUBTFUL) for part in title.groups() if not is_formula(answer))
    # Brackets that are left here were marked as part of the answer.
    note = re.fullmatch(r"(.+) \((.+)\)", answer)
    shorter = [form for form in forms(answer) if form != answer]
    for form in shorter:
        yield form, typed, PROBABLY if note and form == note[1] else DOUBTFUL
    if note and _is_a_name(note[2]) and shorter:
        yield note[2], typed, DOUBTFUL  # Mumbai (Bombay)
    if mark := _THOUSANDS.search(answer) or _THOUSANDS.search(typed):
        one, other = (_THOUSANDS.sub(r"\1\2", text) for text in (answer, typed))
        yield one, other, PROBABLY if mark[2].endswith("0") else DOUBTFUL  # 2.500, but 3.142


def _is_a_name(text: str) -> bool:
    words = tokens(text.removeprefix("the "))
    is_capitalised = not text.removeprefix("the ")[:1].islower()
    is_plain = all(word.isalpha() and word not in ("and", "or", "not") for word in words)
    return is_capitalised and is_plain and any(map(may_be_a_name, words))


def _as_list(answer: str, typed: str) -> Finding:
    """The same items in any order, with or without anything between them."""
    items = [words for item in _AND.split(answer) if (words := tokens(item))]
    if not 1 < len(items) <= _MOST_ITEMS or any(map(is_formula, (answer, typed))):
        return WRONG
    if len(tokens(answer)) == 1:
        return WRONG  # 1,000
    if "or" in tokens(typed) and not _EITHER.search(answer):
        return WRONG
    rest = tuple(word for item in _AND.split(typed) for word in tokens(item) if word != "and")
    findings, order = [PROBABLY], []
    while rest and items:
        matches = [(item, end) for item in items for end in range(min(len(item), len(rest)), 0, -1)]
        found = {(item, end): compare_phrases(item, rest[:end], is_capitalised=True) for item, end in matches}
        findings.append(finding := best(found.values()))
        if finding is WRONG:
            return WRONG
        item, end = next(match for match in found if found[match] is finding)
        items.remove(item)
        order.append(item)
        rest = rest[end:]
    if rest or items:
        return WRONG
    # The order of numbers is often the answer.
    numbers = [[*filter(is_number, words)] for words in (tokens(_AND.sub(" ; ", answer)), sum(order, ()))]
    return worst(*findings, RIGHT if numbers[0] == numbers[1] else DOUBTFUL)
