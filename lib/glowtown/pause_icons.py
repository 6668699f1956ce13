"""The icons that are shown over a game in play. The build writes each in where it is used."""

RESUME = b"""
G.G....
G.GG...
G.GGG..
G.GGGG.
G.GGG..
G.GG...
G.G...."""

QUESTION = b"""
..CCC..
.C...C.
.....C.
...CC..
...C...
.......
...C..."""

LEAVE = b"""
.WWW...
.W...R.
.W....R
.W.RRRR
.W....R
.W...R.
.WWW..."""

PERSON_ICON = b"""
..###..
..###..
...#...
.#####.
...#...
..#.#..
..#.#.."""

CODE = b"""
..C.C..
..C.C..
.CCCCC.
..C.C..
.CCCCC.
..C.C..
..C.C.."""
