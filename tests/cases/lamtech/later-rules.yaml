# Each case breaks one rule of later technology, and has no other error.
base: {system: lamtech, catalog: 1.2.0, name: Base, tons: 50, engine: {rating: 200}}
cases:
  - name: a Clan part on an Inner Sphere design
    design: {equipment: [{id: clan-er-ppc, location: left_arm}]}
    stats: {tech_base: mixed}
    findings: [{code: lamtech/tech-base, pointer: /equipment/0}]
  - name: an id is the Inner Sphere's part on any design
    design: {tech_base: clan, engine: {rating: 200, type: xl-engine}}
    findings: [{code: lamtech/tech-base, pointer: /engine/type}]
  - name: no gyro
    design: {gyro: none}
    findings: [lamtech/gyro-missing]
  - name: an interface cockpit needs no gyro
    design: {gyro: none, cockpit: interface}
    stats: {tons_used: 17.5}
  - name: a superheavy's head takes 12
    design: {tons: 105, engine: {rating: 210}, armor: {head: 13}}
    findings: [lamtech/armor-above-maximum]
  - name: a wing in a leg
    design: {equipment: [{id: partial-wing, location: left_leg}]}
    findings: [lamtech/spread-layout]
  - name: a supercharger away from the engine
    design: {equipment: [{id: supercharger, location: left_torso}]}
    findings: [lamtech/location]
  - name: a quad's tool goes in a side torso
    design: {chassis: quad, equipment: [{id: chainsaw, location: left_torso}]}
    absent: [lamtech/location]
  - name: prototype sinks with doubles
    design: {heat_sinks: {count: 10, type: double}, equipment: [{id: prototype-double-heat-sink, location: left_torso}]}
    findings: [lamtech/heat-sink-mix]
  - name: seven improved jets at walk 4
    design: {equipment: [{id: improved-jump-jet, location: left_torso, count: 4}, {id: improved-jump-jet, location: right_torso, count: 3}]}
    findings: [lamtech/too-many-jump-jets]
  - name: jets with UMUs
    design: {equipment: [{id: jump-jet, location: left_leg}, {id: umu, location: right_leg}]}
    findings: [lamtech/jump-mix]
  - name: a claw with a hand
    design: {equipment: [{id: claw, location: left_arm}]}
    findings: [lamtech/physical-actuators]
  - name: a sword with no hand
    design: {actuators: {left_hand: false}, equipment: [{id: sword, location: left_arm}]}
    findings: [lamtech/physical-actuators]
  - name: an OmniMech's PPC with a lower arm
    design: {omni: true, equipment: [{id: ppc, location: left_arm, pod: true}]}
    findings: [lamtech/omni-arm-actuators]
  - name: a partial wing in a pod
    design: {omni: true, equipment: [{id: partial-wing, location: left_torso, pod: true}]}
    findings: [lamtech/omni-fixed-only]
  - name: pods with no OmniMech
    design: {heat_sinks: {count: 10, pods: 2}, equipment: [{id: ppc, location: left_arm, pod: true}]}
    findings: [{code: lamtech/pod-without-omni, pointer: /equipment/0/pod}, {code: lamtech/pod-without-omni, pointer: /heat_sinks/pods}]
  - name: two shields on an arm
    design: {equipment: [{id: small-shield, location: left_arm, count: 2}]}
    findings: [lamtech/one-per-location]
  - name: a sword and a hatchet in an arm
    design: {equipment: [{id: sword, location: left_arm}, {id: hatchet, location: left_arm}]}
    findings: [lamtech/one-per-location]
  - name: three lift hoists
    design: {equipment: [{id: lift-hoist, location: left_torso, count: 3}]}
    findings: [lamtech/item-limit]
  - name: two turrets on a quad
    design: {chassis: quad, equipment: [{id: quad-turret, location: left_torso}, {id: quad-turret, location: right_torso}]}
    findings: [lamtech/item-limit]
  - name: two kinds of C3
    design: {equipment: [{id: c3-slave, location: head}, {id: c3i, location: left_torso}]}
    findings: [lamtech/item-limit]
  - name: a capacitor with no PPC there
    design: {equipment: [{id: ppc, location: left_arm}, {id: ppc-capacitor, location: left_torso}]}
    findings: [{code: lamtech/link-missing, pointer: /equipment/1}]
  - name: an array of one gun
    design: {equipment: [{id: machine-gun, location: left_arm}, {id: machine-gun-array, location: left_arm}]}
    findings: [lamtech/link-missing]
  - name: Apollo for one MRM of two
    design: {equipment: [{id: mrm-10, location: left_arm, count: 2}, {id: apollo, location: left_arm}]}
    findings: [lamtech/artemis-all-or-none]
  - name: Artemis IV with V
    design:
      tech_base: clan
      equipment: [{id: LRM 5, location: left_arm, count: 2}, {id: Artemis IV, location: left_arm}, {id: Artemis V, location: left_arm}]
    findings: [lamtech/artemis-all-or-none]
  - name: triple-strength myomer with MASC
    design: {myomer: TSM, equipment: [{id: masc, location: left_torso}]}
    findings: [lamtech/myomer-conflict]
  - name: actuator enhancement in one leg
    design: {equipment: [{id: aes, location: left_leg}]}
    findings: [lamtech/aes-conflict]
  - name: actuator enhancement with MASC
    design: {equipment: [{id: aes, location: left_arm}, {id: masc, location: left_torso}]}
    findings: [lamtech/aes-conflict]
  - name: stealth with no ECM
    design: {armor: {type: stealth}}
    findings: [{code: lamtech/stealth-needs-ecm, pointer: /armor/type}]
  - name: a null signature with C3
    design: {equipment: [{id: null-signature-system, location: center_torso}, {id: c3-slave, location: head}]}
    findings: [lamtech/signature-conflict]
  - name: a wing with boosters
    design: {equipment: [{id: partial-wing, location: left_torso}, {id: jump-booster, location: left_leg, size: 2}]}
    stats: {jump: 2}
    findings: [lamtech/wing-and-booster]
  - name: a head turret with the cockpit in the head
    design: {equipment: [{id: head-turret, location: center_torso}]}
    findings: [lamtech/turret]
  - name: a weapon in no turret
    design: {equipment: [{id: ppc, location: left_torso, turret: true}]}
    findings: [{code: lamtech/turret, pointer: /equipment/0/turret}]
  - name: full-head ejection with a command console
    design: {cockpit: command-console, full_head_ejection: true}
    findings: [lamtech/cockpit-conflict]
  - name: a tripod with a biped's cockpit
    design: {chassis: tripod, cockpit: small}
    findings: [lamtech/cockpit-conflict]
  - name: a flamer with no reactor
    design: {engine: {rating: 200, type: fuel cell}, equipment: [{id: flamer, location: head}]}
    findings: [lamtech/engine-required]
  - name: HarJel under hardened armor
    design: {tech_base: clan, armor: {type: hardened}, equipment: [{id: HarJel II, location: left_torso}]}
    findings: [lamtech/harjel]
  - name: a ram plate on a biped
    design: {equipment: [{id: ram-plate, location: center_torso}]}
    findings: [lamtech/ram-plate]
  - name: an industrial mech with an XL engine
    design: {structure: industrial, engine: {rating: 200, type: xl}}
    findings: [lamtech/industrial-limits]
  - name: a probe with basic fire control
    design: {structure: industrial, cockpit: industrial, equipment: [{id: beagle-active-probe, location: left_torso}]}
    findings: [lamtech/industrial-fire-control]
  - name: sealing on a BattleMech
    design: {equipment: [{id: environmental-sealing, location: head}]}
    findings: [lamtech/industrial-only]
  - name: a primitive mech with standard armor
    design: {cockpit: primitive}
    findings: [lamtech/primitive-limits]
  - name: a superheavy that jumps
    design: {tons: 105, engine: {rating: 210}, equipment: [{id: jump-jet, location: left_leg}]}
    findings: [lamtech/superheavy-limits]
  - name: a superheavy's gyro and paired bins on a medium mech
    design: {gyro: superheavy, equipment: [{id: ac-2-ammo, location: left_leg, count: 2, paired: true}]}
    findings: [{code: lamtech/superheavy-limits, pointer: /gyro}, {code: lamtech/superheavy-limits, pointer: /equipment/0/paired}]
  - name: a QuadVee with no tracks
    design: {chassis: quadvee}
    findings: [lamtech/quadvee-motive]
  - name: wheels on a quad
    design: {chassis: quad, tech_base: clan, equipment: [{id: wheels, location: front_left_leg}]}
    findings: [lamtech/quadvee-motive]
  - name: a tripod LAM
    design: {chassis: tripod, lam: true, armor: {left_torso_rear: 1, right_torso_rear: 1}}
    findings: [lamtech/quad-lam]
