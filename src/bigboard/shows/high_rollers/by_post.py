"""What play by post adds: standing orders, plans, and a season that is already under way."""

from collections.abc import Sequence

from pydantic import Field

from bigboard.kit import Order, Plans, PlanWord, SeasonStart, Seat, Whole, nine_numbers, one_of
from bigboard.shows.high_rollers.game import Season
from bigboard.shows.high_rollers.game_turn import Duel, RollOrPass


def _pass_at(state: object, _: Seat, percent: int, values: Sequence[object]) -> Sequence[object]:
    if not (isinstance(state, Duel) and RollOrPass.PASS in values):
        return values
    return [
        RollOrPass.PASS
        if round(100 * nine_numbers.bad_roll_chance(state.board.numbers.left)) >= percent
        else RollOrPass.ROLL
    ]


def _highest(state: object, _: Seat, __: int, values: Sequence[object]) -> Sequence[object]:
    ways = [one for one in values if isinstance(one, nine_numbers.Removal)]
    return [max(ways, key=lambda way: sorted(way, reverse=True))] if ways else values


ORDERS = (
    Order("take-highest", "Take off the highest numbers that make the roll", allows=_highest),
    Order("pass-at", "Pass the dice at a risk of {}% or more, and otherwise roll", range(101), _pass_at),
)
PLANS = Plans(
    (
        PlanWord(
            "pass-at",
            "pass at a risk of {}%",
            "pass(?: the dice)? (?:at|on|from)(?: a risk of)?",
            values=one_of(range(101)),
        ),
        PlanWord(
            "take-highest",
            "take off the highest numbers",
            "(?:take off |remove )?(?:the )?(?:(?:highest|biggest|largest)(?: numbers?| ones?)?"
            "|(?:big|high) (?:numbers|ones)(?= off ))",
        ),
        PlanWord(
            "roll",
            "roll",
            "roll(?:ing)?(?: the dice| them| em| it| again)?",
            "Roll, or pass",
            RollOrPass.ROLL,
        ),
        PlanWord(
            "pass",
            "pass the dice",
            "pass(?:ing)?(?: the dice| them| em| it)?(?: over)?|all yours|dice to (?!me )[a-z]+"
            "|(?:hand|give|send)(?:ing)? (?:over )?(?:the dice|them|em)(?: over)?"
            r"|(?!i |we )\w+ can (?:have (?:the dice|them|em)|roll)|let (?!me |it |them |em )\w+ roll",
            "Roll, or pass",
            RollOrPass.PASS,
        ),
        PlanWord(
            "piece",
            "uncover piece {}",
            "(?:uncover )?pieces?|uncover",
            "Uncover a piece",
            values=one_of(range(1, 10)),
        ),
    ),
    {
        "Your answers to": "pass at 30%; take highest",
        "Roll, or pass": "roll; take highest",
        "Uncover a piece": "pieces 5 2 8",
    },
    {
        "Roll": "roll(?:ing)?(?: the dice| them| em| it| again)?|let (?:it|them|em) (?:roll|fly)"
        "|throw(?:ing)?|(?:give me|gimme|ill take) the dice",
        "Stop": "stop|stopping|take the money|walk away",
    },
)


class Standing(SeasonStart):
    matches: Whole = Field(1, ge=1, le=99, description="Matches that the champion has won.")

    def carry(self) -> Season:
        return Season(matches=self.matches)
