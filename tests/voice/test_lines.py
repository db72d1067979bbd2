import pytest

from bigboard.engine.elements import QuestionCard
from bigboard.engine.events import Cue, Event
from bigboard.engine.pace import Pace
from bigboard.engine.scene import Scene
from bigboard.voice.lines import MOST_LETTERS, line_of, words_of
from bigboard.voice.pronunciation import pronounced


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("$12,500, and $1!", "12,500 dollars, and 1 dollar!"),
        ("It's $3.49, not $0.99 or $2.00.", "It's 3 dollars and 49 cents, not 99 cents or 2 dollars."),
        ("A $500 prize", "A 500 dollar prize"),
        ("Down to -£1,200", "Down to minus 1,200 pounds"),
        ("€1.5 million, or $1984", "1.5 million euros, or 1,984 dollars"),
        ("In 1984, 1905, 1800, 2004 and 2019.", "In 19 84, 19 oh 5, 18 hundred, 2004 and 20 19."),
        ("The 1980s and the 1900s", "The 19 eighties and the 19 hundreds"),
        ("3.1415 and 11984", "3.1415 and 11984"),
        ("Three 7s and two Xs. It's his.", "Three sevens and two exes. It's his."),
        ("K♠, 10♥ or any ♦", "king of spades, 10 of hearts or any diamonds"),
        ("1 lb, or 16 oz", "1 pound, or 16 ounces"),
        ("Hay ___ Pitch (it starts with F)", "Hay blank Pitch, it starts with F"),
        ("High/Low ends 20–17…🎉", "High Low ends 20 to 17."),
        ("the 21st, at 50%", "the 21st, at 50%"),
    ],
)
def test_text_is_written_as_it_is_said(written, said):
    assert pronounced(written) == said


@pytest.mark.parametrize(("sign", "said"), [("kr", "2,000 kroner"), ("pts", "2,000 pts"), ("★", "2,000")])
def test_a_room_has_its_own_currency(sign, said):
    assert pronounced(f"{sign}2,000", sign) == said


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Zoë 🎉", "Zoë"),
        ("O'Neil 1984", "O'Neil 1984"),
        ("[[hi]]", "hi"),
        ("🦊", "player 2"),
        ("李", "player 2"),
    ],
)
def test_a_name_is_said_as_typed_if_the_voice_can(name, said):
    assert words_of("⟦2⟧ has $5.", lambda _: name, "$") == f"{said} has 5 dollars."


def line(cue, text="Go on.", pace=Pace.RELAXED, **elements):
    return line_of(Scene(cue=cue, line=text, elements=elements), pace, lambda _: "Ann", "$")


def test_a_question_is_read_with_its_choices():
    def read(*parts, **more):
        return line(Cue.QUESTION, question=QuestionCard("Art", *parts, **more))

    assert read("Red ___", ("Sea", "Sky")).words == "Red blank. Sea? Sky?"
    assert read("True or false? It is.", ("True", "False")).words == "True or false? It is."
    assert read("Whose tune?", sound="tune.mp3") is None


@pytest.mark.parametrize("pace", [Pace.RELAXED, Pace.BRISK])
def test_a_line_has_the_time_of_its_cue(pace):
    text = "⟦1⟧ takes the lead, with $12,500. What a night! Who can stop that?"
    assert line(Cue.TALK, text, pace).seconds == pace.length(Event("", Cue.TALK, text)) > 4


def test_some_cues_are_silent():
    assert line(Cue.TALK)
    assert not any([line(Cue.TICK), line(Cue.TALK, ""), line(Cue.TALK, pace=Pace.INSTANT)])
    assert not line(Cue.TALK, "x" * (MOST_LETTERS + 1))
