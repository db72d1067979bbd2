"""No room waits on another's work."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from bigboard.engine.bot_player import BotPlayer
from bigboard.questions.packs.user_packs import UserPacks
from bigboard.questions.picking.content_picker import ContentPicker
from bigboard.studio.room import content
from tests.kit.app_client import app_client


@contextmanager
def stuck_in(kind, method, request):
    """Make a request, which stops in this method until the block ends. On the event loop, that would fail."""
    real, entered, released = getattr(kind, method), threading.Event(), threading.Event()

    def held(*args):
        if not entered.is_set():
            entered.set()
            assert released.wait(20), "the other rooms were waiting"
        return real(*args)

    with pytest.MonkeyPatch.context() as patch, ThreadPoolExecutor() as meanwhile:
        patch.setattr(kind, method, held)
        answer = meanwhile.submit(request)
        assert entered.wait(20)
        yield
        assert not answer.done()
        released.set()
    assert not answer.result().raise_for_status().json()["stalled"]


def play_another_room(api):
    code, _, tokens = api.start("millionaire-bonus")
    api.finish(code, tokens)


def test_while_a_resumed_room_reads_its_packs(database):
    with app_client(database) as api:
        code, *_ = api.start("high-rollers")
    with app_client(database) as api, stuck_in(UserPacks, "catalog", lambda: api.get(f"/{code}")):
        play_another_room(api)


def test_while_a_question_is_picked_from_large_packs(api, monkeypatch):
    monkeypatch.setattr(content, "LARGE_PACKS", 10)
    code, host, _ = api.start("high-rollers")
    question = api.get(f"/{code}?console=true", host).json()["console"]["question"]
    with stuck_in(
        ContentPicker, "__call__", lambda: api.post(f"/{code}/another-question", host, question=question)
    ):
        play_another_room(api)


def test_while_a_perfect_bot_thinks(api):
    code, host, _ = api.start("millionaire-bonus", bots="perfect")
    with stuck_in(BotPlayer, "reply", lambda: api.post(f"/{code}/seats/1/hands", host, to="bot")):
        play_another_room(api)
