base: {system: lamtech, catalog: 1.1.0, name: Base, tons: 50, engine: {rating: 250}}
cases:
  # The seven rows of rule 11, as the author printed them.
  - name: rule 11, 35 tons
    design: {tons: 35, engine: {rating: 210}}
    stats: {walk: 6, classic.run: 9, power: 360, max_speed: 10, max_speed_power: 350, spare_power: 10}
  - name: rule 11, 40 tons
    design: {tons: 40, engine: {rating: 200}}
    stats: {walk: 5, classic.run: 8, power: 350, max_speed: 8, max_speed_power: 320, spare_power: 30, weight_class: medium}
  - name: rule 11, 50 tons
    stats: {walk: 5, classic.run: 8, power: 400, max_speed: 8, max_speed_power: 400, spare_power: 0}
  - name: rule 11, 60 tons
    design: {tons: 60, engine: {rating: 240}}
    stats: {walk: 4, classic.run: 6, power: 390, max_speed: 6, max_speed_power: 360, spare_power: 30, weight_class: heavy}
  - name: rule 11, 75 tons
    design: {tons: 75, engine: {rating: 300}}
    stats: {walk: 4, classic.run: 6, power: 450, max_speed: 6, max_speed_power: 450, spare_power: 0}
  - name: rule 11, 80 tons
    design: {tons: 80, engine: {rating: 320}}
    stats: {walk: 4, classic.run: 6, power: 470, max_speed: 4, max_speed_power: 320, spare_power: 150, weight_class: assault}
  - name: rule 11, 100 tons
    design: {tons: 100, engine: {rating: 300}}
    stats: {walk: 3, classic.run: 5, power: 450, max_speed: 3, max_speed_power: 300, spare_power: 150}

  - name: a rating that is no multiple of the mass rounds the walk down, and still adds power
    design: {engine: {rating: 295}}
    stats: {walk: 5, power: 445, max_speed: 8, spare_power: 45}
  - name: an engine too small to walk
    design: {engine: {rating: 45}}
    stats: {walk: 0, max_speed: 3, jump: 0}
    findings: [{code: lamtech/cannot-walk, pointer: /engine/rating}]

  - name: rule 10's 45-ton jumper pays 150 and then 45 a hex, as far as its jets go
    design:
      tons: 45
      engine: {rating: 225}
      equipment: [{id: jump-jet, location: left_torso, count: 3}]
    stats:
      jump: 3
      power_table.jump:
        - {hexes: 1, power_spent: 195, power_left: 180}
        - {hexes: 2, power_spent: 240, power_left: 135}
        - {hexes: 3, power_spent: 285, power_left: 90}
      power_table.guardian: []
  - name: an assault mech may jump, on two-ton jets  # 10 + 19 + 3 + 3 + 6
    design: {tons: 100, engine: {rating: 300}, equipment: [{id: jump-jet, location: left_torso, count: 3}]}
    stats: {jump: 3, tons_used: 41}

  - name: rules 3 and 12
    design:
      equipment:
        - {id: small-laser, location: head}
        - {id: medium-laser, location: left_arm}
        - {id: large-laser, location: left_torso}
        - {id: ppc, location: right_torso}
    stats:
      weapon_power: 120
      weapons:
        - {id: large-laser, damage: 6, power: 40}
        - {id: medium-laser, damage: 4, power: 20}
        - {id: ppc, damage: 8, power: 50, min_range: 3}
        - {id: small-laser, damage: 3, power: 10}
    absent: [derived-figure]
  - name: the flamer's power is ours, and says so
    design: {equipment: [{id: flamer, location: head}]}
    stats: {weapon_power: 20, tech_level: introductory}
    findings: [{code: derived-figure, pointer: /equipment/0/id}]

  - name: the best volley is not the greedy one
    # P is 400. With 50 left the PPC does 8, and the small laser with the large does 9.
    # With 100 left, all but the large laser do 15 for 80, and all but the medium do 17.
    design:
      equipment:
        - {id: ppc, location: right_torso}
        - {id: large-laser, location: left_torso}
        - {id: medium-laser, location: left_arm}
        - {id: small-laser, location: head}
    stats:
      power_table.ground.8: {power_left: 0, volley: [], volley_damage: 0}
      power_table.ground.7:
        power_left: 50
        volley: [{id: large-laser, count: 1}, {id: small-laser, count: 1}]
        volley_damage: 9
      power_table.ground.6: {power_left: 100, volley_power: 100, volley_damage: 17}
      power_table.ground.5: {power_left: 150, volley_power: 120, volley_damage: 21}
  - name: more weapons than the reactor can fire  # 3 × 80 against 20 + 150
    design:
      tons: 20
      engine: {rating: 20}
      equipment: [{id: er-ppc, location: left_torso, count: 3}]
    stats: {weapon_power: 240, power_table.ground.0.volley: [{id: er-ppc, count: 2}]}
    findings: [lamtech/weapons-exceed-power, lamtech/overweight]

  - name: damage by range, with a minimum range and the cluster odds
    # LRM 10 hits with 227/36. The target is 4, +2 from 8 hexes, +4 from 15, and +1 at 6 hexes.
    # The rear laser does not count.
    design:
      equipment:
        - {id: lrm-10, location: left_torso}
        - {id: lrm-10-ammo, location: left_torso}
        - {id: medium-laser, location: left_arm}
        - {id: medium-laser, location: head, rear: true}
    stats:
      damage_by_range.0: {range: 1, mean_damage: 10.3056, expected_damage: 4.7176}  # 227/36 × 6/36 + 4 × 33/36
      damage_by_range.6: {range: 7, mean_damage: 10.3056, expected_damage: 7.4468}  # 227/36 × 33/36 + 4 × 15/36
      damage_by_range.20: {range: 21, mean_damage: 6.3056, expected_damage: 2.6273}  # 227/36 × 15/36
  - name: a weapon with no ammunition does no damage
    design: {equipment: [{id: ac-20, location: left_torso}, {id: small-laser, location: head}]}
    stats:
      damage_by_range: [{range: 1, mean_damage: 3}, {range: 2, mean_damage: 3}, {range: 3, mean_damage: 3}]
    findings: [lamtech/no-ammunition]
  - name: Star League weapons
    design:
      tons: 100
      engine: {rating: 200}
      equipment:
        - {id: medium-pulse-laser, location: head}
        - {id: lb-10-x-ac, location: left_arm}
        - {id: lb-10-x-ac-ammo-cluster, location: left_arm}
        - {id: ultra-ac-5, location: right_arm}
        - {id: ultra-ac-5-ammo, location: right_arm}
        - {id: srm-2, location: left_torso}
        - {id: artemis-iv, location: left_torso}
        - {id: srm-2-ammo-artemis, location: left_torso}
        - {id: streak-srm-2, location: right_torso}
        - {id: streak-srm-2-ammo, location: right_torso}
    stats:
      tech_level: star-league
      weapons:
        - {id: medium-pulse-laser, damage: 5, to_hit: -2}
        - {id: lb-10-x-ac, damage: 1, cluster: 10, to_hit: -1, mean_damage: 6.3056}
        - {id: ultra-ac-5, mean_damage: 7.0833}  # 5 × 51/36
        - {id: srm-2, mean_damage: 3.4444}  # at +2, both hit on 6 or more: 2 × (36 + 26)/36
        - {id: streak-srm-2, mean_damage: 4}
