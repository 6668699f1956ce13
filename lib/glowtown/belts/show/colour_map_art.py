"""What a colour display has under the map: chequers, and the chosen ride in orange."""

from __future__ import annotations

from glowtown.belts.travel import STRIDE, heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.travel import Ride

_CHEQUERS = b"\0\1\0\1\0\1\1\0\1\0\1\0" * 3
_RIDDEN_TILE = 2


def ground_tiles(ride: Ride) -> bytearray:
    ground = bytearray(_CHEQUERS)
    for leg in range(len(ride) - 1):
        stride = STRIDE[heading(ride, leg)]
        for square in range(ride[leg], ride[leg + 1] + stride, stride):
            ground[square] = _RIDDEN_TILE
    return ground
