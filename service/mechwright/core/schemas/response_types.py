"""marshmallow schemas for what we send. They describe the API, and are never used to dump."""

from collections.abc import Iterable
from copy import copy
from typing import Any

from marshmallow import Schema, fields, validate

from mechwright.core.inputs.shapes import AnyField


def _always(doc: str) -> dict[str, Any]:
    return {"required": True, "metadata": {"description": doc} if doc else {}}


def record(name: str, doc: str = "", /, **members: AnyField) -> fields.Nested:
    """An object. `name` is its type in generated clients, so it is unique across systems."""
    return fields.Nested(Schema.from_dict(dict(members), name=name), **_always(doc))


def integer(doc: str = "") -> AnyField:
    return fields.Integer(**_always(doc))


def decimal(doc: str = "") -> AnyField:
    return fields.Float(**_always(doc))


def string(doc: str = "", among: Iterable[str] | None = None) -> AnyField:
    return fields.String(validate=validate.OneOf([*among]) if among else None, **_always(doc))


def boolean(doc: str = "") -> AnyField:
    return fields.Boolean(**_always(doc))


def anything(doc: str = "") -> AnyField:
    return fields.Raw(**_always(doc))


def list_of(item: AnyField, doc: str = "") -> AnyField:
    return fields.List(item, **_always(doc))


def map_of(value: AnyField, doc: str = "") -> AnyField:
    return fields.Dict(values=value, **_always(doc))


class Either(fields.Field[Any]):
    def __init__(self, *options: AnyField, doc: str = "") -> None:
        super().__init__(**_always(doc))
        self.options = options


def optional(field: AnyField) -> AnyField:
    """A key that may be absent."""
    copied = copy(field)
    copied.required = False
    return copied


def nullable(field: AnyField) -> AnyField:
    copied = copy(field)
    copied.allow_none = True
    return copied


class Named(fields.Field[Any]):
    """A schema that the API's description puts together itself, such as `Report`."""

    def __init__(self, schema_name: str) -> None:
        super().__init__(required=True)
        self.schema_name = schema_name
