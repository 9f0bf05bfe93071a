# Warden: HT 12; body 300 HP and DR 100; head 48, arms 144 and legs 120 each, at DR 60.
- name: DR comes off, after any armor divisor
  steps:
    - damage: {target: &warden {design: gurps-mecha/walker}, hits: [{damage: 92}]}
      answer: {target.status: {summary: Undamaged, locations: {body: {hp: 300}}}}
    # 100 ÷ 3 is 33, and 100 ÷ 0.5 is 200.
    - damage:
        target: *warden
        hits: [{damage: 92, armor_divisor: 3}, {damage: 201, armor_divisor: 0.5}]
      events: [{kind: damage, damage: 59}, {kind: damage, damage: 1}]
      answer: {target.state: {hp_left: {body: [240]}}, target.status.disabled: false}

- name: a biped with one leg cannot walk, and nothing passes to the body
  steps:
    - damage: {target: *warden, hits: [{damage: 179, location: leg 2}]}
      answer: {target.status.modes.standard.ground.move: 30}
    - damage: {target: *warden, hits: [{damage: 61, location: Leg 2}]}
      events: [{kind: disabled, location: leg 2}]
      answer:
        target.status:
          locations: {body: {hp: 300}, leg: {hp: 0, hp_each: [120, 0], count: 1, disabled: false}}
          # Half of the legs' 200 kW is no longer drawn.
          modes: {standard: {ground: null, power: {draw_kw: 103.5}}}
    - damage: {target: *warden, hits: [{damage: 179, location: leg 2}, {damage: 999, location: leg 2}]}
      events: [{kind: damage, damage: 119}, {kind: damage, damage: 939}, {kind: destroyed}]
      answer: {target.status: {destroyed: false, summary: "Damaged, leg 2 destroyed"}}

- name: a hit on a pair strikes the first that has hit points left
  damage: {target: *warden, hits: [{damage: 204, location: arm}, {damage: 70, location: arm}]}
  answer: {target.status: {locations: {arm: {hp_each: [0, 134]}}, modes: {standard: {arms: {arm: {count: 1, st: 100}}}}}}

- name: the body is disabled at 0, and rolls HT at each multiple below
  steps:
    - damage: {target: *warden, hits: [{damage: 400}]}
      answer:
        target.status:
          {disabled: true, destroyed: false, weapons: [{count: 0}], modes: {standard: {ground: null}}}
    - damage: {target: *warden, hits: [{damage: 700}]}
      answer: {needs: {dice: 3d6}, target.state.hp_left.body: [0]}
    - damage: {target: *warden, hits: [{damage: 700}], rolls: [12, 3]}
      events: [{kind: ht, success: true}, {kind: ht, success: true}]
      answer: {target.status: {destroyed: false, locations: {body: {hp: -600}}}}
    - damage: {target: *warden, hits: [{damage: 399}]}
    - damage: {target: *warden, hits: [{damage: 101}], rolls: [13]}
      events: [{kind: ht, success: false}, {kind: destroyed}]
      answer: {target.state.failed_ht: [body]}
    - status: *warden
      answer: {status: {destroyed: true, summary: Destroyed}}

- name: the body is destroyed with no roll at five times its hit points
  damage: {target: *warden, hits: [{damage: 1900}]}
  answer: {target.status.destroyed: true}

- name: a ruling is a setting
  damage: {target: *warden, hits: [{damage: 400}], settings: {body_destroyed_at: 0}}
  answer: {target.status.destroyed: true}

- name: what is in a disabled location stops
  status:
    design: &peregrine gurps-mecha/transformer
    state: {mode: raptor, hp_left: {arm: [0, 1], wing: [0, 0]}}
  answer: {status: {weapons: [{name: Pulse laser, count: 1, barred: null}], mode: raptor}}

- name: what is folded cannot be aimed at, and does not fire
  steps:
    - status: {design: *peregrine, state: {mode: fighter}}
      answer: {status.weapons: [{count: 0, barred: Its location is folded away.}]}
    - damage: {target: {design: *peregrine}, hits: [{damage: 99, location: arm 1}]}
      refused: {code: barred-attack, pointer: /hits/0/location}

- name: a cycle that loses a wheel stops
  status: {design: gurps-mecha/cycle-suit, state: {mode: cycle, hp_left: {wheels: [0, 1]}}}
  answer: {status.modes.cycle.ground: null}

- name: partial armor, and faces
  steps:
    - damage:
        target: &scanty
          design:
            system: gurps-mecha
            name: Scanty
            tl: 9
            armor: {type: standard-laminate, dr: 21}
            locations:
              - {kind: body, volume_cf: 100, face_dr: {back: 5}, components: [roomy-crew-station]}
              - {kind: turret, volume_cf: 100, armor: {coverage: coverage-cheesecake}}
        hits:
          - {damage: 22, side: rear}
          - {damage: 22, side: top}
          - {damage: 22, location: turret}
          - {damage: 22, location: turret}
          - {damage: 22, location: turret, kind: swing}
          - {damage: 22, location: turret, kind: blast}
        rolls: [4, 5]
      events: [{damage: 17}, {damage: 1}, {damage: 1}, {damage: 22}, {damage: 1}, {damage: 12}]

# Paragon's left leg is Notus: a body of 60 square feet and 90 HP, and four legs of 17 and 26. DR is 60.
- name: a hit on a combined location strikes what is mated there, by area
  steps:
    - damage: {target: &force {design: gurps-mecha/combiner-revised}, hits: [{damage: 70, location: left leg}]}
      answer: {needs: {dice: 1d100}}
    - damage:
        target: *force
        hits: [{damage: 70, location: left leg}, {damage: 70, location: left leg}, {damage: 70}]
        rolls: [46, 47]
      events: [{location: "Notus: body"}, {location: "Notus: leg 1"}, {location: "Crown: body"}]
      answer:
        target.status.members.Notus.locations: {body: {hp: 80}, leg: {hp_each: [16, 26, 26, 26]}}
        target.status.combinations.Paragon.modes.combined.ground.move: 30
    - damage: {target: *force, hits: [{damage: 140, location: "Notus: body"}]}
      answer:
        target.status:
          disabled: false
          members: {Notus: {disabled: true}}
          combinations: {Paragon: {modes: {combined: {ground: null}}}}
    - damage: {target: *force, hits: [{damage: 238}]}
      answer: {target.status: {disabled: true, destroyed: false}}

- name: a quadruped walks on three legs
  status: {design: gurps-mecha/combiner-revised, state: {hp_left: {"Boreas: leg": [0, 26, 26, 26]}}}
  answer: {status.members.Boreas.modes.hound.ground: {count: 3, using: [{location: leg, count: 3}]}}

- name: a state must fit the design
  steps:
    - status: {design: gurps-mecha/walker, state: {hp_left: {leg: [1]}}}
      refused: {code: state-mismatch, pointer: /state/hp_left/leg}
    - status: {design: gurps-mecha/walker, state: {hp_left: {body: [301]}}}
      refused: {code: state-mismatch, pointer: /state/hp_left/body/0}
    - status: {design: gurps-mecha/walker, state: {hp_left: {bdy: [1]}}}
      refused: {code: state-mismatch, suggestions: [body]}
    - status: {design: gurps-mecha/walker, state: {failed_ht: [arm]}}
      refused: {code: state-mismatch, saying: not a body}
    - damage: {target: *warden, hits: [{damage: 1, location: leg 3}]}
      refused: {code: unknown-name, pointer: /hits/0/location}

- name: the other routes say that they do not cover it
  odds: {attacker: *warden, target: *warden}
  refused: {code: not-covered, saying: Roll at the table}

- name: a subassembly is destroyed at exactly minus its hit points, and the body rolls at exactly that
  steps:
    - damage: {target: *warden, hits: [{damage: 155, location: head}]}
      answer: {target.status.locations.head: {hp: -47, disabled: true, destroyed: false}}
    - damage: {target: *warden, hits: [{damage: 61, location: head}]}
      answer: {target.status: {disabled: false, locations: {head: {destroyed: true}}}}
    - damage: {target: *warden, hits: [{damage: 699}]}
    - damage: {target: *warden, hits: [{damage: 101}], rolls: [12]}
      answer: {target.status: {destroyed: false, locations: {body: {hp: -300}}}}

- name: an open frame meets a shot on a 1 or a 2
  damage:
    target:
      design:
        system: gurps-mecha
        name: Cage
        tl: 9
        armor: {type: standard-laminate, dr: 20, coverage: coverage-open-frame}
        locations: [{kind: body, volume_cf: 100, components: [roomy-crew-station]}]
    hits: [{damage: 25}, {damage: 25}]
    rolls: [2, 3]
  events: [{damage: 5}, {damage: 25}]
