"""marshmallow fields → JSON Schema, for openapi.yaml and for editors.

The schemas give the canonical spelling of a design. The service also takes looser ones.
"""

import inspect
import json
from collections.abc import Mapping
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import validate

from mechwright.core.catalogs.catalog import Catalog
from mechwright.core.catalogs.parts import Part
from mechwright.core.evaluation.envelope import Claim, envelope_of
from mechwright.core.evaluation.system import System
from mechwright.core.inputs.scalars import Choice, Number, Roll
from mechwright.core.inputs.shapes import (
    AnyField,
    Items,
    Keyed,
    Nested,
    OneOf,
    Shape,
    nested,
    schema_of,
)
from mechwright.core.inputs.variants import Tagged, Variant
from mechwright.core.numbers import Fraction
from mechwright.core.output import json_bytes, plain
from mechwright.core.schemas.response_types import Either, Named

Schema = dict[str, Any]
# For each key that tells variants apart: its values for one shape, and whether it is required.
Tags = dict[str, tuple[list[str], bool]]

OPENAPI_VERSION = "3.1.0"
_COMPONENTS = "#/components/schemas/"
_AS_IF_LEFT_OUT = [0, False, []]


class Describer:
    """Collects named schemas. apispec reads marshmallow's own fields, and `_keywords` ours."""

    def __init__(self, *, with_defaults: bool = False) -> None:
        self._with_defaults = with_defaults
        plugin = MarshmallowPlugin(schema_name_resolver=lambda schema: type(schema).__name__)
        self._spec = APISpec("", "", OPENAPI_VERSION, plugins=[plugin])
        converter: Any = plugin.converter
        self._converter = converter
        self._converter.add_attribute_function(lambda _, field, ret: self._keywords(field, ret))
        self._shapes: dict[str, Schema] = {}
        self._owners: dict[str, type[Shape]] = {}
        self._prefix = ""
        self._catalog: Catalog | None = None

    @property
    def named(self) -> dict[str, Schema]:
        return dict(sorted({**self._spec.components.schemas, **self._shapes}.items()))

    def field(self, field: AnyField) -> Schema:
        schema: Schema = plain(self._converter.field2property(field))
        return schema

    def name(self, name: str, schema: Schema) -> Schema:
        self._shapes[name] = schema
        return reference(name)

    def about(self, system: System, catalog: Catalog) -> None:
        """Say whose shapes come next: it prefixes their names, and offers the catalog's ids."""
        self._prefix = type_prefix(system)
        self._catalog = catalog

    def document(self, system: System) -> Schema:
        """An outermost design: the system's own fields, and the envelope's."""
        envelope = self._object(envelope_of(system).shape, {})["properties"]
        variants = []
        for shape, tags in _variants(system.design).items():
            schema = self._object(shape, tags)
            schema["properties"] |= envelope | {"system": {"type": "string", "const": system.id}}
            schema["required"] = ["system", *schema["required"]]
            variants.append((self._name_of(shape).removesuffix("Design"), schema))
        name = f"{self._prefix}Document"
        if len(variants) == 1:
            return self.name(name, variants[0][1])
        options = [self.name(f"{each}Document", schema) for each, schema in variants]
        return self.name(name, {"anyOf": options})

    def _name_of(self, shape: type[Shape]) -> str:
        common = not shape.__module__.startswith(("mechwright.core.", "mechwright.systems."))
        prefix = "" if common or shape.__name__.startswith(self._prefix) else self._prefix
        return prefix + shape.__name__

    def _shape(self, shape: type[Shape], tags: Tags) -> Schema:
        name = self._name_of(shape)
        if self._owners.setdefault(name, shape) is not shape:
            raise ValueError(f"Two shapes are named {name}")
        if name not in self._shapes:
            self._shapes[name] = {}  # so that a shape that holds itself ends here
            tagged = issubclass(shape, Tagged) and self._tagged(shape)
            self._shapes[name] = tagged or self._object(shape, tags)
        return reference(name)

    def _object(self, shape: type[Shape], tags: Tags) -> Schema:
        members = {item.data_key or name: item for name, item in shape.declared.items()}
        properties = {key: self.field(item) for key, item in members.items()}
        required = [key for key, item in members.items() if item.required]
        for key, (values, needed) in tags.items():
            properties[key] = {"type": "string", "enum": values}
            if needed and key not in required:
                required.append(key)
        return {
            "type": "object",
            **({"description": inspect.cleandoc(shape.__doc__)} if shape.__doc__ else {}),
            "properties": properties,
            "required": required,
            "additionalProperties": False,
        }

    def _tagged(self, shape: type[Tagged]) -> Schema:
        whole = self._object(shape, {})
        variants = [
            self.name(self._prefix + each.name, whole | self._variant(shape, each))
            for each in dict.fromkeys(shape.variants.values())
        ]
        return {"description": whole["description"], "anyOf": variants}

    def _variant(self, shape: type[Tagged], variant: Variant) -> Schema:
        properties, required = {}, []
        for name, item in (shape.declared | variant.tags).items():
            if name in variant.takes:
                key = item.data_key or name
                properties[key] = self.field(item)
                required += [key] if item.required or name in variant.needs else []
                if name in variant.tags and isinstance(item, Part):
                    properties[key]["not"] = {"enum": self._others(item, shape.declared[name])}
        schema: Schema = {
            "description": variant.doc,
            "properties": properties,
            "required": required,
        }
        for key, other in shape.companions.items():
            if key in properties:
                unset = {"properties": {key: {"enum": _AS_IF_LEFT_OUT}}}
                schema.setdefault("dependentSchemas", {})[key] = {
                    "anyOf": [{"required": [other]}, unset]
                }
        if variant.needs_one_of:
            schema["not"] = {"properties": dict.fromkeys(variant.needs_one_of, False)}
        return schema

    def _others(self, narrow: Part, wide: AnyField) -> list[str]:
        """The ids of other kinds. Homebrew adds ids, but it cannot change the kind of these."""
        assert isinstance(wide, Part)
        kinds = {*wide.kinds} - {*narrow.kinds}
        known = self._catalog.parts if self._catalog else []
        return sorted(each.id for each in known if each.kind in kinds and each.holds_its_id)

    def _keywords(self, field: AnyField, found: Schema) -> Schema:
        default = found.get("x-default", found.pop("default", None))
        words = "x-otherwise" in found and f"Else {found['x-otherwise']}."
        if isinstance(default, bool | str | int | Fraction) and default != "":
            found["x-default"] = default
            if self._with_defaults:
                found["default"] = default
            else:  # generated clients take `default` to mean "always present"
                words = f"Default: {json_bytes(default).decode()}."
        if words:
            found["description"] = f"{found.get('description', '')} {words}".strip()
        if field.load_default is None:
            # Null reads as a key left out, and is no part of the canonical form.
            found.pop("anyOf", None)
            if isinstance(kinds := found.pop("type", None), list) and kinds != ["null"]:
                found["type"] = kinds[0]
        if any(
            isinstance(each, validate.Range) and not each.min_inclusive for each in field.validators
        ):
            found["exclusiveMinimum"] = found.pop("minimum", 0)
        return self._own_keywords(field) or self._container_keywords(field)

    def _own_keywords(self, field: AnyField) -> Schema:
        match field:
            case Choice():
                return {"type": "string", "enum": list(field.choices)}
            case Number():
                return {"type": "number"}
            case Roll():
                return {"type": "string", "examples": list(field.examples)}
            case Part():
                known = self._catalog.parts if self._catalog else []
                # Examples, not an enum: homebrew and a group's catalogs add ids.
                ids = [entry.id for entry in known if entry.kind in field.kinds]
                return {"type": "string", "x-part-kinds": list(field.kinds), "examples": ids}
            case Named():
                return reference(field.schema_name)
            case Claim():
                value = {"type": ["number", "string", "boolean", "null"]}
                return {"anyOf": [value, self.field(field.range)]}
        return {}

    def _container_keywords(self, field: AnyField) -> Schema:
        match field:
            case Items():
                return {"maxItems": field.most} | ({"minItems": field.least} if field.least else {})
            case Keyed():
                return {"type": "object", "additionalProperties": self.field(field.inner)}
            case Nested() if field.shorthand:
                short = self.field(field.shape.declared[_attribute(field.shape, field.shorthand)])
                return {"anyOf": [self._shape(field.shape, {}), short]}
            case Nested():
                return self._shape(field.shape, {})
            case OneOf():
                return {"anyOf": [self._shape(*each) for each in _variants(field).items()]}
            case Either():
                return {"anyOf": [self.field(option) for option in field.options]}
        return {}


def reference(name: str) -> Schema:
    return {"$ref": _COMPONENTS + name}


def type_prefix(system: System) -> str:
    """Lorica, Lamtech or Gurps."""
    return system.id.partition("-")[0].capitalize()


def design_schema(system: System, catalog: Catalog) -> Schema:
    """A JSON Schema for a system's designs that stands alone."""
    describer = Describer(with_defaults=True)
    describer.about(system, catalog)
    root = describer.document(system)["$ref"].removeprefix(_COMPONENTS)
    named = describer.named
    return _standing_alone(f"A {system.name} design for Mechwright", named.pop(root), named)


def shapes_schema(
    title: str, system: System, catalog: Catalog, shapes: Mapping[str, type[Shape]]
) -> Schema:
    """A JSON Schema that stands alone, and has each of a system's `shapes` as a property."""
    describer = Describer(with_defaults=True)
    describer.about(system, catalog)
    properties = {key: describer.field(nested("", shape)) for key, shape in shapes.items()}
    return _standing_alone(title, {"type": "object", "properties": properties}, describer.named)


def _standing_alone(title: str, root: Schema, named: dict[str, Schema]) -> Schema:
    dialect = "https://json-schema.org/draft/2020-12/schema"
    schema = {"$schema": dialect, "title": title, **root, "$defs": named}
    moved: Schema = json.loads(json.dumps(schema).replace(_COMPONENTS, "#/$defs/"))
    return moved


def _attribute(shape: type[Shape], key: str) -> str:
    return schema_of(shape).by_key[key][0]


def _variants(field: AnyField) -> dict[type[Shape], Tags]:
    if isinstance(field, Nested):
        return {field.shape: {}}
    assert isinstance(field, OneOf)
    shapes: dict[type[Shape], Tags] = {}
    for value, variant in field.variants.items():
        inner = _variants(variant) if isinstance(variant, OneOf) else {variant: {}}
        for shape, tags in inner.items():
            values, needed = shapes.setdefault(shape, tags).get(field.tag, ([], True))
            shapes[shape][field.tag] = ([*values, value], needed and value != field.usual)
    return shapes
