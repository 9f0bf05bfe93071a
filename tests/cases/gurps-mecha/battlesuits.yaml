# The bare suit of a 150 lb human, at TL8. Its locations mirror the pilot: body 1.5 cf (8 sf, 12 HP),
# head 0.3 (3 sf), arms 0.15 (2 sf) and legs 0.45 (4 sf). That is 23 sf, and 92 lb of structure.
# The controls add 0.2 × 150 = 30 lb, so it weighs 122 lb, or 272 with the pilot.
pieces:
  - &body {name: body, roles: [body]}
  - &head {name: head, roles: [head]}
  - &arms {name: arm, roles: [arm], count: 2}
  - &legs {name: leg, roles: [leg], count: 2}
  - &battery {id: advanced-battery, stored_kws: 1000}  # 1 lb, 0.02 cf
  - &helmet {kind: turret, rotation: none}
  - &sleeves {kind: arm, count: 2}
  - &boots {kind: leg, count: 2}
  - &runner {weight_lb: 150, st: 13, move: 6}
  - &capsule {id: limited-life-system, man_days: 1, capsule: true}
base: {system: gurps-mecha, catalog: 1.0.0, kind: battlesuit, name: Suit, tl: 8, pilot: {weight_lb: 150}}
cases:
  - name: S8 a human's suit is upright
    design: {posture: horizontal}
    findings: [{code: gurps-mecha/wrong-posture, pointer: /posture}]

  - name: S8 but may be horizontal as a cycle
    design: {modes: [{name: worn, posture: upright}, {name: bike, posture: horizontal, cockpit: cycle}]}
    absent: [gurps-mecha/wrong-posture]

  - name: S10 each kind of part has its rating
    design:
      pilot:
        weight_lb: 215
        anatomy:
          - *body
          - *head
          - {name: hand, roles: [arm], count: 2, short: true}
          - {name: trunk, roles: [arm], extra_hexes: 2}
          - {name: tail, roles: [striker]}
          - {<<: *legs, count: 4}
    stats:
      suit_system.proportion_total: 21.5
      suit_system.controls:
        {body: {rating: 10}, head: {rating: 2}, hand: {rating: 0.5}, trunk: {rating: 2}, tail: {rating: 0.5}, leg: {rating: 1.5, weight_lb: 18}}

  - name: S10 a pilot has one body
    design: {pilot: {weight_lb: 1, anatomy: [*head]}}
    problem: {code: invalid-value, pointer: /pilot/anatomy}

  - name: S11 a limb with two uses takes the higher rating, and still counts among the legs
    design:
      pilot: {weight_lb: 150, anatomy: [*body, {name: paw, roles: [arm, leg], count: 4, extra_hexes: 1}, {<<: *legs, count: 4}]}
    stats: {suit_system.controls: {paw: {rating: 1.5}, leg: {rating: 0.75}}, suit_system.proportion_total: 19}

  - name: S12 the system's weight includes the pilot
    stats:
      suit_system: {weight_lb: 180, volume_cf: 3, cost: 6000, master_slave: false}
      suit_system.controls.leg: {weight_lb: 27, volume_cf: 0.45, cost: 900, location: leg}
      empty_lb: 122
      loaded_lb: 272
      modes.standard.power.draw_kw: 0
    report: {findings: [{code: gurps-mecha/posture-not-named}]}

  - {name: S13 the cost halves at TL9, design: {tl: 9}, stats: {suit_system.cost: 3000}}
  - {name: S13 and again at TL10, design: {tl: 10}, stats: {suit_system.cost: 1500}}
  - {name: S13 and no further, design: {tl: 13}, stats: {suit_system.cost: 1500}}

  - name: S14 a body of ten times its control component can be worn
    design: {locations: [{kind: body, volume_cf: 15}, *sleeves, *boots]}
    stats: {suit_system.controls.head.location: body, locations.body.needed_cf: 1.8, suit_system.master_slave: false}

  - name: S14 a larger one cannot
    design: {locations: [{kind: body, volume_cf: 15.01}, *helmet, *sleeves, *boots]}
    stats: {suit_system.controls.head.location: turret}
    findings: [{code: gurps-mecha/too-large-to-wear, fix: {patch: [{path: /master_slave, value: true}]}}]

  - name: S14 a master-slave suit has every control in its body
    design: {master_slave: true, locations: [{kind: body, volume_cf: 40}, *helmet, *sleeves, *boots]}
    stats: {locations.body.needed_cf: 3, locations.arm.needed_cf: 0, suit_system.master_slave: true}

  - name: S14 and none elsewhere
    design: {master_slave: true, pilot: {weight_lb: 150, anatomy: [*body, {<<: *head, location: head}]}}
    findings: [gurps-mecha/outside-master-slave-body]

  - name: S14 a pair of limbs goes in a left and a right location
    design: {locations: [{kind: body}, {kind: arm, name: left arm}, {kind: arm, name: right arm}, {kind: leg, name: left leg}, {kind: leg, name: right leg}]}
    stats:
      suit_system: {master_slave: false, weight_lb: 180, controls: {left arm: {count: 1, weight_lb: 9}, right leg: {weight_lb: 27}}}
      locations: {body: {needed_cf: 1.8}, left arm: {needed_cf: 0.15}, right leg: {needed_cf: 0.45}}
    report: {findings: [{code: gurps-mecha/posture-not-named}]}

  - name: S14 a limb with two uses goes in a location for either
    design:
      pilot: {weight_lb: 300, anatomy: [*body, {name: tentacle, roles: [arm, leg], count: 10, extra_hexes: 1}]}
      locations: [{kind: body}, {kind: leg, count: 10}]
    stats: {suit_system.master_slave: false, locations.leg.needed_cf: 0.36}

  - name: S14 a part whose place is in doubt draws a warning
    design: {locations: [{kind: body}, {<<: *helmet, name: dome}, {<<: *helmet, name: gun}, *sleeves, *boots]}
    stats: {suit_system.controls.head.location: body}
    findings: [{code: gurps-mecha/unplaced-part, pointer: /pilot}]

  - name: S15 an exposed head has no control component, and the whole pilot still weighs
    design: {pilot: {weight_lb: 150, anatomy: [*body, {<<: *head, exposed: true}, *arms, *legs]}}
    stats:
      suit_system: {proportion_total: 20, weight_lb: 162, cost: 5400, controls: {head: {cost: 0, location: null}}}
      loaded_lb: 257  # 20 sf × 4 + 27 + 150

  - name: S15 a pilot on their own legs carries the suit
    design: {pilot: {weight_lb: 150, anatomy: [*body, *head, *arms, {<<: *legs, exposed: true}]}}
    stats: {suit_system.encumbrance_lb: 81, loaded_lb: 81, modes.standard.ground: null}  # 15 sf × 4 + 21

  - name: S15 but a jet pack must lift that pilot too
    # The rocket adds 4.7 lb and 0.094 cf, so the body keeps its 8 sf. 470 ÷ (85.7 + 150) G.
    design:
      pilot: &barefoot {weight_lb: 150, anatomy: [*body, *head, *arms, {<<: *legs, exposed: true}]}
      locations: [{kind: body, components: [{id: chemical rocket, thrust_lb: 470}]}, *helmet, *sleeves]
    stats: {loaded_lb: 85.7, modes.standard: {loaded_lb: 235.7, space: {saccel_g: 1.9941}, air: {aaccel: 40}}}

  - name: S15 and a cycle must carry them
    # The drivetrain is 5 lb and 0.1 cf: the body has 9 sf, the wheels 2. 18 × 4 + 21 + 5 + 1 = 99 lb.
    design:
      pilot: *barefoot
      locations: [{kind: body, components: [*battery]}, *helmet, *sleeves, {kind: wheels, wheels: 2, motive_kw: 1}]
      modes: [{name: worn, folded: [wheels]}, {name: bike, cockpit: cycle}]
    stats: {loaded_lb: 99, modes.worn.ground: null, modes.bike.ground.speed_mph: 45}  # 16 × √(1 ÷ 0.1245)

  - name: S15 one exposed wing means all
    design:
      pilot: {weight_lb: 150, anatomy: [*body, {name: left, roles: [wing], exposed: true}, {name: right, roles: [wing]}]}
    findings: [{code: gurps-mecha/partly-exposed, pointer: /pilot/anatomy/2}]

  - name: S15 the body is never exposed
    design: {pilot: {weight_lb: 150, anatomy: [{<<: *body, exposed: true}, *head]}}
    findings: [gurps-mecha/body-exposed]

  - name: S16 cheesecake armor protects 4 times in 6, and by half against blast
    design: {armor: {type: metal, dr: 15, coverage: cheesecake}}
    stats: {empty_lb: 260, locations.body.armor: {dr: 15, chance_in_6: 4, blast_dr: 7}}  # + 23 × 15 × 0.4
    findings: [house-figure]

  - name: S16 open-frame armor weighs a fifth as much
    design: {armor: {type: metal, dr: 15, coverage: open frame}}
    stats: {empty_lb: 149.6}

  - name: S17 innerwear joins the pilot's weight
    design: {pilot: {weight_lb: 150, innerwear: {weight_lb: 10, dr: 4}}}
    stats: {suit_system: {rated_lb: 160, weight_lb: 192, volume_cf: 3.2, cost: 6200, innerwear: {dr: 4}}, load.occupants_lb: 160}

  - name: S18 a lightweight system weighs 1.1 pilots at TL11
    design: {tl: 11, lightweight: true, pilot: {weight_lb: 100}}
    stats: {suit_system: {weight_lb: 110, volume_cf: 2, cost: 1250}}
  - name: S18 and 1.05 at TL12
    design: {tl: 12, lightweight: true, pilot: {weight_lb: 100}}
    stats: {suit_system.weight_lb: 105}
  - name: S18 and is unknown at TL10
    design: {tl: 10, lightweight: true}
    findings: [{code: gurps-mecha/above-tl, pointer: /lightweight}]

  - name: S19 an adjustable suit fits a pilot of a third the weight
    design: {tl: 11, adjustable: true, pilot: {weight_lb: 150, actual_weight_lb: 50}}
    stats: {suit_system.lightest_pilot_lb: 50, load.occupants_lb: 50}
    absent: [house-figure]
  - name: S19 an ordinary one does not
    design: {tl: 11, pilot: {weight_lb: 150, actual_weight_lb: 119}}
    stats: {suit_system.lightest_pilot_lb: 120}
    findings: [gurps-mecha/pilot-does-not-fit, house-figure]
  - name: S19 it is unknown at TL10
    design: {tl: 10, adjustable: true}
    findings: [{code: gurps-mecha/above-tl, pointer: /adjustable}]

  - name: S20 a suit of 150 ÷ 25 cf can be pilot-augmented
    design: {pilot_augmented: true, pilot: *runner, locations: [{kind: body, volume_cf: 3}, {<<: *helmet, volume_cf: 0.9}, *sleeves, *boots]}
    stats: {volume_cf: 6}
  - name: S20 a larger one cannot
    design: {pilot_augmented: true, pilot: *runner, locations: [{kind: body, volume_cf: 3}, {<<: *helmet, volume_cf: 0.91}, *sleeves, *boots]}
    findings: [gurps-mecha/cannot-be-augmented]
  - name: S20 nor can a master-slave suit
    design: {pilot_augmented: true, master_slave: true, pilot: *runner}
    findings: [gurps-mecha/cannot-be-augmented]

  - name: S21 an augmented suit's loaded weight leaves out the pilot
    design: {pilot_augmented: true, pilot: *runner}
    stats: {loaded_lb: 122, suit_system.options: [pilot-augmented]}

  - name: S22 half the pilot's ST is added to the body's and each arm's
    design: {pilot_augmented: true, pilot: *runner, locations: [{kind: body, components: [*battery]}, *helmet, {<<: *sleeves, st: 20}, *boots]}
    stats: {modes.standard: {body_st: 12, arms: {arm: {st: 26}}}}  # 12 HP ÷ 2 + 6; 20 + 6

  - name: S23 it runs no faster than its pilot
    # Its own motors would give 8 × √(0.5 ÷ 0.09) = 19 mph.
    design: {pilot_augmented: true, pilot: *runner, locations: [{kind: body, components: [*battery]}, *helmet, *sleeves, {<<: *boots, motive_kw: 0.5}]}
    stats: {modes.standard.ground: {speed_mph: 12, move: 6}}
  - name: S23 so the pilot's speed must be known
    design: {pilot_augmented: true, pilot: {weight_lb: 150, st: 10}}
    problem: {code: missing-key, pointer: /pilot/move}

  - name: S24 a capsule life system has half the weight and cost, and a fifth of the volume
    design: {tl: 10, sealed: true, locations: [{kind: body, components: [*battery, *capsule]}]}
    stats: {parts.5: {kind: life-system, weight_lb: 25, volume_cf: 0.2, cost: 250, power_kw: 0.5}}
  - name: S24 it needs a sealed suit
    design: {tl: 10, locations: [{kind: body, components: [*battery, *capsule]}]}
    findings: [{code: gurps-mecha/capsule-not-allowed, pointer: /locations/0/components/1/capsule}]
  - name: S24 of under 100 cf
    design: {tl: 10, sealed: true, locations: [{kind: body, volume_cf: 100, components: [*battery, *capsule]}]}
    findings: [gurps-mecha/capsule-not-allowed]
  - name: S24 and is where its user is
    design: {tl: 10, sealed: true, locations: [{kind: body}, {kind: pod, components: [*battery, *capsule]}]}
    findings: [gurps-mecha/capsule-not-allowed]

  - name: S25 an energy exosuit weighs only its harness, and draws power for that
    design:
      energy_exosuit: {kw_per_harness_lb: 0.1}
      armor: {type: metal, dr: 15}
      locations: [{kind: body, components: [*battery, {name: Blade, weight_lb: 20, energy: true}]}, {<<: *sleeves, st: 20, energy: true}]
    stats: {empty_lb: 31, suit_system.harness_lb: 31, modes.standard.power.draw_kw: 3.3}  # 3.1, and 0.2 for the arms
  - name: S25 its power source is solid
    design: {energy_exosuit: {kw_per_harness_lb: 0.1}, locations: [{kind: body, components: [{<<: *battery, energy: true}]}]}
    stats: {empty_lb: 31}
    findings: [gurps-mecha/cannot-be-energy]
  - name: S25 no other suit has parts of energy
    design: {locations: [{kind: body, components: [{name: Blade, weight_lb: 20, energy: true}]}]}
    findings: [gurps-mecha/cannot-be-energy]

  - name: S41 a system of 15 sf takes 7.5 off as a cycle, as the Kamen Panzer's does
    # 190 lb is 3.8 cf. Body 1.9 cf, 10 sf; head 3; arms 2 each; legs 4 each: 25 sf.
    design: {pilot: {weight_lb: 190}, modes: [{name: worn}, {name: bike, cockpit: cycle}]}
    stats: {area_sf: 25, modes.bike.drag_area_sf: 17.5}

  - name: S42 a worn suit transforms only into a cycle
    design: {modes: [{name: worn}, {name: plane}]}
    findings: [{code: gurps-mecha/suit-mode-not-cycle, pointer: /modes/1}]
  - name: S42 a master-slave suit is free to
    design: {master_slave: true, modes: [{name: worn}, {name: plane, posture: horizontal}]}
    absent: [gurps-mecha/suit-mode-not-cycle]
