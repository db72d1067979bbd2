"""Top Card."""

from bigboard.kit import Cue, Moment

QUESTION = Moment(
    "question",
    Cue.QUESTION,
    "[It's|Now,|So,|Ah,|] {category}.",
)
WHICH_CARD = Moment(
    "which-card",
    Cue.TICK,
    "[Hidden, top or neither|Top, hidden or none|Which card, if any|Want a card|Take a card]?",
    "[Pick|Take|Choose|Grab] a card, [if you dare|or don't|or pass].",
    "Cards, clever clogs?",
)
TWO_CARDS = Moment(
    "two-cards",
    Cue.REVEAL,
    "[Hidden:|We hid|Hidden was|Hidden is] {hidden:a}. [Top:|On top,|Top card:|Top is] {top:a}.",
)
ACE = Moment("ace", Cue.TALK, "[Aces count|An ace is just] 1.")
BUST = Moment(
    "bust",
    Cue.STRIKE,
    "[Bust|Over|Too many], {names}! Pay {amount:$}, and start again.",
    "{names} went [bust|over]: back to 0, and {amount:$} to pay.",
)
BEST_HAND = Moment(
    "best-hand",
    Cue.SUCCESS,
    "The best hand is {value}, [from|held by] {names}!",
    "{names} won the pot, [with|on] {value}!",
)
NO_HANDS = Moment(
    "no-hands", Cue.STRIKE, "Not a card in the room!", "Nobody has a hand to show.", "Empty hands all round."
)
