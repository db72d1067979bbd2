"""Notices, to a stand-in for a chat service on loopback."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from bigboard.post.markup.dialects import Dialect
from bigboard.post.notices.chat_service import Service
from tests.kit.server import KEY, bearer


class Chat(ThreadingHTTPServer):
    """It answers with each of `troubles` in turn, and then takes what it is sent."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Webhook)
        self.troubles, self.messages, self.pictures = [], [], 0
        self.seconds_to_answer = 0
        self.address = f"json://127.0.0.1:{self.server_port}/secret-path"


class Webhook(BaseHTTPRequestHandler):
    def do_POST(self):
        chat, sent = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status = chat.troubles.pop(0) if chat.troubles else 200
        if status == "hang up":
            return
        if status == 200 and sent.get("attachments"):
            chat.pictures += 1
        elif status == 200:
            chat.messages.append(sent.get("message", sent.get("content")))
        time.sleep(chat.seconds_to_answer)
        self.send_response(status)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def chat(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with Chat() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def channel(forum, code):
    return forum.do(code, "channel", "GET")["channel"]


@pytest.mark.on_both_databases
def test_every_post_arrives_once_and_in_order_through_errors_rate_limits_and_a_restart(forum, chat):
    code, tokens = forum.open_thread("intuition", ["@everyone"])
    forum.do(code, "channel", "PUT", address=chat.address)
    chat.troubles = [200, 500, 429, "hang up"]
    failures = []
    for _ in range(3):
        forum.wait(0.5)
        failures.append(channel(forum, code)["failure"])
        if forum.view(code)["status"] == "playing":
            forum.reply(code, tokens)
    assert failures == [
        "JSON answered with status 500.",
        "JSON says that it is getting too many messages.",
        "JSON could not be reached.",
    ]
    assert len(chat.messages) == 1

    forum.restart(hours_off=0.1)
    while forum.view(code)["status"] == "playing":
        forum.reply(code, tokens)
    chat.troubles = [503]
    sequel = forum.do(code, "sequel")["code"]
    forum.wait(2)
    assert chat.messages == forum.posts(code) + forum.posts(sequel)
    assert (chat.pictures, channel(forum, code)["failure"]) == (len(forum.posts(code)) - 1, "")
    assert "@everyone" not in "".join(chat.messages)


def test_a_service_that_answers_later_than_apprise_would_wait_gets_a_post_once(forum, chat, monkeypatch):
    monkeypatch.setattr("apprise.URLBase.socket_read_timeout", 0.04)  # its 4 s and their 5 s, scaled down
    chat.seconds_to_answer = 0.2
    code, _ = forum.open_room("hit-me", pace="post")
    forum.do(code, "channel", "PUT", address=chat.address)
    forum.wait(1)
    assert (chat.messages, channel(forum, code)["failure"]) == (forum.posts(code), "")


def test_those_who_have_not_replied_are_reminded_once(forum, chat):
    code, tokens = forum.open_thread("high-rollers-game", ["Ann", "Bo"])
    forum.do(code, "channel", "PUT", address=chat.address)
    forum.move(code, tokens[1], forum.view(code, tokens[1])["prompt"])
    forum.wait(17)
    assert len(chat.messages) == 2
    forum.restart()
    forum.wait(6)
    assert [message[:30] for message in chat.messages[2:]] == ["A reminder for Bo: reply by Tu"]


def test_only_the_holder_of_the_key_sets_an_address_and_nobody_reads_it_back(forum, chat):
    code, host = forum.open_room("hit-me", pace="post")

    def put(token, address):
        return forum.http.put(f"/api/rooms/{code}/channel", json={"address": address}, headers=bearer(token))

    assert [put(host, chat.address).status_code, put(KEY, "pigeon://loft").status_code] == [401, 422]
    assert (
        "secret-path"
        not in put(KEY, chat.address).raise_for_status().text + forum.get(f"/{code}/channel", host).text
    )
    assert put(KEY, None).json() == {"channel": None}


def test_discord_gets_its_own_dialect_unchanged(chat, monkeypatch):
    from apprise.plugins.discord import NotifyDiscord

    monkeypatch.setattr(NotifyDiscord, "notify_url", f"http://127.0.0.1:{chat.server_port}")
    service, text = (
        Service(f"discord://{'1' * 18}/{'t' * 68}"),
        "## Top Card\n\n**\\[\u200bb\\]x**, by <t:5:F>",
    )
    service.say(text)
    assert (service.dialect, chat.messages) == (Dialect.DISCORD, [text])


def test_the_command_line_sends_its_own_posts(bigboard, chat):
    code = json.loads(bigboard("post", "new", "lucky-number", "--player", "Ann", "--json").out)["code"]
    bigboard("post", "notify", code, chat.address)
    chat.troubles = [500]
    moved = bigboard("post", "move", code, "Ann", "3")
    assert (moved.status, "status 500" in moved.err, len(chat.messages)) == (0, True, 2)
