"""A question as it is put to people. The log keeps this form, so a later release asks it the same way."""

from functools import cache
from random import Random

from msgspec.structs import replace

from bigboard.questions.judge.notation import as_shown, literally
from bigboard.questions.packs.entry_types import MULTIPLE_CHOICE, Question
from bigboard.questions.packs.needs import names_other_choices, needs_its_choices
from bigboard.questions.packs.pack_format import built_in


@cache
def _built_in_ids() -> frozenset[str]:
    return frozenset(question.id for pack in built_in() for question in pack.questions)


def is_built_in(question: Question) -> bool:
    return question.id in _built_in_ids()


def shown_answer(question: Question) -> str:
    return question.answer if question.literal else as_shown(question.answer)


def expected(question: Question) -> list[str]:
    """Its right answers, in the judge's notation."""
    return [literally(question.answer) if question.literal else question.answer, *question.accept]


def as_asked(question: Question, random: Random) -> Question:
    if not is_built_in(question):
        question = replace(question, needs_choices=needs_its_choices(question))
    if (shown := shown_answer(question)) != question.answer and shown not in question.wrong:
        accept = (question.answer, *question.accept)
        question = replace(question, answer=shown, literal=True, accept=accept, known_as=question.id)
    is_ordered = question.kind == MULTIPLE_CHOICE and names_other_choices((question.answer, *question.wrong))
    if is_ordered and not question.answer_at:
        wrong = tuple(sorted(question.wrong, key=lambda choice: names_other_choices([choice])))
        question = replace(question, wrong=wrong, answer_at=_likely_place(question, random))
    return question


def _likely_place(question: Question, random: Random) -> int:
    """The answer's place, if the pack gives none. Choices that name others come after the plain ones."""
    plain = sum(not names_other_choices([choice]) for choice in question.wrong)
    if not names_other_choices([question.answer]):
        return random.randint(1, plain + 1)
    return len(question.wrong) + 1 if question.answer.lower().startswith(("all", "n")) else plain + 1
