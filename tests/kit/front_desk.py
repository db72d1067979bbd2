"""The whole app in this process, on a clock that the test moves."""

from contextlib import contextmanager

from fastapi.testclient import TestClient

from bigboard.studio.files.data_folder import catalog
from bigboard.studio.room.script_runner import Sources
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import Store
from bigboard.web.app import create_app
from tests.kit.clock import ManualClock
from tests.kit.server import KEY, Desk


class FrontDesk(Desk):
    def __init__(self, http, studio):
        super().__init__(http)
        self.studio = studio

    def wait(self, seconds):
        self.http.portal.call(self.studio.clock.advance, seconds, self.studio)

    def room(self, code):
        return self.http.portal.call(self.studio.room, code).room

    def stored(self, code):
        return self.http.portal.call(self.studio.store.load, code)


@contextmanager
def front_desk(database, pigeonholes=None, **client):
    studio = Studio(Store(database, pigeonholes), ManualClock(), KEY, Sources(catalog))
    with TestClient(create_app(studio, public_url="https://example.org/games/"), **client) as http:
        yield FrontDesk(http, studio)
