"""Tells whether one clause is an answer or small talk, and takes the hedges off an answer."""

import re

from bigboard.engine.reply_forms import LONGEST_TEXT
from bigboard.post.reading import vocabulary as words
from bigboard.post.reading.asked import Asked, UnclearError, quoted
from bigboard.post.reading.vocabulary import any_of, either, plain

MOST_WORDS = 7
_SMALL_IN_A_TITLE = {"a", "an", "the", "of", "and", "in", "on", "to", "with"}
_MARKS = either("""
    (?:my |the )?(?:final )?(?:a[nsw]{2,3}er(?: now)?|guess|word|phrase)(?: is|'s| would be| ?=|[a-z ]{0,12}:)
    (?:looking for|think of|come up with) is|(?:stab|shot|punt)[a-z ]{0,12}:|lock(?:ing)? in
    (?:i(?:'?ll| will|'?d|'?m going to|'?m gonna)?|^going to|^gonna|let'?s) (?:say|guess|go with|go for|try)
    i(?:'?ll| will) (?:plump for|opt for|put down)|^ans:|^is the (?:word|answer)
    it(?:'?s| is)(?= ")|(?:looks|sounds) like
    i(?:'?ll| will) answer(?![a-z ]{0,12}:)|^(?:final )?answer|guessing
    going (?:with|for)|(?:i think|i believe|i reckon|thinking|(?:pretty|fairly) sure) (?:it'?s|it is|that'?s)
    ^(?:o+h |h+m+ |u+m+ )?(?:(?:is|was) (?:it|that)|[cw]ould it be)|(?:has|got) to be|(?:gotta|must) be
    (?:it )?(?:might|could) be(?! wrong)|i'?m (?:thinking|saying)|we (?:think|reckon|say)
""")
_HEDGES_BEFORE = either(f"""
    {words.NOISES}|so|but|and|maybe|perhaps|probably|surely|definitely|i think|i reckon
    it'?s(?: just)?|it is|that'?s|(?:it )?(?:must|has to|has got to|got to|gotta) be|that would be|how about
    (?:what|who) (?:is|are)
""")
_HEDGES_AFTER = either("""
    (?:seems|sounds|looks|feels) (?:right|good)|innit|isn'?t it|surely
    i (?:think|guess|believe|hope|suppose)|maybe|perhaps|probably|please|pls|lol|haha|of course|obviously
    (?:for|to) me|for the win|thanks|final answer|is my (?:final )?(?:answer|guess)
""")
MARKED = re.compile(rf"(?i)(?<![^ ])(?:{_MARKS})(?::? |(?<=:))")
"""What comes after it is offered as the answer."""
_HEDGES = re.compile(rf"(?i)^(?:(?:{_HEDGES_BEFORE}) ){{1,4}}|(?: (?:{_HEDGES_AFTER})){{1,3}}$")
_EMOJI = re.compile(r"[\U0001f300-\U0001faff\u2600-\u265f\u2668-\u27bf\ufe0f]")

_NO_IDEA = re.compile(
    r"(?:sorry )?(?:i |ill |i will |i have |ive |ive got )?"
    r"(?:pass|skip|no (?:idea|clue)|not a clue|dunno|idk|dont know|give up|havent (?:a clue|the foggiest)) "
    r"(?:on )?(?:this |that )?(?:one )?(?:sorry )?"
)
_SMALL_TALK = any_of("""
    hi|hello|hey|(?:good |^)(?:morning|evening|afternoon)(?= $| all| every| folks)|thanks|thank you|cheers
    sorry|lol|haha|h+m+|ugh|oof|wow|phew|ooh|argh|yay|good luck|gl|fingers crossed|here goes|guess|guessing
    (?:tough|hard|easy|tricky|good|close) (?:one|question|game|song|puzzle)|(?:easy|tough|tricky)(?= $)
    ^(?:oh|ah|cool|brilliant|awesome|lovely|ouch|yikes|damn|oops|omg|blimey|gosh|yes|what a)
    ^nice|(?:a|one) sec
    ^great(?= $| (?:one|show|game|stuff|song|work|job|fun))|(?:a|one) (?:moment|minute)|well (?:done|played)
    congrats|brb|bump|thinking|not sure|regards|in the dark|deadline|question|hopefully|bye|best wishes
    all the best|^(?:dear|ta|got it|stumped|easy peasy|aha|yay|yep|yolo)|wish me|no (?:idea|clue)|gg|afk
    back soon|be wrong|^(?:no|nope|nah|maybe|perhaps|probably|surely|because|since)(?= $| i)
""")
_CHAT = any_of("i|im|ill|ive|id|my|me|we|this|that|thats|anyone|what|how|why|who")
_A_SENTENCE = any_of("you|your|youre|will|when|can|is|are|was|has|have")
_ALSO_NOUNS = any_of("one|dice|cards?|time|letter|number|baby|safe|turn|call|drop|bet|deep|plan|mate|set")
_LEFT_OVER = any_of("""
    not|never|neither|nor|isnt|dont|cant|if|unless|either|but|so|same|as|like|be|is|its|it|im|ill|say|saying
    think|reckon|going|go|gonna|gotta|got|must|should|might|would|could|maybe|probably|sure|try|take|pick|put
    just|here|for|answers?|please|later
""")
"""In an answer, these may be left over from the talk around it."""


def answer_in(clause: str, asked: Asked) -> str | None:
    """None, for small talk or a pass."""
    clause = _trimmed(clause)
    *talk, rest = MARKED.split(clause)
    if talk and words.NO.search(re.split(r"\b(?:but|so) ", plain(talk[0]))[-1]):
        raise UnclearError(f"{quoted(clause)} may not be their answer.")
    for name in asked.bystanders if talk else ():
        rest = rest.removesuffix(f" {name}")
    answer = _trimmed(rest if rest.isupper() else _HEDGES.sub("", rest))
    if is_exact(answer) and answer[0] == answer[-1]:
        return answer[1:-1].strip()[:LONGEST_TEXT] or None
    if is_a_pass(answer) or not re.search(r"\w", answer) or (not talk and is_small_talk(answer, asked)):
        return None
    length = len(answer.split())
    is_whole = answer.isupper() or _is_a_title(answer) or (length > 3 and wants_a_phrase(asked))
    is_talk = not is_whole and (length > MOST_WORDS or _LEFT_OVER.search(plain(answer)))
    if asked.text.startswith("Which word") and not is_whole:
        said = re.sub(r"(?i)^(?:an?|the) ", "", answer).split()
        is_talk = is_talk or (len(said) > 1 and (not talk or said[-1].istitle()))
    if is_talk or len(answer) > LONGEST_TEXT or re.search(r' or |[a-z]/|/[a-z]|:(?!\d)|"', answer):
        raise UnclearError(f"{quoted(answer)} may not be one answer. If it is, put it in quotes.")
    return answer


def is_a_pass(clause: str) -> bool:
    return bool(_NO_IDEA.fullmatch(_bare(clause))) or set(clause.strip(" \n.;,")) in ({"?"}, {"-"})


def is_exact(clause: str) -> bool:
    return clause.count('"') == 2


def is_small_talk(clause: str, asked: Asked) -> bool:
    names = "|".join(re.escape(_bare(one)) for one in (*asked.rivals, *asked.bystanders, asked.name))
    said = re.sub(f"(?<![^ ])(?:{names})$", "", _bare(clause))
    if not said or _SMALL_TALK.search(said) or words.UNDO.match(said) or words.TAKING_BACK.match(said):
        return True
    return not clause.isupper() and (is_filler(clause) or (is_chat(clause, asked) and not clause.istitle()))


def is_chat(clause: str, asked: Asked) -> bool:
    said = plain(clause)
    return bool(_CHAT.search(said) or (_A_SENTENCE.search(said) and not wants_a_phrase(asked)))


def is_filler(clause: str) -> bool:
    said = left = _bare(clause)
    for small in (words.ASIDE, words.COMMIT, words.FILLER, words.THEN, words.JOINING):
        left = small.sub("", left)
    return not (left or _ALSO_NOUNS.fullmatch(said))


def wants_a_phrase(asked: Asked) -> bool:
    return "phrase" in asked.text


def _is_a_title(answer: str) -> bool:
    """Such as "Some Like It Hot", and not "Must be Paris"."""
    small = {one for one in answer.split() if one.islower()}
    is_talk = answer.startswith(("Not ", "If ", "Say ", "Try ", "Either ", "Just "))
    return " " in answer and small <= _SMALL_IN_A_TITLE and not is_talk


def _bare(text: str) -> str:
    return re.sub("[.,:?] ", "", plain(text))


def _trimmed(text: str) -> str:
    return _EMOJI.sub("", text).strip(" \n.,;:!?…").removeprefix("- ")
