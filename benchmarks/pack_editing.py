"""Times saving one entry through the editor's routes: python -m benchmarks.pack_editing

The figures are the median processor time of a whole request. It fails if an edit is lost.
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.imports import row
from bigboard.questions.packs.entry_types import MULTIPLE_CHOICE
from bigboard.questions.packs.pack_format import Pack, entry, read_pack
from bigboard.studio.files.data_folder import user_packs
from bigboard.studio.store.connect import sqlite_url
from tests.kit.app_client import app_client
from tests.kit.server import KEY, bearer

SIZES = 1_000, 20_000
ROUNDS = 15
NAME = "Large"


def fields(n: int) -> dict[str, object]:
    category, difficulty, text, answer, *wrong, _ = row(n)
    return {"text": text, "answer": answer, "wrong": wrong, "category": category, "difficulty": difficulty}


def measure(folder: Path, size: int) -> dict[str, float]:
    """Milliseconds, by kind of edit."""
    os.environ["BIGBOARD_DATA"] = str(folder)
    questions = [(MULTIPLE_CHOICE, entry(MULTIPLE_CHOICE, fields(n))) for n in range(size)]
    user_packs().add(Pack(NAME).holding(questions))
    with app_client(sqlite_url(folder / "studio.db").render_as_string()) as api:

        def send(method: str, body: object = None, **query: object):
            return api.http.request(
                method, "/api/pack/entries", params={"name": NAME, **query}, json=body, headers=bearer(KEY)
            ).raise_for_status()

        def timed(method: str, n: int) -> float:
            ref = send("GET", page=size // 60).json()["entries"][0]["ref"]  # halfway through the pack
            body = None if method == "DELETE" else {"kind": MULTIPLE_CHOICE, "fields": fields(n)}
            started = time.process_time()
            send(method, body, ref=ref)
            return 1000 * (time.process_time() - started)

        costs = {
            edit: median(timed(method, size + n) for n in range(ROUNDS))
            for edit, method in {"change": "PUT", "add": "POST", "delete": "DELETE"}.items()
        }
    catalog = user_packs().catalog()
    stored = read_pack(catalog.files[NAME]).questions
    if len(stored) != size or stored != catalog.choose([NAME])[0].questions:
        sys.exit(f"An edit to the pack of {size:,} was lost.")
    return costs


def main() -> None:
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            costs = measure(Path(folder), size)
        print(f"{size:>6,} questions: " + ", ".join(f"{edit} {ms:.0f} ms" for edit, ms in costs.items()))


if __name__ == "__main__":
    main()
