"""The studio's own refusals, and how any refusal travels between processes or is stored."""

from bigboard.engine.errors import BadInput, NotYours, Refusal, WrongTime


class NoSuchRoom(Refusal):
    pass


class UnknownToken(Refusal):
    pass


class WrongPass(NotYours):
    pass


class TooMany(Refusal):
    pass


class NotStored(Refusal):
    """The database could not be used, so what was asked for is not confirmed."""


class WriteConflict(NotStored):
    """Another process wrote the same row first."""


class Damaged(NotStored):
    """One episode cannot be read."""


class OwnerChanged(Refusal):
    """The process that was asked no longer has the room. The cluster asks again, so nobody sees this."""


_KINDS = (
    OwnerChanged,
    NoSuchRoom,
    UnknownToken,
    WrongPass,
    TooMany,
    Damaged,
    NotStored,
    BadInput,
    NotYours,
    WrongTime,
)


def kind_of(refusal: Refusal) -> str:
    return next(kind.__name__ for kind in _KINDS if isinstance(refusal, kind))


def of_kind(name: str, message: str) -> Refusal:
    return next(kind for kind in _KINDS if kind.__name__ == name)(message)
