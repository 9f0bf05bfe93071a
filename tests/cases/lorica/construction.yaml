# The base weighs 50 + 3 + 45 = 98 tons, uses 3 power, and costs 2,500 + 300 + 1,000,000.
base: {system: lorica, catalog: 1.1.0, name: Base, structural_points: 50, engine: engine-2000}
cases:
  - name: a bare mech
    stats:
      tons: 98
      cost: 1002800
      power_used: 3
      excess_energy: 1997
      armor_class: {descending: 9, ascending: 10}
      missile_defense: 0
      attacks: []
      house_parts: 0
    report:
      statblock: "Name: Base SP 50; AC 9[10]; Atk None; Move 12; Save Per Pilot; Cost: 1,002,800 Credits"
    absent: [house-figure]

  - name: Karich, line by line, with both errata corrected
    design:
      structural_points: 75
      shield: shield-8
      weapons: [samd-4, sr-missiles-2, lr-missiles-3, laser-m-viii, lr-missiles-3, sr-missiles-2]
    stats:
      parts:
        - {id: structure, count: 75, tons: 75, power: 0, cost: 3750}
        - {id: pilot-compartment, count: 1, tons: 3, power: 3, cost: 300}
        - {id: engine-2000, tons: 45, power: 0, cost: 1000000}
        - {id: shield-8, tons: 2, power: 45, cost: 40000}
        - {id: laser-m-viii, tons: 9, power: 24, cost: 179000}
        - {id: lr-missiles-3, count: 2, tons: 32, power: 4, cost: 80000}
        - {id: sr-missiles-2, count: 2, tons: 50, power: 6, cost: 100000}
        - {id: samd-4, tons: 16, power: 16, cost: 52000}
      attacks:
        - {shots: null, damage: {formula: 4d10, min: 4, mean: 22, max: 40}}
        - {shots: 3, damage: {dice: 1, sides: 10, multiplier: 4, min: 4, mean: 22, max: 40}}
        - {shots: 2, damage: {formula: 1d20*6, min: 6, mean: 63, max: 120}}
      damage_thresholds: {three_quarters: 56, half: 37, quarter: 18}
      power_used: 98
      cost: 1455050
    report: {findings: []}

  - name: a quotient of 15 is Move 12  # 1997 ÷ 133 = 15.01; 1997 − 12 × 133 = 401
    design: {structural_points: 85}
    stats: {move: 12, action_interval: {undamaged: 2, three_quarters: 3, half: 5, quarter: 7}}
    findings:
      - code: lorica/wasted-energy
        message: "The excess energy would give Move 15, but the most is 12: 401 energy is wasted."

  - name: a quotient of 12 wastes nothing  # 1997 ÷ 154 = 12.97
    design: {structural_points: 106}
    stats: {move: 12}
    absent: [lorica/wasted-energy]

  - name: Move rounds down  # 1997 ÷ 167 = 11.96
    design: {structural_points: 119}
    stats: {move: 11}

  - {name: under 40 points is light, design: {structural_points: 1}, stats: {size_class: light}}
  - {name: 60 points is light, design: {structural_points: 60}, stats: {size_class: light}}
  - {name: 61 points is medium, design: {structural_points: 61}, stats: {size_class: medium}}
  - {name: 80 points is medium, design: {structural_points: 80}, stats: {size_class: medium}}
  - {name: 81 points is heavy, design: {structural_points: 81}, stats: {size_class: heavy}}

  - name: two compartments
    design: {pilot_compartments: 2}
    stats: {tons: 101, power_used: 6, cost: 1003100}

  - name: no compartment
    design: {pilot_compartments: 0}
    findings:
      - code: lorica/no-pilot-compartment
        pointer: /pilot_compartments
        fix: {patch: [{op: add, path: /pilot_compartments, value: 1}]}

  - name: no compartment, and no power to spare for one  # 240 + 10 = 250
    design: {pilot_compartments: 0, engine: engine-250, shield: shield-3, weapons: [slug-thrower-6]}
    findings:
      - code: lorica/no-pilot-compartment
        fix: {patch: [{path: /pilot_compartments}, {path: /engine, value: engine-500}]}

  - name: a deficit, and the cheapest engine that covers it  # 3 + 2 × 320 = 643
    design: {engine: engine-250, weapons: [{id: slug-thrower-8, count: 2}]}
    stats: {excess_energy: -393, move: 0, house_parts: 3}
    findings:
      - code: lorica/power-deficit
        message: The parts use 643 power; the engine gives 250, which is 393 short.
        fix: {patch: [{path: /engine, value: engine-750}]}
      - {code: house-figure, pointer: /engine}
      - {code: house-figure, pointer: /weapons/0/id}
    absent: [lorica/immobile]

  - name: a deficit that no engine covers
    design: {weapons: [{id: slug-thrower-8, count: 13}]}
    findings: [lorica/power-deficit]

  - name: too heavy to move is legal  # 1997 ÷ 1998
    design: {structural_points: 1950}
    stats: {move: 0, action_interval.undamaged: 14}
    findings: [{code: lorica/immobile, severity: warning, fix: {patch: [{value: engine-2500}]}}]

  - name: just light enough to move
    design: {structural_points: 1949}
    stats: {move: 1}
    absent: [lorica/immobile]

  - name: SAMDs add
    design: {weapons: [{id: samd-4, count: 2}, samd-1]}
    stats: {missile_defense: 135, attacks: []}

  - name: guns carry ten rounds, and the pilot's save is printed
    design:
      shield: shield-10
      weapons: [lr-missiles-1, {id: recoilless-gun-3, count: 2}, slug-thrower-2]
      pilot: {save: 14, attack_bonus: 2}
    stats: {pilot: {save: 14, attack_bonus: 2}}
    report:
      # 1,002,800 + 62,500 + 20,000 + 36,000 + 180,000
      statblock: >-
        Name: Base SP 50; AC -1[20]; Atk Slug Thrower (2d12, 10 shots), 2 Recoilless Guns
        (3d4, 10 shots each), LR Missile Launcher (1d10 * 4, 1 shot); Move 12; Save 14;
        Cost: 1,301,300 Credits

  - name: names as people type them
    design: {engine: " ENGINE 2000", shield: shield +8, weapons: [{id: LR (3), count: "2"}]}
    stats: {tons: 132}

  - name: fractions stay exact  # 0.1 × 3 is not 0.3 in floats
    design:
      weapons: [{id: pea-shooter, count: 3}]
      homebrew: [{id: pea-shooter, kind: laser, name: Pea Shooter, tons: 0.1, cost: 1, damage: 1d4+1}]
    stats: {tons: 98.3, house_parts: 3, attacks.0.damage: {min: 2, mean: 3.5, max: 5}}
    findings: [{code: homebrew-figure, pointer: /weapons/0/id}]

  - name: homebrew cannot pass for the author's
    design:
      homebrew:
        - {id: Engine 2000, kind: engine, name: Mine, rating: 900, tons: 1, cost: 1, provenance: published, source: me}
    stats: {engine_rating: 900, house_parts: 1}
    findings: [{code: homebrew-replaces, pointer: /homebrew/0}]

  - name: a house part is not in the author's catalog
    design: {catalog: 1.0.0, engine: engine-1000}
    problem: {code: unknown-part, pointer: /engine}

  - name: a shield is no weapon
    design: {weapons: [shield-8]}
    problem: {code: unknown-part, pointer: /weapons/0}

  - name: no structure
    design: {structural_points: 0}
    problem: {code: invalid-value, pointer: /structural_points}
