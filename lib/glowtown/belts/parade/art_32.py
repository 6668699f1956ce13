"""The cartoon's pictures for a 32x32 grid. sprite_art.py says what the letters mean."""

PICTURES = (
    b"""frog
...____....____...
.._GGGG_.._GGGG_..
._GWWWWG__GWWWWG_.
._GWW__GGGGWW__G_.
._GWW__GGGGWW__G_.
_GGGWWGGGGGGWWGGG_
_GGGGGGGGGGGGGGGG_
_G_GGGGGGGGGGGG_G_
_GG_GGGGGGGGGG_GG_
._GG__________GG_.
.._GGGGGGGGGGGG_..
..__ggyyyyyygg__..
._ggggyyyyyygggg_.
._ggg_gggggg_ggg_.
_GGGG________GGGG_""",
    b"""frog_gasps <
...____..
.._WWWW_.
._WWWWWW_
._WW_WWWG
._GWWWWGG
_GGGGGGGG
_GGGGGG__
_GGGGG___
_GGGGG___
._GGGGG_r
.__GGGGGG
_G__ggyyy
._ggggyyy
..__g_ggg
._GGG____""",
    b"""frog_leaps
....____....____....
..._GGGG_.._GGGG_...
.._GWWWWG__GWWWWG_..
.._GWW__GGGGWW__G_..
.._GWW__GGGGWW__G_..
._GGGWWGGGGGGWWGGG_.
._GGGGGGGGGGGGGGGG_.
._GG____________GG_.
._GGG___RRRR___GGG_.
.._GGG__RRRR__GGG_..
..._GGGGGGGGGGGG_...
..._gggyyyyyyggg_...
.._ggg_gyyyyg_ggg_..
._ggg_.______._ggg_.
_GGG_.........._GGG_""",
    b"""cat
._............_.
_M_.........._M_
_MM_........_MM_
_MrM________MrM_
_MrrMMMMMMMMrrM_
_MMMMMMMMMMMMMM_
_MMYYYMMMMYYYMM_
_MMYY_MMMMYY_MM_
_MMYY_MMMMYY_MM_
_MMMMMMRRMMMMMM_
._MMM_M__M_MMM_.
.._MMM_MM_MMM_..
..._mmmwwmmm_...
..._mmmwwmmm_...
.._MMM____MMM_..""",
    b"""cat_gasps <
._......
_M_.....
_MM_....
_MrM____
_MrrMMMM
_MMWWWMM
_MWW_WMM
_MMWWWMM
_MMMMMMR
_MMMMM__
._MMMM__
_M_MMM_r
._mmmmMM
..__mmmw
.._MMM__""",
    b"""tiny_frog <
..___.
._GGG_
_GWWWG
_GW_WG
_GGGGG
_G_GGG
_GG___
._GGGG
.__gyy
_GGg__""",
    b"""speck
GW..WG
GGGGGG
G____G
.GGGG.""",
    b"""rider
....____......____.... ....____......____....
..._GGGG_...._GGGG_... ..._GGGG_...._GGGG_...
.._GWWWWG_.._GWWWWG_.. .._GWWWWG_.._GWWWWG_..
._GWWWWWWG__GWWWWWWG_. ._GWWWWWWG__GWWWWWWG_.
._GWWW__WG__GWWW__WG_. ._GWWW__WG__GWWW__WG_.
._GWWW__WGGGGWWW__WG_. ._GWWW__WGGGGWWW__WG_.
._GGWWWWGGGGGGWWWWGG_. ._GGWWWWGGGGGGWWWWGG_.
_GGGGGGGGGGGGGGGGGGGG_ _GGGGGGGGGGGGGGGGGGGG_
_GGGGGGGG_GG_GGGGGGGG_ _GGGGGGGG_GG_GGGGGGGG_
_Gp_GGGGGGGGGGGGGG_pG_ _Gp_GGGGGGGGGGGGGG_pG_
_GpG______________GpG_ _GpG______________GpG_
._GG______________GG_. ._GGG____RRRR____GGG_.
.._GG___RRRRRR___GG_.. .._GGG__RRRRRR__GGG_..
..._GGG_RRRRRR_GGG_... ..._GGGGGGGGGGGGGG_...
...__gGGGGGGGGGGg__... ...._gggggggggggg_....
.._ggggyyyyyyyygggg_.. ..._gggyyyyyyyyggg_...
._gggggyyyyyyyyggggg_. .._ggggyyyyyyyygggg_..
._ggg__gggggggg__ggg_. .._ggg_gggggggg_ggg_..
_GGGGG__________GGGGG_ ._GGGG__________GGGG_.""",
    b"""rider_gasps <
....____...
..._WWWW_..
.._WWWWWW_.
._GWWWWWWW_
._GWWW_WWW_
._GWWWWWWGG
._GGWWWWGGG
_GGGGGGGGGG
_GGGGGGGG__
_GGGGGGG___
_GGGGGG____
._GGGGG____
.__GGGGG_rr
_G__GGGGGrr
_gg__gGGGGG
._gggggyyyy
..___ggyyyy
..__gg_gggg
._GGGG_____""",
    b"""splat
.......____.
.....__GGGG_
...._GGWWWG_
...._GWW_WG_
....._GWWWG_
.....__GGGG_
...._GGWWWG_
...._GW_WWG_
....._GWWWG_
...._GGGGGG_
..._GGGGGGG_
..._GG____G_
..._GG__RRG_
..._GGG_RRG_
...._GGGRRG_
....._GGGGG_
..._.._ggyy_
.._G__gggyy_
.._Gggg_gyy_
..._____ggg_
...._GGGGgg_""",
    b"""bang <
......O .......
......O ...OO..
.....OY ...OYO.
OOOOOOY ....YYO
.OYYYYY ....OYY
..OYYYY ...OOYY
...OYWW .OOYYYW
...OYWW .OOYYYW
..OYYYY ...OOYY
.OYYYYY ....OYY
OOOOOOY ....YYO
.....OY ...OYO.
......O ...OO..
......O .......""",
    b"""peek <
....GGGG....
...GWWWWG...
..GWW__WWG..
..GWW__WWG..
..GWWWWWWGGG
.GGGWWWWGGGG
GGGGGGGGGG_G
GGGGGGGGGGGG""",
    b"""peek_glad <
.....____....
...._GGGG_...
..._GGGGGG_..
.._GGG__GGG__
.._GG_GG_GGGG
._GGGGGGGGGGG
_Gpp_GGGGGG_G
_GppG________
_GGGGG____RRR""",
    b"""grin <
......_____.....
....._GGGGG_....
...._GGGWGGG_...
..._GGWWWWWGG_..
.._GGWWWWWWWGG_.
.._GGWW__W_WGG_.
.._GWWW____WWG__
.._GGWW____WGGGG
.._GGWW____WGGGG
..._GGWWWWWGGGGG
..._gGGGWGGGGGGG
.._gGGGGGGGGGGGG
._gPGGGGGGGGGG_G
._PPPGGGGGGGGGGG
_gGPGGGGGGGGGGGG
_gGGG___________
_gGGG___________
_gGGGG__________
._gGGG__________
._ggGGG_____RRRR
.._ggGGGG__RRRRR
..._gggGGGGRRRRR
....__ggggGGGGGG
......__gggggggg
........___ggggg
................
................
................""",
    b"""dizzy
......_____.........._____......
....._GGGGG_........_GGGGG_.....
...._GGWWWGG_......_GGWWWGG_....
..._GGWWWWWGG_...._GGWWWWWGG_...
.._GGW_WWW_WGG_.._GGW_WWW_WGG_..
.._GWWW_W_WWWG_.._GWWW_W_WWWG_..
.._GWWWW_WWWWG____GWWWW_WWWWG_..
.._GWWW_W_WWWGGGGGGWWW_W_WWWG_..
.._GGW_WWW_WGGGGGGGGW_WWW_WGG_..
..._GGWWWWWGGGGGGGGGGWWWWWGG_...
..._gGGWWWGGGGGGGGGGGGWWWGGg_...
.._gGGGGGGGGGGGGGGGGGGGGGGGGg_..
._gGGGGGGGGGGG_GG_GGGGGGGGGGGg_.
._GGGGGGGGGGGGGGGGGGGGGGGGGGGG_.
_gGGGGGGGGGGGGGGGGGGGGGGGGGGGGg_
_gGGGG__GGGGG__GGGGG__GGGGGGGGg_
_gGGG_____GG_____GG_____GG_GGGg_
_gGGG_GG_____GG_____GG_____GGGg_
._gGGGGGGG__GGGGG_RRRRGG__GGGg_.
._ggGGGGGGGGGGGGGRRRrRRGGGGGgg_.
.._ggGGGGGGGGGGGGRRRrRRGGGGgg_..
..._gggGGGGGGGGGGRRRrRRGGggg_...
....__ggggGGGGGGGGRRRRgggg__....
......__ggggggggggRRRRgg__......
........___gggggggggg___........""",
    b"""halo
........C.....................
.......CCC....................
......CCWCC...............Y...
.......CCC...............YYY..
........CMM.............YYWYY.
.......MMWMM.............YYY..
........MMM...............Y...
.........M....................""",
    b"""halo
.................C............
................CCC...........
...M...........CCWCC....Y.....
..MMM...........CCC....YYY....
.MMWMM...........C....YYWYY...
..MMM..................YYY....
...M....................Y.....
..............................""",
    b"""halo
..............................
...M....................C.....
..MMM..................CCC....
.MMWMM...........Y....CCWCC...
..MMM...........YYY....CCC....
...M...........YYWYY....C.....
................YYY...........
.................Y............""",
    b"""smug <
..._............
.._M__..........
.._MMM_.........
.._MMMM_........
.._MrMMM__......
.._MrrMMMM_.....
.._MrrrMMMM_____
.._MrrrrMMMMmMMM
.._MrrrrMmMMMMMM
.._MrMMMMMMMMMMM
.._MMMMMMMMMMMMM
.._MMMMMMMMMMMMM
.._MMM________MM
.._mMMYYY__YYYMM
.._MMMMYY__YYMMM
.._MMMMYY__YYMMM
._mMMMMMMMMMMMMM
_WWWMMMMMMMMMMRR
.__WWWWMMMMMMMMR
.._mMMMMMMMMMMMM
.__mWWWMM___W___
_WWWmMMMM___W___
.____mmMMM_____R
....._mmMMM__RRR
......_mmmmMMMMR
.......__mmmmmmm
.........___mmmm
................
................""",
    b"""shock <
..._............
.._M__..........
.._MMM_.........
.._MMMM_........
.._MrMMM__......
.._MrrMMMM_.....
.._MrrrMMMM_____
.._MrrrrMMMMmMMM
.._MrrrrMmMMMMMM
.._MrMM__WW__MMM
.._MMM_WWWWWW_MM
.._MMM_WWWWWW_MM
.._MM_WWW__WWW_M
.._mM_WWW__WWW_M
.._MMM_WWWWWW_MM
.._MMM_WWWWWW_MM
._mMMMM__WW__MMM
_WWWMMMMMMMMMMRR
.__WWWWMMMMMMMMR
.._mMMMMMMMMMMMM
.__mWWWMMMMMMM__
_WWWmMMMMMMMM___
.____mmMMMMM____
....._mmMMMMM___
......_mmmmMM_RR
.......__mmmmmm_
.........___mmmm
................
................""",
    b"""crown <
._...._
_W_.._W
_Y_._YY
_YY_YYY
_YYYYYR
_OOOOOO""",
    b"""champion <
.........____...
........_GGGG_..
..__..._GWWWWG_.
._GG_._GWWWWWWG_
_GGGG__GWW__WWG_
_GGGG__GWW__WWGG
._GGg__GGWWWWGGG
.._gg_GGGGGGGGGG
.._gggGGGGGGGG_G
..._ggGp_GGGGGGG
...._gGpG_______
...._ggGG_______
....._ggGG___RRR
......_ggGGG_RRR
......_ggggGGGGG
......._ggggyyyy
........_gggyyyy
......._ggggyyyy
......_gggg_gggg
......_ggg_.____
....._GGGGG_....""",
    b"""champion <
.........____...
........_GGGG_..
......._GWWWWG_.
......_GWWWWWWG_
......_GWW__WWG_
......_GWW__WWGG
......_GGWWWWGGG
....._GGGGGGGGGG
....._GGGGGGGG_G
....._Gp_GGGGGGG
..__._GpG_______
._GG_._GG_______
_GGGG___GG___RRR
._GGgggg_GGG_RRR
..__gggggggGGGGG
....___gggggyyyy
.......__gggyyyy
......._ggggyyyy
......_gggg_gggg
......_ggg_.____
....._GGGGG_....""",
    b"""red_lamp
.bbbbbbbbbbbbbbbbbbbbbbbbbbbb.
b____RR_______55_______44____b
b__RRRRRR___555555___444444__b
b__RWRRRR___555555___444444__b
b__RRRRRR___555555___444444__b
b__RRRRRR___555555___444444__b
b__RRRRRR___555555___444444__b
b____RR_______55_______44____b
.bbbbbbbbbbbbbbbbbbbbbbbbbbbb.""",
    b"""yellow_lamp
.bbbbbbbbbbbbbbbbbbbbbbbbbbbb.
b____33_______YY_______44____b
b__333333___YYYYYY___444444__b
b__333333___YWYYYY___444444__b
b__333333___YYYYYY___444444__b
b__333333___YYYYYY___444444__b
b__333333___YYYYYY___444444__b
b____33_______YY_______44____b
.bbbbbbbbbbbbbbbbbbbbbbbbbbbb.""",
    b"""green_lamp
.bbbbbbbbbbbbbbbbbbbbbbbbbbbb.
b____33_______55_______GG____b
b__333333___555555___GGGGGG__b
b__333333___555555___GWGGGG__b
b__333333___555555___GGGGGG__b
b__333333___555555___GGGGGG__b
b__333333___555555___GGGGGG__b
b____33_______55_______GG____b
.bbbbbbbbbbbbbbbbbbbbbbbbbbbb.""",
    b"""die_tumbles
..................
....RRRR..........
....RRRRRRRr......
...RRRWWRRRRRRr...
...RRWWWRRRRRRRRr.
...RRWWWRRRRRRRRr.
..RRRRRRRRRRRRRRr.
..RRRRRRRRRRRRRRr.
..RRRRRRWWRRRRRr..
.RRRRRRRWWRRRRRr..
.RRRRRRRRRRRRRRr..
.RRRRRRRRRRRRRrr..
.RRRRRRRRRWWWRr...
.rrRRRRRRRWWWRr...
...rrrRRRRWWRrr...
......rrrRRRRr....
..........rrrr....
..................""",
    b"""die_tumbles
........Rr........
.......RRRR.......
.....RRRRRRR......
....RRRRWWRRR.....
...RRRRRWWWRRR....
..RRRRRRRRRRRRR...
.RRRRRRRRRRRRRRr..
.RRRWRRRRRRRRRRRr.
RRRWWRRRRRRRRWWRRr
rRRWWRRRRRRRRWWRrr
.rRRRRRRRRRRRWRRr.
..RRRRRRRRRRRRRr..
...RRRRRRRRRRRr...
....RRRWWWRRRr....
.....RRRWWRRr.....
......RRRRrr......
.......rRrr.......
........rr........""",
    b"""die_tumbles
..................
..........RRRr....
......RRRRRRRr....
...RRRRRRRRWRRr...
.RRRRRRRRRWWWRr...
.RRRRRRRRRWWWRr...
.RRRRRRRRRRRRRRr..
.rRRRRRRRRRRRRRr..
..RRRRRRRRRRRRRr..
..RRRRRRRRRRRRRr..
..RRRRRRRRRRRRRRr.
..rRRRRRRRRRRRRRr.
...RRWWWRRRRRRRRr.
...RRWWWRRRRRRrrr.
...rRRWRRRRrrrr...
....RRRrrrrr......
....rrrr..........
..................""",
    b"""die <
.RRRRRRRR
RRRRRRRRR
RRRRRRRRR
RRRRRRRRR
RRRRRRRRR
RRRRRRRRR
RRRRRRRRR
RRRRRRRRR
RRRRRRRRR
RRRRRRRRR
RRRRRRRRR
RRRRRRRRR
RRRRRRRRR
RRRRRRRRR
RRRRRRRRR
RRRRRRRRR
RRRRRRRRR
.RRRRRRRR
..rrrrrrr""",
    b"""sparks
................................
................................
.Y..............................
YWY.............................
.Y..............................
................................
................................
................................
.............................Y..
............................YWY.
.............................Y..
................................
................................
................................
................................
...Y............................
..YWY...........................
...Y............................
................................
................................
................................
................................""",
    b"""sparks
................................
..............................Y.
.............................YWY
..............................Y.
................................
................................
................................
................................
..Y.............................
.YWY............................
..Y.............................
................................
................................
................................
................................
................................
............................Y...
...........................YWY..
............................Y...
................................
................................
................................""",
    b"""belt~
oooooooooooo
OOYY33333333
3OOYY3333333
33OOYY333333
3OOYY3333333
OOYY33333333""",
    b"""belt_low~
oooooooooooo
oooo33333333
3oooo3333333
33oooo333333
3oooo3333333
oooo33333333""",
    b"""lift|
o333YY333o
o33YYYY33o
o3YYOOYY3o
oYYOOOOYYo
oYOO33OOYo
oOO3333OOo
oO333333Oo
o33333333o
o33333333o
o33333333o
o33333333o
o33333333o""",
    b"""rainbow
.................. ..................
rrrr....RRRR....RR ....RRRR....RRRR..
ooooRRRROOOORRRROO rrrrOOOORRRROOOORR
yyyyOOOOYYYYOOOOYY ooooYYYYOOOOYYYYOO
ggggYYYYGGGGYYYYGG yyyyGGGGYYYYGGGGYY
ccccGGGGCCCCGGGGCC ggggCCCCGGGGCCCCGG
bbbbCCCCBBBBCCCCBB ccccBBBBCCCCBBBBCC
mmmmBBBBMMMMBBBBMM bbbbMMMMBBBBMMMMBB
....MMMM....MMMM.. mmmm....MMMM....MM""",
    b"""clouds~
.......bbbb.....................22..........
......bbbbbb..................22222.........
......bbbbbbbb.............2222222222.......
....bbbbbbbbbbbb...........2222222222.......
....bbbbbbbbbbbb..............2222..........
......bbbbbbbb..............................""",
    b"""night~
00000000000000000000000000000000
0000000000000000000000*000000000
000*0000000000000000000000000000
00000000000000000000000000000000
00000000000000000000000000000000
0000000000000*000000000000000000
0000000000000000000000000000*000
11111111111111111111111111111111
00000000000000000000000000000000
11111111111111111111111111111111
11111111111111111111111111111111
11111111111111111111111111111111
11111111111111111111111111111111
11111111111111111111111111111111
222222222_____222222222222222222
111111111_5_5_111111111111111111
222222222_____222222222222222222
____22222_____222222222222222222
_5_522222_5_5_2222____2222222222
____22222_____2222_5_52222222222
____22222_____2222____2____22222
_5_52_____5_5_2222____2_5_522222
____2_5_______2____5_52____22222
____2_________2_5_____2____2____
_5_52_____5_5_2_______2_5_52_5__
____2_5_______2____5_52____2____""",
    b"""stars|~
....*...........................
................................
....................b...........
................................
............................*...
............W...................
................................
b...............................
................................
................................
........b..............*........
................................""",
    b"""wall|
PRRRR_
Rrrrr_
______
RR_PRR
rr_Rrr
______""",
    b"""sky~ <
00000000
00000000
00000000
11111111
00000000
11111111
11111111
11111111
22222222
11111111
22222222
22222222
33333333
22222222""",
    b"""sun <
......YYY
....YYYYY
...YYYYYY
..YYYYYYY
.YYYYYYYY
.OOOOOOOO
OOOOOOOOO
.........
OOOOOOOOO
RRRRRRRRR
.........
RRRRRRRRR""",
    b"""road <
111111111111Co33
11111111111CC333
0000000000BB33oo
1111111111Co3333
000000000B3oooo3
00000000B33333OO
1111111C33333333
111111CCOO333333
11111CCOOOOO3333
00000B33OOOOOOO3
0000B33333OOOOOO
000B33333333OOOO
00B33333333333OO
1C33333333333333
CC33333333333333
CO33333333333333
OOO3333333333333
OOOO333333333333""",
    b"""road <
000000000000B333
00000000000BB33o
1111111111CCoo33
0000000000B3333o
111111111Co33333
00000000B3OOOO33
0000000B33333OOO
000000BB3333333O
11111CC333333333
11111COO33333333
1111COOOOO333333
000B3OOOOOOO3333
00B333OOOOOOOO33
0B333333OOOOOOOO
BB3333333OOOOOOO
B3333333333OOOOO
333333333333OOOO
33333333333333OO""",
    b"""road <
000000000000B3oo
11111111111CCoo3
1111111111CC3333
0000000000B3ooo3
000000000B33333o
11111111CO333333
1111111COOOOO333
000000BB33OOOOO3
00000BB33333OOOO
00000B333333333O
1111C33333333333
111CO33333333333
11COOO3333333333
1COOOOOO33333333
CCOOOOOOO3333333
B3OOOOOOOOO33333
333OOOOOOOOO3333
3333OOOOOOOOOO33""",
    b"""flag
Yo.......WW_.. Yo..W__.......
YoWW..._WWW___ YoWWW___W...__
YoWWW___WWW___ YoWWW___WWW___
YoWWW___W__W__ YoWW_WW_WWW___
Yo__W__W___WWW Yo___WWW_WW_WW
Yo___WWW___WWW Yo___WWW___WWW
Yo___WWW_WW_WW Yo__W__W___WWW
YoWW_WW_WWW___ YoWWW___W__W__
YoWWW___WWW___ YoWWW___WWW___
YoWWW___W...__ YoWW..._WWW___
Yo..W__....... Yo.......WW_..
Yo............ Yo............
Yo............ Yo............
Yo............ Yo............
Yo............ Yo............
Yo............ Yo............
Yo............ Yo............
Yo............ Yo............
Yo............ Yo............
Yo............ Yo............
Yo............ Yo............
Yo............ Yo............
Yo............ Yo............
Yo............ Yo............""",
    b"""confetti|~
R...............
................
.......B........
................
..............O.
................
......M.........
................
............Y...
................
.....C..........
................
............R...
................
..B.............
................""",
    b"""rays
.....1111122222211111122222.....
...11111112222221111112222222...
..2111111112222211111222222211..
.222111111122222111112222221111.
.222211111112222111122222211111.
22222211111122221111222221111111
22222221111122221111222211111111
22222222111112221112222111111111
22222222211112221112221111111111
11122222221111221122211111111222
11111222222111221122111111122222
11111111222211121221111122222222
11111111112221121211112222222222
11111111111122121111222222222222
11111111111111111222222222222222
22222222222222211111111111111111
22222222222211112122111111111111
22222222221111212112221111111111
22222222111112212111222211111111
22222111111122112211122222211111
22211111111222112211112222222111
11111111112221112221111222222222
11111111122221112221111122222222
11111111222211112222111112222222
11111112222211112222111111222222
.111112222221111222211111112222.
.111122222211111222221111111222.
..1122222221111122222111111112..
...22222221111112222221111111...
.....2222211111122222211111.....""",
    b"""rays
.....2222211111122222211111.....
...22222221111112222221111111...
..1222222221111122222111111122..
.111222222211111222221111112222.
.111122222221111222211111122222.
11111122222211112222111112222222
11111112222211112222111122222222
11111111222221112221111222222222
11111111122221112221112222222222
22211111112222112211122222222111
22222111111222112211222222211111
22222222111122212112222211111111
22222222221112212122221111111111
22222222222211212222111111111111
22222222222222222111111111111111
11111111111111122222222222222222
11111111111122221211222222222222
11111111112222121221112222222222
11111111222221121222111122222222
11111222222211221122211111122222
11122222222111221122221111111222
22222222221112221112222111111111
22222222211112221112222211111111
22222222111122221111222221111111
22222221111122221111222222111111
.222221111112222111122222221111.
.222211111122222111112222222111.
..2211111112222211111222222221..
...11111112222221111112222222...
.....1111122222211111122222.....""",
    b"""swirl <
.....00000001111
...1000001111111
..10000011111111
.100001111111000
.000011111000000
1000111110000000
0000111100000111
0001111000011111
0011110000111111
0011100001111100
0011100011110000
0111100011100000
0111000111100011
0111000111000111
0111000111000111
0111000111000111
0111000111000111
0111000111100011
0111100011100000
0011100011110000
0011100001111100
0011110000111111
0001111000011111
0000111100000111
1000111110000000
.000011111000000
.100001111111000
..10000011111111
...1000001111111
.....00000001111""",
    b"""asleep <
..._............
.._M__..........
.._MMM_.........
.._MMMM_........
.._MrMMM__......
.._MrrMMMM_.....
.._MrrrMMMM_____
.._MrrrrMMMMmMMM
.._MrrrrMmMMMMMM
.._MrMMMMMMMMMMM
.._MMMMMMMMMMMMM
.._MMMMMMMMMMMMM
.._MMMMMMMMMMMMM
.._mM_MMMMMM_MMM
.._MMM______MMMM
.._MMMMMMMMMMMMM
._mMMMMMMMMMMMMM
_WWWMMMMMMMMMMRR
.__WWWWMMMMMMMMR
.._mMMMMMMMMMMMM
.__mWWWMMMMMMMM_
_WWWmMMMMMMMMM__
.____mmMMMMMMM__
....._mmMMMMMMMM
......_mmmmMMMMM
.......__mmmmmmm
.........___mmmm""",
    b"""four
YY..YY
YY..YY
YY..YY
YY..YY
YYYYYY
OOOOOO
....OO
....OO
....OO""",
    b"""three
YYYYY.
YYYYYY
....YY
.YYYY.
.YYYYY
....OO
....OO
OOOOOO
OOOOO.""",
    b"""two
YYYYY.
YYYYYY
....YY
..YYYY
.YYYY.
OOO...
OO....
OOOOOO
OOOOOO""",
    b"""one
..YY..
.YYY..
YYYY..
..YY..
..YY..
..OO..
..OO..
OOOOOO
OOOOOO""",
    b"""pip
.WW.
WWWW
WWWW
.WW.""",
    b"""hourglass <
RRRRR
_RRRR
_W___
_WYYY
._WYY
.._WY
._W_Y
_W__Y
_W_YY
_RRRR
RRRRR""",
    b"""snore
.......CCCCC ......WWWWWW
..........C. ..........W.
.........C.. .........W..
WWWW....C... CCC.....W...
..W....CCCCC .C.....W....
.W.......... CCC...WWWWWW
WWWW........ ............""",
    b"""cup <
..._YYYYYYYYYY
.___OOOOOOOOOO
_YYYYYWWYYYYYY
_Y__OYWWYYYYYY
_Y__OYWYYYYYYR
_YY_OYWYYYYYRR
._YYOOYYYYYYYR
..___OOYYYYYYY
....._OOOYYYYY
......__OOOOYY
........____OY
..........._OY
.........__OOY
........_OOYYY
......._BBBBBB
......._BBBWWW
......._bbbbbb""",
    b"""up <
......B
.....BC
....BCC
...BCCC
..BCCCC
.BCCCCC
BBBBBCC
....BCC
....BCC
....BCC
....BCC
....BBB""",
    b"""onward
.....O......
.....OO.....
.....OYO....
.....OYYO...
OOOOOOYYYO..
OYYYYYYYYYO.
OYYYYYYYYYYO
OYYYYYYYYYYO
OYYYYYYYYYO.
OOOOOOYYYO..
.....OYYO...
.....OYO....
.....OO.....
.....O......""",
)
