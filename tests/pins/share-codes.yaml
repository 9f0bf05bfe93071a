# Codes that people hold. Add to this list, and never change a code in it.
- name: Karich, the author's worked example
  code: mw1kUDFO26IgrZtj8FqwzAMhl8l6LJLHNKsY6OPsF12H6OIRDRitmUsZ10peffKKxs99CZ9-n5-dAY9aaEAO_CSeURoYcSCXg6GNl3f9UYiBrL1Dc2Y6y6F1MCrzLF5x1OkB22Okr9oaugHQ_LUmaYlL2NZMvp9Eo7FIs9PLST2UvajhIS5BPrlmxYoHjjWmuvghr6v3Toz-cnwdXAvxo6ESaLFPs7A9eZRKbvgvpkZ1vaPGmJV9qTusT4mSyywG_4FvRGGuwKGyW1h_Vwvb06ce538
  report:
    name: Karich
    catalog: {version: 1.0.0}
    valid: true
    stats: {tons: 232, move: 8, cost: 1455050}

- name: homebrew with a fraction, a claim, a waiver and an awkward name
  code: mw1kUDFO26IgradUMtOwzAQ_JVoD3BJQ1LxqCqEeNw4cW-jaussqVXbG9lu06rKb3DlwgfyCayDOHCE2-6MxzOzJwjHEMnCHAx7rRByUBjRcCtQVZRFKYhDS7I-PF1MsyU88noJ2e367mwYssWiai7rOrunPfkjO1q6z_ePtyTiSEFUz7xx2QseHZ2HrGe_pSajA9rOUCHPQvQ7FXcezapj7aJIbq5y6LThuFJsO_TR0oiXOZBrtUtZvofJtCxTwLDRZBqBv4fJTLCesGMnssUJdOK4dzDUOWzY0tpT_5vJYatdWgwG8v8tHUfHsqim0kFxiDCvcmjQYps-q5rrMQIdOlLCnQC9Zb9SYhoKDIpco52cvpoN0gD1nsaUipsk_0k-edXtzpP4ecLA7o8xh3r4Agd72e86a6
  report:
    name: "AC/2 \"Bob\" <b>&}} [[1d4]] @everyone\n🤖"
    valid: false
    stats: {tons: 122.125} # 75 + 45 + 2 + 0.125
    findings: [{code: lorica/no-pilot-compartment}, {code: lorica/wasted-energy}, {waived: true}]

- name: a LAM
  code: mw1O3bDPM2SHNOFkdFqwzAMRX_F-NkpaUcKy1uft33BGEVr1NhgW52tUEbpv09JmnYZ3fYS0NWRdH1z0vkzMwZdaw-BcWe10Ttg8NSKtlyUi1KUCAGlfMLMCX0vEGMWZaMCNq4L6nnzomivqEuKjtGoo2OrQHlILco3o-hRBAupOZCLvJAtTFGWVKXpj-uaU4dGY2xdlGsnnYBdFBurqjwbDSlQ6mWL0Oj6UXxiZExbppRJqIe5sk0Iwq9lOe55opaz-sYk19oZ9E34sUmMCFJNyLUcmh57w-XUvJRiHz86dwjiT9evJ-2aIXEJpxjCkTA8Se6OojRui41ukGFn4d3jGNDZXKbH4O-NX11KINT1F1fXqZxCsb6Djy-fYwWEQP-zQfzJHyvaLt57xu_0sL-w4Pd_zL2dvwA211be161
  report:
    system: lamtech
    stats: {tons: 50, power: 400, walk: 5, armor_points: 152}

- name: a battlesuit for a pilot of 150 lb
  code: mw1w3C-Rgz8uuxNkNFqwzAMRX_F6KUvWUgHg-HnMfoPJRQlEUmobQVbaRpC_n3KyoafzL06urp4g7QmIQ8W-jlO6c1TOyAU0KKg4179c1mVlToBPam8zB6DSfMoh8dCSc3vyN586cpC-KB4SmbheKfO0BP95ChZIwOZloNEdvr6iQMFSUaPBCo16j6GTpMaFFH-FS8O7GcB0-hYwG6w0NgPcnMN2PNHVQAGFPYr2Ov2V6_hbtVNvXIUu750vRf_wEDY5cCvzgGMPp8fstb_4Dloh_cMdNTn4CFzsN73Hw994ac5df
  report:
    system: gurps-mecha
    stats: {suit_system: {proportion_total: 20, weight_lb: 180}}
