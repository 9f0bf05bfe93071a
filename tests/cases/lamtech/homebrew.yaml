base: {system: lamtech, catalog: 1.1.0, name: Base, tons: 50, engine: {rating: 200}}
cases:
  - name: a weapon and its ammunition
    design:
      homebrew:
        - {id: srm-5, kind: missile-weapon, name: SRM 5, tons: 2.25, damage: 2, cluster: 5, uses_ammunition: true, short_range: 1, medium_range: 2, long_range: 3}
        - {id: srm-5-ammo, kind: ammunition, name: SRM 5 Ammo, weapon: SRM 5, tons: 1, shots: 20}
      equipment: [{id: srm-5, location: head}, {id: srm-5-ammo, location: left_leg}]
    stats: {tons_used: 21.75, weapons.0.mean_damage: 6.3333, ammunition.0.weapon: srm-5}  # 2 × 114/36
    findings: [homebrew-figure]
  - name: a stronger reactor, and a jump that it cannot start
    design:
      homebrew: [{id: reactor, kind: table, name: Reactor, base_power: 200, jump_power: 1000000000000}]
      lam: true
      armor: {left_torso_rear: 1, right_torso_rear: 1}
    stats: {power: 400, jump: 0, power_table.jump: []}
    findings: [homebrew-replaces]
  - name: figures as large as they may be
    design:
      homebrew:
        - {id: sun, kind: energy-weapon, name: Sun, tons: 1000000000000, slots: 1000000000000, damage: 1000000000000, power: 1000000000000, min_range: 1000000000000, to_hit: -1000000000000, short_range: 1, medium_range: 1, long_range: 100, battle_value: 1000000000000}
      equipment: [{id: sun, location: head, count: 1000}]
    stats: {power_table.ground.0.volley: [], criticals.head.slots.3: Sun}
    findings: [lamtech/overweight, lamtech/location-full]
  - name: ammunition for no weapon
    design: {homebrew: [{id: a, kind: ammunition, name: A, weapon: ppc, tons: 1, shots: 1}]}
    problem: {pointer: /homebrew/0/weapon}
  - name: a replaced weapon that its ammunition no longer fits
    design:
      homebrew: [{id: ac-5, kind: ballistic-weapon, name: AC/5, tons: 1, damage: 5, short_range: 1, medium_range: 2, long_range: 3}]
    problem: {pointer: /homebrew/0}
  - name: a cluster that the table lacks
    design:
      homebrew: [{id: w, kind: missile-weapon, name: W, tons: 1, damage: 1, cluster: 7, short_range: 1, medium_range: 2, long_range: 3}]
    problem: {pointer: /homebrew/0/cluster}
  - name: a cluster table that lacks what the catalog needs
    design: {homebrew: [{id: cluster-hits, kind: table, adds_rows: false, name: C, rows: []}]}
    problem: {pointer: /homebrew/0}
  - name: ranges out of order
    design:
      homebrew: [{id: w, kind: energy-weapon, name: W, tons: 1, damage: 1, short_range: 5, medium_range: 2, long_range: 9}]
    problem: {pointer: /homebrew/0/medium_range}
  - name: one rating with two weights
    design:
      homebrew: [{id: engine-weights, kind: table, name: E, rows: [{rating: 200, tons: 1}, {rating: 200, tons: 2}]}]
    problem: {pointer: /homebrew/0/rows/1/rating}
