- name: with no list of weapons, it fires the best that its power pays for
  odds:
    attacker: {design: lamtech/kestrel, move: {kind: ground, hexes: 7}}
    target: &springald {design: lamtech/springald}
    range: 3
  # 50 power: two medium lasers do 8, and the large laser 6.
  answer:
    attacks: [{id: medium-laser}, {id: medium-laser}, {id: machine-gun}, {id: srm-6}]
    barred: [{id: large-laser, reason: "It takes 40 power, and 10 is left."}]

- name: no power
  attack:
    attacker: {design: lamtech/kestrel, move: {kind: ground, hexes: 8}}
    target: *springald
    range: 3
    fire: [srm-6, large-laser]
    seed: 1
  refused: {code: barred-attack, pointer: /fire/1, saying: 40 power}

- name: no ammunition
  odds:
    attacker: {design: lamtech/kestrel, state: {shots_left: {srm-6-ammo: [0]}}}
    target: *springald
    range: 3
    fire: [srm-6]
  refused: {code: barred-attack, saying: ammunition}

- name: a lost weapon
  odds:
    attacker: {design: lamtech/kestrel, state: {locations: {right_arm: {criticals: [6]}}}}
    target: *springald
    range: 3
    fire: [large-laser]
  refused: {code: barred-attack, saying: destroyed}

- name: out of range
  odds: {attacker: &kestrel {design: lamtech/kestrel}, target: *springald, range: 10, fire: [srm-6]}
  refused: {code: barred-attack, saying: reaches 9}

- name: too fast
  odds: {attacker: {design: lamtech/kestrel, move: {kind: ground, hexes: 9}}, target: *springald, range: 1}
  refused: {code: barred-move}

- name: no fire while transforming
  odds:
    attacker: {design: lamtech/kestrel, transform: guardian}
    target: *springald
    range: 1
    fire: [srm-6]
  refused: {code: barred-attack, saying: transforms}

- name: the design's pilot, and the unit's in place of it
  steps:
    - odds:
        attacker: {design: &ace {system: lamtech, name: Ace, tons: 50, engine: {rating: 200},
          pilot: {gunnery: 2, piloting: 3}, equipment: [{id: medium-laser, location: left_arm, detachable: true}]}}
        target: *springald
        range: 1
      answer: {attacks.0.target_number: 2}
    - status: {design: *ace, pilot: {gunnery: 6}}
      answer: {status: {gunnery: 6, piloting: 3}}

- name: a hand that is hit drops its weapon
  status: {design: *ace, state: {locations: {left_arm: {criticals: [4]}}}}
  answer: {status.attacks.0: {count: 0, barred: It was dropped.}}

- name: sensors, a shoulder and other actuators
  odds:
    attacker:
      design: lamtech/kestrel
      state: {locations: {head: {criticals: [2]}, right_arm: {criticals: [1, 2]}, left_arm: {criticals: [2, 3, 4]}}}
    target: *springald
    range: 3
    fire: [large-laser, medium-laser, srm-6]
  answer: {attacks: [{target_number: 10}, {target_number: 8}, {target_number: 6}]}

- name: two Guardians, one of them hovering
  odds:
    attacker: {design: lamtech/kestrel, state: {mode: guardian}}
    target: {design: lamtech/swiftlet, state: {mode: guardian}, move: {kind: jump, hexes: 0}}
    range: 3
    fire: [srm-6]
  answer: {attacks.0.target_number: 9}

- name: woods and cover do not hide a Plane
  odds:
    attacker: *kestrel
    target: {design: lamtech/swiftlet, state: {mode: plane}, move: {kind: fly, hexes: 25}}
    range: 3
    heavy_woods: 1
    partial_cover: true
    fire: [large-laser]
  answer: {attacks.0: {target_number: 10, mean_damage: 1}}

- name: partial cover takes the hits on legs
  steps:
    - odds: &covered {attacker: *kestrel, target: *springald, range: 3, partial_cover: true, fire: [large-laser]}
      # 6 × 30/36 × 28/36
      answer: {attacks.0: {target_number: 5, mean_damage: 3.8889}}
    - attack: {<<: *covered, rolls: [12, 5]}
      answer: {target.status.locations.right_leg.armor: 29}

- name: a prone biped fires one arm, at a prone target
  odds:
    attacker: {design: lamtech/kestrel, state: {prone: true}}
    target: {design: lamtech/springald, state: {prone: true}}
    range: 2
  answer: {attacks.0: {id: medium-laser, target_number: 7}, barred: [{id: large-laser}]}

- name: a prone quad on four legs is steady
  odds: {attacker: {design: lamtech/tarasque, state: {prone: true}}, target: *springald, range: 5, fire: [ppc]}
  answer: {attacks.0.target_number: 4}

- name: two punches, each with its own roll
  attack:
    attacker: *kestrel
    target: {design: lamtech/tarasque}
    side: rear
    fire: [{id: punch, count: 2}]
    rolls: [5, 1, 4]
  events: [{kind: attack, target_number: 5}, {kind: hit, location: rear_left_leg, damage: 5}]

- name: a kick that hits is a roll for the target, and one that misses for the attacker
  steps:
    - attack: {attacker: *kestrel, target: *springald, fire: [kick], rolls: [3, 4, 5]}
      events: [{kind: hit, location: left_leg, damage: 10}, {kind: piloting, unit: target}]
    - attack: {attacker: *kestrel, target: *springald, fire: [kick], rolls: [2, 5]}
      events: [{kind: piloting, unit: attacker}]
    - odds: {attacker: *kestrel, target: *springald, fire: [punch], same_round: true}
      refused: {saying: one physical attack}

- name: an arm that fired cannot punch in that round, and the move still counts
  steps:
    - attack:
        attacker: {design: lamtech/kestrel, move: {kind: ground, hexes: 2}}
        target: *springald
        range: 1
        fire: [large-laser]
        rolls: [2]
    - odds: {attacker: *kestrel, target: *springald, same_round: true, fire: [{id: punch, location: right_arm}]}
      refused: {saying: fired in this round}
    - odds: {attacker: *kestrel, target: *springald, same_round: true, fire: [punch]}
      answer: {attacks: [{location: left_arm, target_number: 6}]}

- name: a punch with no hand
  odds: {attacker: &barbican {design: lamtech/barbican}, target: *springald, fire: [{id: punch, location: right_arm}]}
  answer: {attacks: [{target_number: 6, mean_damage: 7.2222}]}

- name: a Guardian cannot kick
  odds: {attacker: {design: lamtech/kestrel, state: {mode: guardian}}, target: *springald, fire: [kick]}
  refused: {saying: Guardian}

- name: Artemis adds 2 to the cluster roll, and the caller may name a bin
  attack:
    attacker: *barbican
    target: *springald
    range: 7
    fire: [{id: lrm-15, bin: 2}]
    rolls: [4, 7, 7, 7, 7]
  events: [{kind: cluster, count: 12}, {kind: hit, damage: 5}, {kind: hit, damage: 5}, {kind: hit, damage: 2}]
  answer: {attacker.state.shots_left: {lrm-15-ammo-artemis: [8, 7]}}

- name: an anti-missile system meets only the first volley that hits
  odds:
    attacker:
      design: &twin {system: lamtech, catalog: 1.1.0, name: Twin, tons: 80, engine: {rating: 240}, equipment: [
        {id: streak-srm-2, location: left_torso, count: 2}, {id: streak-srm-2-ammo, location: left_torso},
        {id: ultra-ac-5, location: right_arm}, {id: ultra-ac-5-ammo, location: right_arm},
        {id: lb-10-x-ac, location: left_arm}, {id: lb-10-x-ac-ammo-cluster, location: left_arm},
        {id: narc, location: right_torso}, {id: narc-ammo, location: right_torso},
        {id: srm-6, location: right_torso}, {id: srm-6-ammo-narc, location: right_torso}]}
    target: *barbican
    range: 4
    fire: [{id: streak-srm-2, count: 2}]
  # Each hits 26 times in 36. Met, it is one missile; the second is met only if the first missed.
  answer: {attacks: [{mean_damage: 1.4444}, {mean_damage: 2.4877}]}

- name: a Streak that misses spends nothing, and one that hits has no cluster roll
  attack: {attacker: {design: *twin}, target: *springald, range: 1, fire: [{id: streak-srm-2, count: 2}], rolls: [2, 8, 7, 7]}
  answer: {attacker.status.ammunition_left.streak-srm-2-ammo: 49, target.status.locations.center_torso.armor: 27}

- name: an Ultra's two shots land apart, and a natural 2 jams it
  steps:
    - attack: &ultra {attacker: {design: *twin}, target: *springald, range: 3, fire: [{id: ultra-ac-5, shots: 2}], rolls: [8, 8, 7, 4]}
      answer: {target.status.locations: {center_torso: {armor: 26}, right_arm: {armor: 16}}}
    - attack: {<<: *ultra, rolls: [2]}
      answer: {attacker.status.ammunition_left.ultra-ac-5-ammo: 16}
    - attack: *ultra
      refused: {saying: jammed}

- name: LB-X pellets land one by one
  attack: {attacker: {design: *twin}, target: *springald, range: 3, fire: [lb-10-x-ac], rolls: [3, 2, 7, 7, 7]}
  events: [{kind: attack, target_number: 3}]
  answer: {target.status.locations.center_torso.armor: 28}

- name: a Narc pod guides the missiles of a later phase
  steps:
    - attack: {attacker: {design: *twin}, target: *springald, range: 3, fire: [narc], rolls: [8, 4]}
      answer: {target.status.locations.right_arm: {narc: true, armor: 21}}
    - attack: {attacker: {design: *twin}, target: *springald, range: 3, fire: [srm-6], rolls: [8, 2, 7, 7, 7]}
      events: [{kind: cluster, count: 3}]

- name: a pod can be shot down
  attack: {attacker: {design: *twin}, target: *barbican, range: 3, fire: [narc], rolls: [8, 3]}
  events: [{kind: defense, success: true}]

- name: a part whose effect is not modelled says so
  status: *barbican
  answer: {status.notes: ["Beagle Active Probe: its special effect in play is not modelled."]}

- name: a mech that has nothing in reach says which weapon falls short
  attack: {attacker: *kestrel, target: *springald, range: 30}
  events: [{kind: hold, text: "Kestrel makes no attack. Large Laser: It reaches 15 hexes, and the range is 30."}]

- name: with three mechs, one that is not in the last attack ends its phase by itself
  steps:
    - attack: {attacker: *barbican, target: *springald, range: 3, fire: [gauss-rifle, ppc], rolls: [12, 7, 12, 5], more_to_come: true}
    - attack: {attacker: *springald, target: *kestrel, range: 3, fire: [ac-10], rolls: [2], more_to_come: true}
    - attack: {attacker: *kestrel, target: *barbican, range: 3, fire: [srm-6], rolls: [2]}
    - damage: {target: *springald, hits: [], rolls: [6]}
      events: [{kind: piloting, target_number: 6, success: true}]
      answer: {target.status.acts_at: 2}
