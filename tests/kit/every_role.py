"""A room with someone in every role, and a well-formed request for any route."""

import base64
import json
from contextlib import contextmanager
from dataclasses import dataclass

import pytest

from bigboard.studio.store.connect import sqlite_url
from bigboard.web.middleware import rate_limits
from tests.kit.app_client import app_client
from tests.kit.server import KEY, Api, bearer, first_reply

SHOW, PACK, GUESS = "instant-millionaire", "Ours", "X"
ENTRY = {"kind": "typed", "fields": {"text": "Who sang?", "answer": "Ella"}}
# A route ignores the fields that it does not know, so one body and one query serve them all.
_BODY = {
    "show": "millionaire-bonus",
    "bots": "casual",
    "games": 1,
    "pace": "instant",
    "name": "Newcomer",
    "guess": GUESS,
    "seq": 0,
    "entry": 0,
    "right": True,
    "verdict": "1",
    "question": "1",
    "to": "phone",
    "seat": 1,
    "amount": 1,
    "orders": {},
    "seconds": 1,
    "address": None,
    "hide_code": True,
    "secret": "a television's secret",
    "pairing": "123456",
    "invitation": "",
    "avatar": 2,
    "people": [1],
    "on": False,
    "replies": [{"seat": 1}],
    "text": "box 1",
    "paragraph": "Hello",
    "posts": [1],
    "feeling": "bravo",
    **ENTRY,
    "file": base64.b64encode(b"Question,Answer\nWho sang?,Ella\n").decode(),
}
QUERY = {"show": SHOW, "name": PACK, "ref": "typed-0-0", "link": "a-link"}
_PATH = {
    "show": SHOW,
    "seat": 1,
    "number": 1,
    "picture": "face",
    "job": "1",
    "url": "stage",
    "name": "flag-01.svg",
}


@contextmanager
def studio_in(folder):
    """The whole app in this process, for many tests to share. It never tires of wrong tokens."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BIGBOARD_DATA", str(folder))
        patch.setattr(rate_limits, "FREE_GUESSES", 10**9)
        with app_client(sqlite_url(folder / "studio.db"), public_url=None) as api:
            yield api


def add_packs(api):
    """Make sure of a pack with an entry in it, and return that entry's ref."""
    ask = {"params": {"name": PACK}, "headers": bearer(KEY)}
    api.http.post("/api/packs", json={"name": PACK}, **ask)
    api.http.post("/api/pack/entries", json=ENTRY, **ask)
    return api.http.get("/api/pack/entries", **ask).raise_for_status().json()["entries"][0]["ref"]


@dataclass
class EveryRole:
    api: Api
    code: str
    tokens: dict

    @classmethod
    def open(cls, api, status="playing", **booking):
        """The game has one seat, so while it is playing it is always the contestant's turn."""
        code, host = api.open_room("millionaire-bonus", untimed=True, **booking)
        tokens = {role: api.join(code, role) for role in ("contestant", "audience", "removed")}
        invitation = api.view(code, tokens["contestant"])["you"]["invitation"]
        teammate = api.post(f"/{code}/seats", name="teammate", invitation=invitation).json()["token"]
        api.http.delete(f"/api/rooms/{code}/people/3", headers=bearer(host)).raise_for_status()
        if status != "lobby":
            api.post(f"/{code}/start", host).raise_for_status()
        if status == "finished":
            api.finish(code, [tokens["contestant"]])
        return cls(api, code, tokens | {"teammate": teammate, "host": host, "key": KEY, "nobody": None})

    def path(self):
        return _PATH | {"code": self.code}

    def move(self):
        prompt = self.api.view(self.code, self.tokens["contestant"])["prompt"]
        return (
            {"prompt": prompt["id"], "reply": first_reply(prompt)} if prompt else {"prompt": "1", "reply": 1}
        )

    def body(self):
        return _BODY | self.move()

    def converse(self, greeting, *messages):
        """Return all that a socket says, up to a refused greeting or else the answer to a closing ping."""
        with self.api.http.websocket_connect(f"/api/rooms/{self.code}/live") as socket:
            _send(socket, greeting)
            heard = [socket.receive_json()]
            if "error" not in heard[0]:
                for message in (*messages, {"ping": 0}):
                    _send(socket, message)
                while "pong" not in heard[-1]:
                    heard.append(socket.receive_json())
            return heard


def _send(socket, message):
    if isinstance(message, bytes):
        socket.send_bytes(message)
    else:
        socket.send_text(message if isinstance(message, str) else json.dumps(message))
