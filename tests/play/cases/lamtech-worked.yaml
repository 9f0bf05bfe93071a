# Whole exchanges, worked by hand. Skills are gunnery 4 and piloting 5.
- name: odds and clusters
  steps:
    - odds: &shot
        attacker: {design: lamtech/kestrel, move: {kind: ground, hexes: 6}}
        target: {design: lamtech/springald, move: {kind: ground, hexes: 3}}
        range: 6
        light_woods: 1
        fire: [large-laser, srm-6]
      answer:
        attacks.0.modifiers:
          - {reason: gunnery, value: 4}
          - {reason: attacker ran, value: 2}
          - {reason: target moved, value: 1}
          - {reason: light woods, value: 1}
          - {reason: medium range, value: 2}
        attacks: [{target_number: 10, mean_damage: 1}, {target_number: 10, mean_damage: 1.3333}]
    - attack: {<<: *shot, rolls: [9, 10, 7, 7, 7, 4, 12, 5]}
      events: [{kind: attack, success: false}, {kind: cluster, count: 4}, {kind: consciousness}]
      answer:
        target.status:
          pilot_hits: 1
          locations: {center_torso: {armor: 27}, right_arm: {armor: 19}, head: {armor: 7}}
        attacker.status: {power_left: 60, ammunition_left: {srm-6-ammo: 14}}

- name: transfer
  attack:
    attacker: {design: {mtf: Hunchback HBK-4G}}
    target: {design: lamtech/swiftlet, move: {kind: ground, hexes: 4}}
    range: 3
    fire: [ac-20]
    rolls: [8, 8, 6]
  events: [{kind: attack, target_number: 5}, {kind: piloting, target_number: 6, success: true}]
  answer:
    target.status:
      jump: 5
      can_fly: false
      wings: {left: 0, right: 5}
      lost_parts: [{id: medium-laser, location: left_arm}]
      locations: {left_torso: {destroyed: true}, left_arm: {destroyed: true}, center_torso: {armor: 10}}

- name: through armor, and a fall
  attack:
    attacker: {design: lamtech/tarasque}
    target: {design: lamtech/kestrel}
    range: 2
    fire: [ppc]
    rolls: [7, 2, 8, 5, 6, 2, 4, 7, 4, 6, 6, 4]
  events:
    - {kind: attack, target_number: 6}
    - {kind: critical, slot: 4}
    - {kind: piloting, target_number: 8, success: false}
    - {kind: fall, side: rear, damage: 5}
    - {kind: piloting, target_number: 8, success: false}
  answer:
    target.status: {prone: true, wings: {right: 1}, gyro_hits: 1, pilot_hits: 1, conscious: true}
    target.state.locations.center_torso: {armor: 15, criticals: [4]}

- name: an explosion, CASE and an XL engine
  damage:
    target: {design: lamtech/barbican, state: {locations: {left_torso: {armor: 0}}}}
    hits: [{damage: 4}]
    rolls: [8, 9, 4, 2, 6, 5, 5]
  events: [{kind: explosion, damage: 120}, {kind: critical_check, count: 0}, {kind: excess, damage: 103}]
  answer:
    target.status:
      destroyed_by: engine
      pilot_hits: 2
      conscious: true
      acts_at: null
      locations: {left_arm: {destroyed: true}, center_torso: {armor: 47, structure: 31}}

- name: ECM and AMS
  attack:
    attacker: {design: lamtech/barbican}
    target: {design: lamtech/barbican}
    range: 8
    fire: [lrm-15]
    rolls: [9, 9, 5, 10]
  events: [{kind: attack, target_number: 6}, {kind: defense, id: ams}, {kind: cluster, count: 9}]
  answer:
    target.status:
      locations: {right_leg: {armor: 36}, left_arm: {armor: 30}}
      ammunition_left: {ams-ammo: 11}
    attacker.state.shots_left: {lrm-15-ammo-artemis: [7, 8]}

- name: a hatchet, and leg damage
  steps:
    - attack:
        attacker: {design: &hatchetman {mtf: Hatchetman HCT-3F}, move: {kind: ground, hexes: 2}}
        target: {design: &locust {mtf: Locust LCT-1V}, move: {kind: ground, hexes: 7}}
        range: 1
        side: left
        fire: [hatchet]
        rolls: [8, 3, 10, 2, 5, 4, 9, 7]
      events: [{kind: attack, target_number: 8}, {target_number: 7}, {target_number: 7}]
      answer:
        target.status:
          {walk: 6, max_speed: 13, piloting_modifier: 2, locations: {left_leg: {armor: 0, structure: 3}}}
    - odds:
        attacker: {design: *locust}
        target: {design: *hatchetman}
        fire: [{id: kick, location: left_leg}]
      # 5 − 2 + 3, for half of 4.
      answer: {attacks: [{target_number: 6, mean_damage: 1.4444}]}
