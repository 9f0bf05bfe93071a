# Karich: 75 SP, AC 18, SAMD 60, acts every 6, 7, 9 or 11 segments.
# Hastatus: 70 SP, AC 16, SAMD 45, acts every 6, 7, 9 or 11.
- name: an exchange of fire, from initiative on
  steps:
    - status: {design: lorica/karich, rolls: [3]}
      answer: {status.acts_at: 3}
    - status: {design: lorica/hastatus, rolls: [5]}
    - attack:
        attacker: &karich {design: lorica/karich}
        target: &hastatus {design: lorica/hastatus}
        rolls: [17, 22, 4, 16, 7, 19, 5, 2]
      # 22, and missiles of 28 + 30 less 45.
      events: [{kind: defense, damage: 45}, {kind: damage, damage: 35}]
      answer:
        acts_next: [target]
        target.status: {structural_points: 35, action_interval: 9, acts_at: 5}
        attacker.status: {acts_at: 9, ammunition_left: {lr-missiles-3: 4, sr-missiles-2: 2}}
    - attack: {attacker: *hastatus, target: *karich, rolls: [18, 20, 11, 7, 20, 10]}
      answer:
        attacker.status: {acts_at: 14, ammunition_left: {slug-thrower-3: 9, lr-missiles-3: 2}}
        target.status: {structural_points: 55, acts_at: 9}
    - attack: {attacker: *karich, target: *hastatus, fire: []}
      answer: {attacker.status.acts_at: 16}

- name: odds, with missiles against a SAMD
  odds: {attacker: *karich, target: *hastatus, fire: [laser-m-viii, sr-missiles-2]}
  # Rolls of 8 to 20 leave 3, 9 … 75, which is 507 in 20, at a chance of a quarter.
  answer:
    attacks:
      - {target_number: 16, chance: 0.25, mean_damage: 5.5}
      - {chance: 0.25, mean_damage: 6.3375}
    mean_damage: 11.8375

- name: a pilot's bonus and the caller's modifiers are named
  odds:
    attacker: {design: lorica/karich, pilot: {attack_bonus: 3}}
    target: *hastatus
    modifiers: [{reason: cover, value: 2}]
  answer:
    attacks.0:
      target_number: 15
      chance: 0.3
      modifiers: [{value: 16}, {reason: attack bonus, value: -3}, {reason: cover, value: 2}]

- name: a natural 20 is nothing special
  odds: &hopeless
    attacker: *karich
    target: *hastatus
    modifiers: [{reason: smoke, value: 5}]
    fire: [laser-m-viii]
  answer: {attacks.0.chance: 0}

- name: unless the settings say so
  odds: {<<: *hopeless, settings: {sure_naturals: true, double_on_20: true}}
  answer: {attacks.0: {chance: 0.05, mean_damage: 2.2}, settings.sure_naturals: true}

- name: slugs against half a shield
  odds: {attacker: *hastatus, target: *karich, settings: {slugs_halve_shields: true}}
  answer: {attacks.0.target_number: 14, attacks.1.target_number: 18}

- name: in one segment both fire, and both may die
  steps:
    - attack:
        attacker: {design: lorica/karich, state: {structural_points: 5, next_segment: 4}}
        target: {design: lorica/hastatus, state: {structural_points: 5, next_segment: 4}}
        fire: [laser-m-viii]
        rolls: [20, 10]
      answer: {target.status: {destroyed: true, acts_at: 4}, acts_next: [target]}
    - attack: {attacker: *hastatus, target: *karich, fire: [slug-thrower-3], rolls: [20, 10]}
      answer: {target.status.destroyed: true, acts_next: []}
    - attack: {attacker: *hastatus, target: *karich}
      refused: {code: barred-attack, saying: destroyed}

- name: the faster may go first
  attack:
    attacker: {design: lorica/karich, state: {next_segment: 4}}
    target: {design: lorica/triarius, state: {structural_points: 5, next_segment: 4}}
    fire: [laser-m-viii]
    rolls: [20, 10]
    settings: {ties: faster_first}
  answer: {target.status.acts_at: null}

- name: damage in the segment in which it acted lengthens its wait
  attack:
    attacker: {design: lorica/hastatus, state: {next_segment: 4}}
    target: {design: lorica/karich, state: {last_segment: 4, next_segment: 10}}
    fire: [slug-thrower-3]
    rolls: [20, 20]
  answer: {target.status.acts_at: 11}

- name: later damage does so only by a setting
  damage:
    target: {design: lorica/karich, state: {next_segment: 10}}
    hits: [{damage: 40}, {damage: 60, missile: true}]
    settings: {damage_delays: true}
  answer: {target.status: {structural_points: 35, acts_at: 13}}

- name: a SAMD against each hit
  attack: &salvo
    attacker: *karich
    target: *hastatus
    fire: [{id: sr-missiles-2, count: 2}]
    rolls: [20, 5, 20, 10]
    settings: {samd: each_hit}
  answer: {target.status.structural_points: 55}

- name: a SAMD once a round
  steps:
    - attack: {<<: *salvo, rolls: [20, 5, 1], settings: {samd: once_a_round}}
      answer: {target.status.structural_points: 70}
    - attack: {<<: *salvo, rolls: [20, 5, 1], settings: {samd: once_a_round}}
      answer: {target.status.structural_points: 40}
    - attack: {<<: *salvo, rolls: []}
      refused: {code: barred-attack, pointer: /fire/0, saying: no shots}

- name: where range counts, a weapon must reach
  odds: {attacker: *karich, target: *hastatus, range: 17, settings: {reach: {laser: 18}}}
  answer: {attacks: [{id: laser-m-viii}], barred.0.id: lr-missiles-3}

- name: a mech moves or fires
  attack:
    attacker: &advancing {design: lorica/karich, move: {kind: advance}}
    target: *hastatus
    fire: [laser-m-viii]
  refused: {code: barred-attack, saying: moves}

- name: or does both
  odds:
    attacker: *advancing
    target: *hastatus
    range: 14
    settings: {start_range: 20, action: move_and_fire}
  answer: {barred: []}

- name: one weapon an action
  odds: {attacker: *hastatus, target: *karich, settings: {action: one_weapon}}
  answer: {attacks: [{id: lr-missiles-3}]}

- name: a weapon that it lacks
  attack: {attacker: *karich, target: *hastatus, fire: [{id: laser-m-viii, count: 2}], seed: 1}
  refused: {code: barred-attack, pointer: /fire/0, saying: has 1}

- name: a state with more than the design
  status: {design: lorica/karich, state: {shots_left: {sr-missiles-2: [2, 3]}}}
  refused: {code: state-mismatch, pointer: /state/shots_left/sr-missiles-2/1}

- name: a mech whose points are edited to 0 loses its booked action
  attack: {attacker: {design: lorica/karich, state: {structural_points: 0, next_segment: 9}}, target: *hastatus, seed: 1}
  refused: {code: barred-attack, saying: destroyed}

- name: a mech that is destroyed before its segment does not fire back
  attack:
    attacker: {design: lorica/karich, state: {next_segment: 3}}
    target: {design: lorica/hastatus, state: {structural_points: 20, next_segment: 4}}
    fire: [laser-m-viii]
    rolls: [16, 20]
  answer: {target.status: {destroyed: true, acts_at: null}, acts_next: [attacker]}

- name: a 20 doubles a missile before the SAMD, and a 1 always misses
  attack:
    attacker: {design: lorica/karich, pilot: {attack_bonus: 15}}
    target: *hastatus
    fire: [{id: lr-missiles-3, count: 2}]
    rolls: [1, 20, 10]
    settings: {sure_naturals: true, double_on_20: true}
  # 80, less 45.
  answer: {target.status.structural_points: 35, attacker.status.ammunition_left.lr-missiles-3: 4}

- name: a SAMD once a battle waits for a missile that hits
  steps:
    - attack: &once {attacker: *karich, target: *hastatus, fire: [lr-missiles-3], rolls: [2], settings: {samd: once_a_battle}}
    - attack: {<<: *once, rolls: [16, 10]}
      answer: {target.status.structural_points: 70}
    - attack: {<<: *once, rolls: [16, 10]}
      answer: {target.status.structural_points: 30}

- name: a retreat opens the range by its Move
  attack: {attacker: {design: lorica/karich, move: {kind: retreat}}, target: *hastatus, range: 5, settings: {start_range: 20}}
  events: [{kind: move, range_change: 8}, {kind: turn, segment: 7}]

- name: ending a phase changes nothing
  damage: {target: {design: lorica/karich, state: {next_segment: 9}}, hits: []}
  answer: {events: [], target.status: {structural_points: 75, acts_at: 9}}

- name: a unit is more than the name of its design
  duel: {sides: [lorica/karich, lorica/hastatus]}
  refused: {code: wrong-type, pointer: /sides/0, saying: an object with a "design"}
