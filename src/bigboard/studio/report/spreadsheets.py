"""A report as rows for a spreadsheet."""

from collections.abc import Iterator

from bigboard.questions.spreadsheets import Row, as_workbook
from bigboard.studio.report.report import Report


def answers(report: Report) -> Iterator[Row]:
    yield "name", "number", "question", "given", "verdict", "answer", "corrected", "audience", "finished"
    for person in report.people:
        for number, question in enumerate(report.questions, start=1):
            if one := person.answers.get(question.id):
                notes = (
                    "yes" if so else "no" for so in (one.regraded, person.in_audience, not person.unfinished)
                )
                yield person.name, number, question.text, one.given, one.verdict, question.answer, *notes


def workbook(report: Report) -> bytes:
    return as_workbook({"Answers": answers(report), "People": _grid(report), "Questions": _questions(report)})


def _grid(report: Report) -> Iterator[Row]:
    """A mark of 1 or 0 for each question, so that a teacher's own formulas can add them up."""
    yield (
        "name",
        "finished",
        "right",
        "asked",
        *(f"Q{number}" for number in range(1, len(report.questions) + 1)),
    )
    for person in report.people:
        given = (person.answers.get(question.id) for question in report.questions)
        marks = (int(one.verdict == "right") if one else "" for one in given)
        yield person.name, "no" if person.unfinished else "yes", person.right, len(person.answers), *marks


def _questions(report: Report) -> Iterator[Row]:
    yield "number", "question", "answer", "right", "asked", "wrong answers"
    for number, one in enumerate(report.questions, start=1):
        wrong = "; ".join(f"{each.given} ({each.count})" for each in one.wrong)
        yield number, one.text, one.answer, one.right, one.asked, wrong
