# A Lorica mech of 98 tons, Move 12, AC 9[10] and 1,002,800 credits.
base: {system: lorica, catalog: 1.1.0, name: Base, structural_points: 50, engine: engine-2000}
cases:
  - name: claims that hold
    design:
      expect:
        move: "12"
        armor_class.ascending: 10.0
        size_class: Light
        parts.2.id: engine-2000
        cost: {min: 1002800, max: 1002800}
        house_parts: 0

  - name: claims that miss
    design: {expect: {move: 8, cost: {max: 1000000}, tons: {min: 99}, size_class: heavy}}
    findings:
      - {code: expectation-missed, pointer: /expect/move, message: move is 12; expected 8.}
      - {code: expectation-missed, message: "cost is 1,002,800; expected at most 1,000,000."}
      - {code: expectation-missed, pointer: /expect/tons}
      - {code: expectation-missed, pointer: /expect/size_class}

  - name: a claim about no stat
    design: {expect: {armor_class.acsending: 10, parts.9: 1, a/b: 1}}
    findings:
      - code: expectation-missed
        message: There is no stat "armor_class.acsending". Did you mean armor_class.ascending?
      - {code: expectation-missed, pointer: /expect/parts.9}
      - {code: expectation-missed, pointer: /expect/a~1b}

  - name: false is not 0
    design: {expect: {house_parts: false}}
    findings: [expectation-missed]

  - name: a claim is held against the reported value  # 53.00005 rounds half up
    design:
      engine: feather
      homebrew: [{id: feather, kind: engine, name: Feather, rating: 500, tons: 0.00005, cost: 0}]
      expect: {tons: 53.0001}
    stats: {tons: 53.0001}

  - name: a table bars house parts
    design: {shield: shield-1, expect: {house_parts: 0}}
    findings: [expectation-missed]

  - name: a range needs a bound
    design: {expect: {cost: {}}}
    problem: {code: missing-key, pointer: /expect/cost}

  - name: a waived error stays in the report
    design: {pilot_compartments: 0, waive: [{code: lorica/no-pilot-compartment, reason: A drone.}]}
    report: {valid: true}
    findings: [{code: lorica/no-pilot-compartment, waived: true, reason: A drone.}]
    absent: [unused-waiver]

  - name: a waiver with a pointer covers that place alone
    design:
      expect: {move: 1, tons: 1}
      waive: [{code: expectation-missed, pointer: /expect/move, reason: Agreed.}]
    report: {valid: false}
    findings: [{pointer: /expect/move, code: expectation-missed, waived: true}]

  - name: a waiver that covers nothing
    design: {waive: [{code: lorica/power-defecit, reason: Agreed.}]}
    findings: [{code: unused-waiver, severity: warning, pointer: /waive/0}]

  - name: a waiver needs a reason
    design: {waive: [{code: lorica/immobile}]}
    problem: {code: missing-key, pointer: /waive/0/reason}

  - name: homebrew may replace a table
    design:
      homebrew:
        - {id: combat, kind: table, name: Slower combat, descending_ac: 9, ascending_ac: 10, base_interval: 10,
           base_move: 8, three_quarters_delay: 1, half_delay: 2, quarter_delay: 3}
    stats: {action_interval.undamaged: 6, house_parts: 1}
    findings: [homebrew-replaces, homebrew-figure]

  - name: homebrew keeps the kind of what it replaces
    design: {homebrew: [{id: shield-8, kind: engine, name: X, rating: 1, tons: 1, cost: 1}]}
    problem: {code: wrong-kind, pointer: /homebrew/0/kind}

  - name: two homebrew entries with one id
    design:
      homebrew:
        - {id: x, kind: engine, name: X, rating: 1, tons: 1, cost: 1}
        - {id: X, kind: engine, name: Y, rating: 2, tons: 1, cost: 1}
    problem: {code: duplicate-name, pointer: /homebrew/1/id}

  - name: homebrew is held to the catalog's shape
    design: {homebrew: [{id: x, kind: laser, name: X, tons: 1, cost: 1, damage: 1001d6}]}
    problem: {code: out-of-range, pointer: /homebrew/0/damage}
