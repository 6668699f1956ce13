"""Every module that is opened by name, so that it takes heap only while it is in use.

Names start below `glowtown.`. The build writes them into the code that imports them.
"""

CAPTIONS = "output.captions"
BANNER = "output.banner"
STARTUP = "shell.startup"
ENTRIES = "entry"

GAME_MENU = "play.game_menu"
SEATING = "play.seating"
PICKER = "play.picker"
OPENING = "play.opening"
PLAY_SCREEN = "play.play"
TEACHING = "play.teaching"
QUESTION_SCREEN = "play.question"
PAUSE = "play.pause"
ADVICE = "play.advice"
HELP_SCREEN = "play.help_screen"
SEQUELS = "play.sequels"

SETTINGS_SCREEN = "setup.settings_screen"
SELF_TEST = "setup.self_test"
WIRING_SCREEN = "setup.wiring_screen"

BATTERY = "power.battery"
DIMMER = "power.dimmer"
SLEEP_SCREEN = "power.sleep_screen"
WAKING = "power.bookmark"
PROBATION = "saves.strikes"

ATTENDANT = "kiosk.attendant"
ATTRACT = "kiosk.attract"
DEMO = "kiosk.demo"
WARNING_SCREEN = "kiosk.warning_screen"
COUNTER = "kiosk.counts"
STAFF_READER = "kiosk.staff_file"
SLIPS_SCREEN = "kiosk.slips_screen"
PIN_SCREEN = "kiosk.pin_screen"
STAFF_SCREEN = "kiosk.staff_screen"
QR_SCREEN = "kiosk.qr_screen"

# These follow a game's name. A game needs one of the views; docs/new-game.md explains each part.
ITS_ENTRY = ".entry"
ITS_MENU = ".menu"
ITS_PUZZLE_VIEW = ".puzzle_view"
ITS_TABLE_VIEW = ".table_view"
ITS_LESSON_VIEW = ".lesson_view"
ITS_HINTS = ".hints"
ITS_OPPONENTS = ".opponents"
ITS_HELP = ".help"
ITS_CODES = ".codes"
