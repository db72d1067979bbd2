"""Hit Me."""

from bigboard.kit import Cue, Moment

SHELF = Moment(
    "shelf",
    Cue.TICK,
    "The House [shows|has] the {card}. [Shop|Go shop|Baskets]!",
    "Shelf {number}. The House has the {card}.",
    "Against the {card}: [go shopping|trolleys out]!",
)
GROCERY = Moment("grocery", Cue.ROLL, "{name}: {card}.", "{name}: {card:a}.")
HOUSE_HAS = Moment(
    "house-has",
    Cue.DEAL,
    "[The House|House] [has|is on|hits] {value}.",
    "House [makes|shows] {value}.",
    "Now {value} for the House.",
)
HOUSE_BUSTS = Moment(
    "house-busts",
    Cue.SUCCESS,
    "{value}: [the House|House] busts!",
    "House busts, [on|with] {value}!",
    "{value}! Bust. Poor old House.",
)
