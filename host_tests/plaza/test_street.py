"""The street: a figure's arrival, the parade of a win, and the attract loop's trailer."""

import pytest

from glowtown.entry import entry_of
from glowtown.frame import Frame
from glowtown.ink import BRIGHT, INKS, MAGENTA, MID
from glowtown.plaza.pavement import SQUARE_SHIFT
from glowtown.plaza.puzzle import Puzzle, encode
from glowtown.plaza.street import art_large, art_medium, art_small
from glowtown.plaza.street.street_picture import STEP_MS, Street
from glowtown.plaza.town.camera import Camera
from glowtown.plaza.town.grid_picture import HUES
from glowtown.saves.record import PUZZLE, Record
from glowtown_tools.simulator.flashing import MOST_FLASHES, flashing
from glowtown_tools.simulator.simulator import Simulator
from rig import Rig

SIZES = [8, 16, 32]
TWO_FIGURES = encode(["GGB", "YOB", "YXO"], [(0, 2), (2, 2)])


def after_one_figure(size=16, **settings):
    rig = Rig(size, **settings).play(Record("plaza", PUZZLE, TWO_FIGURES))
    rig.screen.view.show_hint(9 << SQUARE_SHIFT | 2, True)
    return rig.press("a wait:800")


def most_lit(frames, hue):
    return max(cells.count(hue | BRIGHT) + cells.count(hue | MID) for cells in frames)


def frames_of(street, size):
    while not street.is_over:
        frame = Frame(size)
        street.draw(frame)
        yield frame.cells
        while not street.tick(16, size):
            pass


@pytest.mark.parametrize(("art", "room"), [(art_small, 7), (art_medium, 14), (art_large, 15)])
def test_every_sprite_is_a_rectangle_that_fits_above_the_road(art, room):
    assert len(art.SPRITES) == (12 if art is art_medium else 8)
    for sprite in art.SPRITES:
        rows = sprite.split()
        assert {len(row) for row in rows} == {len(rows[0])}
        assert max(len(rows), len(rows[0])) <= room


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("length", [2, 6])
@pytest.mark.parametrize("colour", range(4))
def test_a_figure_arrives_large_and_in_its_colour_and_all_four_parade(size, length, colour):
    game = Puzzle(encode(["GYBO"[colour] * length], [(colour, length)]))
    game.play(game.moves()[0])
    camera = Camera(size, size // 8)
    camera.follow((9, 9, 9 + length, 10), (9, 9, 10, 10))
    arrival = list(frames_of(Street(camera, game.pavement, False), size))
    parade = list(frames_of(Street(camera, game.pavement, True), size))
    assert all(len(cells) == size * size and max(cells) < INKS for cells in arrival + parade)
    assert most_lit(arrival, HUES[colour]) >= size * size // 16
    assert all(most_lit(parade, hue) >= 4 for hue in HUES)
    assert sum(one != other for one, other in zip(parade, parade[1:], strict=False)) >= 15


def test_an_arrival_ends_by_itself_or_at_a_press():
    for keys in ("wait:1500", "left"):
        rig = after_one_figure()
        assert rig.screen.view.street
        assert not rig.press(keys).screen.view.street and "Blue" in rig.text


def test_a_figure_that_is_put_back_does_not_arrive_again():
    rig = after_one_figure().press("wait:1500")
    rig.screen.undo()
    rig.screen.view.show_hint(9 << SQUARE_SHIFT | 2, True)
    assert not rig.press("a wait:800").screen.view.street and rig.game.pavement.figures


def test_reduced_motion_stays_on_the_town():
    assert not after_one_figure(reduced_motion=True).screen.view.street


def test_a_win_shows_the_figures_without_the_pavement_before_and_after_the_parade():
    rig = after_one_figure(8).press("wait:1500")
    rig.screen.view.show_hint(rig.game.pavement.places(2, 1 << 2)[0], True)
    assert rig.press("a wait:900").screen.fireworks
    assert "Blue" not in rig.text
    lit = [sum(map(bool, rig.press(f"wait:{ms}").shell.frame.cells)) for ms in (3200, 2000, 9000)]
    assert lit[0] == lit[2] == 4 < lit[1]


def trailer_frames(size, **settings):
    rig = Rig(size, **settings)
    rig.shell.open(entry_of("plaza").trailer)
    trailer, frames = rig.screen, []
    while rig.press(f"wait:{STEP_MS}").screen is trailer:
        frames.append(bytes(rig.shell.frame.cells))
    return frames


@pytest.mark.parametrize("size", SIZES)
def test_the_trailer_raises_a_large_figure_of_each_colour_and_ends_in_fireworks(size):
    frames = trailer_frames(size)
    assert 20_000 < len(frames) * STEP_MS < 30_000
    assert all(most_lit(frames, hue) >= size * size // 8 for hue in HUES)
    has_sparks = [MAGENTA | BRIGHT in cells for cells in frames]
    assert any(has_sparks[-10:]) and not any(has_sparks[:-20])


def test_with_reduced_motion_the_trailer_is_a_few_still_pictures():
    frames = trailer_frames(16, reduced_motion=True)
    assert sum(one != other for one, other in zip(frames, frames[1:], strict=False)) == 12


@pytest.mark.parametrize("build", ["faire", "pocket"])
def test_nothing_in_the_trailer_flashes(build):
    simulator = Simulator(build)
    simulator.circuit.draws_display = False
    with simulator.inside():
        simulator.shell.open(entry_of("plaza").trailer)
    assert 1 <= flashing(simulator, "wait:26500").rate <= MOST_FLASHES
