"""Who may do what: every route and every kind of socket message, tried with every role."""

import sqlite3
from contextlib import closing

import pytest
from fastapi.routing import iter_route_contexts

from tests.kit.every_role import GUESS, QUERY, EveryRole, add_packs, studio_in
from tests.kit.server import KEY, bearer

pytestmark = pytest.mark.slow

STUDIO_KEY = ("key",)
HOSTS = ("host", *STUDIO_KEY)
THE_SEAT = ("teammate", "contestant")
PEOPLE = ("audience", *THE_SEAT)
WATCHERS = ("nobody", *PEOPLE, *HOSTS)
EVERYONE = ("wrong token", "other host", "other seat", "removed", *WATCHERS)

# `~` is a room's own address.
ROUTES = {
    EVERYONE: """
        GET /healthz   GET /openapi.json   POST /api/qr   POST /api/pairings   GET /{url}
        GET /api/shows   GET /api/shows/{show}/rules   GET /api/lab/{job}/report
        GET /api/shows/{show}/settings   POST /api/shows/{show}/settings/check
        POST /api/shows/{show}/settings/toml   POST /api/shows/{show}/settings/read
        GET /api/challenges/{code}   POST /api/challenges/{code}/entries   GET /api/daily
        POST ~/seats   GET ~/pictures/{picture}/{number}   GET ~/media/{name}
    """,
    WATCHERS: """
        GET ~   GET ~/log   GET ~/review   GET ~/replay   GET ~/payments.csv   GET ~/comparison
        GET ~/posts   GET ~/posts/{number}.png   GET ~/news   GET ~/speech/{number}
    """,
    (*PEOPLE, *HOSTS): "POST ~/skip   GET ~/report",
    (*PEOPLE, "other seat"): "GET /api/link",
    PEOPLE: "POST ~/calls   POST ~/back   POST ~/appeal   POST ~/team   POST ~/avatar   POST ~/reactions",
    THE_SEAT: "POST ~/moves",
    (*THE_SEAT, *HOSTS): """
        POST ~/seats/{seat}/orders   DELETE ~/seats/{seat}/plan   POST ~/replies   POST ~/readings
    """,
    HOSTS: """
        POST ~/start   POST ~/pause   POST ~/resume   POST ~/pace   POST ~/retake   POST ~/sequel
        POST ~/options   POST ~/next   POST ~/time   POST ~/extend   GET ~/addresses   GET ~/channel
        GET ~/host-token   POST ~/television   POST ~/people/{number}/team
        POST ~/undo   POST ~/overrule   POST ~/appeal/decision   POST ~/another-question   POST ~/corrections
        POST ~/seats/{seat}/moves   POST ~/seats/{seat}/hands   POST ~/seats/{seat}/token
        POST ~/seats/{seat}/link   DELETE ~/seats/{seat}/link
        GET ~/answers.csv   GET ~/answers.xlsx   POST ~/regrade   POST ~/paragraph   POST ~/copied
        GET ~/people   POST ~/people   DELETE ~/people/{number}
        POST ~/people/{number}/name   POST ~/people/{number}/admit
    """,
    STUDIO_KEY: """
        GET /api/rooms   POST /api/rooms   PUT ~/channel
        GET /api/episodes   DELETE /api/episodes/{code}   GET /api/seasons   DELETE /api/seasons
        GET /api/results.csv   GET /api/backup   POST /api/names/erase
        POST ~/missed   GET /api/challenges   POST /api/challenges   PUT /api/daily
        DELETE /api/challenges/{code}   POST /api/challenges/{code}/close   POST /api/challenges/{code}/missed
        GET /api/challenges/{code}/report
        GET /api/challenges/{code}/answers.csv   GET /api/challenges/{code}/answers.xlsx
        GET /api/shelf   GET /api/packs   POST /api/packs   GET /api/packs/enough
        PATCH /api/pack   DELETE /api/pack   GET /api/pack/export   GET /api/pack/picture
        GET /api/pack/entries   POST /api/pack/entries   PUT /api/pack/entries   DELETE /api/pack/entries
        POST /api/entries/check   POST /api/pictures   POST /api/media   GET /api/media/{name}
        GET /api/imports   POST /api/imports   POST /api/imports/preview
        GET /api/shows/{show}/presets   POST /api/shows/{show}/presets   DELETE /api/shows/{show}/presets
        GET /api/lab   POST /api/lab   DELETE /api/lab   GET /api/voice   POST /api/voice
    """,
}
SOCKET = "~/live"
MESSAGES = {"greeting": WATCHERS, "ping": WATCHERS, "echo": WATCHERS, "guess": PEOPLE, "move": THE_SEAT}

ROOM = "/api/rooms/{code}"
ROWS = {
    f"{method} {path}": allowed
    for allowed, routes in ROUTES.items()
    for method, path in zip(routes.split()[::2], routes.split()[1::2], strict=True)
}


@pytest.fixture(scope="module")
def data_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def api(data_folder):
    with studio_in(data_folder) as api:
        add_packs(api)
        yield api


@pytest.fixture(scope="module")
def next_door(api):
    return EveryRole.open(api)


def tokens_for(house, next_door):
    theirs = next_door.tokens
    strangers = {"wrong token": "wrong", "other host": theirs["host"], "other seat": theirs["contestant"]}
    return house.tokens | strangers


def lab_job(api):
    return api.http.get("/api/lab", headers=bearer(KEY)).json()["job"]


@pytest.fixture
def everything(api, data_folder):
    """All that a request could change: the database, the files, the lab's job and what the room shows."""

    def look(house):
        with closing(sqlite3.connect(data_folder / "studio.db")) as db:
            tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            rows = [db.execute(f"SELECT * FROM {name}").fetchall() for (name,) in tables if name != "owners"]
        files = {file: file.read_bytes() for file in data_folder.rglob("*.toml")}
        return rows, files, lab_job(api), api.view(house.code, KEY)

    return look


@pytest.fixture(scope="module")
def unused():
    return []


@pytest.fixture
def house(api, unused):
    """A room at its first prompt. Opening one is slow, so one that a test leaves as it was is used again."""
    house = unused.pop() if unused else EveryRole.open(api)
    before = api.view(house.code)["revision"]
    yield house
    if api.get(f"/{house.code}").json().get("revision") == before:
        unused.append(house)


def test_every_route_has_one_row(api):
    routes = [
        f"{method} {route.path_format.replace(ROOM, '~')}"
        for route in iter_route_contexts(api.http.app.routes)
        for method in set(route.methods or ["SOCKET"]) - {"HEAD"}
    ]
    assert sorted(routes) == sorted([*ROWS, f"SOCKET {SOCKET}"])
    assert len(ROWS) == sum(len(routes.split()) for routes in ROUTES.values()) / 2


@pytest.mark.parametrize("row", ROWS)
def test_a_route_serves_its_roles_and_no_others(api, house, next_door, everything, row):
    method, path = row.replace("~", ROOM).split()
    tokens, url = tokens_for(house, next_door), path.format(**house.path())
    body = None if method == "GET" else house.body()

    def knock(role):
        sent = body and body | {"name": f"New {role}"}
        return api.http.request(method, url, params=QUERY, json=sent, headers=bearer(tokens[role]))

    before = everything(house)
    for role in tokens.keys() - ROWS[row]:
        assert knock(role).status_code in (401, 403), role
    assert everything(house) == before

    for role in ROWS[row]:
        answer = knock(role)
        assert answer.status_code not in (401, 403, 405, 429), (role, answer.text)
        assert answer.status_code < 500, (role, answer.text)
        assert not answer.text.startswith('{"detail":"Check '), "This route needs more in `EveryRole.body`."
    api.http.delete("/api/lab", headers=bearer(KEY)).raise_for_status()


@pytest.mark.parametrize("kind", MESSAGES)
def test_a_socket_message_serves_its_roles_and_no_others(house, next_door, everything, kind):
    tokens = tokens_for(house, next_door)
    messages = [] if kind == "greeting" else [house.move() if kind == "move" else {kind: GUESS}]

    def errors(role):
        return [one["error"] for one in house.converse({"token": tokens[role]}, *messages) if "error" in one]

    before = everything(house)
    for role in tokens.keys() - MESSAGES[kind]:
        assert errors(role) in ([401], [403]), role
    assert everything(house) == before

    for role in MESSAGES[kind]:
        assert errors(role) in ([], [409]), role


@pytest.mark.parametrize("role", WATCHERS)
def test_only_a_host_who_asks_is_sent_the_console(api, house, role):
    token = house.tokens[role]
    pushed = house.converse({"token": token, "console": True})[0]
    fetched = api.get(f"/{house.code}?console=true", token).json()
    assert [bool(view.get("console")) for view in (pushed, fetched)] == [role in HOSTS] * 2
