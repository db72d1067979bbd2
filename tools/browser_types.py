"""Writes the browser's JSDoc types from the server's declarations. `make types` runs it."""

import json
import operator
from collections.abc import Sequence
from functools import cache, reduce
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from msgspec import UNSET, Raw, Struct, UnsetType, defstruct, inspect, structs

from bigboard.engine.elements import Element, Face
from bigboard.engine.prompt_schemas import PromptView
from bigboard.odds.solo_coach import Compared
from bigboard.studio.report.report import Report
from bigboard.studio.views.challenge_view import ChallengeView
from bigboard.studio.views.types import OwnView, SharedView

TARGET = Path(__file__).parents[1] / "src/bigboard/web/static/js/types.js"
_HEADER = "// Written by `make types` from the server's declarations. Change those, not this file."
# A union has no name at run time. In a browser, "Element" is taken.
_UNIONS = {
    name: [member.__name__ for member in get_args(union)]
    for name, union in {"Face": Face, "SceneElement": Element, "PromptView": PromptView}.items()
}
_SCALARS = {
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
}


def view_type() -> type[Struct]:
    """A whole view as it is sent. Decoding as this refuses a missing field, and an undeclared one."""
    return _strict("View", _fields(SharedView) | _fields(OwnView))


def _as_sent(annotation: Any) -> Any:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated and arguments[0] is Raw:
        return _as_sent(arguments[1])
    if origin in (Union, UnionType):
        return reduce(operator.or_, map(_as_sent, arguments))
    if origin not in (None, Literal, Annotated):
        return origin[tuple(map(_as_sent, arguments))]
    if is_typeddict(annotation) or (isinstance(annotation, type) and issubclass(annotation, Struct)):
        return _record(annotation)
    return annotation


@cache
def _record(declared: Any) -> type[Struct]:
    """A TypedDict becomes a Struct too, since msgspec cannot decode a union of TypedDicts."""
    fields = _fields(declared)
    if is_typeddict(declared):
        (tag,) = get_args(fields.pop("kind")) if "kind" in fields else (None,)
        return _strict(declared.__name__, fields, tag and "kind", tag)
    config = declared.__struct_config__
    return _strict(declared.__name__, fields, config.tag_field, config.tag)


def _fields(declared: Any) -> dict[str, Any]:
    """By their names in JSON. One that may be left out includes UnsetType."""
    if is_typeddict(declared):
        fields, optional = get_type_hints(declared), declared.__optional_keys__
    else:
        hints, described = get_type_hints(declared, include_extras=True), structs.fields(declared)
        omits = declared.__struct_config__.omit_defaults
        fields = {field.encode_name: hints[field.name] for field in described}
        optional = {field.encode_name for field in described if omits and not field.required}
    return {name: _as_sent(hint | UnsetType if name in optional else hint) for name, hint in fields.items()}


def _strict(
    name: str, fields: dict[str, Any], tag_field: str | None = None, tag: str | None = None
) -> type[Struct]:
    specs = [
        (key, hint, UNSET) if UnsetType in get_args(hint) else (key, hint) for key, hint in fields.items()
    ]
    return defstruct(name, specs, tag_field=tag_field, tag=tag, kw_only=True, forbid_unknown_fields=True)


class _Typedefs:
    """Spells types in JSDoc, and collects a typedef for each that has a name."""

    def __init__(self) -> None:
        self.by_name: dict[str, str] = {}

    def spell(self, info: inspect.Type) -> str:
        match info:
            case inspect.StructType():
                return self._define(info.cls.__name__, "object", self._properties(info))
            case inspect.EnumType():
                return self._define(info.cls.__name__, " | ".join(json.dumps(one.value) for one in info.cls))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, info.values))
            case inspect.UnionType():
                return self._union([self.spell(member) for member in info.types])
            case inspect.CollectionType():
                item = self.spell(info.item_type)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case inspect.TupleType():
                return f"[{', '.join(map(self.spell, info.item_types))}]"
            case inspect.DictType():
                return f"Record<string, {self.spell(info.value_type)}>"
        if type(info) not in _SCALARS:
            raise TypeError(f"A view holds {info}, which has no JSDoc spelling. Add one to {__file__}.")
        return _SCALARS[type(info)]

    def _properties(self, info: inspect.StructType) -> list[str]:
        tag = [f"{{{json.dumps(info.tag)}}} {info.tag_field}"] if info.tag_field else []
        return tag + [
            f"{{{self.spell(field.type)}}} {field.name if field.required else f'[{field.name}]'}"
            for field in info.fields
        ]

    def _union(self, members: list[str]) -> str:
        for name, parts in _UNIONS.items():
            if set(parts) <= set(members):
                others = [member for member in members if member not in parts]
                members = [self._define(name, " | ".join(parts)), *others]
        return " | ".join(members)

    def _define(self, name: str, meaning: str, properties: Sequence[str] = ()) -> str:
        lines = [f"@typedef {{{meaning}}} {name}", *(f"@property {one}" for one in properties)]
        comment = "/**\n" + "".join(f" * {line}\n" for line in lines) + " */"
        if self.by_name.setdefault(name, comment) != comment:
            raise TypeError(f"A view holds two different types called {name}. Rename one.")
        return name


def source() -> str:
    typedefs = _Typedefs()
    for sent in (view_type(), _record(Report), _record(ChallengeView), _record(Compared)):
        typedefs.spell(inspect.type_info(sent))
    return "\n\n".join([_HEADER, *typedefs.by_name.values(), "export {};\n"])


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8", newline="\n")
