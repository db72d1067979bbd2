"""What one person's words are read against, and what they come to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from bigboard.engine.errors import BadInput
from bigboard.engine.plans import Plans, Step
from bigboard.post.reading.vocabulary import plain


class UnclearError(BadInput):
    """Its message is the reason, for the host."""


class Move(NamedTuple):
    reply: str | None = None
    plan: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Asked:
    prompt: Mapping[str, Any] = field(default_factory=dict)
    """As in a view. It is empty for someone who is not being asked, and can give only a plan."""
    plans: Plans = field(default_factory=Plans)
    rivals: Sequence[str] = ()
    name: str = ""
    may_only_plan: bool = False
    """They have set out to give a plan, so it need not answer the prompt."""
    bystanders: Sequence[str] = ()
    """Others who are named in the thread, such as the host."""
    stressed: Sequence[str] = ()
    """What they put in bold or capitals."""

    def stresses(self, text: str) -> bool:
        return any(plain(one) in (plain(text), plain(text).removesuffix("card ")) for one in self.stressed)

    @property
    def text(self) -> str:
        return str(self.prompt.get("text", ""))

    @cached_property
    def labels(self) -> dict[str, str]:
        return {one["id"]: one["label"] for one in self.prompt.get("options", ())}

    @property
    def menu(self) -> str:
        return " / ".join(self.labels.values())

    @property
    def is_a_question(self) -> bool:
        """Its options are answers, so a guess will do."""
        return "".join(self.labels).startswith("AB")


def quoted(words: str) -> str:
    return f"“{words[:40]}{'…' * (len(words) > 40)}”"
