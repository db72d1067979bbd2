"""Sets an element's description as lines of a post."""

from collections.abc import Iterator

from bigboard.engine import descriptions
from bigboard.engine import elements as e
from bigboard.post.markup.blocks import Bold, Line


def lines_of(one: e.Element) -> Iterator[Line]:
    for fact in descriptions.describe(one):
        if isinstance(one, e.TitleCard):  # bullets need no numbers
            yield [fact.words]
        elif isinstance(one, e.Podiums) and not fact.words:
            yield [Bold(fact.label)]
        elif fact.told != "":
            yield [Bold(fact.label), f": {fact.told or fact.words}"]


def question(card: e.QuestionCard) -> Line:
    (fact,) = descriptions.describe(card)
    return [Bold(fact.label), f" {fact.words}"] if fact.words else [Bold(fact.label)]
