"""The outside world as an input: questions, prizes and verdicts come in here, and are logged."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

import msgspec

from bigboard.engine.events import as_stored

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Request(Protocol[T_co]):
    @property
    def name(self) -> str: ...
    @property
    def answer_type(self) -> type[T_co]: ...


class Supplied(NamedTuple, Generic[T]):
    label: str
    """Names it in the private log, and gives nothing away."""
    value: T


def _nothing_in_stock(label: str, request: Any) -> Any:
    raise LookupError(f"This script needs {request}, and was given no supplier.")


class Supplies:
    """What was supplied once is supplied again on replay, so editing a pack never changes an episode."""

    def __init__(
        self,
        supplier: Callable[[str, Any], Any] = _nothing_in_stock,
        logged: Mapping[str, Any] | None = None,
        *,
        keeps_a_log: bool = True,
    ) -> None:
        self._supplier, self._logged = supplier, dict(logged or {})
        self._keeps_a_log = keeps_a_log
        self.fresh: dict[str, Any] = {}
        """What has still to be logged."""

    def answer(self, label: str, request: Request[T]) -> T:
        if label in self._logged:
            return msgspec.convert(self._logged[label], request.answer_type)
        answer: T = self._supplier(label, request)
        if self._keeps_a_log:
            self.fresh[label] = answer
        return answer

    def log_ruling(self, label: str, value: T) -> T:
        if label in self._logged:
            return msgspec.convert(self._logged[label], type(value))
        self.fresh[label] = value
        return value

    def store_secret(self, name: str, secret: object) -> None:
        if (stored := as_stored(secret)) != self._logged.get(name):
            self._logged[name] = self.fresh[name] = stored

    def load_secret(self, name: str, kind: type[T]) -> T:
        return msgspec.convert(self._logged[name], kind, str_keys=True)
