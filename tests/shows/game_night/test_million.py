import pytest

from tests.shows.game_night.table import Playing, letters, signs


def final(order, people=3, **how):
    """After a round that leaves seat 1 with $20,000, and the rest with $10,000."""
    rules = {"eights_opened": 1, "eights_pot": 10_000, "eights_most": 10_000, "starting_bank": 10_000}
    draws = {"boxes": ["8♠"], "letters": signs(order)}
    take = Playing("game-night", draws, rounds=["night-crazy-eights"], people=people, **rules, **how)
    return take.each("in" + " out" * (people - 1)).pick()


def uncalled(take, count):
    for _ in range(count):
        take.play(None).pick()
    return take


@pytest.mark.rule("GN-24")
@pytest.mark.parametrize(("bank", "step"), [(12_340, 1200), (12_560, 1300), (0, 100)])
def test_a_dollar_sign_adds_a_tenth_of_the_leaders_bank(bank, step):
    take = uncalled(letters("$$", starting_bank=bank), 2)
    assert take.element("stakes").amount == 2 * step
    assert "".join(box.label for box in take.element("boxes").boxes) == "POWERBALL"


@pytest.mark.rule("GN-24")
@pytest.mark.parametrize(("people", "comeback"), [(3, 1000), (6, 2000), (9, 2000)])
def test_only_a_risked_sign_closes_the_gap(people, comeback):
    take, rest = uncalled(final("$X$$", people), 2), " -" * (people - 2)
    take.each("go go" + rest).pick().each("stop go" + rest).pick().each("- stop" + rest)
    assert take.money[:3] == [20_000 + 2 * 2000, 10_000 + 3 * 2000 + 2 * comeback, 10_000 + 2000]


@pytest.mark.rule("GN-25")
def test_there_is_no_choice_until_there_is_an_x_and_something_to_lose():
    take, offers = letters("X$"), []
    for _ in range(3):
        offers.append(list(take.offered(1)))
        uncalled(take, 1)
    assert offers == [["good", "bad"], ["good", "bad"], ["go", "stop"]]


@pytest.mark.rule("GN-25")
def test_each_choice_shows_the_place_that_it_could_bring():
    take = uncalled(final("$X", million_percent=50), 2)
    assert take.offered(2) == {
        "go": f"Go on. {6 / 7:.0%}: $21,000, and 1st. Or nothing, and 3rd",
        "stop": "Stop with $10,000. 2nd, if the others stop too",
    }


@pytest.mark.rule("GN-5", "GN-25")
def test_the_second_x_takes_the_pots_of_those_who_went_on():
    take = uncalled(letters("$$XX"), 3).each("stop go -").pick()
    assert take.outcome
    assert take.gains == [200, 0, 200]


@pytest.mark.rule("GN-25", "GN-26")
def test_the_last_sign_after_an_x_pays_the_pot_and_no_million():
    take = uncalled(letters("$$$$$$X$"), 7).each("go stop stop").pick()
    assert (take.gains, take.episode.table.fallen) == ([700, 600, 600], [])


@pytest.mark.rule("GN-26")
def test_seven_signs_with_no_x_make_everyone_a_millionaire():
    take = uncalled(final("$$$$$$$"), 7)
    assert take.money == [1_034_000, 1_024_000, 1_024_000]
    assert (take.outcome.winners, take.episode.table.fallen) == ((1,), ["The million"])
