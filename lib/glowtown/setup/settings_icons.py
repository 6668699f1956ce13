"""The icons of the settings and staff menus."""

VOLUMES = (
    b"""
..W....
.WW....
WWW.R.R
WWW..R.
WWW.R.R
.WW....
..W....""",
    b"""
..W....
.WW....
WWW....
WWW.G..
WWW....
.WW....
..W....""",
    b"""
..W....
.WW....
WWW.GG.
WWW..G.
WWW.GG.
.WW....
..W....""",
    b"""
..W.GG.
.WW...G
WWW.G.G
WWW.G.G
WWW.G.G
.WW...G
..W.GG.""",
)

LANGUAGES = {
    "en": b"""
.......
WWW.WWW
W...W.W
WW..W.W
W...W.W
WWW.W.W""",
    "fr": b"""
.......
WWW.WW.
W...W.W
WW..WW.
W...W.W
W...W.W""",
}

OTHER_LANGUAGE = b"""
..CCC..
.C.C.C.
C..C..C
CCCCCCC
C..C..C
.C.C.C.
..CCC.."""

MOTION = (
    b"""
.......
#..#...
.#..#..
..#..#.
.#..#..
#..#...""",
    b"""
.......
.##.##.
.##.##.
.##.##.
.##.##.
.##.##.""",
)

SWATCHES = b"""
RRR.BBB
RRR.BBB
.......
GG.Y.OO
GG.Y.OO
.......
CCC.MMM"""

SCREEN = b"""
#######
#.....#
#.Y...#
#.YY..#
#.Y...#
#.....#
#######"""

HOURGLASS = b"""
.#####.
.#YYY#.
..#Y#..
...#...
..#.#..
.#.Y.#.
.#####."""

WIRING = b"""
GCCCCCC
......C
......C
CCCCCCC
C......
C......
CCCCCCR"""

TICK = b"""
.......
......G
.....G.
G...G..
.G.G...
..G...."""

BIN = b"""
..RRR..
RRRRRRR
.......
.R.R.R.
.R.R.R.
.R.R.R.
.RRRRR."""

KEY = b"""
.......
.......
YYY....
Y.YYYYY
YYY.Y.Y"""

BACK = b"""
...W...
..W....
.WWWWW.
..W...W
...W..W
......W
..WWWW."""
