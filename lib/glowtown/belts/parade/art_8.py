"""The cartoon's pictures for an 8x8 grid. sprite_art.py says what the letters mean."""

PICTURES = (
    b"""frog
GG.GG
GWGWG
GGGGG
G_R_G
.GGG.""",
    b"""cat
M...M
MMMMM
MYMYM
MMRMM
.MMM.""",
    b"""rider
GG.GG GG.GG
GWGWG GWGWG
GGGGG GGGGG
G_R_G G___G
.GGG. .GGG.""",
    b"""rider_gasps
.WW..WW.
GW_GG_WG
GGGGGGGG
GGG__GGG
GGG__GGG
.GGGGGG.""",
    b"""bang <
O..Y
.OYY
.YYW
YYWW
YYWW
.YYW
.OYY
O..Y""",
    b"""peek
.GG..GG.
GW_GGW_G
GGGGGGGG""",
    b"""peek_glad
.GG..GG.
GW_GG_WG
GGGGGGGG""",
    b"""grin
.GG..GG.
GW_GG_WG
GGGGGGGG
G______G
GG_RR_GG
.GGGGGG.
........""",
    b"""dizzy
.GG..GG. .GG..GG.
GW_GG_WG G_WGGW_G
GGGGGGGG GGGGGGGG
G______G G______G
.GGGRRG. .GGGRRG.
....RR.. ....RR..""",
    b"""halo
Y.....M. ...Y.... .M.....Y
...B.... M......B ....B...""",
    b"""smug <
M...
MM..
MMMM
MY_M
MMMR
M_MM
.M__
..MM""",
    b"""shock <
M...
MM..
MWWM
MW_M
MMMR
MMM_
.MM_
..MM""",
    b"""crown
Y.YY.Y
YYYYYY
......""",
    b"""champion <
.GG. .GG.
GW_G GW_G
GGGG GGGG
G_GG G___
GG__ GG_R
.GGG .GGG""",
    b"""die_tumbles
..R.. RRRRR ..R..
.RRR. RWRRR .RWR.
RRWRR RRRRR RRRRR
.RRR. RRRWR .RWR.
..R.. RRRRR ..R..""",
    b"""die
RRRRR
RRRRR
RRRRR
RRRRR
RRRRR""",
    b"""belt~
OO33
3OO3""",
    b"""rainbow
rrRR .rRR
yyYY yyYY
bbBB .bBB""",
    b"""wall|
RRR_RRRR
RRR_RRRR
________
R_RRRR_R
R_RRRR_R
________""",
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
    b"""pip
W""",
    b"""hourglass <
RRRR
.WYY
..WY
...Y
..W_
.W_Y
.WYY
RRRR""",
    b"""asleep <
M...
MM..
MMMM
MMMM
M__M
MMMR
.MMM
..MM""",
    b"""snore
.CCCCC
....C.
...C..
..C...
.CCCCC""",
    b"""cup
YYYYYYYY
Y.YYYY.Y
.YYYYYY.
...OO...
..OOOO..""",
    b"""lift|
33OO33
3O33O3
333333
333333""",
    b"""chequers
OWW11WW.
OWW11WW.
O11WW11.
O11WW11.
OWW11WW.
OWW11WW.
O.......
O.......""",
)
