import asyncio
import json

import psutil
import pytest

from bigboard.voice import speaker as speaking
from bigboard.voice.lines import Line


@pytest.fixture
def run(made, monkeypatch):
    monkeypatch.setattr(speaking, "PATIENCE_SECONDS", 30)

    async def with_a_speaker(test):
        async def say(room, *words):
            clip = await speaker.speech(room, [one and Line(one) for one in words])
            return clip and json.loads(clip)[0]

        speaker = speaking.Speaker()
        await test(say, speaker)
        await speaker.close()
        assert not workers()

    return lambda test: asyncio.run(with_a_speaker(test))


def workers():
    children = psutil.Process().children()
    return [one for one in children if one.status() != "zombie" and "to_bytes" in "".join(one.cmdline())]


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def test_a_line_is_made_once_however_many_ask(run, made):
    async def test(say, _):
        assert await asyncio.gather(*(say("A", "one", None, "two") for _ in range(50))) == ["one"] * 50
        await until(lambda: "two" in made())
        assert await say("A", "two") == "two"
        assert made() == ["one", "two"]

    run(test)


def test_a_line_on_air_goes_before_another_rooms_later_lines(run, made):
    async def test(say, _):
        await asyncio.gather(say("A", "a1", "a2", "a3"), say("B", "b1"))
        assert made()[:2] == ["a1", "b1"]

    run(test)


def test_the_oldest_speech_is_dropped_for_room(run, made, monkeypatch):
    async def test(say, _):
        for words in ("one", "two", "one", "six", "one", "two"):
            assert await say("A", words) == words
        assert made() == ["one", "two", "six", "two"]

    monkeypatch.setattr(speaking, "MOST_BYTES", 50)
    run(test)


def test_forgetting_a_room_drops_even_a_line_that_is_being_made(run, made):
    async def test(say, speaker):
        await say("B", "Bo")
        await say("A", "Ann", "slow Ann")
        await until(lambda: "slow Ann" in made())
        speaker.forget("A")
        await say("B", "Cy")
        assert [line.words for _, line in speaker._clips] == ["Bo", "Cy"]

    run(test)


def test_nobody_waits_for_a_late_line(run, monkeypatch):
    async def test(say, _):
        monkeypatch.setattr(speaking, "PATIENCE_SECONDS", 0.05)
        assert not await say("A", "slow")

    run(test)


def test_a_worker_that_fails_is_started_again_after_a_rest(run, made, monkeypatch):
    async def test(say, _):
        assert [await say("A", "crash"), await say("A", "resting")] == [b"", b""]
        await asyncio.sleep(0.1)
        assert await say("A", "back") == "back"
        assert made() == ["crash", "back"]

    monkeypatch.setattr(speaking, "REST_SECONDS", 0.05)
    run(test)


def test_the_worker_runs_only_while_it_is_wanted(run, monkeypatch):
    async def test(say, speaker):
        for words in ("one", "two"):
            assert not workers()
            assert await say("A", words) == words
            await until(speaker._task.done)

    monkeypatch.setattr(speaking, "IDLE_SECONDS", 0.05)
    run(test)
