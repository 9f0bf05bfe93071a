"""What each location does in each mode: its built role, then changes, restrictions and folds."""

from mechwright.core.names import fold
from mechwright.core.numbers import Exact, product
from mechwright.systems.gurps.document.modes import Change, Mode, Restriction
from mechwright.systems.gurps.document.references import Names
from mechwright.systems.gurps.machine import Configuration, Fitting, Limb, Machine, Section

ONLY_MODE = "standard"
# Arms and legs cannot become wings, and a leg cannot become an arm: those are built the other way.
_CAN_BECOME = {
    "arm": ("arm", "leg", "turret", "pod"),
    "leg": ("leg", "turret", "pod"),
    "wing": ("arm", "leg", "wing", "turret", "pod"),
    "turret": ("turret", "pod"),
    "pod": ("pod",),
}


def configure(machine: Machine) -> None:
    design = machine.design
    components = _component_names(machine) if any(m.restricted for m in design.modes) else None
    for mode in design.modes or (Mode(at=design.at, name=ONLY_MODE),):
        limbs = {section.name: _as_built(machine, section) for section in machine.sections}
        configuration = Configuration(mode, mode.posture or design.posture, limbs)
        if mode.changes:
            folded = {machine.names.find(each.location) for each in mode.folded}
            for change in mode.changes:
                _change(machine, configuration, change, folded)
        if components and mode.restricted:
            _restrict(machine, configuration, components)
        _fold(machine, configuration)
        if machine.body.kw and configuration.motive_subassemblies():
            _stop_flexibody(machine, configuration)
        machine.configurations.append(configuration)


def _stop_flexibody(machine: Machine, configuration: Configuration) -> None:
    """It idles while a motive subassembly is out, and so does what is folded to add to it."""
    body = configuration.limbs[machine.body.name]
    body.ground_kw = None
    for limb in configuration.limbs.values():
        if limb is body or limb.folded_onto is machine.body:
            limb.motor_runs = limb.drive_runs = False


def _motor_kw(machine: Machine, section: Section) -> Exact:
    return product(section.spec.st or 0, over=machine.book.transformation.st_per_motive_kw)


def _plus(held: Exact | None, more: Exact) -> Exact:
    return held + more if held else more


def _flaps_itself(section: Section) -> bool:
    return bool(section.kw and section.drivetrain and section.drivetrain.flaps)


def _walks_itself(section: Section) -> bool:
    return bool(section.kw and section.drivetrain and section.drivetrain.walks)


def _as_built(machine: Machine, section: Section) -> Limb:
    kind = section.kind
    limb = Limb(section, kind)
    if kind in ("leg", "wheels", "tracks") or (kind == "body" and section.kw):
        limb.ground_kw, limb.drive_runs = section.kw, bool(section.kw)
    elif kind == "wing" and _flaps_itself(section):
        limb.flap_kw, limb.drive_runs = section.kw, True
        limb.ground_kw = section.kw if _walks_itself(section) else None
    if section.spec.st:
        motive = "motive" in section.motor
        ornithopter = "ornithopter" in section.motor and kind == "wing"
        # A plain motor in a wing is idle until the wing becomes an arm.
        if kind == "arm" or motive or ornithopter:
            limb.st, limb.motor_runs = section.spec.st, True
        if motive:
            limb.ground_kw = _plus(limb.ground_kw, _motor_kw(machine, section))
        if ornithopter:
            limb.flap_kw = _plus(limb.flap_kw, _motor_kw(machine, section))
    return limb


# Transformable Subassemblies


def _change(
    machine: Machine, configuration: Configuration, change: Change, folded: set[Section | None]
) -> None:
    section = machine.names.get(change.location, f"{change.at}/location")
    if reason := "this mode folds it" if section in folded else _obstacle(section, change):
        configuration.bad_changes.append((change, reason))
        return
    limb = configuration.limbs[section.name] = Limb(section, change.becomes)
    if change.becomes == "arm":
        limb.st, limb.motor_runs = section.spec.st, section.spec.st is not None
    elif change.becomes == "leg":
        limb.drive_runs = _walks_itself(section)
        limb.ground_kw = section.kw if limb.drive_runs else 0
        if section.spec.st and ("motive" in section.motor or not limb.drive_runs):
            limb.ground_kw, limb.motor_runs = limb.ground_kw + _motor_kw(machine, section), True
    elif change.becomes == "wing":
        _spread(machine, limb, change.flaps)
    elif change.becomes == "turret" and section.kind != "turret":
        # The body makes room once, for the mode that turns it furthest.
        section.turret_rotation = "full" if section.turret_rotation == "full" else change.rotation


def _obstacle(section: Section, change: Change) -> str | None:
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
    if role == "leg" and not (has_motor or _walks_itself(section)):
        return "it holds no leg drivetrain or arm motor"
    if change.flaps and not (has_motor or section.kw):
        return "it holds no drivetrain or arm motor to flap with"
    return None


def _spread(machine: Machine, limb: Limb, flaps: bool) -> None:
    """A wing flaps with what was made for it, and for a surcharge with its other machinery."""
    section, surcharge = limb.section, machine.book.transformation.flapping_cost
    if section.kw and (flaps or _flaps_itself(section)):
        limb.flap_kw, limb.drive_runs = section.kw, True
        if not _flaps_itself(section):
            section.drive_surcharges["flapping"] = surcharge
    if section.spec.st and (flaps or "ornithopter" in section.motor):
        limb.flap_kw, limb.motor_runs = _plus(limb.flap_kw, _motor_kw(machine, section)), True
        if "ornithopter" not in section.motor:
            section.motor_surcharges["flapping"] = surcharge


def as_wing(machine: Machine, section: Section) -> Limb:
    """A wing when it is spread, flapping with all that was made or altered to."""
    limb = Limb(section, "wing")
    _spread(machine, limb, "flapping" in section.drive_surcharges | section.motor_surcharges)
    return limb


# Restricting Components by Configuration


def _component_names(machine: Machine) -> Names[list[Fitting]]:
    """A component answers to its own name, and to its catalog part's id."""
    named: dict[str, tuple[str, list[Fitting]]] = {}
    for fitting in machine.fittings:
        spec = fitting.spec
        names = (spec.called, spec.entry.id) if spec.entry else (spec.called,)
        for folded, name in {fold(name): name for name in names}.items():
            named.setdefault(folded, (name, []))[1].append(fitting)
    return Names("component", dict(named.values()))


def _restrict(
    machine: Machine, configuration: Configuration, components: Names[list[Fitting]]
) -> None:
    groups: dict[int, tuple[list[Fitting], Exact]] = {}
    # Where two restrictions meet, the worse holds.
    for each in sorted(configuration.mode.restricted, key=_mildest_first):
        if each.component is not None:
            group = components.get(each.component, f"{each.at}/component")
            groups.pop(id(group), None)
            groups[id(group)] = (group, each.factor)
        elif each.location is not None:
            section = machine.names.get(each.location, f"{each.at}/location")
            if not _can_suffer(configuration.limbs[section.name], each.role):
                configuration.idle_restrictions.append(each)
            for role in (each.role,) if each.role else (None, "arm", "leg", "wing"):
                configuration.impaired[section, role] = each.factor
    for group, factor in groups.values():
        configuration.weakened.update(dict.fromkeys(group, factor))
    for (section, role), factor in configuration.impaired.items():
        _weaken(configuration.limbs[section.name], role, factor)


def _can_suffer(limb: Limb, role: str | None) -> bool:
    if role is None:
        return bool(limb.section.spec.st or limb.section.kw) or limb.ground_kw is not None
    return {"arm": limb.st, "leg": limb.ground_kw, "wing": limb.flap_kw}[role] is not None


def _mildest_first(restriction: Restriction) -> Exact:
    return -restriction.factor


def _weaken(limb: Limb, role: str | None, factor: Exact) -> None:
    def scaled(value: Exact | None) -> Exact | None:
        return None if value is None or not factor else value * factor

    if role == "arm":
        limb.st = scaled(limb.st)
    elif role == "leg":
        limb.ground_kw = scaled(limb.ground_kw)
    elif role == "wing":
        limb.flap_kw = scaled(limb.flap_kw)
    if limb.st is None and limb.ground_kw is None and limb.flap_kw is None:
        limb.motor_runs = limb.drive_runs = False


# Combining Subassemblies


def _fold(machine: Machine, configuration: Configuration) -> None:
    limbs, names, folds = configuration.limbs, machine.names, []
    for each in configuration.mode.folded:
        section = names.get(each.location, f"{each.at}/location")
        host = names.get(each.onto, f"{each.at}/onto") if each.onto else machine.body
        if section is machine.body:
            configuration.bad_hosts.append((each, section))
            continue
        limbs[section.name] = Limb(section, section.kind, folded_onto=host)
        folds.append((each, section, host))
    # A host takes what its own roles allow, never those that another fold lends it.
    roles = {host: _roles(limbs[host.name]) for _, _, host in folds}
    for each, section, host in folds:
        if limbs[host.name].folded_onto:
            configuration.bad_hosts.append((each, host))
            continue
        left = configuration.impaired.get((section, None), 1)
        share = product(left, section.count, over=host.count)
        guest, holder = limbs[section.name], limbs[host.name]
        if not each.hybrid:
            _reinforce(machine, guest, holder, roles[host], share)
        elif not _hybridize(machine, guest, holder, roles[host], share):
            configuration.bad_hybrids.append(each)


def _roles(limb: Limb) -> set[str]:
    drives = limb.ground_kw is not None and limb.section.gear is None
    able = {"arm": limb.st is not None, "leg": drives, "wing": limb.flap_kw is not None}
    return {role for role, can in able.items() if can}


def _reinforce(machine: Machine, guest: Limb, host: Limb, roles: set[str], share: Exact) -> None:
    """A folded limb's motor and drivetrain add to its host's, converted once from as built."""
    section = guest.section
    st, kw = section.spec.st or 0, section.kw if section.kind in ("leg", "wing") else 0
    if not roles or not share:
        return
    guest.motor_runs, guest.drive_runs = st > 0, kw > 0
    if "arm" in roles:
        host.st = _plus(host.st, share * (st + machine.book.transformation.st_from_kw * kw))
        return
    gain = share * (kw + _motor_kw(machine, section))
    if "leg" in roles:
        host.ground_kw = _plus(host.ground_kw, gain)
    if "wing" in roles:
        host.flap_kw = _plus(host.flap_kw, gain)


def _hybridize(machine: Machine, guest: Limb, host: Limb, roles: set[str], share: Exact) -> bool:
    """The host takes on the folded leg's or wing's own role. Returns whether the two can."""
    section, surcharge = guest.section, machine.book.transformation.hybrid_cost
    walks, flaps = _walks_itself(section), _flaps_itself(section)
    onto_limb = host.section.kind != "body" and (
        (walks and "wing" in roles) or (flaps and "leg" in roles)
    )
    if not (onto_limb or ("arm" in roles and (walks or flaps))):
        return False
    section.drive_surcharges["hybrid"] = surcharge
    if "arm" in roles or not host.section.kw:
        host.section.motor_surcharges["hybrid"] = surcharge
    else:
        host.section.drive_surcharges["hybrid"] = surcharge
    if share:
        guest.drive_runs = guest.hybrid = True
        if walks:
            host.ground_kw = _plus(host.ground_kw, share * section.kw)
        if flaps:
            host.flap_kw = _plus(host.flap_kw, share * section.kw)
    return True
