import gc
import io
import sys
from types import SimpleNamespace

import pytest
from hypothesis import settings

from bigboard.cli import main
from bigboard.studio.store.connect import sqlite_url
from bigboard.voice.model_files import model_path
from tests.kit.app_client import app_client
from tests.kit.postgres import Postgres
from tests.kit.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    monkeypatch.setenv("BIGBOARD_DATA", str(tmp_path / "data"))
    for name in ("BIGBOARD_KEY", "BIGBOARD_PUBLIC_URL", "BIGBOARD_DATABASE"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "data"


@pytest.fixture(scope="session", autouse=True)
def real_voice_folder(tmp_path_factory):
    """Where the real voice is. Tests see an empty folder instead, and a hub that is another."""
    real, empty = model_path().parent, tmp_path_factory.mktemp("no-voice")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BIGBOARD_VOICE", str(empty))
        patch.setenv("HF_ENDPOINT", empty.as_uri())
        yield real


@pytest.fixture(scope="session")
def shared_postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def postgres(request):
    assert request.node.get_closest_marker("slow"), "Mark this test `slow`: `make quick` has no PostgreSQL."
    return request.getfixturevalue("shared_postgres")


@pytest.fixture
def database(request, data_folder):
    """The URL of an empty one. A test that is marked `on_both_databases` runs on each kind."""
    if getattr(request, "param", None) == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    data_folder.mkdir(exist_ok=True)
    return sqlite_url(data_folder / "studio.db").render_as_string()


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("on_both_databases") and "database" in metafunc.fixturenames:
        metafunc.parametrize("database", ["sqlite", "postgresql"], indirect=True)


@pytest.hookimpl(wrapper=True)  # tests are marked before -m chooses, and put in order afterwards
def pytest_collection_modifyitems(config, items):
    for item in items:
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        if "postgres" in item.fixturenames or parameters.get("database") == "postgresql":
            item.add_marker("slow")
    yield
    if hasattr(config, "workerinput"):
        items[:] = longest_first(items)


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk thousands of tests and all that they import


def longest_first(items):
    """Each worker is dealt a run of the list. Browser tests stay together, so that they seldom compete."""
    slow_files = {item.path for item in items if item.get_closest_marker("slow")}
    browser, slow, quick = [], [], []
    for item in items:
        is_in_a_browser = item.nodeid.startswith("tests/browser/")
        (browser if is_in_a_browser else slow if item.path in slow_files else quick).append(item)
    cut = max(0, len(items) // 2 - len(browser))
    return [*browser, *quick[:cut], *slow, *quick[cut:]]


@pytest.fixture
def api(database):
    with app_client(database) as client:
        yield client


@pytest.fixture
def server(data_folder):
    with Server(data_folder) as running:
        yield running


@pytest.fixture
def bigboard(monkeypatch, capsys):
    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["bigboard", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as end:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=end.value.code, out=out, err=err)

    return run
