# The Springald: 70 tons, walk 4, top speed 6, two jets in each leg.
- name: an arm with no explosive in it has no check when it is destroyed
  damage:
    target: &springald {design: lamtech/springald}
    hits: [{damage: 35, location: left_arm}]
    rolls: [12]
  events: [{kind: location_lost, location: left_arm}, {kind: piloting}]
  answer: {target.status.locations.left_torso.armor: 19}

- name: unless the setting says that it has
  damage:
    target: *springald
    hits: [{damage: 32, location: left_arm}]
    settings: {always_check: true}
    rolls: [7, 12]
  events: [{kind: critical_check}]

- name: in a destroyed arm with an explosive, only that counts and no critical moves inward
  damage:
    target: &barbican {design: lamtech/barbican}
    hits: [{damage: 51, location: right_arm}]
    # Two slots: the shoulder, and a bin of Gauss rounds, which is inert.
    rolls: [10, 1, 1, 4, 5, 12]
  answer:
    target.status: {pilot_hits: 0, locations: {right_torso: {criticals: [], armor: 32}}}

- name: a Gauss rifle explodes once, and CASE in the torso stops what comes from the arm
  damage:
    target: {design: lamtech/barbican, state: {locations: {right_arm: {armor: 0}}}}
    hits: [{damage: 1, location: right_arm}]
    # 20 against the 16 that are left. The rifle is spent, so the arm has no check; the torso has.
    rolls: [8, 1, 4, 12, 12, 7, 12]
  events: [{kind: explosion, id: gauss-rifle, damage: 20}]
  answer:
    target.status: {pilot_hits: 2, locations: {right_torso: {armor: 32, structure: 17}}}

- name: with no CASE an explosion reaches the center torso, and kills the pilot
  damage:
    target: {design: lamtech/kestrel, state: {locations: {left_torso: {armor: 0}}}}
    hits: [{damage: 1, location: left_torso}]
    rolls: [8, 1, 4, 2]
  # 15 shots of 12, less 11 and 16 of structure. The pilot fails his first roll, so has no second.
  events: [{kind: explosion, damage: 180}, {kind: destroyed}, {kind: excess, damage: 153}]
  answer: {target.status: {destroyed_by: center_torso, pilot_hits: 6}}

- name: an empty bin does not explode
  damage:
    target:
      design: lamtech/kestrel
      state: {locations: {left_torso: {armor: 0}}, shots_left: {srm-6-ammo: [0]}}
    hits: [{damage: 1, location: left_torso}]
    rolls: [8, 1, 4]
  answer: {target.status.pilot_hits: 0}

- name: a check of 12 blows a limb off
  damage: {target: *springald, hits: [{damage: 22, location: right_arm}], rolls: [12, 12]}
  answer: {target.status.locations: {right_arm: {destroyed: true}, right_torso: {armor: 22}}}

- name: and the head
  damage: {target: *springald, hits: [{damage: 10, location: head}], rolls: [12]}
  answer: {target.status.destroyed_by: head}

- name: criticals move inward from a location that had no live slot
  damage:
    target:
      design: lamtech/swiftlet
      state: {locations: {left_torso: {armor: 0, criticals: [1]}}}
    hits: [{damage: 1, location: left_torso}]
    rolls: [8, 1, 1]
  answer: {target.status.engine_hits: 1}

- name: but are lost if it runs out in this phase
  damage:
    target: {design: lamtech/swiftlet, state: {locations: {left_torso: {armor: 0}}}}
    hits: [{damage: 1, location: left_torso}]
    rolls: [12, 1, 1]
  answer: {target.status: {engine_hits: 0, jump: 5}}

- name: the check for a 2 moves inward from a torso that was lost before
  damage:
    target: {design: lamtech/springald, state: {locations: {left_torso: {structure: 0}}}}
    hits: [{damage: 5, side: left}]
    rolls: [2, 7]
  events: [{kind: critical_check, location: center_torso}]
  answer: {target.status.locations: {left_arm: {destroyed: true}, center_torso: {armor: 26}}}

- name: damage from behind stays on rear armor
  damage:
    target: {design: lamtech/springald, state: {locations: {left_arm: {structure: 0}}}}
    hits: [{damage: 5, side: rear, location: left_arm}]
  answer: {target.status.locations.left_torso: {armor: 22, rear_armor: 2}}

- name: a leg that is lost is a fall, and holds the mech to one hex
  steps:
    - damage:
        target: *springald
        hits: [{damage: 44, location: left_leg}]
        # No roll to stay up. The side, two groups of the 7, and the pilot's roll at 5 + 5 + 1.
        rolls: [1, 7, 7, 11]
      events: [{kind: fall, damage: 7}, {kind: piloting, target_number: 11, success: true}]
      answer: {target.status: {prone: true, walk: 1, max_speed: 1, jump: 2}}
    - attack:
        attacker: {design: lamtech/springald, move: {kind: stand}}
        target: &kestrel {design: lamtech/kestrel}
        range: 3
        fire: [large-laser]
        rolls: [10, 2]
      # It counts as a run.
      events: [{kind: piloting, target_number: 10}, {kind: stand}, {kind: attack, target_number: 6}]
      answer: {attacker.status: {prone: false, power_left: 250}}

- name: a hip halves the walk, and hides that leg's other actuators
  status:
    design: lamtech/springald
    state: {locations: {left_leg: {criticals: [1, 2, 3]}, right_leg: {criticals: [4]}}}
  answer: {status: {walk: 1, max_speed: 2, piloting_modifier: 3}}

- name: a quad with all its legs, and with one and two lost
  steps:
    - status: {design: lamtech/tarasque}
      answer: {status.piloting_modifier: -2}
    - status: {design: lamtech/tarasque, state: {locations: {left_torso: {structure: 0}}}}
      answer: {status: {walk: 3, max_speed: 5, piloting_modifier: 0}}
    - status:
        design: lamtech/tarasque
        state: {locations: {rear_left_leg: {structure: 0}, rear_right_leg: {structure: 0}}}
      answer: {status: {walk: 1, max_speed: 1, piloting_modifier: 5}}

- name: running on a damaged gyro is a roll, and a fall changes the shot
  attack:
    attacker:
      design: lamtech/springald
      state: {locations: {center_torso: {criticals: [4]}}}
      move: {kind: ground, hexes: 5}
    target: *kestrel
    range: 3
    fire: [large-laser, medium-laser]
    rolls: [7, 1, 7, 7, 12, 2]
  events:
    - {kind: piloting, target_number: 8, success: false}
    - {kind: hold, id: medium-laser}
    - {kind: attack, target_number: 8}

- name: a second gyro hit is a fall, and the mech can never stand
  steps:
    - damage:
        target: {design: lamtech/kestrel, state: {locations: {center_torso: {criticals: [4]}}}}
        hits: [{damage: 1}]
        rolls: [2, 8, 1, 5, 1, 7, 11]
      events: [{kind: piloting, target_number: 11}]
    - odds: {attacker: {design: lamtech/kestrel, move: {kind: stand}}, target: *springald, range: 1}
      refused: {code: barred-move, pointer: /attacker/move, saying: never stand}

- name: engine hits leave the power alone, unless a setting says otherwise
  steps:
    - status: {design: lamtech/kestrel, state: {locations: {center_torso: {criticals: [1, 2]}}}}
      answer: {status: {power: 400, destroyed: false}}
    - status: {design: lamtech/kestrel, settings: {engine_hit_power: 30}}
      answer: {status: {power: 340, max_speed: 6, jump: 3}}

- name: a pilot who passes out makes the mech immobile, and rolls to wake in his next round
  steps:
    - damage: {target: *springald, hits: [{damage: 1, location: head}], rolls: [2]}
    - odds: {attacker: *kestrel, target: *springald, range: 1, fire: [large-laser]}
      answer: {attacks.0: {target_number: 0, chance: 1}}
    - attack: {attacker: *springald, target: *kestrel, range: 1, fire: [ac-10], seed: 1}
      refused: {code: barred-attack, saying: unconscious}
    - attack: {attacker: *springald, target: *kestrel, range: 1, rolls: [3]}
      answer: {attacker.status.conscious: true}

- name: one phase over several requests adds its damage up, and a mech that it kills still fires
  steps:
    - damage: {target: *springald, hits: [{damage: 10, location: left_leg}], more_to_come: true}
    - attack:
        attacker: *springald
        target: {design: lamtech/kestrel, state: {locations: {head: {armor: 0}}}}
        range: 3
        fire: [ac-10]
        rolls: [12, 12]
        more_to_come: true
      answer: {target.status: {destroyed: true, acts_at: 1}, acts_next: [target]}
    - attack:
        attacker: *kestrel
        target: *springald
        range: 3
        fire: [large-laser, medium-laser]
        rolls: [12, 7, 12, 7, 6]
      events: [{kind: piloting, unit: target, target_number: 6}]
      answer: {attacker.status.acts_at: null, target.status.acts_at: 2}

- name: a Plane that loses a wing crashes
  damage:
    target: {design: lamtech/kestrel, state: {mode: plane}, move: {kind: fly, hexes: 16}}
    hits: [{damage: 6, side: rear, location: left_torso}]
    # Two levels make 15, and add 1 to the pilot's roll.
    rolls: [1, 7, 7, 7, 6]
  events: [{kind: fall, damage: 15}, {kind: piloting, target_number: 6, success: true}]
  answer: {target.status: {mode: battloid, prone: true, airborne: false}}

- name: in the air, a leg can be lost with no fall
  damage:
    target: {design: lamtech/swiftlet, state: {mode: guardian}, move: {kind: jump, hexes: 0}}
    hits: [{damage: 19, location: left_leg}]
  answer: {target.status: {prone: false, mode: guardian}}

- name: a fall from a height that the caller gives
  damage: {target: *kestrel, fall: true, levels: 1, rolls: [2, 7, 7, 12]}
  answer: {target.status.locations.right_torso.armor: 6}

- name: a state that does not fit the design
  status: {design: lamtech/kestrel, state: {locations: {left_torso: {criticals: [9]}}}}
  refused: {code: state-mismatch, pointer: /state/locations/left_torso/criticals/0}

- name: a 2 that reaches structure is two checks, and three engine hits destroy the mech
  damage:
    target: {design: lamtech/springald, state: {locations: {center_torso: {armor: 3}}}}
    hits: [{damage: 5}]
    # The second slot is first rolled where the first was.
    rolls: [2, 10, 1, 1, 1, 1, 4, 2, 8, 1, 3]
  answer: {target.status: {destroyed_by: engine, pilot_hits: 0, locations: {center_torso: {structure: 20, criticals: [1, 3, 8]}}}}

- name: the check for a 2 does not move inward from a torso that was lost in this phase
  damage:
    target: {design: lamtech/swiftlet, state: {locations: {left_torso: {armor: 0}}}}
    hits: [{damage: 7, location: left_torso}, {damage: 5, side: left}]
    rolls: [2]
  answer: {target.status.locations.center_torso.armor: 9}

- name: the cockpit kills, and nothing leaves the head
  steps:
    - damage: {target: *kestrel, hits: [{damage: 10, location: head}], rolls: [8, 4, 3]}
      answer: {target.status: {destroyed_by: cockpit, pilot_hits: 6}}
    - damage: {target: *springald, hits: [{damage: 20, location: head}]}
      answer: {target.status: {destroyed_by: head, locations: {center_torso: {armor: 31}}}}

- name: an explosion is of the shots that are left, skips armor, and checks where it stops
  damage:
    target: {design: lamtech/springald, state: {locations: {right_torso: {armor: 0}}, shots_left: {ac-10-ammo: [2, 0]}}}
    hits: [{damage: 1, location: right_torso}]
    # 20 against 14. The other bin is empty, so only the center is checked. It has lost 21.
    rolls: [8, 4, 2, 3, 5, 7, 6]
  events: [{kind: explosion, damage: 20}, {kind: critical_check, location: center_torso}, {kind: piloting, target_number: 6}]
  answer:
    target.status: {pilot_hits: 2, locations: {right_arm: {destroyed: true}, center_torso: {armor: 31, structure: 16}}}

- name: a bin in a torso that a hit destroys can still explode, before the rest of the hit moves on
  damage:
    target: {design: lamtech/springald, state: {locations: {left_torso: {armor: 0, structure: 2}}, shots_left: {srm-4-ammo: [1]}}}
    hits: [{damage: 5, location: left_torso}]
    rolls: [8, 1, 2, 12, 12, 2]
  answer: {target.status: {pilot_hits: 2, locations: {center_torso: {armor: 28, structure: 14}}}}

- name: anti-missile rounds explode for 2 each
  damage:
    target: {design: lamtech/barbican, state: {locations: {left_torso: {armor: 0}}, shots_left: {ams-ammo: [3]}}}
    hits: [{damage: 1, location: left_torso}]
    # CASE cannot be hit, so that slot is rolled again.
    rolls: [8, 6, 6, 4, 1, 12, 12, 7]
  answer: {target.status.locations.left_torso: {structure: 14, criticals: [7]}}

- name: a weapon's second slot can be hit, to no effect
  damage:
    target: {design: lamtech/barbican, state: {locations: {right_arm: {armor: 0, criticals: [4]}}}}
    hits: [{damage: 1, location: right_arm}]
    rolls: [8, 1, 5]
  answer: {target.status: {pilot_hits: 0, locations: {right_arm: {criticals: [4, 5]}}}}

- name: a hit on a lost leg goes through a lost torso to the center
  damage:
    target: {design: lamtech/springald, state: {prone: true, locations: {right_leg: {structure: 0}, right_torso: {structure: 0}}}}
    hits: [{damage: 8, side: rear}]
    rolls: [5]
  answer: {target.status.locations.center_torso: {armor: 31, rear_armor: 2}}
