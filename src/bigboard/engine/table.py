"""Everything that a script can touch: the rules, the cast, chance, money, prompts and the stage."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar, cast

import msgspec

from bigboard.engine.amendments import effective_events
from bigboard.engine.chance import Chance
from bigboard.engine.elements import Element, Podium, Row, TitleCard
from bigboard.engine.events import CHECKPOINT, RETAKE, Backdrop, Call, Cue, Event, as_stored
from bigboard.engine.host_lines import Moment
from bigboard.engine.host_memory import HostMemory
from bigboard.engine.house_rules import HouseRules
from bigboard.engine.ledger import Ledger, Payment
from bigboard.engine.outcome import Outcome
from bigboard.engine.prompts import BUZZER, AnswerKey, Ask, Limit, Prompt, Script
from bigboard.engine.recorder import Picture, Recorder
from bigboard.engine.reply_forms import Choice, Form, Reply
from bigboard.engine.sealed import Sealed, UnseenItems
from bigboard.engine.seats import HOST, Cast, Seat
from bigboard.engine.supplied_inputs import Request, Supplied, Supplies

T = TypeVar("T")
Rules = TypeVar("Rules", bound=HouseRules)

AUTO_LAYOUT = "auto"
"""For a game that leaves it to the stage to place its elements."""

_NOTHING_REMEMBERED = HostMemory()
_TITLE = Moment(
    "title",
    Cue.TITLE,
    "[It's time for|Let's play|Stand by for|Here comes|On we go to|Get ready for] {title}! {pitch}",
    "[Next up|And now|Coming right up|For your pleasure|Lights, please|Eyes front]: {title}. {pitch}",
)


class PublicState(Protocol):
    """A game as everyone sees it. It holds nothing sealed."""

    def picture(self, table: "Table[Any]") -> Picture: ...


class TitledGame(Protocol):
    """What a title card needs to know of a game."""

    @property
    def id(self) -> str: ...
    @property
    def title(self) -> str: ...
    @property
    def how_to_play(self) -> Callable[[Any], Sequence[str]]: ...


@dataclass(frozen=True)
class ScriptContext:
    """What a table needs from whatever runs the script: a room, a terminal or a simulation."""

    cast: Cast
    chance: Chance
    recorder: Recorder | None = None
    supplies: Supplies = field(default_factory=Supplies)
    carry: Any = None
    """What the season's last episode handed on."""
    corrections: Ledger = field(default_factory=Ledger)
    """The host's corrections. Podiums add them to totals, but rules never read them."""
    by_post: bool = False
    """People reply hours apart, so no rule may reward whoever replies first."""
    asks_ahead: bool = False
    """By post, questions go out several at a time, before they come up."""
    payout_notes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """More lines for each game's title card, for people who cannot ask the host."""
    closes_itself: bool = True
    """If not, the host can still amend a script that has ended, until `Episode.close`."""
    attendance: Callable[[], Cast] | None = None
    """Who is here now, where people can come and go."""


class Table(Generic[Rules]):
    def __init__(self, rules: Rules, edition: str | None, context: ScriptContext) -> None:
        past = list(effective_events(context.recorder.events).values()) if context.recorder else []
        self.rules, self.edition, self.cast, self.recorder = rules, edition, context.cast, context.recorder
        self.ledger = Ledger(payment for event in past for payment in event.money)
        self.corrections, self.by_post = context.corrections, context.by_post
        self.asks_ahead = context.asks_ahead
        self.kept: dict[str, Any] = {}
        """Secrets that the script keeps by name, until this part of the running order ends."""
        self.fallen: list[str] = []
        """The jackpots that have been won."""
        self.captions: dict[Seat, str] = {}
        self.awards: dict[Seat, str] = {}
        """For the closing standings, if the show has its own."""
        self.places_shown: int | None = None
        """How many of the closing standings go on the stage, if not all."""
        self.unearned: set[str] = set()
        """Reasons for payments that nobody won, and so are not the night's best moment."""
        self.held_up: dict[str, Element] = {}
        """Elements that are in the picture for now, whatever the game: a question, say."""
        self._context = context
        self._state: PublicState | None = None
        self._results = [event.result for event in past if event.moment == CHECKPOINT]
        self._retakes = sum(event.moment == RETAKE for event in past)
        self._parts_begun = 0
        self._prefix = "0"
        self._used: dict[str, int] = {}
        self._asked = 0

    # The running order

    def play(self, script: Script[T], result_type: type[T]) -> Script[T]:
        """Play one part of the running order. A part that is already in the log is not run again."""
        self._parts_begun += 1
        if self._parts_begun <= len(self._results):
            return msgspec.convert(self._results[self._parts_begun - 1], result_type, str_keys=True)
        # A retake changes every label, and so every draw and prompt id.
        self._prefix = f"{self._parts_begun}" + (f"r{self._retakes}" if self._retakes else "")
        self._used, self._asked, self.kept = {}, 0, {}
        result = yield from script
        if self.recorder:
            self.recorder.record(
                Event(CHECKPOINT, money=self.recorder.take_money(), result=as_stored(result))
            )
        return result

    def winner_of(self, game: Script[Outcome]) -> Script[Seat]:
        """Play a part that always has a winner."""
        outcome = yield from self.play(game, Outcome)
        assert outcome.winner
        return outcome.winner

    def take_attendance(self) -> Script[None]:
        """Between two parts of the running order, bring `cast` up to date with who has come and gone."""

        def present() -> Script[Cast]:
            yield from ()
            # It is logged, so that to skip the next question does not take it again.
            return self.log_ruling(
                "attendance", self._context.attendance() if self._context.attendance else self.cast
            )

        self.cast = yield from self.play(present(), Cast)

    def carried(self, season: type[T]) -> T:
        """What the season's last episode handed on, or else how a season starts."""
        return msgspec.convert(self._context.carry or {}, season, str_keys=True)

    def shown_earlier(self, name: str) -> list[Element]:
        """The element of that name, as each of tonight's scenes opened. A simulation has no scenes."""
        openings = (event for event in (self.recorder.events if self.recorder else ()) if event.backdrop)
        return [shown for event in openings if (shown := event.elements.get(name))]

    # The outside world

    def fetch(self, request: Request[T]) -> Supplied[T]:
        """Get a question, a prize or a verdict. Only the private log learns what came."""
        label = self._supply(request.name)
        return Supplied(label, self._context.supplies.answer(label, request))

    def log_ruling(self, name: str, ruling: T) -> T:
        """Log a ruling privately. It comes back as it is, unless the host has since overruled it."""
        return self._context.supplies.log_ruling(self._supply(name), ruling) if self.recorder else ruling

    def _supply(self, name: str) -> str:
        label = self._label(name)
        if self.recorder and (interrupt := self.recorder.before_supply.pop(label, None)):
            interrupt()
        return label

    def store_secret(self, name: str, secret: object) -> None:
        """Keep a secret for a later part of the running order, in the private log."""
        self._context.supplies.store_secret(name, secret)

    def load_secret(self, name: str, kind: type[T]) -> T:
        return self._context.supplies.load_secret(name, kind)

    # Chance

    def shuffle(self, name: str, items: Iterable[T] = (), *unseen: UnseenItems[T]) -> Sealed[T]:
        """Seal the items, and any unseen parts of earlier draws, in a drawn order.

        The log publishes each item's `str` for anyone to check, so that is an id and must not be reworded.
        """
        publish = self.recorder.record if self.recorder else None
        return Sealed(self._label(name), list(items), unseen, self._context.chance, publish)

    def draw(self, name: str, items: Iterable[T]) -> T:
        """Draw one of the items in the open: a coin, a die."""
        return self.shuffle(name, items).open(0)

    def _label(self, name: str) -> str:
        self._used[name] = count = self._used.get(name, 0) + 1
        return f"{self._prefix}-{name}-{count}"

    # Money

    def pay(self, seat: Seat, amount: int, reason: str) -> None:
        """Screens learn of it with the next announcement."""
        payment = Payment(seat, amount, reason)
        self.ledger.enter(payment)
        if self.recorder:
            self.recorder.unannounced.append(payment)

    def falls(self, jackpot: str) -> None:
        """Note that one of the show's jackpots has been won, for a simulation to count."""
        self.fallen.append(jackpot)

    def podium(self, seat: Seat, **details: Any) -> Podium:
        amount = self.ledger.total(seat) + self.corrections.total(seat)
        return Podium(seat, amount, self.captions.get(seat, ""), **details)

    # Prompts

    def ask(self, seat: Seat, text: str, form: Form[T], *, trivial: bool = False) -> Script[T]:
        # This does not call `_put`, for speed: nearly every prompt comes this way.
        self._asked += 1
        yield (prompt := Prompt(self._prefix, self._asked, (seat,), text, form, self._state, False, trivial))
        reply: T = prompt.replies[seat]
        return reply

    def ask_in_time(
        self, seat: Seat, text: str, form: Form[T], limit: Limit, answer_key: AnswerKey | None = None
    ) -> Script[T | None]:
        """Ask for an answer that is either given in time or not at all."""
        prompt = yield from self._put((seat,), text, form, limit=limit, answer_key=answer_key)
        return prompt.replies.get(seat)

    def ask_first(
        self, seats: Sequence[Seat], text: str, form: Form[T], own: Mapping[Seat, Ask[T]] | None = None
    ) -> Script[tuple[Seat, T]]:
        prompt = yield from self._put(seats, text, form, own=own or {})
        return next(iter(prompt.replies.items()))

    def ask_all(self, seats: Sequence[Seat], text: str, form: Form[T], **how: Any) -> Script[dict[Seat, T]]:
        """Nobody learns a reply until all are in, or the time is up."""
        prompt = yield from self._put(seats, text, form, everyone=True, **how)
        return {seat: prompt.replies[seat] for seat in seats if seat in prompt.replies}

    def ask_each(
        self, text: str, asks: Mapping[Seat, Ask[T]], limit: Limit = Limit.ROOM_CHOICE, **how: Any
    ) -> Script[dict[Seat, T]]:
        """Like `ask_all`, with options that differ by seat. Whoever lets the time run out is left out."""
        return self.ask_all(tuple(asks), text, Choice[T](()), own=asks, limit=limit, **how)

    def race(
        self, seats: Sequence[Seat], letters: int, answer_key: AnswerKey
    ) -> Script[tuple[Seat | None, float]]:
        """Open the buzzers while `letters` are read. Return who buzzed first, and how much they heard."""
        prompt = yield from self._put(
            seats, "Buzz in!", BUZZER, limit=Limit.BUZZ, answer_key=answer_key, letters=letters
        )
        return next(iter(prompt.replies), None), prompt.heard

    def ask_host(self, text: str, form: Form[T], advice: Reply, answer_key: AnswerKey) -> Script[T]:
        prompt = yield from self._put((HOST,), text, form, advice=advice, answer_key=answer_key)
        return cast(T, prompt.replies[HOST])

    def _put(self, seats: Sequence[Seat], text: str, form: Form[Any], **how: Any) -> Script[Prompt]:
        self._asked += 1
        yield (prompt := Prompt(self._prefix, self._asked, seats, text, form, self._state, **how))
        return prompt

    # The stage

    def set_stage(
        self, state: PublicState, layout: str, title: str, game: str | None = None, *, theme: str = ""
    ) -> None:
        """From now on, announcements show this state and bots decide from it.

        Give the id of a `game` that starts here with no title card, having been played already tonight.
        """
        self._state = state
        if self.recorder:
            self.recorder.set_backdrop(Backdrop(layout, title, theme or msgspec.UNSET), game)

    def introduce(
        self,
        game: TitledGame,
        players: Sequence[Seat],
        state: PublicState,
        layout: str = AUTO_LAYOUT,
        *,
        example: tuple[Row, ...] = (),
        theme: str = "",
    ) -> None:
        """Show a game's title card, and then set the stage for it. `theme` borrows another show's set."""
        if self.recorder:
            lines = (*game.how_to_play(self.rules), *self._context.payout_notes.get(game.id, ()))
            card = TitleCard(game.title, lines, example or msgspec.UNSET)
            # The host talks for longer while an example plays.
            facts = {"title": game.title, "pitch": " ".join(lines[: 2 if example else 1])}
            self.set_stage(state, "title", game.title, game.id, theme=theme)
            self.recorder.record_moment(_TITLE, facts, Picture({"title": card}, players))
        self.set_stage(state, layout, game.title, theme=theme)

    def announce(self, moment: Moment, *, outcome: str | None = None, **facts: Any) -> None:
        """Have the host speak, and bring the picture up to date. An `outcome` settles the open call."""
        if self.recorder and self._state:
            picture = self._state.picture(self)
            whole = Picture({**picture.elements, **self.held_up}, picture.players, picture.own)
            self.recorder.record_moment(moment, facts, whole, outcome=outcome)

    @property
    def memory(self) -> HostMemory:
        return self.recorder.memory if self.recorder else _NOTHING_REMEMBERED

    def invite(self, call: Callable[[], Call]) -> None:
        """Ask those off stage to call the next outcome, unless it is certain."""
        if self.recorder:
            invitation = call()
            possible = tuple(guess for guess in invitation.guesses if guess.chance > 0)
            if len(possible) != 1:
                self.recorder.record(Event("call", call=Call(invitation.text, possible, invitation.seconds)))
