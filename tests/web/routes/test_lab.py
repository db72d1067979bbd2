import multiprocessing
import os
import sys

import psutil
import pytest

from tests.kit.server import KEY, bearer, eventually

pytestmark = pytest.mark.slow

ENDLESS = {"show": "high-rollers", "bots": "casual", "games": 10_000}


def lab(api, method="GET", **body):
    return api.http.request(method, "/api/lab", json=body or None, headers=bearer(KEY))


def test_the_lab_takes_the_studio_key(api):
    assert {api.http.request(method, "/api/lab").status_code for method in ("GET", "POST", "DELETE")} == {401}


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ({"games": 10_001}, "at most 10,000"),
        ({"bots": "casul"}, "'casual'"),
        ({"sides": [{"name": "Ours", "rules": {"nonsense": 1}}]}, "nonsense"),
    ],
)
def test_a_bad_request_starts_nothing(api, fault, said):
    refusal = lab(api, "POST", **ENDLESS | fault)
    assert (refusal.status_code, lab(api).json()["job"]) == (422, None)
    assert said in refusal.json()["detail"]


def test_a_newer_job_replaces_the_last_and_its_page_has_a_policy_of_its_own(api):
    others = set(multiprocessing.active_children())
    first = lab(api, "POST", **ENDLESS).json()["job"]["id"]
    (worker,) = set(multiprocessing.active_children()) - others
    second = lab(api, "POST", show="hit-me", bots="casual", games=5, sides=[{"name": "<i>"}]).json()["job"][
        "id"
    ]
    assert not worker.is_alive()

    eventually(lambda: lab(api).json()["job"]["state"] != "working", seconds=200)
    page = api.http.get(f"/api/lab/{second}/report")
    assert "<b>&lt;i&gt;</b>" in page.text
    assert page.headers["content-security-policy"].startswith(
        "default-src 'none'; style-src 'unsafe-inline';"
    )
    assert api.http.get(f"/api/lab/{first}/report").status_code == 404


def test_a_job_can_be_stopped(api):
    lab(api, "POST", **ENDLESS)
    assert lab(api, "DELETE").json()["job"]["state"] == "stopped"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes, not niceness")
def test_the_work_is_at_low_priority_and_ends_with_the_studio(server):
    lab(server, "POST", **ENDLESS)
    eventually(lambda: (job := lab(server).json()["job"])["doing"] or job["problem"], seconds=200)
    children = psutil.Process(server.process.pid).children()
    (worker,) = (child for child in children if "spawn_main" in " ".join(child.cmdline()))
    assert os.getpriority(os.PRIO_PROCESS, worker.pid) >= 19
    server.process.terminate()
    server.process.wait()
    assert not worker.is_running()
