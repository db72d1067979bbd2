"""Ways to make a past, and to ask about it with the studio key."""

from bigboard.studio.model import seasons
from bigboard.studio.store import episodes, upgrade
from bigboard.studio.store.connect import sqlite_url
from tests.kit.server import KEY, bearer

QUICK = {"show": "high-rollers", "season": "Friday nights", "rules": {"games_to_win": 1}}


def ask(api, method, path, **query):
    return api.http.request(method, f"/api/{path}", params=query, headers=bearer(KEY))


def erase(api, name):
    return api.http.post("/api/names/erase", json={"name": name}, headers=bearer(KEY))


def listed(api, **query):
    return [one["code"] for one in ask(api, "GET", "episodes", **query).raise_for_status().json()["episodes"]]


def aired(api, people, show="instant-millionaire", **booking):
    """Play an episode through. Return its code and its host's token."""
    code, host, _ = api.start(show, people, **booking)
    play_out(api, code)
    return code, host


def play_out(api, code):
    """People who let their time run out are played by bots, which takes far fewer requests."""
    while api.view(code)["status"] != "finished":
        api.wait(600)


def store_records(folder, records):
    """Put rehearsed episodes in a data folder's database."""

    folder.mkdir(exist_ok=True)
    engine = upgrade.opened(sqlite_url(folder / "studio.db"))
    with engine.begin() as db:
        for night, record in enumerate(records):
            episodes.create(db, record, 1_790_000_000 + 86_400 * night)
            handover = seasons.handover(record)
            episodes.save(db, [episodes.Changes(record.code, record.status, [], 0, record.entries, handover)])
    engine.dispose()
