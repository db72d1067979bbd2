"""What the host says in Intuition, Gambit Plus and Hit Me."""

from bigboard.kit import Cue, Moment

INTUITION = Moment(
    "intuition",
    Cue.TALK,
    "{total:$} for [a good hunch|sound instincts|guessing well], {who:@}.",
    "[Trust your nose|No skill required|Follow your hunch], {who:@}. It's worth {total:$}.",
)
SHUFFLING = Moment(
    "shuffling",
    Cue.TICK,
    "[Say when|When you like|In your own time|At your leisure], [{who:@}|then|if you please].",
    "[Whenever you're ready|Feel for it|On your word|No hurry], [{who:@}|then|if you please].",
    "[Stop them|Pick your moment|I can wait|Round they go], [{who:@}|then|if you please].",
)
YOUR_NUMBER = Moment(
    "your-number",
    Cue.REVEAL,
    "[Yours is|You take|You get|For you,|Your own:|To you,] {number}[, making|. That's|, for] {score}.",
)
HOUSE_NUMBER = Moment(
    "house-number",
    Cue.REVEAL,
    "[House gets|To the House,] {number}[, making|. It has|. Now|, for] {score}.",
    "[House takes|The House's:|House draws] {number}[, making|. It has|. Now|, for] {score}.",
)
HOUSE_STANDS = Moment(
    "house-stands",
    Cue.TALK,
    "The House [stands|stops|rests]. [The rest are yours|You must pass it], {who:@}.",
)
HUNCH_BUSTS = Moment("hunch-busts", Cue.STRIKE, "{score} is a bust[, I'm afraid|, {who:@}|, by any count].")
HOUSE_HAS_21 = Moment("house-has-21", Cue.STRIKE, "[Exactly|Precisely|A perfect] 21 for the House.")
HUNCH_MAKES_21 = Moment("hunch-makes-21", Cue.SUCCESS, "[Exactly|Precisely|A perfect] 21 for {who:@}.")
HUNCH_BUSTS_THE_HOUSE = Moment(
    "hunch-busts-the-house", Cue.SUCCESS, "The House is bust. [How embarrassing|Most irregular|It happens]."
)
INTUITION_LOST = Moment(
    "intuition-lost",
    Cue.LOSE,
    "The House wins, {who:@}. It tries not to look pleased.",
    "The House wins, {who:@}. [The jackpot stays with me|A fine hunch, in every respect but one].",
    "No jackpot, {who:@}. The House wins, as is its habit.",
    "No jackpot, {who:@}. [The House wins, and sends its regards|The House wins this one].",
    headline="Not tonight",
)

# Gambit Plus

MAJOR_PRIZE = Moment(
    "major-prize", Cue.TALK, "[Pick|Choose] a Major Prize, unseen. [Only 21 wins it|You'll need 21]."
)
BANKROLL = Moment(
    "bankroll",
    Cue.REVEAL,
    "{cards}: {score} points, and [a bankroll of|a purse of] {total:$}.",
    "[You're dealt|I deal] {cards}. That's {total:$} to spend.",
)
LAST_CHANCE = Moment(
    "last-chance",
    Cue.TALK,
    "Only the Last Chance is [left|open] to you. It takes your whole bankroll, and then you must freeze.",
    "Only the Last Chance is [left|open] to you. It costs your whole bankroll, and then you must freeze.",
)
BUYS = Moment("buys", Cue.TALK, "[Sold|Bought|For {who:@}]: {name}. {patter}")
JOKER = Moment(
    "joker",
    Cue.STRIKE,
    "The Joker, and that loses. [I have never found him funny|He wasn't invited|My apologies, {who:@}].",
    headline="The Joker",
)
DISCARDED = Moment("discarded", Cue.DEAL, "The {card} is [discarded|put aside|not needed].")
MAJOR_WON = Moment("major-won", Cue.SUCCESS, "Twenty-one [wins|earns|brings] the Major Prize: {name}.")
MAJOR_MISSED = Moment(
    "major-missed",
    Cue.REVEAL,
    "[The Major Prize that got away|A 21 would have won this|The Major Prize stays with us]: {name}.",
)
PLUS_WON = Moment(
    "plus-won",
    Cue.WIN,
    "{who:@} wins Gambit Plus, and {prize:$} in all. Shall I call a porter?",
    "{who:@} wins Gambit Plus, and {prize:$} in all. [No receipt needed.|Do come again.]",
    headline="Gambit Plus",
)
PLUS_TIED = Moment(
    "plus-tied",
    Cue.LOSE,
    "A tie is not enough here. {who:@} keeps [only|just] {prize:$}, for the hand.",
    headline="A tie",
)
PLUS_LOST = Moment(
    "plus-lost",
    Cue.LOSE,
    "The House wins, and shuts the shop. {who:@} gets {prize:$} for the hand.",
    "The House wins, [so no shopping|and keeps the goods]. {who:@} gets {prize:$} for the hand.",
    headline="Back on the shelf",
)

# Hit Me

REAL_PRICE = Moment("real-price", Cue.TALK, "{name}: marked {marked}, [really|in fact|actually] {price}.")
HIT_ME_WON = Moment(
    "hit-me-won", Cue.WIN, "{who:@} wins [this|a prize|Hit Me, and this]: {name}. {patter}", headline="{name}"
)
HIT_ME_TIED = Moment(
    "hit-me-tied",
    Cue.WIN,
    "A tie [will do|is enough], so {who:@} wins this: {name}. {patter}",
    headline="{name}",
)
HIT_ME_LOST = Moment(
    "hit-me-lost",
    Cue.LOSE,
    "The House wins, {who:@}. [Kindly put the groceries back|No sale|Prices these days].",
    headline="No sale",
)
