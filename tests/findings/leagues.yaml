- path: /v1/batch
  body:
    league: {name: Season 3, system: lorica, catalog: 1.0.0, homebrew: false, ban: [samd-4], expect: {tons: {max: 10}}}
    designs:
      - system: lorica
        name: Cheat
        catalog: 1.1.0
        structural_points: 40
        engine: free
        weapons: [samd-4]
        homebrew: [{id: free, kind: engine, name: Free, rating: 900, tons: 0, cost: 0}]
  findings: [league-catalog, league-homebrew, league-banned-part, league-limit]

- check: [lorica/karich, lorica/karich]
  findings: [name-taken]
