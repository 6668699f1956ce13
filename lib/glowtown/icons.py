"""Pictures for `Frame.stamp`: the 7x7 icons that more than one menu uses."""

from __future__ import annotations

from glowtown.digits import digit as digit
from glowtown.digits import number as number
from glowtown.pause_icons import CODE as CODE
from glowtown.pause_icons import LEAVE as LEAVE
from glowtown.pause_icons import PERSON_ICON as PERSON_ICON
from glowtown.pause_icons import QUESTION as QUESTION
from glowtown.pause_icons import RESUME as RESUME

LEVEL_BARS = b"GCYOR"
# Other sets of hues for `bars`, by the mode of a pack.
MODE_BARS = {"express": b"RRRRR", "double": b"RBRBR", "": LEVEL_BARS}


def bars(count: int, letters: bytes = LEVEL_BARS) -> bytes:
    """An icon of five rising bars, of which `count` are lit in the hues of `letters`."""
    rows = [b"."]
    for height in range(4, -1, -1):
        lit = letters[:count] + b"wwwww"[count:] * (height == 0)
        rows.append(b"." * (height + 1) + lit[height:])
    return b"\n".join(rows)


PLAY = b"""
.G.....
.GG....
.GGG...
.GGGG..
.GGG...
.GG....
.G....."""

PUZZLES = b"""
.......
G.G.G.G
.......
G.G.W.w
.......
w.w.w.w"""
