import pytest


def test_a_socket_pushes_each_view_and_takes_moves(api):
    code, _, (ann,) = api.start("millionaire-bonus")
    live = f"/api/rooms/{code}/live"
    with api.http.websocket_connect(live) as phone, api.http.websocket_connect(live) as stage:
        phone.send_json({"token": ann})
        stage.send_json({"token": None})
        mine, public = phone.receive_json(), stage.receive_json()
        assert (public["prompt"], public["scene"]) == (None, mine["scene"])

        move = {"prompt": mine["prompt"]["id"], "reply": "3"}
        stage.send_json(move)
        assert stage.receive_json()["error"] == 401
        phone.send_json(move)
        assert stage.receive_json()["seq"] == phone.receive_json()["seq"] > mine["seq"]

        for message, status in ((move, 409), ({"prompt": 1}, 422), ([], 422)):
            phone.send_json(message)
            assert phone.receive_json()["error"] == status
        phone.send_bytes(b"\xff")
        assert phone.receive_json()["error"] == 422
        phone.send_json({"ping": 0})
        assert phone.receive_json()["pong"] == api.view(code)["revision"]


@pytest.mark.parametrize(
    ("room", "greeting", "status"), [("AAAA", {"token": None}, 404), ("", {"token": "x"}, 401), ("", {}, 422)]
)
def test_a_socket_is_turned_away_with_a_reason(api, room, greeting, status):
    code, _ = api.open_room()
    with api.http.websocket_connect(f"/api/rooms/{room or code}/live") as socket:
        socket.send_json(greeting)
        assert socket.receive_json()["error"] == status
        assert socket.receive()["code"] == 4000 + status


def test_a_socket_loses_its_seat_when_the_token_is_reissued(api):
    code, host, (ann,) = api.start("millionaire-bonus")
    with api.http.websocket_connect(f"/api/rooms/{code}/live") as phone:
        phone.send_json({"token": ann})
        phone.receive_json()
        api.post(f"/{code}/seats/1/token", host)
        assert phone.receive_json()["error"] == 401
