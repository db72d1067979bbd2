"""The everyday English around a reply. Its patterns are for text that `plain` has been over."""

import re
import unicodedata
from collections.abc import Callable

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: n for n, word in enumerate(f"{_SMALL} sixteen seventeen eighteen nineteen".split())}
_NUMBERS |= {word: 10 * n for n, word in enumerate(_TENS.split(), start=2)}
_UNITS = "|".join(_SMALL.split()[1:10])
_TOKEN = re.compile(r"(?<![^ ])-\d+|\d+(?:[.-]\d+)+|[^\W_]+|[♠♥♣♦%$+.,:?]")
_ARTICLE = re.compile(r"\ban? (?=[A-Z]\b(?!'))|(?<=me )an? (?=[a-z]\b(?!'))")
_REWRITES: dict[str, str | Callable[[re.Match[str]], str]] = {
    r"['’`\u0300-\u036f]": "",
    r"(?<=\d),(?=\d{3}\b)": "",
    r"(?:#|\bno\. ?)(?=\d)": " number ",
    r"@ ?(?=\d)": " at ",
    r"(?<=[a-z]{3})(?=\d)": " ",
    r"(?:(?<=\d)(?:th|rd)|(?<=\d\d)(?:st|nd))(?= (?:card|box|one)\b)": "",
    r"[£€]": "$",
    r"➡": " to ",
    r"&": " and ",
    r"->|=>|→": " then ",
    r"[!;|\n]": " . ",
    r"(?<=[a-z])/(?=[a-z])(?<!high/)": " or ",
    r"[()—–\U0001f300-\U0001faff]| - ": " , ",
    r"\bper ?cent\b": "%",
    rf"\b({_TENS.replace(' ', '|')})[ -]({_UNITS})\b": lambda it: str(_NUMBERS[it[1]] + _NUMBERS[it[2]]),
    rf"\b(?!one)(?:{'|'.join(_NUMBERS)})\b": lambda it: str(_NUMBERS[it[0]]),  # "one" is often a pronoun
}


def plain(text: str) -> str:
    """Lower-case words, numbers and stops, each with a space after it."""
    text = _ARTICLE.sub("", unicodedata.normalize("NFKD", text)).casefold()
    for pattern, new in _REWRITES.items():
        text = re.sub(pattern, new, text)
    return "".join(f"{token} " for token in _TOKEN.findall(text))


def either(phrases: str) -> str:
    """A pattern of several lines, any of which will do."""
    return "|".join(line.strip() for line in phrases.strip().splitlines())


def any_of(phrases: str) -> re.Pattern[str]:
    """Whole words. The first phrase that fits is taken."""
    return re.compile(rf"(?<![^ ])(?:{either(phrases)}) ")


NOISES = "o+h+|a+h+a?|u+[mh]+|e+r+m*|h+m+|ugh|duh|lol|ha(?:ha)+|ok|okay"
FILLER = any_of(rf"""
    i|im|ill|id|am|will|shall|we|well|lets|let|me|my|us|a|an|the|that|thats|this|it|its|is|be|to|for|of|on
    with|take|taking|pick|picks|picking|choose|choosing|choice|select|try|trying|go|going|gonna|gotta|want
    wanna|like|think|guess|reckon|say|saying|call|calling|do|make|use|open|remove|removing|clear|drop|please
    off|down|pls|plz|thanks|thx|ty|cheers|alright|right|yes|yeah|yep|sure|fine|{NOISES}
    hi|hello|hey|sorry|are|just|now|here|there|also|definitely|obviously|really|final|one|ones
    bet|wager|cards|option|move|plan|reply|turn|first|card|dice|number|letter|deep|host|sir|mate|baby
    all|answer|everyone|folks|guys|time|today|must|has|safe|in|ps|need|set|total|guessing|still|otherwise|last
    finally|about|around|at|oops|btw|tbh|obvs|(?:un)?lucky|(?:sweet|(?:trusty|good) old|trusty|magic)(?= \d)
""")
"""Small words, which say nothing for a move or against it."""
ASIDE = any_of(r"""
    (?<=[\w,] )actually(?= (?:\.|$))|wait (?:till|until) you
    (?:because|cos|coz|since|as(?! (?:long|soon|well) ))(?: (?!(?:and|then|but|so|if|unless|ill) )[^ .,?]+)+
    for my (?!next|second|other)[a-z]+(?: birthday| age| sake)?|im (?:on |at )?\d+|stop (?:it|that)|on a roll
    (?:its|it is) freezing|top of the morning|(?:sitting|stuck|currently|only|already|still) (?:on|at) \d+
    high low|over to|when in doubt|keep it up|keep up|(?:off )?the top of my head
    \d+ (?:am|pm|mins?|minutes?|hours?|days?|weeks?|months?|years?)|\d+[ap]m|for (?:\$ )?\d{3,}|100 %
    (?:here we go|hello|hi|me|thanks) again|go on then|come on 21|why not|give (?:it|them|em) a
    (?:off|from) the top|otherwise (?:keep going|play on|carry on)|play(?:ing)? (?:it )?safe|cant wait
    if (?:youd be so kind|you (?:would|please|could|dont mind)|i may|poss|possible|memory serves)
    if (?:thats (?:ok|okay|alright|all right|allowed)|i (?:remember|recall)|its high low)
    if (?:its|thats) (?:still \w+|free|available|not (?:been )?(?:taken|gone))|(?:would|could) you
    no (?:whamm(?:y|ies)|strikes?|busts?|pressure|idea|clue|regrets|worries|doubt|question|guts|glory|contest)
    (?:im |i am )?not (?:sure|certain|a clue)|(?:i )?(?:dont know|cant decide)|(?:dont forget|remember) to
    lucky number|edit (?:: |for )?(?:a )?(?:typos?|spelling|formatting|grammar)|in (?:that|this) order
    why dont we|(?:game|round|day|week|season|episode|post|year|happy) \d+|50 50|of the (?:deck|pack|pile)
    (?:you can|possible|available)(?= (?:[.,]|for |$))|whatever (?:i|it|comes|happens)(?: [a-z]+)?
    (?:need|come on|anything|something) (?:, )?(?:an? )?(?:\d+ or )?(?:under|over)(?: \d+)?|could be wrong
    sorry not sorry|for no reason|over and out
""")
"""A reason, a time or an idiom, whose numbers and game words are no part of the move."""
COMMIT = any_of(r"""
    (?:(?:ill|i will|lets|im|i am) )?(?:stick|stay|roll)(?:ing)? with(?! (?:what|my|\d+) )
    (?:can|could|may) (?:i|we)(?: please)? (?:have|get|take|pick|try|go with|go for)|(?:how|what) about
    (?:i will|ill|i shall|well|let me|lemme|lets|please) have|(?:i would|id) (?:like|say|better|rather|best)
    ill|i will|i shall|lets(?! go (?:on|again) )|let me|lemme|gimme|(?:give|show|deal|hand) (?:me|us)
    (?:have|got|has) to(?: be)?
    im (?:going(?! (?:on|again) )|gonna|taking|picking|choosing|guessing|saying|having|feeling)|must be
    cant resist|i (?:choose|pick|want|(?:quite )?fancy|say|guess|reckon|think|believe)
    (?:go|going|plump|plumping|opt|opting) (?:with|for)|(?:start|starting|cant go wrong) with
    (?:gut|heart|head|instinct) (?:says|is saying|tells me)|put me down for|lock(?:ing)? (?:it |that |me )?in
    my (?:final )?(?:answer|pick|choice|guess|move|moneys?)|pretty sure|(?:might|may) as well|time (?:to|for)
    (?:take|knock) (?:off|out|away)|get rid of|see whats (?:in|behind|under)|(?:open|turn|flip) (?:up|over)
""")
PRAISE = any_of("""
    please|pls|it is|for me|for the win|ftw|final answer|(?:has|have) my name|(?:will|should) do|rings a bell
    (?:sounds|looks|feels|seems|is) (?:the |my )?(?:good|right|lucky|fun|fine|best|better|great|obvious)
    is (?:what|where|calling|(?:my|the) (?:one|way|answer|pick|choice|guess|final))|suits me|all the way
""")
"""Straight after a move, these choose it."""
GOES_ON = any_of(r"""
    (?:(?:only|just|never|always|still) )?(?:is|are|was|were|has|have|had|would|could|can|will|might|did)
    went|my|your|you|his|her|an?|up|of
    (?!(?:thanks|cheers|folks|guys|this|as|its|lets|thats|yes|always|cards|numbers|indeed) )[a-z]+(?:s|ed)
""")
"""Straight after a move, these make it part of some other remark."""
NO = any_of("""
    no|not|never|nope|nah|neither|nor|dont|wont|cant|cannot|wouldnt|shouldnt|didnt|isnt|aint|doubt|without
    (?:anything|everything|any) but|except|avoid|avoiding|skip|refuse|hate|leave|leaving|regret|forget|none
    too (?!(?:please|thanks) )[a-z]+|rather than|instead of|(?:sick|tired|scared|afraid|clear|enough) of
    nothing|rubbish|hopeless|useless|terrible|bad|wrong|rul(?:e|ed|ing) out|pass on(?= (?:box|letter|the) )
""")
TALK = any_of("""
    should|would|could|might|wish|said|says|thinks|thought|told|was|were|had|did|been|tempted|tempting|whether
    hes?|shes?|they|already|nearly|almost|usually|normally|people|yesterday|took
    last (?:time|turn|round|week|game)|id(?: love)?(?= (?:[^ .]+ ){1,9}but )|i always(?! want)
    (?:its|is) always|you(?! (?:can|may) )|(?:every|some|no)(?:one|body) (?:will|picks|picked|goes)
""")
"""Before a move, these make it someone else's, or one that is past or only thought of."""
_IF = "if|unless|provided|providing|assuming|as (?:long|soon) as|when|whenever|once|next (?:time|turn|round)"
GUESSING = any_of("maybe|perhaps|probably|possibly|was it|isnt it|could it be|(?:might|(?:c|sh|w)ould) be")
"""They weaken a move, but not the answer to a question."""
IF = any_of(f"{_IF}|until|till|else|depend(?:s|ing)|in case|either|or|tomorrow|later")
GOVERNING = any_of(f"(?:and |but |so )?(?:only )?(?:{_IF})")
ONLY_IF = any_of("(?:but )?(?:only if|unless|provided)")
_IT = "i|im|ive|am|its?|is|thats?|this|be|get|got|have|my|the|answer|guess|question|ones?"
_WORKS = "right|correct(?:ly)?|safe|successful|a hit|hits|works|lands|good|fine|clear"
IF_RIGHT = any_of(f"""
    (?:if|assuming|provided|should|when) (?:(?:{_IT}) ){{0,5}}(?:{_WORKS})
    (?:if|assuming) i (?:win|get) (?:it|the card|the question|control)|if i win|if so
    if (?:its|it is|thats) (?:there|in there)
""")
ALWAYS = any_of("""
    always(?! (?:[a-z]+ed|been) )|(?:every|each) (?:single )?(?:time|turn|go)|from (?:now|here) on|throughout
    all game|for the (?:rest of the|whole) [a-z]+|as a rule|by default|(?<=cards )all the way
    whenever (?:im asked|asked|theres a choice|i can|possible)
""")
THEN = any_of("""
    then|after that|afterwards|if it (?:gets|goes) that far|followed by|(?:second|third)(?= (?:[.,]|and |$))
    (?:(?:as|for) my )?next(?! (?:time|turn|round|week|game) )(?: pick| choice)?
    (?:if|when) i (?:survive|(?:get|win) (?:another (?:go|turn|pick|one)|that far|there|the chance|a card))
    (?:if|when) (?:it comes (?:round|back|around)(?: to me)?(?: again)?|needed|necessary|need be)
    (?:if|when) (?:im still (?:in|going|alive)|you need (?:them|more)|(?:i have|theres) a choice)
""")
"""With the conditions that go without saying, since a step is used only if it is asked for."""
ON_MY_TURN = any_of("(?:when|if|on|for) (?:its |it is )?my (?:next )?(?:pick|turn|go|choice)")
JOINING = any_of("and|but|so|plus")
UNDO = any_of("""
    wait|actually|instead|correction|i meant?|edit|make (?:it|that)(?= (?:\\d+|[a-z]|the|box|letter) )|hold on
    hang on|(?:on )?(?:second thoughts?|reflection)|(?:scratch|scrap|forget|cancel|ignore) that
    (?:change|switch) (?:that |it |me )?to
""")
TAKING_BACK = any_of(r"""
    scratch|scrap|cancel|ignore|disregard|undo|never mind|nvm|kidding|joking|jk|chang(?:e|ed|ing)|typo
    hold off|take (?:that|it) back|other (?:one|way)|opposite|switch|swap|as if|psych
    sike|make that|not yet|think so|instead|second thoughts?|\d+ should (?:be|read|say|have)
""")
UNDECIDED = any_of("let me think|sleep on it|get back to you|still thinking|undecided")
NO_AFTER_ALL = any_of("no|not|never|nope|nah")
LIMITING = any_of(r"%|limit|cap|enough|(?:at|on|to|is|(?:reach|hit|get|make|have)(?:e?s)?) \d+")
ASKING = any_of("is|do|am|shall|will|can|should|what|which|who|why")
OWN = any_of("i|im|ive|we|me|sorry|thanks|please|yours")
ORDERING = re.compile(
    "(?:(?:and ill|and lets|and|but|then|just|please) ){0,3}"
    "(?:take|pick|choose|use|go|play|open|clear|remove|knock|bank|cash|quit|bail|work|aim|get rid) "
    "(?!$|(?:on|me|my|go|team|care|that|your time|(?:it )?(?:easy|away)|for it|is|was|big or) |it $)"
)
"""At the start of a clause, these tell the host what to do."""
WISHING = any_of("hope|hoping|pray|luck|see|cross|wish|sorry|thanks|may|bed|whos|whats")

OR_MORE = r"(?:\+ |or (?:more|higher|above|over|better|worse) |and (?:up|above|over) )?(?:risk )?"
_RULE = r"\g<verb> at \g<limit>"
_VERB = "(?P<verb>freeze|stick|stand|stop|stay|hold|pass)"
_REACHED = either("""
    i|im|ive|am|it|its|that|thats|this|the|my|a|card|total|score|hand|risk|odds|chances?|strike|bust|of|is|are
    me|us|gets?|got|go|goes|hits?|reach|reaches|makes?|lands?|takes?|puts?|brings?|leaves|have|end|ever|up|to
    on|at|least|survive|and|lucky
""")
_LIMIT = (
    rf"(?:if|when|whenever|once|as soon as|should) (?:(?:{_REACHED}) ){{1,9}}(?:(?:over|above) (?=\d+ % ))?"
    rf"(?P<limit>\d+ (?:% )?){OR_MORE}"
)
_PICKS = "letters?|categor(?:y|ies)|box(?:es)?"
_WANTED = ":|,|i|id|ill|will|would|want|like|be|is|are|take|have|please|the"
SHORT_FORMS = {
    # "Freeze me once I reach 18", and "if that makes 18, I'll freeze"
    rf"\b{_VERB} (?:(?:me|it|for|please|the|dice|them|control|there|,) ){{0,4}}{_LIMIT}": _RULE,
    rf"\b{_LIMIT}(?:(?:{_WANTED}|then|to|just|do) ){{0,5}}{_VERB} (?:me |there )?": _RULE,
    # "G and T for my letters", and "for my next letter I'd like G"
    r"(?<![^ ])(?<!at )(?<!on )((?:(?:\d+|[a-z]) (?:(?:,|and|then) ){0,2}){1,9})"
    rf"(?:for|as) (?:my|the) (?:next )?({_PICKS}) ": r"then \2 \1",
    rf"\b(?:for )?(?:my |the )?next ({_PICKS}) (?:(?:{_WANTED}) (?![.,])){{0,5}}(?=\w)": r"next \1 ",
    r"\bgive ((?:\w+ ){1,3})a (?:go|try|shot|whirl) ": r"try \1",
    # "G now, T next time"
    r"(?:, then|and then|\bnow ,|this time ,) ((?:[^ .,]+ ){1,3})next (?:time|turn|round) ": r"then \1",
}
"""Long ways to give a step of a plan, and what each comes to."""
