- path: /v1/evaluate
  body: {statblock: "Name: Gnat SP 10; AC 9[10]; Move 12; Special: It flies"}
  findings: [lorica/statblock-ambiguous, lorica/statblock-special]

- path: /v1/evaluate
  body: {statblock: "Name: Gnat SP 10; AC 9[10]; Move 12; Cost: 5 Credits"}
  findings: [lorica/statblock-differs]
