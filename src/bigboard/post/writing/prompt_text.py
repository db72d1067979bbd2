"""Who must do what, and by when."""

from collections.abc import Iterator, Sequence
from typing import Any

from bigboard.engine.seats import Seat, listed, mention
from bigboard.post.markup.blocks import Bold, Bullets, Line, Paragraph, When
from bigboard.studio.model.record import Awaited, Moved


def asks(awaited: Awaited, site: str | None) -> list[Bullets]:
    how = f", reply {'in private ' * awaited.in_private}"
    return [
        Bullets(
            list(options(ask.prompt)),
            [Bold(_listed(ask.seats)), how, *_by(awaited, site), ". ", Bold(ask.prompt["text"])],
        )
        for ask in awaited.asks
    ]


def reminder(awaited: Awaited, seats: Sequence[Seat], site: str | None) -> Paragraph:
    return Paragraph([Bold("A reminder"), f" for {_listed(seats)}: reply ", *_by(awaited, site), "."])


def answered(awaited: Awaited, move: Moved) -> Line:
    """What came of an ask, since the host's lines take it that everyone heard. Private replies stay so."""
    prompt = next((ask.prompt for ask in awaited.asks if move.seat in ask.seats), None)
    if prompt is None or prompt["id"] != move.prompt:
        return []
    who, late = Bold(mention(move.seat)), move.by == "deadline"
    if awaited.in_private or prompt["kind"] == "text" or move.spoken is not None:
        return [who, " missed the deadline, so a bot replied."] if late else []
    said = next(
        (one["label"] for one in prompt.get("options", ()) if one["id"] == str(move.reply)), move.reply
    )
    return [who, " missed the deadline, so a bot chose" * late + f": {said}"]


def options(prompt: dict[str, Any]) -> Iterator[Line]:
    """What may be said in reply."""
    if prompt["kind"] == "number":
        yield [f"A number from {prompt['min']:,} to {prompt['max']:,}"]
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
