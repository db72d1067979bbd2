"""People by questions: of one episode, or of every try at a challenge."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from bigboard.engine.seats import Seat
from bigboard.questions.judge.normalizing import likeness
from bigboard.questions.packs.entry_types import Portrait, Question
from bigboard.studio.model.record import Record
from bigboard.studio.report.answers import Answer, Asked


class Respondent(Struct):
    room: str
    number: Seat
    name: str
    in_audience: bool
    unfinished: bool
    """Their try at a challenge stopped short, so later questions were never put to them."""
    answers: dict[str, Answer]
    """By the id of each question that was put to them."""

    @property
    def right(self) -> int:
        return sum(one.verdict == "right" for one in self.answers.values())


class WrongAnswer(Struct):
    given: str
    spellings: list[str]
    """Each way in which it was typed."""
    count: int


class ReportedQuestion(Struct):
    id: str
    text: str
    answer: str
    explanation: str
    picture: str
    """What its picture shows, in words."""
    asked: int
    right: int
    wrong: list[WrongAnswer]
    """The commonest first."""

    @property
    def most_missed(self) -> bool:
        return 2 * self.right < self.asked


class Report(Struct):
    title: str
    began: float | None
    questions: list[ReportedQuestion]
    people: list[Respondent]


class ReportBuilder:
    """Takes episodes one at a time, so that a challenge's need not all be in memory."""

    def __init__(self, title: str, began: float | None = None) -> None:
        self.title, self._began, self._people = title, began, list[Respondent]()
        self._entries: dict[str, Question | Portrait] = {}

    def add(
        self,
        record: Record,
        questions: Sequence[Asked],
        only: Seat | None = None,
        *,
        unfinished: bool = False,
    ) -> "ReportBuilder":
        # Where everyone plays, someone who came too late for any question is listed all the same.
        seated = (one for one in record.people if one.role == "contestant" and not one.is_a_bot)
        answers: dict[Seat, dict[str, Answer]] = {
            one.number: {} for one in seated if record.setup.everyone_plays and only in (None, one.number)
        }
        for asked in questions:
            for number, answer in asked.answers(everyone_plays=record.setup.everyone_plays).items():
                person = record.people[number - 1]
                if only in (None, number) and not (person.is_a_bot or person.has_left):
                    answers.setdefault(number, {})[asked.label] = answer
                    self._entries[asked.label] = asked.entry
        for number, own in answers.items():
            person = record.people[number - 1]
            self._people.append(
                Respondent(record.code, number, person.name, person.role == "audience", unfinished, own)
            )
        return self

    def report(self) -> Report:
        questions = [_reported(label, entry, self._people) for label, entry in self._entries.items()]
        return Report(
            self.title, self._began, questions, sorted(self._people, key=lambda one: one.name.casefold())
        )

    def most_missed(self) -> list[Question | Portrait]:
        return [self._entries[one.id] for one in self.report().questions if one.most_missed]


def _reported(label: str, entry: Question | Portrait, people: Sequence[Respondent]) -> ReportedQuestion:
    answers = [one.answers[label] for one in people if label in one.answers]
    about = (
        (entry.text, entry.explanation, entry.alt)
        if isinstance(entry, Question)
        else ("A famous face", "", "")
    )
    text, explanation, picture = about
    right = sum(one.verdict == "right" for one in answers)
    wrong = _tallied(one.given for one in answers if one.verdict == "wrong" and one.given)
    return ReportedQuestion(label, text, entry.answer, explanation, picture, len(answers), right, wrong)


def _tallied(given: Iterable[str]) -> list[WrongAnswer]:
    groups: dict[str, Counter[str]] = {}
    for one in given:
        groups.setdefault(likeness(one) or one, Counter())[one] += 1
    tallies = (WrongAnswer(one.most_common(1)[0][0], [*one], one.total()) for one in groups.values())
    return sorted(tallies, key=lambda one: -one.count)
