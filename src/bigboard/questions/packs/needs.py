"""Tells from its wording whether a question needs its choices, and whether they must stay in order."""

import re
from collections.abc import Iterable

from bigboard.questions.packs.entry_types import MULTIPLE_CHOICE, TRUE_FALSE, Question

LONGEST_TYPED = 4
"""In words."""
_LETTER = r"\(?(?:[A-F]|[1-6])\)?"
_NAMES_OTHERS = re.compile(
    rf"""(?i: \b(all|none|both|neither|any|either)\b .* \b(above|below|these|those|them|options|answers|choices)\b
            | ^(all|none|both|neither)\W*$ | \b(options?|answers?|choices?)\ {_LETTER}(\W|$) )
        | ^(?i:both|neither|either|only|just)\ (?i:{_LETTER})(\W|$)
        | ^(?i:[A-E])((,?\ (and|or|&)\ |,\ ?)(?i:[B-F]))+ (\ only|\ are\ \w+)?\.?$""",
    re.X,
)
_ASKS = re.compile(
    r"\b(who|whom|whose|what|whats|which|where|when|how (many|much|old|long|far)|name th)|_{3}", re.I
)
_POINTS_AT_CHOICES = re.compile(
    r"""\b( (of|among|from)\ (these|those|them) | following | below | listed | options? | choices? | statements?
          | not | never | except | cannot | neither | \w+n['’]t | odd\ one | true | false | correct(ly)? | incorrect
          | best\ (\w+s) | example | approximately | roughly | closest | about\ how | around\ (how|what) | one\ of
          | which\ (one|of) | (first|last|earliest|latest)\W*$ )(\b|$)
       | \b(which|what|who)\b(\ \S+){0,3}\ (is|was|are|were)\ (also\ )?(an?|in|from)\b(?!.*\b(called|known|named)\b)
       | ^(which|who)\ (is|was|are|has|came)\ (the\ )?(\w+est|\w+er|most|least|more)\b(\ \w+)?\W*$
       | ^which\ \w+\ (is|was|has)\ (the\ )?(\w+est|\w+er|most|least|more)\b(\ \w+)?\W*$""",
    re.I | re.X,
)
_A_RANGE = re.compile(r"\d ?(-|–|to) ?\d|^(over|under|about|around|between|more than|less than) ", re.I)


def names_other_choices(choices: Iterable[str]) -> bool:
    """As "Both A and B" and "All the above" do."""
    return any(map(_NAMES_OTHERS.search, choices))


def needs_its_choices(question: Question) -> bool:
    """For a question from outside, which was written to have them. It may be typed only if that is plain."""
    if question.kind != MULTIPLE_CHOICE or question.needs_choices:
        return question.needs_choices or question.kind == TRUE_FALSE
    choices = (question.answer, *question.wrong)
    return bool(
        len(choices) < 3
        or len({choice.casefold() for choice in choices}) < len(choices)
        or names_other_choices(choices)
        or len(question.answer.split()) > LONGEST_TYPED
        or _A_RANGE.search(question.answer)
        or not _ASKS.search(question.text)
        or _POINTS_AT_CHOICES.search(question.text)
    )
