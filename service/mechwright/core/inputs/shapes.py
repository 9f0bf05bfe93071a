"""Shapes: one declaration gives a typed object and the marshmallow schema that loads it.

    class Mount(Shape):
        weapon: Weapon = part("What is mounted.", "laser", key="id")
        count: int = whole("How many.", least=1, default=1)

A loaded shape knows its own place in the document (`at`), so a rule can point at it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, Self

from marshmallow import Schema, ValidationError, fields, post_load, pre_load
from marshmallow.exceptions import SCHEMA

from mechwright.core import limits
from mechwright.core.inputs.scalars import (
    MARSHMALLOW_AT,
    Choice,
    Input,
    options,
    refusal,
    title,
    wrong_type,
)
from mechwright.core.names import fold, quoted, spellings
from mechwright.core.pointers import child
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem

AnyField = fields.Field[Any]


class Shape:
    """An object of a document. A key that is left out, or null, reads as its default."""

    declared: ClassVar[dict[str, Input[Any]]] = {}
    at: str = ""

    def __init_subclass__(cls) -> None:
        own = {name: item for name, item in vars(cls).items() if isinstance(item, Input)}
        inherited = (getattr(base, "declared", {}) for base in cls.__bases__)
        cls.declared = {name: item for each in (*inherited, own) for name, item in each.items()}
        for name, item in own.items():
            if item.required:
                delattr(cls, name)
            else:
                setattr(cls, name, item.load_default)

    def __init__(self, **values: Any) -> None:
        self.__dict__ = values

    @classmethod
    def checked(cls, values: dict[str, Any]) -> Self:
        shape = object.__new__(cls)
        shape.__dict__ = values
        shape.check()
        return shape

    def check(self) -> None:
        """Raise `refusal(...)` if the fields, each good by itself, do not go together."""

    def gives(self, name: str) -> bool:
        """Whether the document gave this field, as against leaving it to the default."""
        return name in self.__dict__

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. Cached properties are left behind."""
        kept = {name: value for name, value in vars(self).items() if name in self.declared}
        return type(self)(**{"at": self.at, **kept, **changes})

    def to_json(self) -> dict[str, Any]:
        """What the document gave, in the order declared, with ids for names."""
        return {
            item.data_key or name: item.write(self.__dict__[name])
            for name, item in self.declared.items()
            if name in self.__dict__
        }


class ShapeSchema(Schema):
    """Loads a shape in either of two ways, which agree: marshmallow's `load`, or our `read`."""

    shape: ClassVar[type[Shape]]

    @cached_property
    def by_key(self) -> dict[str, tuple[str, Callable[[Any, str, Any], Any]]]:
        items: Mapping[str, Any] = self.fields
        return {item.data_key or name: (name, item.load) for name, item in items.items()}

    @cached_property
    def required_keys(self) -> list[str]:
        return [item.data_key or name for name, item in self.fields.items() if item.required]

    @cached_property
    def key_spellings(self) -> dict[str, str]:
        return spellings(self.by_key)

    def read(self, data: Any, at: str, parts: Any) -> Shape:
        """It visits only the keys given, since most of a shape is usually defaults."""
        if MARSHMALLOW_AT.get():
            within: Shape = self.load(data, at=at, parts=parts)
            return within
        if not isinstance(data, dict):
            raise wrong_type("an object", data, at)
        flaws: list[Flaw] = []
        values, by_key = {"at": at}, self.by_key
        for key, value in data.items():
            if key not in by_key:
                detail, misspelt = f"Unknown key {quoted(key)}.", (key, self.key_spellings)
                flaws.append(Flaw("unknown-key", detail, child(at, key), misspelt=misspelt))
            elif value is not None:
                name, load_value = by_key[key]
                try:
                    values[name] = load_value(value, f"{at}/{key}", parts)
                except ValidationError as error:
                    flaws += _flaws(error.messages, f"{at}/{key}")
        for key in self.required_keys:
            if data.get(key) is None:
                flaws.append(Flaw("missing-key", f'"{key}" is required.', f"{at}/{key}"))
        if flaws:
            raise ValidationError(flaws)
        return self.shape.checked(values)

    def load(self, data: Any, *, at: str = "", parts: Any = None, **settings: Any) -> Any:
        outer = MARSHMALLOW_AT.set((at, parts))
        try:
            return super().load(data, **settings)
        finally:
            MARSHMALLOW_AT.reset(outer)

    @pre_load
    def _without_nulls(self, data: Any, **_: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {k: value for k, value in data.items() if value is not None or k not in self.by_key}

    @post_load(pass_original=True)
    def _as_shape(self, values: dict[str, Any], data: dict[str, Any], **_: Any) -> Shape:
        given = (self.by_key[key][0] for key in self._without_nulls(data) if key in self.by_key)
        at, _parts = MARSHMALLOW_AT.get() or ("", None)
        return self.shape.checked({"at": at} | {name: values[name] for name in given})


_SCHEMAS: dict[type[Shape], ShapeSchema] = {}


def schema_of(shape: type[Shape]) -> ShapeSchema:
    """The shape's marshmallow schema, built once, when it is first needed."""
    if shape not in _SCHEMAS:
        members = {**shape.declared, "shape": shape, "__doc__": shape.__doc__}
        _SCHEMAS[shape] = type(shape.__name__, (ShapeSchema,), members)()
    return _SCHEMAS[shape]


def load(field: AnyField, value: Any, at: str = "", parts: Any = None) -> Any:
    """Load `value`, or raise a Problem that lists all that is wrong with it."""
    flaws: list[Flaw] = []
    loaded = _take(field, value, at, parts, flaws)
    if flaws:
        raise Problem(WRONG_SHAPE, *flaws)
    return loaded


@contextmanager
def refusals_as_problem() -> Iterator[None]:
    """For code outside a field that may raise `refusal(...)`."""
    try:
        yield
    except ValidationError as error:
        raise Problem(WRONG_SHAPE, *_flaws(error.messages, "")) from None


def _take(field: Any, value: Any, at: str, parts: Any, flaws: list[Flaw]) -> Any:
    """The loaded value. What is wrong with it goes into `flaws`."""
    try:
        if value is not None:
            return field.load(value, at, parts)
        if not field.allow_none:
            raise wrong_type("a value", None, at)
    except ValidationError as error:
        flaws += _flaws(error.messages, at)
    return None


def _flaws(messages: Any, at: str) -> list[Flaw]:
    # marshmallow's own messages are plain text, and its schemas keep them by key.
    if isinstance(messages, dict):
        places = {key: at if key == SCHEMA else child(at, key) for key in messages}
        return [flaw for key, place in places.items() for flaw in _flaws(messages[key], place)]
    return [m if isinstance(m, Flaw) else Flaw("invalid-value", m, at) for m in messages]


class Nested(Input[Shape]):
    """A shape. With `shorthand`, bare text stands for an object with that one key."""

    def __init__(self, shape: type[Shape], shorthand: str | None, **settings: Any) -> None:
        super().__init__(**settings)
        self.shape = shape
        self.shorthand = shorthand

    @cached_property
    def schema(self) -> ShapeSchema:
        return schema_of(self.shape)

    def write(self, value: Shape) -> Any:
        return value.to_json()

    def read(self, value: Any, at: str, parts: Any) -> Shape:
        schema = self.schema
        if not (self.shorthand and isinstance(value, str)):
            return schema.read(value, at, parts)
        try:
            return schema.read({self.shorthand: value}, at, parts)
        except ValidationError as error:
            # The document has no key here to point at.
            flaws = _flaws(error.messages, at)
            raise ValidationError([replace(each, pointer=at) for each in flaws]) from None


Variants = Mapping[str, "type[Shape] | OneOf"]


class OneOf(Input[Shape]):
    """One of several shapes, told apart by a key that each of them declares."""

    def __init__(
        self, tag: str, variants: Callable[[], Variants], usual: str | None, **settings: Any
    ) -> None:
        super().__init__(**settings)
        self.tag = tag
        self.usual = usual
        self._variants = variants

    @cached_property
    def variants(self) -> Variants:
        return self._variants()

    @cached_property
    def _tags(self) -> Choice:
        return Choice(self.variants)

    def write(self, value: Shape) -> Any:
        return value.to_json()

    def read(self, value: Any, at: str, parts: Any) -> Shape:
        if not isinstance(value, dict):
            raise wrong_type("an object", value, at)
        tag = self.usual if value.get(self.tag) is None else value[self.tag]
        if tag is None:
            raise refusal("missing-key", f'"{self.tag}" is required.', f"{at}/{self.tag}")
        chosen = self._tags.read(tag, f"{at}/{self.tag}", parts)
        if chosen != tag:
            value = {**value, self.tag: chosen}
        variant = self.variants[chosen]
        if isinstance(variant, OneOf):
            return variant.read(value, at, parts)
        return schema_of(variant).read(value, at, parts)


class Items(Input[Any], fields.List[Any]):
    """A list, loaded as a tuple. Its length is checked first, so a long one is refused quickly."""

    inner: Input[Any]

    def __init__(
        self, inner: Input[Any], least: int, most: int, unique: str | None, **settings: Any
    ) -> None:
        super().__init__(inner, **settings)
        self.least = least
        self.most = most
        self.unique = unique

    def write(self, value: Any) -> Any:
        return [self.inner.write(item) for item in value]

    def read(self, value: Any, at: str, parts: Any) -> Any:
        if not isinstance(value, list):
            raise wrong_type("a list", value, at)
        if not self.least <= len(value) <= self.most:
            code = "too-many" if len(value) > self.most else "too-few"
            detail = f"Expected {self.least} to {self.most:,} items, not {len(value):,}."
            raise refusal(code, detail, at)
        flaws: list[Flaw] = []
        loaded = tuple(
            [_take(self.inner, item, f"{at}/{i}", parts, flaws) for i, item in enumerate(value)]
        )
        if self.unique and not flaws:
            flaws = _repeats(loaded, self.unique)
        if flaws:
            raise ValidationError(flaws)
        return loaded


class _Words(Items):
    def read(self, value: Any, at: str, parts: Any) -> Any:
        if isinstance(value, str):
            value = [word.strip() for word in value.split(",") if word.strip()]
        return super().read(value, at, parts)


def _repeats(shapes: Iterable[Shape], key: str) -> list[Flaw]:
    first: dict[str, Shape] = {}
    flaws = []
    for shape in shapes:
        name = getattr(shape, key)
        earlier = first.setdefault(fold(name), shape)
        if earlier is not shape:
            detail = f"{quoted(name)} is already the {key} of {earlier.at}."
            flaws.append(Flaw("duplicate-name", detail, f"{shape.at}/{key}"))
    return flaws


class Keyed(Input[dict[str, Any]]):
    """An object whose keys the writer chooses."""

    def __init__(self, inner: Input[Any], **settings: Any) -> None:
        super().__init__(**settings)
        self.inner = inner

    def write(self, value: dict[str, Any]) -> Any:
        return {key: self.inner.write(item) for key, item in value.items()}

    def read(self, value: Any, at: str, parts: Any) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise wrong_type("an object", value, at)
        if len(value) > limits.LIST_ITEMS:
            detail = f"Expected {limits.LIST_ITEMS} keys at most, not {len(value):,}."
            raise refusal("too-many", detail, at)
        flaws: list[Flaw] = []
        loaded = {
            key: _take(self.inner, item, child(at, key), parts, flaws)
            for key, item in value.items()
        }
        if flaws:
            raise ValidationError(flaws)
        return loaded


def nested(doc: str, shape: type[Shape], *, shorthand: str | None = None, **more: Any) -> Any:
    return Nested(shape, shorthand, **options(doc, **more))


def one_of(
    doc: str, tag: str, variants: Callable[[], Variants], *, usual: str | None = None, **more: Any
) -> Any:
    """`variants` is a function so that a shape can hold others of its own kind."""
    return OneOf(tag, variants, usual, **options(doc, **more))


def items(
    doc: str,
    inner: Input[Any] | type[Shape],
    *,
    least: int = 0,
    most: int = limits.LIST_ITEMS,
    unique: str | None = None,
    **more: Any,
) -> Any:
    """A list, empty by default unless it has a `least`. `unique` names a key that cannot repeat."""
    if not least:
        more.setdefault("default", ())
    each = nested("", inner) if isinstance(inner, type) else inner
    return Items(each, least, most, unique, **options(doc, **more))


def words(doc: str, *, most: int) -> Any:
    """A list of names, which may also be typed as one text with commas."""
    return _Words(title(), 0, most, None, **options(doc, ()))


def keyed(doc: str, inner: Input[Any], **more: Any) -> Any:
    return Keyed(inner, **options(doc, **more))
