"""Who must do what, and by when."""

from collections.abc import Iterator, Sequence
from typing import Any

from bigboard.engine.answer_sheet import LETTERS, ONE_BY_ONE
from bigboard.engine.seats import Seat, listed, mention
from bigboard.post.markup.blocks import Block, Bold, Bullets, Code, Line, Paragraph, When
from bigboard.questions.asking import lines
from bigboard.studio.model.log import Ask, Awaited, Entry, Lapsed, Moved

_LATE = (lines.TOO_LATE.name, lines.SHEET_IS_LATE.name)


def asks(awaited: Awaited, site: str | None) -> Iterator[Block]:
    how: Line = [f", reply {'in private ' * awaited.in_private}", *_by(awaited, site), ". "]
    for ask in awaited.asks:
        lead: Line = [Bold(_listed(ask.seats)), *how, Bold(ask.prompt["text"])]
        if ask.on_links:
            yield Paragraph([*lead, *_in_brief(ask.prompt)])
        else:
            yield Bullets(list(options(ask.prompt)), lead)
            if example := _example(ask):
                yield Paragraph(["For example: ", Code(example)])
        how = how if awaited.format == 1 else [", likewise. "]


def _in_brief(prompt: dict[str, Any]) -> Line:
    labels = [one["label"] for one in prompt.get("options", ()) if not one["id"].isdecimal()]
    return [f" ({' / '.join(labels)})"] if labels[1:] else []


def _example(ask: Ask) -> str:
    if not (sheet := ask.prompt.get("sheet")):
        return ask.short_form
    answers = (
        "1. B; 2. A; …" if all(one["choices"] for one in sheet["questions"]) else "1. ANSWER; 2. ANSWER; …"
    )
    return "; ".join(filter(None, (answers, "codes 17 42 88 …" * sheet["codes"], ask.short_form)))


def reminder(awaited: Awaited, seats: Sequence[Seat], site: str | None) -> Paragraph:
    return Paragraph([Bold("A reminder"), f" for {_listed(seats)}: reply ", *_by(awaited, site), "."])


def lateness(awaited: Awaited, entry: Entry) -> Line:
    """The host's lines say so for a question, and cannot know it of a choice that a bot has made."""
    match entry.input:
        case Moved(seat, by="deadline", label=label):
            return [
                Bold(mention(seat)),
                " missed the deadline, so a bot ",
                "replied." if awaited.in_private else f"chose: {label}",
            ]
        case Lapsed() if not any(event.moment in _LATE for event in entry.events) and not awaited.in_private:
            return [Bold(_listed(awaited.asks[0].seats)), " missed the deadline."]
    return []


def options(prompt: dict[str, Any]) -> Iterator[Line]:
    """What may be said in reply."""
    if prompt["kind"] == "number":
        yield [f"A number from {prompt['min']:,} to {prompt['max']:,}"]
    elif sheet := prompt.get("sheet"):
        for number, one in enumerate(sheet["questions"], start=1):
            choices = (
                f" ({letter}) {choice}" for letter, choice in zip(LETTERS, one["choices"], strict=False)
            )
            yield [Bold(f"Q{number}"), f": {one['text']}", *choices]
        yield [f"Or say “{ONE_BY_ONE}”, to be asked each in its turn"]
    elif prompt["kind"] == "text":
        yield [
            "In the order that the questions will come"
            if "numbers" in prompt
            else "In a few words, or ? to pass"
        ]
    else:
        if prompt["kind"] == "several":
            yield [f"At least {prompt['least']} of these, as in {prompt['example']}"]
        plain = [
            one
            for one in prompt["options"]
            if one["id"].isdecimal()
            and not one["risk"]
            and one["id"] in one["label"].replace(":", " ").split()
        ]
        if plain:
            yield ["One of " + ", ".join(one["label"].split(" ", 1)[-1].replace(": ", "/") for one in plain)]
        for one in prompt["options"]:
            key = (
                f"({one['id']}) "
                if (one["id"].isdecimal() or len(one["id"]) == 1) and one["id"] not in one["label"].split()
                else ""
            )
            if one not in plain:
                yield [key + one["label"] + f": {one['risk']}" * bool(one["risk"])]


def _by(awaited: Awaited, site: str | None) -> Line:
    if awaited.due is None:
        return ["when you can"]
    return ["by ", When(awaited.due, site and f"{site}deadline?at={int(awaited.due)}")]


def _listed(seats: Sequence[Seat]) -> str:
    return listed(seats, most=len(seats))
