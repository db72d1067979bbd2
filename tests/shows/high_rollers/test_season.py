from collections import Counter

from bigboard.engine.elements import Columns
from bigboard.questions.picking.content_picker import ids_of
from bigboard.studio.model.sources import Sources
from tests.kit.season import play_an_episode
from tests.kit.take import Stacked
from tests.shows.high_rollers.table import loaded


def ann_always_wins(prompt, name):
    """Ann takes every toss-up and passes. Her rival takes 1 and 2, then the 3, and then cannot make a 3."""
    if prompt.answer_key:
        return None if name != "Ann" else "buzz" if prompt.is_race else prompt.answer_key.right
    options = [option["id"] for option in prompt.describe()["options"]]
    return "pass" if "pass" in options else options[-1]


def test_a_1987_champion_retires_after_five_matches_while_the_columns_fill(tmp_path):
    sources = Sources(chance=lambda *_: Stacked(die=loaded("12" * 20)))
    rooms = [
        play_an_episode(
            tmp_path / "studio.db",
            ["Cy", "Bo", "Ann"][:: 1 if night else -1],
            ann_always_wins,
            sources=sources,
            show="high-rollers",
        )
        for night in range(6)
    ]
    seated = [[room.roster.name_of(seat) for seat in room.roster.cast.seats] for room in rooms]
    assert seated == [
        ["Ann", "Bo"],
        ["Ann", "Cy"],
        ["Ann", "Bo"],
        ["Ann", "Cy"],
        ["Ann", "Bo"],
        ["Cy", "Ann"],
    ]
    assert [room.roster.champion for room in rooms] == [None, 1, 1, 1, 1, None]
    assert [sum(event.moment == "retires" for event in room.record.events) for room in rooms] == [
        0,
        0,
        0,
        0,
        1,
        0,
    ]

    def last_columns_prizes(room):
        boards = (one.elements.get("board") for one in room.record.events if one.moment.startswith("columns"))
        return [
            [prize.name for prize in board.columns[2].prizes]
            for board in boards
            if isinstance(board, Columns)
        ]

    stacks = [stack for room in rooms for stack in last_columns_prizes(room)]
    assert [len(stack) for stack in stacks] == [1, 2, 3, 4, *[5] * 8]
    assert all(stacks[-1][: len(stack)] == stack for stack in stacks)

    asked = Counter(question for room in rooms for question in ids_of(room.record.supplied))
    assert (len(asked), max(asked.values())) == (36, 1)
    assert rooms[-1].record.setup.season.used.keys() == asked.keys() - set(ids_of(rooms[-1].record.supplied))


def test_the_host_welcomes_a_rematch(tmp_path):
    sources = Sources(chance=lambda *_: Stacked(die=loaded("12" * 20)))
    rooms = [
        play_an_episode(tmp_path / "studio.db", names, ann_always_wins, sources=sources, show="high-rollers")
        for names in (["Ann", "Bo"], ["Ann", "Bo"], ["Ann", "Cy"])
    ]
    assert [any(one.moment == "rematch" for one in room.record.events) for room in rooms] == [
        False,
        True,
        False,
    ]
