"""No request crashes or hangs a real server. Schemathesis makes them up from the server's own description.

BIGBOARD_EXAMPLES=100 asks for that many of each route, and new ones on every run.
"""

import json
from itertools import cycle
from urllib.parse import quote, urlencode

import pytest
import schemathesis
from hypothesis import given
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.kit.awkward import AWKWARD, AWKWARD_IN_A_URL, examples, with_each_part_replaced
from tests.kit.every_role import QUERY, EveryRole, add_packs
from tests.kit.server import KEY, Server, bearer, eventually

pytestmark = pytest.mark.slow

ROLES = ("key", "contestant", "host", "teammate", "audience", "nobody")
STATES = ("playing", "lobby", "finished")
# Free-form fields, filled in so that their insides are tried too.
NESTED = {
    "rules": {"currency": "£"},
    "orders": {"stop": 1},
    "hints": {"encoding": "utf-8", "columns": ["question", "answer"], "header_row": 1},
    "packs": ["Ours"],
    "sides": [{"name": "Ours", "rules": {"currency": "£"}}],
}


class Caller:
    def __init__(self, server):
        self.server, self.ref = server, ""
        self.description = server.http.get("/openapi.json").json()
        self.operations = [
            one.ok() for one in schemathesis.openapi.from_dict(self.description).get_all_operations()
        ]
        self.houses = {}

    def each_operation(self):
        for operation in self.operations:
            if operation.path.startswith("/api/pack"):  # the one before may have deleted ours
                self.ref = add_packs(self.server)
            yield operation

    def house(self, state):
        """A room in that state. One that the last request moved on, or took a seat from, is replaced."""
        if house := self.houses.get(state):
            view = self.server.get(f"/{house.code}", house.tokens["contestant"]).json()
            if view.get("status") == state and not view["paused"]:
                return house
        self.houses[state] = EveryRole.open(
            self.server, state, pace="post" if state == "playing" else "instant"
        )
        return self.houses[state]

    def sound(self, operation, house):
        """The parts of a request that the route would take."""
        known = house.body() | NESTED
        content = operation.definition.raw.get("requestBody", {}).get("content", {})
        schema = content.get("application/json", {}).get("schema", {})
        schema = schema.get("anyOf", [schema])[0]
        schema = self.description["components"]["schemas"].get(schema.get("$ref", "").split("/")[-1], schema)
        fields = schema.get("properties", {})
        query = QUERY | {"ref": self.ref}
        return {
            "path": {one.name: house.path()[one.name] for one in operation.path_parameters},
            "query": {one.name: query.get(one.name, ...) for one in operation.query},
            "body": {name: known.get(name, ...) for name in fields},
        }

    def call(self, operation, token, path, query, body):
        if operation.path.endswith("/channel"):
            body = {"address": None}  # The server would send notices to any other.
        if operation.path == "/api/lab" and isinstance(body, dict):
            body = body | {"games": 1}
        url = operation.path.format(**{name: _escaped(value) for name, value in path.items()})
        url += "?" + urlencode(_given(query), doseq=True, errors="surrogatepass")
        content = body if isinstance(body, bytes) else json.dumps(_given(body), default=repr)
        headers = bearer(token) | {"Content-Type": "application/json"}
        answer = self.server.http.request(operation.method, url, content=content, headers=headers)
        assert answer.status_code < 500, f"{operation.method} {url} {content!r:.600}"
        if operation.label == "POST /api/lab":
            self.server.http.delete("/api/lab", headers=bearer(KEY))
        return answer


def _given(fields):
    """`...` stands for a field that is left out."""
    return (
        {name: one for name, one in fields.items() if one is not ...} if isinstance(fields, dict) else fields
    )


def _escaped(part):
    # Dots are escaped so that `..` cannot lead to another route.
    return quote(str(part), safe="", errors="surrogatepass").replace(".", "%2E")


@pytest.fixture(scope="module")
def caller(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        # As if through a proxy, from many visitors, since one who sent so many stale tokens would be slowed.
        visitors = cycle({"X-Forwarded-For": f"192.0.2.{number}"} for number in range(256))
        server.http.event_hooks = {"request": [lambda request: request.headers.update(next(visitors))]}
        yield Caller(server)


def roles_for(operation):
    """Only in a room does more than one role get past the door."""
    is_in_a_room = operation.path.startswith("/api/rooms/{code}") and "studio key" not in str(
        operation.definition.raw.get("description")
    )
    return ROLES if is_in_a_room else ("contestant",) if operation.path == "/api/link" else ("key",)


def assert_all_is_well(caller):
    for house in caller.houses.values():
        for page in ("", "/log", "/posts"):
            assert caller.server.get(f"/{house.code}{page}").status_code in (200, 404)
    for page in ("episodes", "seasons", "rooms", "shelf"):
        caller.server.http.get(f"/api/{page}", headers=bearer(KEY)).raise_for_status()


def test_requests_that_are_made_up_from_the_description(caller):
    statuses = set()
    for operation in caller.each_operation():

        @examples(5)
        @given(
            case=st.one_of(*(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)),
            state=st.sampled_from(STATES),
            role=st.sampled_from(roles_for(operation)),
            chance=st.randoms(use_true_random=True),
        )
        def attempt(case, state, role, chance):
            house = caller.house(state)
            sound = caller.sound(case.operation, house)
            made_up = {"path": case.path_parameters or {}, "query": case.query or {}, "body": case.body}
            # Made-up ids name nothing, so most requests borrow some real ones.
            for part, fields in made_up.items():
                if isinstance(fields, dict):
                    real = {name: one for name, one in _given(sound[part]).items() if chance.random() < 0.6}
                    made_up[part] = fields | real
            made_up["path"]["code"] = house.code
            statuses.add(caller.call(case.operation, house.tokens[role], **made_up).status_code)

        attempt()
    assert_all_is_well(caller)
    assert statuses >= {200, 201, 403, 409, 422}, "they got past the door"
    assert 429 not in statuses


def test_an_awkward_value_in_each_field_of_a_sound_request(caller):
    """These are values that JSON can carry, but that Schemathesis never makes up."""
    for operation in caller.each_operation():
        house = caller.house(
            "lobby" if operation.path.endswith(("/start", "/seats", "/people")) else "playing"
        )
        sound = caller.sound(operation, house)
        is_for_a_seat = operation.path.endswith(("{code}/moves", "/calls"))
        token = house.tokens["contestant" if is_for_a_seat else "key"]
        code = {"code": sound["path"].pop("code", None)}
        for part, values in (("path", AWKWARD_IN_A_URL), ("query", AWKWARD_IN_A_URL), ("body", AWKWARD)):
            for changed in with_each_part_replaced(sound[part], values):
                request = sound | {part: changed}
                caller.call(operation, token, **request | {"path": request["path"] | code})
    assert_all_is_well(caller)


@pytest.mark.parametrize("route", ["moves", "seats/1/moves"])
def test_a_typed_answer_with_a_nul_and_half_an_emoji_is_taken(api, route):
    code, host, (ann,) = api.start("top-card", untimed=True)

    def a_question():
        if (prompt := api.view(code, ann)["prompt"]) and prompt["kind"] != "text":
            api.move(code, ann, prompt)
            return None
        return prompt

    move = json.dumps({"prompt": eventually(a_question)["id"], "reply": "Ni\0le \ud83c"})
    headers = bearer(ann if route == "moves" else host) | {"Content-Type": "application/json"}
    api.http.post(f"/api/rooms/{code}/{route}", content=move, headers=headers).raise_for_status()
