"""The title of Belts: riders on a running belt. `kiosk/title_art.py` explains the form."""

from glowtown.ink import BLUE, DIM

KEY = {":": BLUE | DIM}

_SMALL_FROG = b"""
.GW..GW. ........
.GGGGGG. .GW..GW.
.GRRRRG. .GGGGGG.
GGGGGGGG .GRRRRG.
G......G .GGGGGG.
........ GG....GG"""
_SMALL_BELT = b"""
OO..OO.. .OO..OO. ..OO..OO O..OO..O
R..RR..R RR..RR.. .RR..RR. ..RR..RR"""
_FROG = b"""
..ggg..ggg.. ............
..gW_ggW_g.. ............
..gW_ggW_g.. ............
.GGGGGGGGGG. ..ggg..ggg..
.G_gggggg_G. ..gW_ggW_g..
.GG______GG. ..gW_ggW_g..
g.GGGRRGGG.g .GGGGGGGGGG.
gg.gggggg.gg .G_gggggg_G.
...gggggg... .GG______GG.
..gg....gg.. ..GGGRRGGG..
.gg......gg. .g.gggggg.g.
............ .ggg....ggg."""
_BELT = b"""
OO....OO....OO.. ..OO....OO....OO ....OO....OO....
.OO....OO....OO. ...OO....OO....O O....OO....OO...
OO....OO....OO.. ..OO....OO....OO ....OO....OO...."""
_WIND = b"""
rrR. .rrR
.... ....
.bbB bB..
.... ....
mM.. .mmM"""
_NAME_AND_RAILS = b"""
................................
.WWWW..WWWWW.WW....WWWWWW..WWWW.
.YY:YY.YY:::.YY....YYYYYY.YY:::.
.YY.YY.YY....YY....::YY::.YY....
.YY.YY.YY....YY......YY...YYY...
.YYYY:.YYYY..YY......YY...:YYY..
.OO:OO.OO::..OO......OO....:OOO.
.OO.OO.OO....OO......OO.....:OO.
.OO.OO.OO....OOOOO...OO......OO.
.RRRR:.RRRRR.RRRRR...RR...RRRR:.
.::::..:::::.:::::...::...::::..
................................
................................
.........................w......
.........................w......
.........................w......
.........................w......
.........................w......
.........................w......
.........................w......
.........................w......
.........................w......
.........................w......
.........................w......
.........................w......
.........................w......
oooooooooooooooooooooooooooooooo
................................
................................
................................
................................
oooooooooooooooooooooooooooooooo"""
_LARGE_FROG = b"""
..GGG..GGG.. ............
..GW_GGW_G.. ............
..GW_GGW_G.. ............
.GGGGGGGGGG. ..GGG..GGG..
.G_GGGGGG_G. ..GW_GGW_G..
.GG______GG. ..GW_GGW_G..
G.GGGRRGGG.G .GGGGGGGGGG.
GG.GGGGGG.GG .G_GGGGGG_G.
...GGGGGG... .GG______GG.
..GG....GG.. ..GGGRRGGG..
.GG......GG. .G.GGGGGG.G.
............ .GGG....GGG."""
_CAT = b"""
........... .M......M..
.M......M.. .MM....MM..
.MM....MM.. .MMMMMMMM..
.MMMMMMMM.. .MW_MMW_M..
.MW_MMW_M.. .MMMMMMMM..
.MMMMMMMM.. ..MMYYMM...
..MMYYMM... M..MMMM..M.
.MMMMMMMM.. MMMMPPMMMM.
M.MMPPMM.M. ..MMPPMM...
..MMPPMM... ..MMMMMM...
.MM....MM.. ..MM..MM..."""
_FLAG = b"""
WW::WW ::WW::
WW::WW ::WW::
::WW:: WW::WW
::WW:: WW::WW
WW::WW ::WW::
WW::WW ::WW::"""
_WIDE_BELT = b"""
OO....OO....OO....OO....OO....O ..OO....OO....OO....OO....OO... ....OO....OO....OO....OO....OO.
.YY....YY....YY....YY....YY.... ...YY....YY....YY....YY....YY.. Y....YY....YY....YY....YY....YY
.YY....YY....YY....YY....YY.... ...YY....YY....YY....YY....YY.. Y....YY....YY....YY....YY....YY
OO....OO....OO....OO....OO....O ..OO....OO....OO....OO....OO... ....OO....OO....OO....OO....OO."""

TITLES = {
    8: ((_SMALL_BELT, 0, 6), (_SMALL_FROG, 0, 0)),
    16: ((_BELT, 0, 13), (_WIND, 0, 4), (_FROG, 4, 1)),
    32: (
        (_NAME_AND_RAILS, 0, 0),
        (_WIDE_BELT, 0, 27),
        (_CAT, 1, 15),
        (_LARGE_FROG, 12, 14),
        (_FLAG, 26, 13),
    ),
}
