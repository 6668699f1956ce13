"""The attract loop on the build with least heap, where each game inherits the last one's gaps."""

from glowtown import GAMES
from glowtown_tools.bench.scenes import Bench
from glowtown_tools.bench.tour import attract_loop


def test_a_kiosk_with_a_full_save_gets_through_every_games_turn(uf2):
    with Bench(uf2, GAMES).device("kiosk") as device:
        places = list(attract_loop(device))
    assert sum(place.endswith("moment 5") for place in places) == len(GAMES)
