"""What anyone may know of a challenge. Of other people's tries, that is only their names and winnings."""

from collections.abc import Sequence

from msgspec import Struct

from bigboard.engine.chance import commitment
from bigboard.engine.seats import top_half
from bigboard.studio.model.challenges import Challenge, Try


class Placing(Struct):
    place: int
    name: str
    winnings: int


class YourTry(Struct):
    room: str
    name: str
    place: int | None
    winnings: int | None
    streak: int


class ChallengeView(Struct, kw_only=True):
    code: str
    title: str
    show: str
    day: str | None
    currency: str
    closes: float
    open: bool
    makes_up_names: bool
    commitment: str
    seed: str | None
    entered: int
    finished: int
    standings: list[Placing]
    you: YourTry | None


def challenge_view(
    challenge: Challenge, tries: Sequence[Try], token_hash: str | None, now: float, *, is_host: bool
) -> ChallengeView:
    setup, is_open, places = challenge.setup, challenge.is_open(now), dict[int | None, int]()
    standings = [
        Placing(places.setdefault(one.winnings, number), one.name, one.winnings)
        for number, one in enumerate(tries, start=1)
        if one.winnings is not None
    ]
    yours = next((one for one in tries if token_hash and one.token_hash == token_hash), None)
    top = top_half(len(standings))
    return ChallengeView(
        code=challenge.code,
        title=challenge.title,
        show=setup.show,
        day=challenge.day,
        currency=setup.currency,
        closes=challenge.closes_at,
        open=is_open,
        makes_up_names=setup.options.makes_up_names,
        commitment=commitment(challenge.seed),
        seed=None if is_open else challenge.seed.hex(),
        entered=len(tries),
        finished=len(standings),
        standings=standings[:top] if setup.rules.get("hide_foot") and not is_host else standings,
        you=YourTry(yours.room, yours.name, places.get(yours.winnings), yours.winnings, yours.streak)
        if yours
        else None,
    )
