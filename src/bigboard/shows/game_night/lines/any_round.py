"""What several rounds have in common."""

from bigboard.kit import Cue, Moment

SPLIT = Moment("split", Cue.REVEAL, "{split}.")
PLAYS_SAFE = Moment(
    "plays-safe",
    Cue.TALK,
    "Safe again, {who:@}? Live a little!",
    "{who:@} wears a helmet to bed.",
    "Careful, {who:@}. You nearly had a thrill.",
    "{who:@} reads the small print, I see.",
)
DAREDEVIL = Moment(
    "daredevil",
    Cue.TALK,
    "{who:@}, have you met the word no?",
    "Does {who:@} come with brakes?",
    "Never lend {who:@} your car.",
    "{who:@} fears nothing. It worries me.",
)
LAST_PICKS = Moment(
    "last-picks",
    Cue.TICK,
    "Your [pick|call|choice|turn|go|move|shout|job], {who:@}.",
    "[Pick|Choose|Pick one|Pick well|Go on|Name it|Take one|Decide|Pick for us], {who:@}.",
    "[Over to|Up to|Down to|It's on|We need|Eyes on|Help us,|Save us,|Step up,|You're up,] {who:@}.",
    "[Which one|Which|Where to|Any ideas|Well|Got a hunch|Ready], {who:@}?",
    "{who:@} [picks|chooses|decides|calls it|is up|to pick|to choose].",
    "No pressure, {who:@}.",
    "We'll blame {who:@}.",
    "Wake up, {who:@}!",
    "Snack down, {who:@}!",
)
PICKS_AGAIN = Moment(
    "picks-again",
    Cue.TICK,
    "[You again|Back again|Once more|Encore|Hello again|One more], {who:@}!",
    "[Good old|Trusty|Back to] {who:@}!",
    "{who:@} [picks again|knows the drill].",
    "The usual, {who:@}?",
    "{who:@} should be on wages.",
)
BOX_PICKED = Moment(
    "box-picked",
    Cue.SUSPENSE,
    "[It's|So,|OK,|Now|Ooh,|Aha,|Ah,|In|Open|Inside|Try|Let's see|Show us|On to|Here's|Go on,] box {number}…",
    "[Box|Number] {number}[| it is|, then|, eh|, please|. Bold|. Hmm]…",
    "Box {number}? If you say so…",
    "Behave, box {number}…",
)
NUMBERED = Moment("question", Cue.QUESTION, "[Question|Number|Now|Here's|On to] {number} of {of}.")
RIGHT_SOLO = Moment("right-solo", Cue.SUCCESS, "{answer}. [Right|Yes|Correct|Well done|You knew it|Spot on]!")
WRONG_SOLO = Moment(
    "wrong-solo", Cue.STRIKE, "[No, it's|Sorry, it's|Bad luck:|Not this time:|I wanted] {answer}."
)
ANSWERS_IN = Moment(
    "answers-in",
    Cue.SUSPENSE,
    "[Answers in|Time|Pens down|Locked in|Hands off|That's it|Too late|Done|Right then|Here goes]…",
    "[Let's|We'll] [see|check|find out]…",
    "[So, who|Who] [knew|had it|got it|guessed]?",
    "[Sure|Quite sure|Happy|Confident|Nervous|Certain|Worried|Ready|Regrets]?",
    "No conferring…",
    "I saw that…",
    "Poker faces…",
    "Oh, this is good…",
)
ALL_KNEW = Moment(
    "all-knew",
    Cue.SUCCESS,
    "{answer}. [You all knew|You all got it|Everyone scores|Everybody knew]!",
    "[Everyone|Everybody] had {answer}!",
    "{answer}, from all of you. [Too easy!|Who told you?]",
)
SOME_KNEW = Moment(
    "some-knew",
    Cue.SUCCESS,
    "{answer}! {names} [knew|had it|got it|scored].",
    "{answer}, as {names} [said|knew].",
)
ONE_KNEW = Moment(
    "one-knew",
    Cue.SUCCESS,
    "{answer}, and only {names} knew!",
    "{answer}. [Nobody but|Just] {names}!",
    "{answer}. Only {names}. Bravo!",
)
NONE_KNEW = Moment(
    "none-knew",
    Cue.STRIKE,
    "{answer}. Nobody [had it|knew]!",
    "{answer} stumps the room.",
    "{answer}. Not one of you? Wow.",
)
ANSWERS_PAY = Moment(
    "answers-pay",
    Cue.TALK,
    "[Each|Every|Any] right answer [pays|earns] {amount:$}.",
)
CALLS_PAY = Moment(
    "calls-pay",
    Cue.TALK,
    "[A good call on the draw|Calling the draw right] [pays|earns] a little.",
)
TWENTY_ONE = Moment(
    "twenty-one",
    Cue.SUCCESS,
    "[21 for|A neat 21:|It's 21 for|21! Bravo,] {names}!{more}",
    "{names} [made|hit|got] 21!{more}",
)
BEAT_THE_HOUSE = Moment(
    "beat-the-house",
    Cue.SUCCESS,
    "[The House pays|A win for|Payday for|The House owes|Winners' money for] {names}!",
)
HOUSE_WINS = Moment(
    "house-wins",
    Cue.STRIKE,
    "The House pays nobody.",
    "Nobody gets past the House.",
    "No winners. The House thanks you.",
)
