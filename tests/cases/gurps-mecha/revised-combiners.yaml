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
  - &alpha {<<: *plain, name: Alpha, modes: &modes [{name: solo}, {name: Titan}]}
  - &beta {<<: *alpha, name: Beta}
  # Wheels of 10 cf. Their 40 kW drivetrain is in the body.
  - &car {<<: *alpha, locations: [*body, {kind: wheels, motive_kw: 40}]}
  - &plane {<<: *alpha, locations: [*body, {<<: *wings, volume_cf: 30}]}
  - &a-body {member: Alpha, to: body}
  - &b-body {member: Beta, to: body}
  - &a-arms {member: Alpha, location: arm, to: arm}
  - &b-arms {member: Beta, location: arm, to: arm}
  - &a-legs {member: Alpha, location: leg, to: leg}
  - &b-legs {member: Beta, location: leg, to: leg}
  - &titan
    name: Titan
    locations: [{kind: body}, {kind: arm, count: 2}, {kind: leg, count: 2}]
    mates: [*a-body, *b-body, *a-arms, *b-arms, *a-legs, *b-legs]
  - &lump {name: Titan, locations: [{kind: body}], mates: [*a-body, *b-body]}
  - &truck
    name: Titan
    locations: [{kind: body}, {kind: wheels}]
    mates: [*a-body, *b-body, &a-wheels {member: Alpha, location: wheels, to: wheels}, {<<: *a-wheels, member: Beta}]
  - &bomber
    name: Titan
    locations: [{kind: body}, {kind: wing, count: 2}]
    mates: [*a-body, *b-body, &a-wings {member: Alpha, location: wing, to: wing}, {<<: *a-wings, member: Beta}]
base: {system: gurps-mecha, catalog: 1.0.0, kind: combiner, name: Team, members: [*alpha, *beta], combinations: [*titan]}
cases:
  - name: S52 each member sets a mode aside
    design: {members: [*alpha, {<<: *beta, modes: [{name: solo}]}]}
    findings: [{code: gurps-mecha/no-combining-mode, pointer: /members/1/modes}]

  - name: S52 one for each combination
    design: {combinations: [*titan, {<<: *lump, name: Lump, mode: titan}]}
    findings: [{code: gurps-mecha/no-combining-mode, pointer: /combinations/1/mode}]

  - name: S52 a worn battlesuit is no member
    design: {members: [*alpha, &suit {kind: battlesuit, name: Beta, tl: 10, pilot: {weight_lb: 150}, modes: [{name: solo}, {name: Titan, cockpit: cycle}]}]}
    findings: [{code: gurps-mecha/battlesuit-member, pointer: /members/1}]

  - name: S52 a master-slave suit may be
    design: {members: [*alpha, {<<: *suit, master_slave: true}]}
    findings: [{code: gurps-mecha/master-slave-member, severity: warning}]

  - name: S52 it takes two
    design: {combinations: [{<<: *lump, members: [alpha], mates: [*a-body]}]}
    findings: [gurps-mecha/too-few-members, gurps-mecha/unused-member]

  - name: S52 a member's own findings point into it
    design: {members: [*alpha, {<<: *beta, locations: [{<<: *body, volume_cf: 30}, *arms, *legs]}]}
    findings: [{code: gurps-mecha/location-overfull, pointer: /members/1/locations/0/volume_cf}]

  - name: S53 every location of a member is mated
    design: {combinations: [{<<: *titan, mates: [*a-body, *a-arms, *a-legs, *b-arms]}]}
    findings: [{code: gurps-mecha/unmated-location, pointer: /combinations/0/mates}]

  - name: S53 just once
    design: {combinations: [{<<: *lump, mates: [*a-body, *b-body, {<<: *a-arms, to: body}, {<<: *a-arms, to: body, count: 1}]}]}
    findings: [gurps-mecha/mated-twice]

  - name: S53 and every combined location has a mate
    design: {combinations: [{<<: *titan, mates: [*a-body, *b-body, *a-legs]}]}
    findings: [{code: gurps-mecha/empty-location, pointer: /combinations/0/mates}]

  - name: S53 a pair can be split
    design:
      combinations:
        - name: Titan
          locations: [{kind: body}, {kind: arm}]
          mates: [*a-body, *b-body, {<<: *a-arms, count: 1}]
    stats:
      combinations.Titan.locations: {arm: {volume_cf: 10}, body: {volume_cf: 350}}
      mates.Titan.1: {to: body, member: Alpha, location: arm, count: 1}

  - name: S53 the like limbs of two members make a pair
    design: {combinations: [&one-each {<<: *titan, mates: [*a-body, *b-body, *a-legs, {<<: *a-arms, count: 1}, {<<: *b-arms, count: 1}]}]}
    stats: {combinations.Titan.modes.combined.arms.arm: {count: 2, st: 150}}

  - name: S53 and unlike ones do not
    design: {members: [*alpha, {<<: *beta, locations: [*body, {<<: *arms, st: 149}, *legs]}], combinations: [*one-each]}
    findings: [gurps-mecha/uneven-mating]

  - name: S53 a mate names a member
    design: {combinations: [{<<: *lump, mates: [{member: Alfa, to: body}]}]}
    problem: {code: unknown-name, pointer: /combinations/0/mates/0/member, suggestions: [Alpha]}

  - name: S54 wheels of a tenth of the body will do
    design: {members: [*car, {<<: *car, name: Beta}], combinations: [*truck]}
    stats: {combinations.Titan.locations: {body: {volume_cf: 200}, wheels: {volume_cf: 20}}}

  - name: S54 less will not
    design: {members: [*car, {<<: *car, name: Beta}], combinations: [{<<: *truck, mates: [*a-body, *b-body, *a-wheels]}]}
    findings: [{code: gurps-mecha/combined-wheels-too-small, message: The wheels total 10 cf; a body of 210 cf needs 21.}]

  - name: S54 and only wheels are wheels
    design: {members: [*car, *beta], combinations: [{<<: *truck, mates: [*a-body, *b-body, *a-wheels, {<<: *b-legs, to: wheels}]}]}
    findings: [{code: gurps-mecha/wrong-mate, pointer: /combinations/0/mates/3}]

  - name: S55 wings of 60% of the body will do
    design: {members: [*plane, {<<: *plane, name: Beta}], combinations: [*bomber]}
    stats: {combinations.Titan.locations.wing: {count: 2, volume_cf: 60}}

  - name: S55 less will not
    design: {members: [*plane, {<<: *beta, locations: [*body, {<<: *wings, volume_cf: 29}]}], combinations: [*bomber]}
    findings: [gurps-mecha/combined-wings-too-small]

  - name: S55 and only wings are wings
    design: {members: [*plane, *beta], combinations: [{<<: *bomber, mates: [*a-body, *b-body, *a-wings, {<<: *b-legs, to: wing}]}]}
    findings: [gurps-mecha/wrong-mate, gurps-mecha/combined-wings-too-small]  # 120 cf against 220

  - name: S56 a body with a wheeled drivetrain can be an arm
    design:
      members: [*car, *beta]
      combinations: [&one-arm {name: Titan, locations: [{kind: body}, {kind: arm}], mates: [{member: Alpha, to: arm}, *b-body]}]
    stats: {combinations.Titan.modes.combined.arms.arm.st: 3200}  # 80 × 40

  - name: S56 another body cannot
    design: {members: [*plane, *beta], combinations: [*one-arm]}
    findings: [gurps-mecha/limb-without-joint]

  - name: S57 weights and volumes add up
    stats:
      combinations.Titan: {empty_lb: 2730, loaded_lb: 3130, loaded_tons: 1.565, volume_cf: 360, size_modifier: 4, cost: 444200}
      member_costs: {Alpha: 222100, Beta: 222100}
      cost: 444200

  - name: S58 legs have the power of every drivetrain and motor mated to them
    design: {combinations: [{<<: *titan, mates: [*a-body, *b-body, *a-arms, {<<: *b-arms, to: leg}, *a-legs, *b-legs]}]}
    stats: {combinations.Titan.modes.combined.ground.motive_kw: 191}  # 2 × 95 + 300 ÷ 300

  - name: S58 less what a member's mode restricts
    design:
      members: [*alpha, {<<: *beta, modes: [{name: solo}, {name: Titan, restricted: [{location: leg, factor: 0.2}, {location: arm}]}]}]
    stats:
      combinations.Titan.modes.combined: {ground: {motive_kw: 114}, arms: {arm: {st: 150}}, power: {draw_kw: 191.5}}  # 95 + 19

  - name: S59 wheels have the power of those mated to the body
    design:
      members: [{<<: *car, locations: [*body, {kind: wheels, motive_kw: 40, volume_cf: 30}]}, *beta]
      combinations: [{<<: *truck, mates: [*a-body, *b-body, *a-wheels]}]
    stats: {combinations.Titan.modes.combined.ground: {system: wheels, count: 4, motive_kw: 136}}  # 40 + 95 + 1

  - name: S59 it may have both wheels and legs
    design:
      members: [{<<: *car, locations: [*body, {kind: wheels, volume_cf: 30}]}, *beta]
      combinations: [{name: Titan, locations: [{kind: body}, {kind: wheels}, {kind: leg, count: 2}], mates: [*a-body, *b-body, *a-wheels, *b-legs]}]
    absent: [gurps-mecha/combined-motive-subassemblies]

  - name: S58 but never just one leg
    design: {combinations: [{name: Titan, locations: [{kind: body}, {kind: leg}], mates: [*a-body, *b-body, *a-legs]}]}
    findings: [gurps-mecha/combined-motive-subassemblies]

  - name: S60 Body HP is the largest location's, and half the others'
    design: {combinations: [{<<: *titan, mates: [*a-body, *b-body, *a-arms, *a-legs, *b-legs]}]}
    stats: {combinations.Titan.body_hp: 428}  # 225 + (225 + 90 + 90) ÷ 2 = 427.5

  - name: S60 a set of wheels gives the hit points of them all
    design: {members: [*car, {<<: *car, name: Beta}], combinations: [*lump]}  # 30 × 3 ÷ 4 is 23 a wheel
    stats: {combinations.Titan.body_hp: 430}  # 225 + (225 + 8 × 23) ÷ 2 = 429.5

  - name: S61 Body ST is at most twice Body HP
    stats: {combinations.Titan: {body_hp: 338, modes: {combined: {body_st: 676}}}}

  - name: S61 below that it is 80 × (kW − tons)
    design:  # a 2 kW drivetrain weighs 60 lb, so each is 1,205 lb
      members: [&weak {<<: *alpha, locations: [*body, *arms, {<<: *legs, motive_kw: 2}]}, {<<: *weak, name: Beta}]
    stats: {combinations.Titan.modes.combined.body_st: 223}  # 80 × (4 − 1.205)

  - name: S61 and at least half of Body HP
    design: {combinations: [*lump]}  # 225 + (225 + 8 × 90) ÷ 2 = 697.5
    stats: {combinations.Titan: {body_hp: 698, modes: {combined: {body_st: 349, ground: null}}}}

  - name: S62 HT comes from Body HP and the whole weight
    design:
      members: [*alpha, {<<: *beta, locations: [{<<: *body, components: [normal-crew-station, *npu, {name: Ballast, weight_lb: 20000}]}, *arms, *legs]}]
    stats: {combinations.Titan.ht: 8}  # 200 × 338 ÷ 23,130 + 5 = 7.9

  - name: S63 Arm ST adds motors, and 80 for each kW of drivetrain
    design: {combinations: [{<<: *titan, mates: [*a-body, *b-body, *a-arms, *b-arms, *a-legs, {<<: *b-legs, to: arm}]}]}
    stats: {combinations.Titan.modes.combined.arms.arm: {count: 2, st: 4100}}  # 150 + 150 + 80 × 47.5

  - name: S64 ground performance is the combination's, with the features that all have
    design: {members: [{<<: *alpha, features: [responsive, computerized-controls]}, {<<: *beta, features: [responsive]}]}
    stats:
      combinations.Titan.features: [Responsive]
      # 8 × √(190 ÷ 1.565) = 88. A body of 200 cf has gMR 1.5 and gSR 2.
      combinations.Titan.modes.combined.ground: {count: 2, speed_mph: 90, gmr: 1.75, gsr: 2}

  - name: S64 it keeps all-wheel drive that all its wheels have
    # Each is 30 + 225 + 90 + 360 + 200 = 905 lb. 16 × √(80 ÷ 0.905) = 150, and 1,810 ÷ (50 ÷ 50) is moderate.
    design:
      members: [&jeep {<<: *car, locations: [*body, {kind: wheels, motive_kw: 40, drivetrain: all-wheel drive}]}, {<<: *jeep, name: Beta}]
      combinations: [*truck]
    stats: {combinations.Titan.modes.combined.ground: {speed_mph: 150, pressure: moderate, off_road_mph: 50}}

  - name: S64 its members pool their power
    design:
      members: [*alpha, {<<: *beta, modes: [{name: solo}, {name: Titan, folded: [arm, leg], restricted: [nuclear power unit]}], locations: [*body, *arms, {<<: *legs, motive_kw: 150}]}]
    stats: {combinations.Titan.modes.combined.power: {output_kw: 200, draw_kw: 248}}
    findings: [gurps-mecha/combined-power-shortfall]

  - name: S65 all available thrust works against the members' drag in their combining modes
    design:
      members:
        - &flier {<<: *alpha, locations: [*jet-body, *arms, *legs]}  # 1,615 lb
        - {<<: *flier, name: Beta, modes: [{name: solo}, {name: Titan, folded: [leg], restricted: [{component: jets, factor: 0.5}]}]}
    stats: {combinations.Titan.modes.combined: {drag: 600, air: {thrust_lb: 150, speed_mph: 45}}}  # √(7,500 × 150 ÷ 600) = 43

  - name: S65 ornithopter wings flap for the combination
    design:
      members: [&bird {<<: *alpha, locations: [*body, {<<: *wings, volume_cf: 30, motive_kw: 10}]}, {<<: *bird, name: Beta}]
      combinations: [*bomber]
    stats: {combinations.Titan.modes.combined: {air: {thrust_lb: 40, static_lift_lb: 100}, power: {draw_kw: 20}}}

  - name: S66 it is space-capable if every member is
    design:
      members:
        - &spacer  # 1,665 lb
          <<: *alpha
          sealed: true
          locations: [{<<: *body, components: [normal-crew-station, *npu, *jets, {id: limited life system, man_days: 1}]}, *arms, *legs]
        - {<<: *spacer, name: Beta}
    stats: {combinations.Titan.modes.combined: {space_capable: true, space: {saccel_g: 0.0601}}}  # 200 ÷ 3,330

  - name: S66 and not otherwise
    design: {members: [*spacer, *beta]}
    stats: {combinations.Titan.modes.combined: {space_capable: false, space: {saccel_g: 0.031}}}  # 100 ÷ 3,230

  - name: S67 it has the lowest level of each concealment
    design:
      members:
        - {<<: *alpha, features: [radical stealth, basic IR cloaking, instant chameleon]}
        - {<<: *beta, features: [basic stealth, intruder chameleon]}
    stats: {combinations.Titan.concealment: {stealth: Basic stealth, ir_cloaking: null, chameleon: Instant chameleon}}

  - name: S68 members stay in their combining modes
    stats: {combinations.Titan: {members_can_transform: false, member_modes: {Alpha: Titan, Beta: Titan}}}
