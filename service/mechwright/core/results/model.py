"""Models: typed, read-only objects whose stats are worked out when they are first read.

    class Movement(Model):
        frame: Frame

        @stat("floor({engine_rating} ÷ {tons})", WALKING)
        def walk(self) -> int:
            return self.frame.engine_rating // self.frame.tons

That one declaration gives the report's key, the explanation and the type in openapi.yaml.
docs/development.md says how a formula's `{placeholders}` are filled.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import MISSING, dataclass, field, replace
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    ForwardRef,
    Generic,
    Literal,
    NamedTuple,
    Never,
    TypeVar,
    dataclass_transform,
    get_args,
    get_origin,
    overload,
)

from mechwright.core.numbers import Exact

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

_SEQUENCES = (list, tuple)

GIVEN = "as the design gives it"
FROM_CATALOG = "from the catalog"


class Worked(Generic[T_co]):
    """A stat's value with its working, where that depends on the case or on local figures."""

    __slots__ = ("formula", "inputs", "source", "value")

    def __init__(
        self, value: T_co, formula: str | None = None, source: str | None = None, /, **inputs: Any
    ) -> None:
        self.value = value
        self.formula = formula
        self.source = source
        self.inputs = inputs

    @staticmethod
    def largest(*ways: "Worked[Exact]") -> "Worked[Exact]":
        """The best of several ways to work a figure out, with the working of them all."""
        formula = f"max({', '.join([way.formula or '' for way in ways])})"
        inputs = {name: figure for way in ways for name, figure in way.inputs.items()}
        return Worked(max([way.value for way in ways]), formula, **inputs)


class WorkedEach(Worked[dict[str, T]]):
    """A map whose every value has a working of its own."""

    def __init__(self, each: Mapping[str, Worked[T]]) -> None:
        super().__init__({key: worked.value for key, worked in each.items()})
        self.each = each


class lazy(Generic[T_co]):  # noqa: N801 - a decorator, as `property` is
    """A value that is worked out once. `cached_property` takes a lock, at four times the cost."""

    def __init__(self, work: Callable[[Any], T_co]) -> None:
        self.work = work
        self.name = work.__name__

    def __get__(self, model: object, owner: Any = None) -> T_co:
        if model is None:
            return self  # type: ignore[return-value]
        value: Any = self.work(model)
        if isinstance(value, Worked):
            value = value.value
        setattr(model, self.name, value)
        return value  # type: ignore[no-any-return]

    if TYPE_CHECKING:

        def __set__(self, model: object, value: Never) -> None: ...


class topic(lazy[T_co]):  # noqa: N801
    """Another model, whose stats the report gives as this one's own. It may be None."""


@dataclass(frozen=True)
class Stat:
    """How a stat is explained and described. What it leaves out comes from what holds it."""

    formula: str | None = None
    source: str | None = None
    # Attributes whose catalog entries the explanation lists, beside those that the formula names.
    reads: Sequence[str] | None = None
    # Whether the report leaves the key out, and does not give null, when it is None.
    optional: bool = False
    doc: str = ""
    # What a `given` stat is if none is passed in, or MISSING. The tuple hides it from `dataclass`.
    default: tuple[Any] = (MISSING,)
    annotation: Any = None
    work: Callable[[Any], Any] | None = None

    @overload
    def __call__(self, work: Callable[[Any], Worked[T]]) -> lazy[T]: ...
    @overload
    def __call__(self, work: Callable[[Any], T]) -> lazy[T]: ...
    def __call__(self, work: Callable[[Any], Any]) -> lazy[Any]:
        annotation: Any = work.__annotations__["return"]
        if getattr(annotation, "__origin__", None) is Worked:
            (annotation,) = get_args(annotation)
        return _LazyStat(replace(self, doc=work.__doc__ or "", annotation=annotation, work=work))


class _LazyStat(lazy[Any]):
    def __init__(self, declared: Stat) -> None:
        assert declared.work
        super().__init__(declared.work)
        self.declared = declared


# Declares a method as a stat. Its docstring describes it in openapi.yaml.
stat = Stat


def given(
    formula: str | None = None, source: str | None = None, *, default: Any = MISSING, **more: Any
) -> Any:
    """Declares a stat that whoever makes the model passes in, such as a part's name."""
    return Stat(formula, source, default=(default,), **more)


class Declarations(NamedTuple):
    """What a class of models declares."""

    members: Mapping[str, Stat | topic[Any]] = {}
    source: str | None = None
    reads: Sequence[str] | None = None
    # Its type's name in generated clients, less the system's prefix.
    schema: str = ""


@dataclass_transform(eq_default=False, frozen_default=True, field_specifiers=(given,))
class Model:
    """A subclass is a dataclass. A class's `source` and `reads` serve each stat that has none."""

    declares: ClassVar[Declarations] = Declarations()

    def __init_subclass__(cls, **settings: Any) -> None:
        super().__init_subclass__()
        members = dict(cls.declares.members)
        for name, member in list(vars(cls).items()):
            if isinstance(member, Stat):
                members[name] = replace(member, annotation=cls.__annotations__[name])
                setattr(cls, name, field(default=member.default[0]))
            elif isinstance(member, _LazyStat | topic):
                members[name] = member if isinstance(member, topic) else member.declared
        settings.setdefault("schema", cls.__name__)
        cls.declares = cls.declares._replace(members=members, **settings)
        cls.to_json = _writer(members)  # type: ignore[method-assign,assignment]
        if cls.__annotations__:
            dataclass(cls, eq=False, repr=False, match_args=False)

    def to_json(self) -> dict[str, Any]:
        """Every stat, exactly, as the report has it."""
        raise NotImplementedError

    def working_order(self) -> Iterable[Sequence[str]]:
        """The paths of the stats to explain first, if the rules' order is not the report's."""
        return ()

    @lazy
    def stat_owners(self) -> dict[str, "Model"]:
        """For each of its keys in the report: itself, or the topic that has that stat."""
        owners: dict[str, Model] = {}
        for name, member in self.declares.members.items():
            if isinstance(member, Stat):
                owners[name] = self
            elif inner := getattr(self, name):
                owners |= inner.stat_owners
        return owners


def as_json(value: Any) -> Any:
    if isinstance(value, Model):
        return value.to_json()
    if isinstance(value, _SEQUENCES):
        return [item.to_json() if isinstance(item, Model) else as_json(item) for item in value]
    if isinstance(value, dict):
        return {key: as_json(item) for key, item in value.items()}
    return value


def _writer(members: Mapping[str, Stat | topic[Any]]) -> Callable[[Any], dict[str, Any]]:
    """A class's `to_json`, compiled to one dict display: a loop takes three times as long."""

    def items() -> Iterator[str]:
        for name, member in members.items():
            value = f"model.{name}"
            if isinstance(member, topic):
                yield f"**({{}} if {value} is None else {value}.to_json())"
                continue
            item = f"{name!r}: {f'as_json({value})' if _has_models(member.annotation) else value}"
            yield f"**({{}} if {value} is None else {{{item}}})" if member.optional else item

    source = f"lambda model: {{{', '.join(items())}}}"
    writer: Callable[[Any], dict[str, Any]] = eval(source, {"as_json": as_json})
    return writer


def _has_models(annotation: Any) -> bool:
    if origin := get_origin(annotation):
        return origin is not Literal and any(map(_has_models, (origin, *get_args(annotation))))
    # A model that holds its own kind names it in quotes.
    return isinstance(annotation, str | ForwardRef) or hasattr(annotation, "declares")
