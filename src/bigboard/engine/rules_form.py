"""A show's settings, described so that a form can be built from them."""

from collections.abc import Iterator
from typing import Any

from bigboard.engine.house_rules import MOST_MONEY, SettingsModel

_KINDS = {"boolean": "switch", "string": "text", "number": "share", "integer": "whole"}


def fields(rules: SettingsModel) -> Iterator[dict[str, Any]]:
    """Each setting, under its heading, with its value in these rules as the default."""
    heading, values = "Money", rules.model_dump(mode="json")
    for name, schema in rules.model_json_schema()["properties"].items():
        heading = rules.headings.get(name, heading)
        yield {
            "name": name,
            "heading": heading,
            "description": schema.get("description", ""),
            "default": values[name],
            **_shape(schema),
        }


def changes(rules: SettingsModel, usual: SettingsModel) -> dict[str, Any]:
    """The settings in which one set of rules differs from another."""
    before = usual.model_dump(mode="json")
    return {name: value for name, value in rules.model_dump(mode="json").items() if value != before[name]}


def _shape(schema: dict[str, Any]) -> dict[str, Any]:
    if "enum" in schema:
        return {"kind": "one-of", "options": schema["enum"]}
    if "enum" in schema.get("items", {}):
        return {"kind": "some-of", "options": schema["items"]["enum"]}
    if schema["type"] == "array" or schema.get("money"):
        kind = "band" if "prefixItems" in schema else "amounts" if "items" in schema else "money"
        return {"kind": kind, "min": 0, "max": MOST_MONEY}
    least, most = schema.get("minimum", schema.get("ge")), schema.get("maximum", schema.get("le"))
    return {"kind": _KINDS[schema["type"]], "min": least, "max": most}
