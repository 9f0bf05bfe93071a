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
