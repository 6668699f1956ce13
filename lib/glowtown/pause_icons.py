"""The icons that the pause menu shares with others, apart from the rest to save heap."""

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
