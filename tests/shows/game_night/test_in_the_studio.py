"""The rules that a room keeps: time limits, sleepers, latecomers and seasons. And the other ways to play."""

import json
from random import Random

import pytest

from bigboard.engine.audit import audit
from bigboard.engine.bot_player import BotPlayer
from bigboard.post.writing.posts import posts
from bigboard.shows.game_night import SHOW
from bigboard.studio.commands.amending import Overrule, ThrowOutQuestion
from bigboard.studio.commands.playing import ComeBack
from bigboard.terminal import prompting
from tests.kit.rehearsal import Rehearsal
from tests.kit.season import play_an_episode

THREE = ("Ann", "Bo", "Cy")
EVERY_ROUND = {
    "rounds": [game.id for game in SHOW.games],
    **dict.fromkeys(("dice_boards", "hit_me_boards", "faces_pictures"), 1),
    **dict.fromkeys(("eights_opened", "rollers_questions", "gambit_cards"), 2),
}


def sides(room):
    crowd = room.room.stage.scene.elements["crowd"]
    return {side.label: [one.seat for one in side.members] for side in crowd.sides}


@pytest.mark.rule("GN-4")
def test_choices_are_shown_as_soon_as_the_last_is_in():
    room = Rehearsal("night-crazy-eights", THREE)
    room.until_asked()
    room.reply(1, "in")
    room.reply(2, "out")
    assert sides(room) == {"": [1, 2, 3]}
    room.reply(3, "in")
    assert sides(room) == {"In": [1, 3], "Out": [2]}


@pytest.mark.rule("GN-4", "GN-5")
def test_after_15_seconds_whoever_is_silent_sits_out():
    room = Rehearsal("night-crazy-eights", THREE)
    room.until_asked()
    room.reply(1, "in")
    room.wait(14.9)
    assert room.people_asked() == [2, 3]
    room.wait(0.2)
    assert sides(room) == {"In": [1], "Out": [2, 3]}


@pytest.mark.rule("GN-4")
@pytest.mark.parametrize("delay", [0, 12])
def test_every_window_is_15_or_20_seconds_and_the_streams_delay(delay):
    room, windows = Rehearsal("game-night", THREE, rules=EVERY_ROUND, delay_seconds=delay), {}
    while room.room.status != "finished":
        if (turn := room.turn) and turn.id not in windows:
            kind = turn.prompt.describe(turn.prompt.seats[0])["kind"]
            windows[turn.id] = kind, round(room.room.next_due() - turn.opened_at - turn.reading, 3)
        room.step()
    assert set(windows.values()) == {("choice", 15 + delay), ("text", 20 + delay), ("several", 20 + delay)}


def without_cy(room):
    """Ann and Bo choose at once. Return how long the room then waits."""
    room.until(lambda: room.people_asked() and room.prompt.everyone)
    prompt, began = room.prompt, room.now
    room.reply(1, "out")
    room.reply(2, "out")
    while room.prompt is prompt:
        room.wait(1)
    return round(room.now - began)


@pytest.mark.rule("GN-5")
def test_after_two_misses_nobody_is_waited_for_until_they_tap():
    room = Rehearsal("night-crazy-eights", THREE)
    waits = [without_cy(room) for _ in range(3)]
    assert waits[:2] == [15, 15]
    assert waits[2] <= 4, "only a moment's grace"
    room.do(ComeBack(), 3)
    assert without_cy(room) == 15


@pytest.mark.rule("GN-8")
def test_a_latecomer_joins_the_next_round_with_the_smallest_bank():
    room = Rehearsal("game-night", THREE, rules={"rounds": ["night-crazy-eights"], "eights_opened": 3})
    first = room.until_asked().state
    late = room.join("Di")
    while room.until_asked().state is first:
        assert late not in room.prompt.seats
        room.reply(
            room.people_asked()[0], "in" if room.prompt.everyone and 1 in room.people_asked() else None
        )
    banks = room.prompt.state.banks
    assert late in room.prompt.seats
    assert banks[late] == min(banks[seat] for seat in (1, 2, 3)) < max(banks.values())


def test_a_named_season_repeats_no_question(tmp_path):
    bots, asked = BotPlayer(SHOW.casual, Random(0)), {}

    def decide(prompt, name):
        if prompt.answer_key:  # a face is asked about at each of its looks
            what = getattr(prompt.state, "picture_label", prompt.id)
            asked[night, what] = prompt.answer_key.question or prompt.answer_key.right
        return bots.reply(prompt, 1)

    rules = {"rounds": ["night-faces", "night-top-card", "night-gambit"], "fewest_players": 1}
    for night in range(4):  # noqa: B007 (`decide` reads it)
        play_an_episode(tmp_path / "studio.db", ["Ann"], decide, show="game-night", rules=rules)
    assert len(set(asked.values())) == len(asked) >= 4 * (3 + 9 + 2)


def test_it_plays_through_by_post():
    room = Rehearsal("game-night", THREE, pace="post", rules=EVERY_ROUND)
    room.finish()
    thread = str([post.blocks for post in posts(room.room.record, len(room.room.stage.aired))])
    assert [game.title for game in SHOW.games if game.title not in thread] == []
    assert "⟦" not in thread
    assert audit(room.log()).fault is None


def test_it_plays_through_in_the_terminal(bigboard, monkeypatch):
    random, ask = Random(0), prompting.ask

    def type_a_reply(console, prompt, seat, names):
        monkeypatch.setattr(console, "input", lambda _: str(prompt.form_for(seat).any_reply(random)))
        return ask(console, prompt, seat, names)

    monkeypatch.setattr(prompting, "ask", type_a_reply)
    rules = EVERY_ROUND | {"rounds": ",".join(EVERY_ROUND["rounds"])}
    settings = [word for name, value in rules.items() for word in ("--set", f"{name}={value}")]
    ran = bigboard("play", "game-night", "--player", "Ann", "--seed", 1, "--json", *settings)
    assert not ran.status, ran.err
    assert json.loads(ran.out)["games"] == EVERY_ROUND["rounds"]
    assert "Ann: In or out?" in ran.err


def test_a_round_played_alone_survives_a_latecomer_and_a_restart():
    room = Rehearsal("night-crazy-eights", "ABC")
    room.join("Late")
    for _ in range(20):
        room.step()
    room.restart()
    assert not room.room.script.stalled
    assert list(room.until_asked().seats) in ([1], [2], [3], [1, 2, 3])


def test_every_guess_at_a_face_can_be_overruled_and_the_next_face_is_covered_again():
    room = Rehearsal("night-faces", [*THREE, "Di", "Ed"], rules={"faces_pictures": 2})
    room.until_asked()
    for seat in range(1, 6):
        room.reply(seat, "qqq")
    room.until(lambda: room.console["verdicts"])
    room.until_asked()
    verdicts, stage = room.console["verdicts"], room.room.stage
    assert sorted(one["seat"] for one in verdicts) == [1, 2, 3, 4, 5]
    second = max(stage.uncovered, key=stage.uncovered.get).picture
    room.do(Overrule(verdict=verdicts[-1]["id"], right=not verdicts[-1]["right"]))
    room.until(lambda: stage.scene.take == 1)
    assert second not in {piece.picture for piece in stage.uncovered}


def test_someone_with_no_phone_is_in_the_next_night_too(api):
    code, host = api.open_room("night-crazy-eights", rules={"eights_opened": 2})
    api.post(f"/{code}/people", host, name="Gran").raise_for_status()
    api.post(f"/{code}/seats/1/hands", host, to="bot").raise_for_status()
    api.post(f"/{code}/start", host).raise_for_status()
    api.finish(code, [])
    sequel = api.post(f"/{code}/sequel", host).raise_for_status().json()["code"]
    assert [(seat["name"], seat["played_by"]) for seat in api.view(sequel)["seats"]] == [("Gran", "host")]


def test_a_rounds_first_question_can_be_skipped_after_a_latecomer_has_come():
    room = Rehearsal("game-night", THREE, rules={"rounds": ["night-crazy-eights", "night-high-rollers"]})
    room.until(room.room.amendments.question)
    late, first = room.join("Di"), room.prompt.answer_key.question
    room.do(ThrowOutQuestion(question=room.room.amendments.question()))
    assert room.until_asked().answer_key.question != first
    assert late not in room.prompt.seats
