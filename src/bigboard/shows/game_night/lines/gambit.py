"""Gambit."""

from bigboard.kit import Cue, Moment

DOUBLE_DEFINITION = Moment(
    "question",
    Cue.QUESTION,
    "[Which|What] [one|] word [fits|means] both?",
    "One word, two [meanings|clues].",
)
MISSING_LINK = Moment(
    "question",
    Cue.QUESTION,
    "[Which|What] word [links|joins|connects] [these|them]?",
    "[Find|Name] the missing link.",
)
PUZZLES = {"double-definition": DOUBLE_DEFINITION, "missing-link": MISSING_LINK}
"""How each kind is introduced."""
CHOOSE_BLIND = Moment(
    "choose-blind",
    Cue.TICK,
    "[Missed it|Stumped|No luck|Didn't get it]? [Choose blind|No peeking|Choose unseen|Guess away].",
    "Blind [choices|picks] first.",
)
SOLVERS_CHOOSE = Moment(
    "solvers-choose",
    Cue.TICK,
    "[Solvers|Brainboxes|Clever ones|Smarty-pants], [your choice|your move|you're up|place it].",
    "You've seen it. Where to?",
)
THE_CARD = Moment("the-card", Cue.REVEAL, "[It's the|The|Ooh, the|Ah, the|Here's the|Hello,|Card:] {card}.")
MUST_KEEP = Moment(
    "must-keep",
    Cue.DEAL,
    "{names} [must|will have to|can only] keep it.",
    "No choice: {names} must keep it.",
)
BUST = Moment(
    "bust",
    Cue.STRIKE,
    "[Over 21:|A bust for|Bust:|Oops, bust:|Too many for|Past 21:] {names}.",
    "{names} went [bust|over].",
    "Greedy! A bust for {names}.",
    "21, I said, {names}. Bust!",
)
HOUSE_BUSTS = Moment("house-busts", Cue.SUCCESS, "[That busts|Down goes|Bang goes] the House for {names}!")
HOUSES_DRAW = Moment("houses-draw", Cue.DEAL, "Houses [draw|take|get|pull|add] {card:a}.")
TIED = Moment(
    "tied",
    Cue.TALK,
    "A tie[ for|, so no prize for|, and no more, for] {names}.",
    "{names} only tied. No prize.",
)
