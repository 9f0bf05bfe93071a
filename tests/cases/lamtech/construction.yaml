# The base weighs 5 + 8.5 + 2 + 3 = 18.5 tons and fills 31 of its 78 slots.
base: {system: lamtech, catalog: 1.1.0, name: Base, tons: 50, engine: {rating: 200}}
cases:
  - name: a bare biped
    stats:
      parts:
        - {id: standard-structure, tons: 5, slots: 0}
        - {id: fusion-engine, tons: 8.5, slots: 6}
        - {id: gyro, tons: 2, slots: 4}
        - {id: cockpit, tons: 3, slots: 5}
        - {id: actuators, tons: 0, slots: 16}
        - {id: standard-armor, tons: 0, slots: 0}
      tons_free: 31.5
      slots: 78
      slots_free: 47
      structure_points: 83
      max_armor_points: 169
      tech_level: introductory
      criticals.head.slots: [Life Support, Sensors, Cockpit, null, Sensors, Life Support]
      weapons: []
      damage_by_range: []
    findings: [{code: lamtech/underweight, severity: warning}]
  - name: a bare quad
    design: {chassis: quad, armor: {rear_left_leg: 24}}
    stats: {slots: 66, slots_free: 35, max_armor_points: 185, locations.front_left_leg.structure: 12}
  - name: an ultralight mech is legal
    design: {tons: 15, engine: {rating: 75}}
    stats: {weight_class: light, tons_used: 7.5}  # 1.5 + 2 + 1 + 3
    findings: [lamtech/ultralight]
  - name: there is no mech of 47 tons
    design: {tons: 47}
    problem: {code: unknown-choice, pointer: /tons, suggestions: ["45", "50"]}
  - name: there is no mech of 0 tons
    design: {tons: 0}
    problem: {pointer: /tons}
  - name: a mass is whole
    design: {tons: 55.9}
    problem: {code: not-whole, pointer: /tons}
  - name: there is no engine above 400
    design: {engine: {rating: 405}}
    problem: {pointer: /engine/rating, suggestions: ["400"]}
  - name: the introductory catalog has no XL engine
    design: {catalog: 1.0.0, engine: {rating: 200, type: xl-engine}}
    problem: {code: unknown-part, pointer: /engine/type}
  - name: a table can bar the Star League
    design: {structure: endo steel, expect: {tech_level: introductory}}
    findings: [expectation-missed]

  - name: overweight, and by how much  # 18.5 + 28 + 1 + 3.5
    design:
      armor: {center_torso: 32, left_leg: 17}
      equipment:
        - {id: ac-20, location: left_torso}
        - {id: ac-20, location: right_torso}
        - {id: ac-20-ammo, location: head}
    stats: {tons_free: -1}
    findings:
      - code: lamtech/overweight
        message: The parts weigh 51 tons; the mech's mass is 50, so it is 1 ton over.
  - name: overweight by its dead heat sinks
    design: {heat_sinks: {count: 42}}
    findings: [{code: lamtech/overweight, fix: {patch: [{path: /heat_sinks/count, value: 10}]}}]

  - name: armor above the maximum  # the limits are 9, 32 and 24
    design: {armor: {head: 10, center_torso: 30, center_torso_rear: 5, left_torso_rear: 25, right_torso: 24}}
    findings:
      - {code: lamtech/armor-above-maximum, pointer: /armor/head, fix: {patch: [{value: 9}]}}
      - code: lamtech/armor-above-maximum
        message: The center torso has 35 points of armor, front and rear; the most is 32, so it is 3 over.
        fix: {patch: [{path: /armor/center_torso, value: 27}]}
      - {code: lamtech/armor-above-maximum, pointer: /armor/left_torso_rear, fix: {patch: [{value: 24}]}}
  - name: a quad has no arms
    design:
      chassis: quad
      actuators: {left_hand: true}
      armor: {left_arm: 8, right_arm: 0}
      equipment: [{id: medium-laser, location: left_arm}]
    stats: {tons_used: 20}
    findings:
      - {code: lamtech/no-such-location, pointer: /armor/left_arm}
      - {code: lamtech/no-such-location, pointer: /equipment/0/location}
      - {code: lamtech/no-such-location, pointer: /actuators}

  - name: the free heat sinks take no slot  # the engine houses 8, so both extra ones are outside it
    design: {heat_sinks: {count: 12}}
    stats: {tons_used: 20.5, slots_used: 33, criticals.left_torso.used: 2}
    findings:
      - code: lamtech/dead-heat-sinks
        message: It has 12 heat sinks; 10 are free, and there is no heat. Removing the other 2 frees 2 tons.
  - name: a large engine houses some extra heat sinks  # 12 of the 20
    design: {tons: 100, engine: {rating: 300}, heat_sinks: {count: 20}}
    stats: {tons_used: 45, slots_used: 39}
  - name: Star League construction
    # Endo steel 2.5, XL 4.5, gyro 2, cockpit 3, 2 extra sinks, and 36 ÷ 17.92 rounds up to 2.5.
    # Slots: 31 + 6 + 14 + 14 + 2 × 3.
    design:
      engine: {rating: 200, type: XL}
      structure: endo-steel
      heat_sinks: {count: 12, type: double}
      armor: {type: ferro-fibrous, center_torso: 27, head: 9}
    stats:
      tons_used: 16.5
      slots_used: 71
      tech_level: star-league
      criticals.left_torso.slots.2: Engine
      criticals.left_torso.slots.8: Double Heat Sink
      criticals.left_torso.slots.9: Endo Steel
  - name: a double heat sink needs three slots together  # 4 in each side torso, 2 in each arm
    design: {heat_sinks: {count: 23, type: double}}
    stats: {slots_free: 8}
    findings:
      - code: lamtech/out-of-slots
        message: There is no room for 3 slots of Double Heat Sink. The 11 slots left cannot hold one.
        fix: {patch: [{value: 10}]}
  - name: no room for the armor  # 47 − 20 − 14 − 14
    design:
      structure: endo-steel
      armor: {type: ferro-fibrous}
      equipment: [{id: small-laser, location: left_torso, count: 10}, {id: small-laser, location: right_torso, count: 10}]
    findings: [{code: lamtech/out-of-slots, pointer: /armor/type}]

  - name: an overfull location
    design: {equipment: [{id: ppc, location: center_torso}]}
    stats: {criticals.center_torso.free: -1}
    findings:
      - code: lamtech/location-full
        message: The center torso needs 13 slots; it has 12, so it is 1 over.
        pointer: /equipment/0
  - name: leaving out the lower arm leaves out the hand, and makes room for an AC/20
    design: {actuators: {left_lower_arm: false}, equipment: [{id: AC/20, location: Left Arm}]}
    stats: {criticals.left_arm.free: 0, criticals.left_arm.slots.2: AC/20}
    findings: [lamtech/no-ammunition]
  - name: a hand needs its lower arm
    design: {actuators: {right_lower_arm: false, right_hand: true}}
    findings: [{code: lamtech/hand-without-lower-arm, pointer: /actuators/right_hand}]

  - name: a split AC/20
    design: {equipment: [{id: ac-20, location: left_arm, split: {location: left_torso, slots: 2}}]}
    stats: {tons_used: 32.5, criticals.left_arm.free: 0, criticals.left_torso.used: 2}
  - name: splits that are not allowed
    design:
      tons: 100
      equipment:
        - {id: ppc, location: left_arm, split: {location: left_torso, slots: 1}}
        - {id: ac-20, location: right_arm, split: {location: center_torso, slots: 2}}
        - {id: ac-20, location: center_torso, split: {location: right_torso, slots: 10}}
    findings:
      - {code: lamtech/split-not-allowed, pointer: /equipment/0/split}
      - {code: lamtech/split-not-adjacent, pointer: /equipment/1/split/location}
      - {code: lamtech/split-too-large, pointer: /equipment/2/split/slots}
  - name: an arm has no rear mount
    design:
      equipment:
        - {id: medium-laser, location: head, rear: true}
        - {id: medium-laser, location: left_arm, rear: true}
    stats: {criticals.head.slots.3: Medium Laser (R)}
    findings: [{code: lamtech/rear-mount-not-allowed, pointer: /equipment/1/rear}]
  - name: nor has a weapon that reaches into an arm
    design: {equipment: [{id: ac-20, location: left_torso, rear: true, split: {location: left_arm, slots: 2}}]}
    findings: [{code: lamtech/rear-mount-not-allowed, pointer: /equipment/0/rear}]

  - name: six jets for a walk of 4, one of them in an arm
    design: {equipment: [{id: jump-jet, location: left_torso, count: 5}, {id: jump-jet, location: left_arm}]}
    stats: {jump: 4, jump_jets: 6}
    findings:
      - code: lamtech/too-many-jump-jets
        fix: {patch: [{op: remove, path: /equipment/1}, {path: /equipment/0/count, value: 4}]}
      - lamtech/jump-jet-misplaced
  - name: a hatchet grows with the mech  # 50 ÷ 15 rounds up to 4
    design: {equipment: [{id: hatchet, location: right_arm}]}
    stats: {tons_used: 22.5, criticals.right_arm.used: 8, weapons: [{damage: 10, to_hit: -1, long_range: null}]}
  - name: hatchets that are not allowed
    design:
      actuators: {left_hand: false}
      equipment:
        - {id: hatchet, location: left_torso}
        - {id: hatchet, location: left_arm}
        - {id: hatchet, location: right_arm, count: 2}
    findings: [lamtech/hatchet-misplaced, lamtech/hatchet-without-hand, lamtech/too-many-hatchets]

  - name: bins add up, and a bin needs its weapon
    design:
      equipment:
        - {id: machine-gun, location: head}
        - {id: machine-gun-ammo, location: left_torso, count: 2}
        - {id: srm-2-ammo, location: left_torso}
    stats: {ammunition.0: {weapon: machine-gun, bins: 2, shots: 400}}
    findings: [{code: lamtech/unused-ammunition, pointer: /equipment/2}]
    absent: [lamtech/no-ammunition]
  - name: CASE belongs in a torso
    design: {equipment: [{id: case, location: left_arm}]}
    findings: [lamtech/case-misplaced]
  - name: Artemis goes with each launcher, in its location
    design:
      equipment:
        - {id: lrm-5, location: left_torso}
        - {id: streak-srm-2, location: right_torso}
        - {id: artemis-iv, location: right_torso}
    findings:
      - {code: lamtech/artemis-without-launcher, pointer: /equipment/2}
      - {code: lamtech/launcher-without-artemis, pointer: /equipment/0}
  - name: MASC adds weight and no speed  # 50 ÷ 20 rounds half up to 3
    design: {equipment: [{id: masc, location: left_torso}]}
    stats: {tons_used: 21.5, max_speed: 7}
    findings: [lamtech/dead-masc]

  - name: classic cost and Battle Value
    # Cost: 350,000 + 100,000 + 20,000 + 58,000 + 666,666.67 + 600,000 + 10,000 for armor + 165,000
    # for weapons is 1,969,666.67. With 4,500 of ammunition, × 1.5.
    # Defense: (40 + 124.5 + 25 − 15) × 1.2. Offense: (70 + 23 + 9 + 50) × 1.12.
    design:
      armor: {center_torso: 16}
      equipment:
        - {id: ac-5, location: left_torso}
        - {id: ac-5-ammo, location: left_torso}
        - {id: medium-laser, location: center_torso, rear: true}
    stats:
      classic:
        {run: 6, heat_sinks: 10, dry_cost: 2954500, cost: 2961250, defensive_rating: 209.4, offensive_rating: 170.24, battle_value: 380}
  - name: a split weapon has the torso's arc, whichever half the design names first
    # The AC/20 is the stronger way, so the rear laser is halved: (178 + 23 + 50) × 1.12.
    design:
      equipment:
        - {id: ac-20, location: left_arm, split: {location: left_torso, slots: 2}}
        - {id: medium-laser, location: head, rear: true}
    stats: {classic.offensive_rating: 281.12}
