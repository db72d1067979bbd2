"""A show's amounts and limits: frozen, validated, and the rule book's by default."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from bigboard.engine.errors import BadInput, unknown
from bigboard.engine.plain_faults import what_is_wrong


def _as_people_write_it(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("it should be a whole number")
    if isinstance(value, str) and re.fullmatch(r"[$£€¥₹]?(\d+|\d{1,3}(,\d{3})+)", value.strip()):
        return re.sub(r"\D", "", value)
    return value


Whole = Annotated[int, BeforeValidator(_as_people_write_it)]
MOST_MONEY = 100_000_000
Money = Annotated[Whole, Field(ge=0, le=MOST_MONEY, json_schema_extra={"money": True})]


def _as_a_pair(value: Any) -> Any:
    return re.split(r"\s*(?:-|–|to|\.\.)\s*", value.strip()) if isinstance(value, str) else value


def _lowest_first(band: tuple[int, int]) -> tuple[int, int]:
    if band[0] > band[1]:
        raise ValueError("the lower amount should come first, as in 500-2000")
    return band


Band = Annotated[tuple[Money, Money], BeforeValidator(_as_a_pair), AfterValidator(_lowest_first)]
"""From one amount to another: [500, 2000] in a file, or 500-2000 on the command line."""
Amounts = Annotated[
    tuple[Money, ...], BeforeValidator(lambda value: value.split() if isinstance(value, str) else value)
]
"""[500, 250] in a file, or "500 250" on the command line."""


def _as_a_sign(sign: str) -> str:
    sign = sign.strip()
    kinds = {unicodedata.category(letter) for letter in sign}
    if not (0 < len(sign) <= 3 and all(kind[0] in "LM" or kind in ("Sc", "So") for kind in kinds)):
        raise ValueError("it should be one to three letters or symbols, such as £ or kr")
    return f"{sign}\u00a0" if len(sign) > 1 and sign[-1].isalpha() else sign


class BadSetting(BadInput):
    def __init__(self, message: str, settings: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.settings = settings
        """Those at fault."""


class SettingsModel(BaseModel):
    """Named values that a host can change, on a form or on the command line."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    headings: ClassVar[Mapping[str, str]] = {}
    """For a form: each heading, by the first setting that comes under it."""

    @classmethod
    def with_changes(cls, changes: Mapping[str, Any]) -> Self:
        for name in changes:
            if name not in cls.model_fields:
                raise unknown("setting", name, cls.model_fields)
        try:
            return cls.model_validate(changes)
        except ValidationError as error:
            fault = error.errors()[0]
            if not fault["loc"]:
                reason = fault["msg"].removeprefix("Value error, ")
                named = [name for name in cls.model_fields if name in reason.replace(",", " ").split()]
                raise BadSetting(f"These house rules cannot be played: {reason}.", named) from None
            name = str(fault["loc"][0])
            given = "empty" if changes[name] in (None, "") else f"{changes[name]!r:.40}"
            raise BadSetting(
                f"The setting {name} cannot be {given}: it {what_is_wrong(fault)}.", [name]
            ) from None


class HouseRules(SettingsModel):
    currency: Annotated[str, AfterValidator(_as_a_sign)] = Field(
        "$", description="The sign in front of every amount."
    )


class SeasonStart(SettingsModel):
    """How a season stands, for a host who has been running it elsewhere."""

    def carry(self) -> object:
        """What its last episode would have handed on."""
        raise NotImplementedError
