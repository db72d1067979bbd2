import asyncio
import threading
from statistics import mean, stdev

import pytest

from bigboard.engine import registry
from bigboard.odds import coach
from bigboard.studio.commands.amending import Undo
from bigboard.studio.commands.by_post import GiveOrders
from bigboard.studio.commands.hosting import Start
from bigboard.studio.runtime import coaching
from tests.kit.rehearsal import Rehearsal
from tests.kit.server import eventually


def to_a_gamble(api, **booking):
    while True:
        code, _, (ann,) = api.start("millionaire-bonus", untimed=True, **booking)
        if prompt := api.move(code, ann, api.view(code, ann)["prompt"]).json()["prompt"]:
            return code, ann, prompt


def test_a_contestant_sees_the_odds_only_if_the_room_has_a_coach(api):
    plain, bo, _ = to_a_gamble(api)
    code, ann, _ = to_a_gamble(api, coach=True)
    odds = eventually(lambda: api.view(code, ann)["coach"])
    go, stop = odds["replies"]
    assert (odds["exact"], go["id"], go["prize"] > stop["prize"]) == (True, "go", True)
    assert stop["label"] == f"Stop with ${stop['prize']:,.0f}"
    assert (api.view(plain, bo)["coach"], api.view(code)["coach"]) == (None, None)


def test_a_slow_coach_holds_nothing_up(api, monkeypatch):
    thinking = threading.Event()
    monkeypatch.setattr(coach, "coaching", lambda *_: thinking.wait(60) and None)
    try:
        code, ann, _ = to_a_gamble(api, coach=True)
        api.finish(code, [ann])
        assert api.view(code)["status"] == "finished"
    finally:
        thinking.set()


def test_the_review_comes_after_the_curtain_and_says_what_a_mistake_cost(api):
    code, ann, prompt = to_a_gamble(api)
    assert api.get(f"/{code}/review").status_code == 409
    won = api.move(code, ann, prompt, "stop").json()["winnings"]["Ann"]
    (review,) = api.get(f"/{code}/review").json()["reviews"]
    (mistake,) = review["worst"]
    assert (review["name"], review["decisions"], mistake["chose"], mistake["other"]) == (
        "Ann",
        1,
        f"Stop with ${won:,}",
        "Go on",
    )
    assert (mistake["edge"] < -20_000, review["luck"]) == (True, {"games": 0, "money": pytest.approx(0)})


def reviewed(show):
    async def review():
        return await coaching.review(show.room)

    show.finish()
    return asyncio.run(review())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "kind"), [("high-rollers-game", "games"), ("semi-final", "games"), ("intuition", "money")]
)
def test_luck_evens_out(game, kind):
    luck = [
        reviewed(Rehearsal(game, pace="instant", untimed=True, seed=seed, bots="perfect"))[1]["luck"][kind]
        for seed in range(60)
    ]
    assert abs(mean(luck)) < 4 * stdev(luck) / len(luck) ** 0.5


@pytest.mark.parametrize("name", [name for name, show in registry.shows().items() if show.has_coach])
def test_a_whole_episode_is_reviewed_even_after_an_undo(name):
    show = Rehearsal(
        name,
        ("Ann", "Bo"),
        pace="instant",
        untimed=True,
        seed=2,
        rules={"crazy_eights_boxes": 8} if "million" in name else {},
    )
    while len(show.console["moves"]) < 2:
        show.step()
    show.do(Undo(entry=show.console["moves"][0]["entry"]))
    reviews = reviewed(show).values()
    assert sum(review["decisions"] for review in reviews) >= 3
    assert all(one["edge"] > 0 and one["game"] for review in reviews for one in review["best"])


def test_the_review_leaves_out_what_a_bot_chose_under_play_for_me():
    def decisions(orders):
        show = Rehearsal("crazy-eights", "ABC", pace="post", start=False)
        for seat in (1, 2, 3):
            show.do(GiveOrders(seat=seat, orders=orders))
        show.do(Start())
        show.finish()

        async def review():
            return await coaching.review(show.room)

        return sum(one["decisions"] for one in asyncio.run(review()).values())

    assert decisions({"play-for-me": 1}) == 0 < decisions({"pass-at": 50})
