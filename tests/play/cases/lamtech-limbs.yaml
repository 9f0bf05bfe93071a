# Legs, falls, the pilot and blows. The Kestrel is 50 tons, with walk 5 and top speed 8; the
# Springald 70, with 4 and 6; and the Tarasque, a quad, 60, with 4 and 6.
- name: lost legs, then hips, then the other actuators
  steps:
    - status: {design: lamtech/kestrel, state: {locations: {left_leg: {criticals: [1]}, right_leg: {criticals: [2, 3]}}}}
      # 5 and 8 halve to 3 and 4.
      answer: {status: {walk: 1, max_speed: 2, piloting_modifier: 4}}
    - status: {design: lamtech/kestrel, state: {locations: {left_leg: {criticals: [1]}, right_leg: {criticals: [1]}}}}
      answer: {status: {walk: 0, max_speed: 0, piloting_modifier: 4, immobile: false}}
    - status: {design: lamtech/kestrel, state: {locations: {left_leg: {structure: 0}, right_leg: {criticals: [1]}}}}
      answer: {status: {walk: 1, max_speed: 1, piloting_modifier: 7, jump: 4}}
    - status: {design: lamtech/kestrel, state: {locations: {left_leg: {structure: 0}, right_leg: {structure: 0}}}}
      answer: {status: {walk: 0, prone: true, destroyed: false, immobile: false}}
    - status:
        design: lamtech/tarasque
        state: {locations: {rear_left_leg: {structure: 0}, front_left_leg: {criticals: [1]}, rear_right_leg: {criticals: [4]}}}
      # 4 and 6 are 3 and 5, then 2 and 3.
      answer: {status: {walk: 1, max_speed: 2, piloting_modifier: 3}}

- name: with all four limbs gone it is immobile, and cannot fire
  steps:
    - odds:
        attacker: &kestrel {design: lamtech/kestrel}
        target: &hulk
          design: lamtech/springald
          state: {locations: {left_leg: &gone {structure: 0}, right_leg: *gone, left_arm: *gone, right_arm: *gone}}
        range: 2
        fire: [large-laser]
      # 4, prone 1, immobile -4.
      answer: {attacks.0.target_number: 1}
    - odds: {attacker: *hulk, target: *kestrel, range: 2, fire: [ac-10]}
      refused: {code: barred-attack, saying: both arms}

- name: two sensor hits stop its fire, and not its blows
  steps:
    - odds: &blind
        attacker: {design: lamtech/kestrel, state: {locations: {head: {criticals: [2, 5]}}}}
        target: &springald {design: lamtech/springald}
        range: 1
        fire: [srm-6]
      refused: {saying: sensors}
    - odds: {<<: *blind, fire: [kick]}
      answer: {attacks.0.target_number: 3}

- name: a prone quad with a bad hip is unsteady, and with no front leg cannot fire
  steps:
    - odds: &lying
        attacker: {design: lamtech/tarasque, state: {prone: true, locations: {rear_left_leg: {criticals: [1]}}}}
        target: *springald
        range: 5
        fire: [ppc]
      answer: {attacks.0.target_number: 6}
    - odds:
        <<: *lying
        attacker: {design: lamtech/tarasque, state: {prone: true, locations: {front_left_leg: *gone, front_right_leg: *gone}}}
      refused: {saying: too few legs}

- name: a prone biped fires no weapon in a leg
  odds:
    attacker: {design: lamtech/barbican, state: {prone: true}}
    target: *springald
    range: 1
    fire: [{id: small-laser, location: right_leg}]
  refused: {saying: leg}

- name: a prone target has no cover, is kicked anywhere, and cannot be punched
  steps:
    - odds: &down {attacker: *kestrel, target: {design: lamtech/springald, state: {prone: true}}, range: 1, partial_cover: true, fire: [kick]}
      answer: {attacks.0: {target_number: 1, mean_damage: 10}}
    - attack: {<<: *down, rolls: [2, 10]}
      answer: {target.status.locations.left_arm.armor: 11}
    - odds: {<<: *down, fire: [punch]}
      refused: {saying: prone target}

- name: each weak actuator adds 2 to a blow and halves it, and a hand or a foot adds 1
  steps:
    - attack:
        attacker: {design: lamtech/springald, state: {locations: {left_arm: {criticals: [2, 3, 4]}}}}
        target: *kestrel
        side: left
        fire: [{id: punch, location: left_arm}]
        rolls: [10, 4]
      # 7, 3, 1.
      events: [{kind: attack, target_number: 10}, {kind: hit, location: left_arm, damage: 1}]
    - attack:
        attacker: {design: lamtech/springald, state: {locations: {right_leg: {criticals: [3, 4]}}}}
        target: *kestrel
        side: right
        fire: [{id: kick, location: right_leg}]
        rolls: [6, 6, 5]
      events: [{kind: attack, target_number: 6}, {kind: hit, location: right_leg, damage: 7}, {kind: piloting, target_number: 5}]
    - odds:
        attacker: {design: lamtech/springald, state: {locations: {left_leg: {criticals: [1]}}}}
        target: *kestrel
        fire: [{id: kick, location: right_leg}]
      refused: {saying: hip}

- name: a quad kicks backward at 1 more, and is kicked in the side on either leg
  attack:
    attacker: {design: lamtech/tarasque}
    target: {design: lamtech/tarasque}
    side: left
    fire: [{id: kick, location: rear_right_leg}]
    rolls: [4, 4, 3]
  events:
    - {kind: attack, target_number: 4}
    - {kind: hit, location: rear_left_leg, damage: 12}
    - {kind: piloting, target_number: 3, success: true}

- name: a kick of 20 is two rolls at one number, and the first failure cancels the other
  steps:
    - attack: &stomp {attacker: {design: lamtech/barbican}, target: {design: lamtech/springald, state: {}}, fire: [kick], rolls: [3, 1, 6, 6]}
      answer: {target.status: {prone: false, locations: {right_leg: {armor: 9}}}}
    # It falls on its left side for 5 and 2, and the pilot's roll is at the same 6.
    - attack: {<<: *stomp, rolls: [3, 1, 5, 5, 7, 10, 5, 3]}
      answer:
        target.status: {prone: true, pilot_hits: 1, conscious: true, locations: {left_torso: {armor: 17}, right_arm: {armor: 19}}}

- name: a punch to the head hurts the pilot, and a 1 on its table is no critical
  attack: {attacker: *springald, target: *kestrel, fire: [{id: punch, count: 2}], rolls: [5, 6, 3, 5, 1]}
  answer: {target.status: {pilot_hits: 1, locations: {head: {armor: 2}, left_arm: {armor: 8}}}}

- name: held weapons
  steps:
    - odds: &swing
        attacker: &armed
          design:
            system: lamtech
            catalog: 1.2.0
            name: Armed
            tons: 55
            engine: {rating: 220}
            equipment: [{id: mace, location: left_arm}, {id: lance, location: right_arm}, {id: retractable-blade, location: right_arm}]
          pilot: {piloting: 1}
        target: *springald
        fire: [mace]
      answer: {attacks: [{target_number: 2, mean_damage: 14}]}
    - odds: {<<: *swing, fire: [retractable-blade]}
      answer: {attacks: [{target_number: -1, mean_damage: 6}]}
    - odds: &handless {<<: *swing, attacker: {<<: *armed, state: {locations: {right_arm: {criticals: [3, 4]}}}}, fire: [lance]}
      # 11 × 33/36
      answer: {attacks: [{target_number: 4, mean_damage: 10.0833}]}
    - odds: {<<: *handless, fire: [retractable-blade]}
      refused: {saying: hand}

- name: an unconscious pilot fails his roll without dice, and takes the hit from the fall
  damage:
    target: {design: lamtech/springald, state: {pilot_hits: 2}}
    hits: [{damage: 5, location: head}, {damage: 15, location: left_leg}]
    # He needs 7. Then the fall's side, and its two groups.
    rolls: [6, 1, 7, 7]
  answer: {target.status: {prone: true, pilot_hits: 4, conscious: false, immobile: true}}

- name: the sixth hit kills, with no roll
  damage: {target: {design: lamtech/springald, state: {pilot_hits: 5}}, hits: [{damage: 1}], rolls: [12]}
  answer: {target.status: {destroyed_by: pilot}}

- name: a failed try to stand is a fall, and each try costs two hexes
  attack:
    attacker: {design: lamtech/kestrel, state: {prone: true}, move: {kind: stand, tries: 2, hexes: 1}}
    target: *springald
    range: 3
    fire: [large-laser]
    # It falls on its front, and the pilot is spared. Then it stands, and has walked.
    rolls: [4, 1, 7, 5, 5, 4]
  events: [{kind: fall, damage: 5}, {kind: stand}, {kind: attack, target_number: 5}]
  answer: {attacker.status: {prone: false, power_left: 110, locations: {center_torso: {armor: 18}}}}

- name: a quad on four legs stands with no roll
  attack: {attacker: {design: lamtech/tarasque, state: {prone: true}, move: {kind: stand}}, target: *springald, fire: []}
  answer: {attacker.status: {prone: false, power_left: 270}}

- name: a jump on a bad foot is a roll, and a run on it is not
  steps:
    - attack:
        attacker: {design: lamtech/springald, state: &foot {locations: {left_leg: {criticals: [4, 5]}}}, move: {kind: jump, hexes: 3}}
        target: *kestrel
        fire: []
        rolls: [6]
      events: [{kind: piloting, target_number: 6, success: true}]
      answer: {attacker.status.jump: 3}
    - attack: {attacker: {design: lamtech/springald, state: *foot, move: {kind: ground, hexes: 4}}, target: *kestrel, range: 3, fire: [ac-10], rolls: [2]}
      # Its walk is now 3, so 4 hexes are a run.
      events: [{kind: attack, target_number: 6}]

- name: a quad that loses a side torso loses that front leg, and falls
  damage:
    target: {design: lamtech/tarasque}
    hits: [{damage: 34, location: right_torso}]
    rolls: [4, 7, 7, 6]
  events: [{kind: location_lost, location: front_right_leg}, {kind: fall, damage: 6}, {kind: piloting, target_number: 6}]
  answer: {target.status: {walk: 3, locations: {center_torso: {armor: 29, rear_armor: 2}}}}

- name: a Guardian falls its height after a Boost, and rolls only for what matters in the air
  steps:
    - damage:
        target: {design: lamtech/kestrel, transform: guardian, move: {kind: boost, hexes: 3}}
        hits: [{damage: 20, location: left_leg}]
        # Three levels make 20, and add 2 to the pilot's 6.
        rolls: [5, 1, 7, 7, 7, 7, 8]
      events: [{kind: fall, damage: 20}, {kind: piloting, target_number: 8, success: true}]
      answer: {target.status: {mode: battloid, prone: true, locations: {center_torso: {armor: 3}}}}
    - damage:
        target: {design: lamtech/kestrel, state: {mode: guardian, locations: {left_leg: {armor: 0}}, last_round: {move: {kind: jump, hexes: 4}}}}
        hits: [{damage: 1, location: left_leg}]
        rolls: [8, 1]
      answer: {target.status: {airborne: true, piloting_modifier: 0}}
    - attack: {attacker: {design: lamtech/kestrel, transform: battloid}, target: *springald, fire: [], rolls: [7]}
      events: [{kind: piloting, target_number: 7, success: true}]

- name: a Plane fires with no modifier for its flight, and from half its power
  odds:
    attacker: {design: lamtech/kestrel, state: {mode: plane}, move: {kind: fly, hexes: 16}}
    target: {design: lamtech/springald, move: {kind: jump, hexes: 4}}
    range: 4
    fire: [large-laser]
  answer: {attacks.0.target_number: 6}

- name: once both have moved in a round, the target's move counts without being sent again
  steps:
    - attack: {attacker: {design: lamtech/kestrel, move: {kind: ground, hexes: 2}}, target: *springald, fire: []}
    - attack: {attacker: {design: lamtech/springald, move: {kind: jump, hexes: 3}}, target: *kestrel, fire: []}
    - odds: {attacker: *kestrel, target: *springald, same_round: true, range: 3, fire: [large-laser]}
      # 4, walked 1, target moved 1 and jumped 1.
      answer: {attacks.0.target_number: 7}
    - odds: {attacker: *kestrel, target: *springald, range: 3, fire: [large-laser]}
      answer: {attacks.0.target_number: 4}

- name: a pilot rolls to wake once in a round, however many requests it has
  steps:
    - attack: {attacker: {design: lamtech/kestrel, state: {pilot_hits: 3, conscious: false}}, target: *springald, fire: [], rolls: [6]}
      events: [{kind: consciousness, target_number: 7, success: false}]
    - attack: {attacker: *kestrel, target: *springald, same_round: true, range: 1}
      answer: {attacker.status.conscious: false}
