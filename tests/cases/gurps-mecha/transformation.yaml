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
base: {<<: *plain, system: gurps-mecha, catalog: 1.0.0, name: Plain}
cases:
  - name: S26 it transforms in as many seconds as its Size Modifier
    design: {modes: [&a {name: a}, {name: b}]}
    stats: {transformation_seconds: 3, cost: 222100}
    findings: [house-figure]

  - name: S26 and in 2 at the least
    design: {features: [robotic], locations: [{kind: body, volume_cf: 10}], modes: [*a, {name: b}]}
    stats: {size_modifier: 0, transformation_seconds: 2}

  - name: S27 an arm becomes a leg, for nothing
    design: {modes: [*a, {name: b, changes: [{location: arm, becomes: leg}]}]}
    stats:
      cost: 222100
      modes.a.ground: {count: 2, motive_kw: 95}
      modes.b: {roles: {arm: leg}, ground: {count: 4, motive_kw: 96, speed_mph: 135}, other_gaits: []}

  - name: S28 a wing with a motor is an arm in one mode, and flaps for half as much again
    # $45,100 + 600,000 × 1.5 + 2 × 120,000.
    design:
      locations: [*body, {<<: *wings, st: 1500}]
      modes:
        - {name: a, changes: [{location: wing, becomes: arm}]}
        - {name: b, changes: [{location: wing, becomes: wing, flaps: true}]}
    stats: {cost: 1185100, modes.a.arms.wing.st: 1500, modes.a.air: null, modes.b.air.thrust_lb: 20}

  - name: S28 it must be built as a wing
    design: {modes: [*a, {name: b, changes: [{location: arm, becomes: wing}]}]}
    findings: [{code: gurps-mecha/impossible-change, pointer: /modes/1/changes/0}]

  - name: S28 a motor in a wing that is never an arm is idle
    design: {locations: [*body, {<<: *wings, st: 10}]}
    findings: [gurps-mecha/idle-machinery]

  - name: S29 an arm becomes a pod, and its motor is idle
    design: {modes: [*a, {name: b, changes: [{location: arm, becomes: pod}]}]}
    stats: {modes.a.power.draw_kw: 96.5, modes.b.power.draw_kw: 95, modes.b.roles: {arm: pod}, locations.arm.hp: 90}

  - name: S29 what is folded takes no other role
    design: {modes: [*a, {name: b, folded: [arm], changes: [{location: arm, becomes: turret}]}]}
    stats: {locations.body.needed_cf: 32.25}
    findings: [{code: gurps-mecha/impossible-change, pointer: /modes/1/changes/0}]

  - name: S30 arms that become turrets have room made once, for the widest traverse
    design:
      modes:
        - {name: a, changes: [{location: arm, becomes: turret, rotation: full}]}
        - {name: b, changes: [{location: arm, becomes: turret}]}
        - {name: c}
    stats: {locations.body.needed_cf: 34.25}  # 32.25 + 0.1 × 20

  - name: S30 a leg that becomes a turret needs a volume
    design: {modes: [*a, {name: b, changes: [{location: leg, becomes: turret}]}]}
    problem: {code: missing-key, pointer: /locations/2/volume_cf}

  - name: S31 a wing with a leg drivetrain walks, or flaps for half as much again
    # $45,100 + 84,000 × 1.5 + 2 × 120,000.
    design:
      locations: [*body, {<<: *wings, motive_kw: 95, drivetrain: leg}]
      modes:
        - {name: a, changes: [{location: wing, becomes: leg}]}
        - {name: b, changes: [{location: wing, becomes: wing, flaps: true}]}
    stats: {cost: 411100, modes.a.ground: {motive_kw: 95, gmr: 2}, modes.b.ground: null, modes.b.air.thrust_lb: 190}

  - name: S31 a motive arm in that wing adds to its power as a leg
    design:
      locations: [*body, {<<: *wings, motive_kw: 95, drivetrain: leg, st: 150, motor_options: [motive]}]
      modes: [*a, {name: b, changes: [{location: wing, becomes: leg}]}]
    stats: {modes.a.ground.motive_kw: 1, modes.b.ground.motive_kw: 96}

  - name: S32 a motive arm loses one role in a mode, at the full price
    design:
      locations: [*body, {<<: *arms, motor_options: [motive]}, *legs]
      modes: [*a, {name: b, restricted: [{location: arm, role: leg}]}]
    stats: {cost: 282100, modes.a.ground.count: 4, modes.b: {ground: {count: 2}, other_gaits: [], arms: {arm: {st: 150}}, restricted: [{location: arm, role: leg, factor: 0}]}}

  - name: S33 limited traverse takes 5% of a limb, and 10% of an ordinary turret
    design:
      locations: [*body, *arms, {kind: turret, volume_cf: 30, rotation: limited}]
      modes: [*a, {name: b, changes: [{location: arm, becomes: turret}]}]
    stats: {locations.body.needed_cf: 36.25}  # 32.25 + 1 + 3

  - name: S34 a subassembly folds against any other
    design: {locations: [*body, *arms, {kind: pod, volume_cf: 1}], modes: [*a, {name: b, folded: [{location: ARM, onto: pod}]}]}
    stats: {modes.b.folded: {arm: pod}, modes.b.power.draw_kw: 0}

  - name: S34 but not against one that is folded
    design: {modes: [*a, {name: b, folded: [{location: arm, onto: leg}, {location: leg, onto: arm}]}]}
    findings: [{code: gurps-mecha/fold-without-host, pointer: /modes/1/folded/0/onto}]

  - name: S34 and the body does not fold
    design: {modes: [*a, {name: b, folded: [body]}]}
    findings: [{code: gurps-mecha/fold-without-host, message: The body cannot fold.}]

  - name: S35 arms folded against legs add ST ÷ 300 kW
    design: {modes: [*a, {name: b, folded: [{location: arm, onto: leg}]}]}
    stats: {modes.b.ground: {count: 2, motive_kw: 96}, modes.b.power.draw_kw: 96.5}

  - name: S35 and against ornithopter wings
    design:
      locations: [*body, *arms, &flappers {<<: *wings, motive_kw: 10}]  # 22.5 lb, $2,250
      modes: [*a, {name: b, folded: [{location: arm, onto: wing}]}]
    stats: {modes.a.air.thrust_lb: 20, modes.b.air.thrust_lb: 22}

  - name: S36 a leg folded against an arm adds 80 ST a kW
    design: {modes: [*a, {name: b, folded: [{location: leg, onto: arm}]}]}
    stats: {modes.b.arms.arm.st: 3950, modes.b.ground: null, cost: 222100}  # 150 + 80 × 47.5

  - name: S36 or they form a motive arm, both at half as much again, paid once
    design:
      modes: [*a, &hybrid {name: b, folded: [{location: leg, onto: arm, hybrid: true}]}, {<<: *hybrid, name: c}]
    stats:
      cost: 310600  # 205,600 + 2 × 16,500 + 30,000 + 42,000
      modes.b: {arms: {arm: {st: 150}}, ground: {motive_kw: 95, using: [{location: arm, count: 2}]}}

  - name: S36 with a leg and a wing, all three cost half as much again
    # $45,100 + 1.5 × (60,000 + 84,000 + 2,250) + 420 sf × 50 × 10 × 2.
    design:
      locations: [*body, *arms, *legs, *flappers]
      modes: [*a, {name: b, folded: [{location: leg, onto: arm, hybrid: true}, {location: wing, onto: arm, hybrid: true}]}]
    stats: {cost: 684475, modes.b: {ground: {motive_kw: 95}, air: {thrust_lb: 20, lift_area_sf: 105}}}

  - name: S36 an arm against the body is no hybrid
    design: {modes: [*a, {name: b, folded: [{location: arm, hybrid: true}]}]}
    findings: [gurps-mecha/impossible-hybrid]

  - name: S37 arms folded together add their ST, with the host's reach
    design:
      locations: [*body, *arms, {kind: arm, name: spare, count: 2, st: 100, volume_cf: 25}]
      modes: [*a, {name: b, folded: [{location: spare, onto: arm}]}]
    stats: {modes.a.arms.spare.reach_yd: 4, modes.b.arms.arm: {st: 250, reach_yd: 3}}

  - name: S38 legs folded against legs add their power, and no longer count
    design:
      locations: [*body, {<<: *legs, name: fore, motive_kw: 40}, {<<: *legs, name: hind, motive_kw: 55}]
      modes: [*a, {name: b, folded: [{location: fore, onto: hind}]}]
    stats: {modes.a.ground: {count: 4, motive_kw: 95}, modes.b.ground: {count: 2, motive_kw: 95}}

  - name: S38 a leg and a wing form a walking wing
    # $45,100 + 1.5 × (84,000 + 2,250) + 360 sf × 50 × 10 × 2.
    design:
      locations: [*body, *legs, *flappers]
      modes: [*a, {name: b, folded: [{location: leg, onto: wing, hybrid: true}]}]
    stats: {cost: 534475, modes.b: {ground: {motive_kw: 95, using: [{location: wing}]}, air: {thrust_lb: 20}}}

  - name: S39 a component is weaker in one mode and useless in another
    design:
      locations: [*jet-body, *arms, *legs]
      modes:
        - *a
        - {name: b, restricted: [{component: Jets, factor: 0.5}, {location: leg, factor: 0.2}]}
        - {name: c, restricted: [reactionless thruster, {component: jets, factor: 0.5}]}
    stats:
      modes.a: {space: {thrust_lb: 100}, power: {draw_kw: 146.5}}
      modes.b: {space: {thrust_lb: 50}, ground: {motive_kw: 19}, power: {draw_kw: 146.5}}
      modes.b.restricted: [{name: jets, factor: 0.5}, {name: leg, factor: 0.2}]
      modes.c: {space: null, power: {draw_kw: 96.5}}

  - name: S39 a weapon is too
    design:
      locations: [{<<: *body, components: [normal-crew-station, {name: Gun, weight_lb: 1, damage: 2d}]}]
      modes: [*a, {name: b, restricted: [gun]}]
    stats: {modes.a.restricted: [], modes.b.restricted: [{name: Gun, location: body, factor: 0}]}

  - name: S39 and so is a tank
    design:  # the fuel cell burns 2.3 gph
      locations: [{<<: *body, components: [normal-crew-station, {id: fuel cell, output_kw: 20}, {id: light tank, gallons: 46, fuel: hydrogen}]}]
      modes: [*a, {name: b, restricted: [{component: light tank, factor: 0.25}]}]
    stats: {modes.a.fuel_use: [{hours: 20}], modes.b.fuel_use: [{hours: 5}]}

  - name: S39 a restriction that touches nothing draws a warning
    design:
      locations: [*body, *arms, {kind: pod, components: [*jets]}]
      modes: [*a, {name: b, restricted: [{location: pod}, {location: arm, role: wing}]}]
    findings:
      - {code: gurps-mecha/idle-restriction, pointer: /modes/1/restricted/0}
      - {code: gurps-mecha/idle-restriction, pointer: /modes/1/restricted/1/role}

  - name: S39 only a transforming structure has that bug
    design: {locations: [*jet-body], modes: [{name: a, restricted: [jets]}]}
    findings: [{code: gurps-mecha/needs-transformable-structure, pointer: /modes/0/restricted}]

  - name: S40 a convertible is unsealed, and has 10 more drag, for nothing
    design:
      sealed: true  # $3,300, and $500 of life system
      locations: [{<<: *body, components: [normal-crew-station, *npu, {id: limited life system, man_days: 1}]}, *arms, *legs]
      modes: [*a, {name: b, cockpit: exposed}]
    stats: {cost: 225900, modes.a: {drag: 330, space_capable: true}, modes.b: {drag: 340, space_capable: false}}

  - name: S41 a cycle mode loses half the cockpit's area, for drag alone
    design: {modes: [*a, {name: b, cockpit: cycle}]}  # 30 cf has 60 sf
    stats: {area_sf: 330, locations.body.hp: 225, modes.b: {drag_area_sf: 300, drag: 315}}

  - name: S43 wheels and wings fold freely
    design: {locations: [*body, *wings, {kind: wheels}], modes: [*a, {name: b, folded: [wing, wheels]}]}
    stats: {modes.b.folded: {wing: body, wheels: body}}
    absent: [gurps-mecha/awkward-fold]

  - name: S43 a mast folds only with care
    design: {locations: [*body, {kind: mast, volume_cf: 10}], modes: [*a, {name: b, folded: [mast]}]}
    stats: {locations.mast.hp: 45}
    findings: [{code: gurps-mecha/awkward-fold, severity: warning}]

  - name: S44 legs and wheels are not both unfolded
    design: {locations: [*body, *legs, &wheels {kind: wheels, motive_kw: 40}], modes: [*a, {name: b, folded: [leg]}]}
    findings: [{code: gurps-mecha/two-motive-subassemblies, pointer: /modes/0, fix: {patch: [{value: [wheels]}]}}]

  - name: S44 a motive arm counts with the legs
    design: {locations: [*body, {<<: *arms, motor_options: [motive]}, *wheels], modes: [*a, {name: b, folded: [arm]}]}
    findings: [gurps-mecha/two-motive-subassemblies]

  - name: S45 a drivetrain or sail works only while its subassembly is unfolded
    design:
      locations: [*body, *wheels, {kind: mast, components: [{name: Sail, kind: sail, weight_lb: 5, thrust_lb: 80}]}]
      modes: [*a, {name: b, folded: [mast]}, {name: c, folded: [wheels, mast]}]
    stats: {modes.a.ground.motive_kw: 60, modes.a.space: null, modes.b.ground.motive_kw: 40, modes.c.ground: null}

  - name: S45 a flexibody works only with the legs folded, whose power it then has
    design: {locations: [{<<: *body, motive_kw: 10}, *legs], modes: [*a, {name: b, folded: [leg]}]}
    stats:
      modes.a: {ground: {system: legs}, other_gaits: [], power: {draw_kw: 95}}
      modes.b: {ground: {system: flexibody, motive_kw: 105}, power: {draw_kw: 105}}

  - name: S45 arms folded against an idle flexibody are idle too
    design: {locations: [{<<: *body, motive_kw: 10}, *arms, *legs], modes: [{name: a, folded: [arm]}, {name: b, folded: [arm, leg]}]}
    stats: {modes.a.power.draw_kw: 95, modes.b: {ground: {motive_kw: 106}, power: {draw_kw: 106.5}}}

  - name: S46 a thruster works in every mode, even in a folded pod
    design: {locations: [*body, {kind: pod, components: [*jets]}], modes: [*a, {name: b, folded: [pod]}]}
    stats: {modes.a.space.thrust_lb: 100, modes.b.space.thrust_lb: 100}

  - name: S47 half of what is folded comes off the drag, before streamlining
    design:
      streamlining: superior
      locations: [*jet-body, *arms, *legs, *wings]  # 420 sf
      modes: [{name: a, folded: [wing]}, {name: b, folded: [arm, leg]}]
    stats:
      # With its limbs out, its streamlining is only good.
      modes.a: {streamlining: Good, drag_area_sf: 375, drag: 125, air: {lift_area_sf: 15}, ground: {gmr: 2}}
      modes.b: {drag_area_sf: 330, drag: 33, air: {lift_area_sf: 105}}

  - name: S48 at TL15 a form has its own weight and volume
    design: {tl: 15, forms: [{name: Cassette, tl: 15, features: [robotic], locations: [{kind: body, volume_cf: 1}]}]}
    stats: {volume_cf: 180, transformation_seconds: 3, forms.Cassette: {volume_cf: 1, loaded_lb: 6}}

  - name: S48 and not before
    design: {tl: 14, forms: [{name: Cassette, tl: 15, locations: [{kind: body}]}]}
    findings: [{code: gurps-mecha/forms-below-tl, pointer: /tl}, {code: gurps-mecha/no-cockpit, pointer: /forms/0/locations/0}]
