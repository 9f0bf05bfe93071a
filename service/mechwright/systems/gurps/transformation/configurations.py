"""A mode's configuration: every limb as built, and then its changes, restrictions and folds."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from mechwright.core.names import fold
from mechwright.core.numbers import Exact, product
from mechwright.core.results.model import Model, lazy
from mechwright.systems.gurps.base.components import Components, Fitting
from mechwright.systems.gurps.base.layout import Layout, Section
from mechwright.systems.gurps.catalog.entries import SurfaceFeature
from mechwright.systems.gurps.document.modes import Change, Fold, Mode, PostureName, Restriction
from mechwright.systems.gurps.transformation.limbs import (
    LEAST_WALKERS,
    Limb,
    as_built,
    changed,
    flaps_itself,
    motor_kw,
    obstacle,
    plus,
    spread,
    walks_itself,
)

ONLY_MODE = "standard"
ROLES = ("arm", "leg", "wing")


class Surcharge(NamedTuple):
    """An alteration to a location's machinery. It is paid once, however many modes need it."""

    section: Section
    part: Literal["motor", "drivetrain"]
    purpose: Literal["flapping", "hybrid"]


class Refused(NamedTuple):
    """What a mode asks for and the rules do not allow. It has no effect."""

    changes: dict[Change, str]
    hosts: dict[Fold, Section]
    hybrids: list[Fold]
    restrictions: list[Restriction]
    # Folds that make a hybrid of a striker. These do take effect.
    strikers: dict[Fold, Section]


class Configuration(Model):
    mode: Mode
    posture: PostureName | None
    limbs: Mapping[Section, Limb]
    # The share of their performance that restricted components keep.
    weakened: Mapping[Fitting, Exact]
    # The same for surface features, such as stealth.
    dimmed: Mapping[SurfaceFeature, Exact]
    # The same for a location's motor and drivetrain, in one role or, under None, in all.
    impaired: Mapping[tuple[Section, str | None], Exact]
    surcharges: set[Surcharge]
    # How far each limb turns that becomes a turret.
    turning: Mapping[Section, str]
    refused: Refused

    @lazy
    def walkers(self) -> list[Limb]:
        return [limb for limb in self.limbs.values() if limb.walks]


def motive_subassemblies(limbs: Mapping[Section, Limb]) -> list[list[Limb]]:
    """Those that are unfolded. All that walks counts as one, and a lone hybrid limb as none."""
    unfolded = [limb for limb in limbs.values() if limb.folded_onto is None]
    legs = [limb for limb in unfolded if limb.role == "leg" or limb.walks]
    others = [[limb] for limb in unfolded if limb.role in ("wheels", "tracks")]
    lone = len(legs) == 1 and legs[0].copies < LEAST_WALKERS and legs[0].role != "leg"
    return [legs, *others] if legs and not lone else others


class Transformer(Model):
    """The configurations of all modes, and what they ask of the machine's build together."""

    layout: Layout
    components: Components

    @lazy
    def configurations(self) -> list[Configuration]:
        design = self.layout.design
        return [
            self.configure(mode) for mode in design.modes or [Mode(at=design.at, name=ONLY_MODE)]
        ]

    @lazy
    def as_built(self) -> dict[Section, Limb]:
        return {section: as_built(self.layout.book, section) for section in self.layout.sections}

    def configure(self, mode: Mode) -> Configuration:
        limbs = _Rearrangement(self.layout, self.as_built)
        weakened, dimmed = dict[Fitting, Exact](), dict[SurfaceFeature, Exact]()
        if mode.changes:
            limbs.change(mode)
        if mode.restricted:
            # Where two restrictions meet, the worse holds.
            restrictions = sorted(mode.restricted, key=lambda each: -each.factor)
            dimmed = {it: each.factor for each in restrictions if (it := self._surface(each))}
            weakened = self._weakened([each for each in restrictions if not self._surface(each)])
            limbs.restrict(restrictions)
        if mode.folded:
            limbs.fold(mode.folded)
        if self.layout.body.kw and motive_subassemblies(limbs.limbs):
            limbs.stop_flexibody()
        posture = mode.posture or self.layout.design.posture
        asked = limbs.surcharges, limbs.turning, limbs.refused
        return Configuration(mode, posture, limbs.limbs, weakened, dimmed, limbs.impaired, *asked)

    def _surface(self, restriction: Restriction) -> SurfaceFeature | None:
        """The surface feature, or the one of the group, that it names. A component comes first."""
        surfaces, name = self.layout.traits.surfaces, restriction.component
        if not surfaces or name is None or self.components.names.find(name):
            return None
        return next((it for it in surfaces if fold(name) in {*it.spellings, fold(it.group)}), None)

    def _weakened(self, restrictions: Sequence[Restriction]) -> dict[Fitting, Exact]:
        # Many restrictions may name one large group, which is then gone through just once.
        groups: dict[int, tuple[list[Fitting], Exact]] = {}
        for each in restrictions:
            if each.component is not None:
                group = self.components.names.get(each.component, f"{each.at}/component")
                groups.pop(id(group), None)
                groups[id(group)] = (group, each.factor)
        return {fitting: factor for group, factor in groups.values() for fitting in group}

    @lazy
    def surcharges(self) -> set[Surcharge]:
        return set().union(*[each.surcharges for each in self.configurations])

    def price_factors(self, part: str) -> dict[Section, Exact]:
        """What the surcharges multiply the price of each location's motor or drivetrain by."""
        factors: dict[Section, Exact] = {}
        for section, altered, purpose in self.surcharges:
            if altered == part:
                rules = self.layout.book.transformation
                factor = rules.hybrid_cost if purpose == "hybrid" else rules.flapping_cost
                factors[section] = factors.get(section, 1) * factor
        return factors

    @lazy
    def turning(self) -> dict[Section, str]:
        """The body makes room once, for the mode that turns a limb furthest."""
        turns = [turn for each in self.configurations for turn in each.turning.items()]
        return dict(sorted(turns, key=lambda turn: turn[1] == "full"))

    def moves_on(self, section: Section) -> bool:
        return any(each.limbs[section].ground_kw is not None for each in self.configurations)

    def as_wing(self, section: Section) -> Limb:
        """A wing when it is spread, flapping with all that was made or altered to."""
        altered = {
            Surcharge(section, "motor", "flapping"),
            Surcharge(section, "drivetrain", "flapping"),
        }
        return spread(self.layout.book, section, not altered.isdisjoint(self.surcharges))


class _Rearrangement:
    """One mode's limbs, while the sections of the rules text are applied to them in turn."""

    def __init__(self, layout: Layout, built: Mapping[Section, Limb]) -> None:
        self.layout, self.book, self.limbs = layout, layout.book, dict(built)
        self.impaired: dict[tuple[Section, str | None], Exact] = {}
        self.surcharges: set[Surcharge] = set()
        self.turning: dict[Section, str] = {}
        self.refused = Refused({}, {}, [], [], {})

    def change(self, mode: Mode) -> None:
        """Transformable Subassemblies."""
        names = self.layout.names
        folded = {names.find(each.location) for each in mode.folded}
        for change in mode.changes:
            section = names.get(change.location, f"{change.at}/location")
            if reason := "this mode folds it" if section in folded else obstacle(section, change):
                self.refused.changes[change] = reason
                continue
            limb = self.limbs[section] = changed(self.book, section, change)
            if limb.role == "turret" and section.kind != "turret":
                self.turning[section] = change.rotation
            if limb.role == "wing" and limb.drive_runs and not flaps_itself(section):
                self.surcharges.add(Surcharge(section, "drivetrain", "flapping"))
            if limb.role == "wing" and limb.motor_runs and "ornithopter" not in section.motor:
                self.surcharges.add(Surcharge(section, "motor", "flapping"))

    def restrict(self, restrictions: Sequence[Restriction]) -> None:
        """Restricting Components by Configuration."""
        for each in restrictions:
            if each.location is not None:
                section = self.layout.names.get(each.location, f"{each.at}/location")
                if not _can_suffer(self.limbs[section], each.role):
                    self.refused.restrictions.append(each)
                for role in (each.role,) if each.role else (None, *ROLES):
                    self.impaired[section, role] = each.factor
        for (section, role), factor in self.impaired.items():
            self.limbs[section] = self.limbs[section].weakened(role, factor)

    def fold(self, folds: Sequence[Fold]) -> None:
        """Combining Subassemblies."""
        limbs, names, body, guests = self.limbs, self.layout.names, self.layout.body, {}
        for each in folds:
            section = names.get(each.location, f"{each.at}/location")
            host = names.get(each.onto, f"{each.at}/onto") if each.onto else body
            if section is body:
                self.refused.hosts[each] = body
            else:
                limbs[section] = Limb(section, section.kind, section.count, folded_onto=host)
                guests[each] = section, host
        # A host takes what its own roles allow, never those that another fold lends it.
        unaided = dict(limbs)
        for each, (section, host) in guests.items():
            if unaided[host].folded_onto:
                self.refused.hosts[each] = host
                continue
            roles = _roles(unaided[host])
            share = product(self.impaired.get((section, None), 1), section.count, over=host.count)
            if not each.hybrid:
                self._reinforce(section, host, roles, share)
            elif _can_hybridize(section, host, roles):
                self._hybridize(section, host, roles, share)
                if "arm" in roles and "striker" in host.motor:
                    self.refused.strikers[each] = host
            else:
                self.refused.hybrids.append(each)

    def _reinforce(self, guest: Section, host: Section, roles: list[str], share: Exact) -> None:
        """A folded limb's machinery adds to each role of its host, converted once from as built."""
        st, kw = guest.spec.st or 0, guest.kw if guest.kind in ("leg", "wing") else 0
        if not (roles and share and (st or kw)):
            return
        self.limbs[guest] = self.limbs[guest]._replace(motor_runs=st > 0, drive_runs=kw > 0)
        if "arm" in roles:
            limb, gain = self.limbs[host], share * (st + self.book.transformation.st_from_kw * kw)
            self.limbs[host] = limb._replace(st=plus(limb.st, gain))
        if roles != ["arm"]:
            self._drive(
                host, share * (kw + motor_kw(self.book, guest)), "leg" in roles, "wing" in roles
            )

    def _hybridize(self, guest: Section, host: Section, roles: list[str], share: Exact) -> None:
        """The host takes on the folded leg's or wing's own role."""
        self.surcharges.add(Surcharge(guest, "drivetrain", "hybrid"))
        by_motor = "arm" in roles or not host.kw
        self.surcharges.add(Surcharge(host, "motor" if by_motor else "drivetrain", "hybrid"))
        if share:
            self.limbs[guest] = self.limbs[guest]._replace(drive_runs=True, hybrid=True)
            self._drive(host, share * guest.kw, walks_itself(guest), flaps_itself(guest))

    def _drive(self, host: Section, kw: Exact, walking: bool, flapping: bool) -> None:
        limb = self.limbs[host]
        self.limbs[host] = limb._replace(
            ground_kw=plus(limb.ground_kw, kw) if walking else limb.ground_kw,
            flap_kw=plus(limb.flap_kw, kw) if flapping else limb.flap_kw,
        )

    def stop_flexibody(self) -> None:
        """It idles while a motive subassembly is out, and so does what is folded to add to it."""
        body = self.layout.body
        self.limbs[body] = self.limbs[body]._replace(ground_kw=None)
        for section, limb in self.limbs.items():
            if section is body or limb.folded_onto is body:
                self.limbs[section] = limb.stopped()


def _can_suffer(limb: Limb, role: str | None) -> bool:
    if role is None:
        return bool(limb.section.spec.st or limb.section.kw) or limb.ground_kw is not None
    return limb.figure_as(role) is not None


def _roles(limb: Limb) -> list[str]:
    """An arm that was built with no motor can still be lent one."""
    if limb.role == "arm" and limb.section.spec.st is None:
        return ["arm"]
    return [] if limb.section.gear else [role for role in ROLES if limb.figure_as(role) is not None]


def _can_hybridize(guest: Section, host: Section, roles: list[str]) -> bool:
    walks, flaps = walks_itself(guest), flaps_itself(guest)
    if "arm" in roles:
        return walks or flaps
    return host.kind != "body" and ((walks and "wing" in roles) or (flaps and "leg" in roles))
