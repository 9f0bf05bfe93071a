"""Rule 1: the line of each part, and what they add up to."""

from mechwright.core.catalogs.entries import Entry
from mechwright.core.numbers import Exact, total
from mechwright.core.results.model import Model, Worked, lazy, stat
from mechwright.systems.lamtech.catalog.entries import STANDARD
from mechwright.systems.lamtech.classic import lines
from mechwright.systems.lamtech.classic.lines import Line
from mechwright.systems.lamtech.frame import CLASSIC
from mechwright.systems.lamtech.loadout import Loadout


class Weights(Model, source=CLASSIC):
    loadout: Loadout

    @lazy
    def gyro(self) -> Line[Entry]:
        loadout = self.loadout
        if loadout.gyro.id == STANDARD["gyro"]:
            return lines.GyroLine(loadout.rules, loadout)
        return lines.OtherGyroLine(loadout.gyro, loadout)

    @lazy
    def cockpit(self) -> Line[Entry]:
        loadout = self.loadout
        if loadout.cockpit.id == STANDARD["cockpit"]:
            return lines.CockpitLine(loadout.rules, loadout)
        return lines.OtherCockpitLine(loadout.cockpit, loadout)

    @lazy
    def armor(self) -> Line[Entry]:
        line = lines.PatchworkLine if self.loadout.design.armor.patchwork else lines.ArmorLine
        return line(self.loadout.armor, self.loadout)

    @stat()
    def parts(self) -> list[Line[Entry]]:
        """A line for each part. The lines add up to `tons_used` and `slots_used`."""
        loadout = self.loadout
        found: list[Line[Entry]] = [
            lines.StructureLine(loadout.structure, loadout),
            lines.EngineLine(loadout.engine, loadout),
            self.gyro,
            self.cockpit,
            lines.ActuatorsLine(loadout.rules, loadout),
            self.armor,
        ]
        if loadout.myomer.id != STANDARD["myomer"] or loadout.myomer.slots:
            found.append(lines.MyomerLine(loadout.myomer, loadout))
        if loadout.extra_heat_sinks:
            found.append(lines.HeatSinksLine(loadout.heat_sink, loadout))
        if loadout.design.lam:
            found.append(lines.LamGearLine(loadout.lam_rules, loadout))
        for line, has in (
            (lines.ConversionGearLine, loadout.chassis == "quadvee"),
            (lines.AmplifiersLine, loadout.powered_tons),
            (lines.SlotArmorLine, loadout.armored_slots),
        ):
            if has:
                found.append(line(loadout.later, loadout))
        return [*found, *lines.equipment_lines(loadout)]

    @stat("{parts.*.tons}")
    def tons_used(self) -> Exact:
        return total([line.tons for line in self.parts])

    @stat("{tons} − {tons_used}")
    def tons_free(self) -> Exact:
        """Below 0 if it is overweight."""
        return self.loadout.tons - self.tons_used

    @stat("{parts.*.slots}")
    def slots_used(self) -> int:
        return sum([line.slots for line in self.parts])

    @stat("{tons_free} + {in_pods}", optional=True)
    def pod_space(self) -> Worked[Exact | None]:
        """For an OmniMech: the tons that its fixed parts leave for pods."""
        loadout = self.loadout
        if not loadout.omni:
            return Worked(None)
        sinks = min(loadout.design.heat_sinks.pods, loadout.extra_heat_sinks)
        pods = [each.number * each.tons for each in loadout.fitted if each.mount.pod]
        in_pods = total([*pods, sinks * loadout.heat_sink.tons])
        return Worked(total([self.tons_free, in_pods]), in_pods=in_pods)
