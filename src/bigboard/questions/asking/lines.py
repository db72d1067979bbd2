"""What the host says around a question, in any show."""

from bigboard.engine.events import Cue
from bigboard.engine.host_lines import Moment

QUESTION = Moment("question", Cue.QUESTION, "{lead}")
BUZZED = Moment(
    "buzzed",
    Cue.BUZZ,
    "{who:@}!",
    "Yes, {who:@}?",
    "It's {who:@}!",
    "Go ahead, {who:@}.",
    "{who:@} is in!",
    "Tell me, {who:@}.",
)
ANSWERED = Moment(
    "answered",
    Cue.SUSPENSE,
    "{who:@} says {given}…",
    "{given}, says {who:@}…",
    "{given}? Let's see…",
    "Is it {given}?",
    "{who:@} goes for {given}…",
    "The answer given: {given}…",
)
CLOSE = Moment(
    "close",
    Cue.TALK,
    "Ooh, that's close. Judges?",
    "I'll need a ruling on that.",
    "Near enough? Judges, please.",
)
RIGHT = Moment(
    "right",
    Cue.SUCCESS,
    "That's right!",
    "Correct, {who:@}!",
    "Yes! Well done, {who:@}.",
    "{answer} it is!",
    "Spot on!",
    "You knew it, {who:@}!",
    "{answer} is right!",
)
WRONG = Moment(
    "wrong",
    Cue.STRIKE,
    "No, it's {answer}.",
    "I'm afraid not. It's {answer}.",
    "Sorry, {who:@}. {answer}.",
    "Not this time. It's {answer}.",
    "Oh, {who:@}. It was {answer}.",
)
NOT_THAT = Moment(
    "not-that",
    Cue.STRIKE,
    "No, that's not it.",
    "I'm afraid not.",
    "Sorry, {who:@}, no.",
    "Good try, but no.",
    "Not what I have here.",
)
NO_ANSWER = Moment(
    "no-answer",
    Cue.TALK,
    "No answer from {who:@}.",
    "Nothing from {who:@}.",
    "{who:@} doesn't know.",
    "{who:@} draws a blank.",
    "It won't come to {who:@}.",
    "Not a word from {who:@}.",
)
UNANSWERED = Moment(
    "unanswered",
    Cue.REVEAL,
    "The answer was {answer}.",
    "I was looking for {answer}.",
    "It was {answer}.",
    "{answer}. A tough one!",
    "We wanted {answer}.",
)
HAD_IT = Moment("had-it", Cue.DEAL, "{who:@} had it.", "{who:@} was right.", "Well done, {who:@}.")
ANYONE_ELSE = Moment(
    "anyone-else",
    Cue.TICK,
    "Anyone else?",
    "It's still open.",
    "Buzzers are live again.",
    "Who wants it?",
    "Any takers?",
)
MISSED_WITH = Moment("missed-with", Cue.DEAL, "{who:@} said {given}. No.", "Not {given}, {who:@}.")
BY_DRAW = Moment(
    "by-draw",
    Cue.REVEAL,
    "More than one right, so it goes to a draw: {who:@}!",
    "The draw between them goes to {who:@}.",
)
