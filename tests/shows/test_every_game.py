"""What holds in every game, whatever is drawn and whatever is chosen."""

import re
from functools import cache
from random import Random

import msgspec
import pytest

from bigboard.engine.bot_player import BotPlayer
from bigboard.engine.chance import QuickChance
from bigboard.engine.events import Event
from bigboard.engine.scene import Scene, advance
from tests.kit.take import Take

# Themes find things by these names: each game's layouts, and its elements with their looks.
CHAMPIONSHIP = "marquee:marquee shop:prizes stakes boxes:letter item question podiums"
SETS = {
    "crazy-eights": ("crazy-eights", "stakes boxes:box podiums"),
    "lucky-dice": ("lucky-dice", "stakes boxes:box podiums"),
    "quick-pick": ("quick-pick", "stakes boxes:cylinder podiums"),
    "semi-final": ("semi-final", "stakes boxes:box podiums"),
    "millionaire-bonus": ("millionaire-bonus", "stakes boxes:letter ladder podiums"),
    "high-rollers-game 1974": ("numbers", "board:number dice totals question podiums"),
    "high-rollers-game 1974-faces": ("faces", "board:picture dice totals question podiums"),
    "high-rollers-game 1987": ("columns", "board dice totals question podiums"),
    "big-numbers": ("big-numbers", "stakes board:number dice totals podiums"),
    "dice-derby": ("mini-game", "dice lots:race podiums"),
    "it-takes-two": ("mini-game", "dice lots:shelf podiums"),
    "lucky-number": ("mini-game", "dice lots:shelf podiums"),
    "car-lot": ("mini-game", "dice lots:shelf podiums"),
    "top-card": ("top-card", "marquee:marquee stakes categories:categories question podiums"),
    "intuition": ("intuition", "stakes shuffle podiums"),
    "gambit-plus": ("gambit-plus", "boxes:card stakes shop:shop podiums"),
    "gambit-game": ("gambit-game", CHAMPIONSHIP),
    "hit-me": ("hit-me", "stakes groceries:groceries podiums"),
    "sudden-death": ("sudden-death", "stakes podiums"),
    "deluxe-board": ("deluxe-board", "marquee:marquee shop:prizes stakes boxes:tile podiums"),
    "bonanza": ("bonanza", "stakes dice boxes:tile podiums"),
    "half-and-half": ("half-and-half", "stakes boxes:letter podiums"),
    "car-game": ("car-game", "stakes cars:cars keys podiums"),
    "night-crazy-eights": ("leaderboard crowd", "leaderboard crowd stakes boxes:box"),
    "night-lucky-dice": ("leaderboard crowd", "leaderboard crowd stakes boxes:box"),
    "night-hit-me": ("leaderboard crowd", "leaderboard crowd stakes groceries:groceries hand"),
    "night-high-rollers": (
        "leaderboard crowd",
        "leaderboard crowd stakes dice question pot board:number totals",
    ),
    "night-top-card": (
        "leaderboard crowd",
        "leaderboard crowd categories:categories hidden top question hand",
    ),
    "night-gambit": ("leaderboard crowd", "leaderboard crowd stakes question hand house"),
    "night-faces": ("leaderboard crowd", "leaderboard crowd stakes board:picture question"),
    "night-million": ("leaderboard crowd", "leaderboard crowd stakes boxes:letter"),
}
SHORTER = {"rollers_questions": 4, "hit_me_boards": 1, "faces_pictures": 1, "eights_opened": 4}
FORMALITIES = (
    "Cut the deck|Stop the shuffle|Pick a key|Predict a card|And its suit"
    "|Take a cylinder|Uncover a piece|Odd runs|Roll a number twice|A . wins the car|1 to 5 wins"
)
in_every_game = pytest.mark.parametrize("game", SETS)


@cache
def played(game):
    """The events, and each prompt with the scene in which it was put."""
    name, _, edition = game.partition(" ")
    rules = SHORTER if name.startswith("night") else {}
    take, scene, seen, asked = (
        Take(name, QuickChance(Random(1)), edition=edition or None, **rules),
        Scene(),
        0,
        [],
    )
    bots = BotPlayer(take.programme.bot("random"), Random(1))
    while prompt := take.prompt:
        for event in take.events[seen:]:
            scene = advance(scene, event)
        seen = len(take.events)
        asked.append((prompt, scene))
        take.episode.play_a_prompt(bots)
    return take.events, asked


@in_every_game
def test_every_event_reads_back_from_the_log(game):
    """So each status and verdict is one that the stage knows."""
    events, _ = played(game)
    stored = msgspec.json.encode(events)
    assert msgspec.json.encode(msgspec.json.decode(stored, type=list[Event])) == stored


@in_every_game
def test_it_is_played_on_its_own_set(game):
    (events, _), (layouts, elements) = played(game), SETS[game]
    shown = {
        f"{name}:{one.look}" if hasattr(one, "look") else name
        for event in events
        for group in (event.elements, *event.own.values())
        for name, one in group.items()
        if one
    }
    assert {one.backdrop.layout for one in events if one.backdrop} == {"title", "curtain", *layouts.split()}
    assert shown == {"title", "standings", *elements.split()}
    assert [one.game for one in events if one.game] == game.split()[:1]


@in_every_game
def test_nothing_said_or_asked_has_a_hole_in_it(game):
    events, asked = played(game)
    words = [one.line for one in events] + [one.text for one, _ in asked]
    assert [one for one in words if re.search(r"\bNone\b(?! of)|\$-|[{}]", one)] == []


@in_every_game
def test_what_is_picked_from_is_on_the_stage(game):
    for prompt, scene in played(game)[1]:
        for seat in prompt.seats:
            on = getattr(prompt.form_for(seat), "on", None)
            assert on in (None, *scene.elements, *scene.own.get(seat, ()))


@in_every_game
def test_a_question_is_up_only_while_it_is_open_and_is_read_out_slowly_only_to_buzzers(game):
    for prompt, scene in played(game)[1]:
        card = scene.elements.get("question")
        if not prompt.text.startswith("Uncover a piece"):  # the last guess stays up until the next piece
            assert bool(card) == bool(prompt.answer_key or "first letter" in prompt.text), prompt.text
        assert prompt.is_race or not (card and card.reading)


@in_every_game
def test_only_a_formality_is_marked_as_needing_no_thought(game):
    for prompt, _ in played(game)[1]:
        is_forced = game.startswith("high-rollers") or prompt.text.startswith("Make")
        is_forced = is_forced and not prompt.is_race and len(getattr(prompt.form, "values", ())) == 1
        assert prompt.trivial == bool(is_forced or re.match(FORMALITIES, prompt.text))
