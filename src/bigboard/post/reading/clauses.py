"""Looks in each clause for evidence that a move is meant. A clause with none is banter."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from bigboard.post.reading import vocabulary as words
from bigboard.post.reading.asked import Asked, UnclearError, quoted
from bigboard.post.reading.phrases import ANSWER, FULL_STOP, Kind, Phrase

Phrases = Sequence[Phrase]

CHANGED = "They may have changed their mind."
_MENTIONS = (Kind.MOVE, Kind.STRAY)
_LINKS = (Kind.IF_RIGHT, Kind.ALWAYS, Kind.THEN, Kind.JOINING)
_UNDO = Phrase(Kind.UNDO, "")


def meant(phrases: Phrases, asked: Asked, *, leniently: bool = False) -> list[Phrase]:
    """The moves and the words that link them, with a stop after each sentence."""
    if words.UNDECIDED.search(_text(phrases)):
        raise UnclearError("They may not have decided yet.")
    kept: list[Phrase] = []
    denied: set[str | None] = set()
    is_fresh = False  # the last move that was mentioned was meant
    for clauses in _sentences(phrases, asked):
        start = len(kept)
        for at, clause in enumerate(clauses):
            moves = [one for n, one in enumerate(clause) if _is_meant(clause, n, asked, leniently=leniently)]
            _check_condition(clause, moves, kept[start:], clauses[at + 1 : at + 3])
            _check_rest(clause, moves, kept, asked)
            is_a_denial = not moves and _is_a_denial(clause)
            denied |= {pick.option for one in clause if is_a_denial for pick in one.picks}
            is_fresh = bool(moves) if _has(clause, *_MENTIONS) else is_fresh
            is_a_no = is_a_denial and is_fresh and not _has(clause, Kind.COMMIT, Kind.ASIDE)
            if is_a_no or (_has(kept, Kind.MOVE) and _undoes(clause, moves)):
                kept.append(_UNDO)
            kept[start:] = _with_clause(kept[start:], clause, moves)
        kept.append(FULL_STOP)
    if stray := next((one for one in kept if one.kind is Kind.STRAY), None):
        raise UnclearError(stray.fault or f"{quoted(stray.text.strip())} is not on offer.")
    if any(pick.option and pick.option in denied for one in kept for pick in one.picks):
        raise UnclearError("They both make a move and deny it.")
    if not asked.may_only_plan and _has(phrases, Kind.UNKNOWN, Kind.FILLER, Kind.ASIDE):
        _check_lone_words(kept, asked)
    return kept


def _with_clause(earlier: Phrases, clause: Phrases, moves: Phrases) -> list[Phrase]:
    """A word that trails its move, as in "top every time" or "Food next", is put before it."""
    links = (Kind.IF_RIGHT,) if not moves and _has(clause, Kind.UNKNOWN) else _LINKS
    repeats = [one for one in clause if one.kind is Kind.ALWAYS][1:]
    kept = [*earlier, *(one for one in clause if one in moves or (one.kind in links and one not in repeats))]
    trails = (Kind.ALWAYS, Kind.THEN) if moves else (Kind.ALWAYS,)
    if _has(kept[-2:-1], Kind.MOVE) and _has(kept[-1:], *trails):
        kept[-2:] = kept[-1], kept[-2]
    return kept


def _sentences(phrases: Phrases, asked: Asked) -> Iterator[list[list[Phrase]]]:
    """Each as its clauses. What is said to a rival, or only wondered aloud, is marked as talk."""
    start, phrases = 0, [*phrases, FULL_STOP]
    for end, stop in enumerate(phrases):
        if stop.kind is not Kind.STOP:
            continue
        sentence, start = phrases[start:end], end + 1
        kinds = [one.kind for one in sentence]
        is_to_a_rival = kinds[:2] == [Kind.RIVAL, Kind.COMMA] or kinds[-2:] == [Kind.COMMA, Kind.RIVAL]
        is_a_query = stop.text == "? " and not asked.is_a_question
        is_answered = is_a_query and _has(phrases[start : start + 4], Kind.UNKNOWN, Kind.NO)
        is_talk = (is_to_a_rival or is_answered) and not words.OWN.search(_text(sentence))
        is_wondered = is_a_query and words.ASKING.match(_text(sentence)) and "please " not in _text(sentence)
        talk = [Phrase(Kind.TALK, "")] if is_talk or is_wondered else []
        yield [one if _has(one, Kind.COMMIT) else [*talk, *one] for one in _clauses(sentence) if one]


def _clauses(sentence: Phrases) -> Iterator[list[Phrase]]:
    """People leave commas out, so a clause also breaks at such words as "but", "then" and "I'll"."""
    clause: list[Phrase] = []
    for one, following in pairwise([*sentence, FULL_STOP]):
        is_a_list = one.text == "and " and following.kind is Kind.MOVE and _has(clause, Kind.NO, Kind.TALK)
        is_next = one.kind in (Kind.COMMIT, Kind.UNDO) or one.text == "then "
        is_a_heading = one.text == ": " and not _has(clause[-1:], Kind.NO, Kind.MOVE)
        is_a_break = one.kind in (Kind.COMMA, Kind.JOINING) and not is_a_list
        if is_a_break or is_a_heading or (is_next and _has(clause, *_MENTIONS) and one.text != "instead "):
            yield clause
            clause = []
        clause += [one] * (one.kind is not Kind.COMMA)
    yield clause


def _is_meant(clause: Phrases, at: int, asked: Asked, *, leniently: bool) -> bool:
    """The more that a game word could be everyday English, the more evidence it needs."""
    one, before = clause[at], clause[:at]
    if one.kind not in _MENTIONS or not one.text:
        return one.kind is Kind.MOVE
    after = list(takewhile(lambda it: it.kind not in _MENTIONS, clause[at + 1 :]))
    is_last = at + len(after) + 1 == len(clause)
    is_disowned = _has(before, Kind.NO, Kind.TALK) or (is_last and _has(after[:3], Kind.NO))
    is_a_repeat = one.text == "again " and _has(before[-1:], Kind.MOVE)
    if is_disowned or is_a_repeat or _has(before[-1:], Kind.RIVAL) or not _may_follow(one, after, asked):
        return False
    unknown = [n for n, it in enumerate(before) if it.kind in (Kind.UNKNOWN, Kind.RIVAL)]
    is_direct = not unknown or _has(before[unknown[-1] :], Kind.COMMIT, Kind.UNDO, *_LINKS)
    if one.is_sure:
        is_whole = bool(one.fault) or one.is_an_option or one.has_a_value
        return is_whole or (is_direct and not _has(after[:1], Kind.UNKNOWN))
    if _has(clause, Kind.ALWAYS, Kind.IF_RIGHT):
        return is_direct or len(one.text) > 3
    if one.is_an_option:
        is_asked_for = words.PRAISE.match(_text(after)) or asked.stresses(one.text)
        is_an_object = _has(before, Kind.COMMIT) or _has(before[-1:], Kind.FILLER)
        return bool(is_direct or is_asked_for or (leniently and is_an_object))
    is_intended = _has(clause, Kind.COMMIT, Kind.THEN)
    is_personal = words.OWN.search(_text(before)) or _text(before[-1:]) == "my "
    is_alone = not (unknown or _has(after, Kind.UNKNOWN) or is_personal)
    if one.picks or one.fault:  # a step of a plan
        return is_alone or (is_direct and (is_intended or one.text.count(" ") > 1))
    is_put_forward = one.text[0].isdecimal() and (_has(before, Kind.COMMIT, Kind.THEN) or not asked.labels)
    return is_alone and (len(clause) < 3 or is_put_forward)


def _may_follow(move: Phrase, after: Phrases, asked: Asked) -> bool:
    """Not where it is spoken of, as in "top card scares me", or is part of something else: "keep my hat"."""
    text = _text(after)
    if text.startswith("to ") and _has(after[1:2], Kind.RIVAL):
        label = words.plain(asked.labels.get(move.picks[0].option or "", "")) if move.picks else ""
        if " to " in label and after[1].text not in label:
            raise UnclearError(f"{quoted((move.text + text).strip())} is not on offer.")
    if words.PRAISE.match(text) or not _has(after, Kind.UNKNOWN, Kind.TALK):
        return not text.startswith("up ")
    is_a_count = move.text[0].isdecimal() and _has(after[:1], Kind.UNKNOWN) and len(after) > 1
    return not (is_a_count or words.GOES_ON.match(text))


def _is_a_denial(clause: Phrases) -> bool:
    """A bare no, as in "no, sorry" or "not the top card"."""
    says_no = any(one.kind is Kind.NO and words.NO_AFTER_ALL.fullmatch(one.text) for one in clause)
    return says_no and not _has(clause, Kind.UNKNOWN, Kind.TALK)


def _undoes(clause: Phrases, moves: Phrases) -> bool:
    is_for_later = _has(clause[:1], Kind.THEN) and _has(clause, Kind.UNDO)  # "if I get another, make it M"
    if is_for_later or _text(clause).startswith("or "):
        raise UnclearError(CHANGED)
    opening = [one for one in clause if one.kind not in (Kind.FILLER, Kind.JOINING, Kind.NO)][:1]
    return _has(clause if moves else opening, Kind.UNDO) or bool(words.TAKING_BACK.search(_text(clause)))


def _check_condition(clause: Phrases, moves: Phrases, earlier: Phrases, later: Sequence[Phrases]) -> None:
    """A condition on a move, from within its clause or from elsewhere in its sentence."""
    if not (found := next((one for one in clause if one.kind is Kind.IF), None)):
        return
    # In "4 or under is poor odds", "under" is no move.
    steps = moves if found.text in ("or ", "either ") else clause
    within = any(it.is_sure or it.fault or it.is_an_option for it in clause) or any(it.picks for it in steps)
    within = within and not _has(clause[: clause.index(found)], Kind.TALK, Kind.NO)
    is_near = any(_has(one, *_MENTIONS) for one in later)
    is_near = is_near or (_has(earlier, Kind.MOVE) and clause[0].text != "and ")
    governs = words.ONLY_IF.match(_text(clause)) or (is_near and words.GOVERNING.match(_text(clause)))
    if within or governs or ANSWER in earlier:
        raise UnclearError(f"With {quoted(found.text.strip())} in it, it is not one definite move.")


def _check_rest(clause: Phrases, moves: Phrases, earlier: Phrases, asked: Asked) -> None:
    """What is passed over must not look like a step of a plan."""
    rest = [one for one in clause if one not in moves]
    is_a_step = any(one.is_sure and not one.is_an_option for one in rest)
    is_an_order = _has(earlier, Kind.MOVE) and words.ORDERING.match(_text(rest))  # "and go high"
    is_a_plan = _has_a_limit(rest, asked) or (not moves and (is_an_order or _looks_ahead(rest, asked)))
    if (is_a_step and not _has(rest[:2], Kind.RIVAL)) or (is_a_plan and not _has(rest, Kind.TALK)):
        raise UnclearError(f"The studio cannot place {quoted(_text(rest).strip())}.")


def _check_lone_words(kept: Phrases, asked: Asked) -> None:
    """Amid talk, a word such as "house" is a step only if the post's example has a step like it."""
    example = words.plain(asked.plans.short_form(asked.text))
    expected = {word.prompts for word in asked.plans.words if re.search(rf"\b(?:{word.pattern}) ", example)}
    for link, one in pairwise([FULL_STOP, *kept]):
        is_lone = re.fullmatch(r"[a-z]+ (?:\d+ )?", one.text) and not (one.is_sure or one.is_an_option)
        is_unexpected = any(it.step and asked.plans[it.step.word].prompts not in expected for it in one.picks)
        if is_lone and is_unexpected and link.kind not in (Kind.ALWAYS, Kind.IF_RIGHT):
            raise UnclearError(f"{quoted(one.text.strip())} may be a step of a plan, or only talk.")


def _has_a_limit(rest: Phrases, asked: Asked) -> bool:
    """As in "bank it on 18"."""
    limits = {f"{n} " for word in asked.plans.words if not word.prompts for n in word.values if int(n) > 11}
    found = [one.text for one in rest if one.kind in _MENTIONS and (one.text in limits or "%" in one.text)]
    return bool(found and not _has(rest, Kind.NO, Kind.RIVAL) and words.LIMITING.search(_text(rest)))


def _looks_ahead(clause: Phrases, asked: Asked) -> bool:
    """As in "then Flags", or "category Flags please"."""
    text = _text(clause)
    own = _text([one for one in clause if one.kind is Kind.UNKNOWN])
    if any(re.search(f"(?<![^ ])(?:{word.pattern}) ", own) for word in asked.plans.words if word.values):
        is_wanted = _has(clause, Kind.COMMIT, Kind.THEN, Kind.ALWAYS, *_MENTIONS) or "please " in text
        return is_wanted or own == text
    steps = [one.text for one in clause if any(pick.step and not pick.option for pick in one.picks)]
    if any("card " in text or text.endswith(f"to {one}") for one in steps):
        return not (_has(clause, Kind.NO) or any(one.is_an_option for one in clause))
    is_personal = words.OWN.search(_text([one for one in clause if one.kind is not Kind.THEN]))
    is_a_wish = words.WISHING.search(text) or (is_personal and not _has(clause, Kind.COMMIT))
    is_for_later = _has(clause, Kind.THEN, Kind.ALWAYS) or bool(words.ON_MY_TURN.search(text))
    return is_for_later and _has(clause, Kind.UNKNOWN, *_MENTIONS) and not is_a_wish


def _has(phrases: Phrases, *kinds: Kind) -> bool:
    return any(one.kind in kinds for one in phrases)


def _text(phrases: Phrases) -> str:
    return "".join(one.text for one in phrases)
