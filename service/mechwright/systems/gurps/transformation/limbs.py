"""What a location does: as it is built, and in the role that a mode gives it."""

from typing import NamedTuple

from mechwright.core.numbers import Exact, ratio
from mechwright.systems.gurps.base.layout import Section
from mechwright.systems.gurps.catalog.book import Book
from mechwright.systems.gurps.document.modes import Change

LEAST_WALKERS = 2
# Arms and legs cannot become wings, and a leg cannot become an arm: those are built the other way.
_CAN_BECOME = {
    "arm": ("arm", "leg", "turret", "pod"),
    "leg": ("leg", "turret", "pod"),
    "wing": ("arm", "leg", "wing", "turret", "pod"),
    "turret": ("turret", "pod"),
    "pod": ("pod",),
}


class Limb(NamedTuple):
    """What a location does in one mode. None is a thing that it cannot do; 0, one unpowered."""

    section: Section
    role: str
    # How many of the location's count are at work.
    copies: int
    st: Exact | None = None
    ground_kw: Exact | None = None
    flap_kw: Exact | None = None
    motor_runs: bool = False
    drive_runs: bool = False
    folded_onto: Section | None = None
    # Whether, though folded, it forms a hybrid limb with its host.
    hybrid: bool = False

    @property
    def walks(self) -> bool:
        return self.ground_kw is not None and self.section.kind in ("arm", "leg", "wing")

    @property
    def lifts(self) -> bool:
        return self.role == "wing" and (self.hybrid or not self.folded_onto)

    def figure_as(self, role: str) -> Exact | None:
        """Its ST as an arm, or its motive power as a leg or a wing."""
        return self.st if role == "arm" else self.ground_kw if role == "leg" else self.flap_kw

    def weakened(self, role: str | None, factor: Exact) -> "Limb":
        def left(each: str) -> Exact | None:
            figure = self.figure_as(each)
            return figure if each != role or figure is None else figure * factor if factor else None

        limb = self._replace(st=left("arm"), ground_kw=left("leg"), flap_kw=left("wing"))
        useless = limb.st is None and limb.ground_kw is None and limb.flap_kw is None
        return limb.stopped() if useless else limb

    def stopped(self) -> "Limb":
        return self._replace(motor_runs=False, drive_runs=False)


def motor_kw(book: Book, section: Section) -> Exact:
    """The motive power that its arm motor gives."""
    return ratio(section.spec.st or 0, book.transformation.st_per_motive_kw)


def plus(held: Exact | None, more: Exact) -> Exact:
    return held + more if held else more


def flaps_itself(section: Section) -> bool:
    return bool(section.kw and section.drivetrain and section.drivetrain.flaps)


def walks_itself(section: Section) -> bool:
    return bool(section.kw and section.drivetrain and section.drivetrain.walks)


def as_built(book: Book, section: Section) -> Limb:
    kind, kw = section.kind, section.kw
    st = ground_kw = flap_kw = None
    if kind in ("leg", "wheels", "tracks") or (kind == "body" and kw):
        ground_kw = kw
    elif kind == "wing" and flaps_itself(section):
        flap_kw, ground_kw = kw, kw if walks_itself(section) else None
    driven = bool(ground_kw or flap_kw)
    if section.spec.st:
        motive = "motive" in section.motor
        ornithopter = "ornithopter" in section.motor and kind == "wing"
        # A plain motor in a wing is idle until the wing becomes an arm.
        if kind == "arm" or motive or ornithopter:
            st = section.spec.st
        if motive:
            ground_kw = plus(ground_kw, motor_kw(book, section))
        if ornithopter:
            flap_kw = plus(flap_kw, motor_kw(book, section))
    return Limb(section, kind, section.count, st, ground_kw, flap_kw, st is not None, driven)


def obstacle(section: Section, change: Change) -> str | None:
    """Why a location cannot take a role, if it cannot."""
    role, has_motor = change.becomes, section.spec.st is not None
    if role not in _CAN_BECOME.get(section.kind, ()):
        if section.kind in ("arm", "leg") and role in ("arm", "wing"):
            return f"it would have to be built as {'an arm' if role == 'arm' else 'a wing'}"
        return f"the rules have no such change for the kind {section.kind}"
    if section.kind != "wing":
        return None
    if role == "arm" and not has_motor:
        return "it holds no arm motor"
    if role == "leg" and not (has_motor or walks_itself(section)):
        return "it holds no leg drivetrain or arm motor"
    if change.flaps and not (has_motor or section.kw):
        return "it holds no drivetrain or arm motor to flap with"
    return None


def changed(book: Book, section: Section, change: Change) -> Limb:
    role, st = change.becomes, section.spec.st
    if role == "arm":
        return Limb(section, role, section.count, st, motor_runs=st is not None)
    if role == "leg":
        driven = walks_itself(section)
        motored = st is not None and ("motive" in section.motor or not driven)
        kw = (section.kw if driven else 0) + (motor_kw(book, section) if motored else 0)
        return Limb(section, role, section.count, None, kw, None, motored, driven)
    return (
        spread(book, section, change.flaps)
        if role == "wing"
        else Limb(section, role, section.count)
    )


def spread(book: Book, section: Section, flaps: bool) -> Limb:
    """A wing flaps with what was made for it and, if it `flaps`, with its other machinery too."""
    driven = bool(section.kw) and (flaps or flaps_itself(section))
    motored = section.spec.st is not None and (flaps or "ornithopter" in section.motor)
    kw = section.kw if driven else None
    kw = plus(kw, motor_kw(book, section)) if motored else kw
    return Limb(section, "wing", section.count, None, None, kw, motored, driven)
