"""A room of made-up people who play Game Night, and a clock for them. `game_night` measures with it."""

from dataclasses import dataclass, field
from random import Random

from bigboard.engine import registry
from bigboard.engine.chance import QuickChance
from bigboard.engine.episode import Episode, opening
from bigboard.engine.pace import Pace
from bigboard.engine.recorder import Recorder
from bigboard.engine.seats import Cast
from bigboard.engine.supplied_inputs import Supplies
from bigboard.engine.table import ScriptContext
from bigboard.questions.packs.pack_format import built_in
from bigboard.questions.picking.content_picker import ContentPicker
from bigboard.shows.game_night import bots
from bigboard.shows.game_night.moves import Move
from bigboard.shows.game_night.rounds.faces import LOOKS, Faces

KNOWLEDGE = (0.4, 0.6, 0.8)
"""The share of answers that people know, dealt round the room. Seat 1 knows 60%."""
REPLY_SECONDS = 2, 7

_content = Random()
_picker = ContentPicker(built_in(), random=_content)


def knowledge(seat):
    return KNOWLEDGE[seat % len(KNOWLEDGE)]


class Person:
    """Chooses as `strategy` does. What they do not know they guess, if there are choices, or pass."""

    def __init__(self, seat, seed, strategy=bots.casual, looks=LOOKS):
        self.seat, self.strategy, self.looks = seat, strategy, looks
        # Apart, so that a change of strategy leaves them knowing the same answers.
        self.whim, self.memory, self.faces = Random(f"{seed} {seat}"), Random(f"{seed} {seat} knows"), {}

    def reply(self, prompt):
        if not prompt.answer_key:
            return self.strategy(prompt, self.seat, self.whim)
        return prompt.answer_key.right if self._knows(prompt.state) else prompt.form.any_reply(self.memory)

    def _knows(self, game):
        if not isinstance(game, Faces):
            return self.memory.random() < knowledge(self.seat)
        # A face that they know comes to them at any one of the looks, and then stays with them.
        obscurity, showing = (
            self.faces.setdefault(game.picture_label, self.memory.random()),
            len(game.showing),
        )
        return showing in self.looks and obscurity < knowledge(self.seat) * showing / LOOKS[-1]


@dataclass
class Played:
    episode: Episode
    rounds: list = field(default_factory=list)
    """Each round's state, and the banks as it began."""
    seconds: float = 0.0
    choices: list = field(default_factory=list)
    """When each was offered and made, by whom, and whether it was only a call at fair odds."""

    @property
    def banks(self):
        table = self.episode.table
        return {seat: table.ledger.total(seat) for seat in table.cast.seats}


def play(name, people, seed, *, first=None, timed=False, **rules):
    """`first` takes seat 1. Only a `timed` night has events, which make it several times as slow."""
    _content.seed(seed)
    cast, recorder = Cast.of(people, 0), Recorder([opening()], seed) if timed else None
    context = ScriptContext(cast, QuickChance(Random(seed)), recorder, Supplies(_picker, keeps_a_log=False))
    played = Played(episode := Episode(registry.programme(name, None, rules), context))
    room = {seat: Person(seat, seed) for seat in cast.seats} | ({1: first} if first else {})
    delays, aired = Random(f"{seed} delays"), 0
    while True:
        played.seconds += sum(map(Pace.RELAXED.length, episode.events[aired:]))
        aired = len(episode.events)
        if not (prompt := episode.prompt):
            return played
        if not played.rounds or played.rounds[-1][0] is not prompt.state:
            played.rounds.append((prompt.state, played.banks))
        if timed:
            _time(played, prompt, delays)
        for seat in prompt.seats:
            episode.reply(seat, prompt.id, room[seat].reply(prompt))


def _time(played, prompt, delays):
    offered, read = played.seconds, played.seconds + Pace.RELAXED.reading(prompt.letters)
    replied = {seat: read + delays.uniform(*REPLY_SECONDS) for seat in prompt.seats}
    played.seconds = max(replied.values())
    if prompt.everyone:  # picking a box or a category for the room is not counted
        for seat, at in replied.items():
            is_a_call = Move.CALL_GOOD in getattr(prompt.form_for(seat), "values", ())
            played.choices.append((offered, at, seat, is_a_call))
