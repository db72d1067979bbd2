"""The settings are as the manual and the rules say, and each show's other declarations are true of it."""

import re
from pathlib import Path

import pytest

from bigboard.engine import registry, rules_form
from bigboard.engine.errors import BadInput
from bigboard.engine.palette import stops
from tests.shows.watching import numbers_in

MANUAL = Path(__file__).parents[2] / "docs/reference"
in_every_show = pytest.mark.parametrize(
    "name", ["instant-millionaire", "high-rollers", "gambit-hour", "game-night"]
)


def in_the_manual(name):
    """Each setting's default, and its range if the table has those."""
    rows = re.findall(r"^\| `(\w+)` \|(.*)\|$", (MANUAL / f"{name}.md").read_text(encoding="utf-8"), re.M)
    settings = registry.shows()[name].rules.model_fields
    return {key: [cell.strip() for cell in row.split("|")[:-1]] for key, row in rows if key in settings}


def accepted(model, setting, values, **others):
    def is_accepted(value):
        try:
            model.with_changes(others | {setting: value})
        except BadInput:
            return False
        return True

    return [value for value in values if is_accepted(value)]


@in_every_show
def test_each_default_is_the_one_in_the_manual(name):
    rules = registry.programme(name).rules
    for setting, (written, *_) in in_the_manual(name).items():
        value = getattr(rules, setting)
        if isinstance(value, bool):
            assert value == (written == "true"), setting
        elif isinstance(value, float):
            assert value == float(written)
        elif "`" not in written and setting != "currency":
            assert numbers_in(written) == (list(value) if isinstance(value, tuple) else [value]), setting


@pytest.mark.rule("HR-14", "HR-26")
def test_the_editions_differ_only_as_the_rules_say():
    usual = registry.programme("high-rollers").rules
    editions = ("1974", "1974-faces", "1978")
    assert [rules_form.changes(registry.programme("high-rollers", one).rules, usual) for one in editions] == [
        {"retire_after": 0, "money_at_risk": True},
        {"retire_after": 0},
        {"retire_after": 0, "grand_prize": 5000, "grand_prize_car": True},
    ]
    assert (usual.retire_after, usual.grand_prize) == (5, 10_000)


@pytest.mark.parametrize(
    ("name", "others"),
    [("instant-millionaire", {"semi_final_balls": 1}), ("game-night", {"eights_opened": 1})],
)
def test_each_range_is_the_one_in_the_manual(name, others):
    model = registry.shows()[name].rules
    ranges = {key: row[1] for key, row in in_the_manual(name).items() if re.fullmatch(r"\d+ to \d+", row[1])}
    assert ranges
    for setting, written in ranges.items():
        least, most = numbers_in(written)
        assert accepted(model, setting, (least - 1, least, most, most + 1), **others) == [least, most], (
            setting
        )


@pytest.mark.parametrize(
    ("name", "ranges"),
    [
        ("high-rollers", {"games_to_win": (1, 5), "column_limit": (1, 5), "hot_total": (6, 12)}),
        # GAMBIT has six letters, the car's cash has five steps, and a share is at most the whole.
        ("gambit-hour", {"letters_a_shuffle": (1, 6), "nights": (1, 5), "surrender_share": (0, 1)}),
    ],
)
def test_the_limits_that_follow_from_the_rules(name, ranges):
    model = registry.shows()[name].rules
    for setting, (least, most) in ranges.items():
        assert accepted(model, setting, (least - 1, least, most, most + 1)) == [least, most], setting


@pytest.mark.parametrize(
    ("name", "least", "settings"),
    [
        ("high-rollers", 0, "retire_after column_car_one_in mini_game_every"),
        ("high-rollers", 1, "unanswered_limit split_one_game_in derby_steps"),
        ("gambit-hour", 0, "extra_questions"),
        ("gambit-hour", 1, "lucky_7_cash_every bankroll_cards"),
        ("gambit-hour", 3, "cards_that_win"),
        ("instant-millionaire", 0, "dice_line_start dice_line_step"),
    ],
)
def test_a_count_can_be_as_low_as_makes_sense_and_no_lower(name, least, settings):
    for setting in settings.split():
        assert accepted(registry.shows()[name].rules, setting, (least - 1, least)) == [least], setting


def test_a_jackpot_is_two_amounts_and_a_ladder_keeps_its_length():
    model, amounts = registry.shows()["gambit-hour"].rules, [(1,) * count for count in range(1, 8)]
    assert (accepted(model, "any_21", amounts), accepted(model, "pots", amounts)) == ([(1, 1)], [(1,) * 5])


@pytest.mark.rule("GN-2", "GN-10")
def test_a_nights_length_and_rounds_can_be_given_as_they_are_typed():
    show = registry.shows()["game-night"]
    ids = [game.id for game in show.games]
    assert accepted(show.rules, "minutes", range(100)) == [15, 30, 45, 60, 90]
    rules = show.rules.with_changes({"minutes": " 45", "rounds": ", ".join(ids)})
    assert (rules.minutes, list(rules.rounds)) == (45, ids)
    assert accepted(show.rules, "rounds", [ids[:1] * 30, ids[:1] * 31]) == [ids[:1] * 30]
    assert accepted(show.rules, "eights_opened", (0, 1, 18, 19)) == [1, 18]
    assert accepted(show.rules, "eights_opened", (28, 29), eights_boxes=28) == [28]


@pytest.mark.rule("GH-5", "GH-66", "GH-85", "HR-10")
def test_a_season_under_way_has_a_champion_who_could_be_there():
    hour, rollers = (registry.shows()[name].standing for name in ("gambit-hour", "high-rollers"))
    assert [accepted(hour, name, range(-1, 7)) for name in ("night", "boards_won", "half_checks")] == [
        [2, 3, 4, 5],
        [0, 1, 2, 3, 4],
        [0, 1],
    ]
    reign = hour().carry().reign
    assert (reign.night, reign.step, reign.half_checks, rollers().carry().matches) == (1, 0, 0, 1)
    assert accepted(rollers, "matches", (0, 1)) == [1]


@in_every_show
def test_the_forms_headings_switches_and_dials_name_real_settings(name):
    show = registry.shows()[name]
    assert {*show.switches, *show.dials} <= show.rules.model_fields.keys()
    for model in filter(None, (show.rules, show.standing)):
        assert list(model.headings) == [one for one in model.model_fields if one in model.headings]


@pytest.mark.parametrize("name", ["instant-millionaire", "high-rollers", "gambit-hour"])
def test_a_posts_gradients_are_those_of_the_stage(name):
    show = registry.shows()[name]
    css = "".join(file.read_text(encoding="utf-8") for file in show.theme.glob("*.css"))
    for palette in (show.palette, *show.edition_palettes.values()):
        own = [paint for key, paint in palette.paints.items() if paint != type(palette)().paints[key]]
        for paint in (*own, *palette.balls.values()):
            written = (colour if at in (0, 100) else f"{colour} {at}%" for at, colour in stops(paint).items())
            assert ", ".join(written) in css


@pytest.mark.parametrize(
    ("name", "has_seasons", "colour"),
    [
        ("instant-millionaire", False, "blue"),
        ("high-rollers", True, "green"),
        ("gambit-hour", True, "red"),
        ("game-night", True, "magenta"),
    ],
)
def test_which_shows_have_seasons_and_their_colours_in_a_terminal(name, has_seasons, colour):
    show = registry.shows()[name]
    assert (show.has_seasons, show.colour, show.everyone_plays) == (has_seasons, colour, name == "game-night")


@pytest.mark.parametrize(
    ("name", "edition", "used_up", "reused"),
    [
        ("high-rollers", "1987", {"question"}, {"prize"}),
        ("high-rollers", "1974-faces", {"question", "face"}, {"prize"}),
        (
            "gambit-hour",
            None,
            {"board question", "double-definition", "missing-link", "in-other-words"},
            {"prize", "grocery"},
        ),
        (
            "game-night",
            None,
            {"question", "board question", "double-definition", "missing-link", "face"},
            {"grocery"},
        ),
    ],
)
def test_the_kinds_of_content_that_a_show_needs(name, edition, used_up, reused):
    show = registry.shows()[name]
    assert (show.appetite(edition).keys(), show.reusable_content(edition).keys()) == (used_up, reused)


@pytest.mark.rule("GH-19", "GH-58", "GN-16", "GN-17", "GN-19", "GN-21", "GN-23", "HR-10", "HR-16")
def test_a_show_asks_for_as_much_content_as_its_longest_episode_takes():
    hour, night, rollers = (registry.shows()[name] for name in ("gambit-hour", "game-night", "high-rollers"))
    assert (hour.appetite(None)["board question"], hour.reusable_content(None)["grocery"]) == (3 * 10, 6)
    twice_each = [
        night.appetite(None)[kind] for kind in ("question", "board question", "missing-link", "face")
    ]
    assert twice_each == [2 * 8, 2 * 9, 2 * 3, 2 * 3]
    assert night.reusable_content(None)["grocery"] == 3 * 6
    assert rollers.appetite("1974-faces")["face"] == 3
    assert rollers.reusable_content("1974")["prize"] >= 3 * 9 > rollers.reusable_content("1987")["prize"]


@in_every_show
def test_every_show_has_a_perfect_bot_of_its_own(name):
    show = registry.shows()[name]
    assert show.perfect or "perfect" in show.bots
