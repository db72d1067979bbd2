"""The championship game, the match and Sudden Death."""

import pytest

from bigboard.engine.prompts import Limit
from bigboard.shows.gambit_hour import match
from bigboard.shows.gambit_hour.carry_over import Evening
from tests.kit.take import Take
from tests.shows.gambit_hour.table import Cards, Hour

FREE = ["Instant Control"]
TENS = [f"{rank}{suit}" for suit in "♠♥♣♦" for rank in ("10", "J", "Q", "K")]


class Match(Hour):
    """Unless a test says otherwise, the letters are shuffled for every turn, and G is Instant Control."""

    def __init__(self, *decks, letters=(), draws=None, **rules):
        chance = Cards(decks, letters=(*letters, *[FREE] * 60), **draws or {})
        super().__init__(match.play, 2, chance, **{"letters_a_shuffle": 1} | rules)
        self.play(1)

    def cards_to(self, *seats):
        for seat in seats:
            if self.prompt.text == "Play on, or freeze?":
                self.play("play-on")
            self.play(1).play("keep" if self.turn == seat else "give")
        return self

    def game_to(self, winner):
        """With a deck of tens, three cards bust the loser. A lost Hit Me and a cut are got out of the way."""
        self.cards_to(*[3 - winner] * 3)
        while self.prompt and self.prompt.text.startswith(("Cut the deck", "Pick a grocery")):
            self.play(1 if self.prompt.text.startswith("Cut") else self.options[0])
        return self

    def banks(self, seat):
        return self.element("podiums").podiums[seat - 1].note


def tens(*winners, after="", **how):
    played = Match(" ".join(TENS[:6]), "", " ".join(TENS[6:15]) + after, item_money=0, **how)
    for winner in winners:
        played.game_to(winner)
    return played


@pytest.mark.rule("GH-44", "GH-45")
def test_the_challenger_cuts_a_full_deck_and_only_the_first_card_is_face_up():
    hour = Hour(match.play, 2, Cards())
    assert (hour.turn, hour.prompt.form.most) == (1, 51)
    played = Match("5♠ 9♥")
    assert played.element("stakes").faces[0].rank == "5"
    played.play(1, "give", 1)
    assert "9♥" not in [event.reveal.shown for event in played.said("reveal")]
    assert played.play("give").scores == [9, 5]


@pytest.mark.rule("GH-46")
def test_turns_alternate_a_miss_gives_the_card_away_and_four_letters_make_a_shuffle():
    items = ["Double Definitions", "In Other Words", *FREE, "Missing Link"]
    played = Match("2♠ 2♥ 2♣ 2♦", letters=[items], letters_a_shuffle=4)
    assert played.play(1).answer(right=False).turn == 2
    assert (played.play("keep").turn, played.options) == (2, [*"23456"])
    played.play(2).answer().play("keep", 3, "keep", 4, "play-on").answer().play("keep")
    assert (played.turn, played.options) == (1, [*"123456"])


@pytest.mark.rule("GH-46")
def test_the_last_loser_starts_and_the_letters_carry_on():
    assert (tens(1).turn, tens(2).turn) == (2, 1)
    played = Match("K♠ A♠", letters=[[*FREE, "In Other Words"]], letters_a_shuffle=4)
    assert played.play(1, "keep", 2).answer().play("give").options == [*"3456"]


@pytest.mark.rule("GH-47")
@pytest.mark.parametrize(
    ("item", "draws", "moves", "pays"),
    [
        ("Double Definitions", {}, [True], 100),
        ("Double Definitions", {}, [False], None),
        ("In Other Words", {}, [True], 100),
        ("Missing Link", {}, ["play-on", True], 100),
        ("Missing Link", {}, ["hint", True], 50),
        ("Missing Link", {}, ["hint", None], None),
        ("High/Low", {"high_low": ["K♠", "A♠"]}, [1, 2, "higher"], 100),
        ("High/Low", {"high_low": ["9♠", "3♠"]}, [1, 2, "lower"], 100),
        ("High/Low", {"high_low": ["9♠", "3♠"]}, [1, 2, "higher"], None),
        ("High/Low", {"high_low": ["A♠", "2♠"]}, [1, 2, "higher"], 500),
        ("High/Low", {"high_low": ["A♠", "2♠"]}, [2, 1, "higher"], 500),
        ("7 Up or 7 Down", {"die": ([4], [4])}, ["higher"], 100),
        ("7 Up or 7 Down", {"die": ([4], [2])}, ["higher"], None),
        ("7 Up or 7 Down", {"die": ([4], [3])}, ["lower"], 50),
        ("Instant Control", {}, [], 100),
    ],
)
def test_each_item(item, draws, moves, pays):
    played = Match("", letters=[[item]], draws=draws).play(1)
    for move in moves:
        played.answer(move) if isinstance(move, bool) else played.play(move)
    assert (played.turn, played.banks(1)) == (1 if pays else 2, f"Main $0 · Bonus ${pays or 0}")


@pytest.mark.rule("GH-48")
@pytest.mark.parametrize(
    ("deck", "may_freeze"), [("2♠ 5♠ 7♠", True), ("2♠ 5♠ 6♠", False), ("K♠ 5♠ 9♠", True)]
)
def test_a_freeze_needs_more_than_11_and_the_lead(deck, may_freeze):
    assert ("freeze" in Match(deck).cards_to(2, 1, 1).options) == may_freeze
    assert "freeze" not in Match("K♠ 4♠ 5♠ 9♠").cards_to(2, 2, 1, 1).options, "level is not ahead"


@pytest.mark.rule("GH-49")
def test_after_a_freeze_the_opponent_must_pass_it_without_a_miss_a_missed_deadline_or_a_bust():
    def chasing(deck, item=FREE):
        return Match(f"K♠ 5♠ {deck}", letters=[FREE, FREE, item]).cards_to(1, 1).play("freeze")

    level = chasing("K♥ 5♥ A♥").play(1, 1)
    assert (level.turn, level.scores) == (2, [15, 15])
    assert level.play(1).banks(2).startswith("Main $500")
    assert chasing("K♥ 5♥ 9♥").play(1, 1, 1).banks(1).startswith("Main $500")
    assert chasing("", ["In Other Words"]).play(1).answer(right=False).banks(1).startswith("Main $500")
    assert chasing("").prompt.limit is Limit.CHOICE
    assert chasing("").play(None).banks(1).startswith("Main $500")


@pytest.mark.rule("GH-9", "GH-10", "GH-11", "GH-50")
@pytest.mark.parametrize(
    ("deck", "winner", "money", "jackpots"),
    [
        ("K♠ A♠", 2, 10_000, [3000, 10_000]),
        ("K♠ 5♠ 6♠", 2, 2500, [2500, 12_500]),
        ("7♠ 7♥ 7♦", 2, 2500 + 25_000, [2500, 12_500]),
        ("K♠ 5♠ 7♠", 1, 0, [3000, 12_500]),
    ],
)
def test_21_wins_at_once_with_its_jackpots_and_a_bust_loses(deck, winner, money, jackpots):
    played = Match(deck).cards_to(*[2] * len(deck.split()))
    assert played.banks(winner).startswith("Main $500")
    assert (played.money, [played.jackpot("ANY_21"), played.jackpot("BLACKJACK")]) == ([0, money], jackpots)


@pytest.mark.rule("GH-11")
def test_the_lucky_7_gains_a_prize_each_match_and_cash_every_fifth():
    evening = Evening()
    assert [tens(1, 1, 1, 1, evening=evening).jackpot("LUCKY_7") - 25_000 for _ in range(6)] == [
        500,
        1000,
        1500,
        2000,
        5000,
        5500,
    ]
    assert Match("7♠ 7♥ 7♦", evening=evening).cards_to(1, 1, 1).paid("Lucky 7") == 30_500
    assert evening.jackpots.lucky_7_misses == 0


@pytest.mark.rule("GH-51", "GH-53")
def test_each_games_value_and_bonus():
    assert [tens(*[1] * games).banks(1) for games in (1, 2, 3)] == [
        "Main $500 · Bonus $1,000",
        "Main $1,100 · Bonus $2,000",
        "Main $1,800 · Bonus $4,000",
    ]
    assert tens(2, 2, 1, 1).banks(1) == "Main $1,500 · Bonus $4,000"
    assert tens(2, 1, 1, 2, 1).paid("Main Game Bank") == 600 + 700 + 900


@pytest.mark.rule("GH-52", "GH-53")
def test_hit_me_follows_the_second_game_and_then_the_undealt_cards_are_reshuffled_and_items_double():
    played = Match(" ".join(TENS[:6]), "", "2♠").game_to(1).cards_to(1, 1, 1)
    assert (played.turn, played.scene.backdrop.title) == (2, "Hit Me")
    played.play(1, 2, 3, "freeze")
    assert (played.turn, played.prompt.form.most) == (1, 52 - 6 - 1)
    assert played.play(1).banks(1).endswith("$1,300")
    assert played.play(1).banks(1).endswith("$1,500")


@pytest.mark.rule("GH-54", "GH-55")
@pytest.mark.parametrize(("rules", "bonus"), [({}, 500), ({"loser_keeps_bonus_bank": True}, 1000)])
def test_the_first_to_2100_wins_and_how_both_are_paid(rules, bonus):
    played = tens(2, 1, 1, 1, **rules)
    hit_me = played.money[0] - (2100 + 5000 + 3000)
    assert (played.winner, played.evening.markers, hit_me) == (1, 4, 1000 + 1000)
    assert played.money[1] == 100 + 1000 + bonus
    assert tens(1, 1, 1, 1).money[1] == 0


@pytest.mark.rule("GH-56", "GH-57")
@pytest.mark.parametrize(
    ("call", "chooser", "card", "winner"),
    [("heads", 2, "first", 2), ("tails", 1, "second", 2), ("tails", 1, "first", 1)],
)
def test_sudden_death(call, chooser, card, winner):
    played = tens(1, 1, 2, 1, 2, after=" 5♠ 5♥ A♥ K♦")
    grown = played.jackpot("ANY_21")
    assert (played.turn, played.play(call).turn) == (2, chooser)
    assert played.play("first").said("deal-again")
    assert played.play(card).winner == winner
    main, bonus, markers = {1: (1900, 4000, 3), 2: (1600, 4000, 2)}[winner]
    assert (played.paid("Main Game Bank"), played.evening.markers) == (main + 1000, markers + 2)
    assert played.paid("Bonus Bank") == bonus + 1100 + (4000 + 1000) // 2
    assert played.jackpot("ANY_21") == grown


def test_a_match_that_ends_on_hit_me_is_announced_with_both_banks_in_view():
    (won,) = tens(1, 1, match_target=1100).said("match-won")
    assert won.players == (1, 2)


@pytest.mark.rule("GH-49")
@pytest.mark.parametrize(
    ("item", "moves"),
    [("Missing Link", []), ("High/Low", []), ("High/Low", [1]), ("High/Low", [1, 2]), ("7 Up or 7 Down", [])],
)
def test_after_a_freeze_a_deadline_missed_inside_an_item_loses(item, moves):
    played = Match("K♠ 5♠", letters=[FREE, FREE, [item]]).cards_to(1, 1).play("freeze", 1, *moves, None)
    assert (played.banks(1)[:9], played.banks(2)) == ("Main $500", "Main $0 · Bonus $100")
    assert not {"question", "item"} & set(played.scene.elements)


@pytest.mark.rule("GH-47")
def test_a_missing_link_that_is_timed_out_is_given_away():
    played = Match("K♠ 5♠", letters=[FREE, FREE, ["Missing Link"]]).cards_to(1, 1).play("freeze", 1)
    assert not played.element("question").answer
    assert played.play(None).element("question").answer


@pytest.mark.rule("GH-51", "GH-55")
def test_a_game_on_its_own_is_the_first_of_a_match_and_pays_out_both_banks():
    take = Take("gambit-game", Cards("K♠ 5♠ 9♠", letters=(FREE,) * 3), letters_a_shuffle=1)
    take.play(1, 1, "keep", 1, "give", "play-on", 1, "keep")
    assert (take.outcome.winner, take.outcome.prize, take.money) == (2, 1600, [100, 1600])


@pytest.mark.rule("GH-56", "GH-57")
def test_sudden_death_on_its_own():
    take = Take("sudden-death", Cards("9♠ A♠", cut=False, coin=["tails"])).play("tails", "first")
    assert (take.outcome.winner, take.money) == (2, [900 // 2, 1000 + 1100])
