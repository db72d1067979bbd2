"""Ways to make a past, and to ask about it with the studio key."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bigboard.studio.model import seasons
from bigboard.studio.store import Changes, Store
from bigboard.studio.store.connect import sqlite_url
from tests.kit.server import KEY, bearer


def ask(desk, method, path, **query):
    return desk.http.request(method, f"/api/{path}", params=query, headers=bearer(KEY))


def listed(desk, **query):
    return [
        one["code"] for one in ask(desk, "GET", "episodes", **query).raise_for_status().json()["episodes"]
    ]


def aired(desk, people, show="instant-millionaire", **booking):
    """Play an episode through. Return its code and its host's token."""
    code, host, _ = desk.start(show, people, **booking)
    play_out(desk, code)
    return code, host


def play_out(desk, code):
    """People who let their time run out are played by bots, which takes far fewer requests."""
    while desk.view(code)["status"] != "finished":
        desk.wait(600)


def shelve(folder, records):
    """Put rehearsed episodes in a data folder's database."""

    async def store_all(store):
        for night, record in enumerate(records):
            await store.create(record, 1_790_000_000 + 86_400 * night)
            handover = seasons.handover(record)
            await store.save(Changes(record.code, record.status, [], 0, record.entries, handover))
        store.close()

    folder.mkdir(exist_ok=True)
    with ThreadPoolExecutor() as thread:  # Playwright may have this one's event loop
        thread.submit(asyncio.run, store_all(Store(sqlite_url(folder / "studio.db")))).result()
