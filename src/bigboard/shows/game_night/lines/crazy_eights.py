"""Crazy Eights."""

from bigboard.kit import Cue, Moment

IN_OR_OUT = Moment(
    "in-or-out",
    Cue.TICK,
    "{chance}[ to win|]. [In or out|Who's in|Who dares|Any takers|Tempted|Feel lucky|Going in|Fancy it]?",
    "{chance}. Would you?",
    "{chance}. Don't look at me.",
)
NO_CHANCE = Moment(
    "no-chance",
    Cue.TALK,
    "[Nothing|No card] can win now. [Sit this one out|Stay out]!",
)
SUCCESS = Moment(
    "success",
    Cue.SUCCESS,
    "{what}! {amount:$} [each|apiece|a head].",
    "{what}, for {amount:$} each!",
)
LONE_SUCCESS = Moment(
    "lone-success",
    Cue.SUCCESS,
    "{what}! {amount:$} [for|to] {names}.",
    "{what}! {names} [takes|pockets] {amount:$}.",
)
STRIKE = Moment(
    "strike",
    Cue.STRIKE,
    "{what}. [Strike! Pay|That's a strike:|A strike costs|Strike! Cough up] {amount:$}.",
)
NOBODY_IN = Moment("nobody-in", Cue.REVEAL, "{what}[, with nobody in|. No takers|. Nobody was in].")
