# Clan and later technology. Each design is a 50-ton frame with 400 power: 12 points of structure in
# a side torso, 16 in the center and 8 in an arm.
- name: hardened armor keeps half points, eases checks, and makes piloting harder
  steps:
    - damage:
        target:
          design: &hardened
            <<: &frame {system: lamtech, catalog: 1.2.0, name: Frame, tons: 50, engine: {rating: 250}}
            armor: {type: hardened-armor, center_torso: 4}
        hits: [{damage: 5, location: center_torso}]
      answer: {target.status: {piloting_modifier: 1, locations: {center_torso: {armor: 1.5}}}}
    - damage: {target: {design: *hardened}, hits: [{damage: 5, location: center_torso}], rolls: [9]}
      events: [{kind: critical_check, count: 0}]
      answer: {target.status.locations.center_torso: {armor: 0, structure: 14}}

- name: ferro-lamellor takes a fifth off, so a pellet does nothing
  damage:
    target: {design: {<<: *frame, armor: {type: clan-ferro-lamellor, center_torso: 20}}}
    hits: [{damage: 1, location: center_torso}, {damage: 9, location: center_torso}]
  answer: {target.status.locations.center_torso.armor: 13}

- name: reactive armor halves missiles, and a reduced hit stays reduced
  damage:
    target: {design: {<<: *frame, armor: {type: reactive-armor, center_torso: 6}}}
    hits:
      - {damage: 1, location: center_torso, kind: missile}
      - {damage: 4, location: center_torso, kind: energy}
      - {damage: 5, location: center_torso, kind: missile}
    rolls: [2]
  answer: {target.status.locations.center_torso: {armor: 0, structure: 15}}

- name: reflective armor halves a laser, and pays double for a blow
  damage:
    target: {design: {<<: *frame, armor: {type: reflective-armor, center_torso: 20}}}
    hits: [{damage: 7, location: center_torso, kind: energy}, {damage: 5, location: center_torso, kind: physical}]
  answer: {target.status.locations.center_torso.armor: 7}

- name: impact-resistant armor
  damage:
    target: {design: {<<: *frame, armor: {type: impact-resistant-armor, center_torso: 20}}}
    hits: [{damage: 10, location: center_torso, kind: physical}]
  answer: {target.status.locations.center_torso.armor: 13}

- name: composite structure takes double, and half the excess moves on
  damage:
    target: {design: {<<: *frame, structure: composite-structure, armor: {left_torso: 10}}}
    hits: [{damage: 7, location: left_arm}]
  answer: {target.status.locations: {left_arm: {destroyed: true}, left_torso: {armor: 7}}}

- name: reinforced structure takes half, and its checks are at -1
  damage:
    target: {design: {<<: *frame, structure: reinforced-structure, armor: {left_torso: 10}}}
    hits: [{damage: 5, location: left_arm}, {damage: 13, location: left_arm}]
    rolls: [8]
  answer: {target.status.locations: {left_arm: {destroyed: true}, left_torso: {armor: 7}}}

- name: stealth armor needs its ECM and its power
  steps:
    - odds: &sneak
        attacker: &kestrel {design: lamtech/kestrel}
        target: &ghost
          design: {<<: *frame, armor: {type: stealth-armor}, equipment: [{id: guardian-ecm, location: center_torso}]}
        range: 11
      answer: {attacks: [{target_number: 10}]}
    - odds: {<<: *sneak, target: {<<: *ghost, gear_off: true}}
      answer: {attacks: [{target_number: 8}]}
    - odds: {<<: *sneak, fire: [large-laser], second_target: front}
      refused: {saying: stealth}
    - status: {<<: *ghost, move: {kind: ground, hexes: 2}}
      answer: {status.power_left: 250}
    - odds: {<<: *sneak, target: {<<: *ghost, state: {locations: {center_torso: {criticals: [11]}}}}}
      answer: {attacks: [{target_number: 8}]}

- name: Clan CASE holds an explosion in the arm
  damage:
    target:
      design: {<<: *frame, tech_base: clan, equipment: [{id: clan-srm-6-ammo, location: left_arm}]}
    hits: [{damage: 1, location: left_arm}]
    rolls: [8, 1, 5, 12, 12]
  answer: {target.status.locations: {left_arm: {destroyed: true}, left_torso: {structure: 12}}}

- name: CASE II lets one point through, strips the rear armor, and may cancel a critical
  damage:
    target:
      design:
        <<: *frame
        armor: {left_torso_rear: 6}
        equipment: [{id: srm-6-ammo, location: left_torso}, {id: case-ii, location: left_torso}]
    hits: [{damage: 1, location: left_torso}]
    rolls: [8, 1, 1, 12, 12, 8, 8]
  events: [{kind: defense, success: true}, {kind: excess, damage: 173}]
  answer: {target.status: {pilot_hits: 2, locations: {left_torso: {structure: 10, rear_armor: 0}}}}

- name: a rotary autocannon jams sooner with more shots, and can be cleared
  steps:
    - attack: &burst
        attacker: &rotary
          design: {<<: *frame, equipment: [{id: rotary-ac-5, location: right_arm}, {id: rotary-ac-5-ammo, location: right_torso}]}
        target: &springald {design: lamtech/springald}
        range: 3
        fire: [{id: rotary-ac-5, shots: 3}]
        rolls: [3]
      answer: {attacker.status.attacks.0.barred: null}
    - attack: {<<: *burst, fire: [{id: rotary-ac-5, shots: 6}], rolls: [4, 2, 7, 4]}
      events: [{kind: jam}, {kind: cluster, count: 2}]
      answer: {attacker.status.ammunition_left.rotary-ac-5-ammo: 11}
    - attack: {attacker: *rotary, target: *springald, unjam: true, rolls: [7]}
      answer: {attacker.status.attacks.0.barred: null}

- name: an ATM's damage is totalled and then grouped, and ECM takes its bonus
  steps:
    - attack: &atm
        attacker:
          design: {<<: *frame, tech_base: clan, equipment: [{id: clan-atm-6, location: left_torso}, {id: clan-atm-6-ammo-he, location: left_torso}]}
        target: *springald
        range: 2
        rolls: [4, 7, 7, 4, 10]
      events: [{kind: attack, target_number: 4}, {kind: cluster, count: 5}, {damage: 5}, {damage: 5}, {damage: 5}]
    - attack: {<<: *atm, ecm: true}
      events: [{kind: cluster, count: 4}, {damage: 5}, {damage: 5}, {damage: 2}]

- name: a HAG at long range, with a targeting computer
  attack:
    attacker:
      design:
        <<: *frame
        tech_base: clan
        equipment:
          - {id: clan-hag-20, location: left_torso}
          - {id: clan-hag-20-ammo, location: left_torso}
          - {id: clan-targeting-computer, location: right_torso}
    target: *springald
    range: 20
    rolls: [7, 6, 7, 4]
  events: [{kind: attack, target_number: 7}, {kind: cluster, count: 9}, {damage: 5}, {damage: 4}]

- name: damage by range
  odds:
    attacker:
      design: {<<: *frame, equipment: [{id: heavy-gauss-rifle, location: left_torso}, {id: heavy-gauss-rifle-ammo, location: right_torso}]}
      pilot: {gunnery: 0}
    target: *springald
    range: 10
  answer: {attacks: [{target_number: 2, mean_damage: 20}]}

- name: a rocket launcher fires once
  steps:
    - attack: &rockets
        attacker: {design: {<<: *frame, equipment: [{id: rocket-launcher-10, location: left_torso}]}}
        target: *springald
        range: 2
        fire: [rocket-launcher-10]
        rolls: [4]
      events: [{kind: attack, target_number: 5}]
    - attack: *rockets
      refused: {saying: used}

- name: a claw is a punch, a sword a weapon, and talons strengthen a kick
  steps:
    - odds: &blow
        attacker:
          design:
            <<: *frame
            actuators: {left_hand: false}
            equipment: [{id: claw, location: left_arm}, {id: sword, location: right_arm}, {id: clan-talons, location: left_leg}]
          pilot: {piloting: 1}
        target: *springald
        fire: [claw]
      answer: {attacks: [{target_number: 2, mean_damage: 8}]}
    - odds: {<<: *blow, fire: [sword]}
      answer: {attacks: [{target_number: -1, mean_damage: 6}]}
    - odds: {<<: *blow, fire: [kick]}
      answer: {attacks: [{mean_damage: 15}]}

- name: a tripod's center leg
  damage:
    target: {design: {<<: *frame, chassis: tripod, armor: {center_leg: 9}}}
    hits: [{damage: 4}]
    rolls: [5, 3]
  answer: {target.status.locations.center_leg.armor: 5}

- name: what is not modelled says so
  odds:
    attacker: {design: {<<: *frame, gyro: heavy-duty-gyro, equipment: [{id: c3-slave, location: head}]}}
    target: *springald
    range: 3
  answer:
    notes:
      - "Frame's Heavy Duty Gyro: its special effect in play is not modelled."
      - "Frame's C3 Slave: its special effect in play is not modelled."

- name: a Clan XL engine outlives a side torso
  damage:
    target: {design: {<<: *frame, tech_base: clan, engine: {type: clan-xl-engine, rating: 250}}}
    hits: [{damage: 12, location: left_torso}]
  answer: {target.status: {engine_hits: 2, destroyed: false}}

- name: a targeting computer serves a pulse laser and a slug, and no pellet, flamer or machine gun
  odds:
    attacker:
      design:
        <<: *frame
        equipment: [targeting computer (RT), medium-x-pulse-laser (LA), flamer (LA), machine-gun (LA),
          machine-gun-ammo (LT), 2 lb-2-x-ac (RA), lb-2-x-ac-ammo (LT), lb-2-x-ac-ammo-cluster (LT)]
    target: *springald
    range: 1
    fire: [medium-x-pulse-laser, flamer, machine-gun, lb-2-x-ac, {id: lb-2-x-ac, ammunition: lb-2-x-ac-ammo-cluster}]
  # The autocannons are 4 inside their minimum range.
  answer: {attacks: [{target_number: 1}, {target_number: 4}, {target_number: 4}, {target_number: 7}, {target_number: 7}]}

- name: an MML is the launcher that its ammunition makes it
  steps:
    - attack: &mml
        attacker: {design: {<<: *frame, equipment: [mml-5 (LT), mml-5-ammo-lrm (LT), mml-5-ammo-srm (LT)]}}
        target: *springald
        range: 4
        fire: [{id: mml-5, ammunition: mml-5-ammo-srm}]
        rolls: [6, 7, 7, 7, 7]
      events: [{kind: attack, target_number: 6}, {count: 3}, {kind: hit, damage: 2}, {kind: hit, damage: 2}, {kind: hit, damage: 2}]
    - attack: {<<: *mml, fire: [{id: mml-5, ammunition: mml-5-ammo-lrm}], rolls: [7, 11, 7]}
      events: [{kind: attack, target_number: 7}, {kind: hit, damage: 5}]

- name: Artemis V, Streak LRMs, MRMs and long-range ATMs
  steps:
    - attack: &racks
        attacker:
          design:
            <<: *frame
            tech_base: mixed
            equipment: [clan-lrm-10 (LT), clan-artemis-v (LT), clan-lrm-10-ammo-artemis-v (LT), clan-streak-lrm-10 (RT),
              clan-streak-lrm-10-ammo (RT), mrm-10 (LA), mrm-10-ammo (LA), clan-atm-6 (RA), clan-atm-6-ammo-er (RA)]
        target: &sturdy {design: lamtech/springald, state: {}}
        range: 3
        fire: [clan-lrm-10]
        rolls: [3, 6, 7, 7]
      events: [{kind: attack, target_number: 3}, {count: 8}, {kind: hit, damage: 5}, {kind: hit, damage: 3}]
    - attack: {<<: *racks, fire: [clan-streak-lrm-10], rolls: [4, 7, 7]}
      events: [{kind: hit, damage: 5}, {kind: hit, damage: 5}]
    # Against an anti-missile system, its 11 is a 7.
    - attack: {<<: *racks, target: {design: lamtech/barbican}, fire: [clan-streak-lrm-10], rolls: [4, 7, 7]}
      events: [{kind: cluster, count: 6}, {kind: hit, damage: 5}, {kind: hit, damage: 1}]
    - attack: {<<: *racks, fire: [mrm-10], rolls: [5, 9, 7, 7]}
      events: [{kind: attack, target_number: 5}, {kind: hit, damage: 5}, {kind: hit, damage: 3}]
    - attack: {<<: *racks, range: 27, fire: [clan-atm-6], rolls: [8, 9, 7, 7]}
      events: [{kind: attack, target_number: 8}, {count: 6}, {kind: hit, damage: 5}, {kind: hit, damage: 1}]

- name: a rotary autocannon's shots land apart, and it explodes a shot at a time
  steps:
    - attack: {<<: *burst, fire: [{id: rotary-ac-5, shots: 4}], rolls: [4, 7, 7, 4, 10]}
      events: [{kind: cluster, count: 3}, {kind: hit, damage: 5}, {kind: hit, damage: 5}, {kind: hit, damage: 5}]
    - damage: {target: *rotary, hits: [{damage: 1, location: right_torso}], rolls: [8, 1, 1, 12, 12]}
      events: [{kind: explosion, damage: 80}]

- name: CASE II in an arm lets nothing move inward
  damage:
    target:
      design: {<<: *frame, armor: {left_arm: 15}, equipment: [srm-6-ammo (LA), case-ii (LA)]}
      state: {locations: {left_arm: {armor: 0}}}
    hits: [{damage: 1, location: left_arm}]
    rolls: [8, 1, 5, 12, 12, 7]
  answer: {target.status.locations: {left_arm: {structure: 6}, left_torso: {structure: 12}}}

- name: ballistic-reinforced armor halves a shell, and not a laser
  damage:
    target: {design: {<<: *frame, armor: {type: ballistic-reinforced-armor, center_torso: 20}}}
    hits: [{damage: 5, location: center_torso, kind: ballistic}, {damage: 5, location: center_torso, kind: energy}]
  answer: {target.status.locations.center_torso.armor: 13}
