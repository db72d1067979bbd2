"""A new pack of the questions that most people missed."""

from collections.abc import Sequence

from bigboard.engine.errors import WrongTime
from bigboard.questions.packs.catalog import PackCatalog
from bigboard.questions.packs.entry_types import Portrait, Question
from bigboard.questions.packs.pack_format import FACE, Pack


def missed_pack(name: str, missed: Sequence[Question | Portrait], catalog: PackCatalog) -> Pack:
    """Each is as its own pack has it, and keeps that pack's credit. One that has gone is as it was asked."""
    if not missed:
        raise WrongTime(
            "No question was missed by more than half of those asked, so there is no pack to make."
        )
    homes = {
        one.id: (pack, one)
        for pack in catalog.packs
        for one in (*pack.questions, *pack.entries.get(FACE, ()))
    }
    entries = {one.id: homes[one.id][1] if one.id in homes else one for one in missed}.values()
    sources = [homes[one.id][0] for one in missed if one.id in homes]
    credit = "; ".join(dict.fromkeys(pack.credit for pack in sources if pack.credit))
    licence = "; ".join(dict.fromkeys(pack.licence for pack in sources if pack.licence))
    pack = Pack(_vacant(name, catalog), credit, licence, media=catalog.media)
    return pack.holding([(one.kind if isinstance(one, Question) else FACE, one) for one in entries])


def _vacant(name: str, catalog: PackCatalog) -> str:
    taken = {pack.name.casefold() for pack in catalog.packs}
    names = (name, *(f"{name} {number}" for number in range(2, len(taken) + 3)))
    return next(one for one in names if one.casefold() not in taken)
