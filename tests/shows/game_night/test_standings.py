"""The late rate, the plan, the standings and the awards."""

from dataclasses import replace
from random import Random

import pytest

from bigboard.engine.chance import QuickChance
from bigboard.engine.episode import Episode
from bigboard.engine.episode import opening as opening_event
from bigboard.engine.recorder import Recorder
from bigboard.engine.seats import Cast
from bigboard.engine.table import ScriptContext
from bigboard.shows.game_night.awards import awards
from bigboard.shows.game_night.night import Night, Record, ordinal
from tests.kit.take import Stacked, Take
from tests.shows.game_night.table import Playing, eights, signs
from tests.shows.game_night.test_classes import a_class
from tests.shows.game_night.test_host import won_by
from tests.shows.game_night.test_million import uncalled
from tests.shows.watching import during, last, numbers_in, opening

SHORT = {"rollers_questions": 3, "faces_pictures": 1, "dice_boards": 1, "eights_opened": 1}


def late_round(game, rate):
    """Every sum that is paid or offered in the second of two rounds, with the same draws and choices."""
    rules = SHORT | {"rounds": ["night-crazy-eights", game], "late_rate": rate, "starting_bank": 10_000}
    take, random = Take("game-night", QuickChance(Random(2)), people=3, **rules), Random(2)
    take.play(None, None)
    start, words = len(take.episode.table.ledger.payments), []
    while not take.said("million-opens"):
        prompt = take.prompt
        for seat in prompt.seats:
            if (
                game == "night-hit-me"
            ):  # the groceries' prices are no prizes, and a basket at random wins none
                take.by(seat, take.programme.bot("casual")(prompt, seat, random))
                continue
            words.append(str(prompt.describe(seat)))
            knows = prompt.answer_key and random.random() < 0.7
            take.by(seat, prompt.answer_key.right if knows else prompt.form_for(seat).any_reply(random))
    example = [row.amount for row in take.said("title")[1].elements["title"].example if row.amount]
    offered = [numbers_in(one)[0] for one in " ".join(words).split("$")[1:]]
    return [one.amount for one in take.episode.table.ledger.payments[start:]] + offered + example


@pytest.mark.rule("GN-3")
@pytest.mark.parametrize(
    "game", ["crazy-eights", "lucky-dice", "hit-me", "high-rollers", "top-card", "gambit", "faces"]
)
def test_in_a_late_round_every_sum_is_doubled(game):
    usual = late_round(f"night-{game}", 1)
    assert usual
    assert late_round(f"night-{game}", 2) == [2 * amount for amount in usual]


@pytest.mark.rule("GN-3")
@pytest.mark.parametrize(
    ("rounds", "rate", "told"),
    [(1, 2, []), (2, 2, ["double"]), (3, 3, ["raised"]), (5, 2, ["double"] * 2), (3, 1, [])],
)
def test_a_raised_rate_is_announced_in_the_last_third_but_not_for_the_million(rounds, rate, told):
    take = Playing("game-night", rounds=["night-crazy-eights"] * rounds, eights_opened=1, late_rate=rate)
    take.play(*[None, None] * rounds)
    assert take.said("million-opens")
    assert [one.moment for one in take.events if one.moment in ("double", "raised")] == told


@pytest.mark.rule("GN-2", "GN-29")
@pytest.mark.parametrize(("people", "has_luck"), [(1, False), (2, True)])
def test_the_rounds_are_drawn_and_those_that_need_company_are_left_out_for_one_person(people, has_luck):
    draws = {"rounds": ["night-faces", "night-hit-me"]}
    take = Playing("game-night", draws, people=people, fewest_players=1, minutes=45)
    plan = take.said("checkpoint")[0].result
    assert plan[:2] == ["night-faces", "night-hit-me"]
    assert [one in plan for one in ("night-crazy-eights", "night-lucky-dice")] == [has_luck] * 2


@pytest.mark.rule("GN-2")
def test_rounds_with_and_without_questions_take_turns_and_a_bigger_room_plays_fewer():
    def plan(people):
        return Playing("game-night", people=people, minutes=90, fewest_players=2).said("checkpoint")[0].result

    asks = [one[6:] in ("high-rollers", "top-card", "gambit", "faces") for one in plan(8)]
    assert asks[:8] == [True, False] * 4
    assert len(plan(2)) > len(plan(8)) > len(plan(60))


@pytest.mark.rule("GN-3")
def test_between_rounds_the_standings_are_shown_as_they_were_and_then_as_they_are():
    take = won_by(2, 1, 1)
    before, now = take.said("round-won")[0], last(take, "new-leader")
    assert [(one.place, one.amount, one.rise) for one in before.elements["leaderboard"].places] == [
        (1, 1000, 0)
    ] * 3
    assert (before.backdrop.layout, now.who, 2800 in numbers_in(now.line)) == ("leaderboard", 1, True)
    assert 1900 in numbers_in(last(take, "level").line)
    draws = {"boxes": (["8♠"],) * 2}
    passed = Playing("game-night", draws, rounds=["night-crazy-eights"] * 2, eights_opened=1)
    passed.each("in out out").pick().each("out in out").pick()
    assert (last(passed, "overtakes").who, "⟦1⟧" in last(passed, "overtakes").line) == (2, True)


@pytest.mark.rule("GN-8")
def test_a_latecomer_is_greeted_and_given_the_smallest_bank():
    take, casts = Playing("game-night", rounds=["night-crazy-eights"], eights_opened=1), iter((3, 4))
    chance, recorder = Stacked(boxes=["2♠"], cards=["2♠"]), Recorder([opening_event()])
    context = ScriptContext(Cast.of(3, 0), chance, recorder, attendance=lambda: Cast.of(next(casts), 0))
    take.episode = Episode(take.programme, context)
    assert "latecomers" in during(take, lambda one: one.each("in out out").pick())
    assert take.money == [600, 1000, 1000, 600]


@pytest.mark.rule("GN-9")
@pytest.mark.parametrize(("people", "ahead", "is_remarked"), [(8, 3, False), (8, 4, True)])
def test_in_a_big_room_a_comeback_is_from_the_bottom_half(people, ahead, is_remarked):
    draws = {"boxes": (["8♠"], ["8♠"]), "letters": signs("XX")}
    take = Playing("game-night", draws, people=people, rounds=["night-crazy-eights"] * 2, eights_opened=1)
    take.each("in " * ahead + "out " * (people - ahead)).pick().each("out " * (people - 1) + "in").pick()
    assert ("once as low as" in last(uncalled(take, 2), "winner").line) == is_remarked


@pytest.mark.rule("GN-27")
@pytest.mark.parametrize(
    ("count", "listed", "rounds"),
    [
        (8, "", "high-rollers"),
        (9, "", "high-rollers top-card"),
        (24, "", "high-rollers top-card gambit high-rollers"),
        (7, "night-gambit night-faces", "gambit gambit"),
        (8, "night-hit-me", "hit-me high-rollers"),
    ],
)
def test_rounds_take_turns_until_there_is_room_for_every_question(count, listed, rounds):
    room = a_class(count, {"every_question": True, "rounds": listed}, pace="instant")
    room.until_asked()
    plan = next(one.result for one in room.room.record.events if one.moment == "checkpoint")
    assert plan == [f"night-{one}" for one in rounds.split()]


@pytest.mark.rule("GN-27", "GN-29")
def test_listed_questions_are_numbered_and_shared_out_in_proportion():
    rules = {"every_question": True, "rounds": "night-gambit night-top-card", "gambit_cards": 2}
    room = a_class(3, rules, pace="instant")
    room.until(lambda: sum(one.moment == "question" for one in room.room.record.events) == 3)
    told = [one for one in room.room.record.events if one.game or one.moment == "question"]
    assert [one.game or numbers_in(one.line)[0] for one in told] == [
        "night-gambit",
        1,
        "night-top-card",
        2,
        3,
    ]


@pytest.mark.rule("GN-9")
@pytest.mark.parametrize(
    ("replies", "told", "winners"),
    [("out in out", "round-won final-scores winner", (2,)), ("in in out", "final-scores winners", (1, 2))],
)
def test_the_night_ends_on_its_winner_or_winners(replies, told, winners):
    take = eights("8♠", eights_opened=1).each(replies).pick()
    assert (opening(take).endswith(told), take.outcome.winners) == (True, winners)
    assert "once as low as" not in last(take, told.split()[-1]).line
    assert last(take, told.split()[-1]).banner.amount == max(take.money)


@pytest.mark.rule("GN-9")
@pytest.mark.parametrize(("first", "story"), [("in in out", True), ("in out out", False)])
def test_a_win_from_last_place_is_remarked_on_and_earns_the_comeback(first, story):
    draws = {"boxes": (["8♠"], ["8♠"]), "letters": signs("XX")}
    take = Playing("game-night", draws, rounds=["night-crazy-eights"] * 2, eights_opened=1)
    uncalled(take.each(first).pick().each("out out in").pick(), 2)
    assert ("once as low as 3rd!" in last(take, "winner").line) == story
    records = take.said("checkpoint")[-1].result["records"]
    assert {
        key: records["3"][key] for key in ("lowest_place", "best_round", "dares", "cautions", "lucky")
    } == {
        "lowest_place": 3 if story else 2,
        "best_round": 1800,
        "dares": 1,
        "cautions": 1,
        "lucky": 1,
    }


@pytest.mark.rule("GN-9")
def test_a_right_answer_counts_as_knowledge_and_not_as_luck_and_the_million_is_nobodys_best_round():
    rules = {"rounds": ["night-faces"], "faces_pictures": 1, "million_signs": 2}
    take = Playing("game-night", {"letters": signs("$$")}, **rules)
    for _ in range(4):
        take.known_by(1)
    records = uncalled(take, 2).said("checkpoint")[-1].result["records"]
    assert Record(**records["1"]) == Record(right=1, alone_right=1, best_round=1100)
    assert replace(Record(**records["2"]), picks=0) == Record(lowest_place=2)
    assert take.episode.table.awards[1].startswith(("Cleverest", "The only one", "Biggest round"))


@pytest.mark.rule("GN-29")
def test_someone_alone_hears_of_their_own_answers_and_bank_and_beats_nobody():
    rules = {"rounds": ["night-high-rollers"], "rollers_questions": 2, "fewest_players": 1}
    take = Playing("game-night", {"letters": signs("XX")}, people=1, **rules)
    assert opening(take).startswith("welcome-solo")
    assert during(take, lambda one: one.known_by(1)).startswith("right-solo")
    assert during(take, lambda one: one.known_by()).startswith("wrong-solo")
    uncalled(take, 2)
    assert take.money[0] in numbers_in(last(take, "bank-solo").line)
    assert take.element("leaderboard").places[0].amount == take.money[0]
    assert (opening(take).split()[-1], take.outcome.winner, take.said("split")) == ("ends-solo", None, [])
    assert take.said("checkpoint")[-1].result["records"]["1"]["alone_right"] == 0


@pytest.mark.rule("GN-9")
@pytest.mark.parametrize(
    ("field", "best", "next_best"),
    [
        ("alone_right", "The only one who knew, twice", "The only one who knew, once"),
        ("lucky", "Luckiest: won 2 draws", "Won 1 draw"),
        ("best_round", "Biggest round: $2", "Made $1 in one round"),
        ("cautions", "Coolest head: played safe twice", "Played safe once"),
        ("picks", "Hand of fate: picked twice", "Picked for the room once"),
    ],
)
def test_each_award_for_the_best_and_for_the_next(field, best, next_best):
    night = Night({1: Record(**{field: 2}), 2: Record(**{field: 1}), 3: Record()})
    assert awards(night, {1: 1, 2: 2, 3: 3}) == {1: best, 2: next_best, 3: "Finished 3rd"}


@pytest.mark.rule("GN-9")
def test_a_comeback_is_counted_from_the_lowest_place():
    night = Night({1: Record(lowest_place=4), 2: Record(lowest_place=3)})
    assert awards(night, {1: 1, 2: 2}) == {1: "Best comeback: up 3 places", 2: "Fought back 1 place"}


def test_places_are_written_as_they_are_said():
    places = (1, 2, 3, 4, 10, 11, 12, 13, 14, 21, 22, 23, 100)
    assert " ".join(map(ordinal, places)) == "1st 2nd 3rd 4th 10th 11th 12th 13th 14th 21st 22nd 23rd 100th"
