"""A later release may reword, add and remove the host's lines. Stored games must play on.

`stored/` holds an episode of each show as release 0.1.0 logged it. Never remake one.
"""

import gzip
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from bigboard.engine import amendments, registry, replay
from bigboard.engine.audit import audit
from bigboard.engine.chance import CheckableChance
from bigboard.engine.episode import Episode, public_log
from bigboard.engine.events import Cue, Event, as_stored
from bigboard.engine.host_lines import Moment
from bigboard.engine.labels import part_of
from bigboard.engine.recorder import Picture, Recorder
from bigboard.engine.scene import scene_after
from bigboard.engine.seats import Cast
from bigboard.engine.supplied_inputs import Supplies
from bigboard.engine.table import ScriptContext, Table
from bigboard.props.prizes import Prize
from bigboard.shows.gambit_hour import championship_items, deluxe_tiles, gambit_plus, jackpots

SHOWS = ("instant-millionaire", "high-rollers", "gambit-hour")
ASIDE = Moment("aside", Cue.TALK, "Well, well.")


def wrap(patch, owner, name, wrapper):
    usual = getattr(owner, name)
    patch.setattr(owner, name, lambda *given, **named: wrapper(usual, *given, **named))


def new_words(patch):
    """Every moment's name, line, cue and headline, and every reason, title and prompt. Some labels too."""

    def record_moment(usual, recorder, moment, *rest, **record):
        if moment.cue is not Cue.CURTAIN:
            moment = Moment(f"new-{moment.name}", Cue.TALK, "Something new.", headline="New!")
        usual(recorder, moment, *rest, **record)

    wrap(patch, Recorder, "record_moment", record_moment)
    wrap(
        patch,
        Recorder,
        "set_backdrop",
        lambda usual, it, one, *game: usual(it, replace(one, title="New"), *game),
    )
    wrap(patch, Table, "pay", lambda usual, it, seat, amount, reason: usual(it, seat, amount, f"{reason}!"))
    for ask in ("ask", "_put"):
        wrap(
            patch,
            Table,
            ask,
            lambda usual, it, who, text, *rest, **how: usual(it, who, f"{text}!", *rest, **how),
        )
    for module in (gambit_plus, jackpots):
        patch.setattr(module, "cash", lambda amount: Prize("A wad of notes", amount, "cash"))
    patch.setattr(deluxe_tiles, "_LABELS", dict.fromkeys(deluxe_tiles.Kind, "A tile"))
    patch.setattr(
        championship_items,
        "ITEMS",
        {item._replace(label="An item"): play for item, play in championship_items.ITEMS.items()},
    )


def more_lines(patch):
    """One after every payment, draw, change of stage and line, and one before every supply."""

    def say(table):
        table.recorder.record_moment(ASIDE, {}, Picture(table.recorder.on_stage, ()))

    def then_say(usual, table, *given, **named):
        result = usual(table, *given, **named)
        say(table)
        return result

    for name in ("pay", "shuffle", "set_stage", "announce"):
        wrap(patch, Table, name, then_say)
    wrap(patch, Table, "_supply", lambda usual, table, name: say(table) or usual(table, name))


def no_lines(patch):
    patch.setattr(Table, "announce", lambda *_, **__: None)
    patch.setattr(Table, "invite", lambda *_: None)


def as_it_is(patch):
    pass


RELEASES = (as_it_is, new_words, more_lines, no_lines)


@contextmanager
def running(release):
    with pytest.MonkeyPatch.context() as patch:
        release(patch)
        yield


class Stored(msgspec.Struct):
    programme: tuple[str, str | None, dict]
    seed: str
    people: tuple[int, ...]
    bots: tuple[int, ...]
    events: list[Event]
    replies: list[list]
    supplies: dict

    @property
    def moves(self):
        return [replay.LoggedReply(*reply) for reply in self.replies]

    def setting(self, events, supplies=None):
        chance = CheckableChance(bytes.fromhex(self.seed), events[0].mix)
        supplies = Supplies(logged=self.supplies | (supplies or {}))
        context = ScriptContext(Cast(self.people, self.bots), chance, Recorder(events), supplies)
        return registry.programme(*self.programme), context

    def resumed_before(self, number):
        moves = self.moves
        return replay.resume(*self.setting(self.events[: moves[number].after]), moves[:number])

    def check_the_ending(self, events):
        """The same draws and payments as were stored, each logged once, in a log that verifies."""
        standing = list(amendments.effective_events(events).values())
        assert record_of(standing) == record_of(self.events)
        assert sum(amount for _, amount in paid(events)) == sum(amount for _, amount in paid(self.events))
        assert audit(as_stored(public_log(bytes.fromhex(self.seed), events))).fault is None


@cache
def stored(show):
    file = Path(__file__).parent / "stored" / f"{show}.json.gz"
    return msgspec.json.decode(gzip.decompress(file.read_bytes()), type=Stored)


def paid(events):
    return [(payment.seat, payment.amount) for event in events for payment in event.money]


def record_of(events):
    return [(one.draw, one.reveal) for one in events if one.draw or one.reveal], paid(events)


def play(episode, moves):
    """Return the moves as this episode's log would place them."""
    made = []
    for move in moves:
        made.append(move._replace(after=len(episode.events)))
        move.apply_to(episode)
    return made


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("show", SHOWS)
def test_a_stored_game_resumes_at_every_move(show, release):
    game = stored(show)
    with running(release):
        for number, move in enumerate(moves := game.moves):
            episode = game.resumed_before(number)
            assert (episode.prompt.id, episode.events) == (move.prompt, game.events[: move.after])
            if number % 40 == 0:
                play(episode, moves[number:])
                game.check_the_ending(episode.events)


@pytest.mark.parametrize("show", SHOWS)
def test_a_game_survives_a_new_release_at_every_move(show):
    game, random, made = stored(show), Random(show), []
    with running(no_lines):
        events = Episode(*game.setting(game.events[:1])).events
    for move in game.moves:
        with running(random.choice(RELEASES)):
            episode = replay.resume(*game.setting(events), made)
            made += play(episode, [move])
            events = episode.events
    game.check_the_ending(events)


def test_the_stage_is_set_though_the_stored_game_had_no_line_to_set_it():
    game = stored("instant-millionaire")
    with running(no_lines):
        events = Episode(*game.setting(game.events[:1])).events
    assert scene_after(events).backdrop.layout == "title"
    play(episode := replay.resume(*game.setting(events), []), game.moves[:1])
    scene, usual = scene_after(episode.events), scene_after(game.events[: game.moves[1].after])
    assert (scene.backdrop.layout, scene.players) == ("crazy-eights", usual.players)
    assert scene.elements.keys() == usual.elements.keys()


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("show", SHOWS)
def test_a_stored_move_can_be_undone_and_made_again(show, release):
    game, moves = stored(show), stored(show).moves
    for number in range(3, len(moves) - 2, len(moves) // 5):
        cut = replay.AmendmentPoint(moves[number].after, None, "Taken back.")
        with running(release):
            episode = replay.amend(*game.setting(game.events[: moves[number + 1].after]), moves[:number], cut)
            undo = episode.events[-1]
            assert (episode.prompt.id, undo.rewind) == (moves[number].prompt, moves[number].after)
            play(episode, moves[number:])
        game.check_the_ending(episode.events)


def supplies_by_move(game):
    """Each supply's label, with the number of the move that led to it."""
    labels, (programme, context) = [], game.setting(game.events[:1])
    with pytest.MonkeyPatch.context() as patch:
        wrap(patch, Table, "_supply", lambda usual, *given: labels.append(usual(*given)) or labels[-1])
        episode, found = Episode(programme, context), []
        for number, move in enumerate(game.moves[:-2]):
            labels.clear()
            move.apply_to(episode)
            found += [(label, number) for label in labels]
    return found


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("show", ["high-rollers", "gambit-hour"])
def test_a_stored_game_can_go_back_to_a_question_or_a_verdict(show, release):
    """Supplied as it was, so that the episode must come to the same end."""
    game, moves = stored(show), stored(show).moves
    supplies = supplies_by_move(game)
    for label, number in Random(show).sample(supplies, 8):
        cut, made = replay.AmendmentPoint(moves[number].after, label, "Once more."), moves[: number + 1]
        with running(release):
            events = replay.amend(*game.setting(game.events[: moves[number + 2].after]), made, cut).events
        assert moves[number].after <= events[moves[number + 2].after].rewind <= moves[number + 1].after
        play(episode := replay.resume(*game.setting(events), made), moves[number + 1 :])
        game.check_the_ending(episode.events)


def test_a_verdict_that_is_overruled_after_rewording_changes_who_has_the_dice():
    game, moves = stored("high-rollers"), stored("high-rollers").moves
    label, number = next(one for one in supplies_by_move(game) if "verdict" in one[0])
    verdict = game.supplies[label]
    setting = game.setting(
        game.events[: moves[number + 1].after], {label: verdict | {"right": not verdict["right"]}}
    )
    with running(new_words):
        episode = replay.amend(
            *setting, moves[: number + 1], replay.AmendmentPoint(moves[number].after, label, "Overruled!")
        )
    assert {*episode.prompt.seats, *game.resumed_before(number + 1).prompt.seats} == {1, 2}


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("show", SHOWS)
def test_the_coach_can_look_at_every_stored_move(show, release):
    game = stored(show)
    with running(release):
        seen = replay.inspect_prompts(*game.setting(game.events), game.moves, lambda prompt, _: prompt.id)
        assert list(seen) == [move.prompt for move in game.moves]


CHANGES_OF_RULE = {
    "another amount": ("pay", lambda usual, it, seat, amount, reason: usual(it, seat, amount + 1, reason)),
    "another seat": ("pay", lambda usual, it, seat, amount, reason: usual(it, 1, amount, reason)),
    "no payment": ("pay", lambda *_: None),
    "another item": ("shuffle", lambda usual, it, name, ones, *rest: usual(it, name, [*ones][1:] * 2, *rest)),
    "another draw": (
        "set_stage",
        lambda usual, it, *rest, **how: it.draw("coin", "HT") and usual(it, *rest, **how),
    ),
}


@pytest.mark.parametrize("change", CHANGES_OF_RULE)
def test_a_change_of_rule_is_still_noticed(change, monkeypatch):
    game = stored("instant-millionaire")
    wrap(monkeypatch, Table, *CHANGES_OF_RULE[change])
    with pytest.raises(replay.Diverged):
        game.resumed_before(0)
    first_game = [move for move in game.moves if part_of(move.prompt) == part_of(game.moves[0].prompt)]
    assert (
        list(replay.inspect_prompts(*game.setting(game.events), first_game, lambda prompt, _: prompt.id))
        == []
    )


@pytest.mark.parametrize("name", ["opening", "checkpoint", "retake", "amendment", "curtain"])
def test_a_line_cannot_take_a_name_that_the_engine_looks_for(name):
    with pytest.raises(ValueError, match="Give this moment another"):
        Moment(name, Cue.TALK, "Hello.")
