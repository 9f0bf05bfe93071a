# Where two options meet. The plain mecha is worked out in base-sequence.yaml.
pieces:
  - &npu {id: nuclear-power-unit, output_kw: 200}
  - &cell {id: rechargeable-power-cell, stored_kws: 10000}
  - &capsule {id: limited-life-system, man_days: 1, capsule: true}
  - &body {kind: body, volume_cf: 100, components: [normal-crew-station, *npu]}
  - &arms {kind: arm, count: 2, st: 150, volume_cf: 10}
  - &legs {kind: leg, count: 2, motive_kw: 95}
  - &wheels {kind: wheels, motive_kw: 150}
  - &wings {kind: wing, count: 2, volume_cf: 10}
  - &plain {name: Plain, tl: 10, locations: [*body, *arms, *legs]}
  - &suit {kind: battlesuit, pilot: {weight_lb: 150}, locations: null}
  - &two [{name: a}, {name: Big}]
  - &gun {name: Gun, weight_lb: 10, damage: 2d}
  - &member {<<: *plain, modes: *two}
  - &team {kind: combiner, tl: null, locations: null, members: [{<<: *member, name: A}, {<<: *member, name: B}]}
  - &bodies [{member: A, to: body}, {member: B, to: body}]
base: {<<: *plain, system: gurps-mecha}
cases:
  - name: an ornithopter pair may differ in ST
    # (300 + 600) ÷ 300 kW, at 2 lb each.
    design:
      locations:
        - *body
        - {kind: wing, name: left, st: 300, motor_options: [ornithopter]}
        - {kind: wing, name: right, st: 600, motor_options: [ornithopter]}
    stats: {modes.standard.air.thrust_lb: 6}

  - name: what folds against a hybrid adds to both its roles
    # Each arm gains 47.5 kW, and 80 ST for each of them.
    design:
      locations: [*body, {<<: *arms, motor_options: [motive]}, *legs]
      modes: [{name: a}, {name: b, folded: [{location: leg, onto: arm}]}]
    stats: {modes.b: {arms: {arm: {st: 3950}}, ground: {motive_kw: 96}}}

  - name: an arm with no motor takes that of an arm folded against it
    design:
      locations: [*body, *arms, {kind: arm, name: bare, count: 2}]
      modes: [{name: a}, {name: b, folded: [{location: arm, onto: bare}]}]
    stats: {modes.b.arms.bare.st: 150}

  - name: a fold cannot make a striker a motive arm
    design:
      locations: [*body, {<<: *arms, motor_options: [striker]}, *legs]
      modes: [{name: a}, {name: b, folded: [{location: leg, onto: arm, hybrid: true}]}]
    findings: [{code: gurps-mecha/hybrid-striker, pointer: /modes/1/folded/0/hybrid}]

  - name: a lone motive arm is no second motive subassembly
    design: {locations: [*body, {kind: arm, st: 30, motor_options: [motive]}, *wheels], modes: *two}
    stats: {modes.a.ground.system: wheels}

  - name: a pilot-augmented suit is no faster on wheels
    design:
      <<: *suit
      pilot_augmented: true
      pilot: {weight_lb: 150, st: 10, move: 3}
      locations: [{kind: body, components: [*cell]}, {kind: turret, name: head, rotation: none}, {kind: wheels, motive_kw: 2}]
    stats: {modes.standard.ground: {system: wheels, speed_mph: 6}}

  - name: a human's suit with no posture
    design: *suit
    findings: [{code: gurps-mecha/posture-not-named, severity: note, fix: {patch: [{path: /posture, value: upright}]}}]

  - name: an octopoid's needs none
    design: {<<: *suit, pilot: {weight_lb: 300, anatomy: [{name: body, roles: [body]}, {name: arm, roles: [arm], count: 8}]}}
    absent: [gurps-mecha/posture-not-named]

  - name: a suit with fewer arms than its pilot
    design: {<<: *suit, locations: [{kind: body}, {kind: arm}, {kind: leg, count: 2}]}
    findings: [{code: gurps-mecha/too-few-limbs, message: The pilot has 2 of the kind arm; the suit has 1., pointer: /locations/1}]

  - name: a worn suit has no other form
    design: {<<: *suit, tl: 15, forms: [{<<: *plain, tl: 15}]}
    findings: [{code: gurps-mecha/suit-mode-not-cycle, pointer: /forms}]

  - name: a master-slave suit may
    design: {<<: *suit, tl: 15, master_slave: true, forms: [{<<: *plain, tl: 15}]}
    absent: [gurps-mecha/suit-mode-not-cycle]

  - name: a capsule system in a sealed pod serves the pod, and not the pilot
    design: {sealed: true, locations: [*body, {kind: pod, volume_cf: 20, components: [*capsule]}]}
    stats: {modes.standard.space_capable: false}
    absent: [gurps-mecha/capsule-not-allowed]

  - name: a capsule system in a pod of 100 cf
    design: {sealed: true, locations: [*body, {kind: pod, volume_cf: 100, components: [*capsule]}]}
    findings: [gurps-mecha/capsule-not-allowed]

  - name: an adjustable shell takes a core of a third of the weight
    design: {kind: core-shell, tl: 11, adjustable: true, core: *plain, locations: [{kind: body}]}
    stats: {suit_system: {rated_lb: 1565, lightest_pilot_lb: 521.6667, options: [adjustable]}}

  - name: but not below TL11
    design: {kind: core-shell, adjustable: true, core: *plain, locations: [{kind: body}]}
    findings: [{code: gurps-mecha/above-tl, pointer: /adjustable}]

  - name: a shell of energy weighs only its core system
    design: {kind: core-shell, energy_exosuit: {kw_per_harness_lb: 0}, core: *plain, locations: [{kind: body}]}
    stats: {empty_lb: 313, suit_system.harness_lb: 313}

  - name: a shell carries the pilot of a pilot-augmented core
    # The core is 30 lb of controls, and 2 lb on each of 8 + 3 + 2 × 2 + 2 × 4 sf.
    design:
      kind: core-shell
      locations: [{kind: body}]
      core: {kind: battlesuit, name: Suit, tl: 10, pilot_augmented: true, pilot: {weight_lb: 150, st: 10, move: 5}}
    stats: {core.loaded_lb: 76, suit_system.rated_lb: 226}

  - name: stealth is lost in one mode
    design: {features: [basic-stealth, basic-chameleon], modes: [{name: a}, {name: b, restricted: [stealth]}]}
    stats:
      concealment.stealth: Basic stealth
      modes.b.concealment: {stealth: null, chameleon: Basic chameleon}
      modes.b.restricted: [{name: Basic stealth, factor: 0}]

  - name: it costs what its dearest form does, and takes as long as its largest
    # The form is 2,500 sf at $50, and a seat. 7,000 cf is SM +6.
    design:
      tl: 15
      locations: [{kind: body, volume_cf: 100, components: [normal-crew-station]}]
      forms: [{name: Giant, tl: 15, locations: [{kind: body, volume_cf: 7000, components: [normal-crew-station]}]}]
    stats: {cost: 125100, transformation_seconds: 6, parts.2: {name: The Giant form, cost: 117500}}

  - name: too slow for its wings
    # Lift area 105 sf; 985 lb stall at 20 mph. Drag 240: √(7,500 × 3 ÷ 240) = 10.
    design:
      locations: [{<<: *body, components: [normal-crew-station, *npu, {id: fusion-air-ram, thrust_lb: 3}]}, *wings]
    findings: [{code: gurps-mecha/below-stall-speed, message: "Its top air speed is 10 mph; it stalls below 20, so it cannot fly."}]

  - name: a robot and a car fold before the reactor grows
    design:
      locations: [*body, *legs, *wheels]
      modes: [{name: car, posture: horizontal}, {name: robot, posture: upright}]
    report:
      valid: false
      findings:
        - code: gurps-mecha/two-motive-subassemblies
          message: '"car" has 2 motive subassemblies unfolded; the most is 1. Keep "leg" or "wheels", and fold the rest.'
          fix: {patch: [{path: /modes/0/folded, value: [leg]}]}
        - {code: gurps-mecha/two-motive-subassemblies, fix: {patch: [{path: /modes/1/folded, value: [wheels]}]}}
        - {code: gurps-mecha/power-shortfall}
        - {code: house-figure}

  - name: with no postures, each mode keeps another
    design: {locations: [*body, {<<: *legs, motive_kw: 9}, *wheels], modes: [{name: robot}, {name: car}]}
    report:
      valid: false
      findings:
        - {fix: {patch: [{path: /modes/0/folded, value: [wheels]}]}}
        - {fix: {patch: [{path: /modes/1/folded, value: [leg]}]}}
        - {code: house-figure}

  - name: a combination has its members' weapons, crew and hit points
    # A body has 225 HP, an arm 90 and a leg 90.
    design:
      <<: *team
      members: [{<<: *member, name: A, locations: [*body, {<<: *arms, components: [*gun]}, *legs]}, {<<: *member, name: B}]
      combinations:
        - name: Big
          locations: [{kind: body}, {kind: arm, name: left}, {kind: arm, name: right}]
          mates:
            - {member: A, location: arm, count: 1, to: left}
            - {member: A, location: arm, count: 1, to: right}
            - {member: A, to: body}
            - {member: B, to: body}
    stats:
      combinations.Big.occupants: 2
      combinations.Big.weapons: [{name: Gun, location: left, count: 1, member: A}, {location: right, count: 1}]
      combinations.Big.locations.left: {hp: 90, made_of: [{member: A, location: arm, count: 1, hp: 90}]}
      combinations.Big.locations.body.hp: 990

  - name: a combination has no stealth that a member's mode restricts
    design:
      <<: *team
      members:
        - {<<: *member, name: A, features: [basic-stealth]}
        - {<<: *member, name: B, features: [basic-stealth], modes: [{name: a}, {name: Big, restricted: [basic stealth]}]}
      combinations: [{name: Big, locations: [{kind: body}], mates: *bodies}]
    stats: {combinations.Big.concealment.stealth: null}

  - name: an arm that is a pod in that mode makes no joint
    design:
      <<: *team
      members: [{<<: *member, name: A, modes: [{name: a}, {name: Big, changes: [{location: arm, becomes: pod}]}]}, {<<: *member, name: B}]
      combinations:
        - name: Big
          locations: [{kind: body}, {kind: arm, count: 2}]
          mates: [{member: A, location: arm, to: arm}, {member: A, to: body}, {member: B, to: body}]
    findings: [gurps-mecha/limb-without-joint]

  - name: a mate left out
    design: {<<: *team, combinations: [{name: Big, locations: [{kind: body}], mates: [{member: A, to: body}]}]}
    findings:
      - code: gurps-mecha/unmated-location
        pointer: /combinations/0/mates
        message: 'In "Big", "B" leaves "body", "arm" and "leg" unmated.'

  - name: a mate given twice
    design:
      <<: *team
      combinations:
        - name: Big
          locations: [{kind: body}]
          mates: [&arm {member: A, location: arm, to: body}, *arm, {member: A, to: body}, {member: B, to: body}]
    findings:
      - code: gurps-mecha/mated-twice
        pointer: /combinations/0/mates
        message: >-
          The mates use 4 of "arm" of "A"; it has 2. They are /combinations/0/mates/0 to "body"
          and /combinations/0/mates/1 to "body".
