"""All the questions of a host's packs, for a night that asks each of them once."""

from collections.abc import Sequence

from bigboard.engine.errors import BadInput
from bigboard.questions.packs.entry_types import Question
from bigboard.questions.packs.pack_format import Pack, built_in

MOST_QUESTIONS = 1000


def every_question(packs: Sequence[Pack]) -> list[Question]:
    """Built-in packs count only if the host has chosen none of their own."""
    names = {pack.name for pack in built_in()}
    packs = [pack for pack in packs if pack.name not in names] or packs
    found = {one.id: one for pack in packs for one in pack.questions if not pack.lacks_media(one)}
    if not found:
        raise BadInput("The chosen packs have no questions to ask. Add some, or choose another pack.")
    if len(found) > MOST_QUESTIONS:
        raise BadInput(
            f"The chosen packs have {len(found):,} questions, and a night can ask {MOST_QUESTIONS:,}. "
            "Choose the pack that you want asked."
        )
    return list(found.values())
