"""Compares two words. It forgives a misspelling, unless that makes another real word."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA

from bigboard.questions.judge.finding import DOUBTFUL, PROBABLY, RIGHT, WRONG, Finding
from bigboard.questions.judge.vocabulary import Kind, kinds_of, neighbours

_CHEMICAL_ENDINGS = ({"ate", "ite", "ide"}, {"ane", "ene", "yne"}, {"ase", "ose"})
_KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_SOUNDS = [
    ("^p(?=[stn])|^k(?=n)|(?<=[aeiou])gh(?=t)", ""),
    ("ch(?=[lr])", "k"),
    ("t?s?ch|sh|^gh?(?=[ei])", "j"),
    ("ph|v", "f"),
    ("c(?=[eiy])|t?z", "s"),
    ("ck|c|q", "k"),
    ("x", "ks"),
    ("(?<!t)h", ""),
    ("(?<=.)[aeiouyw]+|^[aeiouy]+", "a"),
    (r"(.)\1+", r"\1"),
    ("(?<=...)a$", ""),
]
_AMERICAN = [
    ("(?<=..)our", "or"),
    ("(?<=[tbgv])re(?=s?$)", "er"),
    ("(?<=[iy])s(?=[eia])", "z"),
    ("[ao]e", "e"),
    ("ellery", "elry"),
    ("(?<=el)ette", "et"),
    ("^doughn", "don"),
    ("ll", "l"),
    ("ph", "f"),
    ("(?<=..)ce(?=s?$)", "se"),
    ("(?<=og)ue|(?<=am)me|(?<=ax)e$|(?<=dg)e|(?<=yog)h|(?<=sk)e(?=y)|(?<=or)e(?=y)", ""),
    ("inium", "inum"),
    ("ough", "ow"),
    ("aught", "aft"),
    ("que", "ck"),
    ("ou(?=[ls])", "u"),
    ("o(?=ld|lt)", "u"),
    ("grey", "gray"),
    ("(?<=^[pt])y", "i"),
    ("^paj", "pij"),
    ("^aero|^ero", "air"),
    ("^kerb", "curb"),
    ("(?<=s)c(?=ep|s?$)", "k"),
    ("^mum", "mom"),
    ("^cosy", "cozy"),
]
_PLURALS = [("$", "s"), ("(?<=[sxzho])$", "es"), ("y$", "ies"), ("fe?$", "ves")]
_ODD_PLURALS = [("us$", "i"), ("(um|on)$", "a"), ("a$", "ae"), ("is$", "es"), ("oo", "ee"), ("ouse$", "ice")]
_ODD_PLURALS += [("man$", "men"), ("child$", "children")]


@lru_cache(maxsize=4096)
def compare_words(wanted: str, given: str) -> Finding:
    if wanted == given:
        return RIGHT
    if not (wanted + given).isalpha() or min(len(wanted), len(given)) < 2:
        return WRONG
    if (finding := _as_plural(wanted, given) or _as_plural(given, wanted)) is not None:
        return finding
    if kinds_of(given):
        if Kind.COMMON not in kinds_of(wanted) + kinds_of(given) and _single(wanted) == _single(given):
            return DOUBTFUL  # Eliot, Elliot
        is_regional = Kind.REGIONAL in kinds_of(wanted) + kinds_of(given)
        is_same = is_regional and _rewritten(wanted, _AMERICAN) == _rewritten(given, _AMERICAN)
        return RIGHT if is_same else WRONG
    return WRONG if _is_another_chemical(wanted, given) else _as_misspelling(wanted, given)


def sound_alike(one: str, other: str) -> bool:
    same = _rewritten(one, _SOUNDS) == _rewritten(other, _SOUNDS)
    return same and not _is_another_chemical(one, other)


def _as_plural(one: str, many: str) -> Finding | None:
    kinds = kinds_of(one)
    if len(one) < 3 or one[0] != many[0]:
        return None
    if any(re.sub(end, plural, one) == many for end, plural in _PLURALS):
        if Kind.COMMON in kinds and not many.endswith("ss"):
            return DOUBTFUL if Kind.NAME in kinds_of(many) else RIGHT  # Mars
        return None if not kinds or many.endswith("ss") else DOUBTFUL  # William, Williams
    is_odd = any(re.sub(end, plural, one) == many for end, plural in _ODD_PLURALS)
    return DOUBTFUL if is_odd and Kind.COMMON in kinds and Kind.COMMON in kinds_of(many) else None


def _as_misspelling(wanted: str, given: str) -> Finding:
    length, edits = max(len(wanted), len(given)), OSA.distance(wanted, given)
    alike = length >= 4 and edits <= (length + 1) // 2 and sound_alike(wanted, given)
    most_edits = length // (4 if wanted.isascii() else 6)
    near = edits <= most_edits and (edits == 1 or wanted[0] == given[0] or length >= 10)
    if not alike and not near:
        return WRONG
    if not kinds_of(wanted):  # so the list cannot say whether the other is a real thing too
        is_likely = alike or (edits == 1 and _is_a_typo(wanted, given))
        return PROBABLY if is_likely and wanted.isascii() and len(wanted) >= 5 else DOUBTFUL
    if wanted[0] != given[0] and edits == 1 and len(wanted) == len(given) and not alike:
        return DOUBTFUL  # Tollywood
    others = [one for one in neighbours(given) if one != wanted and not _as_plural(wanted, one)]
    if edits == 1:
        return RIGHT if length >= 6 and not others and _is_a_typo(wanted, given) else PROBABLY
    return PROBABLY if alike or (edits == 2 and not others) else DOUBTFUL


def _is_another_chemical(one: str, other: str) -> bool:
    endings = {one[-3:], other[-3:]}
    return len(endings) == 2 and any(endings <= family for family in _CHEMICAL_ENDINGS)


def _is_a_typo(wanted: str, given: str) -> bool:
    """Whether a single edit is a likely one: a letter added, lost or swapped, or a neighbouring key."""
    if wanted[0] != given[0]:
        return False
    swapped = [a + b for a, b in zip(wanted, given, strict=False) if a != b]
    if len(wanted) != len(given) or len(swapped) == 2:
        return True
    pair = swapped[0]
    return sound_alike(wanted, given) or any(pair in row or pair[::-1] in row for row in _KEYS)


def _single(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", word)


def _rewritten(word: str, rules: list[tuple[str, str]]) -> str:
    for pattern, plain in rules:
        word = re.sub(pattern, plain, word)
    return word
