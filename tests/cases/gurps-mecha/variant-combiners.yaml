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
  - &alpha {<<: *plain, name: Alpha}
  - &beta {<<: *plain, name: Beta}
  # With both cockpits and this ballast it weighs 2 × 1,365 lb, and costs $205,700.
  - &seats {id: normal-crew-station, count: 2}
  - &ballast {name: Ballast, weight_lb: 1335}
  - &big-body {<<: *body, components: [*seats, *npu, *ballast]}
  - &big {name: Titan, tl: 10, locations: [*big-body, *arms, *legs]}
  - &titan
    name: Titan
    design: *big
    mates:
      - {member: Alpha, to: body}
      - {member: Beta, to: body}
      - {member: Alpha, location: arm, to: arm}
      - {member: Beta, location: leg, to: leg}
  - &gun {name: Gun, weight_lb: 0, damage: 6d, ammunition: 20mm, shots: 100}
  - &tank {id: ultralight-tank, gallons: 10, fuel: rocket-fuel}
  - &rocket {id: chemical-rocket, thrust_lb: 10}
base: {system: gurps-mecha, catalog: 1.0.0, kind: combiner, rules: variant, name: Team, members: [*alpha, *beta], combinations: [*titan]}
cases:
  - name: S69 a member has a cockpit
    design:
      members: [*alpha, {<<: *beta, locations: [{<<: *body, components: [*npu, {name: Brain, weight_lb: 30}]}, *arms, *legs]}]
    findings: [{code: gurps-mecha/member-without-cockpit, pointer: /members/1/locations/0}, gurps-mecha/cockpit-mismatch]

  - name: S69 and is no worn battlesuit
    design: {members: [*alpha, {kind: battlesuit, name: Beta, tl: 10, pilot: {weight_lb: 150}}]}
    findings: [gurps-mecha/battlesuit-member, gurps-mecha/cockpit-mismatch, gurps-mecha/cockpit-mated-elsewhere, gurps-mecha/weight-mismatch]

  - name: S69 a member's limbs get no power from its combination
    design: {members: [*alpha, {<<: *beta, locations: [{<<: *body, components: [normal-crew-station, *npu, {name: Ballast, weight_lb: 30}]}, {kind: arm, count: 2, volume_cf: 10}, *legs]}]}
    findings: [{code: gurps-mecha/unpowered-limb, pointer: /members/1/locations/1}]

  - name: S69 a shell brings its core's cockpit and weight
    design:  # the shell weighs 713 lb by itself, as in shells.yaml
      members: [*alpha, {kind: core-shell, name: Beta, tl: 10, core: *beta, locations: [{kind: body}]}]
      combinations:
        - name: Titan
          design: {<<: *big, locations: [{<<: *body, components: [*seats, *npu, {<<: *ballast, weight_lb: 2048}]}, *arms, *legs]}
          mates: [{member: Alpha, to: body}, {member: Beta, to: body}, {member: Alpha, location: arm, to: arm}, {member: Alpha, location: leg, to: leg}]
    stats: {combinations.Titan.empty_lb: 3443}

  - name: S70 the combined mecha is a design of its own
    stats: {combinations.Titan: {kind: mecha, empty_lb: 2730, loaded_lb: 3130, volume_cf: 180, cost: 205700}}

  - name: S70 at its members' TL
    design: {members: [*alpha, {<<: *beta, tl: 9}]}
    findings: [{code: gurps-mecha/tl-mismatch, pointer: /members/1/tl}, gurps-mecha/weight-mismatch]

  - name: S71 it weighs what they do, to within 27.3 lb
    design: {combinations: [{<<: *titan, design: {<<: *big, locations: [{<<: *body, components: [*seats, *npu, {<<: *ballast, weight_lb: 1362.3}]}, *arms, *legs]}}]}
    stats: {combinations.Titan.empty_lb: 2757.3}
    findings: [{code: house-figure, message: "The target weight of a variant combination (target-weight) has house values for its figures. Ours: Dataweaver asks for equal weights, and does not say how near will do."}]

  - name: S71 and no less
    design: {combinations: [{<<: *titan, design: &light {<<: *big, locations: [{<<: *body, components: [*seats, *npu]}, *arms, *legs]}}]}
    findings: [{code: gurps-mecha/weight-mismatch, fix: {patch: [{value: {weight_lb: 1335}}]}}]

  - name: S71 until TL15
    design: {members: [{<<: *alpha, tl: 15}, {<<: *beta, tl: 15}], combinations: [{<<: *titan, design: {<<: *light, tl: 15}}]}
    absent: [gurps-mecha/weight-mismatch]

  - name: S72 it has its members' ammunition
    design:
      members: [&gunner {<<: *alpha, locations: [*body, {<<: *arms, components: [*gun]}, *legs]}, *beta]
      combinations: [{<<: *titan, design: {<<: *big, locations: [{<<: *body, components: [*seats, *npu, *ballast, {<<: *gun, ammunition: 20 MM, shots: 200}]}, *arms, *legs]}}]
    absent: [gurps-mecha/ammunition-mismatch]

  - name: S72 all of it, and no other
    design:
      members: [*gunner, *beta]
      combinations: [{<<: *titan, design: {<<: *big, locations: [{<<: *body, components: [*seats, *npu, *ballast, {<<: *gun, ammunition: 30mm, shots: 0}]}, *arms, *legs]}}]
    findings:
      - {code: gurps-mecha/ammunition-mismatch, message: 'It has 0 shots of "20mm"; its members have 200.'}
      - {code: gurps-mecha/ammunition-mismatch, message: 'No member uses the ammunition "30mm".'}

  - name: S73 it has its members' fuel
    design:
      members: [{<<: *alpha, locations: [*body, {<<: *arms, components: [*tank, *rocket]}, *legs]}, *beta]
      combinations: [{<<: *titan, design: &rocketeer {<<: *big, locations: [{<<: *body, components: [*seats, *npu, *ballast, *rocket, {<<: *tank, gallons: 20}]}, *arms, *legs]}}]
    absent: [gurps-mecha/fuel-mismatch]

  - name: S73 and no other
    design: {combinations: [{<<: *titan, design: *rocketeer}]}
    findings:
      - {code: gurps-mecha/fuel-mismatch, message: 'No member burns "Rocket fuel".'}
      - {code: gurps-mecha/fuel-mismatch, message: 'It has 20 gallons of "rocket-fuel"; its members have 0.'}

  - name: S74 it has their number and types of cockpit
    design: {combinations: [{<<: *titan, design: {<<: *big, locations: [{<<: *body, components: [*seats, cycle-crew-station, *npu, *ballast]}, *arms, *legs]}}]}
    findings: [{code: gurps-mecha/cockpit-mismatch, message: 'It has 1 of "cycle-crew-station"; its members have 0.'}]

  - name: S75 it has their cargo
    design: {members: [*alpha, {<<: *beta, locations: [{<<: *body, cargo_cf: 5}, *arms, *legs]}]}
    findings: [{code: gurps-mecha/cargo-mismatch, fix: {patch: [{path: /combinations/0/design/locations/0/cargo_cf, value: 5}]}}]

  - name: S76 a cockpit mates with its counterpart
    design: {combinations: [{<<: *titan, mates: [{member: Alpha, to: body}, {member: Beta, to: leg}, {member: Alpha, location: arm, to: arm}]}]}
    findings: [{code: gurps-mecha/cockpit-mated-elsewhere, pointer: /combinations/0/mates/1}]

  - name: S76 and every location has a mate
    design: {combinations: [{<<: *titan, mates: [{member: Alpha, to: body}, {member: Beta, location: body, to: body}]}]}
    findings: [gurps-mecha/unmated-location, {code: gurps-mecha/empty-location, pointer: /combinations/0/mates}]

  - name: S77 a member costs twice its own price and its share of the combination's
    stats: {member_costs: {Alpha: 616900, Beta: 616900}, cost: 1233800}  # 2 × (205,600 + 205,700 ÷ 2)

  - name: S78 in two combinations it pays a share of each, twice over
    design: {combinations: [*titan, {<<: *titan, name: Second}]}
    stats: {member_costs.Alpha: 822600}  # 2 × (205,600 + 2 × 102,850)

  - name: S78 and in three, three times over
    design: {combinations: [*titan, {<<: *titan, name: Second}, {<<: *titan, name: Third}]}
    stats: {member_costs.Alpha: 1542450}  # 3 × (205,600 + 3 × 102,850)

  - name: a variant combination has no locations but its design's
    design: {combinations: [{<<: *titan, locations: [{kind: body}]}]}
    problem: {code: invalid-value, pointer: /combinations/0/locations}
