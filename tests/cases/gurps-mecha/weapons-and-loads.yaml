# With nothing more it weighs 855 lb: structure 300, seat 30, power unit 225, jet 100, pilot 200.
pieces:
  - &npu {id: nuclear-power-unit, output_kw: 200}
  - &jet {id: fusion-air-ram, thrust_lb: 1000}
  - &body {kind: body, volume_cf: 100, components: [normal-crew-station, *npu, *jet]}
  - &gun {name: Gun, weight_lb: 100, damage: 2d}
  - &racks {id: hardpoint, capacity_lb: 500, count: 2}
  - &missile {name: Missile, weight_lb: 200, damage: 6d×10, loaded_on: hardpoint}
  - &cannon
    {id: cannon, kind: weapon, name: Cannon, tl: 9, weight_lb: 400, volume_cf: 8, cost: 45000, damage: 6d×4(2) cr,
     acc: 10, ss: 20, rof: 8, half_damage_yd: 1200, max_range_yd: 5000, shots: 200, ammunition_lb: 300, ammunition_cf: 2}
base: {system: gurps-mecha, catalog: 1.1.0, name: Flyer, tl: 10, locations: [*body]}
cases:
  - name: damage with an armor divisor
    design: {locations: [{kind: body, components: [{<<: *gun, damage: 6d×4(2)}]}]}
    stats:
      weapons.0: {damage: 6d×4(2), armor_divisor: 2, damage_type: null}
      weapons.0.dice: {formula: 6d6*4, dice: 6, sides: 6, multiplier: 4, modifier: 0, min: 24, mean: 84, max: 144}

  - name: damage with a type
    design: {locations: [{kind: body, components: [{<<: *gun, damage: 2d+1 cr}]}]}
    stats: {weapons.0: {damage: 2d+1, damage_type: cr, armor_divisor: 1, dice: {dice: 2, modifier: 1}}}

  - name: damage with both, typed loosely
    design: {locations: [{kind: body, components: [{<<: *gun, damage: "3D x 2 (0.5) Imp."}]}]}
    stats: {weapons.0: {damage: 3d×2(0.5), damage_type: Imp., armor_divisor: 0.5}}

  - name: damage that is no roll
    design: {locations: [{kind: body, components: [{<<: *gun, damage: lots}]}]}
    problem: {code: wrong-type, detail: 'Expected damage, such as 5d+2, 6d×4(2) or 2d+1 cr, not "lots".'}

  - name: two armor divisors
    design: {locations: [{kind: body, components: [{<<: *gun, damage: 2d(2), armor_divisor: 3}]}]}
    problem: {code: invalid-value, pointer: /locations/0/components/0/armor_divisor}

  - name: half damage beyond the maximum range
    design: {locations: [{kind: body, components: [{<<: *gun, half_damage_yd: 9, max_range_yd: 8}]}]}
    problem: {code: invalid-value, pointer: /locations/0/components/0/half_damage_yd}

  - name: a weapon from homebrew, with half its usual shots
    design: {homebrew: [*cannon], locations: [{kind: body, components: [{id: cannon, shots: 100}]}]}
    stats:
      parts.0: {name: Cannon, kind: weapon, weight_lb: 400, volume_cf: 9, cost: 45000}
      load.ammunition_lb: 150
      weapons.0: {damage: 6d×4(2), acc: 10, ss: 20, rof: 8, half_damage_yd: 1200, max_range_yd: 5000, shots: 100}

  - name: a sensor and a computer from homebrew
    design:
      homebrew:
        - {id: radar, kind: sensor, name: Radar, weight_lb: 20, power_kw: 5, range: 10 miles, scan: 17}
        - {id: brain, kind: computer, name: Brain, weight_lb: 40, complexity: 4}
      locations: [{kind: body, components: [radar, brain, *npu]}]
    stats:
      parts.0: {name: "Brain, Complexity 4", kind: computer, weight_lb: 40}
      parts.2: {name: "Radar, range 10 miles, Scan 17", kind: sensor}
      modes.standard.power.draw_kw: 5

  - name: a weapon ahead of its time
    design:
      tl: 8
      homebrew: [*cannon, {<<: *cannon, id: old, name: Old, tl: 7}]
      locations: [{kind: body, components: [cannon]}]
    findings:
      - code: gurps-mecha/above-tl
        message: Cannon needs TL9; the design is TL8. It could have old.
        fix: {patch: [{op: replace, path: /locations/0/components/0, value: {id: old}}]}

  - name: hardpoints are figured full, and clean
    # They weigh 50 lb. √(7,500 × 1,000 ÷ 160) = 217, and clean √(7,500 × 1,000 ÷ 150) = 224.
    design: {locations: [{<<: *body, components: [normal-crew-station, *npu, *jet, *racks]}]}
    stats:
      parts.1: {kind: hardpoint, weight_lb: 50, volume_cf: 0, cost: 100}
      load.stores_lb: 1000
      loaded_lb: 1905
      modes.standard: {drag: 160, air: {speed_mph: 215, aaccel: 10}}
      modes.standard.clean: {loaded_lb: 905, drag: 150, air: {speed_mph: 225, aaccel: 22}}

  - name: HT is figured with the load on
    # 200 × 225 ÷ 11,355 + 5 = 9.
    design: {locations: [{<<: *body, components: [normal-crew-station, *npu, *jet, {id: hardpoint, capacity_lb: 10000}]}]}
    stats: {loaded_lb: 11355, ht: 9}

  - name: one missile loads one of two hardpoints
    design: {locations: [{<<: *body, components: [normal-crew-station, *npu, *jet, *racks, *missile]}]}
    stats:
      empty_lb: 705
      load.stores_lb: 200
      weapons.0: {loaded_on: hardpoint, weight_lb: 200}
      modes.standard: {drag: 155, clean: {loaded_lb: 905}}

  - name: a bay takes space, and adds no drag
    design: {locations: [{<<: *body, components: [normal-crew-station, *npu, *jet, {id: weapon-bay, capacity_lb: 1000, load_lb: 600}]}]}
    stats: {parts.1: {weight_lb: 50, volume_cf: 30}, load.stores_lb: 600, modes.standard.drag: 150}

  - name: one store is too heavy for one hardpoint
    design: {locations: [{<<: *body, components: [normal-crew-station, *npu, *jet, *racks, {<<: *missile, weight_lb: 600}]}]}
    findings: [{code: gurps-mecha/hardpoint-overloaded, pointer: /locations/0/components/3/capacity_lb}]

  - name: a store on a hardpoint of another location
    design: {locations: [{kind: body, components: [*racks]}, {kind: pod, components: [*missile]}]}
    problem: {code: invalid-value, pointer: /locations/1/components/0/loaded_on}

  - name: a hardpoint on a body with hull lines
    design: {hull_lines: average, locations: [{<<: *body, components: [normal-crew-station, *racks]}]}
    findings: [{code: gurps-mecha/misplaced-hardpoint, pointer: /locations/0/components/1}]

  - name: passengers and cargo
    design: {locations: [{<<: *body, passengers: 3, cargo_cf: 10, cargo_lb: 50}, {kind: pod, count: 2, cargo_cf: 1}]}
    stats: {occupants: 4, passengers: 3, cargo_cf: 12, load: {occupants_lb: 800, cargo_lb: 90}}

  - name: a passenger is no pilot
    design: {locations: [{kind: body, passengers: 1}]}
    findings: [gurps-mecha/no-cockpit]
