"""One champion's whole reign, through the store, with the studio restarted between nights."""

import pytest

from bigboard.studio.model.sources import Sources
from tests.kit.season import play_an_episode
from tests.kit.take import Stacked

TENS = [f"{rank}{suit}" for suit in "♠♥♣♦" for rank in ("10", "J", "Q", "K")]


class Rigged(Stacked):
    """Tens come first. The House shows 17 and Ann is dealt 20, and no key ever starts a car."""

    def shuffle(self, label, items):
        shown = [str(item) for item in items]
        if "-deck-" in label and len(items) == 52 and label.startswith("9-"):
            wanted = ["2♠", "10♠", "7♠", "J♠", "Q♠"]
        elif "-deck-" in label:
            wanted = [card for card in ["2♠", *TENS] if card in shown]
        else:
            rigged = {
                "tiles": ["Half Check", "$500"],
                "key": ["dead"],
                "number": ["11"],
                "letters": ["Instant Control"],
            }
            wanted = rigged.get(label.split("-")[1], [])
        return Stacked(any=wanted).shuffle("0-any-0", items)


def ann_reigns(prompt, name):
    """Challengers freeze at once, lose Intuition, and keep every card until they bust."""
    asked = prompt.describe()
    options = [option["id"] for option in asked.get("options", [])]
    if prompt.answer_key or not options:
        return None if prompt.answer_key else 1
    if "keep" in options:
        return "give" if name == "Ann" else "keep"
    return next((move for move in ("play-on", "stay", "freeze") if move in options), options[0])


@pytest.mark.rule("GH-5", "GH-60", "GH-66", "GH-82", "GH-85")
def test_everything_that_carries_over(tmp_path):
    sources = Sources(chance=lambda *_: Rigged())
    bands = dict.fromkeys(("lucky_7_prizes", "package_prizes"), (1000, 1000))
    rules = bands | {"letters_a_shuffle": 1, "lucky_7_car": (20_000, 20_000), "package_trip": (5000, 5000)}
    rooms = [
        play_an_episode(
            tmp_path / "db",
            ["Ann", "Bo", "Cy", "Di"],
            ann_reigns,
            sources=sources,
            show="gambit-hour",
            rules=rules,
        )
        for _ in range(6)
    ]
    carried = [room.record.setup.season.carry for room in rooms[1:]]

    def jackpot(name):
        return [sum(prize["value"] for prize in one["jackpots"]["holdings"][name]) for one in carried]

    def reign(name):
        return [one["reign"][name] for one in carried]

    def paid(reason):
        nights = [[paid for event in room.record.events for paid in event.money] for room in rooms[:5]]
        return [
            sum(paid.amount for paid in night if paid.seat == 1 and reason in paid.reason) for night in nights
        ]

    assert [room.roster.champion for room in rooms] == [None, 1, 1, 1, 1, None]
    assert (reign("night"), reign("step"), reign("half_checks")) == (
        [1, 2, 3, 4, 0],
        [1, 2, 3, 4, 0],
        [1, 0, 1, 0, 0],
    )
    assert (reign("key"), [len(gone) for gone in reign("cars_gone")]) == ([*"GGGG", ""], [1, 2, 3, 4, 0])
    assert reign("cars")[0] == reign("cars")[3]
    assert paid("Board's pot") == [3000, 5500, 10_500, 25_500, 50_500]
    assert paid("Half Checks") == [0, 10_000, 0, 10_000, 0]

    nights = range(1, 6)
    assert jackpot("first_half_21") == [500 + 3 * 250 * night for night in nights]
    assert jackpot("intuition") == [1000 + 2 * 500 * night for night in nights]
    assert jackpot("any_21") == [2500 + 4 * 500 * night for night in nights]
    assert jackpot("blackjack_bonus") == [10_000 + 4 * 2500 * night for night in nights]
    assert jackpot("lucky_7") == [26_000, 27_000, 28_000, 29_000, 32_500]
    assert (jackpot("hit_me"), paid("Hit Me")) == ([1000] * 5, [1000] * 5)
    assert jackpot("deluxe_bonus") == [100_000 + 50_000 * night for night in nights]
    assert jackpot("package") == [5000 + 1000 * night for night in nights]
