"""Room codes and tokens. Only a token's hash is ever stored."""

import hashlib
import secrets

# With no vowels a code spells nothing, and there is no O or I to take for a digit.
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 4


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))


def as_code(typed: str) -> str:
    return typed.strip().upper()


def new_token() -> str:
    return secrets.token_urlsafe(18)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
