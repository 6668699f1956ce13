"""The cartoon of the attract loop, in which a frog races a cat by the rules of the game.

A shot's first line has its words, from belts_cartoon.txt, and the moment at which reduced motion
holds it. Each other line is a picture and its path, and later lines cover earlier ones. A path is
a list of TIME:X,Y, in tenths of a second and sixteenths of the grid, for the middle of the
picture's foot. A TIME by itself means "stay until then".

A name after `@` is a tile for the display, whose corner is placed in dots. A shot that has no
tiles shows the marquee.
"""

_START = b"""ready 12
night~      0:0,13 26
belt_low~   0:0,16 16
belt~       16:0,16 26:10,16
red_lamp    0:8,5 8
yellow_lamp 8:8,5 16
green_lamp  16:8,5 26
frog        0:4,13 18
frog_gasps  18:4,13 20:4,11 22:5,13 26:7,13
cat         0:12,13 18 26:19,13"""

_ROLL = b"""roll 20
rays        10:8,16 22
die_tumbles 0:4,8 3:6,12 6:8,9 8:10,11 10:8,10
die         10:8,10 22
pip         10:6,4 22
pip         10:10,4 22
pip         10:6,8 22
pip         10:10,8 22
peek        0:8,16 12
peek_glad   12:8,16 22
sparks      11:8,11 22
@frog       0:16,0 22
@die_rolls  0:88,0 10:56,0
@die        10:56,0 22"""

_CHOOSE = b"""choose 0
swirl       0:8,16 16
up          0:5,8 4:5,7 8:5,8 11
onward      0:13,15 11 16:15,15
frog        0:5,16 11 16:8,16
@frog       0:24,0 16
@turn       0:60,0 16"""

# The count is of the squares that are still to be ridden, and the belt rests on each.
_RIDE = b"""ride 6
night~      0:0,13 20:-4,13
clouds~     0:0,3 20:-8,3
belt~       0:0,16 8:8,16 10 18:16,16 20
rainbow     0:1,12 8:3,12 20
rider       0:10,13 8:11,13 12 14:11,11 16:11,13 20
four        0:2,5 10
three       10:2,5 20
@speed      0:0,0 20:24,0
@frog       0:32,0 20:56,0
@cat        0:92,0 20"""

_LEAP = b"""pass 10
night~      0:0,13 20
belt~       0:0,16 20:20,16
cat         0:13,13 6:10,13
cat_gasps   6:10,13 14:6,13 20:2,13
rainbow     0:-4,13 5:0,6 13:4,6 16:6,7
frog_leaps  0:3,13 5:7,7 13:11,7 18:12,13
frog        18:12,13 20
two         16:3,6 20
@cat_gasps  0:88,0 20:16,0
@frog       0:48,0 20:96,0"""

_WALL = b"""wall 14
night~      0:0,13 20
belt~       0:0,16 20:20,16
wall|       0:16,16 9:14,16 20
rider_gasps 0:7,13 7 9:8,13
splat       9:10,13 20
bang        9:4,9 20
@wall       0:92,0 20
@frog_gasps 0:16,0 9:60,0
@frog_dizzy 9:62,0 20"""

_DIZZY = b"""turn 0
swirl       0:8,16 12
dizzy       0:8,16 12
halo        0:8,4 12
@wall       0:92,0 12
@turn       0:60,0 12
@frog_dizzy 0:24,0 12"""

_LIFT = b"""turn 7
stars|~     0:0,6 18:0,15
belt~       0:0,16 4:4,20
wall|       0:17,16 4:20,16
lift|       0:11,24 18:11,6
frog        0:11,13 6:11,10 12 18:11,7
one         0:3,6 18
@wall       0:92,0 18
@turn       0:60,0 18
@frog       0:24,0 18"""

_CAT_ROLLS = b"""rival 12
smug        0:8,22 16
die_tumbles 0:10,8 3:8,11 6:8,10
die         6:8,10 16
pip         6:10,4 16
pip         6:6,8 16
@cat        0:80,0 16
@die_rolls  0:0,0 16:48,0"""

_TOKEN = b"""token 8
night~      0:0,13 20
belt~       0:0,16 6:6,16 8 14:12,16 20
hourglass   0:13,13 14 17:13,9 20
cat         0:2,13 6:4,13 8 14:6,13
cat_gasps   14:6,13 20
two         0:8,5 8
one         8:8,5 14
@cat        0:8,0 14:56,0
@cat_gasps  14:56,0 20
@hourglass  0:88,0 20"""

_ASLEEP = b"""token 0
stars|~     0:0,6 18
asleep      0:8,16 18
snore       0:12,8 18:13,5
@cat_gasps  0:56,0 18
@hourglass  0:88,0 18
@frog       0:0,0 18:24,0"""

_STRAIGHT = b"""race 16
sky~        0:0,7 22
sun         0:8,6 22
road        0:8,16 22
speck       0:8,8 5
tiny_frog   5:8,11 12:8,12
frog        12:8,14 22:8,15
rays        22:8,16 32
grin        22:8,16 32
@speed      0:0,0 32
@frog       0:32,0 32
@flag       0:96,0 32"""

_FINISH = b"""exactly 20
night~      0:0,13 24
belt~       0:0,16 6:6,16 8 14:12,16 24
flag        0:12,13 24
rainbow     0:-6,12 6:-3,12 8 14:0,12
frog        0:2,13 6:4,13 8 14:8,13
frog_leaps  14:8,13 17:8,10 20:8,13 24:8,11
two         0:3,5 8
one         8:3,5 14
@frog       0:8,0 14:64,0 24
@flag       0:96,0 24"""

_SHOCK = b"""first 0
swirl       0:8,16 12
shock       0:8,16 12
@frog       0:0,0 12
@flag       0:32,0 12
@cat_gasps  0:80,0 12"""

_FROG_WINS = b"""next 14
rays        0:8,16 26
confetti|~  0:0,0 26:0,17
champion    0:8,16 6 9:8,14 12:8,16 18 21:8,14 24:8,16 26
crown       0:8,2 5:8,6 6 9:8,4 12:8,6 18 21:8,4 24:8,6 26"""

_CUP = b"""next 12
rays        0:8,16 20
peek_glad   0:8,10 5:8,7 20
cup         0:8,16 20
crown       5:8,3 20"""

_TOO_FAR = b"""exactly 34
night~      0:0,13 38
belt~       0:0,16 38:38,16
flag        0:12,13 38
rainbow     0:-4,12 16:17,12 20:24,12
frog        0:3,13 6:11,13
frog_gasps  6:11,13 16:24,13
bang        16:13,12 24
cat         17:-3,13 28:5,13 38
@flag       0:64,0 38
@frog_gasps 0:8,0 16:96,0
@frog_dizzy 16:96,0 38
@cat        17:0,0 28:34,0 38"""

_CAT_WINS = b"""next 14
rays        0:8,16 32
confetti|~  0:0,0 32:0,21
smug        0:8,18 32
crown       0:8,2 7:8,7 32"""

# An 8x8 grid has room for one thing at a time.
_SMALL_START = b"""ready 20
grin        0:8,16 9 12:-8,16
smug        9:24,16 12:8,16 22"""

_SMALL_RIDE = b"""ride 36
belt~       0:0,16 6:8,16 8 14:16,16 16 22:24,16 24 44:52,16
four        0:6,10 6:8,10 8
three       8:6,10 14:8,10 16
two         16:6,10 22:8,10 24
rainbow     24:-8,12 30:4,12 44
rider       24:-2,12 30:10,12 44
@speed      0:0,0 44:24,0
@frog       0:32,0 44:56,0
@cat        0:92,0 44"""

_SMALL_WALL = b"""wall 10
wall|       0:20,16 4:8,16 9
rider_gasps 9:8,14 18
bang        18:8,16 26
@wall       0:92,0 26
@frog_gasps 0:16,0 18:60,0
@frog_dizzy 18:62,0 26"""

_SMALL_LIFT = b"""turn 7
lift|       0:8,32 14:8,16
frog        0:8,20 5:8,12 10 14:8,4
@wall       0:92,0 14
@turn       0:60,0 14
@frog       0:24,0 14"""

_SMALL_TOKEN = b"""token 8
belt~       0:0,16 16:16,16
cat         0:0,12 5:8,12 11 16:16,12
hourglass   16:8,16 26
asleep      26:8,16 36
snore       36:8,14 44:8,10
@cat        0:8,0 16:56,0
@cat_gasps  16:56,0 44
@hourglass  0:88,0 44"""

_SMALL_FINISH = b"""race 10
chequers    0:16,16 4:8,16 14
@speed      0:0,0 14
@frog       0:32,0 14
@flag       0:96,0 14"""

_FIRST_TURN = (_START, _ROLL, _CHOOSE, _RIDE, _LEAP, _WALL, _DIZZY, _LIFT)
_RACE = _FIRST_TURN + (_CAT_ROLLS, _TOKEN, _ASLEEP, _STRAIGHT)
_CROWNING = (_SHOCK, _FROG_WINS, _CUP)
_FROGS_STORY = _RACE + (_FINISH,) + _CROWNING
# One is picked by chance.
STORIES = (_FROGS_STORY, _FROGS_STORY, _RACE + (_TOO_FAR, _CAT_WINS))
_SMALL_TURN = (_SMALL_START, _ROLL, _SMALL_RIDE, _SMALL_WALL, _DIZZY, _SMALL_LIFT)
SMALL_STORY = _SMALL_TURN + (_SMALL_TOKEN, _SMALL_FINISH) + _CROWNING
# As they come in sheets/cartoon.txt.
TILES = b"frog frog_gasps frog_dizzy cat cat_gasps die_rolls die speed wall turn flag hourglass"
