"""Compares runs of words: the same words, a short form, a person's name, or a part."""

import re

from bigboard.questions.judge.finding import DOUBTFUL, PROBABLY, RIGHT, WRONG, Finding, best, worst
from bigboard.questions.judge.normalizing import Words
from bigboard.questions.judge.numbers import NUMERALS, is_number
from bigboard.questions.judge.spelling import compare_words, sound_alike
from bigboard.questions.judge.vocabulary import Kind, kinds_of, may_be_a_name


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_SMALL = _set("a an the of and in on at for to de your")
_TITLES = _set("""
    king queen emperor empress president sir dame saint doctor mister mrs miss lord lady captain general
    admiral pope prince princess professor mahatma tsar
""")
# Words that say what kind of thing it is, before its name or after it.
_KIND_BEFORE = _TITLES | _set("""
    mount lake river planet loch city isle island republic kingdom state university colour color letter
    vitamin type
""")
_KIND_AFTER = _set("""
    ocean sea river lake mountain island desert canal falls tower bridge cathedral palace university college
    empire dynasty peninsula rainforest strait galaxy tree cheese gas fc junior inc ltd company century
    language bone gland muscle
""")
_KINDS = _KIND_BEFORE | _KIND_AFTER
# Words that say which one, or that take the answer back.
_WHICH = _set("""
    north south east west northern southern eastern western central new old upper lower below above bc bce
    anti non not no or never isnt nor but and except over under more less than hundreds thousands millions
    billions factorial
""")
_PARTICLES = _set("da de del della di du van von der den la le bin al el ibn")
_USUAL = {"usa": "united states", "us": "united states of america", "america": "united states of america"}
_USUAL |= {"tv": "television", "ussr": "soviet union", "nyc": "new york", "britain": "great britain"}
_USUAL |= {"dna": "deoxyribonucleic acid", "rna": "ribonucleic acid", "maths": "math", "xmas": "christmas"}


def compare_phrases(wanted: Words, given: Words, *, is_capitalised: bool) -> Finding:
    """`is_capitalised` says whether the wanted words were written as a name is."""
    if [*filter(is_number, wanted)] != [*filter(is_number, given)]:
        return DOUBTFUL if _is_roman(wanted, given) or _is_roman(given, wanted) else WRONG
    if (finding := _word_by_word(wanted, given)) in (RIGHT, PROBABLY):
        return finding
    if [*filter(_is_symbol, wanted)] != [*filter(_is_symbol, given)]:
        return WRONG
    findings = [finding, _as_short_form(wanted, given), _reordered(wanted, given)]
    findings += [_as_person(wanted, given) if is_capitalised else WRONG]
    findings += [_as_part(wanted, given, is_capitalised), _as_more(wanted, given)]
    return best(findings)


def _is_symbol(word: str) -> bool:
    return not word[-1].isalnum() and len(word) == 1


def _is_roman(one: Words, other: Words) -> bool:
    return len(one) == 1 and (NUMERALS.get(one[0]),) == other


def _word_by_word(wanted: Words, given: Words) -> Finding:
    if "".join(wanted) == "".join(given):
        return RIGHT
    if len(wanted) != len(given):
        is_respaced = abs(len(wanted) - len(given)) == 1 and min(map(len, wanted + given)) > 1
        finding = compare_words("".join(wanted), "".join(given)) if is_respaced else WRONG
        if finding is PROBABLY and all(map(kinds_of, given)):
            return DOUBTFUL  # real words are no misspelling
        return WRONG if finding is DOUBTFUL or {*wanted} <= {*given} or {*given} <= {*wanted} else finding
    findings = [*map(compare_words, wanted, given)]
    if len(wanted) > 1 and findings.count(WRONG) == 1:  # Sahara dessert
        one, other = wanted[findings.index(WRONG)], given[findings.index(WRONG)]
        is_homophone = len(one) > 2 and one[0] == other[0] and sound_alike(one, other)
        return DOUBTFUL if is_homophone or {one, other} <= _SMALL else WRONG
    return worst(*findings)


def _is_same(one: str, other: str) -> bool:
    return compare_words(one, other) in (RIGHT, PROBABLY)


def _as_short_form(wanted: Words, given: Words) -> Finding:
    if {" ".join(wanted), " ".join(given)} in [{*pair} for pair in _USUAL.items()] + [{"us", "usa"}]:
        return PROBABLY
    with_article = tuple(" ".join(wanted).replace(" of ", " of the ").split())  # LOTR
    if "".join(given) in _acronyms(wanted) | _acronyms(with_article):
        return PROBABLY
    if "".join(wanted) in _acronyms(given):
        return DOUBTFUL  # many things have the same initials
    if len(wanted) != len(given):
        return WRONG
    cut = [(one, other) for one, other in zip(wanted, given, strict=True) if not _is_same(one, other)]
    least = 3 if len(cut) == len(wanted) or wanted[-1] != given[-1] else 1  # hippo, T. rex
    is_cut = all(one.startswith(other) and least <= len(other) <= len(one) - 3 for one, other in cut)
    is_a_compound = any(Kind.COMMON in kinds_of(one[len(other) :]) for one, other in cut)  # jellyfish
    return DOUBTFUL if is_cut and not (is_a_compound and len(wanted) == 1) else WRONG


def _acronyms(words: Words) -> set[str]:
    """With and without the small words, for the whole phrase or its start: UK, US Navy."""
    runs = [(words[:end], "".join(words[end:])) for end in range(2, len(words) + 1)]
    return {
        "".join(word if is_number(word) else word[0] for word in run if word not in left_out) + rest
        for run, rest in runs
        for left_out in (frozenset(), _SMALL | {"junior"})
        if sum(word not in left_out for word in run) > 1
    }


def _reordered(wanted: Words, given: Words) -> Finding:
    """Such as "Nile River" for "River Nile", and the same without its small words."""
    ours, theirs = ([word for word in words if word not in _SMALL] for words in (wanted, given))
    if sorted(ours) != sorted(theirs) or {wanted[-1], given[-1]} & _SMALL or "a" in (wanted[0], given[0]):
        return WRONG
    movable = _KINDS | {*filter(is_number, ours)}  # Second World War
    if [word for word in ours if word not in movable] == [word for word in theirs if word not in movable]:
        return PROBABLY
    return DOUBTFUL if "of" in wanted + given or all(map(may_be_a_name, ours)) else WRONG


def _is_person(words: Words) -> bool:
    first, last = words[0], words[-1]
    if not 2 <= len(words) <= 5 or not "".join(words).isalpha():
        return False
    if not may_be_a_name(last) and Kind.SURNAME not in kinds_of(last):
        return False
    if {*words} & (_WHICH | _SMALL) - _PARTICLES or last in _KIND_AFTER:
        return False
    if Kind.FIRST_NAME in kinds_of(first) or first in _TITLES or len(first) == 1:
        return True
    is_a_nationality = re.search("(ian|can|ish|ese|nch)$", first)
    return Kind.COMMON not in kinds_of(first) and not is_a_nationality


def _as_person(wanted: Words, given: Words) -> Finding:
    wanted, given = (words[:-1] if words[1:][-1:] == ("junior",) else words for words in (wanted, given))
    if not _is_person(wanted):
        return WRONG
    if any(given == ("".join(wanted[at:]),) for at in range(1, len(wanted))):
        return PROBABLY  # davinci
    if not _is_same(wanted[-1], given[-1]):
        return DOUBTFUL if given == wanted[: len(given)] and given[-1] not in _TITLES else WRONG  # Napoleon
    ours, theirs = ([word for word in words[:-1] if word not in _TITLES] for words in (wanted, given))
    if len({*wanted[:-1], *given[:-1]} & _TITLES) > 1:
        return WRONG
    initials = "".join(word[0] for word in ours)
    remaining = iter(ours)
    if theirs == [initials] or all(any(_is_first_name(one, word) for one in remaining) for word in theirs):
        lacks_a_middle_name = 0 < len(theirs) < sum(len(word) > 1 for word in ours) and theirs[0] == ours[0]
        return DOUBTFUL if lacks_a_middle_name else PROBABLY  # John Adams, for John Quincy Adams
    is_near = ours and (ours[0][:2] == theirs[0][:2] or "".join(word[0] for word in theirs) == ours[0])
    return DOUBTFUL if is_near else WRONG  # Abe Lincoln


def _is_first_name(one: str, other: str) -> bool:
    return one[0] == other or other[0] == one or _is_same(one, other)


def _around(longer: Words, shorter: Words) -> tuple[Words, Words] | None:
    """The words before and after the shorter answer, if it is in the longer one."""
    for at in range(len(longer) - len(shorter) + 1 if len(longer) > len(shorter) else 0):
        if all(map(_is_same, longer[at:], shorter)):
            return longer[:at], longer[at + len(shorter) :]
    return None


def _only_say_the_kind(before: Words, after: Words) -> bool:
    after = tuple(word if word in _KIND_AFTER else word.removesuffix("s") for word in after)
    return {*before} <= _KIND_BEFORE | {"of"} and {*after} <= _KIND_AFTER


def _as_part(wanted: Words, given: Words, is_capitalised: bool) -> Finding:
    if {*given} <= _KINDS | _WHICH | _SMALL or not (around := _around(wanted, given)):
        return WRONG
    before, after = around
    left_out = {*before, *after} - _SMALL
    if {*before, *after} & _WHICH and len(given) < 3 and not (before[:1] == ("new",) and before[1:]):
        return WRONG
    is_a_name = all(map(may_be_a_name, given))
    if _only_say_the_kind(before, after):
        return PROBABLY if is_a_name or (after and not before) else DOUBTFUL
    if is_number(given[-1]):
        return PROBABLY if len(after) == 1 and not before and not is_capitalised else DOUBTFUL  # 6 legs
    if len(given) >= 2 * len(left_out) or (len(given) > 1 and is_capitalised):
        return DOUBTFUL
    is_a_team = is_capitalised and given[-1].endswith("s") and all(map(may_be_a_name, before or given))
    is_distinctive = Kind.COMMON not in kinds_of(given[0])
    is_near = is_distinctive or (is_a_team and not after) or left_out <= {"giant", "common"}
    return DOUBTFUL if is_near else WRONG


def _as_more(wanted: Words, given: Words) -> Finding:
    """The answer, and other words too."""
    if not (around := _around(given, wanted)):
        return WRONG
    before, after = around
    extra = [word for word in before + after if word not in _SMALL]
    if {*before, *after} & _WHICH:
        return WRONG
    if _only_say_the_kind(before, after) and all(map(may_be_a_name, wanted)):
        return PROBABLY
    if is_number(wanted[-1]) and not before and len(extra) == 1:
        return PROBABLY if len(wanted) == 1 and Kind.COMMON in kinds_of(extra[0]) else DOUBTFUL  # 6 legs
    if not after and _is_person(given):
        return DOUBTFUL  # it may be the wrong first name
    if not before and _only_say_the_kind((), after):
        return DOUBTFUL
    is_a_name = len(wanted) > 1 or Kind.COMMON not in kinds_of(wanted[0])
    return DOUBTFUL if is_a_name and len(extra) <= (1 if before else 2) else WRONG
