# The plain mecha is worked out in base-sequence.yaml: 1,565 lb loaded, 180 cf and $205,600.
pieces:
  - &npu {id: nuclear-power-unit, output_kw: 200}
  - &body {kind: body, volume_cf: 100, components: [normal-crew-station, *npu]}
  - &arms {kind: arm, count: 2, st: 150, volume_cf: 10}
  - &legs {kind: leg, count: 2, motive_kw: 95}
  - &wings {kind: wing, count: 2, volume_cf: 10}
  - &jets {id: reactionless-thruster, name: jets, thrust_lb: 100}  # 50 lb, 50 kW
  - &jet-body {<<: *body, components: [normal-crew-station, *npu, *jets]}
  - &plain {tl: 10, locations: [*body, *arms, *legs]}
  - &suit {kind: battlesuit, name: Suit, tl: 10, pilot: {weight_lb: 150}}
base: {system: gurps-mecha, catalog: 1.0.0, kind: core-shell, name: Shell, tl: 10, core: {<<: *plain, name: Core}}
cases:
  - name: S49 a shell is a master-slave suit for its core's weight and volume
    # 1.2 × 1,565 lb; ($3,000 + 20 × 1,565) ÷ 4. A body of 180 cf has 200 sf: 400 lb, $10,000.
    design: {locations: [{kind: body}]}
    stats:
      suit_system: {rated_lb: 1565, weight_lb: 1878, volume_cf: 180, cost: 8575, master_slave: true, is_battlesuit: false}
      empty_lb: 713
      loaded_lb: 2278
      cost: 18575
      cost_with_core: 224175
      core.modes.standard.ground.speed_mph: 90

  - name: S49 its system can be lightweight, as a suit's can
    design: {tl: 11, lightweight: true, locations: [{kind: body}]}  # 1.1 × 1,565; 156.5 + 200 × 1.5
    stats: {suit_system: {weight_lb: 1721.5, options: [lightweight]}, empty_lb: 456.5}

  - name: S49 it carries a pilot who would carry the core
    design:  # a body of 12 sf weighs 24 lb, and its controls 0.2 × 128 × 10 ÷ 16 = 16
      locations: [{kind: body}]
      core:
        <<: *suit
        locations: [{kind: body, volume_cf: 2.6}]
        pilot: {weight_lb: 128, anatomy: [{name: body, roles: [body]}, {name: leg, roles: [leg], count: 2, exposed: true}]}
    stats: {core.loaded_lb: 40, suit_system.rated_lb: 168}

  - name: S49 the core's findings point into the core
    design: {locations: [{kind: body}], core: {name: Core, tl: 10, locations: [*body, {<<: *legs, volume_cf: 10}]}}
    findings: [{code: gurps-mecha/legs-too-small, pointer: /core/locations/1/volume_cf}]

  - name: S50 a wrap-around shell holds each of the core's locations in its own
    design: {wrap_around: true}  # the body has 100 of 180 cf, and an arm 10
    stats:
      suit_system.controls:
        body: {volume_cf: 100, weight_lb: 1043.3333, cost: 4763.8889}
        arm: {count: 2, volume_cf: 10, weight_lb: 104.3333, location: arm}
      locations: {body: {volume_cf: 100}, arm: {volume_cf: 10}, leg: {volume_cf: 30}}
      loaded_lb: 2538  # 1,878 + 660

  - name: S50 every one of them, like for like
    design: {wrap_around: true, locations: [{kind: body}, {kind: arm, name: sleeve, wraps: arm}]}
    findings: [{code: gurps-mecha/core-not-wrapped, pointer: /locations}, {code: gurps-mecha/core-not-wrapped, pointer: /locations/1}]

  - name: S50 and its body is at most ten times the core's
    design: {wrap_around: true, locations: [{kind: body, volume_cf: 1001}, {kind: arm, count: 2}, {kind: leg, count: 2}]}
    findings: [gurps-mecha/too-large-to-wear]

  - name: S50 and it transforms only as a worn suit does
    design: {wrap_around: true, modes: [{name: a}, {name: b}]}
    findings: [{code: gurps-mecha/suit-mode-not-cycle, pointer: /modes/1}]

  - name: S51 a shell around a battlesuit is one, handled by its size against the pilot's
    design: {core: *suit, locations: [{kind: body, volume_cf: 100}]}
    stats: {suit_system: {is_battlesuit: true, size_difference: 2, handling_modifier: null}}
    absent: [house-figure]

  - name: S51 an owner of the book supplies the table
    design:
      core: *suit
      locations: [{kind: body, volume_cf: 100}]
      homebrew: [{id: handling, kind: table, name: Handling, from_difference: [0, 2, 3], modifier: [0, -1, -2]}]
    stats: {suit_system.handling_modifier: -1}
