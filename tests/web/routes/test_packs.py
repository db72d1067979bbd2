import base64

import pytest

from bigboard.questions.packs.pack_format import built_in
from bigboard.web.middleware.request_limits import LARGEST_BODY
from bigboard.web.routes import imports, pack_entries, packs
from tests.kit.photographs import photograph
from tests.kit.server import KEY, bearer

NAME = "5/B: Zoë’s & co?"
SHEET = "Question,Answer\nCapital of Kenya?,Nairobi\nCapital of Peru?,\nCapital of Colombia?,Bogotá\n"
PERU = {"kind": "typed", "fields": {"text": "Capital of Peru?", "answer": "Lima"}}
ROUTES = [
    (*route.methods, route.path) for part in (packs, pack_entries, imports) for route in part.router.routes
]


@pytest.fixture
def call(api):
    def call(route, body=None, status=None, **query):
        method, path = route.split()
        sent = {"content" if isinstance(body, bytes) else "json": body}
        response = api.http.request(method, f"/api/{path}", params=query, headers=bearer(KEY), **sent)
        assert response.status_code == status if status else response.is_success, response.text
        return response.json() if "json" in response.headers["content-type"] else response.content

    return call


def file(data, **more):
    return {"file": base64.b64encode(data.encode() if isinstance(data, str) else data).decode(), **more}


def listed(call, name=NAME, **query):
    return call("GET pack/entries", name=name, **query)["entries"]


def answers(call, **query):
    return [one["fields"]["answer"] for one in listed(call, **query)]


def test_every_route_takes_the_studio_key(api):
    _, host_token = api.open_room()
    refusals = {api.http.request(*route, headers=bearer(host_token)).status_code for route in ROUTES}
    assert refusals == {401}


def test_a_large_body_is_read_only_with_the_key_and_only_where_it_is_needed(api, call):
    read = []

    def body():
        read.append(True)
        yield bytes(2 * LARGEST_BODY)

    assert (api.http.post("/api/imports", content=body()).status_code, read) == (401, [])
    call("POST packs", {"name": "x" * LARGEST_BODY}, status=413)
    call("POST imports/preview", file(SHEET + "\n" * LARGEST_BODY))
    claimed = api.http.post("/api/pictures", headers=bearer(KEY) | {"Content-Length": "25000001"})
    assert (claimed.status_code, "25 MB" in claimed.text) == (413, True)


def test_a_preview_names_the_bad_row_and_its_fix_joins_the_import(call, data_folder):
    preview = call("POST imports/preview", file(SHEET))
    assert [(row["line"], row["draft"]["text"]) for row in preview["skipped"]] == [(3, "Capital of Peru?")]
    assert not (data_folder / "packs").exists()
    call("POST imports", file(SHEET, name=NAME, licence="CC0", fixed=[PERU]))
    assert answers(call) == ["Nairobi", "Bogotá", "Lima"]
    assert answers(call, search="BOGOTA capital") == ["Bogotá"]
    described = {"name": NAME, "counts": {"typed": 3}, "credit": "", "licence": "CC0"}
    assert call("GET packs")["packs"][-1] == described


def test_a_mixed_sheet_keeps_its_order_with_its_fixed_rows_in_their_places(call):
    sheet = "Question,Answer,Wrong\nA?,,\nB?,Bee,\nC?,Sea,Land\nD?,,\nE?,,\nF?,Eff,\n"
    preview = call("POST imports/preview", file(sheet))
    assert [one["kind"] for one in preview["sample"]] == ["typed", "multiple-choice", "typed"]
    fixed = [{"kind": "typed", "fields": row["draft"] | {"answer": "Fixed"}} for row in preview["skipped"]]
    places = [row["place"] for row in preview["skipped"]]
    call("POST imports", file(sheet, name=NAME, fixed=fixed, places=places))
    call("POST packs", {"name": "Copy", "copy_of": NAME})
    call("POST imports", file("Question,Answer,Wrong\nG?,Gee,\nH?,Aitch,Eye\n", into="Copy"))
    assert "".join(one["fields"]["text"] for one in listed(call, "Copy")) == "A?B?C?D?E?F?G?H?"


@pytest.mark.parametrize(
    "body",
    [
        file(SHEET, fixed=[{"kind": "typed", "fields": {"text": "No answer"}}]),
        file(SHEET, hints={"header_row": "first"}),
        file(SHEET, name=built_in()[0].name),
        file(SHEET, into=built_in()[0].name),
        file("Question,Answer\nNothing?,\n"),
        file(b"PK\x03\x04 and no more"),
        {"file": "not base64"},
        b"{",
    ],
)
def test_a_failed_import_says_why_and_stores_nothing(call, data_folder, body):
    assert call("POST imports", body, status=422)["detail"].endswith((".", "?"))
    assert list(data_folder.rglob("*.toml")) == []


def test_a_stale_tab_never_changes_the_wrong_entry(call):
    call("POST imports", file(SHEET, name=NAME))
    kenya, colombia = (one["ref"] for one in listed(call))
    call("DELETE pack/entries", name=NAME, ref=kenya)
    call("DELETE pack/entries", name=NAME, ref=kenya, status=409)
    call("PUT pack/entries", PERU, name=NAME, ref=kenya, status=409)
    assert answers(call) == ["Bogotá"]
    call("PUT pack/entries", PERU, name=NAME, ref=colombia)
    assert answers(call) == ["Lima"]


def test_a_built_in_pack_is_changed_only_as_a_copy(call):
    name = built_in()[0].name
    call("POST pack/entries", PERU, name=name, status=422)
    call("PATCH pack", {"name": "Mine"}, name=name, status=422)
    assert "Make a copy" in call("DELETE pack", name=name, status=422)["detail"]
    call("POST packs", {"name": "Copy", "copy_of": name})
    assert call("PATCH pack", {"name": NAME}, name="Copy")["credit"] == built_in()[0].credit
    assert listed(call, page=2) == listed(call, name, page=2) != listed(call, page=1)
    call("DELETE pack", name=NAME)
    assert not any(pack["own"] for pack in call("GET shelf")["packs"])


@pytest.mark.parametrize("to", ["toml", "csv", "xlsx", "zip"])
def test_an_export_imports_again(call, to):
    call("POST imports", file(SHEET, name=NAME))
    call("POST imports", file(call("GET pack/export", name=NAME, to=to), name="Again"))
    assert listed(call, "Again") == listed(call)


def test_a_face_keeps_its_picture_and_is_only_ever_served_as_a_jpeg(call):
    svg = next(pack for pack in built_in() if "face" in pack.entries)
    call("POST packs", {"name": NAME, "copy_of": svg.name})
    picture = call("POST pictures", photograph())["picture"]
    call("POST pack/entries", {"kind": "face", "fields": {"answer": "Rose", "picture": picture}}, name=NAME)
    [rose] = listed(call, search="rose", kind="face")[-1:]
    call("PUT pack/entries", {"kind": "face", "fields": {"answer": "Gran"}}, name=NAME, ref=rose["ref"])
    assert f'answer = "Gran"\npicture = "{picture}"' in call("GET pack/export", name=NAME).decode()
    drawn = call("GET pack/picture", name=NAME, ref=listed(call)[0]["ref"])["picture"]
    assert drawn.startswith("data:image/jpeg;base64,/9j/")


def test_the_host_is_told_what_will_repeat_and_what_will_fill_in(call):
    def verdicts(**query):
        return {
            one["kind"]: (one["have"], one["verdict"])
            for one in call("GET packs/enough", **query)["supplies"]
        }

    call(
        "POST imports",
        file(SHEET, name=NAME, fixed=[{"kind": "grocery", "fields": {"name": "Jam", "cents": 9}}]),
    )
    assert verdicts(show="high-rollers", edition="1974-faces", pack=NAME) == {
        "question": (2, "repeats"),
        "face": (0, "built-in"),
        "prize": (0, "built-in"),
    }
    assert verdicts(show="top-card", pack=NAME)["grocery"] == (1, "topped-up")
    assert {verdict for _, verdict in verdicts(show="gambit-hour").values()} == {"enough"}
    assert verdicts(show="instant-millionaire") == {}
