"""Each round ends on who won it, and on where their money came from."""

import re

import pytest

from bigboard.engine.ledger import Payment
from bigboard.engine.scene import scene_after
from bigboard.engine.seats import mention
from bigboard.shows.game_night.takings import Reason, Takings
from tests.shows.game_night.table import Playing, eights, letters
from tests.shows.game_night.test_host import LEADS
from tests.shows.game_night.test_luck_rounds import dice, shelf
from tests.shows.game_night.test_million import final, uncalled
from tests.shows.game_night.test_night import played
from tests.shows.game_night.test_question_rounds import gambit, rollers, to_the_end, top_card
from tests.shows.watching import last


def story(take):
    return last(take, "round-won").line.split(": ", 1)[1]


def test_what_paid_the_most_comes_first_and_losses_come_last():
    takings = Takings()
    call, pot, bust = (
        Reason("", "a call", "calls"),
        Reason("", "a pot", "pots"),
        Reason("", "a bust", "busts"),
    )
    for reason, amount in ((bust, -500), (call, 50), (call, 60), (pot, 900)):
        takings.add(reason, amount)
    assert (takings.total, takings.in_words()) == (510, "a pot and 2 calls, despite a bust")


def test_crazy_eights():
    take = eights("8♠ 2♥ 8♥", eights_opened=3)
    for _ in range(3):
        take.each("out in out").pick()
    assert story(take) == f"${take.gains[1]:,}, for 2 winning cards, despite a strike."


def test_lucky_dice():
    take = dice("1+1 3+4 2+5 1+6", dice_boards=1).each("bank stay stay").pick()
    assert story(take) == "$150, for a pot."


def test_hit_me():
    assert story(shelf("10♥ 8♥", hit_me_boards=1).each("1+2 2+3 5+6")) == "$1,200, for a basket of 21."


def test_high_rollers():
    take = rollers("12", rollers_questions=1, right_answer=200).known_by(1).each("1+2 3 3")
    assert story(take) == "$500, for a pot and a right answer."


def test_top_card():
    take = to_the_end(top_card("9♠", "").pick().known_by(1).each("hidden"))
    assert story(take) == "$1,650, for the best hand and 9 points."


@pytest.mark.parametrize(
    ("deck", "told"),
    [
        ("K♠ 9♠ 10♥ 8♥", "$1,200, for beating the House 19 to 18."),
        ("K♠ A♠ 10♥", "$2,000, for making 21."),
        ("2♠ 7♠ 10♥ 6♥ 9♥", "$1,200, for busting the House."),
    ],
)
def test_gambit(deck, told):
    take = gambit(deck, gambit_cards=2).known_by().each("keep keep keep").known_by().each("keep give give")
    assert story(take) == told


def test_famous_faces():
    take = Playing("night-faces", faces_pictures=1)
    take.by(1, take.prompt.answer_key.right).each("- ? ?")
    while take.prompt:
        take.each("? ? ?")
    assert story(take) == f"${take.gains[0]:,}, for a face and a right answer."


def test_the_million():
    take = uncalled(final("$X$X"), 2).each("stop go go").pick().each("- stop go").pick()
    assert story(take) == "$5,000, for 2 dollar signs with a catch-up bonus."
    assert "for the jackpot and 7 dollar signs" in story(uncalled(letters("$" * 7), 7))


def test_a_shared_round_leaves_out_the_counts_if_the_stories_differ():
    assert story(eights("8♠", eights_opened=1).each("in in out").pick()) == "$450 each, for a winning card."
    take = shelf("10♥ 8♥", hit_me_boards=1, hit_me_21=600).each("1+2 2+3 5+6")
    assert story(take) == "$600 each, for baskets of 21 and winning baskets."


def test_up_to_six_who_share_a_round_are_all_named():
    line = last(eights("8♠", eights_opened=1, people=7).each("in " * 6 + "out").pick(), "round-won").line
    assert re.findall(r"⟦(.)⟧", line) == [*"123456"]


def test_a_correction_by_the_host_wins_nobody_the_round():
    take = eights("8♠", eights_opened=1).each("in out out")
    take.episode.table.corrections.enter(Payment(2, 5000, "a correction"))
    line = last(take.pick(), "round-won").line
    assert (mention(1) in line, mention(2) in line, "$900" in line) == (True, False, True)


def banks(events):
    return {one.seat: one.amount for one in scene_after(events).elements["leaderboard"].places}


@pytest.mark.parametrize("seed", range(6))
def test_the_winner_of_every_round_is_whoever_rose_most_on_the_leaderboard(seed):
    events = played(seed).events
    ends = [at for at, event in enumerate(events) if event.moment in ("round-won", "scores")]
    assert len(ends) > 5
    for at in ends:
        led = next(n for n in range(at, len(events)) if events[n].moment in {*LEADS, "winner", "winners"})
        before, after, told = banks(events[: at + 1]), banks(events[: led + 1]), events[at]
        gains = {seat: after[seat] - before[seat] for seat in after}
        most = max(gains.values())
        assert told.moment == ("round-won" if most > 0 else "scores")
        assert all(gains[int(seat)] == most for seat in re.findall(r"⟦(\d+)⟧", told.line))
        assert most <= 0 or re.search(rf": \${most:,}( each)?, for \w", told.line)
