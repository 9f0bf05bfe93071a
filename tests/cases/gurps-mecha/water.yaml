# The boat weighs 1,000 lb: structure 300, seat 30, power unit 225, jet 100, ballast 145, pilot 200.
pieces:
  - &npu {id: nuclear-power-unit, output_kw: 200}
  - &jet {id: fusion-air-ram, thrust_lb: 1000}
  - &ballast {name: Ballast, weight_lb: 145}
  - &hull {kind: body, volume_cf: 100, components: [normal-crew-station, *npu, *jet, *ballast]}
  - &body {kind: body, volume_cf: 100, components: [normal-crew-station, *npu]}
  - &walker [*body, {kind: arm, count: 2, st: 150, volume_cf: 10}, {kind: leg, count: 2, motive_kw: 95}]
  - &rocket {id: fusion-rocket, thrust_lb: 1000}
  - &sub {kind: body, volume_cf: 100, components: [normal-crew-station, *npu, *rocket]}
base: {system: gurps-mecha, catalog: 1.1.0, name: Boat, tl: 10, hull_lines: fine, locations: [*hull]}
cases:
  - name: fine lines
    # Drag 100 ÷ 15; draft 1.3 × 10 ÷ 15; it planes from 80%; 2 × 6 × ∛(1,000 ÷ 7) = 62.7.
    stats:
      loaded_lb: 1000
      locations.body.needed_cf: 44.525
      modes.standard.underwater: null
      modes.standard.water:
        {floats: true, flotation_lb: 4800, draft_ft: 0.9, drag: 7, thrust_lb: 1000, planes: true, speed_mph: 65, waccel: 20}

  - name: very fine lines need 105% of the weight to plane
    # 6 × ∛(1,000 ÷ 5) = 35.1.
    design: {hull_lines: very fine}
    stats: {modes.standard.water: {flotation_lb: 4500, drag: 5, planes: false, speed_mph: 35}}

  - name: a catamaran has a fifth more Hl
    design: {features: [catamaran]}
    stats: {modes.standard.water.drag: 6}

  - name: streamlining adds a tenth above 50 mph
    design: {streamlining: good}
    stats: {modes.standard.water.speed_mph: 70}

  - name: with little streamlining the most is 150 mph
    # 8,000 lb: drag 400 ÷ 15; 12 × ∛(100,000 ÷ 27) = 186.
    design:
      locations:
        - {kind: body, volume_cf: 200, components: [normal-crew-station, *npu, {<<: *jet, thrust_lb: 100000}, {<<: *ballast, weight_lb: 1995}]}
    stats: {loaded_lb: 8000, modes.standard.water: {drag: 27, speed_mph: 150}}

  - name: contragravity leaves a tenth of the weight
    # 100^(2/3) ÷ 15 = 1.4.
    design:
      locations: [{<<: *hull, components: [normal-crew-station, *npu, *jet, {<<: *ballast, static_lift_lb: 5000}]}]
    stats: {modes.standard.water: {drag: 1, draft_ft: 0.4}}

  - name: too heavy to float
    design:
      locations: [{<<: *hull, components: [normal-crew-station, *npu, *jet, {<<: *ballast, weight_lb: 5000}]}]
    stats: {modes.standard.water: {floats: false, speed_mph: 0}}
    findings: [{code: gurps-mecha/sinks, message: "It weighs 5,855 lb; its hull floats 4,800."}]

  - name: legs paddle at 2 lb a kW, and folding changes the thrust but not the drag
    # 1,565^(2/3) ÷ 5 = 27; 6 × ∛(190 ÷ 27) = 11.5.
    design: {hull_lines: mediocre, locations: *walker, modes: [{name: a}, {name: b, folded: [arm, leg]}]}
    stats:
      modes.a.water: {drag: 27, thrust_lb: 190, planes: false, speed_mph: 11}
      modes.b.water: {drag: 27, thrust_lb: 0, speed_mph: 0}

  - name: a flexibody swims at 5 lb a kW
    design: {locations: [{<<: *body, motive_kw: 40}]}
    stats: {modes.standard.water.thrust_lb: 200}

  - name: a submarine
    # The body needs 33.25 × 1.2 × 1.25. Under water: 6,250^(2/3) ÷ 10 = 34; 6 × ∛(1,000 ÷ 34) = 18.5.
    design: {hull_lines: submarine, features: [submersible], locations: [*sub]}
    stats:
      loaded_lb: 1105
      locations.body.needed_cf: 49.875
      modes.standard.water.flotation_lb: 6250
      modes.standard.underwater: {weight_lb: 6250, drag: 34, thrust_lb: 1000, speed_mph: 19, uaccel: 3.2}

  - name: a submersible's turret floats too, and a jet gives nothing under water
    design: {hull_lines: null, features: [submersible], locations: [*hull, {kind: turret, volume_cf: 8}]}
    stats: {modes.standard.water.flotation_lb: 6750, modes.standard.underwater.thrust_lb: 0}

  - name: it cannot dive with its cockpit open
    design: {features: [submersible], locations: [*sub], modes: [{name: a}, {name: b, cockpit: exposed}]}
    stats: {modes.a.underwater.thrust_lb: 1000, modes.b.underwater: null}

  - name: with no hull for it, there is no water performance
    design: {hull_lines: null}
    stats: {modes.standard: {water: null, underwater: null}}

  - name: the first catalog's submersible is only heavier
    design: {catalog: 1.0.0, hull_lines: null, features: [submersible], locations: [*sub]}
    stats: {loaded_lb: 1105, locations.body.needed_cf: 33.25, modes.standard.water: null}

  - name: the first catalog has no hull lines
    design: {catalog: 1.0.0}
    problem: {code: unknown-part, pointer: /hull_lines}

  - name: homebrew hull lines need the table
    design: {catalog: 1.0.0, homebrew: [{id: fine, kind: hull-lines, name: Fine, flotation_lb_per_cf: 48}]}
    problem: {code: missing-key, pointer: /homebrew/0}
