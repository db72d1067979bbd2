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
    "[Guesses|Guesses in|Names in|Hunches|Tries|So far|Theories]: {count}.",
    "[That's|I have|We have|I count|I see] {count} in.",
    "{count} [guessed|had a go|tried|so far|in the hat|on file|locked in|in. Bold|in. Hmm].",
)
NO_GUESSES = Moment(
    "no-guesses",
    Cue.DEAL,
    "No [takers|guesses|names] yet.",
    "Blank faces.",
    "Nobody? Really?",
    "Tumbleweed.",
    "Shy, are we?",
)
WHOLE_FACE = Moment(
    "whole-face",
    Cue.SUSPENSE,
    "[The whole|The full|Here's the|Now the] [face|picture]…",
    "[And it is|Say hello to|Unmasked|It was, of course]…",
    "Ready to groan?",
)
