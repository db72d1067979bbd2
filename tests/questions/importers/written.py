"""A small file in each format, written for these tests, and what each should give."""

import json

from bigboard.questions.packs.entry_types import Question
from tests.questions.importers.saving import csv_of, docx_of, ods_of, xlsx_of, zipped

SHEET = [
    ["Category", "Question", "Answer", "Wrong 1", "Wrong 2"],
    ["Food", "Which dessert is “burnt cream”, in French?", "Crème brûlée", "Flan", "Éclair"],
    ["Food", 'What is sold as "prunes"; or, before drying?', "Plums", "", ""],
    ["Space", "The Moon makes its own light.", "False", "", ""],
]
KAHOOT = [
    [],
    ["", "Quiz template"],
    *[[]] * 5,
    [
        "",
        "Question - max 95 characters",
        *(f"Answer {n} - max 60 characters" for n in "1234"),
        "Time limit (sec) - 5, 10",
        "Correct answer(s) - choose at least one",
    ],
    [1, "How many wheels has a tricycle?", 3, 2, 1, 4, 20, 1],
    [2, "Which are even?", 2, 3, 4, "", 20, "1,3"],
    [3, "Which is a fruit?", "Leek", "Fig", "", "", 20, "2"],
    [4],
]
BLOOKET = """"Blooket
Import Template",,,,,,,
Question #,Question Text,Answer 1,Answer 2,"Answer 3
(Optional)",Answer 4 (Optional),Correct Answer(s) (Only include Answer #),Time Limit (sec)
1,Which bird cannot fly?,Swift,Emu,Wren,,2,20
2,Which are red?,Ruby,Jade,Garnet,,"1,3",20
3,Name a baby cat.,Kitten,Kitty,,,,20,,,typing
4,,,,,,,
,,,,,,,
"""
QUIZIZZ = [
    ["Question Text", "Question Type", *(f"Option {n}" for n in "1234"), "Correct Answer", "Time in seconds"],
    ["Text of the question (required)", "Its type", "First", "Second", "Third", "Fourth", "A number", "Time"],
    ["Which is\u00a0heaviest?", "", "Cork", "Lead", "Oak", "", 2, 30],
    ["A week has ___ days.", "Fill-in-the-Blank", "seven", 7],
    ["Which do you like?", "Poll", "Tea", "Milk"],
    ["Which floats?", "Checkbox", "Cork", "Lead", "", "", "1"],
    ["Tell us a story.", "Open-Ended"],
]
OPENTDB = [
    {
        "type": "multiple",
        "difficulty": "hard",
        "category": "Food &amp; Drink",
        "question": "What is 100% &quot;agave&quot;? ",
        "correct_answer": "Tequila a&ntilde;ejo",
        "incorrect_answers": ["Rum", "Gin", "Port"],
    },
    {"question": "What has no answer?", "incorrect_answers": ["This"]},
    {"question": "Bats lay eggs.", "correct_answer": "False", "incorrect_answers": ["True"]},
]
QUIZLET = 'fjord\ta deep inlet,\ncut by ice\n\tno term\n"déjà vu\ta feeling of "again"\n'
ANKI = """#Separator: Semicolon
#html:true
# my own notes
#guid column:1
#deck column:2
"a#1";School::Maths;What is 3<sup>2</sup>?;<b>9</b>;;
b2;Default;"<img src=""cat.png"">";Cat;;
c3;Default;"Which tag
breaks a line; in HTML?";"&lt;br&gt;";;
d4;Default;{{c1::Lima::city}} is in {{c2::Peru}}.;;;
"""
AIKEN = """Which tag is <b> & bold?
A. <i>
B)<b>

ANSWER: B
Which is left open?
A) This
B) That
Which has no such letter?
A) One
B) Two
ANSWER: D
J. K. Rowling wrote about whom?
A) Harry
B) Larry
Answer: a"""
GIFT = r"""// a comment
$CATEGORY: $course$/top/Rivers

::One::[html]<p>The {=Nile#Yes ~%50%Congo ~Niger ####Think north} flows&nbsp;through Cairo.</p>

Write about a river. {}

  What is 6 \= 2 x ? {#=3:0 =%50%3:1 ~#No}

Pick a number. {#1..5}

Rivers run uphill.{F#They do not.}

Match them. {=Nile -> Egypt =Seine -> France}

[markdown]Name a **river** in Rome. {=%100%Tiber =Tevere =%50%Po =%0%*}

Which are wet? {~%50%Rain ~%50%Dew ~Dust}

Which has one brace? {=This
"""
OPENTRIVIAQA = """
#Q Finish the rhyme:
A stitch in time saves what?
^ Nine
A Nine
B Ten
C Ten
D

#Q Which is missing?
^ Gone
A Here
B There
"""
LIST = """Round 1: Rivers
1. Which river flows through Cairo?
Answer: Nile
2. Which is left open?
3. Which flows through Rome?
a) Po
b) Tiber
Answer: b
"""
JSON = {"rounds": [{"name": "Gems", "questions": [{"q": "Red gem?", "a": "Ruby"}, {"q": "Blue gem?"}]}]}
YAML = "AUTHOR: Sam\nWhich agent is Bond?:\n- 007\n- seven\nWhich has no answer?: []\n"
MOODLE = """<?xml version="1.0" encoding="UTF-8"?>
<quiz>
<question type="category"><category><text>$course$/top/Maths</text></category></question>
<question type="multichoice">
  <questiontext format="html"><text><![CDATA[<p>What is 3<sup>2</sup>?</p>]]></text></questiontext>
  <generalfeedback><text>Three threes.</text></generalfeedback>
  <answer fraction="0"><text>6</text></answer><answer fraction="100"><text>&lt;p>9&lt;/p></text></answer>
</question>
<question type="essay"><questiontext><text>Discuss.</text></questiontext></question>
<question type="truefalse"><questiontext><text>One is odd.</text></questiontext>
  <answer fraction="100"><text>true</text></answer><answer fraction="0"><text>false</text></answer>
</question>
</quiz>
"""
SIGAME = """<?xml version="1.0" encoding="utf-8"?>
<package version="5" xmlns="https://example.org/siq"><rounds><round><themes><theme name="Rivers"><questions>
<question><scenario><atom>It flows through Cairo</atom><atom type="marker"/><atom>Shh</atom></scenario>
  <right><answer>Nile</answer></right></question>
<question><scenario><atom type="video">@a.mp4</atom></scenario><right><answer>Po</answer></right></question>
<question><params><param name="question"><item>Which flows through Rome?</item></param>
  <param name="answerOptions"><param name="A"><item>Po</item></param>
  <param name="B"><item>Tiber</item></param>
  </param></params><right><answer>B</answer></right></question>
</questions></theme></themes></round></rounds></package>
"""

# The file's bytes, its format, the answers in order, and the lines that are skipped.
FILES = {
    "csv": (csv_of(SHEET), "sheet", ["Crème brûlée", "Plums", "False"], []),
    "xlsx": (xlsx_of(SHEET), "sheet", ["Crème brûlée", "Plums", "False"], []),
    "ods": (ods_of(SHEET), "sheet", ["Crème brûlée", "Plums", "False"], []),
    "kahoot": (xlsx_of(KAHOOT), "kahoot", ["3", "Fig"], [10]),
    "blooket": (BLOOKET.encode(), "blooket", ["Emu", "Kitten"], [6]),
    "quizizz": (xlsx_of(QUIZIZZ), "quizizz", ["Lead", "seven", "Cork"], [5, 7]),
    "opentdb": (json.dumps({"results": OPENTDB}).encode(), "opentdb", ["Tequila añejo", "False"], [2]),
    "quizlet": (QUIZLET.encode(), "quizlet", ["fjord", '"déjà vu'], [3]),
    "anki": (ANKI.encode(), "anki", ["9", "<br>", "Lima"], [7]),
    "aiken": (AIKEN.encode(), "aiken", ["<b>", "Harry"], [6, 9]),
    "gift": (GIFT.encode(), "gift", ["Nile", "3", "False", "Tiber"], [6, 10, 14, 18, 20]),
    "opentriviaqa": (OPENTRIVIAQA.encode(), "opentriviaqa", ["Nine"], [10]),
    "list": (LIST.encode(), "list", ["Nile", "Tiber"], [4]),
    "json": (json.dumps(JSON).encode(), "json", ["Ruby"], [2]),
    "yaml": (YAML.encode(), "yaml", ["007"], [3]),
    "moodle": (MOODLE.encode(), "moodle", ["9", "True"], [2]),
    "sigame": (zipped({"content.xml": SIGAME}), "sigame", ["Nile", "Tiber"], [2]),
    "docx": (docx_of(*LIST.splitlines()), "list", ["Nile", "Tiber"], [4]),
    "zip": (zipped({"quiz/a.csv": csv_of(SHEET)}), "sheet", ["Crème brûlée", "Plums", "False"], []),
    "pack": (b'[[typed]]\ntext = "Who sang?"\nanswer = "Ella"\n', "pack", ["Ella"], []),
}


def answers(reading):
    return [question.answer for question in reading.questions]


def reasons(reading):
    return {one.line: one.reason for one in reading.skipped}


def imported(*fields, **named):
    return Question(*fields, **named, literal=True)
