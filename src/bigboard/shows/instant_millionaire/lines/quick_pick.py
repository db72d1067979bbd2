"""Quick Pick."""

from bigboard.kit import Cue, Moment

FIRST_UP = Moment("first-up", Cue.TALK, "[Lead us off|You're up first|Start us off|After you], {who:@}.")
TAKES_CYLINDER = Moment(
    "takes-cylinder",
    Cue.TICK,
    "{who:@} [takes|has|fancies|picks|grabs|likes|claims|chooses] [number|cylinder|] {number}.",
    "[Number|Cylinder] {number} [for|goes to] {who:@}.",
)
HANDS_ON = Moment(
    "hands-on",
    Cue.TALK,
    "Hands on your cylinders!",
    "Everybody, take hold!",
    "Get ready to lift!",
    "Lift with your knees, folks!",
    "We're firing on all cylinders!",
)
LIFT = Moment(
    "lift", Cue.SUSPENSE, "Three, two, one, lift!", "All together now…", "Ready, steady, lift!", "Upsy-daisy!"
)
POWERBALL = Moment(
    "red-ball",
    Cue.REVEAL,
    "The Powerball is under [number|cylinder] {number}, and that's {who:@}'s!",
    "{who:@}'s cylinder, number {number}, has the Powerball!",
)
WON = Moment(
    "quick-pick-won",
    Cue.WIN,
    "{who:@} wins with the Powerball, and all who picked [get|take] {each:$}!",
    "{each:$} all round, and the Powerball wins it for {who:@}!",
    "The Powerball wins it for {who:@}, and it's {each:$} each. Haven't we had a ball?",
    headline="Powerball",
)
