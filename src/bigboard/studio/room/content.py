"""A room's questions and prizes. Its packs are read only when wanted, since some shows need none."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import msgspec

from bigboard.questions.packs.catalog import PackCatalog
from bigboard.questions.picking.content_picker import ContentPicker
from bigboard.studio.model.record import Record

LARGE_PACKS = 5000
"""With more entries than this, picking a question takes long enough to hold other rooms up."""


class Content:
    def __init__(self, record: Record, catalog: Callable[[], PackCatalog]) -> None:
        self._record, self._catalog = record, catalog
        self.is_large = False

    @cached_property
    def picker(self) -> ContentPicker:
        setup = self._record.setup
        packs = [] if setup.challenge else self._catalog().remaining(setup.packs)
        self.is_large = sum(len(entries) for pack in packs for entries in pack.entries.values()) > LARGE_PACKS
        return ContentPicker(packs, self._record.seed, self._record.used, level=setup.level)

    def pick(self, label: str, request: Any) -> Any:
        if label in (dealt := self._record.setup.dealt):
            return msgspec.convert(dealt[label], request.answer_type)
        return self.picker(label, request)
