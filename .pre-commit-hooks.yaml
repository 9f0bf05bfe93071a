- id: mechwright
  name: Check mecha designs
  description: Fails if a design is illegal or unreadable. It passes over other JSON and YAML files.
  entry: mechwright check --designs-only
  language: python
  files: (?i)(\.(json|ya?ml|mtf|lorica)|(^|/)mechwright\.toml)$
  # One process is quicker than several, and gives one summary.
  require_serial: true
