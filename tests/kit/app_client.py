"""The whole app in this process, on a clock that the test moves."""

from contextlib import contextmanager

from fastapi.testclient import TestClient

from bigboard.studio.files.data_folder import catalog
from bigboard.studio.model.sources import Sources
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import episodes
from bigboard.studio.store.database import Database
from bigboard.web.app import create_app
from tests.kit.clock import ManualClock
from tests.kit.server import KEY, Api


class AppClient(Api):
    def __init__(self, http, studio):
        super().__init__(http)
        self.studio = studio

    def wait(self, seconds):
        self.http.portal.call(self.studio.clock.advance, seconds, self.studio)

    def room(self, code):
        """One that this process owns."""
        return self.http.portal.call(self.studio.registry.find, code).room

    def stored(self, code):
        return self.http.portal.call(self.studio.database.read, episodes.load, code)


@contextmanager
def app_client(database, clock=None, public_url="https://example.org/games/", **client):
    studio = Studio(Database(database), clock or ManualClock(), KEY, Sources(catalog))
    with TestClient(create_app(studio, public_url=public_url), **client) as http:
        yield AppClient(http, studio)
