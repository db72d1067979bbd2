"""The Big Gambit Hour's house rules. The defaults are the rule book's."""

from collections.abc import Mapping
from typing import Any, ClassVar

from pydantic import Field

from bigboard import kit
from bigboard.kit import Amounts, Band, HouseRules, Money, Whole


def _jackpot(start: int, growth: int, name: str) -> Any:
    return Field(
        (start, growth),
        min_length=2,
        max_length=2,
        description=f"The {name} jackpot: its start, and its growth.",
    )


def _ladder(*amounts: int, description: str) -> Any:
    return Field(amounts, min_length=len(amounts), max_length=len(amounts), description=description)


class Settings(HouseRules):
    headings: ClassVar[Mapping[str, str]] = {
        "first_half_21": "The jackpots",
        "typed_answers": "Top Card and Intuition",
        "major_trips": "Gambit Plus",
        "letters_a_shuffle": "The match",
        "pots": "The Deluxe Board",
        "cars": "The cars and the Bonanza",
    }

    first_half_21: Amounts = _jackpot(500, 250, "first-half Any 21")
    intuition: Amounts = _jackpot(1000, 500, "Intuition")
    any_21: Amounts = _jackpot(2500, 500, "Any 21")
    blackjack_bonus: Amounts = _jackpot(10_000, 2500, "Blackjack Bonus")
    hit_me: Amounts = _jackpot(1000, 1000, "Hit Me")
    deluxe_bonus: Amounts = _jackpot(100_000, 50_000, "Deluxe Blackjack Bonus")
    lucky_7_car: Band = Field((20_000, 25_000), description="The Lucky 7's car.")
    lucky_7_cash: Amounts = _jackpot(5000, 2500, "Lucky 7")
    lucky_7_cash_every: Whole = Field(
        5, ge=1, le=100, description="Unclaimed matches between its cash rises."
    )
    lucky_7_prizes: Band = Field((500, 2000), description="Each prize that joins the Lucky 7.")
    package_trip: Band = Field((5000, 10_000), description="The Grand Prize Package's trip.")
    package_prizes: Band = Field((1000, 5000), description="Each prize that joins that package.")

    typed_answers: bool = Field(True, description="Top Card answers are typed, and not multiple choice.")
    buzz_codes: bool = Field(False, description="Buzz codes take the place of buzzers.")
    extra_questions: Whole = Field(3, ge=0, le=10, description="Questions that try to break a Top Card tie.")
    winner_per_point: Money = Field(50, description="What a Top Card winner gets for each point.")
    winner_at_least: Money = Field(500, description="The least that they get.")
    others_per_point: Money = Field(25, description="What the others get for each point.")
    round_prize: Band = Field((500, 975), description="The prize for the first or second round.")
    final_round_prize: Band = Field((1000, 2000), description="The prize for the final round.")
    intuition_twice: bool = Field(True, description="The second round's winner plays Intuition too.")

    major_trips: Band = Field((5000, 10_000), description="Each trip among the Major Prizes.")
    compact_car: Band = Field((14_000, 19_999), description="The compact car among them.")
    major_prize: Band = Field((5000, 10_000), description="The other prize among them.")
    major_cash: Money = Field(20_000, description="The cash among them.")
    bankroll_cards: Whole = Field(5, ge=1, le=8, description="Cards dealt for the Gambit Plus bankroll.")
    bankroll_per_point: Money = Field(100, description="What each of their points adds.")
    bankroll_top_up: Money = Field(1000, description="A bankroll under this gains this.")
    shop_prizes: Band = Field((500, 2000), description="Each prize on sale in Gambit Plus.")
    last_chance_prize: Band = Field((100, 10_000), description="Its Last Chance prize.")
    consolation_per_point: Money = Field(50, description="What a lost Gambit Plus pays for each point.")

    letters_a_shuffle: Whole = Field(4, ge=1, le=6, description="Letters of GAMBIT picked between shuffles.")
    item_money: Money = Field(100, description="What an item pays.")
    item_half_money: Money = Field(50, description="What a Missing Link with its letter, or a 7, pays.")
    ace_and_two: Money = Field(500, description="What an ace and a 2 pay in High/Low.")
    game_values: Amounts = _ladder(500, 600, 700, 800, 900, description="The five games of a match.")
    game_bonus: Money = Field(1000, description="What a game adds to the Bonus Bank, before doubling.")
    match_target: Money = Field(2100, description="The Main Game Bank that wins the match.")
    match_prize: Band = Field((3000, 7500), description="The prize for the match.")
    loser_per_game: Money = Field(100, description="What the loser gets for each game won.")
    loser_marker_money: Money = Field(1000, description="What they get for holding any Power Marker.")
    loser_keeps_bonus_bank: bool = Field(False, description="They keep all their Bonus Bank, not half.")
    sudden_death_value: Money = Field(1000, description="What Sudden Death adds to the Main Game Bank.")
    sudden_death_per_point: Money = Field(100, description="What its cards add to the Bonus Banks.")
    hit_me_prize: Band = Field((1000, 2000), description="The prize for Hit Me.")

    pots: Amounts = _ladder(
        2500, 5000, 10_000, 25_000, 50_000, description="The Deluxe Board's pot, step by step."
    )
    cash_tiles: Amounts = _ladder(500, 750, 1000, 1250, 1500, 1750, 2000, description="Its seven cash tiles.")
    whole_check: Money = Field(10_000, description="What two Half Checks pay.")
    suit_money: Money = Field(2000, description="What a suit tile pays, and each card of that suit.")
    marker_tile_money: Money = Field(5000, description="What the Power Marker tile adds.")
    times_tile_money: Money = Field(500, description="What the Times tile adds for each point.")
    stop_or_go_per_point: Money = Field(250, description="What Stop or Go pays for each point.")
    stop_or_go_ends_board: bool = Field(False, description="Losing Stop or Go acts as the Bust tile.")
    money_for_21: Money = Field(25_000, description="What 21 pays on top of the pot.")
    cards_that_win: Whole = Field(6, ge=3, le=8, description="This many cards without a bust win.")
    six_card_money: Money = Field(20_000, description="What they pay in place of a prize.")
    tie_money: Money = Field(2000, description="What a tie with the House pays.")
    surrender_share: float = Field(0.5, ge=0, le=1, description="The share of the pot that a surrender pays.")
    ladder_prizes: Band = Field((1000, 10_000), description="Each of the five prizes on the ladder.")

    cars: Band = Field((14_000, 45_000), description="Any other car.")
    nights: Whole = Field(5, ge=1, le=5, description="A champion retires after this many nights.")
    car_cash: Amounts = _ladder(
        0, 50_000, 100_000, 250_000, 500_000, description="The cash with a car, by night."
    )
    million: Money = Field(1_000_000, description="The cash in the trunk.")
    bonanza_amounts: Amounts = _ladder(
        150, 200, 200, 250, 250, 300, 350, 400, 450, 500, 500, description="What the Bonanza's numbers hide."
    )
    half_and_half_money: Money = Field(25, description="The amount that Half & Half's zeros follow.")


Table = kit.Table[Settings]
