"""The report of who knew what, as a host and a pupil get it."""

import csv
import io
from random import Random

import pytest
from python_calamine import CalamineWorkbook

from bigboard.studio.files.data_folder import catalog
from tests.kit.classes import ALL_IN_ORDER, PACK, play_through, store_a_pack
from tests.kit.server import KEY, bearer, refused


def rows_of(response):
    return list(csv.DictReader(io.StringIO(response.raise_for_status().content.decode("utf-8-sig"))))


def a_lesson(api, names=("Ann", "Bo", "Cy"), count=3, knows=None):
    """Unless `knows` says otherwise, the first person knows everything, and the others only the first sum."""
    questions = store_a_pack(count)
    code, host, tokens = api.start("game-night", names, rules=ALL_IN_ORDER, packs=[PACK], untimed=True)
    knows = knows or (lambda token, question: token == tokens[0] or question == questions[0])
    return code, host, tokens, questions, play_through(api, code, tokens, questions, knows)


@pytest.mark.slow
def test_28_people_and_40_questions_make_1120_rows_that_match_what_was_answered(api):
    names, random = ["=SUM(A1)", "@Bo", "+Cy", *(f"Pupil {n}" for n in range(25))], Random(1)
    knowing = {}
    code, host, tokens, questions, given = a_lesson(
        api, names, 40, lambda token, one: knowing.setdefault((token, one.text), random.random() < 0.6)
    )
    expected = {
        (name, one.text, given[token, one.text], "right" if knowing[token, one.text] else "wrong")
        for name, token in zip(names, tokens, strict=True)
        for one in questions
    }
    rows = rows_of(api.get(f"/{code}/answers.csv", host))
    assert len(rows) == len(expected) == 1120
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]
    columns = ("name", "question", "given", "verdict")
    assert {tuple(row[one].removeprefix("'") for one in columns) for row in rows} == expected
    paid = [one for event in api.get(f"/{code}/log").json()["events"] for one in event.get("money", ())]
    assert sum(one["reason"] == "right answers" for one in paid) == sum(
        row["verdict"] == "right" for row in rows
    )

    book = CalamineWorkbook.from_filelike(io.BytesIO(api.get(f"/{code}/answers.xlsx", host).content))
    answers, grid, by_question = (book.get_sheet_by_name(one).to_python()[1:] for one in book.sheet_names)
    assert {(row[0], *row[2:5]) for row in answers} == expected
    assert [(len(row), row[2]) for row in grid] == [(44, sum(row[4:])) for row in grid]
    assert [row[1] for row in by_question] == [one.text for one in questions]


def test_the_hardest_questions_come_with_their_wrong_answers(api):
    code, host, *_ = a_lesson(api)
    _, typed, _ = api.get(f"/{code}/report", host).json()["questions"]
    assert (typed["right"], typed["asked"]) == (1, 3)
    assert typed["wrong"] == [{"given": "=1+1", "spellings": ["=1+1"], "count": 2}]


def test_a_pupil_gets_only_their_own_answers(api):
    code, _, (ann, *_), *_ = a_lesson(api)
    own = api.get(f"/{code}/report", ann)
    assert [one["name"] for one in own.json()["people"]] == ["Ann"]
    assert "=1+1" not in own.text


def test_a_verdict_is_corrected_after_the_show_and_the_winnings_stay(api):
    code, host, *_ = a_lesson(api)
    before, log = api.view(code)["winnings"], api.get(f"/{code}/log").json()
    question = api.get(f"/{code}/report", host).json()["questions"][1]["id"]
    api.post(f"/{code}/regrade", host, question=question, people=[2], right=True).raise_for_status()
    refused(api.post(f"/{code}/regrade", host, question=question, people=[4], right=True), 422, "not put to")
    refused(api.post(f"/{code}/regrade", host, question="x", people=[2], right=True), 422, "no such question")
    api.wait(700)
    rows = [row for row in rows_of(api.get(f"/{code}/answers.csv", host)) if row["number"] == "2"]
    assert [(row["verdict"], row["corrected"]) for row in rows] == [
        ("right", "no"),
        ("right", "yes"),
        ("wrong", "no"),
    ]
    assert (api.view(code)["winnings"], api.get(f"/{code}/log").json()) == (before, log)


def test_one_request_makes_a_pack_of_what_most_people_missed(api):
    code, _, _, questions, _ = a_lesson(api)
    made = [api.post(f"/{code}/missed", KEY).raise_for_status().json() for _ in range(2)]
    assert made == [{"name": name, "questions": 2} for name in ("Missed: Sums", "Missed: Sums 2")]
    (pack,) = catalog().choose([made[0]["name"]])
    assert (pack.questions, pack.credit) == (questions[1:], "Ms Sum")


def test_with_nothing_missed_there_is_no_pack(api):
    code, *_ = a_lesson(api, knows=lambda *_: True)
    refused(api.post(f"/{code}/missed", KEY), 409, "no pack to make")


def test_erasing_a_name_and_deleting_the_episode_reach_it(api):
    code, host, *_ = a_lesson(api)
    api.http.post("/api/names/erase", json={"name": "Bo"}, headers=bearer(KEY)).raise_for_status()
    assert {row["name"] for row in rows_of(api.get(f"/{code}/answers.csv", host))} == {
        "Ann",
        "Mystery Guest 1",
        "Cy",
    }
    api.http.delete(f"/api/episodes/{code}", headers=bearer(KEY)).raise_for_status()
    refused(api.get(f"/{code}/answers.csv", host), 404)
