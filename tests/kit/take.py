"""Stack the deck, make the moves, check the money."""

from dataclasses import replace
from random import Random

from bigboard.engine import registry
from bigboard.engine.bot_player import BotPlayer
from bigboard.engine.episode import Episode, opening
from bigboard.engine.events import as_stored
from bigboard.engine.recorder import Recorder
from bigboard.engine.scene import scene_after
from bigboard.engine.seats import Cast
from bigboard.engine.supplied_inputs import Supplies
from bigboard.engine.table import ScriptContext
from bigboard.questions.packs.pack_format import built_in
from bigboard.questions.picking.content_picker import ContentPicker


class Stacked:
    """Chance that puts the named items on top of a draw, and leaves the rest as they came.

    A stack is a list of items as they are shown. A draw that is made many times takes a tuple of lists.
    """

    def __init__(self, **stacks):
        self.stacks = {
            name.replace("_", "-"): list(stack) if isinstance(stack, tuple) else [stack]
            for name, stack in stacks.items()
        }

    def shuffle(self, label, items):
        name = label.split("-", 1)[1].rsplit("-", 1)[0]
        rest, top = list(items), []
        for wanted in (self.stacks.get(name) or [[]]).pop(0):
            shown = [str(item) for item in rest]
            assert str(wanted) in shown, f"{wanted} is not in the draw {label}: {shown}"
            top.append(rest.pop(shown.index(str(wanted))))
        return top + rest


class Stock:
    """The built-in packs, with whatever a test wants supplied first. It remembers what was asked for."""

    def __init__(self, **first):
        self.first, self.asked, self._rest = (
            {name: list(ones) for name, ones in first.items()},
            [],
            ContentPicker(built_in()),
        )

    def __call__(self, label, request):
        self.asked.append(request)
        waiting = self.first.get(request.name)
        return waiting.pop(0) if waiting else self._rest(label, request)


class Take:
    """One playing, with the test in every seat."""

    def __init__(
        self, name, chance=None, *, people=None, edition=None, stock=None, carry=None, champion=None, **rules
    ):
        self.programme = registry.programme(name, edition, rules) if isinstance(name, str) else name
        cast = Cast.of(self.programme.seating.least, 0) if people is None else self.programme.cast(people)
        cast, supplies = replace(cast, champion=champion), Supplies(stock or Stock())
        self.episode = Episode(
            self.programme,
            ScriptContext(cast, chance or Stacked(), Recorder([opening()]), supplies, as_stored(carry)),
        )

    @property
    def prompt(self):
        return self.episode.prompt

    @property
    def turn(self):
        return self.prompt.waiting_for[0]

    @property
    def options(self):
        return [option["id"] for option in self.prompt.describe()["options"]]

    @property
    def events(self):
        return self.episode.events

    @property
    def outcome(self):
        return self.episode.outcome

    @property
    def money(self):
        return [self.episode.table.ledger.total(seat) for seat in self.episode.table.cast.seats]

    def element(self, name):
        """An element as it last stood, even if the curtain has since come down."""
        return next(event.elements[name] for event in reversed(self.events) if event.elements.get(name))

    @property
    def scene(self):
        return scene_after(self.events)

    def said(self, moment):
        return [event for event in self.events if event.moment == moment]

    def by(self, seat, reply, heard=1.0):
        self.episode.reply(seat, self.prompt.id, reply, heard)
        return self

    def answer(self, right=True):
        answer_key = self.prompt.answer_key
        choices = self.options if self.prompt.describe()["kind"] == "choice" else ["nonsense"]
        return self.play(
            answer_key.right if right else next(one for one in choices if one != answer_key.right)
        )

    def buzz(self, seat, right=True):
        return self.by(seat, "buzz").answer(right)

    def play(self, *replies):
        """Reply for whoever is asked. None lets the time run out."""
        for reply in replies:
            if reply is None:
                self.episode.lapse(self.prompt.id)
            else:
                self.episode.reply(self.turn, self.prompt.id, reply)
        return self

    def play_out(self, seed=0, style="casual"):
        self.episode.play_out(BotPlayer(self.programme.bot(style), Random(seed)))
        return self
