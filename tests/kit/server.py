"""A real `bigboard serve`, in a process of its own, on loopback."""

import contextlib
import os
import re
import subprocess
import sys
import time

import httpx
import psutil

KEY = "the-studio-key"


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


class Api:
    """The HTTP contract, in a few words. It works on any httpx client."""

    def __init__(self, http):
        self.http = http

    def post(self, path, token=None, **body):
        return self.http.post(f"/api/rooms{path}", json=body, headers=bearer(token))

    def get(self, path, token=None):
        return self.http.get(f"/api/rooms{path}", headers=bearer(token))

    def open_room(self, show="instant-millionaire", **booking):
        room = self.post("", KEY, show=show, **{"pace": "instant", **booking}).raise_for_status().json()
        return room["code"], room["host_token"]

    def join(self, code, name):
        return self.post(f"/{code}/seats", name=name).raise_for_status().json()["token"]

    def start(self, show="instant-millionaire", people=("Ann",), **booking):
        code, host = self.open_room(show, **booking)
        tokens = [self.join(code, name) for name in people]
        self.post(f"/{code}/start", host).raise_for_status()
        return code, host, tokens

    def view(self, code, token=None):
        return self.get(f"/{code}", token).raise_for_status().json()

    def move(self, code, token, prompt, reply=None):
        reply = first_reply(prompt) if reply is None else reply
        return self.post(f"/{code}/moves", token, prompt=prompt["id"], reply=reply)

    def finish(self, code, tokens):
        while self.view(code, KEY)["status"] != "finished":
            for token in tokens:
                if prompt := self.view(code, token)["prompt"]:
                    # A bot may buzz between the look and the move.
                    assert self.move(code, token, prompt).status_code in (200, 409)


def refused(response, status, words=""):
    assert response.status_code == status, response.text
    assert isinstance(response.json()["detail"], str)
    assert words in response.json()["detail"]


def first_reply(prompt):
    if "example" in prompt:
        return prompt["example"]
    return prompt["options"][0]["id"] if prompt["kind"] == "choice" else prompt.get("min", "no idea")


class Server(Api):
    def __init__(self, folder, *arguments, memory=None):
        """`memory` is the most bytes that it may allocate."""
        self.folder, self.arguments, self.port, self.memory = folder, arguments, 0, memory
        self.launch()

    def launch(self):
        command = ["serve", "--host", "127.0.0.1", "--port", str(self.port), "--no-browser", *self.arguments]
        environment = os.environ | {"BIGBOARD_DATA": str(self.folder), "BIGBOARD_KEY": KEY}
        self.process = self.run(command, environment)
        self.greeting = "".join(self.process.stdout.readline() for _ in range(3))
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.greeting)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=20, trust_env=False)
        self.http.get("/healthz").raise_for_status()

    def run(self, command, environment):
        command = [*_capped(self.memory), sys.executable, "-m", "bigboard", *command]
        return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)

    def kill(self):
        self.http.close()
        kill_the_family(self.process)
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


def family(process):
    """A process that is still running, and all that it has started."""
    head = psutil.Process(process.pid)
    return [head, *head.children(recursive=True)]


def kill_the_family(process):
    """As a power cut would, so that no worker gets to finish anything."""
    for one in family(process) if process.poll() is None else []:
        with contextlib.suppress(psutil.NoSuchProcess):
            one.kill()


def _capped(memory):
    """A shell sets RLIMIT_DATA, and becomes the command. OpenBLAS would reserve more for each core."""
    if not memory:
        return []
    return ["env", "OPENBLAS_NUM_THREADS=1", "sh", "-c", f'ulimit -d {memory // 1024} && exec "$@"', "sh"]


def eventually(look, seconds=15):
    """Wait for another process to get somewhere."""
    give_up = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)
    return found
