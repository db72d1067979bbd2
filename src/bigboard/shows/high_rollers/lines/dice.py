"""Toss-ups and rolls. These come up most, so they are short and many."""

from bigboard.kit import Cue, Moment

CALLS = {
    2: "snake eyes",
    3: "ace-deuce",
    4: "Little Joe",
    5: "Little Phoebe",
    6: "Jimmie Hicks",
    7: "Big Red",
    8: "Ada from Decatur",
    9: "Nina",
    10: "Big Ben",
    11: "yo",
    12: "boxcars",
}
"""What a dice caller calls each total."""

TOSS_UP = Moment(
    "toss-up",
    Cue.QUESTION,
    "[Hands|Thumbs|Fingers] [on buzzers|ready|up|poised]!",
    "[Buzz|Ring|Jump|Dive] in[| for this| on this| if you know]!",
    "[Here's one|Try this|Listen up|Ears open|Look sharp|Eyes front|Stand by|Get set][|, folks|, you two].",
    "[For|This is for|Now for|Playing for] [the dice|control].",
    "Who [wants|gets|takes|fancies] the dice?",
    "[Toss-up|Question time|Buzzers|Quick, now|Dice for sale|Earn those dice|Dice up for grabs]!",
)
TOSS_UP_BY_POST = Moment(
    "toss-up-by-post", Cue.QUESTION, "[For the dice|For control|A toss-up]. Answer in private."
)
FOR_THE_GAME = Moment(
    "for-the-game", Cue.QUESTION, "[For the game|To win it|This decides it]. [Buzz in|Hands on buzzers]!"
)
FOR_THE_GAME_BY_POST = Moment("for-the-game-by-post", Cue.QUESTION, "For the game. Answer in private.")
COIN = Moment(
    "coin",
    Cue.REVEAL,
    "Nobody has earned it, so we toss a coin. It's {who:@}!",
    "The coin will decide, and it picks {who:@}.",
    "Heads or tails, then. {who:@} has it!",
    "A coin, at a dice table! Tell nobody. It's {who:@}.",
)
CONTROL = Moment(
    "control",
    Cue.TICK,
    "{who:@} [has|gets|holds|takes] [the dice|the table|control|the bones].",
    "[The dice go|The dice slide|Control goes|The choice goes|Two dice|Dice] to {who:@}.",
    "[Your dice|Your table|Your call|Your move|Pick them up|It's up to you|All yours|You choose], {who:@}.",
    "[Roll or pass|Keep or give|What'll it be|Feeling lucky|Will you roll|Yours or theirs], {who:@}?",
    "{who:@} [to choose|decides|is in charge|calls the shots|is the boss].",
)
RISKY_CONTROL = Moment(
    "risky-control",
    Cue.DEAL,
    "[Careful|Easy now|Your call|Steady|Your dice|Be wise|Think|Ooh|Choose], {who:@}: {risk:.0%} risk.",
)
INSURED_CONTROL = Moment(
    "insured-control",
    Cue.DEAL,
    "[Your call|Your dice|Choose], {who:@}: {risk:.0%} risk, but [you're insured|you hold a marker].",
)
PASSES = Moment(
    "passes",
    Cue.TALK,
    "{who:@} passes. [You must roll|Good luck|All yours|Be brave|You're up|Your roll], {rival:@}.",
    "{who:@} [passes|passes them|passes the dice|hands them over|slides them over] to {rival:@}.",
    "A present from {who:@}: roll, {rival:@}!",
    "Hot potato! {who:@} passes to {rival:@}.",
    "So generous! {who:@} passes to {rival:@}.",
)
PASSES_BACK = Moment(
    "passes-back",
    Cue.TALK,
    "{who:@} [returns the favour|remembers|can do that too], and passes to {rival:@}.",
    "Your own medicine, {rival:@}: {who:@} passes.",
)
ALWAYS_PASSES = Moment(
    "always-passes",
    Cue.TALK,
    "Pass number {count} from {who:@}! [Roll|Yours again], {rival:@}.",
    "{who:@} passes to {rival:@} again. They don't bite, you know!",
    "Another pass to {rival:@}. {who:@}, you give too much.",
)
ROLLS = Moment(
    "rolls",
    Cue.ROLL,
    "{who:@} [rolls|throws|shoots|lets fly|lets them go|sends them|winds up|takes aim|is rolling|fires]…",
    "{who:@} [shakes|rattles|flings|tosses|spins|launches|rolls|throws] [them|the dice|the bones]…",
    "[Shake them up|Let them fly|Send them down|Roll them|Let them go|Rattle them|Give them air], {who:@}…",
    "[Nice and easy|Good luck|Here we go|Hit the wall|Down the felt|Make it count|Show me], {who:@}…",
    "[Come on, dice|Be kind, dice|Behave, dice|Tumble, now|Dice away|Coming out|Be good], for {who:@}…",
    "{who:@}, [down the table|off the wall|across the felt|with feeling|with a flourish|high and hard]…",
    "[Here comes|Here goes|Stand back for|Make way for|The shooter is|Dice out from|All eyes on] {who:@}…",
    "{who:@}'s dice [are away|are off|are out|are flying|tumble|bounce|hit the felt|are dancing]…",
    "[Hands high|Mind the drinks|Watch your fingers]! {who:@} rolls…",
)
GOOD_ROLL = Moment(
    "good-roll",
    Cue.DEAL,
    "{total} [will do|plays|is good|is fine|works|is safe|it is|does nicely|is there|is a friend]!",
    "{total}, and [it plays|it's good|it's there|all's well|we go on|no harm done]!",
    "{total}! [Lovely|Sweet|Beautiful|Still alive|We like it|Good roll|No trouble]!",
    "[A good|A lovely|A sweet|A tidy|A handy|A friendly|A fine|Good old|Hello,] {total}!",
    "[We can use|We'll take|I like|There's|Up comes|That's|I call|Out pops] {total:a}!",
    "{total}, {call}!",
    "[It's|Hello,|That's] {call}: {total}!",
)
HOT_HAND = Moment(
    "hot-hand",
    Cue.DEAL,
    "{total}! That's {count} good rolls [running|straight|in a row], {who:@}!",
    "{total}! {who:@} [has a hot hand|is on a roll|has these dice trained].",
    "{total}! Somebody fetch {who:@} oven gloves!",
)
DOUBLES = Moment(
    "doubles",
    Cue.SUCCESS,
    "{total}, [and doubles|on a pair|and they match]! [Insurance|A marker] for {who:@}.",
    "[Doubles|Twins|A pair|Two alike]! That's {total}, and [insurance|a marker].",
    "Doubles make {total}. You're [covered|insured], {who:@}!",
    "{total}, on doubles! [Take|Have|Pocket] a marker, {who:@}.",
    "Doubles, {total}! Insurance, and no forms!",
)
BAD_ROLL = Moment(
    "bad-roll",
    Cue.STRIKE,
    "[Oh no|Ouch|Oh dear|My heart|Alas], {total}. [That's a bad roll|It can't be made].",
    "{total}, and [it isn't there|you can't make it|nothing adds up], {who:@}.",
    "{total}. There's no way to make it.",
    "Oh, not {total}! That is a bad roll.",
    headline="Bad roll",
)
SAVED = Moment(
    "saved",
    Cue.REVEAL,
    "{total} is bad, but {who:@} is [insured|covered]. [Roll again|Once more]!",
    "A bad {total}, [and the marker saves you|but insurance pays out|so there goes a marker]. Again!",
    "{total} is bad. One marker, please, and no harm done!",
)
SAVED_BY_DOUBLES = Moment(
    "saved-by-doubles",
    Cue.REVEAL,
    "{total} is [bad|no good], but doubles save it. [Roll again|Once more]!",
    "A bad {total}, saved by the doubles! Again, {who:@}.",
    "A bad {total}, but it brings its own insurance!",
)
REMOVES = Moment(
    "removes",
    Cue.DEAL,
    "[Off with|Out with|Away with|Lights out on|So much for|We lose|No more|Down with|Scratch] {numbers}.",
    "[Goodbye|So long|Farewell|Good night|Cheerio|Bye-bye|Sleep well|Off you go|Toodle-oo], {numbers}.",
    "{who:@} [takes|takes off|puts out|drops|removes|clears|knocks off|picks off|dims|sinks] {numbers}.",
    "{who:@} [bags|zaps|snuffs|retires|scratches|sweeps up|turns off|sheds|picks|chooses] {numbers}.",
    "[Cross off|Rub out|Switch off|Wave off|Strike off|Say bye to|Curtains for|That's it for] {numbers}.",
    "{numbers}, [gone|out|off the board|lights out|good night|all done].",
    "[Pull the plug on|Bedtime for|Home time for|Adios,|Ciao,] {numbers}.",
)
FEW_LEFT = Moment(
    "few-left",
    Cue.DEAL,
    "[Off with|Out with|Goodbye|So long|We lose|Scratch|{who:@} takes] {numbers}, [leaving|to leave] {left}.",
)

PASSINGS = (PASSES, PASSES_BACK, ALWAYS_PASSES)
GOOD_ROLLS = (GOOD_ROLL, HOT_HAND, DOUBLES)
BAD_ROLLS = (BAD_ROLL, SAVED, SAVED_BY_DOUBLES)
