"""Damaged files and socket messages get a reason, and input past a limit costs a server little memory.

tests/questions/importers/test_damage.py does the same for question files. `make fuzz` looks harder.
"""

import base64
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from websockets.exceptions import ConnectionClosedError
from websockets.sync.client import connect

from bigboard.engine.errors import BadInput
from bigboard.questions.file_reading import parse_toml
from bigboard.questions.media import portrait_images, svg_sandbox
from tests.kit.awkward import AWKWARD, examples
from tests.kit.every_role import GUESS, EveryRole, studio_in
from tests.kit.fuzzing import targets
from tests.kit.server import KEY, Server, bearer
from tests.questions.importers.test_damage import CUTS, TOO_MUCH, damaged

pytestmark = pytest.mark.slow

MEMORY = 600_000_000
NOT_QUESTION_FILES = ("pack", "picture", "rules", "backup")
ANYTHING = st.sampled_from(AWKWARD) | st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=3,
)


@pytest.mark.parametrize("kind", NOT_QUESTION_FILES)
@examples(40)
@given(data=st.data(), cuts=CUTS)
def test_a_damaged_file_is_read_or_refused(kind, data, cuts):
    feed, sound = targets()[data.draw(st.sampled_from([name for name in targets() if name.startswith(kind)]))]
    feed(damaged(sound, cuts))


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    with studio_in(tmp_path_factory.mktemp("data")) as api:
        yield EveryRole.open(api)


@st.composite
def spoiled(draw, message):
    """With a field changed, with bytes changed, or not a message at all."""
    changed = message | draw(st.dictionaries(st.sampled_from(list(message)), ANYTHING, min_size=1))
    cut = damaged(json.dumps(message).encode(), draw(CUTS))
    return draw(st.sampled_from([changed, cut, cut.decode(errors="replace"), json.dumps(draw(ANYTHING))]))


def assert_each_refusal_has_a_reason(heard):
    for refusal in (one for one in heard if "error" in one):
        assert refusal["error"] in (401, 403, 409, 422)
        assert refusal["detail"].endswith((".", "?"))


@examples(40)
@given(greeting=spoiled({"token": KEY, "console": True}))
def test_a_spoiled_greeting_gets_a_view_or_a_reason(house, greeting):
    first, *_ = heard = house.converse(greeting)
    assert first.keys() & {"error", "scene", "pong"}
    assert_each_refusal_has_a_reason(heard)


@pytest.mark.parametrize("kind", ["move", "ping", "echo", "guess"])
@examples(25)
@given(data=st.data(), role=st.sampled_from(["contestant", "audience", "host", "nobody"]))
def test_after_a_spoiled_message_the_socket_still_answers(house, kind, data, role):
    message = data.draw(spoiled({"prompt": "", "reply": "1"} if kind == "move" else {kind: GUESS}))
    if isinstance(message, dict) and message.get("prompt") == "":
        message["prompt"] = house.move()["prompt"]
    heard = house.converse({"token": house.tokens[role]}, message)
    assert "pong" in heard[-1]
    assert_each_refusal_has_a_reason(heard)


def upload(file, name="large"):
    return "imports/preview", json.dumps({"file": base64.b64encode(file).decode(), "file_name": name})


def entry(**fields):
    return "entries/check", json.dumps(
        {"kind": "typed", "fields": {"text": "Who?", "answer": "Ella"} | fields}
    )


def blank(side):
    Image.new("1", (side, side)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def svg(drawing):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{drawing}</svg>'.encode()


def megabytes(count):
    """In chunks, so that no header gives the size away."""
    return (bytes(1_000_000) for _ in range(count))


RULES = "shows/high-rollers/settings/read"
VAST_TILE = '<pattern id="p" width="5000" height="5000"><path d="M0 0h9v9z"/></pattern>'
# The route and what is sent to it, the status, and words that the reason must have.
PAST_A_LIMIT = {
    "body": (lambda: ("rooms", bytes(64 * 1024 + 1)), 413, "at most 64 KB"),
    "body of no stated length": (lambda: ("rooms", megabytes(20)), 413, "at most 64 KB"),
    "entry's body": (lambda: ("entries/check", bytes(2_000_001)), 413, "at most 2 MB"),
    "import's body": (lambda: ("imports", megabytes(71)), 413, "at most 70 MB"),
    "picture's body": (lambda: ("pictures", megabytes(26)), 413, "at most 25 MB"),
    **{
        limit: (lambda limit=limit: upload(TOO_MUCH[limit]()), 422, limit)
        for limit in (
            *("over 50 MB", "2,000,000 lines", "100,000 questions", "200,000 rows", "256 columns"),
            *("4,000,000 cells", "50,000,000 characters", "when unpacked"),
        )
    },
    "pixels": (lambda: ("pictures", blank(8001)), 422, "over 64 megapixels"),
    "SVG's size": (lambda: ("pictures", svg(" " * 500_000)), 422, "at most 500 KB"),
    "SVG's depth": (lambda: ("pictures", svg("<g>" * 5000 + "</g>" * 5000)), 422, "not a picture"),
    "SVG's memory": (
        lambda: ("pictures", svg(VAST_TILE + '<circle r="9" fill="url(#p)"/>')),
        422,
        "intricate",
    ),
    "question": (lambda: entry(text="x" * 701), 422, "700"),
    "answer": (lambda: entry(answer="x" * 121), 422, "120"),
    "pack's name": (lambda: ("packs", json.dumps({"name": "x" * 81})), 422, "80"),
    "season's name": (
        lambda: ("rooms", json.dumps({"show": "gambit-hour", "season": "x" * 41})),
        422,
        "1 to 40",
    ),
    "JSON's depth": (lambda: ("rooms", "[" * 60_000), 422, "nests too deep"),
    "JSON's number": (lambda: ("rooms", f'{{"played": {"9" * 60_000}}}'), 422, "too long a number"),
    "field's depth": (lambda: entry(text=AWKWARD[-1]), 422, "more than 20 levels"),
    "TOML's depth": (lambda: (RULES, "a = " + "[" * 60_000), 422, "more than 20 levels"),
    "TOML's key": (lambda: (RULES, "a." * 30_000 + "a = 1"), 422, "more than 20 levels"),
    "TOML's number": (lambda: (RULES, "currency = 0x" + "f" * 9000), 422, "far too large"),
    "pack's key": (lambda: upload(b'"\\"".' * 100_000 + b"a = 1", "a.toml"), 422, "more than 20 levels"),
}


def test_input_past_each_limit_is_refused_by_a_server_that_is_short_of_memory(data_folder, subtests):
    with Server(data_folder, memory=MEMORY) as server:
        code, _, (ann,) = server.start("millionaire-bonus", untimed=True)
        for limit, (make, status, words) in PAST_A_LIMIT.items():
            with subtests.test(limit):
                path, content = make()
                headers = bearer(KEY) | {"Content-Type": "application/json"}
                refusal = server.http.post(f"/api/{path}", content=content, headers=headers)
                assert (refusal.status_code, words in refusal.text) == (status, True), refusal.text[:300]

        for greeting in ([], [json.dumps({"token": ann})]):
            with connect(f"ws://127.0.0.1:{server.port}/api/rooms/{code}/live", proxy=None) as socket:
                for message in (*greeting, "x" * (64 * 1024 + 1)):
                    socket.send(message)
                with pytest.raises(ConnectionClosedError, match=r"1009 \(message too big\)"):
                    list(socket)

        server.move(code, ann, server.view(code, ann)["prompt"]).raise_for_status()


def test_an_svg_that_would_take_hours_to_draw_is_given_up(monkeypatch):
    monkeypatch.setattr(svg_sandbox, "PATIENCE_SECONDS", 0.3)
    noise = '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="99999999"/></filter>'
    with pytest.raises(BadInput, match="too intricate"):
        portrait_images.uploaded(svg(noise + '<circle r="9" filter="url(#f)"/>'))


@pytest.mark.parametrize("line", ['"\\"{}"', "'{}\\'", '"""\n"{}""""', "'''\n'\\\\''{}'''", "1 # {}"])
def test_dots_in_text_are_not_taken_for_a_deep_key_and_hide_none(line):
    text = f"a = {line.format('.a' * 50)}\n"
    assert list(parse_toml(text, "It", "")) == ["a"]
    with pytest.raises(BadInput, match="levels deep"):
        parse_toml(f"{text}{'b.' * 50}b = an error that tomllib would report\n{text}", "It", "")
