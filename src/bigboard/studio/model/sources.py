"""What a room takes from outside: its packs and its source of chance. Tests swap these."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bigboard.engine.chance import Chance, CheckableChance
from bigboard.questions.packs.catalog import PackCatalog, open_catalog


@dataclass(frozen=True)
class Sources:
    catalog: Callable[[], PackCatalog] = open_catalog
    chance: Callable[[bytes, Sequence[str]], Chance] = CheckableChance
    is_serving: bool = True
    """Whether people can reach the room. If not, no deadline by post can pass."""
