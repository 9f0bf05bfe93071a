- mtf: dunlin.mtf
  findings: [lamtech/lam-converted, lamtech/jump-jet-dropped]

- mtf: dunlin.mtf
  edits:
    "Myomer:Standard": "Myomer:Standard\nEjection:Full Head Ejection System"
    # Its engine of 175 moves 35 tons 5 hexes.
    "Walk MP:5": "Walk MP:6"
    "Sensors\nLife Support": "Sensors\nLife Support\nFlamer"
  findings:
    - lamtech/ejection-system-dropped
    - lamtech/stated-speed-differs
    - lamtech/slot-past-the-end

- mtf: mangonel.mtf
  edits: {"Medium Laser (R)": "IS Endo Steel", "siege": "si\uFFFDge"}
  findings: [lamtech/filler-slots, lamtech/prose-garbled]
