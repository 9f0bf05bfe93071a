# The base weighs 5 + 8.5 + 2 + 3 = 18.5 tons, fills 31 of its 78 slots, and has 83 structure.
# Its price before the markup of 1.5 is 350,000 + 100,000 + 20,000 + 58,000 + 666,666.67 + 600,000
# = 1,794,666.67. Its Battle Value is (124.5 + 25) × 1.2 + 50 × 1.12 = 235.4.
base: {system: lamtech, catalog: 1.2.0, name: Base, tons: 50, engine: {rating: 200}}
cases:
  - name: a bare biped is as it was
    stats: {tons_used: 18.5, tech_level: introductory, tech_base: inner-sphere, omni: false, gear_power: 0, classic: {cost: 2692000, battle_value: 235}}
  - name: a name means the Inner Sphere's part by default
    design: {equipment: [{id: ER Large Laser, location: right_arm}]}
    stats: {weapons.0: {id: er-large-laser, damage: 6, power: 60}, tech_level: star-league}
  - name: a name means the Clan's part on a Clan chassis
    design:
      tech_base: clan
      engine: {rating: 200, type: XL}
      structure: Endo Steel
      equipment: [{id: ER Large Laser, location: right_arm}, {id: ERML, location: head}]
    stats:
      weapons: [{id: clan-er-large-laser, damage: 8, power: 60}, {id: clan-er-medium-laser, damage: 6, power: 30}]  # ceil(7.5), ceil(5.25)
      parts.0: {id: clan-endo-steel, tons: 2.5, slots: 7}
      parts.1: {id: clan-xl-engine, tons: 4.5, slots: 10}
      tech_base: clan
      tech_level: standard
    findings: [derived-figure]
  - name: a mixed design may name either base
    design:
      tech_base: mixed-clan
      equipment: [{id: IS ER PPC, location: left_arm}, {id: ER PPC, location: right_arm}, {id: Clan UAC/5, location: left_torso}]
    stats: {weapons: [{id: clan-er-ppc, damage: 12}, {id: er-ppc, damage: 8}, {id: clan-ultra-ac-5}], tech_base: mixed}
  - name: the Clans have no part of that name
    design: {equipment: [{id: Clan Medium Laser, location: head}]}
    problem: {code: unknown-part}
  - name: an older catalog has no Clans
    design: {catalog: 1.1.0, tech_base: clan}
    problem: {pointer: /tech_base}
  - name: an older catalog has no tripods
    design: {catalog: 1.1.0, chassis: tripod}
    problem: {pointer: /chassis}
  - name: Clan CASE is built in
    design:
      tech_base: clan
      equipment: [{id: SRM 2, location: left_arm}, {id: SRM 2 Ammo, location: left_arm}]
    # (1,794,666.67 + 10,000 + 27,000 + 50,000) × 1.5, and nothing is taken off for the bin
    stats: {classic: {cost: 2822500, defensive_rating: 179.4}}
  - name: Clan CASE saves an arm, and not a side torso with an Inner Sphere XL engine
    design:
      tech_base: mixed-clan
      engine: {rating: 200, type: xl-engine}
      equipment: [{id: SRM 2, location: head}, {id: SRM 2 Ammo, location: left_arm}, {id: SRM 2 Ammo, location: left_torso}]
    stats: {classic.defensive_rating: 86.7}  # (62.25 + 25 − 15) × 1.2
  - name: a quad's front leg is exposed, even for the Clans
    design:
      tech_base: clan
      chassis: quad
      equipment: [{id: SRM 2, location: head}, {id: SRM 2 Ammo, location: front_left_leg}]
    stats: {classic.defensive_rating: 175.8}  # (91 × 1.5 + 25 − 15) × 1.2
  - name: CASE II saves even a leg
    design: {equipment: [{id: srm-2, location: head}, {id: srm-2-ammo, location: left_leg}, {id: case-ii, location: left_leg}]}
    stats: {classic.defensive_rating: 179.4}
  - name: guided ammunition is valued once
    design:
      tech_base: clan
      equipment:
        - {id: SRM 6, location: left_torso}
        - {id: Artemis V, location: left_torso}
        - {id: clan-srm-6-ammo-artemis-v, location: left_torso, count: 2}
    stats:
      classic.offensive_rating: 157.584  # (59 × 1.3 + 2 × 7 + 50) × 1.12
      weapons.0: {to_hit: -1, mean_damage: 10.2222}  # +3: 3, 4, 4, 4, 5, 5, 6, 6, 6, 6, 6 hits; 3 + 36 + 55 + 90 = 184 in 36
  - name: an OmniMech costs a quarter more, and has room for pods
    design: {omni: true, equipment: [{id: medium-laser, location: head, pod: true}, {id: small-laser, location: left_arm}]}
    stats: {pod_space: 31, tech_level: standard, classic.cost: 3461094}  # 1,845,916.67 × 1.875
  - name: light and compact parts
    design: {engine: {rating: 200, type: light}, gyro: compact, cockpit: small}
    stats:
      tons_used: 16.5  # 5 + 6.5 + 3 + 2
      criticals.head.slots: [Life Support, Sensors, Cockpit, Sensors, null, null]
      criticals.center_torso.used: 8
      classic.battle_value: 188  # ((93.375 + 25) × 1.2 + 56) × 0.95
  - name: a large XXL engine gives its rating and 150
    design: {tons: 60, engine: {rating: 420, type: xxl}}
    stats: {parts.1: {tons: 24.5, slots: 20}, power: 570, walk: 7, tech_level: experimental}
  - name: a torso-mounted cockpit
    design: {cockpit: torso-mounted, armor: {center_torso: 10, center_torso_rear: 6}}
    stats:
      parts.3: {tons: 4, slots: 6}
      criticals.left_torso.slots.0: Life Support
      classic.defensive_rating: 275.4  # (32 × 2.5 + 149.5) × 1.2
  - name: an industrial mech with no reactor
    design:
      engine: {rating: 200, type: ICE}
      structure: industrial
      cockpit: industrial
      heat_sinks: {count: 3}
      equipment: [{id: large-laser, location: right_arm}, {id: cargo, location: left_torso, size: 2.5}]
    stats:
      tons_used: 43  # 10 + 17 + 2 + 3 + 3 sinks + 0.5 of amplifiers + 5 + 2.5
      criticals.left_torso.used: 3
      power: 350
    findings: [lamtech/dead-heat-sinks]
  - name: a primitive mech keeps its classic walk
    design: {engine: {rating: 300}, cockpit: primitive, armor: {type: primitive, head: 9}}
    stats: {walk: 5, max_speed: 9, tons_used: 33}  # 5 + 19 + 3 + 5 + 1
  - name: a tripod
    design: {chassis: tripod, armor: {center_leg: 24}}
    stats: {parts.0.tons: 5.5, parts.3.id: tripod-cockpit, slots: 84, structure_points: 95, tech_level: advanced}
  - name: a QuadVee
    design: {chassis: quadvee, tech_base: clan, equipment: [{id: tracks, location: rear_left_leg}]}
    stats:
      tons_used: 29.5  # 5 + 8.5 + 2 + 4 + 5 of gear + 5 of tracks
      criticals.front_right_leg.slots: [Hip, Upper Leg Actuator, Lower Leg Actuator, Foot Actuator, Conversion Gear, Tracks]
  - name: a superheavy
    design:
      tons: 150
      engine: {rating: 300, type: xl}
      armor: {head: 12}
      equipment: [{id: gauss-rifle, location: left_torso}, {id: gauss-rifle-ammo, location: left_torso, count: 3, paired: true}]
    stats:
      weight_class: assault
      max_speed: 2
      tons_used: 68.5  # 30 + 9.5 + 6 + 4 + 1 + 15 + 3
      criticals.left_torso.used: 8  # 2 + 4 + 2
      criticals.center_torso.used: 5
  - name: patchwork armor rounds once
    design: {armor: {head: 9, left_arm: 9, right_arm: 6, patchwork: {left_arm: hardened, right_arm: reactive}}}
    stats:
      parts.5: {name: Patchwork Armor, tons: 2.5, slots: 2}  # 0.5625 + 1.125 + 0.375
      classic.defensive_rating: 287.4  # ((9 + 18 + 9) × 2.5 + 149.5) × 1.2
  - name: armored slots
    design: {armored: [gyro, cockpit, {part: hip, location: left_leg}], equipment: [{id: large-laser, location: left_arm, armored: true}]}
    stats:
      tons_used: 28  # 18.5 + 5 + 7 × 0.5 + 1
      classic.defensive_rating: 212.16  # (149.5 + 4 × 1.25 + 5 + 5 + 2 × 6.15) × 1.2
  - name: armored heat sinks
    design: {heat_sinks: {count: 12, type: double, armored: 2}}
    stats: {tons_used: 23.5, classic.defensive_rating: 215.4}  # 18.5 + 2 + 6 × 0.5; (149.5 + 30) × 1.2
  - name: two arrays share four guns
    design:
      equipment: [{id: machine-gun, location: left_torso, count: 4}, {id: machine-gun-array, location: left_torso, count: 2}]
    stats: {classic.offensive_rating: 93.408}  # (20 + 13.4 + 50) × 1.12
  - name: a turret is a tenth of its load
    design: {equipment: [{id: shoulder-turret, location: left_torso}, {id: ppc, location: left_torso, turret: true}]}
    stats: {tons_used: 26.5, weapons.0.turret: true}
  - name: a targeting computer is sized by direct-fire weapons, and aims them
    design:
      equipment: [{id: ppc, location: left_arm}, {id: large-laser, location: right_arm}, {id: flamer, location: head}, {id: targeting-computer, location: left_torso}]
    stats: {tons_used: 34.5, weapons: [{id: flamer, to_hit: 0}, {to_hit: -1}, {to_hit: -1}]}  # 18.5 + 13 + 3
  - name: a capacitor takes the first PPC in the table
    design:
      equipment: [{id: light-ppc, location: left_torso}, {id: ppc, location: left_torso}, {id: ppc-capacitor, location: left_torso}]
    stats:
      classic.offensive_rating: 400.96  # (176 + 88 + 44 + 50) × 1.12, as 10 heat is under the 14
      gear_power: 30
  - name: placing by slot gives the capacitor to another
    design:
      equipment: [{id: light-ppc, location: left_torso}, {id: ppc, location: left_torso}, {id: ppc-capacitor, location: left_torso}]
      heat_sinks: {count: 12}
      criticals: {left_torso: [PPC, PPC, PPC]}
    stats: {classic.offensive_rating: 450.24, criticals.left_torso.slots.3: Light PPC}  # (176 + 88 + 88 + 50) × 1.12
  - name: a machine gun array
    design:
      equipment: [{id: machine-gun, location: left_torso, count: 3}, {id: machine-gun-array, location: left_torso}]
    stats: {classic.offensive_rating: 84.056}  # (15 + 10.05 + 50) × 1.12
  - name: damage by range
    design: {equipment: [{id: snub-nose-ppc, location: left_arm}]}
    stats:
      weapons.0: {damage: 8, power: 50, brackets: [{damage: 8}, {damage: 6}, {damage: 4}]}
      damage_by_range.9.mean_damage: 6
      damage_by_range.14: {mean_damage: 4, expected_damage: 1.6667}  # 15 in 36
  - name: ammunition may set the range
    design: {equipment: [{id: mml-5, location: left_torso}, {id: mml-5-ammo-srm, location: left_torso}]}
    stats: {weapons.0: {damage: 2, min_range: 0, long_range: 9}}
  - name: a family shares its ammunition
    design: {equipment: [{id: prototype-gauss-rifle, location: left_torso}, {id: gauss-rifle-ammo, location: left_torso}]}
    stats: {ammunition.0.weapon: prototype-gauss-rifle}
    absent: [lamtech/no-ammunition, lamtech/unused-ammunition]
  - name: artillery in three locations
    design:
      equipment:
        - {id: thumper, location: center_torso, split: {location: left_torso, slots: 7}, second_split: {location: right_torso, slots: 7}}
    stats: {weapons.0: {range_boards: 21, long_range: null}, damage_by_range: [], criticals.center_torso.free: 1}
  - name: a sword grows with the mech
    design: {equipment: [{id: sword, location: left_arm}]}
    stats: {parts.6: {tons: 2.5, slots: 4}, weapons.0: {damage: 6, to_hit: -2}}
  - name: only some parts have a size to choose
    design: {equipment: [{id: ppc, location: left_arm, size: 2}]}
    problem: {pointer: /equipment/0/size}
  - name: power limits a jump with improved jets
    design: {equipment: [{id: improved-jump-jet, location: left_torso, count: 6}]}
    stats: {jump_jets: 6, jump: 4, tons_used: 24.5}
  - name: a partial wing lengthens a jump
    design: {equipment: [{id: jump-jet, location: left_torso}, {id: partial-wing, location: right_torso}]}
    stats: {jump: 3, criticals.left_torso.used: 5, tons_used: 22.5}
  - name: stealth armor takes power
    design: {armor: {type: stealth}, equipment: [{id: guardian-ecm, location: left_torso}]}
    stats:
      powered_gear: [{id: stealth-armor, power: 50}]
      weapon_power: 0
      criticals.left_leg.free: 0
      classic.defensive_rating: 294.7  # (149.5 + 61) × 1.4
    findings: [derived-figure]
  - name: what only sheds heat is dead weight
    design: {equipment: [{id: coolant-pod, location: left_torso, count: 2}]}
    findings: [{code: lamtech/dead-weight, severity: warning, fix: {patch: [{op: remove, path: /equipment/0}]}}]
  - name: so are triple-strength myomer and a supercharger
    design: {myomer: TSM, equipment: [{id: supercharger, location: center_torso}]}
    stats: {max_speed: 7, slots_used: 38, classic.offensive_rating: 122.25}  # run 10: 75 × 1.63
    findings: [{code: lamtech/dead-weight, pointer: /myomer}, {code: lamtech/dead-weight, pointer: /equipment/0}]
  - name: a second MASC or CASE does nothing
    design: {catalog: 1.1.0, equipment: [{id: masc, location: left_torso, count: 2}, {id: case, location: right_torso}, {id: case, location: right_torso}]}
    findings: [{code: lamtech/redundant-part, pointer: /equipment/0}, {code: lamtech/redundant-part, pointer: /equipment/2}]
  - name: parts placed by slot
    design:
      equipment: [{id: srm-6, location: left_torso}, {id: srm-6-ammo, location: left_torso}, {id: medium-laser, location: left_torso, rear: true}]
      criticals: {left_torso: [srm-6-ammo, null, "-", SRM 6, SRM 6], left_arm: [null, null, null, null, null, Hand]}
    stats:
      criticals.left_torso.slots: [SRM 6 Ammo, Medium Laser (R), null, SRM 6, SRM 6, null, null, null, null, null, null, null]
      criticals.left_arm.slots: [Shoulder, Upper Arm Actuator, Lower Arm Actuator, null, null, Hand Actuator, null, null, null, null, null, null]
    absent: [lamtech/slot-not-used]
  - name: structure moves aside for a part that is not listed
    design:
      structure: endo-steel
      equipment: [{id: medium-laser, location: head}]
      criticals: {head: [null, null, null, Endo Steel]}
    stats: {criticals.head.slots.3: Medium Laser, slots_used: 46}
    findings: [{code: lamtech/slot-not-used, pointer: /criticals/head/3}]
  - name: homebrew with no price leaves the mech with none
    design:
      homebrew: [{id: blazer, kind: energy-weapon, name: Blazer, tons: 9, slots: 4, damage: 9, power: 80, short_range: 5, medium_range: 10, long_range: 15}]
      equipment: [{id: blazer, location: right_arm, count: 2}]
    stats: {classic: {cost: null, dry_cost: null, battle_value: null, offensive_rating: null}}
    findings: [{code: lamtech/unpriced-part, severity: note, pointer: /equipment/0}]
  - name: homebrew may have the id of a later part, of any kind
    design:
      homebrew:
        - {id: sword, kind: hatchet, name: Sword, mass_per_ton: 25, mass_per_damage: 10, cost_per_ton: 0, value_per_damage: 0}
        - {id: plasma-rifle, kind: energy-weapon, name: Plasma Rifle, tons: 1, damage: 1, short_range: 1, medium_range: 2, long_range: 3, cost: 0, battle_value: 0}
      equipment: [{id: sword, location: left_arm}, {id: plasma-rifle, location: head}]
    stats: {tons_used: 21.5, classic.cost: 2692000}
  - name: a later part that is mounted must still fit the homebrew
    design:
      homebrew: [{id: plasma-rifle, kind: equipment, name: Plasma Rifle, tons: 1}]
      equipment: [{id: plasma-rifle-ammo, location: head}]
    problem: {pointer: /homebrew/0}
  - name: homebrew may be sized by the mech
    design:
      homebrew:
        - id: glaive
          kind: physical-weapon
          name: Glaive
          sizing: {tons: {by: [mass], per: 20, step: 0.5}, slots: {by: [tons], step: 1}, damage: {by: [mass], per: 8, step: 1}, cost: {by: [tons], times: 8000}, battle_value: {by: [damage], times: 1.5}}
      equipment: [{id: glaive, location: left_arm}]
    stats: {parts.6: {tons: 2.5, slots: 3}, weapons.0.damage: 7, classic: {cost: 2722000, offensive_rating: 67.76}}
