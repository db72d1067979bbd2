"""An episode in a terminal, for any number of people at one keyboard."""

import hashlib
import secrets
import time
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from rich.console import Console
from rich.text import Text

from bigboard.engine.bot_player import BotPlayer, Skill
from bigboard.engine.chance import SEED_BYTES, CheckableChance, commitment
from bigboard.engine.elements import Piece
from bigboard.engine.episode import Episode, opening, public_log
from bigboard.engine.errors import BadInput
from bigboard.engine.events import as_stored
from bigboard.engine.ledger import in_currency
from bigboard.engine.pace import Pace
from bigboard.engine.prompts import Prompt
from bigboard.engine.recorder import Recorder
from bigboard.engine.reply_forms import Reply
from bigboard.engine.seats import Seat
from bigboard.engine.show import Programme
from bigboard.engine.supplied_inputs import Supplies
from bigboard.engine.table import ScriptContext
from bigboard.questions.packs.pack_format import Pack
from bigboard.questions.picking.content_picker import ContentPicker
from bigboard.studio.room.roster import Roster
from bigboard.studio.room.turn import Turn, quickest_bot
from bigboard.terminal import buzzers, prompting
from bigboard.terminal.scene_renderer import SceneRenderer
from bigboard.terminal.screen import Screen

if TYPE_CHECKING:
    from PIL.Image import Image


class TerminalGame:
    def __init__(
        self,
        programme: Programme,
        people: Sequence[str],
        packs: Sequence[Pack],
        bots: str,
        skill: Skill,
        seed: str | None,
    ) -> None:
        """The same `seed` and the same replies give the same show."""
        if len(people) > (most := programme.seating.most):
            raise BadInput(f"{programme.title} seats at most {most}. Leave out some of the players.")
        self._seed = (
            secrets.token_bytes(SEED_BYTES) if seed is None else hashlib.sha256(seed.encode()).digest()
        )
        self._bots = BotPlayer(programme.bot(bots), Random(seed), skill)
        variety = self._bots.random.randrange(10_000)
        self._roster = roster = Roster([])
        for name in people:
            roster.admit(name, "contestant", None)
        roster.add_bots(len(programme.cast(len(people)).bots), variety)
        supplies, recorder = Supplies(ContentPicker(packs, self._seed)), Recorder([opening()], variety)
        self._episode = Episode(
            programme, ScriptContext(roster.cast, CheckableChance(self._seed), recorder, supplies)
        )
        self._renderer = SceneRenderer(roster.name_of, partial(_picture, supplies), programme.show.colour)

    def play(self, console: Console, pace: Pace) -> None:
        with in_currency(self._episode.table.rules.currency):
            self._play(console, pace)

    def _play(self, console: Console, pace: Pace) -> None:
        episode, screen = self._episode, Screen(console, self._renderer, self._roster.cast.people, pace)
        screen.air(episode.events)
        while prompt := episode.prompt:
            seat, reply, heard = self._race(prompt, screen) if prompt.is_race else self._ask(prompt, screen)
            if seat is None or reply is None:
                episode.lapse(prompt.id)
            else:
                episode.reply(seat, prompt.id, reply, heard)
            screen.air(episode.events)
        console.print(Text(f"Commitment {commitment(self._seed)}\nSeed       {self._seed.hex()}", "dim"))

    def results(self) -> dict[str, Any]:
        ledger, roster = self._episode.table.ledger, self._roster
        return {
            "games": [event.game for event in self._episode.events if event.game],
            "winnings": {roster.name_of(seat): ledger.total(seat) for seat in roster.cast.seats},
        }

    def log(self) -> dict[str, Any]:
        return public_log(self._seed, self._episode.events)

    def _ask(self, prompt: Prompt, screen: Screen) -> tuple[Seat | None, Reply | None, float]:
        people = self._roster.cast.people
        if cut_in := prompting.offer_asides(screen.console, prompt, people, self._roster.name_of):
            return *cut_in, 1.0
        # In a private round the bots go first, so that a person's time running out does not silence them.
        seat = min(prompt.waiting_for, key=lambda seat: seat in people)
        if seat in people:
            for element in screen.scene.own.get(seat, {}).values():
                screen.console.print(self._renderer.element(element))
            return seat, prompting.ask(screen.console, prompt, seat, self._roster.name_of), 1.0
        time.sleep(0.0 if prompt.trivial or prompt.everyone else screen.pace.scale(1.0))
        return seat, self._bots.reply(prompt, seat), 1.0

    def _race(self, prompt: Prompt, screen: Screen) -> tuple[Seat | None, Reply | None, float]:
        cast, pace = self._roster.cast, screen.pace
        turn = Turn(prompt, 0.0, pace.reading(prompt.letters), 0.0)
        if quickest := quickest_bot(prompt, [seat for seat in prompt.seats if seat in cast.bots], self._bots):
            delay, seat = quickest
            only_bots = set(prompt.seats) <= set(cast.bots)
            turn.bot_buzz = turn.reading + (pace.scale(delay) if only_bots else delay), seat
        winner, heard = buzzers.race(
            screen.console,
            turn,
            cast.people,
            self._roster.name_of,
            lambda heard: self._renderer.reading(screen.scene, heard),
        )
        return winner, "buzz", heard


def _picture(supplies: Supplies, piece: Piece) -> "Image":
    from bigboard.questions.media import portrait_images  # only faces need Pillow

    return portrait_images.cut({piece.picture: as_stored(supplies.fresh[piece.picture])}, piece)
