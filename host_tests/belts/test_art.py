"""Each thing on the grid can be told from the others, with no colour and no motion."""

import pytest

from glowtown.belts.box import LAYOUTS, MIX, layout, rotations
from glowtown.belts.show.board_art import board_for
from glowtown.belts.show.dice_art import draw_die
from glowtown.belts.show.face_art import draw_face
from glowtown.belts.show.look_art import draw_close_up, draw_hubs
from glowtown.belts.show.small_art import draw_tray
from glowtown.belts.travel import GOAL, HEADINGS, exits
from glowtown.compass import DX, DY, SQUARES
from glowtown.frame import Frame
from glowtown.ink import BRIGHT, DIM, MARCH, MID, STYLE_MASK

BOARDS = [(8, False), (16, False), (16, True), (32, False)]


def shape(size, draw, *arguments):
    frame = Frame(size)
    draw(frame, *arguments)
    return bytes(ink and 1 + (ink & STYLE_MASK) for ink in frame.cells)


def test_every_token_in_every_rotation_has_a_face_of_its_own():
    tokens = {0} | {laid for token in MIX for laid in rotations(token)}
    assert len({shape(8, draw_face, 1, 1, token, 1) for token in tokens}) == len(tokens) == 20


@pytest.mark.parametrize("size", [16, 32])
def test_the_six_kinds_of_token_differ_in_shape_on_the_floor(size):
    tokens = {token if token > 15 else 1 for token in MIX}
    floor = b"\1" * SQUARES
    assert len({shape(size, board_for(size).square, 14, floor, t, DIM) for t in tokens}) == 6


def test_every_grid_tells_every_set_of_belts_apart():
    floors, bare = [bytes((ways,)) * SQUARES for ways in range(1, 16)], bytes(SQUARES)
    assert len({shape(8, draw_close_up, floor, bare, 14) for floor in floors}) == 15
    assert len({shape(32, board_for(32).square, 14, floor, 0, MID) for floor in floors}) == 15


def test_one_look_at_16x16_shows_every_belt_of_every_square():
    for number in range(0, LAYOUTS, 500):
        floor, frame = layout(number), Frame(16)
        draw_hubs(frame, floor, bytes(SQUARES), [0], 0)
        for square in range(GOAL):
            x, y = square % 6 * 3, square // 6 * 3
            arms = [
                way
                for way in range(4)
                if 0 <= x + DX[way] < 16 and 0 <= y + DY[way] < 16
                if frame.cells[(y + DY[way]) * 16 + x + DX[way]] & STYLE_MASK == BRIGHT
            ]
            assert bytes(arms) == HEADINGS[exits(floor, square)]


@pytest.mark.parametrize("size", [16, 32])
def test_a_new_floor_with_the_same_tokens_is_painted_afresh(size):
    board, bare = board_for(size), bytes(SQUARES)
    assert shape(size, board.floor, layout(0), bare) != shape(size, board.floor, layout(99), bare)


def test_every_face_of_a_die_differs():
    assert len({shape(8, draw_die, 0, roll, MID) for roll in range(1, 7)}) == 6
    assert len({shape(16, draw_tray, [roll], 0) for roll in range(1, 7)}) == 6


def test_the_tray_scrolls_to_an_eighth_die():
    first, second = ([1] * 7 + [last] for last in (2, 3))
    assert shape(16, draw_tray, first, 7) != shape(16, draw_tray, second, 7)


@pytest.mark.parametrize(("size", "needs_tray"), BOARDS)
@pytest.mark.parametrize(("start", "end"), [(6, 10), (10, 6), (1, 25), (25, 1)])
def test_a_belt_marches_from_the_pawn_to_the_landing(size, needs_tray, start, end):
    board, frame = board_for(size, needs_tray), Frame(size)
    board.belt(frame, (start, end))
    (x, y), (to_x, to_y) = board.centre(start), board.centre(end)
    first, last = y * size + x, to_y * size + to_x
    step = (1 if y == to_y else size) * (1 if last > first else -1)
    thirds = [frame.cells[cell] - MARCH for cell in range(first + step, last + step, step)]
    assert set(thirds) == {0, 1, 2}
    assert all((after - before) % 3 < 2 for before, after in zip(thirds, thirds[1:], strict=False))
