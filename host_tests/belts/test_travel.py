"""The rules of movement, a case for each sentence and ruling."""

import random

from glowtown.belts.box import LAYOUTS, MINI_BOARDS, layout
from glowtown.belts.travel import landings
from glowtown.compass import square_name
from glowtown_tools.belts.design import broken_layout, changed, cut_off

SQUARE = {square_name(square): square for square in range(36)}


def ends(start, roll, **arrows):
    """Where a roll can end, on a floor that runs left but for the squares named."""
    floor = bytearray([8] * 36)
    for name, letters in arrows.items():
        floor[SQUARE[name]] = sum(1 << "URDL".index(letter) for letter in letters)
    return sorted(square_name(square) for square in landings(floor, SQUARE[start], roll))


def test_a_pawn_moves_the_roll_along_any_one_arrow_of_its_square():
    assert ends("b2", 3, b2="RD") == ["b5", "e2"]


def test_the_squares_passed_do_not_turn_a_pawn():
    assert ends("a3", 4, a3="R", b3="U", c3="D", d3="L") == ["e3"]


def test_at_a_wall_a_pawn_goes_on_by_an_arrow_of_the_wall_square():
    assert ends("e3", 3, e3="R", f3="U") == ["f1"]


def test_an_arrow_into_the_wall_rebounds():
    assert ends("e3", 3, e3="R", f3="R") == ["d3"]


def test_the_worked_example_offers_a_choice_at_the_wall():
    assert ends("e1", 4, e1="R", f1="RD") == ["c1", "f4"]


def test_all_four_edges_are_walls():
    edges = {"c1": "U", "f3": "R", "c6": "D", "a3": "L"}
    assert ends("c3", 4, c3="URDL", **edges) == ["c3", "c5", "e3"]


def test_a_pawn_chooses_again_at_every_wall_it_meets():
    assert ends("e2", 4, e2="R", f2="U", f1="LD") == ["d1", "f3"]


def test_reaching_a_wall_with_no_steps_left_ends_the_move():
    assert ends("d3", 2, d3="R", f3="UD") == ["f3"]


def test_an_arrow_off_the_board_counts_as_its_opposite_at_the_start_of_a_move():
    assert ends("a1", 2, a1="UL") == ["a3", "c1"]


def test_running_along_an_edge_is_not_meeting_a_wall():
    assert ends("a1", 4, a1="R", b1="D", c1="D") == ["e1"]


def test_each_square_shows_one_to_four_arrows_and_all_layouts_differ():
    assert {mask.bit_count() for board in MINI_BOARDS for mask in board} == {1, 2, 3, 4}
    assert len({bytes(layout(number)) for number in range(LAYOUTS)}) == 6144


def test_a_mini_board_turns_its_arrows_with_it():
    up_in_the_corner = bytes([1] + [15] * 8)
    floor = layout(4, [up_in_the_corner] * 4)  # the first board, turned once
    assert (floor[SQUARE["a1"]], floor[SQUARE["c1"]]) == (15, 2)


def test_the_finish_is_reachable_from_everywhere_in_every_layout():
    assert broken_layout(MINI_BOARDS, range(LAYOUTS)) is None


def test_the_designer_sees_a_floor_that_cuts_squares_off():
    assert cut_off(bytearray([2] * 36), 4) == set(range(30))
    assert broken_layout([bytes([10] * 9)] * 4, range(LAYOUTS)) == 0


def test_the_designer_keeps_the_mix_of_arrows():
    def counts(boards):
        return [sorted(mask.bit_count() for mask in board) for board in boards]

    chance = random.Random(1)
    boards = MINI_BOARDS
    for _ in range(50):
        boards = changed(boards, chance)
    assert counts(boards) == counts(MINI_BOARDS)
    assert tuple(boards) != MINI_BOARDS
