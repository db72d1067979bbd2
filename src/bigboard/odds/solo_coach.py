"""Compares the choices of someone who played alone with the coach's."""

from collections.abc import Iterable

from msgspec import Struct

from bigboard.engine import replay
from bigboard.engine.ledger import in_currency
from bigboard.engine.prompts import Prompt
from bigboard.engine.reply_forms import Choice, Several
from bigboard.engine.show import Programme
from bigboard.engine.table import ScriptContext

NEAR_ENOUGH = 10
"""A choice within so many dollars of the best is as good."""


class Compared(Struct):
    asked: str
    chose: str
    coach: str
    cost: int
    """How much less the choice was worth, on average. It is 0 if the coach agrees."""


def compare(
    programme: Programme, context: ScriptContext, replies: Iterable[replay.LoggedReply]
) -> list[Compared]:
    def inspect(prompt: Prompt, replied: replay.LoggedReply) -> Compared | None:
        solo, seat = programme.show.solo, replied.seat
        if not (solo and seat and len(set((worths := solo.worths(prompt, seat)).values())) > 1):
            return None
        form, best = prompt.form_for(seat), max(worths, key=worths.__getitem__)
        by_value = {form.accept(reply): worth for reply, worth in worths.items()}
        cost = round(worths[best] - by_value.get(form.accept(replied.reply), 0))
        chose, coach = (_label(form, str(reply)) for reply in (replied.reply, best))
        risk = form.wording(form.accept(replied.reply)).risk if isinstance(form, Choice) else ""
        asked = " · ".join(filter(None, (prompt.describe(seat)["text"], risk)))
        return Compared(asked, chose, coach, cost) if cost > NEAR_ENOUGH else Compared(asked, chose, chose, 0)

    with in_currency(programme.rules.currency):
        return [one for one in replay.inspect_prompts(programme, context, replies, inspect) if one]


def _label(form: object, reply: str) -> str:
    if isinstance(form, Several):
        return " + ".join(form.among.wording(one).label for one in form.accept(reply))
    return form.wording(form.accept(reply)).label if isinstance(form, Choice) else reply
