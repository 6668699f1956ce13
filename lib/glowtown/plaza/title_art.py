"""The title of Plaza: its people dance among the houses. `kiosk/title_art.py` explains the form."""

from glowtown.ink import BLUE, DIM, GREEN, SHIMMER, YELLOW

KEY = {":": BLUE | DIM, ";": GREEN | DIM, "*": YELLOW | SHIMMER}

_SMALL_HOUSE = b"""
........
.RR.....
RRRR....
RRRR....
bbbb....
bYYb....
bYYb....
gggggggg"""
_SMALL_DANCER = b"""
.Y. ...
MMM .Y.
.M. MMM
M.M .M.
... M.M"""
_HOUSES = b"""
................
................
................
................
................
.r............m.
rrr..........mmm
:::..........:::
:*:..........:*:
:::..........:::
:*:..........:*:
:::..........:::
:*:..........:*:
:::..........:::
:::..........:::
;;;;;;;;;;;;;;;;"""
_DANCER = b"""
...OOOO... ..........
..O_OO_O.. ...OOOO...
O.OOOOOO.O ..O_OO_O..
G..O__O..G ..OOOOOO..
Gg..oo..gG ...O__O...
.GGggggGG. ....oo....
...gggg... OGGggggGGO
...RRRR... ...gggg...
..RRrrRR.. ...RRRR...
.RRrrrrRR. ..RRrrRR..
..O....O.. .RRrrrrRR.
.OO....OO. ....OO....
.......... ...OOOO..."""
_CONFETTI = b"""
Y............B.. ................ ..R............Y
................ .Y............B. ................
..B............R ................ Y............B..
................ .B............R. ................"""
_LARGE_DANCER = b"""
...MMMM... ..........
..MMMMMM.. ...MMMM...
..OOOOOO.. ..MMMMMM..
..O_OO_O.. ..OOOOOO..
O.OOOOOO.O ..O_OO_O..
Y..OMMO..Y ..OOOOOO..
YY..OO..YY ...OMMO...
.YYYYYYYY. ....OO....
...YyyY... ..YYYYYY..
...YyyY... .YYYyyYYY.
...BBBB... .O.YyyY.O.
..BB..BB.. ...BBBB...
.BB....BB. ...B..B...
.......... ..BB..BB.."""
_NAME_AND_SQUARE = b"""
................................
.0000..11.....222..33333..444...
.00:00.11....22:22.:::33.44:44..
.00.00.11....22.22....33.44.44..
.00.00.11....22.22...33:.44.44..
.0000:.11....22222..333..44444..
.00::..11....22:22..33:..44:44..
.00....11....22.22.33:...44.44..
.00....11111.22.22.33....44.44..
.00....11111.22.22.33333.44.44..
.::....:::::.::.::.:::::.::.::..
................................
...R...22w3...........00w1......
..RRR..22.33w44w55w66w00.1MMMMMM
.RRRRR.....3.44.55.66.....mmmmmm
RRRRRRR...................m*mYYm
bbbbbbb...................m*mYYm
bYYb**b...................mmmmmm
bYYb**b...................mYYm*m
bbbbbbb...................mYYm*m
b**bYYb...................mmmmmm
b**bYYb...................m*mYYm
bbbbbbb...................m*mYYm
bYYbYYb...................mmmmmm
bYYbYYb...................mYYm*m
bbbbbbb...................mYYm*m
bbOOObb...................mmmmmm
bbOOObb...................mmCCmm
bbOOObb...................mmCCmm
bbOOObb...................mmCCmm
GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG
g;g;g;g;g;g;g;g;g;g;g;g;g;g;g;g;"""
_PARTNER = b"""
.......... ...YYYY...
...YYYY... ..YYYYYY..
..YYYYYY.. ..PPPPPP..
..PPPPPP.. ..P_PP_P..
..P_PP_P.. O.PPPPPP.O
..PPPPPP.. C..PYYP..C
...PYYP... CC..PP..CC
....PP.... .CCCCCCCC.
..CCCCCC.. ...CccC...
.CCCccCCC. ...CccC...
.O.CccC.O. ...RRRR...
...RRRR... ..RR..RR..
...R..R... .RR....RR.
..RR..RR.. .........."""

TITLES = {
    8: ((_SMALL_HOUSE, 0, 0), (_SMALL_DANCER, 5, 2)),
    16: ((_HOUSES, 0, 0), (_CONFETTI, 0, 0), (_DANCER, 3, 2)),
    32: ((_NAME_AND_SQUARE, 0, 0), (_LARGE_DANCER, 7, 16), (_PARTNER, 16, 16)),
}
