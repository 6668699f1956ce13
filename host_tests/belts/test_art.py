import pytest

from glowtown.belts.art import art_for
from glowtown.frame import Frame
from glowtown.ink import BRIGHT, HUE_MASK
from glowtown.view import SEAT_HUES


@pytest.mark.parametrize("size", [16, 32])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_pawn_on_a_shared_square_shows_whatever_its_exits(size, seats):
    art = art_for(size)
    for exits in range(16):
        frame = Frame(size)
        art.pawn(frame, *art.centre(14), exits, [hue | BRIGHT for hue in SEAT_HUES[:seats]])
        assert {ink & HUE_MASK for ink in frame.cells if ink} == set(SEAT_HUES[:seats])
