"""Battle Value's defensive rating."""

from collections import Counter

from mechwright.core.numbers import Exact, product, ratio, total
from mechwright.core.results.model import Worked
from mechwright.systems.lamtech.anatomy import ARMS, GYRO, INWARD, SIDE_TORSOS
from mechwright.systems.lamtech.classic.armor import Protection
from mechwright.systems.lamtech.classic.rated import Rated
from mechwright.systems.lamtech.loadout import Fitted

_PLAIN = (
    "{armor_points} × {rules.armor} + {structure_points} × {rules.structure} × "
    "{engine.structure_value_factor} + {tons} × {rules.gyro} + {equipment} − {explosives}"
)
_LATER = (
    "{rated_armor} × {rules.armor} + {structure_points} × {rules.structure} × {structure_factor} + "
    "{gyro} + {equipment} + {armored_slots} − {explosives}"
)


class Defense:
    def __init__(self, rated: Rated, protection: Protection) -> None:
        self.rated = rated
        self.loadout = rated.loadout
        self.rules = rated.rules
        self.protection = protection
        has_shield = "blue-shield" in self.loadout.traits
        self.shield_bonus = self.loadout.later.blue_shield_bonus if has_shield else 0

    def rating(self) -> Worked[Exact]:
        loadout, rules, engine = self.loadout, self.rules, self.loadout.engine
        armor, factor = self._armor(), self._structure_factor()
        gyro = loadout.tons * rules.gyro * loadout.gyro.value_factor
        defenses = [each.number * _value(each) for each in loadout.fitted_with("defensive")]
        equipment = sum(defenses) + self.rated.ammunition("defensive") if defenses else 0
        armored = self._armored_slots(gyro) if loadout.armored_slots else 0
        explosives, modifier = self._explosives(), self._target_modifier()
        structure = self.protection.structure_points * factor * rules.structure
        base = total([armor * rules.armor, structure, gyro, equipment + armored - explosives])
        is_plain = (armor, factor, loadout.gyro.value_factor, armored) == (
            (self.protection.armor_points, engine.structure_value_factor, 1, 0)
        )
        return Worked(
            ratio(max(1, base) * (rules.defense_divisor + modifier), rules.defense_divisor),
            f"max(1, {_PLAIN if is_plain else _LATER}) × "
            "(1 + {target_modifier} ÷ {rules.defense_divisor})",
            rules=rules,
            engine=engine,
            rated_armor=armor,
            structure_factor=factor,
            gyro=gyro,
            equipment=equipment,
            armored_slots=armored,
            explosives=explosives,
            target_modifier=modifier,
        )

    def _armor(self) -> Exact:
        """Its points, each counted at what it is worth."""
        loadout = self.loadout
        if not loadout.design.armor.patchwork and loadout.traits.isdisjoint(
            ("modular-armor", "harjel", "torso-mounted")
        ):
            return self.protection.armor_points * (loadout.armor.value_factor + self.shield_bonus)
        points: dict[str, Exact] = {id_: loadout.armor_in(id_) for id_ in loadout.armor_at}
        if loadout.cockpit.has("torso-mounted"):
            points["center_torso"] *= 2
        for each in loadout.fitted_with("modular-armor"):
            if each.location in points:
                points[each.location] += each.number * each.part.armor_points
        for id_, part in {
            each.location: each.part for each in loadout.fitted_with("harjel")
        }.items():
            if id_ in points:
                points[id_] *= part.value_factor
        worn = loadout.armor_at.items()
        return total(
            [points[id_] * (armor.value_factor + self.shield_bonus) for id_, armor in worn]
        )

    def _structure_factor(self) -> Exact:
        loadout, engine = self.loadout, self.loadout.engine
        factor = engine.structure_value_factor
        if loadout.is_superheavy:
            factor = engine.superheavy_value_factor or factor
        return product(factor, loadout.structure.value_factor + self.shield_bonus)

    def _armored_slots(self, gyro: Exact) -> Exact:
        loadout, later = self.loadout, self.loadout.later

        def of_a_slot(value: Exact) -> Exact:
            return value * later.armored_value_share if value > 0 else later.armored_slot_value

        values = [of_a_slot(gyro if name == GYRO else 0) for _, name in loadout.armored_built_in]
        values.append(loadout.armored_sink_slots * of_a_slot(0))
        for each in loadout.fitted:
            # A capacitor counts as one more slot of its weapon.
            if each.mount.armored and each.part.links != "takes-capacitor":
                for device, number in self.rated.links.devices(each).items():
                    charged = _is_capacitor(device)
                    value = _value(each) + each.part.capacitor_value * charged
                    values.append(number * (each.slots + charged) * of_a_slot(value))
        return total(values)

    def _safe(self, *, from_blue_shield: bool = False) -> set[str]:
        """Where an explosion spares the mech. A safe side torso makes its arm safe too."""
        loadout = self.loadout
        case = {*ARMS, *SIDE_TORSOS} if loadout.is_clan else loadout.case
        saves = loadout.later.case_engine_slots if loadout.has_later_rules else 0
        cased = case.intersection(
            ARMS + SIDE_TORSOS if loadout.side_engine_slots <= saves else ARMS
        )
        safe = cased | loadout.case_ii
        return safe | {arm for arm in ARMS if INWARD[arm] in (cased if from_blue_shield else safe)}

    def _explosives(self) -> Exact:
        loadout, rules = self.loadout, self.rules
        safe = self._safe()
        # A capacitor makes its weapon explosive too.
        linked = self.rated.links.device_of.items()
        charged = Counter([weapons for (weapons, _), device in linked if _is_capacitor(device)])
        penalty: Exact = 0
        for each in loadout.fitted:
            part = each.part
            number = each.number if part.explosive else charged.get(each)
            if number and not safe.issuperset([id_ for id_, _ in each.places]):
                slots = 1 if part.has("explodes-as-one-slot") else each.slots
                as_bin = part.has("explodes-as-ammunition")
                rate = rules.explosive_ammunition if as_bin else rules.explosive_weapon
                penalty += number * slots * rate
        for each in loadout.fitted_with("blue-shield"):
            exposed = dict(each.places).keys() - self._safe(from_blue_shield=True)
            penalty += len(exposed) * rules.explosive_weapon
        return penalty

    def _target_modifier(self) -> int:
        loadout, combat, jump = self.loadout, self.loadout.combat, self.loadout.classic_jump
        modifier = combat.target_modifier(max(self.rated.run, self.rated.umus))
        if jump:
            modifier = max(modifier, combat.target_modifier(jump) + combat.target_jumped)
        modifier += sum([part.target_modifier for part in loadout.used])
        if "void-signature" in loadout.traits:
            least = loadout.later.void_target_modifier
            return least + 1 if modifier == least else max(least, modifier)
        return modifier


def _value(fitted: Fitted) -> Exact:
    return fitted.part.value(fitted.host)


def _is_capacitor(device: Fitted | None) -> bool:
    return device is not None and device.part.links == "takes-capacitor"
