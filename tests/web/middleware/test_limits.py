"""What one address, and one socket, may do."""

import asyncio
import gc
import signal
import socket
import struct
import weakref

import pytest
from starlette.websockets import WebSocket

from bigboard.questions.picking.content_picker import ContentPicker
from bigboard.questions.picking.prize_picker import PrizePicker
from bigboard.studio.runtime import room_registry
from bigboard.web.middleware import rate_limits
from bigboard.web.routes import sockets
from tests.kit.app_client import app_client
from tests.kit.server import KEY, Server, eventually, refused

pytestmark = pytest.mark.slow

SCHOOL = ("203.0.113.7", 1)


@pytest.fixture
def school(database):
    with app_client(database, client=SCHOOL) as api:
        yield api


def first_word(api, code, **headers):
    with api.http.websocket_connect(f"/api/rooms/{code}/live", headers=headers) as line:
        line.send_json({"token": None})
        return line.receive_json()


def test_a_class_behind_one_address_gets_in_and_a_flood_of_joins_does_not(school):
    code, _ = school.open_room()
    for _ in range(30):
        refused(school.post("/XXXXX/seats", name="Typo"), 404, "no room")
    for number in range(rate_limits.FREE_JOINS + 1):
        school.join(code, f"Pupil {number}")
    refused(school.post(f"/{code}/seats", name="One more"), 429, "Too many people")
    school.wait(10)
    assert school.join(code, "One more")


def test_an_address_that_floods_is_slowed_and_this_machine_is_not(database, monkeypatch):
    monkeypatch.setattr(rate_limits, "FREE_REQUESTS", 20)
    for client, last in ((SCHOOL, 429), (("127.0.0.1", 1), 200)):
        with app_client(database, client=client) as api:
            statuses = [api.http.get("/healthz").status_code for _ in range(25)]
            assert (set(statuses[:20]), statuses[-1]) == ({200}, last)
            api.wait(1)
            assert api.http.get("/healthz").status_code == 200


def test_costly_routes_have_an_allowance_of_their_own(database, monkeypatch):
    monkeypatch.setattr(rate_limits, "FREE_EFFORTS", 3)
    with app_client(database, client=SCHOOL) as api:
        code, _, (ann,) = api.start("millionaire-bonus", pace="post")
        logged = len(api.stored(code).entries)
        statuses = [api.post(f"/{code}/seats/1/orders", ann, orders={}).status_code for _ in range(4)]
        assert (statuses, len(api.stored(code).entries)) == ([200] * 4, logged)
        refused(api.get(f"/{code}/posts/1.png"), 429, "large requests")
        assert api.view(code)["status"] == "playing"


def test_an_ipv6_network_is_one_address():
    subscriber = rate_limits._subscriber
    assert subscriber("2001:db8::1") == subscriber("2001:db8::ffff:2") != subscriber("2001:db8:0:1::1")
    assert subscriber("::ffff:203.0.113.7") == "203.0.113.7"


@pytest.mark.parametrize("limit", ["MOST_SOCKETS", "MOST_SOCKETS_AN_ADDRESS"])
def test_sockets_are_counted_while_they_are_open(school, monkeypatch, limit):
    monkeypatch.setattr(rate_limits, limit, 1)
    code, _ = school.open_room()
    with school.http.websocket_connect(f"/api/rooms/{code}/live") as line:
        line.send_json({"token": None})
        line.receive_json()
        assert first_word(school, code)["error"] == 429
    assert first_word(school, code)["status"] == "lobby"


@pytest.mark.parametrize("message", [{"ping": 0}, {"prompt": "stale", "reply": 1}])
def test_a_socket_that_floods_is_closed(api, monkeypatch, message):
    monkeypatch.setattr(rate_limits, "SECONDS_A_MESSAGE", 100)
    code, _, (ann,) = api.start()
    with api.http.websocket_connect(f"/api/rooms/{code}/live") as line:
        line.send_json({"token": ann})
        line.receive_json()
        errors = []
        while 429 not in errors:
            line.send_json(message)
            errors.append(line.receive_json().get("error"))
        assert rate_limits.FREE_MESSAGES < len(errors) <= rate_limits.FREE_MESSAGES + 2
        assert line.receive()["code"] == 4429


@pytest.mark.parametrize(
    ("origin", "error"),
    [
        ("http://testserver", None),
        ("https://example.org", None),
        ("https://example.org.evil.test", 403),
        ("http://testserver:81", 403),
        ("null", 403),
    ],
)
def test_a_socket_is_for_the_studios_own_pages(api, origin, error):
    assert first_word(api, api.open_room()[0], origin=origin).get("error") == error


def test_a_full_studio_unloads_idle_rooms_and_then_says_so(api, monkeypatch):
    monkeypatch.setattr(room_registry, "MOST_LOADED", 2)
    lobbies = [api.open_room()[0] for _ in range(3)]
    assert [api.view(code)["status"] for code in lobbies] == ["lobby"] * 3
    for _ in range(2):
        api.start(pace="relaxed")
    refused(api.get(f"/{lobbies[0]}"), 429, "studio is full")


def test_a_slow_screen_is_dropped_and_holds_nobody_back(api, monkeypatch):
    code, _, (ann,) = api.start("millionaire-bonus")
    send = WebSocket.send_text

    async def clogged(line, text):
        await (asyncio.Event().wait() if "clogged" in line.headers else send(line, text))

    monkeypatch.setattr(WebSocket, "send_text", clogged)
    monkeypatch.setattr(sockets, "SLOWEST_SECONDS", 0.3)
    screens = api.studio.registry.loaded[code].subscribers
    with api.http.websocket_connect(f"/api/rooms/{code}/live", headers={"clogged": "yes"}) as slow:
        slow.send_json({"token": None})
        eventually(lambda: screens)
        api.finish(code, [ann])
        eventually(lambda: not screens)
    assert first_word(api, code)["status"] == "finished"


def test_a_call_wakes_no_other_screen_and_a_crowd_coming_in_wakes_them_once(api):
    code, *_ = api.start("millionaire-bonus", untimed=True)
    fans = [api.join(code, f"Fan {number}") for number in range(70)]
    before = api.view(code, fans[0])
    api.join(code, "Latecomer")
    with api.http.websocket_connect(f"/api/rooms/{code}/live") as line:
        line.send_json({"token": fans[0]})
        guess = line.receive_json()["you"]["guesses"][0]["id"]
        line.send_json({"guess": guess})
        after = line.receive_json()
        assert (after["you"]["called"], after["revision"]) == (guess, before["revision"])
        api.wait(1)
        assert line.receive_json()["revision"] > before["revision"]


@pytest.mark.parametrize("show", ["instant-millionaire", "high-rollers", "gambit-hour"])
def test_a_finished_room_is_freed_without_a_collection(api, show):
    """A server collects seldom, since every room waits while it does."""

    def pickers():
        return [one for one in gc.get_objects() if type(one) in (ContentPicker, PrizePicker)]

    before = weakref.WeakSet(pickers())
    gc.disable()
    try:
        code, host = api.open_room(show)
        with api.http.websocket_connect(f"/api/rooms/{code}/live") as line:
            line.send_json({"token": host})
            line.receive_json()
            api.post(f"/{code}/start", host).raise_for_status()
            line.close()
            eventually(lambda: not api.studio.registry.loaded[code].subscribers)
        record = weakref.ref(api.room(code).record)
        api.wait(120)
        assert record() is None
        assert [one for one in pickers() if one not in before] == []
    finally:
        gc.enable()


def test_no_secret_is_stored_or_logged(data_folder, capfd):
    with Server(data_folder, "--service") as server:
        code, host, tokens = server.start("millionaire-bonus")
        server.finish(code, tokens)
        server.process.terminate()
        assert server.process.wait(10) in (0, -signal.SIGTERM)
    logged = server.greeting + capfd.readouterr().err
    stored = b"".join(file.read_bytes() for file in data_folder.glob("studio.db*")).decode("latin-1")
    assert f"Room {code} is finished" in logged
    assert [file.name for file in data_folder.glob("studio.db*")] == ["studio.db"]
    assert not any(secret in logged + stored for secret in (KEY, host, *tokens))


def test_a_request_whose_sender_can_no_longer_be_told_is_not_taken_for_this_machines(server):
    code, _ = server.open_room()
    server.process.send_signal(signal.SIGSTOP)
    with socket.create_connection(("127.0.0.1", server.port)) as line:
        line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))  # ends with a reset
        head = f"POST /api/rooms/{code}/seats HTTP/1.1\r\nHost: studio\r\nContent-Type: application/json\r\n"
        line.sendall(head.encode() + b'Content-Length: 15\r\n\r\n{"name": "Eve"}')
    server.process.send_signal(signal.SIGCONT)
    server.open_room()
    server.join(code, "Ann")
    assert [seat["name"] for seat in server.view(code)["seats"]] == ["Ann"]
