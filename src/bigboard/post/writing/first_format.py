"""What posts had in format 1. A post that has been written never changes, so theirs still do."""

from collections.abc import Iterator

from msgspec.structs import replace

from bigboard.engine.descriptions import number_of
from bigboard.engine.elements import Element, Lots, QuestionCard
from bigboard.engine.ledger import Ledger, dollars
from bigboard.engine.scene import Scene
from bigboard.engine.seats import mention
from bigboard.post.markup.blocks import Block, Bold, Bullets, Line, Paragraph
from bigboard.post.writing import scene_text
from bigboard.studio.model.record import Awaited, Entry, Moved


def lines_of(one: Element) -> Iterator[Line]:
    """Every lot began with its id, even one that is not a number."""
    if isinstance(one, Lots) and one.look != "marquee":
        lots = (at if number_of(at) else replace(at, title=f"{at.id}. {at.title}".strip()) for at in one.lots)
        one = replace(one, lots=tuple(lots))
    return scene_text.lines_of(one)


def status(scene: Scene, ledger: Ledger) -> list[Block]:
    shown = [
        line for one in scene.elements.values() if not isinstance(one, QuestionCard) for line in lines_of(one)
    ]
    if scene.backdrop.layout == "curtain":
        return [Bullets(shown, [Bold("Tonight's winnings")])]
    seats = sorted({payment.seat for payment in ledger.payments})
    won = [f"{mention(seat)} {dollars(ledger.total(seat))}" for seat in seats if ledger.total(seat)]
    return [
        Bullets(shown, [Bold(f"{scene.backdrop.title}, as it stands")]),
        Paragraph([Bold("Winnings so far"), ": " + (" · ".join(won) or "none")]),
    ]


def answered(awaited: Awaited, entry: Entry) -> Line:
    """What came of an ask, since the host's lines take it that everyone heard. Private replies stay so."""
    if not isinstance(move := entry.input, Moved):
        return []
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
