"""The cartoon's pictures on 16x16, in the letters of `sights/cel_art.py`.

They are drawn for the red light. For blue, the pieces are flipped, and `#`, `*` and `~`, which are
bright, medium and dim, change hue. Little is bright, or the current limit would dull it all.
"""

# The middles of the squares at the two ends of a street, and how far a beam glows to each side.
NEAR = 3
FAR = 12
GLOW = 1

SPARK = b"""
..~~~..
.~###~.
~#W#W#~
~#w#w#~
~#####~
.~*_*~.
..~~~.."""

DAZED = b"""
..~~~..
.~###~.
~ww#ww~
~#####~
~#___#~
.~###~.
..~~~.."""

GOAL = b"""
..###..
.#___#.
#__~__#
#_~*~_#
#__~__#
.#___#.
..###.."""

LIT_GOAL = b"""
..ggg..
.gGGGg.
gG_G_Gg
gGGGGGg
g_GGG_g
.g___g.
..ggg.."""

# These lie against the top right corner.
TURN = b"""
.......
.......
ooooo..
ooooo..
..ooo..
YYYYYYY
.YyyyY.
..YyY..
...Y..."""

HOOK = b"""
.........
.........
...oooo..
...oooo..
.....oo..
.....oo..
.....oo..
.....oo..
.....oo..
...Y.oo..
..YY.oo..
.Yyyooo..
Yyyyooo..
.Yyy.....
..YY.....
...Y....."""

WALL = b"""
m..M
.m.M
...M
...M
...M
.m.M
m..M
...m"""

# This lies against the bottom right corner.
MIRROR = b"""
......x
.....w.
....W..
...W...
..W....
.w.....
x......"""

# The town before it is lit, along the bottom.
ROOFS = b"""
...:............
..:::...........
..:,:..:......:.
:.:::.:::..:.:::
:::,:::,:.::::,:
:,:::::::::,::::
::::::::::::::::"""

CRYING = b"""
.....******..... .....******.....
...**********... ...**********...
..***_****_***.. ..***_****_***..
.**__******__**. .**__******__**.
.**WWW****WWW**. .**WWW****WWW**.
***W_w****w_W*** ***W_w****w_W***
***w_w****w_w*** ***w_w****w_w***
***C********c*** ***c********C***
***C************ ************C***
******____****** ******____******
*****______*C*** ***C*______*****
.***________***. .***________***.
.***__****__***. .***__****__***.
..~**********~.. ..~**********~..
...~~******~~... ...~~******~~...
.....~~~~~~..... .....~~~~~~....."""

GRIN = b"""
.....gggggg.....
...gggggggggg...
..gggggggggggg..
.ggg__gggg__ggg.
.gg_gg_gg_gg_gg.
ggg_gg_gg_gg_ggg
gggggggggggggggg
gggggggggggggggg
gg____________gg
gg_wwwwwwwwww_gg
ggg__________ggg
.ggg___RR___ggg.
.gggg_RRRR_gggg.
..-gggggggggg-..
...--gggggg--...
.....------....."""
