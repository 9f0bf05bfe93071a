base:
  system: lamtech
  catalog: 1.1.0
  name: Base
  tons: 50
  lam: true
  engine: {rating: 250}
  armor: {left_torso_rear: 1, right_torso_rear: 7}
cases:
  - name: gear, wings and modes  # 5 + 12.5 + 3 + 3 + 0.5 + 5 tons; 31 + 5 slots
    stats:
      tons_used: 29
      slots_used: 36
      jump: 5
      jump_jets: 0
      criticals.left_leg.slots: [Hip, Upper Leg Actuator, Lower Leg Actuator, Foot Actuator, LAM Gear, null]
      criticals.center_torso.free: 1
      criticals.right_torso.used: 1
      criticals.head.used: 5
      lam:
        gear_tons: 5
        transform_power: 200
        boost_height: 4
        wings: {left: 1, right: 7}
        modes:
          battloid: {min_speed: 0, max_speed: 8, attack_modifier: 0}
          guardian: {max_speed: 8, speed_ceiling: 24, glide: 3, can_walk: false, can_twist: false, attack_modifier: 2, target_modifier: 2}
          plane: {min_speed: 16, max_speed: 80, flight_power: 200}
      power_table.guardian.0: {hexes: 0, power_spent: 150}
      power_table.guardian.3: {hexes: 3, power_spent: 150}
      power_table.guardian.4: {hexes: 4, power_spent: 200}
      classic.battle_value: null
  - name: the gear of 45 tons is not rounded
    design: {tons: 45, engine: {rating: 225}}
    stats: {lam.gear_tons: 4.5}
  - name: the gear of 55 tons is not rounded, nor is half of an odd power
    design: {tons: 55, engine: {rating: 275}}
    stats: {lam.gear_tons: 5.5, lam.transform_power: 212.5, lam.boost_height: 3}
  - name: a heavy mech cannot be a LAM
    design: {tons: 60, engine: {rating: 240}}
    findings:
      - code: lamtech/lam-too-heavy
        pointer: /lam
        message: It is 60 tons; a LAM is light or medium, which is 55 at most, so it is 5 over.
  - name: a quad cannot be a LAM
    design: {chassis: quad}
    findings: [lamtech/quad-lam]
  - name: a LAM needs both wings
    design: {armor: {left_torso: 24, right_torso_rear: 1}}
    findings:
      - code: lamtech/no-wing
        fix: {patch: [{path: /armor/left_torso, value: 23}, {path: /armor/left_torso_rear, value: 1}]}
  - name: a LAM with no armor has no wings
    design: {armor: null}
    findings: [{code: lamtech/no-wing, pointer: ""}]
  - name: jets on a LAM are dead weight
    design:
      equipment:
        - {id: jump-jet, location: left_torso, count: 2}
        - {id: medium-laser, location: head}
        - {id: jump-jet, location: right_torso}
    stats: {jump: 5}
    findings:
      - code: lamtech/dead-jump-jets
        message: It has 3 jump jets; a LAM needs none. That is 1.5 tons of dead weight.
        fix: {patch: [{path: /equipment/2}, {path: /equipment/0}]}
  - name: the gear takes a leg's slot
    design: {equipment: [{id: medium-laser, location: left_leg, count: 2}]}
    findings: [lamtech/location-full]

  - name: a hardpoint needs no hand, and a missile launcher on one is legal
    design:
      equipment:
        - {id: large-laser, location: left_torso, detachable: true}
        - {id: srm-2, location: right_torso, detachable: true}
    findings: [{code: lamtech/missile-on-hardpoint, severity: warning, pointer: /equipment/1/detachable}]
  - name: any other mech needs a hand for a detachable weapon
    design:
      lam: false
      actuators: {left_hand: false}
      equipment:
        - {id: srm-2, location: right_arm, detachable: true}
        - {id: large-laser, location: left_arm, detachable: true}
    stats: {lam: null}
    findings: [{code: lamtech/detachable-without-hand, pointer: /equipment/1/detachable}]
    absent: [lamtech/missile-on-hardpoint]
  - name: only a weapon is detachable
    design: {equipment: [{id: case, location: left_torso, detachable: true}]}
    findings: [lamtech/detachable-not-allowed]
