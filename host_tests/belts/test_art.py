"""Each thing on the grid can be told from the others, with no colour and no motion."""

from types import SimpleNamespace

import pytest

from glowtown.belts.box import MIX, layout, rotations
from glowtown.belts.show.board_art import board_for
from glowtown.belts.show.face_art import draw_face
from glowtown.belts.show.plan_art import draw_plan
from glowtown.belts.show.tray_art import TrayBoard
from glowtown.compass import SQUARES
from glowtown.frame import Frame
from glowtown.ink import CYAN, DIM, MARCH, MID, STYLE_MASK

BOARDS = [(8, False), (16, False), (16, True), (32, False)]


def shape(size, draw, *arguments):
    frame = Frame(size)
    draw(frame, *arguments)
    return bytes(ink and 1 + (ink & STYLE_MASK) for ink in frame.cells)


def test_every_token_in_every_rotation_has_a_face_of_its_own():
    tokens = {0} | {laid for token in MIX for laid in rotations(token)}
    assert len({shape(8, draw_face, 1, 1, token, 1) for token in tokens}) == len(tokens) == 20


@pytest.mark.parametrize(("size", "needs_tray"), BOARDS[1:])
def test_the_six_kinds_of_token_differ_in_shape_on_the_floor(size, needs_tray):
    tokens = {token if token > 15 else 1 for token in MIX}
    floor = b"\1" * SQUARES
    assert (
        len({shape(size, board_for(size, needs_tray).square, 14, floor, t, DIM) for t in tokens})
        == 6
    )


def test_the_map_shows_the_belts_of_the_finish_too():
    floors = [b"\2" * (SQUARES - 1) + bytes((ways,)) for ways in (1, 8, 9)]
    views = [
        SimpleNamespace(floor=floor, way_shown=way, actor=0, tray=list)
        for floor in floors
        for way in (0, 3)
    ]
    corners = [shape(16, TrayBoard().look, view, 0)[11 * 16 + 11] > 1 for view in views]
    assert corners == [True, False, False, True, True, True]


def test_every_grid_tells_every_set_of_belts_apart():
    floors = [bytes((ways,)) * SQUARES for ways in range(1, 16)]
    ways = {tuple(shape(16, draw_plan, floor, way) for way in range(4)) for floor in floors}
    assert len(ways) == 15
    looks = [SimpleNamespace(floor=floor, tokens=bytes(SQUARES), places=[0]) for floor in floors]
    assert len({shape(8, board_for(8).look, view, 14) for view in looks}) == 15
    assert len({shape(16, board_for(16).ways_on, 14, floor) for floor in floors}) == 15
    assert len({shape(16, TrayBoard().ways_on, 14, floor) for floor in floors}) == 15
    assert len({shape(32, board_for(32).square, 14, floor, 0, MID) for floor in floors}) == 15


@pytest.mark.parametrize("ride", [(12, 17, 14), (17, 12, 15), (2, 32, 14), (32, 2, 20)])
def test_the_legs_of_a_rebound_have_a_dark_lane_between_them(ride):
    board, frame = board_for(16), Frame(16)
    board.belt(frame, ride)
    x, y = board.centre(ride[-1])
    aside = 16 if abs(ride[0] - ride[1]) < 6 else 1
    lanes = [bool(frame.cells[y * 16 + x + lane * aside]) for lane in (-1, 0, 1)]
    assert lanes == [True, False, True]


def test_a_new_floor_with_the_same_tokens_is_painted_afresh():
    size, board, bare = 32, board_for(32), bytes(SQUARES)
    assert shape(size, board.floor, layout(0), bare) != shape(size, board.floor, layout(99), bare)


@pytest.mark.parametrize(("size", "needs_tray"), BOARDS)
def test_laying_and_taking_back_tokens_leaves_the_floor_as_if_painted_afresh(size, needs_tray):
    board = board_for(size, needs_tray)
    for laid in ({}, {8: 0x1F}, {8: 0x1F, 13: 6}, {8: 6, 13: 0x1F}, {13: 0x1F}):
        floor, tokens = layout(0), bytearray(SQUARES)
        for square, token in laid.items():
            floor[square], tokens[square] = token & 15, token
        afresh = board_for(size, needs_tray)
        assert shape(size, board.floor, floor, tokens) == shape(size, afresh.floor, floor, tokens)


def test_every_face_of_a_die_differs():
    assert len({shape(16, TrayBoard().dice, [roll], 0, CYAN) for roll in range(1, 7)}) == 6


def test_the_tray_scrolls_to_an_eighth_die():
    first, second = ([1] * 7 + [last] for last in (2, 3))
    draw = TrayBoard().dice
    assert shape(16, draw, first, 7, CYAN) != shape(16, draw, second, 7, CYAN)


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
