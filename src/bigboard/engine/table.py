"""Everything that a script can touch: the rules, the cast, chance, money, prompts and the stage."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, Protocol, TypeVar

import msgspec

from bigboard.engine.camera import Camera, Picture
from bigboard.engine.chance import Chance
from bigboard.engine.elements import Podium, TitleCard
from bigboard.engine.events import CHECKPOINT, RETAKE, Backdrop, Call, Cue, Event
from bigboard.engine.house_rules import HouseRules
from bigboard.engine.ledger import Ledger, Payment
from bigboard.engine.moments import Moment
from bigboard.engine.prompts import Form, Prompt, Script
from bigboard.engine.sealed import Part, Sealed
from bigboard.engine.seats import Cast, Seat

T = TypeVar("T")
Rules = TypeVar("Rules", bound=HouseRules)

_TITLE = Moment(
    "title",
    Cue.TITLE,
    "It's time for {title}! {pitch}",
    "Next up: {title}. {pitch}",
    "Let's play {title}! {pitch}",
)


class Outcome(msgspec.Struct, frozen=True):
    """How a game or a show ended. Someone who plays alone is the winner only of the best result."""

    players: tuple[Seat, ...]
    winner: Seat | None
    prize: int


class PublicState(Protocol):
    """A game as everyone sees it. It holds nothing sealed."""

    def picture(self, table: "Table[Any]") -> Picture: ...


class Billed(Protocol):
    """What a title card needs to know of a game."""

    @property
    def id(self) -> str: ...
    @property
    def title(self) -> str: ...
    @property
    def how_to_play(self) -> Callable[[Any], tuple[str, ...]]: ...


class Table(Generic[Rules]):
    def __init__(self, rules: Rules, cast: Cast, chance: Chance, camera: Camera | None = None) -> None:
        past = camera.events if camera else []
        self.rules, self.cast, self.camera = rules, cast, camera
        self.ledger = Ledger(payment for event in past for payment in event.money)
        self.captions: dict[Seat, str] = {}
        self._chance = chance
        self._state: PublicState | None = None
        self._results = [event.result for event in past if event.moment == CHECKPOINT]
        self._retakes = sum(event.moment == RETAKE for event in past)
        self._parts_begun = 0
        self._prefix = "0"
        self._used: Counter[str] = Counter()

    # The running order

    def play(self, script: Script[T], result_type: type[T]) -> Script[T]:
        """Play one part of the running order. A part that is already in the log is not run again."""
        self._parts_begun += 1
        if self._parts_begun <= len(self._results):
            return msgspec.convert(self._results[self._parts_begun - 1], result_type, str_keys=True)
        # A retake changes every label, and so every draw and prompt id.
        self._prefix = f"{self._parts_begun}" + (f"r{self._retakes}" if self._retakes else "")
        self._used.clear()
        result = yield from script
        if self.camera:
            as_stored = msgspec.json.decode(msgspec.json.encode(result))
            self.camera.record(Event(CHECKPOINT, money=self.camera.take_money(), result=as_stored))
        return result

    def winner_of(self, game: Script[Outcome]) -> Script[Seat]:
        """Play a part that always has a winner."""
        outcome = yield from self.play(game, Outcome)
        assert outcome.winner
        return outcome.winner

    # Chance

    def shuffle(self, name: str, items: Iterable[T] = (), *unseen: Part[T]) -> Sealed[T]:
        """Seal the items, and any unseen parts of earlier draws, in a drawn order."""
        publish = self.camera.record if self.camera else None
        return Sealed(self._label(name), list(items), unseen, self._chance, publish)

    def draw(self, name: str, items: Iterable[T]) -> T:
        """Draw one of the items in the open: a coin, a die."""
        return self.shuffle(name, items).open(0)

    def _label(self, name: str) -> str:
        self._used[name] += 1
        return f"{self._prefix}-{name}-{self._used[name]}"

    # Money

    def pay(self, seat: Seat, amount: int, reason: str) -> None:
        """Screens learn of it with the next announcement."""
        payment = Payment(seat, amount, reason)
        self.ledger.enter(payment)
        if self.camera:
            self.camera.unannounced.append(payment)

    def podium(self, seat: Seat, **details: Any) -> Podium:
        return Podium(seat, self.ledger.total(seat), self.captions.get(seat, ""), **details)

    # Prompts

    def ask(self, seat: Seat, text: str, form: Form[T], *, trivial: bool = False) -> Script[T]:
        replies = yield from self._put((seat,), text, form, trivial=trivial)
        return replies[seat]

    def ask_first(self, seats: Sequence[Seat], text: str, form: Form[T]) -> Script[tuple[Seat, T]]:
        replies = yield from self._put(seats, text, form)
        return replies.popitem()

    def ask_all(self, seats: Sequence[Seat], text: str, form: Form[T]) -> Script[dict[Seat, T]]:
        """Nobody learns a reply until all are in."""
        replies = yield from self._put(seats, text, form, everyone=True)
        return {seat: replies[seat] for seat in seats}

    def _put(self, seats: Sequence[Seat], text: str, form: Form[T], **how: Any) -> Script[dict[Seat, T]]:
        prompt = Prompt(self._label("ask"), seats, text, form, self._state, **how)
        yield prompt
        return prompt.replies

    # The stage

    def set_stage(self, state: PublicState, layout: str, title: str) -> None:
        """From now on, announcements show this state and bots decide from it."""
        self._state = state
        if self.camera:
            self.camera.cut_to(Backdrop(layout, title))

    def introduce(self, game: Billed, players: Sequence[Seat], state: PublicState) -> None:
        """Show a game's title card, and then set the stage for it."""
        if self.camera:
            card = TitleCard(game.title, game.how_to_play(self.rules))
            facts = {"title": game.title, "pitch": card.lines[0]}
            self.camera.cut_to(Backdrop("title", game.title))
            self.camera.shoot(_TITLE, facts, Picture({"title": card}, players), game=game.id)
        self.set_stage(state, game.id, game.title)

    def announce(self, moment: Moment, *, outcome: str | None = None, **facts: Any) -> None:
        """Have the host speak, and bring the picture up to date. An `outcome` settles the open call."""
        if self.camera and self._state:
            self.camera.shoot(moment, facts, self._state.picture(self), outcome=outcome)

    def invite(self, call: Callable[[], Call]) -> None:
        """Ask those off stage to call the next outcome, unless it is certain."""
        if self.camera:
            invitation = call()
            possible = tuple(guess for guess in invitation.guesses if guess.chance > 0)
            if len(possible) > 1:
                self.camera.record(Event("call", call=Call(invitation.text, possible)))
