"""What can be counted without the emulator: live heap, call depth and allocation."""

import pytest

from glowtown import GAMES
from glowtown_tools.bench import scenes
from glowtown_tools.bench.memory import LEAST_FREE
from glowtown_tools.bench.tour import tour
from glowtown_tools.emulator import pilot

# Live heap here and free heap on the emulated handheld add up to about 145,000 B on any screen.
# The sum varies by 2 KB, so this catches a large slip and the bench a small one.
MOST_LIVE = 145_000 + 2_000 - LEAST_FREE


def live_heap_at(device, places):
    return [(place, device.live_heap) for place in places]


def too_full(stops):
    return [stop for stop in stops if stop[1] > MOST_LIVE]


def test_every_screen_fits_the_heap_and_the_smallest_stack(small_device):
    device = small_device()
    labels, help_label = pilot.labels(device), pilot.words(device, "shell.help")
    stops = live_heap_at(device, tour(device))
    places = [place for place, _ in stops]
    assert set(labels) < set(places)
    for label in labels[: len(GAMES)]:
        assert any(place.startswith(label) and place.endswith(help_label) for place in places)
        assert sum(place.startswith(f"{label}, attracting") for place in places) >= 5
    if suspects := dict(too_full(stops)):
        # This collector takes any bytes that look like an address for one, and may so keep a
        # closed game. A true excess is still there once everything has moved along.
        device = small_device()
        device.do("shift = bytearray(400)")
        again = too_full(live_heap_at(device, tour(device)))
        assert [stop for stop in again if stop[0] in suspects] == []


def test_heap_that_is_taken_on_one_screen_is_seen_there(small_device):
    device = small_device()

    def with_ballast_in_play():
        for place in tour(device):
            if place.endswith("in play"):
                device.do(f"ballast = bytearray({LEAST_FREE})")
            yield place
            if place.endswith("in play"):
                return

    stops = live_heap_at(device, with_ballast_in_play())
    assert too_full(stops) == stops[-1:] != stops


def test_the_stack_limit_bites(small_device):
    with pytest.raises(RuntimeError, match="pystack exhausted"):
        list(tour(small_device(stack_bytes=1000)))


@pytest.mark.parametrize("board", ["pocket", "handheld", "kiosk"])
def test_a_frame_in_which_only_animation_moves_allocates_nothing(small_device, board):
    device = small_device(board)
    for game in GAMES:
        scenes.enter(device, scenes.animated(game))
        device.play("wait:2000")
        assert (game, device.ask("allocated_in(2000)")) == (game, 0)
        assert device.ask("shell.redraw() or allocated_in(100)") > 0


def test_switching_between_games_loses_no_heap(small_device):
    device = small_device()

    def live_after(rounds):
        for game in GAMES * rounds:
            pilot.choose(device, f"shell.{game}")
            device.play("a")
            pilot.go_back_to(device, 1)
        return device.play("wait:1500").live_heap

    before = live_after(2)
    assert live_after(4) - before < 250


def test_a_module_is_listed_under_the_name_that_a_view_expects(small_device):
    device, modules = small_device(), pilot.LOAD.removesuffix(".load")
    is_listed = f"{modules}.listed_as('feats.scores') in {modules}.loaded()"
    assert not device.ask(is_listed)
    assert device.ask(f"{pilot.LOAD}('feats.scores') and {is_listed}")
