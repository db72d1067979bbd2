import json
from random import Random

import pytest
from PIL import Image

HUGE = "9" * 5000
NOT_UTF8 = "caf\udce9"  # as Python reads such an argument


def post(bigboard, *arguments):
    ran = bigboard("post", *arguments, "--json")
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


def any_words(prompt, random):
    if prompt["kind"] == "choice":
        return random.choice(prompt["options"])["label"]
    return (
        f"${prompt['min']:,}"
        if prompt["kind"] == "number"
        else "50 " * 30
        if "numbers" in prompt
        else "no idea"
    )


@pytest.mark.slow
def test_a_whole_episode_runs_with_no_server(bigboard, tmp_path):
    players, random = ["--player", "Ann", "--player", "Bo Peep"], Random(1)
    state = post(bigboard, "new", "gambit-hour", *players, "--season", "Ours", "--deadline", "2d", "--wait")
    code, printed = state["code"], state["posts"]
    state = post(bigboard, "start", code, "--mix", "rhubarb custard")
    while printed.extend(state["posts"]) or state["status"] != "finished":
        name, prompt = state["waiting"][0].values()
        if name == "the host":
            state = post(bigboard, "rule", code, "wrong")
        elif prompt["text"] == "Your answer?" and random.random() < 0.7:
            state = post(bigboard, "move", code, name, "--judged", "right")
        elif random.random() < 0.1:
            state = post(bigboard, "time", code)
        else:
            state = post(bigboard, "move", code, name.lower(), any_words(prompt, random))

    picture, log = tmp_path / "board.png", tmp_path / "log.json"
    assert post(bigboard, "show", code, "--all", "--picture", picture, "--log", log)["posts"] == printed
    assert ("2 days" in printed[0], "rhubarb custard" in printed[1]) == (True, True)
    assert (bigboard("verify", log).status, Image.open(picture).format) == (0, "PNG")
    assert "Ours, episode 2" in post(bigboard, "next", code, *players, "--wait")["posts"][0]
    assert [room["status"] for room in post(bigboard, "status")["rooms"]] == ["lobby"]


def test_the_host_puts_things_right(bigboard):
    code = post(bigboard, "new", "high-rollers", "--player", "Ann", "--player", "Bo", "--step-by-step")[
        "code"
    ]
    post(bigboard, "move", code, "Ann", "--judged", "right")
    assert post(bigboard, "move", code, "Bo", "--judged", "wrong")["waiting"][0]["name"] == "Ann"
    assert (
        post(bigboard, "rule", code, "wrong", "--player", "Ann")["waiting"][0]["prompt"]["text"]
        == "Your answer?"
    )
    state = post(bigboard, "undo", code)
    assert [one["name"] for one in state["waiting"]] == ["Bo"]
    extended = post(bigboard, "extend", code, "12h", "--format", "discord")
    assert (
        round(extended["due"] - state["due"]),
        f"<t:{int(extended['due'])}:F>" in extended["posts"][0],
    ) == (43200, True)
    for name in ("Ann", "Bo"):
        post(bigboard, "orders", code, name, "pass-at=100", "pick-for-me")
    rolled = post(bigboard, "move", code, "Bo", "--judged", "right")["waiting"][0]["prompt"]["text"]
    assert rolled.startswith(("Make ", "Your answer")), "the order has rolled for them"
    link = post(bigboard, "link", code, "Bo", "--public-url", "https://example.org/games")["link"]
    assert link.startswith("https://example.org/games/turn#seat=")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["move", "ZZZZ", "Ann", "1"], "no room with that code"),
        (["move", "CODE", "Anne", "1"], "Choose from: Ann"),
        (["move", "CODE", "Ann", "seven"], "Choose from: 1, 2"),
        (["move", "CODE", "Ann"], "Give what they said"),
        (["move", "CODE", "Ann", "--judged", "right"], "not for an answer"),
        (["show", "CODE", "9"], "only 2 posts"),
        (["extend", "CODE", "soon"], "like 12h"),
        (["orders", "CODE", "Ann", "pass-at=high"], "from 0 to 100"),
        (["link", "CODE", "Ann"], "--public-url"),
        (["new", "lucky-number", "--player", "A", "--player", "B"], "Every seat is taken"),
        (["new", "gambit-hour", "--standing", "nite=2"], "Did you mean 'night'"),
        (["new", "lucky-number", "--deadline", "32d"], "up to 31 days"),
        (["new", "lucky-number", "--deadline", HUGE], "up to 31 days"),
        (["extend", "CODE", "999999w"], "up to 31 days"),
        (["orders", "CODE", "Ann", f"pass-at={HUGE}"], "from 0 to 100"),
        (["move", "CODE", "Ann", HUGE], "Choose from: 1, 2"),
        (
            ["start", "LOBBY", "--player", "Bo", "--mix", "x" * 201],
            "mix that you gave: it should have at most 200",
        ),
        (["start", "LOBBY", "--mix", NOT_UTF8], "Check the mix"),
    ],
)
def test_bad_input_names_the_cause_and_changes_nothing(bigboard, arguments, cause):
    codes = {
        "CODE": post(bigboard, "new", "lucky-number", "--player", "Ann")["code"],
        "LOBBY": post(bigboard, "new", "lucky-number", "--wait")["code"],
    }
    before = post(bigboard, "status")
    ran = bigboard("post", *(codes.get(word, word) for word in arguments))
    assert (ran.status, cause in ran.err, ran.err.count("\n"), ran.out) == (2, True, 1, ""), ran.err
    assert post(bigboard, "status") == before
