"""The shapes of prompts, standing orders and the coach's advice, as screens are sent them."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from bigboard.engine.elements import Element


class Option(TypedDict):
    id: str
    label: str
    risk: str
    preview: Mapping[str, Element] | None


class _Asked(TypedDict):
    id: str
    text: str
    buzzer: bool
    optional: bool


class ChoicePrompt(_Asked):
    kind: Literal["choice"]
    options: list[Option]
    on: str | None


class SeveralPrompt(_Asked):
    kind: Literal["several"]
    options: list[Option]
    on: str | None
    least: int
    example: str


class NumberPrompt(_Asked):
    kind: Literal["number"]
    min: int
    max: int


class NumbersWanted(TypedDict):
    count: int
    min: int
    max: int


class SheetQuestion(TypedDict):
    text: str
    choices: list[str]
    later: NotRequired[bool]
    """It only keeps a question's place, and takes no answer."""


class Sheet(TypedDict):
    questions: list[SheetQuestion]
    codes: bool
    """It takes a buzz code for each, too."""


class TextPrompt(_Asked):
    kind: Literal["text"]
    sheet: NotRequired[Sheet]
    numbers: NotRequired[NumbersWanted]


PromptView = ChoicePrompt | SeveralPrompt | NumberPrompt | TextPrompt


class OrderView(TypedDict):
    id: str
    label: str
    min: int
    max: int


class CoachedReply(TypedDict):
    id: str
    label: str
    win: float
    prize: float | None


class Coaching(TypedDict):
    exact: bool
    goal: str
    replies: list[CoachedReply]
