"""Every key of the save, and the pack ids that Glowtown keeps for itself (docs/saves.md).

Saves outlive releases, so a number here is never given another meaning.
"""

SETTINGS = 0
COUNTS = 1
BOOKMARK = 2
STRIKES = 3
STAFF_FILE = 4

# Every key from here up is a player's own, and goes when play is forgotten.
GAME_IN_PROGRESS = 8  # plus a game's place in GAMES: an older save's one game, moved when read
PROGRESS = 16  # plus a pack's id, plus 65,536 for each page of 256 serials
EDITOR_DRAFT = 16  # the key of pack 0, which no pack is

# Each game has a block of keys, by its place in GAMES. These count from the block's start.
GAME_BLOCKS = 1 << 25
GAME_BLOCK_SIZE = 64
LATEST_SLOT = 0
LESSONS_DONE = 1
SET_ASIDE = 2
FIRST_SLOT = 8

# A slot holds one game in progress. These count from the slot's start.
SLOT_SIZE = 8
RECORD_PIECES = 4  # keys 0 to 3
REDO_AT = 4
REDO_PIECES = 3
TURN_AT = 7

NO_PACK = 0
FIRST_STEPS_PACK = 1
# Older saves mark the first puzzle of these two to say that a lesson was opened.
RETIRED_PACKS = (29, 39)
ENDLESS_PACK = 255
FIRST_USERS_PACK = 256  # every id below this is reserved
