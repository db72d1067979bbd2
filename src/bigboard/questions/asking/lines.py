"""What the host says around a question, in any show. These come up dozens of times a night."""

from bigboard.engine.events import Cue
from bigboard.engine.host_lines import Moment

QUESTION = Moment("question", Cue.QUESTION, "{lead}")
BUZZED = Moment(
    "buzzed",
    Cue.BUZZ,
    "{who:@}!",
    "[Yes|Well|OK|So|Ah|Aha|All right|Now then|Go|Go on|Go ahead|Carry on|Fire away], {who:@}.",
    "[Tell me|Tell us|Try me|Say it|Name it|Speak up|Your go|Your shot|Your try|Your call], {who:@}.",
    "[Over to|It's|That's|That was|I heard|I have|Here's|In comes|First in,|Let's hear] {who:@}!",
    "{who:@} [is in|is first|was first|got in|gets in|jumps in|dives in|leaps in|steps in|is on it]!",
    "{who:@} [buzzes|buzzed|rings in|rang in|chimes in|pounces|lights up|hits it|is there|wants it]!",
    "{who:@}, [yes|what is it|your answer|any idea|what'll it be|what do you say]?",
    "{who:@}, [go|go on|go ahead|tell me|tell us|please|you're on|you're in|you're up|it's you|fire away].",
    "[Yes|OK|Ah], {who:@}, [go|go on|tell me|tell us|you're on|you're in|you're up].",
    "[A buzz|A light|A try|A bid] from {who:@}!",
    "[You're on|You're in|You're up|It's yours|All yours|Over to you|I'm all ears], {who:@}.",
)
ANSWERED = Moment(
    "answered",
    Cue.SUSPENSE,
    "{who:@} [says|tries|offers|goes for|goes with|opts for|settles on|answers] {given}…",
    "{given}, [says|thinks|reckons|answers] {who:@}…",
    "{given}? [Let's see|Let me see|Let's check|We'll see|Well now|I wonder]…",
    "[Is it|Could it be|Can it be|Will it be] {given}?",
    "[You say|You think|I heard|So,] {given}…",
)
CLOSE = Moment(
    "close",
    Cue.TALK,
    "[Ooh, that's close.|Near enough?|Does that count?|That's a near thing.] [Judges?|A ruling, please.]",
    "I'll need a ruling on that.",
)
RIGHT = Moment(
    "right",
    Cue.SUCCESS,
    "[That's right|Correct|Yes|Spot on|Quite right|Exactly|That's it|Just so|Right you are], {who:@}!",
    "[Yes|Right|Correct|It is|Indeed|That's it]! [Well done|Nice one|Good work|Nicely done], {who:@}.",
    "[Yes|Right|Correct|It is|Indeed]! {who:@} [has it|knew it|gets it|nails it].",
    "[You knew it|You've got it|You have it|On the nose|Bang on|Dead right|Absolutely], {who:@}!",
    "{answer} [it is|is right|is correct|is the one|is the answer|is what I have]!",
    "[Yes|Right|Correct|Indeed], [it's|it is] {answer}!",
)
RIGHT_IN_FULL = Moment(
    "right-in-full",
    Cue.SUCCESS,
    "{answer} [it is|is right|is correct|is the one|is the answer], {who:@}!",
    "[Yes|Right|Correct|That's it|Well done], {who:@}[, it's|:] {answer}!",
    "{who:@} [has it|knew it|gets it]: {answer}!",
)
ON_A_STREAK = Moment(
    "on-a-streak",
    Cue.SUCCESS,
    "[Right|Correct|Yes]! [That's|That makes|Make it] {count} without a miss, {who:@}.",
    "[Right|Correct|Yes] again! {who:@} [is|goes] {count} for the last {count}.",
    "{answer}! {count} [running|straight|on the trot] for {who:@}.",
    "Right again! Have you seen my cards, {who:@}?",
    "Yes, again! Somebody has been reading, {who:@}.",
    "Right again, {who:@}. I need harder questions.",
)
WRONG = Moment(
    "wrong",
    Cue.STRIKE,
    "[No|Sorry|Alas|Ah, no|Oh dear], [it's|it was|we wanted|I have] {answer}.",
    "[I'm afraid not|Not this time|Not so|Bad luck|Good try]. [It's|It was] {answer}.",
    "[No|Sorry|Oh], {who:@}. [It's|It was] {answer}.",
)
NOT_THAT = Moment(
    "not-that",
    Cue.STRIKE,
    "[No|Sorry|Alas|Ah], [that's not it|that isn't it|it's not that|not this time|that's not the one].",
    "[I'm afraid not|Not this time|Not that|That's not it|Not so|It isn't|Afraid not], {who:@}.",
    "[Good|Nice|Brave|Fair|Bold] [try|guess|shot], but no.",
    "[Sorry|Bad luck|Hard luck], {who:@}, [no|it isn't].",
    "Not what I have [here|on the card].",
)
SHEET = Moment(
    "sheet",
    Cue.TALK,
    "To save you days, here are {count} questions at once. Each counts when it comes up.",
    "Pens out: {count} questions in one go. I'll open your answers as we reach them.",
)
SHEET_IS_LATE = Moment("sheet-is-late", Cue.TALK, "{who:@} missed the deadline, and so passes on them all.")
TOO_LATE = Moment("too-late", Cue.TALK, "{who:@} missed the deadline.")
NO_ANSWER = Moment(
    "no-answer",
    Cue.TALK,
    "[No answer|Nothing|Not a word|No guess|Not a peep|No reply|Only silence] from {who:@}.",
    "{who:@} [doesn't know|draws a blank|is stumped|can't say|has no answer|lets it go|has no guess].",
    "{who:@} [can't place it|can't find it|comes up empty|is at a loss|won't guess|leaves it].",
    "[It won't come to|That one escapes|That one stumps|That gets past] {who:@}.",
    "[Nothing|No answer|No guess|Stumped|No idea], {who:@}? [Never mind|All right|No matter].",
)
UNANSWERED = Moment(
    "unanswered",
    Cue.REVEAL,
    "[The answer was|The answer is|I was looking for|It was|It's|We wanted|We needed] {answer}.",
    "[My card says|I have here|For the record, it's|The right answer:] {answer}.",
    "{answer} [was the answer|is the answer|was the one|is what we wanted].",
)
HAD_IT = Moment(
    "had-it",
    Cue.DEAL,
    "{who:@} [had it|was right|knew it|got it|has it|is right|nailed it|was spot on].",
    "[Well done|Nice one|Good work|Quite right|Correct|Spot on], {who:@}.",
)
ANYONE_ELSE = Moment(
    "anyone-else",
    Cue.TICK,
    "[Anyone|Anybody|Someone|Who] else?",
    "[It's|The question is|This one is] [still open|still there|still alive|up for grabs].",
    "Buzzers are [live|open|on] again.",
    "Who [wants it|knows it|has it|will try|can take it]?",
    "Any [takers|offers|ideas|other guesses]?",
)
MISSED_WITH = Moment(
    "missed-with",
    Cue.DEAL,
    "{who:@} [said|tried|went for] {given}. No.",
    "[Not|It isn't] {given}, {who:@}.",
)
BY_DRAW = Moment(
    "by-draw",
    Cue.REVEAL,
    "More than one right, so [it goes to a draw|we draw lots|a draw decides]: {who:@}!",
    "The draw between them [goes to|picks|favours] {who:@}.",
)

HITS = (RIGHT, RIGHT_IN_FULL, ON_A_STREAK, HAD_IT)
MISSES = (WRONG, NOT_THAT, NO_ANSWER, MISSED_WITH, TOO_LATE)
