from collections import Counter

import msgspec

from bigboard.engine.bot_player import Skill
from bigboard.questions.asking import lines
from bigboard.questions.packs.catalog import PackCatalog
from bigboard.questions.packs.entry_types import Portrait, Question
from bigboard.questions.packs.pack_format import Pack
from tests.kit.rehearsal import Rehearsal
from tests.kit.take import Stock
from tests.shows.high_rollers.table import CLEARED, CLEARING, Match


def asking(answer, *wrong, seed=0):
    pack = Pack("One", entries={"multiple-choice": [Question("multiple-choice", "Which?", answer, wrong)]})
    return Rehearsal(
        "high-rollers-game", "AB", seed=seed, pace="instant", catalog=lambda: PackCatalog([pack])
    )


def test_choices_are_shuffled_and_all_of_the_above_stays_last():
    """Fault 17."""
    asked = [asking("a", "All of the above", "b", "c", seed=seed).view() for seed in range(45)]
    orders = [view["scene"]["elements"]["question"]["choices"] for view in asked]
    assert {order[-1] for order in orders} == {"All of the above"}
    assert min(Counter(order.index("a") for order in orders)[place] for place in range(3)) >= 8


def test_nothing_sent_depends_on_the_right_answer_until_it_is_given():
    """Fault 12."""
    sent = []
    for rehearsal in (asking("a", "b", "c"), asking("c", "a", "b")):
        rehearsal.reply(1)
        rehearsal.wait(1)
        views = [rehearsal.view(1), rehearsal.view(2), rehearsal.view(host=True)]
        assert views[0]["prompt"]["text"] == "Your answer? A miss gives away the dice"
        sent.append((views, msgspec.json.encode(rehearsal.room.stage.aired)))
    assert sent[0] == sent[1]


def test_editing_a_pack_never_changes_an_episode():
    packs = [Pack("One", entries={"multiple-choice": [Question("multiple-choice", "Old?", "a", ("b",))]})]
    rehearsal = Rehearsal("high-rollers-game", "AB", pace="instant", catalog=lambda: PackCatalog(packs))
    packs.clear()
    rehearsal.restart()
    rehearsal.reply(1)
    rehearsal.wait(1)
    assert sorted(option["label"] for option in rehearsal.view(1)["prompt"]["options"]) == ["a", "b"]


def test_bots_know_more_with_more_skill():
    def right_answers(skill):
        moments = Counter()
        for seed in range(12):
            rehearsal = Rehearsal("high-rollers", (), seed=seed, pace="instant", skill=skill)
            moments.update(event.moment for event in rehearsal.room.record.events)
        return (moments["right"] + moments["on-a-streak"]) / moments["toss-up"]

    novice, regular, expert = map(right_answers, Skill)
    assert novice + 0.1 < regular < expert - 0.1


def test_the_host_remarks_on_four_right_answers_without_a_miss():
    def streaks(*rights):
        match = Match(CLEARING)
        for right, removal in zip(rights, CLEARED, strict=True):
            match.buzz(1, right).play("roll", removal)
        return [event.who for event in match.said("on-a-streak")]

    assert streaks(True, True, True, True, True) == [1]
    assert streaks(True, True, False, True, True) == []


def test_an_answer_that_was_misspelt_is_said_properly():
    stock = Stock(portrait=[Portrait("Abraham Lincoln", "<svg/>")])
    match = Match("45", edition="1974-faces", stock=stock).rolls(1, "9", "abraham linclon")
    assert ["Abraham Lincoln" in event.line for event in match.said("right-in-full")] == [True]


def test_every_wording_that_gives_the_answer_holds_it():
    moments = (lines.RIGHT_IN_FULL, lines.WRONG, lines.UNANSWERED)
    assert all("{answer}" in wording for moment in moments for wording in moment.wordings)
