from contextlib import ExitStack
from random import Random

import pytest
from fastapi.testclient import TestClient

from bigboard.engine.bot_player import BotPlayer
from bigboard.post.notices import sending
from bigboard.studio.files.data_folder import catalog
from bigboard.studio.model.sources import Sources
from bigboard.studio.runtime import deadline_scheduler
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import episodes
from bigboard.studio.store.database import Database
from bigboard.web.app import create_app
from tests.kit.clock import ImpatientClock
from tests.kit.server import KEY, Api, bearer

HOUR = 3600


class Forum(Api):
    """A studio that can be switched off and on again, under one clock that the test moves."""

    def __init__(self, database):
        self.database = database
        self.clock, self.random, self._open = ImpatientClock(), Random(0), ExitStack()
        self.switch_on()

    def switch_on(self):
        self.studio = Studio(Database(self.database), self.clock, KEY, Sources(catalog))
        self.http = self._open.enter_context(
            TestClient(create_app(self.studio, public_url="https://example.org/"))
        )

    def switch_off(self):
        self._open.close()

    def restart(self, hours_off=0):
        self.switch_off()
        self.clock.time += hours_off * HOUR
        self.switch_on()

    def wait(self, hours):
        self.http.portal.call(self.clock.advance, hours * HOUR, self.studio)

    def do(self, code, route, method="POST", **body):
        answer = self.http.request(method, f"/api/rooms/{code}/{route}", json=body, headers=bearer(KEY))
        return answer.raise_for_status().json()

    def open_thread(self, show, names, *, links=True, **booking):
        """Return the code, and each seat's token."""
        code, _ = self.open_room(show, pace="post", **booking)
        seats = [self.do(code, "people", name=name)["seat"] for name in names]
        tokens = {seat: self.do(code, f"seats/{seat}/link")["token"] for seat in seats if links}
        self.do(code, "start")
        return code, tokens

    def posts(self, code, dialect="text"):
        return self.get(f"/{code}/posts?format={dialect}").raise_for_status().json()["posts"]

    def room(self, code):
        return self.http.portal.call(self.studio.registry.find, code).room

    def stored(self, code):
        return self.http.portal.call(self.studio.database.read, episodes.load, code)

    def reply(self, code, tokens):
        """One of those who are asked makes a sensible move."""
        room = self.room(code)
        turn = room.timer.turn
        seat = self.random.choice(turn.waiting_for)
        reply = BotPlayer(room.script.programme.bot("casual"), self.random).reply(turn.prompt, seat)
        return self.move(code, tokens[seat], {"id": turn.id}, reply).raise_for_status().json()


@pytest.fixture
def forum(database, monkeypatch):
    monkeypatch.setenv("BIGBOARD_DATABASE", database)
    for module in (deadline_scheduler, sending):
        monkeypatch.setattr(module, "ROUND_SECONDS", HOUR / 2)
    forum = Forum(database)
    yield forum
    forum.switch_off()
