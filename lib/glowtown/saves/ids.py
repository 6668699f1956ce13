"""Every key of the save, and the pack ids that Glowtown keeps for itself (docs/reference/saves.md).

Saves outlive releases, so a number here is never given another meaning.
"""

SETTINGS = 0
COUNTS = 1
BOOKMARK = 2
STRIKES = 3
STAFF_FILE = 4
LANGUAGE = 5  # the code of a chosen language that SETTINGS has no place for

# Every key from here up to PLAYER_KEYS is a player's own, and goes when play is forgotten.
GAME_IN_PROGRESS = 8  # plus a game's place in GAMES: an older save's one game, moved when read
PROGRESS = 16  # plus a pack's id, plus 65,536 for each page of 256 serials
EDITOR_DRAFT = 16  # the key of pack 0, which no pack is

# Each game has a block of keys, by its place in GAMES. These count from the block's start.
GAME_BLOCKS = 1 << 25
GAME_BLOCK_SIZE = 64
LATEST_SLOT = 0
LESSONS_DONE = 1
SET_ASIDE = 2
LAST_PACK = 3
ENDLESS_TALLY = 4
FIRST_SLOT = 8

# A slot holds one game in progress. These count from the slot's start.
SLOT_SIZE = 8
RECORD_PIECES = 4  # keys 0 to 3
REDO_AT = 4
REDO_PIECES = 3
TURN_AT = 7

# At a stall, a visitor's keys lie this far above the owner's, which stay as they were.
PLAYER_KEYS = GAME_BLOCKS + 4096

# From here up the keys are the device's own again.
DEVICE_KEYS = 3 << 25
BEST_SCORES = DEVICE_KEYS  # plus a game's place in GAMES
FIGURES_TODAY = DEVICE_KEYS + 64
FIGURES_EARLIER = FIGURES_TODAY + 1  # the sum of the days that are no longer kept apart
FIGURES_PAST = FIGURES_TODAY + 2  # plus a piece's number
FIGURES_PIECES = 4

NO_PACK = 0
FIRST_STEPS_PACK = 1
# Older saves mark the first puzzle of these two to say that a lesson was opened.
RETIRED_PACKS = (29, 39)
ENDLESS_PACK = 255
FIRST_USERS_PACK = 256  # every id below this is reserved
