import pytest
from fastapi.testclient import TestClient

from bigboard.studio.building import Studio
from bigboard.studio.data_folder import library
from bigboard.studio.production import Sources
from bigboard.studio.store import Store
from bigboard.studio.store.connect import sqlite_url
from bigboard.web.app import create_app
from tests.kit.clock import ManualClock
from tests.kit.server import KEY, Desk


class FrontDesk(Desk):
    """The whole app in this process, on a clock that the test moves."""

    def __init__(self, http, studio):
        super().__init__(http)
        self.studio = studio

    def wait(self, seconds):
        self.http.portal.call(self.studio.clock.advance, seconds, self.studio)


@pytest.fixture
def desk(tmp_path):
    studio = Studio(Store(sqlite_url(tmp_path / "studio.db")), ManualClock(), KEY, Sources(library))
    with TestClient(create_app(studio, public_url="https://example.org/games/")) as http:
        yield FrontDesk(http, studio)
