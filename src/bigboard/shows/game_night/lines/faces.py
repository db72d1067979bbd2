"""Famous Faces."""

from bigboard.kit import Cue, Moment

QUESTION = Moment(
    "question",
    Cue.QUESTION,
    "[For|Worth|Now|It's|At|Win|To win|It pays|Now for|Up for|Earn|Go for|Try for] {prize:$}.",
    "{prize:$}[ now| here| if right| to win].",
    "[Squint|Lean in|Specs on]: {prize:$}.",
)
GUESSES_IN = Moment(
    "guesses-in",
    Cue.DEAL,
    "{names} [guessed|had a go|tried|dived in|locked in|answered] [for|at] {prize:$}.",
    "[In|Guessing|Trying] [for|at] {prize:$}: {names}.",
)
NO_GUESSES = Moment(
    "no-guesses",
    Cue.DEAL,
    "No [takers|new guesses|new names|fresh ideas].",
    "Nothing new[ there| that time|, then].",
)
WHOLE_FACE = Moment(
    "whole-face",
    Cue.SUSPENSE,
    "[The whole|The full|Here's the|Now the] [face|picture]…",
    "[And it is|Say hello to|Unmasked|It was, of course]…",
    "Ready to groan?",
)
