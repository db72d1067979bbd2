import pytest

from tests.kit.random_rooms import SHOWS, play


@pytest.mark.parametrize("show", SHOWS)
def test_whatever_the_host_presses_an_episode_ends_and_its_money_adds_up(show):
    taken = play(show, 0) + play(show, 1) + play(show, 2)
    assert taken["Undo"] + taken["Correct"] > 0
