"""An ink is one byte, a hue | a style. Moving styles animate with no help from a view."""

OFF = 0x00
WHITE = 0x10
RED = 0x20
BLUE = 0x30
GREEN = 0x40
YELLOW = 0x50
ORANGE = 0x60
CYAN = 0x70
MAGENTA = 0x80
# Red and blue washed pale, for light. The FLOW of all four is a bright line with running gaps.
PINK = 0x90
ICE = 0xA0
AMBER = 0xB0  # close to ORANGE, and marches where other hues flow
INKS = 0xC0

FAINT = 0
DIM = 1
MID = 2
BRIGHT = 3
PALE = 4  # bright, and washed towards white
PULSE = 5  # breathes between mid and bright; this style and those below it move
BLINK = 6  # bright, then dark, once a second
SHIMMER = 7  # breathes between dim and mid: something offered but not yet chosen
FLOW = 8  # FLOW + n % FLOW_LENGTH on the nth LED of a path runs comets along it
FLOW_LENGTH = 6
SPARK = 14  # a faint flash just after HUM peaks, so that light seems to leave a humming LED
HUM = 15  # breathes a little above dim: machinery in the background
# MARCH + n is bright for the nth third of each second, and barely lit for the rest.
MARCH = AMBER | FLOW
MARCH_LENGTH = 3

HUE_MASK = 0xF0
STYLE_MASK = 0x0F

# How an ink is spelt in icons and in printed frames.
HUE_LETTERS = ".wrbgyocmpia"
STYLE_LETTERS = ".-+#@*!~012345'="
