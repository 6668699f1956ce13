"""The cartoon's pictures on 8x8. `art_16.py` says what each is."""

NEAR = 1
FAR = 6
GLOW = 0

SPARK = b"""
###
W#W
###"""

DAZED = b"""
***
w*w
***"""

GOAL = b"""
.#.
#_#
.#."""

LIT_GOAL = b"""
GGG
WGW
GGG"""

TURN = b"""
....
OOO.
..O.
.YYY
..Y."""

HOOK = b"""
.....
.YYY.
...Y.
...Y.
...Y.
.Y.Y.
YYYY.
.Y..."""

WALL = b"""
M
M
M
M"""

MIRROR = b"""
..W
.W.
W.."""

ROOFS = b"""
.:......
:::..:..
:,::::::
::::,:::"""

CRYING = b"""
.######. .######.
######## ########
#WW##WW# #WW##WW#
#W_##_W# #W_##_W#
#C###### ######C#
##____## ##____##
#_####_# #_####_#
.######. .######."""

GRIN = b"""
.GGGGGG.
GG_GG_GG
GG_GG_GG
GGGGGGGG
G_WWWW_G
G______G
GG_RR_GG
.GGGGGG."""
