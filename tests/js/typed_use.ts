// Compiled against the types that openapi-typescript makes from openapi.yaml.
import type { components, paths } from "./mechwright";

type Evaluate = paths["/v1/evaluate"]["post"];
type Design = Evaluate["requestBody"]["content"]["application/json"];
type Report = Evaluate["responses"][200]["content"]["application/json"];
type Problem = components["schemas"]["Problem"];

export const designs: Design[] = [
  { system: "lorica", name: "A", structural_points: 40, engine: "engine-500", weapons: ["samd-1"] },
  { system: "lamtech", name: "B", tons: 35, engine: { rating: 210 }, expect: { walk: { min: 6 } } },
  { system: "gurps-mecha", kind: "battlesuit", name: "C", tl: 8, pilot: { weight_lb: 150 } },
];

// @ts-expect-error: a Lorica design needs its engine
export const incomplete: Design = { system: "lorica", name: "A", structural_points: 40 };

export function speed(report: Report): number {
  switch (report.system) {
    case "lorica": {
      const mean: number = report.stats.attacks[0].damage.mean;
      // @ts-expect-error: this is a LAMtech stat
      report.stats.max_speed;
      return report.stats.move + mean;
    }
    case "lamtech": {
      // @ts-expect-error: a LAM has no Battle Value, so it may be null
      const value: number = report.stats.classic.battle_value;
      return report.stats.lam?.modes.plane.max_speed ?? report.stats.max_speed;
    }
    case "gurps-mecha": {
      const stats = report.stats;
      const machine = stats.kind === "combiner" ? Object.values(stats.members)[0] : stats;
      // @ts-expect-error: a weight is a number
      const weight: string = machine.loaded_lb;
      return machine.modes["standard"].ground?.speed_mph ?? 0;
    }
  }
}

export const fixes = (report: Report) => report.findings.flatMap((each) => each.fix?.patch ?? []);
export const places = (problem: Problem): string[] => problem.errors.map((each) => each.pointer);
