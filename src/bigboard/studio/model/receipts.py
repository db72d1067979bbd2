"""Idempotency keys, and the receipts that let a repeated request get its first answer again."""

from typing import Any

from msgspec import Struct

from bigboard.engine.errors import BadInput, Refusal
from bigboard.studio.model import errors, tokens

KEPT_SECONDS = 7 * 24 * 3600


class RequestKey(Struct, frozen=True, gc=False):
    """Hashes of the key, with its route and token, and of what was asked under it."""

    id: str
    fingerprint: str = ""

    @staticmethod
    def unique() -> "RequestKey":
        return RequestKey(tokens.hashed(tokens.new_token()))


class Receipt(Struct, frozen=True, gc=False, omit_defaults=True):
    """Stored. It keeps no refusal's message, since that may hold a name that is erased later."""

    key: RequestKey
    outcome: Any = None
    refusal: str | None = None

    @staticmethod
    def of(key: RequestKey, result: object) -> "Receipt":
        if isinstance(result, Refusal):
            return Receipt(key, refusal=errors.kind_of(result))
        return Receipt(key, result)

    def repeat(self, key: RequestKey) -> Any:
        if key != self.key:
            raise BadInput("That Idempotency-Key was used for a different request. Send a new one.")
        if self.refusal:
            raise errors.of_kind(self.refusal, "This request was refused the first time. Send a new one.")
        return self.outcome
