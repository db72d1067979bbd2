"""What a reader of posts needs, beyond each title card, in order to add up the money."""

from bigboard.kit import dollars
from bigboard.shows.instant_millionaire.settings import Settings


def payout_notes(rules: Settings, _: str | None) -> dict[str, tuple[str, ...]]:
    own = (
        f"Each starts with {dollars(rules.starting_money)}, plus {dollars(rules.success_money)} a success. "
        "The winner swaps that for the Money Line."
    )
    rate = (f"It pays {dollars(rules.money_line_rate)} for each {dollars(1000)} on the line.",) * (
        rules.money_line_rate != 1000
    )
    line = f"The Money Line starts at {dollars(rules.dice_line_start)}."
    return {
        "crazy-eights": (
            "The Money Line's four cards are its digits, an ace being 1.",
            "Higher or lower, a card covers the one of its suit. An 8 is never covered.",
            own,
            *rate,
        ),
        "lucky-dice": (f"{line} A success adds {dollars(rules.dice_line_step)} and the total.", own, *rate),
        "semi-final": (
            f"The winner gets {dollars(rules.stake)}, which a whole show stakes on the bonus game.",
        ),
    }
