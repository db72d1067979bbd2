"""What the host says of cards, in any game."""

from bigboard.engine.events import Cue
from bigboard.engine.host_lines import Moment

NEW_DECK = Moment(
    "new-deck",
    Cue.TICK,
    "The deck is shuffled and sealed. Cut it, {who:@}.",
    "{who:@}, please cut the cards.",
    "Your cut, {who:@}.",
    "A fresh deck. Where shall I cut, {who:@}?",
)
CUTS = Moment(
    "cuts",
    Cue.DEAL,
    "{who:@} cuts at {depth}.",
    "{depth} down. Thank you.",
    "Cut at {depth}.",
    "{depth} it is.",
    "We cut at {depth}.",
)
HERE_IT_COMES = Moment(
    "here-it-comes",
    Cue.SUSPENSE,
    "{who:@} is on {score}…",
    "Anything could happen on {score}…",
    "Hold your breath…",
    "Here it comes…",
)
CARD = Moment(
    "card",
    Cue.DEAL,
    "The {card} makes {score}.",
    "The {card}. {who:@} has {score}.",
    "{score}, with the {card}.",
    "It's the {card}, for {score}.",
    "{who:@} gets the {card}: {score}.",
    "The {card}. That's {score}.",
    "{score} now, with the {card}.",
    "Here's the {card}, for {score}.",
)
TWENTY_ONE = Moment(
    "twenty-one",
    Cue.SUCCESS,
    "The {card}. Twenty-one!",
    "It's the {card}, and that's 21!",
    "Twenty-one, with the {card}!",
)
BUST = Moment(
    "bust",
    Cue.STRIKE,
    "The {card}. That's {score}, and a bust.",
    "Oh no, the {card}. {score}.",
    "The {card} is too much: {score}.",
    headline="Bust",
)
HOUSE_PLAYS = Moment(
    "house-plays",
    Cue.SUSPENSE,
    "Now for the House…",
    "Let's see what the House can do…",
    "Over to the House…",
)
HOUSE_CARD = Moment(
    "house-card",
    Cue.DEAL,
    "The House gets the {card}, for {score}.",
    "The {card}. The House has {score}.",
    "{score} for the House.",
    "The {card} puts the House on {score}.",
)
HOUSE_BUSTS = Moment(
    "house-busts",
    Cue.SUCCESS,
    "The {card}, and the House is bust!",
    "{score}! The House goes over!",
    "The {card} breaks the House!",
)
