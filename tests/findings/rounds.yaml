- path: /v1/lamtech/rounds
  body:
    design: lamtech/kestrel
    rounds:
      # Eight hexes take all of its 400 power, so nothing is left for a laser.
      - {move: {kind: ground, hexes: 8}, fire: [medium-laser]}
      - {fire: [ppc, {id: srm-6, shots: 2, ammunition: ac-2-ammo}]}
      - {transform: guardian, fire: [srm-6]}
      - {move: {kind: ground, hexes: 1}}
      - {move: {kind: boost}}
      - {}
      - {transform: plane, move: {kind: disengage}}
  findings:
    - lamtech/power-overspent
    - lamtech/weapon-not-mounted
    - lamtech/too-many-shots
    - lamtech/wrong-ammunition
    - lamtech/fire-while-transforming
    - lamtech/guardian-cannot-walk
    - lamtech/boost-without-transforming
    - lamtech/disengage-too-soon

- path: /v1/lamtech/rounds
  body:
    design: lamtech/kestrel
    rounds:
      - {transform: plane}
      # A plane flies 16 hexes at least, and its wings have 6 points.
      - {move: {kind: fly, hexes: 15}}
      - {move: {kind: jump, hexes: 1}}
      - {wing_damage: {left: 6}, move: {kind: fly, hexes: 16}}
  findings: [lamtech/speed-out-of-range, lamtech/wrong-mode, lamtech/flight-without-wings]

- path: /v1/lamtech/rounds
  body:
    design: lamtech/kestrel
    rounds: [{transform: plane}, {move: {kind: disengage}}, {}]
  findings: [lamtech/already-disengaged]

- path: /v1/lamtech/rounds
  body:
    design: lamtech/kestrel
    # A ton of SRM 6 ammunition has 15 shots.
    rounds: [&f {fire: [srm-6]}, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f]
  findings: [lamtech/out-of-ammunition]

- path: /v1/lamtech/rounds
  body:
    design: {system: lamtech, name: Slow, tons: 50, lam: true, engine: {rating: 145}}
    rounds: [{transform: guardian, move: {kind: boost}}]
  findings: [lamtech/weak-boost]

- path: /v1/lamtech/rounds
  body:
    design: lamtech/barbican
    rounds: [{move: {kind: ground, hexes: 4}}, {move: {kind: jump, hexes: 1}}, {transform: plane}]
  findings: [lamtech/assault-cannot-run, lamtech/jump-past-jets, lamtech/not-a-lam]

- path: /v1/lamtech/rounds
  body: {design: lamtech/barbican, start_mode: plane, rounds: [{}]}
  findings: [lamtech/start-mode-needs-lam]

- path: /v1/lamtech/rounds
  body:
    design: lamtech/kestrel
    # The left leg's fifth slot is LAM gear.
    state: {prone: true, locations: {left_leg: {criticals: [5]}}}
    rounds:
      - {move: {kind: ground, hexes: 1}}
      - {move: {kind: stand}}
      - {move: {kind: stand}}
      - {transform: guardian}
  findings: [lamtech/cannot-act, lamtech/cannot-stand, lamtech/transform-without-gear]
