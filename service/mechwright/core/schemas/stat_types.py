"""The type of a model's stats in openapi.yaml, from their annotations."""

from collections.abc import Sequence
from copy import copy
from typing import Any, Literal, get_args, get_origin

from mechwright.core.inputs.shapes import AnyField
from mechwright.core.numbers import Fraction
from mechwright.core.results.model import Model
from mechwright.core.results.stat_paths import options_of, typed_stats
from mechwright.core.schemas import response_types as types

_PLAIN = {bool: types.boolean, int: types.integer, str: types.string}
_NONE = type(None)
_records: dict[type[Model], AnyField] = {}


def type_of(annotation: Any, prefix: str) -> AnyField:
    """`prefix` is the system's, which keeps the names of its types apart from the others'."""
    options = [each for each in options_of(annotation) if each is not _NONE]
    field = _union(options, prefix)
    return types.nullable(field) if _NONE in options_of(annotation) else field


def _union(options: list[Any], prefix: str) -> AnyField:
    if Fraction in options:
        return types.decimal()
    if len(options) > 1:
        return types.Either(*(type_of(each, prefix) for each in options))
    (only,), origin, arguments = options, get_origin(options[0]), get_args(options[0])
    if origin is Literal:
        return types.string(among=arguments)
    if origin is dict:
        return types.map_of(type_of(arguments[1], prefix))
    if origin in (list, tuple, Sequence):
        return types.list_of(type_of(arguments[0], prefix))
    return _PLAIN[only]() if only in _PLAIN else _record(origin or only, prefix)


def _record(model: type[Model], prefix: str) -> AnyField:
    if model not in _records:
        name = prefix + model.declares.schema
        _records[model] = types.Named(name)  # so that a model that holds its own kind ends here
        members = {}
        for key, stat, hint, always in typed_stats(model):
            options = [each for each in options_of(hint) if each is not _NONE]
            field = copy(_union(options, prefix) if stat.optional else type_of(hint, prefix))
            field.metadata = {"description": " ".join(stat.doc.split())} if stat.doc else {}
            field.required = always
            members[key] = field
        _records[model] = types.record(name, **members)
    return _records[model]
