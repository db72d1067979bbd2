"""Tells from its wording whether a question needs its choices, and whether they must stay in order."""

import re
from collections.abc import Iterable

from bigboard.questions.packs.entry_types import MULTIPLE_CHOICE, TRUE_FALSE, Question

LONGEST_TYPED = 4
"""In words."""


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_NAMES_OTHERS = _any_of(
    r"\b(all|none|both|neither|any|either)\b.*\b(above|below|these|those|them|options|answers|choices)\b",
    r"^(all|none|both|neither)\W*$",
    r"(\b(options?|answers?|choices?)|^(both|neither|either|only|just)) \(?[a-f1-6]\)?([,.]| (and|n?or|&)|$)",
    r"^[a-e]((,? (and|or|&) |, ?)[b-f])+( only| are \w+)?\.?$",
)
_ASKS = _any_of(r"\b(who|whom|whose|whats?|which|where|when|how (many|much|old|long|far)|name th)", "___")
_MORE = r"(the )?(\w+est|\w+er|most|least|more)\b( \w+)?\W*$"
_POINTS_AT_CHOICES = _any_of(
    r"\b((of|among|from) (these|those|them)|following|below|listed|options?|choices?|statements?)\b",
    r"\b(not|never|except|cannot|neither|\w+n['’]t|odd one|true|false|(in)?correct(ly)?)\b",
    r"\b(best \w+s|example|approximately|roughly|closest|(about|around) (how|what)|one of|which (one|of))\b",
    # Many things would do: "Which animal is a mammal?"
    r"\b(which|what|who)\b( \S+){0,3} (is|was|are|were) (also )?(an?|in|from)\b(?!.* (called|known|named))",
    # They are compared with each other: "Which is largest?"
    rf"^(which|who)( \w+)? (is|was|are|has) {_MORE}",
    r"\b(first|last|earliest|latest)\W*$",
)
_A_RANGE = _any_of(r"\d ?([-\u2013]|to) ?\d", "^(over|under|about|around|between|more than|less than) ")


def names_other_choices(choices: Iterable[str]) -> bool:
    """Whether any choice refers to the others, as "Both A and B" and "All the above" do."""
    return any(map(_NAMES_OTHERS.search, choices))


def needs_its_choices(question: Question) -> bool:
    """For a host's question. It needs them unless it clearly works without."""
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
