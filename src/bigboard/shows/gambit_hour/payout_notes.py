"""What a reader of posts needs, beyond each title card, in order to add up the money."""

from bigboard.kit import dollars
from bigboard.shows.gambit_hour.settings import Settings


def payout_notes(rules: Settings, _: str | None) -> dict[str, tuple[str, ...]]:
    def grows(jackpot: tuple[int, ...]) -> str:
        return f"or else it grows by {dollars(jackpot[1])}"

    item, half = dollars(rules.item_money), dollars(rules.item_half_money)
    return {
        "top-card": (
            f"The winner gets {dollars(rules.winner_per_point)} a point, at least "
            f"{dollars(rules.winner_at_least)}, and a prize. "
            f"Others get {dollars(rules.others_per_point)} a point.",
            f"Exactly 21 wins the First-half 21 jackpot, {grows(rules.first_half_21)}.",
        ),
        "intuition": (
            f"By post the shuffle stops by itself. A loss adds {dollars(rules.intuition[1])} next time.",
        ),
        "gambit-plus": (
            f"The bankroll is {dollars(rules.bankroll_per_point)} a point of the cards dealt for it. "
            "A win keeps what is left.",
            f"A loss pays {dollars(rules.consolation_per_point)} a point of the hand.",
        ),
        "gambit-game": (
            f"A test that is passed adds {item} to the Bonus Bank ({half} with a hint or a 7).",
            f"A game adds its value to the Main Bank, and {dollars(rules.game_bonus)} to the Bonus Bank. "
            "From game 3, all that goes into the Bonus Bank is doubled.",
            f"The winner is paid both banks. The loser gets {dollars(rules.loser_per_game)} a game won, "
            f"{dollars(rules.loser_marker_money)} for winning any, and "
            f"{'their' if rules.loser_keeps_bonus_bank else 'half their'} Bonus Bank.",
            f"In each game, 21 in two cards wins the Blackjack jackpot, {grows(rules.blackjack_bonus)}.",
            f"21 in more cards wins Any 21, {grows(rules.any_21)}.",
            "Three 7s win the Lucky 7, which gains a prize after each match.",
        ),
        "hit-me": (f"21 wins the jackpot, {grows(rules.hit_me)}.",),
        "sudden-death": (f"Each adds {dollars(rules.sudden_death_per_point)} a point to their Bonus Bank.",),
        "deluxe-board": (
            "The Dollar Sign or a two-card 21 pays twice the pot, and a first-pick Dollar Sign three times.",
            f"Any other 21 adds {dollars(rules.money_for_21)}. A win earns prizes too, by its hand.",
            f"A suit's tile pays {dollars(rules.suit_money)}, and again for each card of it in the hand.",
            f"A two-card 21 wins the Deluxe Blackjack jackpot, {grows(rules.deluxe_bonus)}.",
            "In one suit it wins the Grand Package too, or else that gains a prize.",
            "A first-pick Dollar Sign wins both.",
        ),
    }
