# The plain mecha is worked out in base-sequence.yaml: 1,565 lb loaded, 180 cf and $205,600.
pieces:
  - &npu {id: nuclear-power-unit, output_kw: 200}
  - &body {kind: body, volume_cf: 100, components: [normal-crew-station, *npu]}
  - &arms {kind: arm, count: 2, st: 150, volume_cf: 10}
  - &legs {kind: leg, count: 2, motive_kw: 95}
  - &wings {kind: wing, count: 2, volume_cf: 10}
  - &jets {id: reactionless-thruster, name: jets, thrust_lb: 100}  # 50 lb, 50 kW
  - &jet-body {<<: *body, components: [normal-crew-station, *npu, *jets]}
  - &plain {tl: 10, locations: [*body, *arms, *legs]}
base: {<<: *plain, system: gurps-mecha, catalog: 1.0.0, name: Plain}
cases:
  - name: S1 motive arms cost double, and add ST ÷ 300 kW each
    design: {locations: [*body, {<<: *arms, motor_options: [motive]}, *legs]}
    stats:
      cost: 265600
      modes.standard.ground: {count: 4, motive_kw: 96, speed_mph: 135}  # 12 × √(96 ÷ 0.7825) = 133
      modes.standard.power.draw_kw: 96.5

  - name: S1 a motive arm is no striker
    design: {locations: [*body, {<<: *arms, motor_options: [motive, striker]}, *legs]}
    findings: [{code: gurps-mecha/hybrid-striker, pointer: /locations/1/motor_options/1}]

  - name: S2 every combination of two or more walking limbs is a gait
    design: {locations: [*body, {<<: *arms, motor_options: [motive]}, *legs]}
    stats:
      modes.standard.ground: {gmr: 1, gsr: 3, pressure_lb_per_sf: 108.6806}  # 1,565 ÷ (180 ÷ 12.5)
      modes.standard.other_gaits:  # 10 or 8 × √(kW ÷ 0.7825)
        - {count: 3, motive_kw: 95.5, speed_mph: 110, gmr: 1.5, gsr: 2}
        - {count: 2, motive_kw: 95, speed_mph: 90, using: [{location: leg, count: 2}]}
        - {count: 3, motive_kw: 48.5, speed_mph: 80}
        - {count: 2, motive_kw: 48, speed_mph: 65}
        - {count: 2, motive_kw: 1, speed_mph: 9, using: [{location: arm, count: 2}]}

  - name: S2 past 64 gaits, the strongest for each number of limbs is kept
    design:  # seven unlike arms make 120 gaits
      locations:
        - *body
        - &hand {kind: arm, name: a, st: 30, motor_options: [motive]}
        - {<<: *hand, name: b, st: 60}
        - {<<: *hand, name: c, st: 120}
        - {<<: *hand, name: d, st: 240}
        - {<<: *hand, name: e, st: 480}
        - {<<: *hand, name: f, st: 960}
        - {<<: *hand, name: g, st: 1920}
    stats:
      modes.standard.ground: {count: 7, motive_kw: 12.7}
      modes.standard.other_gaits:
        [{motive_kw: 12.6}, {motive_kw: 12.4}, {motive_kw: 12}, {motive_kw: 11.2}, {count: 2, motive_kw: 9.6}]

  - name: S2 one leg cannot walk
    design: {locations: [*body, {<<: *legs, count: 1}]}
    stats: {modes.standard.ground: null}
    findings: [gurps-mecha/one-walking-limb]

  - name: S3 ornithopter arms flap with their ST ÷ 300 kW
    # 3,000 ÷ 300 = 10 kW. $45,100 + 2 × 300,000 × 2 + 120,000. A wing's HP is 45 × 1.5.
    design: {locations: [*body, {<<: *wings, st: 1500, motor_options: [ornithopter]}]}
    stats:
      cost: 1365100
      locations.wing.hp: 68
      modes.standard: {air: {thrust_lb: 20, static_lift_lb: 50}, arms: {wing: {st: 1500}}, ground: null}
    findings: [derived-figure]

  - name: S3 they are in wings
    design: {locations: [*body, {<<: *arms, motor_options: [ornithopter]}]}
    findings: [gurps-mecha/ornithopter-arm-outside-wing]

  - name: S3 they come in pairs, and are no strikers
    design: {locations: [*body, {<<: *wings, count: 3, st: 10, motor_options: [ornithopter, striker]}]}
    findings: [gurps-mecha/unpaired-ornithopter-arm, gurps-mecha/hybrid-striker]

  - name: S4 a wing that flaps, walks and grips costs four times as much
    design: {locations: [*body, {<<: *wings, st: 1500, motor_options: [ornithopter, motive]}]}
    stats:
      cost: 2565100
      modes.standard: {air: {thrust_lb: 20}, ground: {count: 2, motive_kw: 10}, arms: {wing: {st: 1500}}}

  - name: S5 ornithopter legs weigh as legs do, and cost double
    design: {locations: [*body, {<<: *wings, motive_kw: 95, drivetrain: ornithopter leg}]}
    stats:
      parts.0: {weight_lb: 420, cost: 168000}
      modes.standard: {air: {thrust_lb: 190}, ground: {motive_kw: 95}, power: {draw_kw: 95}}

  - name: S5 they are in wings
    design: {locations: [*body, {<<: *legs, drivetrain: ornithopter leg}]}
    findings: [gurps-mecha/misplaced-drivetrain]

  - name: S6 horizontal is harder to hit from the front, and not a human's posture
    design: {posture: horizontal}
    stats:
      modes.standard.posture: {front_or_back: -1, above_or_below: 0, species_compatible: false}
      modes.standard.ground: {gmr: 2, gsr: 1}

  - name: S6 it suits a horizontal pilot
    design: {posture: horizontal, pilot_posture: horizontal}
    stats: {modes.standard.posture.species_compatible: true}

  - name: S7 upright gains 0.25 MR and loses 1 SR
    design: {posture: upright, locations: [*body, {<<: *legs, count: 4}]}  # from 1 and 3
    stats:
      modes.standard.posture: {front_or_back: 0, above_or_below: -1, species_compatible: true}
      modes.standard.ground: {gmr: 1.25, gsr: 2}

  - name: S7 SR stays 1 at least, and wings still cap MR
    design: {posture: upright, locations: [*body, *legs, *wings]}
    stats: {modes.standard.ground: {gmr: 0.5, gsr: 1}}

  - name: S8 each mode has its own posture, for nothing
    design: {posture: upright, modes: [{name: tall}, {name: low, posture: horizontal}]}
    stats: {cost: 222100, modes.tall.ground.gmr: 2.25, modes.low.ground.gmr: 2}

  - name: S9 superpowers are noted, and change nothing
    design: {superpowers: [Reflection, Absorption]}
    stats: {superpowers: [Absorption, Reflection], cost: 205600}
