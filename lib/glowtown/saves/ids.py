"""Every key of the save, and the pack ids that Glowtown keeps for itself (docs/reference/saves.md).

Saves outlive releases, so a number here is never given another meaning. Each comment gives the
layout of the value, whose numbers are little-endian.
"""

SETTINGS = 0  # a byte for each of settings.CHOICES: the place chosen, or FF for the default
COUNTS = 1  # a kiosk's plays, solves and restarts, 3 B each
BOOKMARK = 2  # in deep sleep, the open game (from 1, or 0), plus 128 if the keys are locked
STRIKES = 3  # failures in a row
STAFF_FILE = 4  # 2 B that change when the staff file's settings do
LANGUAGE = 5  # the code of a chosen language that SETTINGS has no place for

# Every key from here up to PLAYER_KEYS is a player's own, and goes when play is forgotten.
GAME_IN_PROGRESS = 8  # plus a game's place in GAMES: an older save's one game, moved when read
# Two bits a serial, from serial 1, low bits first: unsolved, hinted, solved or flawless.
PROGRESS = 16  # plus a pack's id, plus 65,536 for each page of 256 serials
EDITOR_DRAFT = 16  # the key of pack 0, which no pack is

# Each game has a block of keys, by its place in GAMES. These count from the block's start.
GAME_BLOCKS = 1 << 25
GAME_BLOCK_SIZE = 64
LATEST_SLOT = 0  # the slot that was on screen last
LESSONS_DONE = 1  # the number of each lesson that has been won
SET_ASIDE = 2  # the start of the last record that did not replay
LAST_PACK = 3  # the id of the pack that gives the player's level
ENDLESS_TALLY = 4  # solves, the streak and the longest streak, 2 B each
FIRST_SLOT = 8  # then one SLOT_SIZE apart: a puzzle, a table game and a lesson

# A slot holds one game in progress. These count from the slot's start.
SLOT_SIZE = 8
# A record is its kind, flags (1 hinted, 2 a lesson, 4 nothing undone), pack (2 B), serial or lesson
# (2 B), number of seats and length of the set-up; then the seats, the set-up, and 2 B a move.
RECORD_PIECES = 4  # keys 0 to 3
REDO_AT = 4  # for each undo, a count and that many moves, 2 B each
REDO_PIECES = 3
TURN_AT = 7  # how many moves came with a lesson, then the view's note of a half-made turn

# At a stall, a visitor's keys lie this far above the owner's, which stay as they were.
PLAYER_KEYS = GAME_BLOCKS + 4096

# From here up the keys are the device's own again.
DEVICE_KEYS = 3 << 25
BEST_SCORES = DEVICE_KEYS  # plus a game's place in GAMES: its three best Rush scores
FIGURES_TODAY = DEVICE_KEYS + 64  # a tally of kiosk/counts.py, seven bits a byte
FIGURES_EARLIER = FIGURES_TODAY + 1  # how many days are no longer kept apart, and their sum
FIGURES_PAST = FIGURES_TODAY + 2  # plus a piece's number: each day's length, then its tally
FIGURES_PIECES = 4

NO_PACK = 0
FIRST_STEPS_PACK = 1
# Older saves mark the first puzzle of these two to say that a lesson was opened.
RETIRED_PACKS = (29, 39)
ENDLESS_PACK = 255
FIRST_USERS_PACK = 256  # every id below this is reserved
