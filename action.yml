name: Mechwright
description: Checks Lorica, GURPS Mecha and LAMtech designs, and marks each fault on its line.
branding: {icon: check-circle, color: gray-dark}

inputs:
  paths:
    description: Files and folders to check, one to a line.
    default: "."
  exclude:
    description: Globs of files and folders to leave out, one to a line.
    default: ""
  strict:
    description: With true, warnings fail the check too.
    default: "false"
  waivers:
    description: With false, each design's `waive` is ignored.
    default: "true"
  min-severity:
    description: "The mildest finding to mark: error, warning or note."
    default: note
  catalog:
    description: The catalog version for designs that pin none, as SYSTEM=VERSION, one to a line.
    default: ""
  catalogs:
    description: Folders of a group's own catalog versions, one to a line.
    default: ""
  config:
    description: The mechwright.toml that rules every design. Else each follows its nearest.
    default: ""
  since:
    description: >-
      The commit to compare the designs with. With auto, a pull request's base, or the commit before
      a push. With none, nothing is compared.
    default: auto
  sarif-file:
    description: Also write a SARIF report to this file.
    default: ""

outputs:
  checked:
    description: How many designs were checked.
    value: ${{ steps.check.outputs.checked }}
  illegal:
    description: How many of them are illegal.
    value: ${{ steps.check.outputs.illegal }}
  unreadable:
    description: How many of them could not be evaluated.
    value: ${{ steps.check.outputs.unreadable }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.11"
        # The workflow's later steps keep whichever Python they had.
        update-environment: false

    # -P keeps Python from importing anything of the repository that is being checked.
    - name: Install Mechwright
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        # In a container job Python is not where it was built, and cannot find its library.
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        "$PYTHON" -P -m venv --without-pip "$RUNNER_TEMP/mechwright"
        "$PYTHON" -P -m pip --python "$RUNNER_TEMP/mechwright" install \
          --quiet --disable-pip-version-check \
          --constraint "$GITHUB_ACTION_PATH/constraints.txt" "$GITHUB_ACTION_PATH"

    - id: check
      name: Check the designs
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_EXCLUDE: ${{ inputs.exclude }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_WAIVERS: ${{ inputs.waivers }}
        INPUT_MIN_SEVERITY: ${{ inputs.min-severity }}
        INPUT_CATALOG: ${{ inputs.catalog }}
        INPUT_CATALOGS: ${{ inputs.catalogs }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        arguments=(--format=github "--min-severity=$INPUT_MIN_SEVERITY")
        each_line() {
          while read -r line; do
            if [ -n "$line" ]; then arguments+=("$1$line"); fi
          done <<< "${2//$'\r'/}"
        }
        flag() {
          case "$3" in
            "$2") arguments+=("$1") ;;
            true | false) ;;
            *) echo "::error::The inputs strict and waivers are true or false."; exit 2 ;;
          esac
        }
        flag --strict true "$INPUT_STRICT"
        flag --no-waivers false "$INPUT_WAIVERS"
        each_line --exclude= "$INPUT_EXCLUDE"
        each_line --catalog= "$INPUT_CATALOG"
        each_line --catalogs= "$INPUT_CATALOGS"
        each_line --config= "$INPUT_CONFIG"
        each_line --report=sarif= "$INPUT_SARIF_FILE"
        since=$INPUT_SINCE
        if [ "$since" = auto ]; then
          since=$("$PYTHON" -P -c '
        import json, os
        path, branch = os.environ.get("GITHUB_EVENT_PATH"), os.environ.get("GITHUB_BASE_REF")
        event = json.load(open(path, "rb")) if path else {}
        base = event.get("pull_request", {}).get("base", {}).get("sha") or event.get("before") or ""
        # The first push of a branch follows a commit of zeros.
        print(base if base.strip("0") else f"origin/{branch}" if branch else "", end="")')
        fi
        if [ -n "$since" ] && [ "$since" != none ]; then
          # A checkout has one commit, unless it was asked for more.
          if git cat-file -e --end-of-options "$since^{commit}" 2>/dev/null; then
            arguments+=("--since=$since")
          elif git fetch --quiet --no-tags --depth=1 --end-of-options origin "${since#origin/}"; then
            arguments+=("--since=$(git rev-parse 'FETCH_HEAD^{commit}')")
          else
            echo "::warning::The commit to compare with could not be fetched, so no changes are shown."
          fi
        fi
        arguments+=(--)
        each_line "" "$INPUT_PATHS"
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        scripts=bin
        if [ "$RUNNER_OS" = Windows ]; then scripts=Scripts; fi
        "$RUNNER_TEMP/mechwright/$scripts/mechwright" check "${arguments[@]}"
