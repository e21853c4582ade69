version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - gocognit
    - gocritic
    - lll
    - misspell
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    gocognit:
      min-complexity: 25
    lll:
      line-length: 140
      tab-width: 4
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
