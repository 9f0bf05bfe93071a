"""The limits on input. They are public: docs/limits.md lists them."""

KIB = 1024
MIB = 1024 * KIB

DESIGN_BYTES = 256 * KIB
YAML_BYTES = 64 * KIB
# With the pictures that it holds. Without them it is a design like any other.
MTF_BYTES = 8 * MIB
STATBLOCK_BYTES = 8 * KIB
SPREADSHEET_BYTES = 8 * MIB
WORKBOOK_BYTES = 64 * MIB
SPREADSHEET_CELLS = 2_000_000
BATCH_BYTES = 8 * MIB
BATCH_DESIGNS = 1000
CONFIG_BYTES = 64 * KIB
GLOB_STARS = 6
# In one request, and in one league.
LEAGUES = 10
LEAGUE_CLAIMS = 50
# For one design.
ANSWER_BYTES = 8 * MIB
# In the units of api/workload.py. A full batch of the largest example, explained, fits.
BATCH_WORK = 66_000_000
ROSTER_COLUMNS = 200
PICTURE_BYTES = 8 * MIB
JSON_VALUES = 1_000_000
NESTING = 32
LIST_ITEMS = 500
NAME_CHARACTERS = 200
# A key or a reason is repeated in many errors or findings, so a long one would swell the answer.
PHRASE_CHARACTERS = 1000
TAGS = 50
# The characters of a design's notes that a sheet shows.
NOTES_SHOWN = 2000
MAGNITUDE = 10**12
DECIMALS = 12
PARTS = 1000
DICE = 1000
ROUNDS = 1000
ROUNDS_BYTES = 512 * KIB
EDIT_BYTES = MIB
# The values that a patch changes, times the bytes of its design.
EDIT_WORK = 256 * KIB
PLAY_BYTES = 4 * MIB
ROLLS = 2000
MODIFIERS = 20
MODIFIER = 100
FORCE = 8
TRIALS = 100_000
# Work is counted in dice: any other step counts as the dice that take as long to roll.
PLAY_WORK = 1_500_000
EVENT_WORK = 200
DUEL_WORK = 30_000_000
# The part of that which may go on working the odds out exactly.
EXACT_DUEL_WORK = 20_000_000
# For the answers that a request of play keeps while it works.
PLAY_MEMORY = 80 * MIB
# Discord waits for three seconds.
BOT_DUEL_WORK = 2_000_000
BOT_DESIGN_WORK = 10_000
TRACK_BOXES = 500
SHEET_BOXES = 10_000
ERRORS_LISTED = 50
CHOICES_LISTED = 12
# The server and the proxy take a request line of 8,190 bytes. This leaves room for the rest of it.
SHARE_CODE_CHARACTERS = 7800
