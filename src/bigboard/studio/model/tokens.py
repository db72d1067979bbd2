"""Room codes and tokens. Only a token's hash is ever stored."""

import base64
import hashlib
import hmac
import secrets

# With no vowels a code spells nothing, and there is no O or I to take for a digit.
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 6
POST_CODE_LENGTH = 10
"""A game by post is open for months, and nobody types its code from a television."""


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))


def code_for(token: str, length: int) -> str:
    """The same token always gives the same code, which does not give the token away."""
    digest = hashlib.sha256(f"code {token}".encode()).digest()
    return "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest[:length])


def as_code(typed: str) -> str:
    return typed.strip().upper()


def new_token() -> str:
    return secrets.token_urlsafe(18)


def derived(key: str, secret: str) -> str:
    """A token that the same key and secret give again, so that it need not be stored."""
    digest = hmac.digest(key.encode(), secret.encode(errors="replace"), "sha256")
    return base64.urlsafe_b64encode(digest[:18]).decode()


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
