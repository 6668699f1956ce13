"""The cartoon's pictures for a 16x16 grid. sprite_art.py says what the letters mean."""

PICTURES = (
    b"""frog
.GG..GG.
GW_GGW_G
GGGGGGGG
G_GGGG_G
GG____GG
.GGGGGG.
gg....gg""",
    b"""frog_gasps
.WW..WW.
GW_GGW_G
GGGGGGGG
GGG__GGG
GGG__GGG
.GGGGGG.
g......g""",
    b"""frog_leaps
..GG..GG.
.GW_GGW_G
.GGGGGGGG
.G______G
..GGRRGG.
.gg.GG.g.
gg......g""",
    b"""cat
M.....M
MM...MM
MMMMMMM
MW_MW_M
MMMRMMM
.MMMMM.
.m...m.""",
    b"""cat_gasps
M.....M
MM...MM
MWMMMWM
M_MMM_M
MMM_MMM
.MM_MM.
.m...m.""",
    b"""tiny_frog
GG..GG
GWGGWG
GGGGGG
G____G
.GGGG.""",
    b"""speck
G..G
GGGG""",
    b"""rider
.GGG..GGG. .GGG..GGG.
.GW_GGW_G. .GW_GGW_G.
.GW_GGW_G. .GW_GGW_G.
GGGGGGGGGG GGGGGGGGGG
G_GGGGGG_G G_GGGGGG_G
GG______GG GG______GG
.GGGRRGGG. .GG_RR_GG.
..GGGGGG.. ..GGGGGG..
.gg....gg. ..gg..gg..""",
    b"""rider_gasps
..GG..GG..
.GWWGGWWG.
.GW_GGW_G.
GGGGGGGGGG
GGGG__GGGG
GGG____GGG
.GGG__GGG.
..GGGGGG..
.gg....gg.""",
    b"""splat
...GGG
..GW_G
...GGG
..GW_G
..GGGG
..G__G
..G_RG
..GGGG
....gg
..gggg""",
    b"""bang
...Y... O..Y..O
.O.Y.O. .O.Y.O.
..YYY.. ..YYY..
YYYWYYY YYYWYYY
..YYY.. ..YYY..
.O.Y.O. .O.Y.O.
...Y... O..Y..O""",
    b"""peek
..GGG..GGG..
..GW_GGW_G..
.GGGGGGGGGG.
GGGGGGGGGGGG""",
    b"""peek_glad
.GG....GG.
GW_GGGG_WG
GGGGGGGGGG
G_GGGGGG_G""",
    b"""grin <
..GGG...
.GWW_G..
.GW__GGG
.GGGGGGG
GGGGGG_G
G_GGGGGG
GG______
.GG_____
..GG__RR
...GGGRR
.....GGG
........
........""",
    b"""dizzy <
.GWWW...
.GW_WG..
.GWWWGGG
.GGGGGGG
GGGGGGGG
GG__GG__
.GGG__GG
..GGGGRR
.....GRR
.......R
........""",
    b"""halo
..y.........m... .......y........ ...m........y...
.yYy...b...mMm.. ..m...yYy...b... ..mMm..b...yYy..
..y.........m... .......y........ ...m........y...""",
    b"""smug <
..M.....
..MM....
..MRM...
..MMMMMM
..MMMMMM
..M___MM
..MYY_MM
wwMMMMMR
..MM_MMM
.w.MM___
....MMMM
........
........""",
    b"""shock <
..M.....
..MM....
..MRM...
..MMMMMM
..M_W_MM
..MW_WMM
..M_W_MM
..MMMMMR
...MMM__
....MM__
.....MMM
........
........""",
    b"""crown
Y..YY..Y
YYYRRYYY""",
    b"""champion <
GG..GGG. ........
GG..GW_G ....GGG.
.G..GW_G ....GW_G
..GGGGGG ....GW_G
...G_GGG ...GGGGG
...GG___ .GGG_GGG
....GG_R GG.GG___
.....GGG ....GG_R
....GG.. .....GGG
...GG... ...GG...""",
    b"""red_lamp
.RR.............
RRRR...55....44.
RRRR...55....44.
.RR.............""",
    b"""yellow_lamp
.......YY.......
.33...YYYY...44.
.33...YYYY...44.
.......YY.......""",
    b"""green_lamp
.............GG.
.33....55...GGGG
.33....55...GGGG
.............GG.""",
    b"""die_tumbles
.RRRRR. .RRRRR. .RRRRR.
RWRRRRR RWRRRWR RRRRRRR
RRRRRRR RRRRRRR RRRRRRR
RRRWRRR RRRWRRR RRRWRRR
RRRRRRR RRRRRRR RRRRRRR
RRRRRWR RWRRRWR RRRRRRR
.RRRRR. .RRRRR. .RRRRR.
....... ....... .......""",
    b"""die
.RRRRRR.
RRRRRRRR
RRRRRRRR
RRRRRRRR
RRRRRRRR
RRRRRRRR
RRRRRRRR
.RRRRRR.
........""",
    b"""belt~
OO333333
3OO33333
OO333333""",
    b"""belt_low~
oo333333
3oo33333
oo333333""",
    b"""lift|
33OO33
3OOOO3
OO33OO
333333
333333
333333
333333
333333""",
    b"""rainbow
RRR...RR ...RRRRR
yyyRRRyy RRRyyyyy
BBByyyBB yyyBBBBB
...BBB.. BBB.....""",
    b"""wall|
RRR
RRR
___
R_R
R_R
___""",
    b"""sky~
0
0
1
1
2
2""",
    b"""sun
..YY............
.YYYY...........
.OOOO...........
................""",
    b"""road <
111111b3 111111bo 111111b3
11111b3o 11111b33 11111bo3
1111b333 1111boo3 1111b33o
111boo33 111b33oo 111b3333
11b33OOO 11b33333 11bOO333
1b333333 1bOOO333 1b33OOO3
bOOO3333 b333OOO3 b33333OO
333OOO33 333333OO 33333333
333333OO 33333333 OO333333""",
    b"""flag
OWW__WW
OWW__WW
O__WW__
O__WW__
OWW__WW
OWW__WW
o......
o......
o......
o......
o......
o......
o......""",
    b"""confetti|~
R...............
.........B......
................
..............O.
......m.........
................
............y...
................
....R...........
...........B....
................
..O.............
..........m.....
................
y...............
................""",
    b"""four
Y.Y
Y.Y
YYY
..Y
..Y""",
    b"""three
YYY
..Y
YYY
..Y
YYY""",
    b"""two
YYY
..Y
YYY
Y..
YYY""",
    b"""one
.Y.
YY.
.Y.
.Y.
YYY""",
    b"""asleep
.M........M.....
.MM......MM.....
.MRM....MRM.....
.MMMMMMMMMM.....
MMMMMMMMMMMM....
M_MM_MM_MM_M....
MM__MMMM__MM....
MMMMMRRMMMMM....
.MMMM__MMMM.....
...MMMMMM.......""",
    b"""snore
.CCCCC
....C.
...C..
..C...
.CCCCC""",
    b"""hourglass
RRRRR
.YYY.
..Y..
.RYR.
RRRRR""",
    b"""cup <
..YYYYY
OOOOOOO
O..OOOO
.OOOOOO
....OOO
......O
......O
.....OO
....OOO""",
    b"""pip
WW
WW""",
    b"""up
..C..
.CCC.
C.C.C
..C..
..C..
..C..""",
    b"""onward
...Y..
....Y.
YYYYYY
....Y.
...Y..
......""",
)
