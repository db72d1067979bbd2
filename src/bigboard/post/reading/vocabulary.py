"""The everyday English around a reply. Its patterns are for text that `plain` has been over."""

import re
import unicodedata

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: n for n, word in enumerate(f"{_SMALL} sixteen seventeen eighteen nineteen".split())}
_NUMBERS |= {word: 10 * n for n, word in enumerate(_TENS.split(), start=2)}
_UNITS = "|".join(_SMALL.split()[1:10])
_TOKEN = re.compile(r"(?<![^ ])-\d+|\d+(?:[.-]\d+)+|[^\W_]+|[♠♥♣♦%$+.,:?]")
_REWRITES = [
    (re.compile(pattern), new)
    for pattern, new in (
        (r"['’`\u0300-\u036f]", ""),
        (r"(?<=\d),(?=\d{3}\b)", ""),
        (r"(?:#|\bno\. ?)(?=\d)", " number "),
        (r"@ ?(?=\d)", " at "),
        (r"(?<=[a-z]{3})(?=\d)", " "),
        (r"[£€]", "$"),
        (r"&", " and "),
        (r"->|=>|→", " then "),
        (r"[!;\n]", " . "),
        (r"(?<=[a-z])/(?=[a-z])(?<!high/)", " or "),
        (r"[()—–\U0001f300-\U0001faff]| - ", " , "),
        (r"\bper ?cent\b", "%"),
        (
            rf"\b({_TENS.replace(' ', '|')})[ -]({_UNITS})\b",
            lambda it: str(_NUMBERS[it[1]] + _NUMBERS[it[2]]),
        ),
        # "One" is more often a pronoun.
        (rf"\b(?!one)(?:{'|'.join(_NUMBERS)})\b", lambda it: str(_NUMBERS[it[0]])),
    )
]


def plain(text: str) -> str:
    """Lower-case words, numbers and stops, each with a space after it."""
    text = unicodedata.normalize("NFKD", text).casefold()
    for pattern, new in _REWRITES:
        text = pattern.sub(new, text)
    return "".join(f"{token} " for token in _TOKEN.findall(text))


def either(phrases: str) -> str:
    """A pattern of several lines, any of which will do."""
    return "|".join(line.strip() for line in phrases.strip().splitlines())


def any_of(phrases: str) -> re.Pattern[str]:
    """Whole words. The first phrase that fits is taken."""
    return re.compile(rf"(?<![^ ])(?:{either(phrases)}) ")


FILLER = any_of(r"""
    (?:here we go|hello|hi|me|thanks) again|here we go|here goes(?: nothing)?|go on then|come on 21|come on
    give it a (?:go|try|shot|whirl)|give (?:me|us)|(?:off )?the top of my head|good luck|fingers crossed
    (?:can|could|may) (?:i|we)(?: please)? (?:have|get|take|pick|try|go with|go for)|thank you|why not
    good old|lucky(?= (?:\d|box|letter|key))|(?:feels|feeling|feel) (?:lucky|right|good|brave)|next up
    suppose|wild guess|(?:lets )?see whats (?:in|behind|under)|has my name on it|(?:shall|id rather) have
    for (?:luck|the win)
    if (?:youd be so kind|you would|you please|i may|possible|you dont mind)
    if (?:thats (?:ok|okay|alright|all right))
    (?:how|what) about
    no (?:whamm(?:y|ies)|strikes?|busts?|pressure|idea|clue|regrets|worries|doubt|question|guts|glory)
    (?:im |i am )?not (?:sure|certain|a clue)|(?:i will|ill|let me|lemme|lets|please) have|have to|got to
    (?:i would|id) (?:like|love|say|better|rather)|(?:my )?lucky number|lock (?:it |that |me )?in|of course
    (?:go|going) (?:with|for|ahead)|lets go(?! (?:on|again|with|for) )|play(?:ing)? (?:it )?safe|this time
    (?:take|push|try|press) (?:my (?:chances|luck)|a chance|the risk)|risk it|put me down for|as well
    (?:my |the )?(?:final )?answer|take (?:off|out|away)|knock (?:off|out)|get rid of|it is|for (?:me|now)|i
    im|ill|id|am|will|shall|we|well|lets|let|me|my|us|a|an|the|that|thats|this|it|its|is|be|to|for|of|on|with
    take|taking|pick|picks|picking|choose|choosing|choice|select|try|trying|go|going|gonna|gotta|want|wanna
    like|think|guess|reckon|say|saying|call|calling|do|make|use|open|remove|removing|clear|drop|gimme|please
    pls|plz|thanks|thx|ty|cheers|ok|okay|alright|right|yes|yeah|yep|sure|fine|oh|ah|um+|uh+|er+m?|hm+|hi
    hello|hey|sorry|lol|haha|just|now|here|there|too|also|definitely|obviously|really|final|one|ones|bet
    wager|cards|option|move|plan|reply|turn|first|card|dice|number|letter|deep|host|sir|mate|baby|all
    everyone|folks|guys|time|today|must|has|safe|actually|in|ps|need|set|total|guessing|still|edit
""")
"""Words that can stand beside a move and leave it the same. A move beside any other word is unclear."""

GUESSING = any_of("maybe|perhaps|probably|possibly|pretty sure|believe|surely|was it|isnt it|could it be")
"""Filler too, but only in the answer to a question."""
ASIDE = any_of(r"""
    (?:because|cos|coz|since|as(?! (?:long|soon|well) ))(?: (?!(?:and|then|but|so|if|unless) )[^ .,?]+)+
    for my (?!next|second|other)[a-z]+(?: birthday| age| sake)?|im (?:on |at )?\d+|stop (?:it|that)|on a roll
    (?:its|it is) freezing|top of the morning|over to you|keep it up|keep up
    \d+ (?:am|pm|mins?|minutes?|hours?|days?|weeks?|months?|years?)|\d+[ap]m
""")
"""A reason, a time or an idiom, whose numbers and game words are no part of the move."""
IF_RIGHT = any_of("""
    if (?:(?:im|i am|its|it is|thats|that is|i get (?:it|that|this)) )?(?:right|correct|safe|successful)
    if i (?:win|get) (?:it|the card|control)
""")
ALWAYS = any_of("always|(?:every|each) time|from now on")
THEN = any_of("then|after that|afterwards|followed by|next(?! (?:time|turn|round|week|game) )")
WISHING = any_of("hope|hoping|pray|luck|see|cross|wish|sorry|thanks|may")
JOINING = any_of("and|but|so")

NEGATION = any_of("""
    no|not|never|nope|nah|neither|nor|dont|wont|cant|cannot|wouldnt|shouldnt|didnt|isnt|doubt|without|except
    anything|everything|any|avoid|skip|refuse
""")
NOT_MEANT = any_of("""
    should|would|could|might|wish|said|says|told|was|were|had|did|tempted|whether|you|he|she|they
""")
"""These make talk of a move, and not the move."""
CONDITION = any_of("""
    if|unless|provided|providing|assuming|as long as|as soon as|when|whenever|once|until|otherwise|else
    depend(?:s|ing)|in case|either|or|(?:last|next) (?:time|turn|round|week|game)|tomorrow|yesterday|later
""")
SECOND_THOUGHTS = any_of("""
    wait|actually|instead|rather|(?:scratch|scrap|strike|forget|cancel|ignore|disregard|undo)|never mind|nvm
    kidding|joking|joke|jk|second thoughts?|chang(?:e|ed|ing)|correction|i meant?|oops|typo|edit
    hold (?:on|off)|hang on|yet|take (?:that|it) back|other (?:one|way)|opposite|switch|swap|think so
    let me think|undecided|reflection|thinking|decide|as if|psych|sike
""")
