# The plain mecha, at TL10:
#   body   100 cf, 150 sf, 225 HP. A crew station (30 lb, 30 cf, $100) and a 200 kW nuclear power
#          unit (225 lb, 2.25 cf, $45,000).
#   arms   10 cf, 30 sf each. ST 150 motors: 15 lb, $30,000 and 0.75 kW each.
#   legs   0.3 × 100 = 30 cf, 60 sf each. 95 kW: 3 × 95 + 135 = 420 lb, at $50 × 4 = $84,000.
#   structure of 330 sf: 660 lb, $16,500; with two modes, $33,000.
# It weighs 1,365 lb, or 1,565 loaded (0.7825 tons), fills 180 cf, and costs $205,600.
# A wing of 10 cf has 45 sf. A body with two has 240 sf, whose structure costs $120,000.
pieces:
  - &npu {id: nuclear-power-unit, output_kw: 200}
  - &body {kind: body, volume_cf: 100, components: [normal-crew-station, *npu]}
  - &arms {kind: arm, count: 2, st: 150, volume_cf: 10}
  - &legs {kind: leg, count: 2, motive_kw: 95}
  - &wings {kind: wing, count: 2, volume_cf: 10}
  - &jets {id: reactionless-thruster, name: jets, thrust_lb: 100}  # 50 lb, 50 kW
  - &jet-body {<<: *body, components: [normal-crew-station, *npu, *jets]}
  - &plain {tl: 10, locations: [*body, *arms, *legs]}
base: {<<: *plain, system: gurps-mecha, catalog: 1.0.0, name: Plain}
cases:
  - name: the plain mecha, line by line
    stats:
      parts:
        - {kind: drivetrain, location: leg, count: 2, weight_lb: 420, volume_cf: 8.4, cost: 84000, power_kw: 95}
        - {kind: arm-motor, location: arm, count: 2, weight_lb: 30, volume_cf: 0.6, cost: 60000, power_kw: 1.5}
        - {kind: crew-station, weight_lb: 30, volume_cf: 30, cost: 100}
        - {kind: power-plant, weight_lb: 225, volume_cf: 2.25, cost: 45000}
        - {kind: structure, weight_lb: 660, cost: 16500}
      locations:
        body: {needed_cf: 32.25, area_sf: 150, hp: 225, size_modifier: 2}
        arm: {area_sf: 30, hp: 90, size_modifier: 0}
        leg: {needed_cf: 4.2, volume_cf: 30, area_sf: 60, hp: 90, size_modifier: 1}
      empty_lb: 1365
      loaded_lb: 1565
      cost: 205600
      size_modifier: 3
      ht: 12
      modes.standard:
        body_st: 450
        # ST 150 is five dice past ST 100's 11d and 13d. Reach is 0.5 × √30 = 2.7.
        arms: {arm: {st: 150, reach_yd: 3, thrust: 16d, swing: 18d}}
        # 8 × √(95 ÷ 0.7825) = 88. gAccel is 0.8 × 90 ÷ 8 + 12 = 21. 1,565 ÷ (120 ÷ 12.5) = 163.
        ground: {speed_mph: 90, move: 45, gaccel: 20, gdecel: 20, gmr: 2, gsr: 1, pressure: very low, off_road_mph: 90}
        air: null
        space: null
        power: {output_kw: 200, draw_kw: 96.5, spare_kw: 103.5, endurance_seconds: null}
    findings: [house-figure]
    report:
      statblock: |-
        Plain (TL10 mecha)
        Subassemblies: arm ×2; leg ×2.
        Drivetrain: Leg drivetrain, 47.5 kW ×2 (leg).
        Arm motors: Arm motor, ST 150 ×2 (arm).
        Cockpit: Normal crew station (body).
        Power: Nuclear power unit, 200 kW, 2-year life (body).
        Volumes: body 100 cf; arm 10 cf; leg 30 cf.
        Areas: body 150 sf; arm 30 sf; leg 60 sf; in all 330 sf.
        Structure: medium frame, standard materials, no streamlining.
        Hit points: body 225; arm 90 each; leg 90 each.
        Statistics: loaded weight 1,565 lb (0.783 tons); empty weight 1,365 lb; volume 180 cf; Size Modifier +3 (body +2, arm +0, leg +1); price $205,600; HT 12.
        ST and reach: Body ST 450; arm ST 150, reach 3, thrust 16d, swing 18d.
        Ground performance (leg ×2): speed 90 mph; gMR 2; gSR 1; Move 45; gAccel 20; gDecel 20; very low pressure; off-road 90 mph.
        Power and endurance: draws 96.5 kW; plants give 200 kW.

  - name: a result that rests on no house figure has no note
    design: {locations: [*body, {<<: *arms, st: 100}, *legs]}
    stats: {modes.standard.arms.arm: {thrust: 11d, swing: 13d}}
    absent: [house-figure, derived-figure]

  - name: names are typed loosely, and two legs are a pair
    design:
      frame: Extra Heavy  # 660 × 2 × 0.375 lb, $16,500 × 5 × 10, HP × 4
      materials: ADVANCED
      locations: [{<<: *body, kind: Body}, *arms, {kind: leg, name: left, motive_kw: "47.5"}, {kind: leg, name: right, motive_kw: 47.5}]
    stats: {empty_lb: 1200, cost: 1014100, locations.body.hp: 900, modes.standard.ground.count: 2}

  - name: a small drivetrain, shared by three legs, walks slowly
    # 30 × 2 = 60 lb at $50 × 2. Legs of 20 cf have 50 sf, so the structure is 300 sf.
    # 10 × √(2 ÷ 0.5575) = 18.9, and a slow walker's gAccel is 4 × 19 ÷ 10 = 7.6.
    design: {locations: [*body, {kind: leg, count: 3, motive_kw: 2}]}
    stats:
      loaded_lb: 1115
      cost: 66100
      modes.standard: {body_st: 115, ground: {speed_mph: 19, gaccel: 10, gmr: 1.5, gsr: 2}}  # 80 × 1.4425

  - name: motor options multiply
    # 15 × 2 × 2 lb each; $30,000 × 2 × 0.5 × 0.5 each.
    design: {locations: [*body, {<<: *arms, motor_options: [extendable, cheap, bad grip]}, *legs]}
    stats: {parts.1: {weight_lb: 120, cost: 30000}, modes.standard.arms.arm.reach_yd: 6}

  - name: armor, with a location of its own and sloped faces
    # Body: 150 × (200 + 5 × 50) ÷ 6 × 0.1 = 1,125 lb. Arms: 60 × 50 × 0.1. Legs: 120 × 4 × 0.02.
    design:
      armor: {type: laminate, dr: 50}
      locations:
        - {<<: *body, face_dr: {front: 200}, slope: {front: 60, back: 30}}
        - *arms
        - {<<: *legs, armor: {type: high-tech nonrigid, dr: 4}}
    stats:
      empty_lb: 2799.6
      cost: 220810  # + 1,425 × $10 + 9.6 × $100
      locations.body.needed_cf: 45.15  # 32.25 × 1.4 for 90 degrees
      locations.body.armor.faces: {front: {dr: 400, pd: 6}, back: {dr: 75, pd: 5}, top: {dr: 50, pd: 4}}
      locations.leg.armor: {dr: 4, pd: 2}

  - name: features and sealing are priced by area
    # Stealth: 330 × 0.5 lb and × $75. Sealing $3,300. Suspension 120 × $100. Responsive $8,250 more.
    design: {sealed: true, features: [basic stealth, improved suspension, responsive]}
    stats:
      empty_lb: 1530
      cost: 253900
      concealment: {stealth: Basic stealth, chameleon: null}
      modes.standard.ground: {speed_mph: 95, gmr: 2.5, gsr: 2}  # 9 × √(95 ÷ 0.865) = 94.3

  - name: fuel, cargo, ammunition and what is carried are load
    design:
      access_space: 1
      locations:
        - kind: body
          cargo_cf: 5
          components:
            - {id: cramped crew station, count: 2}
            - {id: fuel cell, output_kw: 20}  # 125 lb, 2.5 cf and as much access, 2.3 gph
            - {id: light tank, gallons: 46, fuel: hydrogen, self_sealing: true}  # 23 lb, 6.9 cf
            - {name: Gun, weight_lb: 50, volume_cf: 1, damage: 6d x 10, shots: 10, ammunition_lb: 7, ammunition_cf: 0.1}
            - {name: Club, weight_lb: 30, volume_cf: 9, cost: 5, kind: weapon, carried: true}
    stats:
      locations.body: {volume_cf: 58, area_sf: 100}  # 5 + 40 + 5 + 6.9 + 1.1
      empty_lb: 438  # 40 + 125 + 23 + 50 + 200
      load: {occupants_lb: 400, cargo_lb: 100, fuel_lb: 26.68, ammunition_lb: 7, carried_lb: 30}
      loaded_lb: 1001.68
      weapons: [{name: Club, damage: null, carried: true}, {name: Gun, damage: 6d×10, shots: 10}]
      modes.standard.fuel_use: [{fuel: hydrogen, gph: 2.3, hours: 20}]

  - name: an energy bank makes up for the power plants
    design: {locations: [{<<: *body, components: [normal-crew-station, {id: rechargeable power cell, stored_kws: 1000000}]}, *arms, *legs]}
    stats: {parts.3: {weight_lb: 56, volume_cf: 0.56, cost: 5600}, modes.standard.power.endurance_seconds: 10362}

  - name: a winged aircraft
    # Body 100 cf; wings 45 sf and 68 HP each; wheels 5 cf, 18 sf, retracted. Structure 258 × 2 lb.
    # 30 + 516 + 550 (air-ram) + 200 = 1,296 lb. Lift area 90 + 15. Drag 240 ÷ 3.
    design:
      streamlining: good
      locations:
        - {<<: *body, components: [normal-crew-station, {id: fusion air-ram, thrust_lb: 10000}]}
        - *wings
        - {kind: wheels, wheels: 3, retractable: true}
    stats:
      locations.body.needed_cf: 52.89  # 41 × 1.2 × 1.075
      locations.wheels: {volume_cf: 5, hp: 18, in_set: 3}
      modes.standard:
        drag: 80
        # Stall 1,296 ÷ 105 × 1.05 × 2 = 26. Speed 968, capped. aMR 30 × 10 × 136 ÷ 1,296 = 31.48.
        air: {can_fly: true, stall_mph: 25, speed_mph: 600, aaccel: 154, amr: 31.5, adecel: 126, asr: 4}
        ground: {thrust_assisted: true, motive_kw: 2500, gmr: 0.5}
        space: null

  - name: a wingless craft spends vectored thrust on lift, and thin armor limits its speed
    # 30 + 225 + 300 + 1,575 (air-ram × 1.5) + 150 × 10 × 0.1 + 200 = 2,480 lb. Drag 150 ÷ 40.
    design:
      streamlining: radical
      armor: {type: laminate, dr: 10}
      locations: [{<<: *body, components: [normal-crew-station, *npu, {id: fusion air-ram, thrust_lb: 20000, vectored: true}]}]
    stats:
      modes.standard.air: {thrust_lb: 17520, static_lift_lb: 2480, stall_mph: 0, speed_mph: 2000, amr: 4, asr: 3}

  - name: vectored thrust that is too weak to hover on still drives it forward
    # 30 + 112.5 + 300 + 200 = 642.5 lb. Stall 642.5 ÷ 45 × 1.05 × 2 = 30. √(7,500 × 500 ÷ 50) = 274.
    design:
      streamlining: good
      features: [lifting body]
      locations: [{<<: *body, components: [normal-crew-station, {id: fusion air-ram, thrust_lb: 500, vectored: true}]}]
    stats: {modes.standard.air: {can_fly: true, thrust_lb: 500, static_lift_lb: 0, stall_mph: 30, speed_mph: 275}}

  - name: off-road wheels are no smaller for retracting
    design: {locations: [*body, {kind: wheels, wheel_type: off-road, retractable: true}]}
    stats: {locations.wheels.volume_cf: 20}

  - name: improved suspension is paid for on whatever it moves on
    # $45,100 + 220 lb × $200 of drivetrain + 150 sf × ($50 × 2 of structure + $100).
    design: {features: [improved suspension], locations: [{<<: *body, motive_kw: 10}]}
    stats: {cost: 119100}

  - name: features for wheels or wings that it lacks
    design: {features: [smartwheels, responsive, variable sweep]}
    stats: {modes.standard.ground: {gmr: 2.25, gdecel: 20}}
    findings: [{code: gurps-mecha/idle-feature, pointer: /features/0}, {code: gurps-mecha/idle-feature, pointer: /features/2}]

  - name: every figure of the designer's own components is shown
    design:
      locations:
        - kind: body
          cargo_cf: 2
          components:
            - {name: Radar, kind: sensor, weight_lb: 1, range: 10 miles}
            - {name: Clips, weight_lb: 1, ammunition: 20mm, shots: 40, ammunition_lb: 8}
            - {name: Lifter, weight_lb: 1, static_lift_lb: 5}
            - {name: Gun, weight_lb: 1, damage: 6d, range: 900 yd, ammunition: 20mm, shots: 0, ammunition_lb: 3}
    stats:
      parts.0.name: Clips, 40 shots of 20mm
      parts.1.name: Lifter, 5 lb lift
      parts.2.name: Radar, range 10 miles
      load.ammunition_lb: 11

  - name: a sealed machine with life support and nuclear power can live in space
    design:
      sealed: true
      locations: [{<<: *body, components: [normal-crew-station, *npu, *jets, {id: limited life system, man_days: 1}]}]
    stats: {modes.standard: {space_capable: true, space: {thrust_lb: 100, saccel_g: 0.117, smr: 0.117}}}  # 100 ÷ 855

  - name: tracks, whose figures are ours
    # 60 cf, 100 sf. 3 × 20 + 60 = 120 lb. 30 + 225 + 120 + 500 + 200 = 1,075 lb. 12 × √(20 ÷ 0.5375) = 73.
    design: {locations: [*body, {kind: tracks, motive_kw: 20}]}
    stats: {locations.tracks.hp: 150, modes.standard.ground: {system: tracks, speed_mph: 75, gmr: 0.25, gsr: 4}}
    findings: [house-figure]

  - name: areas by the formula
    design: {area_method: formula, locations: [{<<: *body, volume_cf: 125}, {kind: pod, volume_cf: 20}]}
    stats: {locations.body.area_sf: 150, locations.pod.area_sf: 44.21}

  - name: past the ends of the tables
    design: {locations: [{<<: *body, volume_cf: 3500000}]}  # 6 × 23,052 = 138,313
    stats: {area_sf: 140000, size_modifier: 12}

  - name: a turret turns in its host
    design: {locations: [*body, {kind: pod}, {kind: turret, mounted_on: Pod, volume_cf: 10}]}
    stats: {locations.pod.volume_cf: 2, locations.body.needed_cf: 32.25}

  - name: homebrew gives a part that the catalog lacks
    design:
      homebrew: [{id: cockpit, kind: crew-station, name: Cockpit, rows: [{tl: 8, lb_each: 500, cf_each: 35, cost_each: 9000}]}]
      locations: [{kind: body, components: [cockpit]}]
    stats: {occupants: 1, empty_lb: 650, cost: 12750}  # with 75 sf of structure
    findings: [homebrew-figure]

  - name: homebrew that is older than the catalog's part of that id keeps its own kind
    design:
      homebrew: [{id: hardpoint, kind: crew-station, name: Perch, rows: [{tl: 8, lb_each: 500, cf_each: 35, cost_each: 9000}]}]
      locations: [{kind: body, components: [hardpoint]}]
    stats: {occupants: 1, empty_lb: 650, cost: 12750}

  - name: a part ahead of its time
    design: {tl: 8}
    findings:
      - code: gurps-mecha/above-tl
        pointer: /locations/0/components/1
        message: >-
          Nuclear power unit needs TL9; the design is TL8. It could have mhd-turbine,
          fission-reactor, gas-turbine or high-performance-turbine.
        fix: {patch: [{path: /locations/0/components/1, value: {id: mhd-turbine, output_kw: 200}}]}

  - name: contents that do not fit
    design: {locations: [{<<: *body, volume_cf: 32}, *legs]}
    findings: [{code: gurps-mecha/location-overfull, fix: {patch: [{path: /locations/0/volume_cf, value: 32.25}]}}]

  - name: legs under 0.4 of the body
    design: {locations: [*body, {<<: *legs, volume_cf: 19.9}]}
    findings: [{code: gurps-mecha/legs-too-small, fix: {patch: [{value: 30}]}}]
    absent: [gurps-mecha/small-legs]

  - name: legs of just 0.4 of the body
    design: {locations: [*body, {<<: *legs, volume_cf: 20}]}
    findings: [gurps-mecha/small-legs]

  - name: unequal legs
    design: {locations: [*body, {kind: leg, name: a, volume_cf: 30}, {kind: leg, name: b, volume_cf: 40}]}
    findings: [{code: gurps-mecha/unequal-legs, pointer: /locations/1/volume_cf}]

  - name: small wheels and wings
    design: {locations: [*body, {kind: wheels, wheel_type: off-road, volume_cf: 19}, {<<: *wings, volume_cf: 9}]}
    findings: [gurps-mecha/running-gear-too-small, gurps-mecha/small-wing]

  - name: more on the body than its own volume
    design: {locations: [*body, {kind: pod, count: 2, volume_cf: 51}]}
    findings: [gurps-mecha/crowded-body]

  - name: limbs bar the best streamlining
    design: {streamlining: superior}
    findings: [{code: gurps-mecha/streamlining-barred, fix: {patch: [{value: streamlining-good}]}}]

  - name: too little power
    design: {locations: [{<<: *body, components: [normal-crew-station, {<<: *npu, output_kw: 90}]}, *arms, *legs]}
    findings:
      - code: gurps-mecha/power-shortfall
        message: It draws 96.5 kW; its power plants give 90, which is 6.5 short.
        fix: {patch: [{path: /locations/0/components/1/output_kw, value: 97}]}

  - name: no power and no cockpit
    design: {locations: [{kind: body}, *legs]}
    findings: [{code: gurps-mecha/power-shortfall, fix: {patch: [{value: [{stored_kws: 342000}]}]}}, gurps-mecha/no-cockpit]

  - name: a robot needs no cockpit
    design: {features: [robotic], locations: [{kind: body, volume_cf: 1}]}
    absent: [gurps-mecha/no-cockpit]

  - name: no fuel
    design: {locations: [{<<: *body, components: [normal-crew-station, {id: fuel-cell, output_kw: 20}]}]}
    findings: [{code: gurps-mecha/no-fuel, fix: {patch: [{value: {gallons: 3, fuel: hydrogen}}]}}]

  - name: no fuel, before there are published tanks
    design: {tl: 7, locations: [{<<: *body, components: [normal-crew-station, {id: fuel-cell, output_kw: 20}]}]}
    findings: [{code: gurps-mecha/no-fuel, fix: {patch: [{value: {id: early-tank}}]}}]

  - name: limbs with nothing to move them
    design: {locations: [*body, {kind: arm, count: 2}, {kind: leg, count: 2}]}
    findings: [{code: gurps-mecha/unpowered-limb, pointer: /locations/1}, {code: gurps-mecha/unpowered-limb, pointer: /locations/2}]

  - {name: no locations, design: {locations: null}, problem: {code: missing-key, pointer: /locations}}
  - {name: no body, design: {locations: [*legs]}, problem: {code: invalid-value, pointer: /locations}}
  - {name: two locations of one name, design: {locations: [*body, *legs, *legs]}, problem: {code: duplicate-name}}
  - name: an unknown part
    design: {locations: [{kind: body, components: [{id: fuel-sell, output_kw: 1}]}]}
    problem: {code: unknown-part, pointer: /locations/0/components/0/id}
  - name: a part with no size
    design: {locations: [{kind: body, components: [{id: fuel-cell}]}]}
    problem: {code: missing-key, pointer: /locations/0/components/0/output_kw}
  - name: a figure that a catalog part would ignore
    design: {locations: [{kind: body, components: [{id: crash-web, weight_lb: 1}]}]}
    problem: {code: invalid-value, pointer: /locations/0/components/0/weight_lb}
  - name: a motor in a leg
    design: {locations: [*body, {<<: *legs, st: 10}]}
    problem: {code: invalid-value, pointer: /locations/1/st}
  - name: wheels counted as sets
    design: {locations: [*body, {kind: wheels, count: 4}]}
    problem: {code: out-of-range, pointer: /locations/1/count}
  - name: an unknown location
    design: {modes: [{name: a}, {name: b, folded: [legs]}]}
    problem: {code: unknown-name, suggestions: [leg]}
  - name: locations mounted on each other
    design: {locations: [*body, {kind: pod, mounted_on: turret}, {kind: turret, mounted_on: pod}]}
    problem: {code: invalid-value}
  - {name: DR of no type, design: {armor: {dr: 5}}, problem: {code: missing-key, pointer: /armor/type}}
  - name: two levels of one feature
    design: {features: [basic stealth, radical stealth]}
    problem: {code: duplicate-name, pointer: /features/1}
  - name: a homebrew engine with an unknown fuel
    design: {homebrew: [{id: x, kind: thruster, name: X, fuel: coal, rows: [{tl: 0, gph_each: 1}]}]}
    problem: {code: unknown-part, pointer: /homebrew/0/fuel}
  - name: a homebrew table with a short column
    design: {homebrew: [{id: passive-defense, kind: table, name: PD, from_dr: [1, 2], pd: [1]}]}
    problem: {code: invalid-value, pointer: /homebrew/0/pd}
  - name: homebrew that leaves it no weight
    design:
      homebrew: [{id: structure, kind: table, name: S, rows: [{tl: 0, cost_per_sf: 0}], winged_cost: 1, flexibody: 1, hp: 1, arm_hp: 1}]
      locations: [{kind: body}]
    problem: {code: invalid-value, detail: With these figures it weighs nothing.}
