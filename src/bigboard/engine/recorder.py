"""Turns what a script does into events. Simulation runs without one, and so builds no scenes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec import UNSET

from bigboard.engine.amendments import effective_events
from bigboard.engine.elements import Element
from bigboard.engine.events import Backdrop, Event
from bigboard.engine.host_lines import Moment
from bigboard.engine.host_memory import HostMemory, SeasonSoFar
from bigboard.engine.ledger import Payment
from bigboard.engine.scene import scene_after
from bigboard.engine.seats import Seat


@dataclass(frozen=True, slots=True)
class Picture:
    """How a game's public state looks, and who is still playing in it."""

    elements: Mapping[str, Element]
    players: Sequence[Seat]
    own: Mapping[Seat, dict[str, Element]] = field(default_factory=dict)
    """More elements for each seat's own screen."""


class Recorder:
    def __init__(
        self, past: Sequence[Event] = (), variety: int = 0, season: SeasonSoFar | None = None
    ) -> None:
        """`variety` is any public number: it keeps two episodes from having the same lines."""
        self.events = list(past)
        self.on_stage: Mapping[str, Element] = {}
        self.unannounced: list[Payment] = []
        self.variety = variety
        self.before_supply: dict[str, Callable[[], None]] = {}
        """By label: what to do just before a question, a prize or a verdict comes in."""
        self.memory = HostMemory(effective_events(past).values(), season)
        self._backdrop: Backdrop | None = None
        self._game: str | None = None
        self._backdrop_is_due = False
        self._players: tuple[Seat, ...] | None = None
        self._own: Mapping[Seat, dict[str, Element]] = {}

    def going_back_to(self, past: Sequence[Event]) -> "Recorder":
        return Recorder(past, self.variety, self.memory.season)

    def set_backdrop(self, backdrop: Backdrop, game: str | None = None) -> None:
        """It goes out with the next moment."""
        self._backdrop, self._game, self._backdrop_is_due = backdrop, game, True
        self.on_stage, self._own, self._players = {}, {}, None

    def go_on_from(self, log: Sequence[Event], unannounced: Sequence[Payment]) -> None:
        """Take the log that screens have seen in place of a replay's events, whose lines may differ."""
        self.events, self.unannounced, scene = list(log), list(unannounced), scene_after(log)
        if self._backdrop and (self._backdrop_is_due or self._backdrop.layout != scene.backdrop.layout):
            self.set_backdrop(self._backdrop, self._game)
        else:
            self.on_stage, self._own, self._players = scene.elements, scene.own, scene.players

    def record(self, event: Event) -> None:
        self.events.append(event)

    def take_money(self) -> tuple[Payment, ...]:
        money, self.unannounced = tuple(self.unannounced), []
        return money

    def record_moment(
        self, moment: Moment, facts: Mapping[str, Any], picture: Picture, **record: Any
    ) -> None:
        """Record a moment, with only those elements that have changed since the last."""
        changes: dict[str, Element | None] = dict.fromkeys(sorted(self.on_stage.keys() - picture.elements))
        changes |= picture.elements
        own: dict[Seat, dict[str, Element]] = {seat: {} for seat in self._own} | dict(picture.own)
        players = tuple(picture.players)
        event = Event(
            moment.name,
            cue=moment.cue,
            line=moment.line(self.memory.turn_of(moment), facts, self.variety),
            who=facts.get("who") or UNSET,
            banner=moment.banner(facts),
            backdrop=self._backdrop if self._backdrop_is_due else None,
            elements={name: new for name, new in changes.items() if new != self.on_stage.get(name)},
            own={seat: new for seat, new in own.items() if new != self._own.get(seat, {})},
            players=players if players != self._players else None,
            game=self._game if self._backdrop_is_due else None,
            money=self.take_money(),
            **record,
        )
        self.record(event)
        self.memory.note(event)
        self._backdrop_is_due = False
        self.on_stage, self._own, self._players = picture.elements, picture.own, players
