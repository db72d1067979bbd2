"""Turns a method's arguments and result into JSON and back, going by its annotations."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any, get_type_hints

import msgspec
from pydantic import BaseModel


def encode(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value, enc_hook=_from_model))


def arguments(method: Callable[..., Any], encoded: msgspec.Raw) -> Any:
    return _decoders(method)[0].decode(encoded)


def result(method: Callable[..., Any], encoded: msgspec.Raw) -> Any:
    return _decoders(method)[1].decode(encoded)


@cache
def _decoders(method: Callable[..., Any]) -> list[msgspec.json.Decoder[Any]]:
    *parameters, returned = get_type_hints(method).values()
    types = tuple.__class_getitem__(tuple(parameters)), returned
    return [msgspec.json.Decoder(one, dec_hook=_to_model) for one in types]


def _from_model(model: BaseModel) -> tuple[str, str]:
    # A model holds whatever a client sent, such as half of an emoji, which only the standard library takes.
    return type(model).__name__, json.dumps(model.model_dump())


def _to_model(base: type[BaseModel], encoded: list[str]) -> BaseModel:
    name, fields = encoded
    kind = next(kind for kind in (base, *base.__subclasses__()) if kind.__name__ == name)
    return kind.model_validate(json.loads(fields))
