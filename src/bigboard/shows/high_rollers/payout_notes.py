"""What a reader of posts needs, beyond each title card, in order to add up the money."""

from bigboard.kit import dollars
from bigboard.shows.high_rollers.settings import Settings


def payout_notes(rules: Settings, edition: str | None) -> dict[str, tuple[str, ...]]:
    claiming = (
        "Each number hides a prize, claimed by whoever takes it off."
        if edition in ("1974", "1974-faces")
        else "Taking a column's last number claims its prizes. A hot one starts low enough for one roll."
    )
    return {
        "high-rollers-game": (
            claiming,
            f"Only the winner keeps what they claimed, or {dollars(rules.least_win)} if that is nothing.",
            *["Doubles earn insurance, which buys another roll after a bad one."] * rules.insurance,
            f"Games to win a match: {rules.games_to_win}.",
        ),
        "dice-derby": (f"Home is {rules.derby_steps} steps away.",),
    }
