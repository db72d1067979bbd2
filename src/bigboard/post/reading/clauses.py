"""Parts someone's moves from their banter, and refuses anything that might change what a move means."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from bigboard.post.reading import vocabulary as words
from bigboard.post.reading.asked import Asked, UnclearError, quoted
from bigboard.post.reading.phrases import FULL_STOP, Kind, Phrase

Phrases = Sequence[Phrase]

_INTENT = re.compile("(?:ill|i will|lets|gimme|give me|going with) ")
_OWN = words.any_of("i|ill|im|sorry|thanks")
_POLITE = re.compile("(?:please|pls|thanks|thank you) ")
_TAKES_BACK = re.compile(
    "(?:no|not|nope|nah|never|or|unless|only|but only|provided|otherwise|if|maybe|as long) "
)
_MEANT = (Kind.MOVE, Kind.IF_RIGHT, Kind.ALWAYS, Kind.THEN)


def meant(phrases: Phrases, asked: Asked) -> list[Phrase]:
    """The moves and the words that link them, with a stop after each sentence."""
    kept: list[Phrase] = []
    is_a_query = False
    for sentence, stop in _sentences(phrases):
        if has_a_move(sentence):
            _check_sentence(sentence)
        for clause in _split(sentence, lambda one: one.kind is Kind.COMMA):
            if has_a_move(kept):
                _check_afterthought(clause, is_a_query=is_a_query and not has_a_move(sentence))
            if has_a_move(clause):
                _check_clause(clause)
            for part in parts(clause):
                _check_part(part, asked)
                is_more = (
                    has_a_move(kept) and has_a_move(sentence) and _text(part).startswith(("and ", "then "))
                )
                if (
                    is_more
                    and not has_a_move(part)
                    and _unknown(part)
                    and not words.WISHING.search(_text(part))
                ):
                    raise UnclearError(f"The studio cannot place {quoted(_text(part).strip())}.")
                is_banter = not has_a_move(part) and _unknown(part)
                kept += [] if is_banter else [one for one in part if one.kind in (*_MEANT, Kind.JOINING)]
        is_a_query = stop == "? " and has_a_move(sentence) and not asked.is_a_question
        kept.append(FULL_STOP)
    return kept


def has_a_move(phrases: Phrases) -> bool:
    return any(one.kind is Kind.MOVE for one in phrases)


def parts(clause: Phrases) -> Iterator[list[Phrase]]:
    """People leave commas out, so a clause also breaks at such words as "and", "I'll" and "please"."""
    part: list[Phrase] = []
    for one in clause:
        if one.kind in (Kind.JOINING, Kind.THEN) or _INTENT.match(one.text):
            yield part
            part = []
        part.append(one)
        if (_POLITE.match(one.text) and has_a_move(part)) or (one.text == ": " and len(part) > 3):
            yield part
            part = []
    yield part


def _sentences(phrases: Phrases) -> Iterator[tuple[list[Phrase], str]]:
    sentence: list[Phrase] = []
    for one in [*phrases, FULL_STOP]:
        if one.kind is not Kind.STOP:
            sentence.append(one)
        elif sentence:
            yield sentence, one.text
            sentence = []


def _split(phrases: Phrases, at: Callable[[Phrase], bool]) -> Iterator[list[Phrase]]:
    return (list(run) for is_a_break, run in groupby(phrases, at) if not is_a_break)


def _text(phrases: Phrases) -> str:
    return "".join(one.text for one in phrases)


def _unknown(phrases: Phrases) -> str:
    return _text([one for one in phrases if one.kind is Kind.UNKNOWN])


def _around(phrases: Phrases) -> str:
    """Their own words, without the game's or a stock phrase such as "why not"."""
    is_own = (Kind.UNKNOWN, Kind.JOINING, Kind.STRAY)
    return _text(
        [
            one
            for one in phrases
            if one.kind in is_own or (one.kind is Kind.FILLER and one.text.count(" ") == 1)
        ]
    )


def _check_sentence(sentence: Phrases) -> None:
    if found := words.CONDITION.search(_around(sentence)):
        raise UnclearError(f"With {quoted(found[0].strip())} in it, it is not one definite move.")
    is_a_cheer = [one.kind for one in sentence[-2:]] == [Kind.COMMA, Kind.RIVAL] and not _OWN.search(
        _text(sentence)
    )
    if sentence[0].kind is Kind.RIVAL or is_a_cheer:
        raise UnclearError("It seems to be meant for someone else.")


def _check_clause(clause: Phrases) -> None:
    before = _around(clause[: max(n for n, one in enumerate(clause) if one.kind is Kind.MOVE)])
    # "I can't decide but I'll freeze" is a move. "Anything but freeze" is not.
    before = re.split(r"(?<!anything )(?<!everything )(?<!any )\b(?:but|so) ", before)[-1]
    if found := words.NEGATION.search(before) or words.NOT_MEANT.search(before):
        raise UnclearError(f"With {quoted(found[0].strip())} in it, it may not be their move.")


def _check_afterthought(clause: Phrases, *, is_a_query: bool) -> None:
    opening = _text(clause[:3]) if clause[0].kind in (Kind.UNKNOWN, Kind.JOINING) else ""
    if words.SECOND_THOUGHTS.search(_around(clause)) or _TAKES_BACK.match(opening):
        raise UnclearError("They may have changed their mind.")
    if is_a_query and _unknown(clause):
        raise UnclearError("It may be a question, and not a move.")


def _check_part(part: Phrases, asked: Asked) -> None:
    said, unknown = quoted(_text(part).strip()), _unknown(part)
    for one in part:
        if one.kind is Kind.STRAY:
            raise UnclearError(one.fault or f"{quoted(one.text.strip())} is not on offer.")
    if not has_a_move(part):
        says = (f"(?<![^ ])(?:{word.says}) " for word in asked.plans.words if word.values)
        if re.search(r"\d", unknown) or any(re.search(one, unknown) for one in says):
            raise UnclearError(f"The studio cannot place {said}.")
        return
    for before, one in zip([part[0], *part], part, strict=False):
        # "Pass to Bo" is a pass, but an option that names someone has taken its own name already.
        is_a_receiver = before.text in ("to ", "sorry ", "thanks ") and not any(
            " to " in it for it in asked.labels.values()
        )
        if one.kind is Kind.UNKNOWN or (one.kind is Kind.RIVAL and not is_a_receiver):
            raise UnclearError(f"The studio cannot place {quoted(one.text.strip())} in {said}.")
    if re.match("(?:is|do|am|shall|will) ", _text(part)) and not asked.is_a_question:
        raise UnclearError("It may be a question, and not a move.")
