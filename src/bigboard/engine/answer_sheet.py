"""Several questions in one prompt, answered in one text. By post, that saves a day for each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from bigboard.engine.errors import BadInput
from bigboard.engine.prompt_schemas import SheetQuestion
from bigboard.engine.reply_forms import LONGEST_TEXT, NO_IDEA, Reply
from bigboard.engine.seats import as_plain_text

ONE_BY_ONE = "one by one"
LETTERS = "ABCDEF"
_PASSES = ("", "-", "pass", NO_IDEA)
_CODES = re.compile(r"(?i)\b(?:buzz )?codes?\s*[:=]?\s*(\d[\d ,;/-]*)\.?(?=\s*$|\n)")
_ONLY_NUMBERS = re.compile(r"[\d\s,]+")
_NUMBERED = re.compile(r"(?im)(?:^\s*|[;,]\s*)q?(\d{1,2})\s*(?:[):]|\.(?!\d)|-\s|(?=[a-f]\b))\s*")


class HandedIn(NamedTuple):
    answers: dict[int, str] | None
    """By question, from 1. None, from someone who would sooner be asked each one as it comes."""
    codes: list[int]


@dataclass(frozen=True)
class AnswerSheet:
    questions: Sequence[SheetQuestion]
    takes_codes: bool = False

    def accept(self, reply: object) -> HandedIn:
        """Such as "1. Paris; 2. B", on one line or several. A question that is left out is a pass."""
        text = str(reply).strip() if type(reply) in (str, int) else ""
        if not 0 < len(text) <= LONGEST_TEXT * (len(self.questions) + 1):
            raise BadInput("Give your answers, each after its number, as in: 1. Paris; 2. B")
        if self.takes_codes and _ONLY_NUMBERS.fullmatch(text):
            return HandedIn(None, _codes_in(text))
        codes = _CODES.search(text) if self.takes_codes else None
        text = (text.replace(codes[0], "") if codes else text).strip(" ;,.\n")
        answers = None if text.casefold() == ONE_BY_ONE else self._answers_in(text)
        return HandedIn(answers, _codes_in(codes[1]) if codes else [])

    def describe(self) -> dict[str, Any]:
        return {"kind": "text", "sheet": {"questions": list(self.questions), "codes": self.takes_codes}}

    def any_reply(self, random: Random) -> Reply:
        return NO_IDEA

    def _answers_in(self, text: str) -> dict[int, str]:
        before, *parts = _NUMBERED.split(text)
        numbers, answers = [int(one) for one in parts[::2]], parts[1::2]
        if not numbers:
            if text.casefold() in (*_PASSES, "no idea"):
                return {}
            answers = re.split(r"[;\n]+", text) if re.search(r"[;\n]", text) else text.split(",")
            numbers = [*range(1, len(self.questions) + 1)]
        elif before.strip():
            raise BadInput(f"{before.strip()[:40]!r} has no number. Put each answer after its question's.")
        if len(set(numbers)) != len(answers) or not 0 < min(numbers) <= max(numbers) <= len(self.questions):
            raise BadInput(f"Give each answer once, after its number, from 1 to {len(self.questions)}.")
        return {number: self._answer(number, one) for number, one in zip(numbers, answers, strict=True)}

    def _answer(self, number: int, written: str) -> str:
        answer, choices = as_plain_text(written).strip(" ;,"), self.questions[number - 1]["choices"]
        if answer.casefold() in _PASSES:
            return NO_IDEA
        if f" {number + 1}. " in answer:
            raise BadInput(f"Put answer {number + 1} on its own line, or after a semicolon.")
        if not choices:
            return answer[:LONGEST_TEXT]
        by_letter = dict(zip(LETTERS, map(_plain, choices), strict=False))
        for letter, choice in by_letter.items():
            if _plain(answer) == choice:
                return letter
        for letter, choice in by_letter.items():
            if _plain(answer) in (letter.lower(), f"{letter.lower()} {choice}"):
                return letter
        raise BadInput(
            f"Answer {number} is not one of its choices. Give a letter from A to {[*by_letter][-1]}."
        )


def _plain(text: str) -> str:
    return " ".join(re.sub(r"[()]|[.,:](?= |$)", " ", text.casefold()).split())


def _codes_in(text: str) -> list[int]:
    """One that is out of range counts as missing."""
    return [code if (code := int(one)) <= 100 else 0 for one in re.findall(r"\d{1,9}", text)]
