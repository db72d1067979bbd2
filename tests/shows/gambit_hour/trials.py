"""Plays a game with the same luck for each style of bot, so that a small edge shows in few plays."""

from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from bigboard.engine import registry
from bigboard.engine.bot_player import BotPlayer
from bigboard.engine.chance import QuickChance
from bigboard.engine.episode import Episode
from bigboard.engine.solver_interface import Goal
from bigboard.engine.supplied_inputs import Supplies
from bigboard.engine.table import ScriptContext
from bigboard.questions.packs.pack_format import built_in
from bigboard.questions.picking.content_picker import ContentPicker

OWN_SEAT = 1


class Play(NamedTuple):
    """How it went for the first seat."""

    won: bool
    money: int


def plays(game, style, count, *, rivals="casual", goal=Goal.MONEY):
    """A style is a name, or a bot."""
    programme, luck, blind, whim, wits = registry.programme(game), *(Random(0) for _ in range(4))
    own, others = (programme.bot(one, goal) if isinstance(one, str) else one for one in (style, rivals))
    supplies = Supplies(ContentPicker(built_in(), random=Random(0)), keeps_a_log=False)

    def bot(prompt, seat, _):
        form = prompt.form_for(seat)
        if prompt.trivial:
            return form.any_reply(blind)
        reply = (own if seat == OWN_SEAT else others)(prompt, seat, whim)
        # Every style opens the same closed box.
        alike = [str(one) for one in getattr(form, "alike", ())]
        return alike[0] if str(reply) in alike else reply

    for number in range(count):
        for stream, random in enumerate((luck, blind, whim, wits)):
            random.seed(4 * number + stream)
        episode = Episode(programme, ScriptContext(programme.cast(0), QuickChance(luck), supplies=supplies))
        episode.play_out(BotPlayer(bot, wits))
        yield Play(episode.outcome.winner == OWN_SEAT, episode.table.ledger.total(OWN_SEAT))


def gap(these, those):
    """The mean of the differences, and its standard error."""
    differences = [one - other for one, other in zip(these, those, strict=True)]
    return fmean(differences), stdev(differences) / len(differences) ** 0.5
