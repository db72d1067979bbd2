"""Finds a typed answer among greetings, banter and a plan."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bigboard.engine.plans import Step
from bigboard.engine.reply_forms import NO_IDEA
from bigboard.post.reading import answer_clause as clause
from bigboard.post.reading.asked import Asked, Move, UnclearError, quoted
from bigboard.post.reading.moves import TWO_REPLIES, move_in
from bigboard.post.reading.phrases import ANSWER, COMMA, FULL_STOP, Kind, Phrase, Scanner
from bigboard.post.reading.vocabulary import plain

# Not after an initial or a title, nor inside a number.
_SENTENCES = re.compile(
    r"(?<=[;\n])|(?<=[!?…] )|(?<=\. )(?<!\b[A-Z]\. )(?<!\b(?:St|Mt|Dr|Mr|Ms)\. )(?<!\bMrs\. )"
)
_CLAUSES = re.compile(
    r"(?i),(?!\d{3})| [-\u2013—] |[()\U0001f300-\U0001faff]|\.{2,9}|(?<=\") (?=and |on |for |as )"
    r"| (?=(?:and|then|but|(?<!if )so) (?:if|i|not sure|keep|give|freeze|always|hope)\b"
    r"|if (?:i'?m |that'?s )?(?:right|correct)|because)"
)
_CORRECTION = re.compile(r"(?i)(?:[,.!?] |\n)(?:no,? wait|wait,? no|i meant? |make that |scratch that)")
_IN_QUOTES = "If it is the answer, put it in quotes."


class _Piece(NamedTuple):
    text: str
    is_a_plan: bool
    opens: bool
    closes: bool
    """Its sentence."""


def answer_and_plan(written: str, asked: Asked) -> tuple[str | None, Move]:
    """The answer, if there is one, and whatever the rest of their words come to."""
    scanner = Scanner(asked)
    *replaced, rest = _CORRECTION.split(written)
    if replaced and '"' not in written and not any(one.picks for one in scanner.phrases(" ".join(replaced))):
        written = rest
    sentences = filter(None, map(str.strip, _SENTENCES.split(written)))
    pieces = [piece for sentence in sentences for piece in _pieces(sentence, scanner, asked)]
    source, answer = _the_answer([one for one in pieces if not one.is_a_plan], asked)
    is_loose = answer and source and not clause.is_exact(source.text)
    if answer and is_loose and any(_is_for_a_plan(one, asked) for one in scanner.phrases(answer)):
        raise UnclearError(f"{quoted(answer)} may be a move. {_IN_QUOTES}")
    phrases: list[Phrase] = []
    for piece in pieces:
        if piece is source:
            phrases.append(ANSWER)
        elif not clause.is_a_pass(piece.text):
            phrases += scanner.phrases(piece.text)
        phrases.append(FULL_STOP if piece.closes else COMMA)
    return answer, move_in(phrases, asked)


def _pieces(sentence: str, scanner: Scanner, asked: Asked) -> Iterator[_Piece]:
    """Its clauses. Those of a plan stay together, as in "if right, keep" or "letters A, B"."""
    breaks = [it.span() for it in _CLAUSES.finditer(sentence) if sentence.count('"', 0, it.start()) % 2 == 0]
    starts, ends = [0, *(end for _, end in breaks)], [*(start for start, _ in breaks), len(sentence)]
    plan_from = None
    for start, end in zip(starts, ends, strict=True):
        text = sentence[start:end]
        if plan_from is not None:
            if all(one.kind is not Kind.UNKNOWN or len(one.text) < 3 for one in scanner.phrases(text)):
                continue
            yield _Piece(sentence[plan_from:start], is_a_plan=True, opens=not plan_from, closes=False)
        plan_from = start if _is_a_plan(text, scanner, asked, opens=not start) else None
        if plan_from is None:
            yield _Piece(text, is_a_plan=False, opens=not start, closes=end == len(sentence))
    if plan_from is not None:
        yield _Piece(sentence[plan_from:], is_a_plan=True, opens=not plan_from, closes=True)


def _is_a_plan(text: str, scanner: Scanner, asked: Asked, *, opens: bool) -> bool:
    phrases = scanner.phrases(text)
    kinds, picks = {one.kind for one in phrases}, [pick for one in phrases for pick in one.picks]
    if clause.is_exact(text) or clause.is_a_pass(text):
        return False
    if Kind.UNKNOWN in kinds:
        return phrases[0].kind is Kind.IF_RIGHT or (phrases[0].is_sure and not opens)
    if Kind.IF_RIGHT in kinds or (picks and Kind.ALWAYS in kinds) or any(pick.option for pick in picks):
        return True
    steps = [pick.step for pick in picks if pick.step]
    if opens and clause.MARKED.search(text.strip()):
        return any(_is_no_answer(step, asked) for step in steps) and "answer" not in text.lower()
    # On a sheet or to a word puzzle, "House" may well be the answer.
    is_lone = opens and len(text.split()) < 3
    is_lone &= "sheet" in asked.prompt or any(word.answers(asked.text) for word in asked.plans.words)
    return any(not is_lone or _is_no_answer(step, asked) or len(step.value) in (1, 2) for step in steps)


def _is_no_answer(step: Step, asked: Asked) -> bool:
    word = asked.plans[step.word]
    return not word.prompts or word.lasts == "turn"


def _is_for_a_plan(phrase: Phrase, asked: Asked) -> bool:
    is_an_order = any(
        re.match(word.pattern, f"{phrase.text}at") for word in asked.plans.words if not word.prompts
    )
    is_a_step = any(pick.step and _is_no_answer(pick.step, asked) for pick in phrase.picks)
    return phrase.kind is Kind.IF_RIGHT or is_an_order or is_a_step


def _the_answer(pieces: Sequence[_Piece], asked: Asked) -> tuple[_Piece | None, str | None]:
    """The piece that holds it, and the answer itself."""
    offered = [one for one in pieces if _is_offered(one.text, asked)]
    found = [(one, answer) for one in offered if (answer := clause.answer_in(one.text, asked))]
    others = [one for one in pieces if not (found and _is_a_remark(one, asked))]
    found += [(one, answer) for one in others if (answer := clause.answer_in(one.text, asked))]
    talk = (one for one in pieces if not (clause.is_a_pass(one.text) or clause.is_filler(one.text)))
    chat = [one for one in talk if clause.is_chat(one.text, asked)]
    if len({plain(answer) for _, answer in found}) > 1:
        raise UnclearError(f"{TWO_REPLIES} If it is all one answer, put it in quotes.")
    if not found:
        passes = (one for one in pieces if clause.is_a_pass(one.text) and not chat)
        return next(((one, NO_IDEA) for one in passes), (None, None))
    if clause.wants_a_phrase(asked) and any(not one.opens and one is not found[0][0] for one in chat):
        raise UnclearError("It is not clear where the phrase ends. Put it in quotes.")
    return found[0]


def _is_offered(text: str, asked: Asked) -> bool:
    is_the_word = asked.text.startswith("Which word") and len(text.split()) == 1
    return bool(clause.MARKED.search(text.strip()) or asked.stresses(text.strip(" .!?")) or is_the_word)


def _is_a_remark(piece: _Piece, asked: Asked) -> bool:
    """Beside an answer that is offered as one, other talk is no second answer."""
    is_whole = (piece.opens and piece.closes) or not clause.wants_a_phrase(asked)
    is_a_bid = re.search(r"(?i)\b(?:I'll|or|go with|say|guess|answer)\b", piece.text)
    return is_whole and len(piece.text.split()) > 2 and not (piece.text.istitle() or is_a_bid)
