"""What the host says of cards, in any game."""

from bigboard.kit import Cue, Moment

NEW_DECK = Moment(
    "new-deck",
    Cue.TICK,
    "[Shuffled and sealed|The deck is ready]. [Your cut|Cut, please|Kindly cut], {who:@}.",
    "[All square|Nothing up my sleeve]. [Your cut|Cut, please|Kindly cut], {who:@}.",
    "[Where shall I cut|How deep|Will you cut|Care to cut], {who:@}?",
)
CUTS = Moment(
    "cuts",
    Cue.DEAL,
    "{who:@} [cuts|cuts the deck|cuts the cards|splits the deck] at {depth}.",
    "{who:@} cuts at {depth}. [Very tidy|Thank you|Noted|Why not|Good|Just so].",
    "{who:@} cuts {depth} [down|deep|from the top].",
)
HERE_IT_COMES = Moment(
    "here-it-comes",
    Cue.SUSPENSE,
    "[Gently|Steady|Easy|Carefully|Softly] [now|on {score}|then]…",
    "[Drawing to|A card on|One more on|Adding to|On top of] {score}…",
    "[No hurry|Do keep breathing|Quiet, please|I'll take my time|Hands off the felt]…",
)
CARD = Moment(
    "card",
    Cue.DEAL,
    "The {card}[:|, for|, so|. Now|. Total,|. That's] {score}.",
    "The {card}[, making|, giving| makes| gives| brings| means] {score}.",
    "[It's|I deal|I turn|I see|Here's|Take|Have|Ah,|Now|Then] {card:a}[:|, for|, so] {score}.",
    "[It's|Take|Now|Then|Ah,] the {card}[:|, for|, so] {score}.",
    "{score}, with [the {card}|{card:a}].",
    "{who:@} [gets|has] {card:a}: {score}.",
)
TWENTY_ONE = Moment(
    "twenty-one",
    Cue.SUCCESS,
    "The {card}. Twenty-one[, exactly| precisely|, no less|, if you please].",
    "[It's|Here's] the {card}, and that's twenty-one.",
)
BUST = Moment(
    "bust",
    Cue.STRIKE,
    "[The|Ah. The|Alas, the] {card}. {score}[, and bust| is a bust|. Bust|. Too many].",
    headline="Bust",
)
BUSTS_AGAIN = Moment(
    "busts-again",
    Cue.TALK,
    "Twice tonight, {who:@}. The limit is still 21.",
    "A second bust, {who:@}. I admire the ambition.",
    "Over again, {who:@}. I blame the dealer.",
    "That's two busts, {who:@}. Generous to a fault.",
)
TAKES_HIDDEN = Moment(
    "takes-hidden",
    Cue.DEAL,
    "{who:@} [goes|says|calls|picks|tries|takes|wants] hidden.",
    "[Hidden|Hidden card][, says| for|, then,] {who:@}.",
)
TAKES_TOP = Moment(
    "takes-top",
    Cue.DEAL,
    "{who:@} [takes|picks|tries|wants|draws|has|likes|risks|gets|backs] the top.",
    "[Top card|The top|Off the top|Top][ for|, then,|, says] {who:@}.",
    "{who:@} [goes|says|calls|picks|chooses|names] top.",
    "{who:@} says top card.",
)
TOP_AS_EVER = Moment(
    "top-as-ever",
    Cue.DEAL,
    "{who:@} takes the top card. I had already reached for it.",
    "Top card, {who:@}. The usual.",
    "The top again, {who:@}. The hidden cards feel slighted.",
    "Top card for {who:@}, a creature of habit.",
    "The top card, {who:@}? You astonish me.",
    "{who:@} stays loyal to the top card.",
)
HOUSE_SHOWS = Moment(
    "house-shows", Cue.DEAL, "The House [shows|opens with|turns up|starts with|has|offers] {card:a}."
)
HOUSE_PLAYS = Moment(
    "house-plays",
    Cue.SUSPENSE,
    "{who:@} freezes [at|on] {score}. [Now the House|The House plays|Over to the House]…",
)
HOUSE_CARD = Moment(
    "house-card",
    Cue.DEAL,
    "The House [gets|draws|takes|turns|finds] {card:a}[:|, for] {score}.",
    "[The|Now the] {card}. House, {score}.",
)
HOUSE_BUSTS = Moment(
    "house-busts",
    Cue.SUCCESS,
    "The {card}, and the House is bust. [How careless|I shall have words|Dear me|Do try not to gloat].",
)
BEATS_THE_HOUSE = Moment(
    "beats-the-house",
    Cue.SUCCESS,
    "{who:@}'s {score} [beats|tops|is too good for|sees off] the House's {house}.",
)
HOUSE_IS_HIGHER = Moment(
    "house-is-higher",
    Cue.TALK,
    "The House's {house} [beats|tops|is too good for|sees off] {who:@}'s {score}.",
)
LEVEL_WITH_THE_HOUSE = Moment(
    "level-with-the-house", Cue.TALK, "{score} [all|apiece|each]. A tie with the House."
)
