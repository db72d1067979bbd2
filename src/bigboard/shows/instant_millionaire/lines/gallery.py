"""The gallery and its randomizer."""

from bigboard.kit import Cue, Moment

WELCOME = Moment(
    "welcome",
    Cue.TALK,
    "Welcome to Instant Millionaire! {count} contestants are here, and one will play for {million:$}.",
    "This is Instant Millionaire! {count} hopefuls, five games, and {million:$} at the end of them.",
    "Good evening, and welcome to Instant Millionaire! One of these {count} could win {million:$}.",
    "Hello, America! It's Instant Millionaire: {count} big smiles, and one shot at {million:$}.",
    "It's Instant Millionaire, where {count} dreams chase {million:$}. Gosh, I love this job!",
)
BACK_TO_THE_GALLERY = Moment(
    "back-to-the-gallery",
    Cue.TALK,
    "Back to the gallery. Close up, everybody!",
    "Three seats are empty. Slide along, gallery!",
    "Scoot over, gallery. We're all friends here!",
    "Close those gaps, and make it a more perfect union!",
)
RANDOMIZER = Moment(
    "randomizer",
    Cue.TALK,
    "[Three for|Next,|It's] {game}, and a semi-final place. Randomizer!",
    "Who plays {game}, for a [place|spot|seat] in the semi-final?",
)
SPIN = Moment(
    "spin",
    Cue.SPIN,
    "[Round|Off|There|Away] it goes…",
    "And it [stops|lands|settles] on…",
    "[Watch|Follow|Eyes on] the light…",
    "[Who|Which state] will it be?",
    "It could be you…",
    "From sea to shining sea…",
    "Oh, the state of my nerves…",
    "Cross those fingers, folks…",
    "Big smiles, everybody…",
    "I get goosebumps every time…",
)
DRAWN = Moment(
    "drawn",
    Cue.REVEAL,
    "[It's |]{state}! [Come and play|Up you come|Take the stage|That's you|Step right up], {who:@}!",
    "[From|Playing for|The pride of|All the way from] {state}: {who:@}!",
    "The light loves {state}! Hello, {who:@}!",
    "Make {state} proud, {who:@}!",
    "{state}! Wave to the folks, {who:@}!",
    headline="{state}",
)
THE_REST = Moment(
    "the-rest",
    Cue.TALK,
    "[The rest of you|All the others] play for the last semi-final place!",
    "One semi-final place left. Randomizer, line them all up!",
)
TAKES_A_PLACE = Moment(
    "takes-a-place",
    Cue.TICK,
    "[Number|Pick|Place|Turn|In at] {place}: {state}.",
    "{state} [is|draws|gets|takes|has] [number|pick|place] {place}.",
)
IN_ORDER = Moment(
    "in-order",
    Cue.REVEAL,
    "{state} [picks first|leads the way|heads the line|has first choice]!",
)
