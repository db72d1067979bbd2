"""Sets a study out as a page."""

from collections.abc import Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from bigboard.engine import registry, rules_form
from bigboard.engine.show import Programme
from bigboard.odds.experiment import Experiment
from bigboard.odds.report import charts, estimates, tables
from bigboard.odds.report.study import Section, Study
from bigboard.odds.report.tables import Cell, money

LETTERS = "AB"

_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def page(study: Study, names: Sequence[str] = ()) -> str:
    programmes = [side.programme for side in study.sides]
    signs = [programme.rules.currency for programme in programmes]
    names = names or [_name(programme) for programme in programmes]
    return _templates.get_template("report.html").render(
        programme=programmes[0],
        lettering=charts.lettering(programmes[0].title),
        cut_short=study.cut_short,
        comparing=len(programmes) > 1,
        sides=[_side(*each) for each in zip(study.sides, LETTERS, names, strict=False)],
        sections=[_section(part, signs) for part in study.parts],
        settings=_settings(programmes),
        version=version("bigboard"),
    )


def _changes(programme: Programme) -> dict[str, Any]:
    return rules_form.changes(programme.rules, registry.programme(programme.id, programme.edition).rules)


def _name(programme: Programme) -> str:
    return "House rules" if _changes(programme) else "The rule book"


def _side(experiment: Experiment, letter: str, name: str) -> dict[str, Any]:
    bots, rivals = (
        style if isinstance(style, str | None) else "custom" for style in (experiment.bots, experiment.rivals)
    )
    return {
        "letter": letter,
        "name": name,
        "edition": experiment.programme.edition,
        "bots": f"{bots} against {rivals}" if rivals else bots,
        "experiment": experiment,
    }


def _section(part: Section, signs: Sequence[str]) -> dict[str, Any]:
    sides = [measurement.odds for measurement in part.measurements]
    shared_sign = signs[0] if len(set(signs)) == 1 else ""
    shown = [tables.spread(*sides, currency=shared_sign)]
    if part.is_show:
        shown.append(tables.jackpots(*part.measurements))
    elif any(len(odds.win) > 1 for odds in sides):
        shown.insert(0, tables.seats(*sides))
    key = list(LETTERS[: len(sides)]) if len(signs) > 1 else []
    advice = {letter: odds.advice for letter, odds in zip(LETTERS, sides, strict=False) if odds.advice}
    if sides[0].advice and sides[0].advice == sides[-1].advice:
        advice = {"": sides[0].advice}
    return {
        "part": part,
        "unit": "episodes" if part.is_show else "games",
        "odds": sides,
        "alike": len(sides) > 1 and part.measurements[0] == part.measurements[1],
        "headlines": tables.headlines(part.measurements, signs, part.is_show),
        "gain": len(sides) > 1
        and shared_sign
        and Cell(estimates.gain(*sides), partial(money, sign=shared_sign)),
        # One bar would say nothing that its table does not.
        "tables": [
            (one, len(one.rows) * len(sides) > 1 and charts.chart(one, key, part.title))
            for one in shown
            if one.rows
        ],
        "advice": advice,
        "notes": list(dict.fromkeys(odds.note for odds in sides if odds.note)),
    }


def _settings(programmes: Sequence[Programme]) -> list[dict[str, Any]]:
    """Every setting in force, and whether it is the book's."""
    usual = registry.programme(programmes[0].id, programmes[0].edition).rules
    chosen = [programme.rules.model_dump(mode="json") for programme in programmes]
    return [
        {
            "label": setting["name"].replace("_", " ").capitalize(),
            "description": setting["description"],
            "usual": _worded(setting, setting["default"], usual.currency),
            "chosen": [_worded(setting, rules[setting["name"]], rules["currency"]) for rules in chosen],
            "differs": chosen[0][setting["name"]] != chosen[-1][setting["name"]],
            "changed": any(rules[setting["name"]] != setting["default"] for rules in chosen),
        }
        for setting in rules_form.fields(usual)
    ]


def _worded(setting: dict[str, Any], value: Any, sign: str) -> str:
    match setting["kind"]:
        case "switch":
            return "Yes" if value else "No"
        case "money":
            return money(value, sign)
        case "band" | "amounts" as kind:
            return (" to " if kind == "band" else ", ").join(money(amount, sign) for amount in value)
        case _:
            return str(value)
