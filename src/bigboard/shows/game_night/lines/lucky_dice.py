"""Lucky Dice."""

from bigboard.kit import Cue, Moment

NEW_BOARD = Moment(
    "new-board",
    Cue.TALK,
    "[Board|It's board|Now board] {number} of {of}.",
    "[Here's|On to|Time for|Bring on|Hello,] board {number}.",
    "Board {number}. [Off we go|Behave|New pots|Be brave].",
)
FREE_BOXES = Moment(
    "free-boxes",
    Cue.ROLL,
    "Two 7s [in|after] {count} free boxes. [Pots:|Each pot:] {amount:$}.",
    "I open {count} boxes, to the second 7. [Pots:|Each pot:] {amount:$}.",
)
STAY_OR_BANK = Moment(
    "stay-or-bank",
    Cue.TICK,
    "{amount:$}. [Stay or bank|Enough|Banking|Greedy|Stay in|Had enough|More]?",
    "[Who'll|Will you|Care to] [risk|bank] {amount:$}?",
    "[Bank|Keep|Take] {amount:$}, or stay?",
)
SAFE_BOX = Moment(
    "safe-box",
    Cue.SUCCESS,
    "[Safe|Phew|Yes], {total}! [Up to|Pots:|That's] {amount:$}.",
    "{total}! That makes {amount:$}.",
)
THIRD_SEVEN = Moment(
    "third-seven",
    Cue.STRIKE,
    "[The third 7|Seven! It|A 7! That] [catches|wipes out|cleans out] {names}!",
    "Seven! No pot for {names}.",
    "A 7! Wave your pot off, {names}.",
)
ALL_BANKED = Moment(
    "all-banked",
    Cue.REVEAL,
    "[All banked|Nobody stayed]. It was {total:a}.",
    "You'd have had {total:a}.",
)
ALL_THE_WAY = Moment(
    "all-the-way",
    Cue.WIN,
    "[All the way|Only 7s left|That's the lot]! {amount:$} for {names}.",
)
