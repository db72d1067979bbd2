"""What goes wrong on real networks."""

import signal

import pytest
from playwright.sync_api import expect

from tests.browser.proxy import prefix_proxy
from tests.browser.screens import play_to_the_curtain, tap
from tests.kit.forked_server import ForkedServer
from tests.kit.server import eventually


def opened(page):
    return page.locator(".box[data-open]")


@pytest.fixture
def bonus(server, screens):
    """Seat one phone in the bonus game, and return the room's code and the phone."""

    def start(prepare=None):
        code, host = server.open_room("millionaire-bonus", untimed=True)
        phone = screens.phone(server.url, code, "Ann", prepare)
        server.post(f"/{code}/start", host)
        expect(phone.locator(".controls")).to_contain_text("Pick a letter")
        return code, phone

    return start


def move_from_elsewhere(server, code, phone):
    token = phone.evaluate(f"sessionStorage['bigboard.seat.{code}']")
    server.move(code, token, server.view(code, token)["prompt"]).raise_for_status()


def test_a_reload_brings_back_the_same_seat_and_prompt(server, bonus):
    """Fault 1."""
    code, phone = bonus()
    phone.locator(".box").first.dblclick()
    expect(phone.locator(".controls")).to_contain_text("Go on, or stop?")
    phone.reload()
    expect(phone.locator(".controls")).to_contain_text("Go on, or stop?")
    expect(opened(phone)).to_have_count(1)
    assert len(server.view(code)["seats"]) == 1


def test_a_move_that_is_dropped_or_not_stored_is_sent_again_with_its_key(bonus):
    _, phone = bonus()
    keys = []

    def fail_twice(route):
        keys.append(route.request.headers["idempotency-key"])
        if len(keys) == 1:
            route.abort()
        elif len(keys) == 2:
            route.fulfill(status=503, json={"detail": "The disk is full."})
        else:
            route.continue_()

    phone.route("**/moves", fail_twice)
    phone.locator(".box").first.click()
    expect(opened(phone)).to_have_count(1)
    assert (keys, phone.locator(".toast").count()) == ([keys[0]] * 3, 0)


class LossySockets:
    """Stands between a page and its sockets, and loses whatever it is told to."""

    def __init__(self):
        self.sockets, self.loses = [], lambda socket, message: False

    def __call__(self, page):
        page.route_web_socket("**/live", self._connect)

    def _connect(self, socket):
        self.sockets.append(socket)
        socket.connect_to_server().on_message(
            lambda message: self.loses(socket, message) or socket.send(message)
        )


def test_a_socket_that_dies_without_closing_is_noticed(server, bonus):
    """Fault 4."""
    network = LossySockets()

    def with_time_stopped(page):
        network(page)
        page.clock.install(time=0)
        page.clock.pause_at(3600)

    code, phone = bonus(with_time_stopped)
    network.loses = lambda socket, _: socket is network.sockets[0]
    move_from_elsewhere(server, code, phone)
    expect(opened(phone)).to_have_count(0)
    phone.clock.run_for(5000)
    expect(opened(phone)).to_have_count(1)


def test_a_screen_that_misses_a_message_fetches_the_whole_scene(server, bonus):
    """Fault 11. The socket stays up, so only the gap itself can give it away."""
    network = LossySockets()
    code, phone = bonus(network)
    network.loses = lambda _, message: "scene" in message
    move_from_elsewhere(server, code, phone)
    expect(opened(phone)).to_have_count(1)
    assert len(network.sockets) == 1


@pytest.mark.parametrize(
    "refuse",
    [
        lambda page: page.route_web_socket("**/live", lambda socket: socket.close()),
        lambda page: page.add_init_script("delete window.WebSocket"),
    ],
    ids=["by-a-proxy", "by-the-browser"],
)
def test_without_websockets_the_show_is_playable_by_polling(server, screens, refuse):
    """Fault 5."""
    code, host = server.open_room("semi-final", untimed=True)
    stage = screens.open(f"{server.url}/stage?room={code}#host={host}", prepare=refuse)
    phones = [screens.phone(server.url, code, name, refuse) for name in ("Ann", "Bo")]
    stage.get_by_role("button", name="Start the show").click()
    assert any(play_to_the_curtain(stage, phones))
    assert screens.errors == []


def test_the_qr_code_holds_the_public_url_and_the_host_can_pick_another(data_folder, screens):
    """Fault 6."""
    with ForkedServer(data_folder, "--public-url", "https://games.example.org/night") as server:
        code, host = server.open_room()
        found = server.get(f"/{code}/addresses", host).json() | {"addresses": ["http://192.168.1.20:8000/"]}
        stage = screens.open(
            f"{server.url}/stage?room={code}#host={host}",
            prepare=lambda page: page.route("**/addresses", lambda route: route.fulfill(json=found)),
        )
        expect(stage.get_by_label(f"https://games.example.org/night/phone?room={code}")).to_be_visible()
        stage.get_by_role("button", name="Try another address").click()
        expect(stage.get_by_label(f"http://192.168.1.20:8000/phone?room={code}")).to_be_visible()


def test_the_qr_code_never_holds_localhost(server, screens):
    """Fault 6."""
    code, host = server.open_room()
    stage = screens.open(f"{server.url}/stage?room={code}#host={host}")
    expect(stage.locator(".invitation")).to_contain_text("Phones cannot reach this studio")
    expect(stage.locator(".qr")).to_have_count(0)


def test_everything_works_behind_a_proxy_under_a_prefix(server, screens):
    """Fault 7."""
    with prefix_proxy("/games/night", server.port) as url:
        code, host = server.open_room("semi-final", untimed=True)
        stage = screens.open(f"{url}/stage?room={code}#host={host}")
        phone = screens.phone(url, code, "Ann")
        stage.get_by_role("button", name="Start the show").click()
        play_to_the_curtain(stage, [phone])
        assert screens.errors == []
    assert [request for request in screens.requests if not request.startswith(url)] == []
    assert not any("after=" in request for request in screens.requests), "the sockets worked"


def test_the_hosts_link_reclaims_the_room_from_another_device(server, screens):
    """Fault 8."""
    code, host, _ = server.start("millionaire-bonus", untimed=True)
    laptop = screens.open(f"{server.url}/stage?room={code}#host={host}")
    laptop.get_by_role("button", name="Menu").click()
    link = laptop.locator("dialog details input").input_value()
    laptop.context.close()
    screens.open(link).get_by_role("button", name="Pause").click()
    assert eventually(lambda: server.view(code)["paused"])


def test_killed_just_after_a_move_the_studio_resumes_and_the_phones_carry_on(server, screens):
    """Fault 20."""
    code, host = server.open_room(untimed=True)
    stage = screens.open(f"{server.url}/stage?room={code}")
    phones = [screens.phone(server.url, code, name) for name in ("Ann", "Bo")]
    server.post(f"/{code}/start", host)
    mover = phones[server.view(code)["waiting_for"][0] - 1]
    with mover.expect_response("**/moves") as acknowledged:
        eventually(lambda: tap(mover))
    told = acknowledged.value.json()
    server.kill()
    assert server.process.returncode == -signal.SIGKILL
    expect(mover.get_by_text("Reconnecting…")).to_be_visible()

    server.launch()
    back = server.view(code)
    assert [back[key] for key in ("asking", "seq", "scene", "winnings")] == [
        told[key] for key in ("asking", "seq", "scene", "winnings")
    ]
    assert sum(play_to_the_curtain(stage, phones)) > 0
    expect(screens.open(f"{server.url}/phone?room=AAAA").get_by_role("alert")).to_contain_text("no room")
