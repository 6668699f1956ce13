"""One test for each rule of the boxed game, by its number there, and for each house ruling."""

import random

import pytest

from glowtown.compass import HEADING_NAMES, SQUARES, square_name
from glowtown.game import IllegalMoveError
from glowtown.routes.arrows import ARROWS, course
from glowtown.routes.puzzle import BACKSLASH, SLASH, decode
from glowtown.routes.rules import LIFT, Routes
from glowtown.routes.search import solutions
from glowtown.routes.trace import COMPLETE, LOOP, OFF_BOARD
from routes_notation import CROSSTOWN, CROSSTOWN_SOLUTION, SQUARE, arrow, position, setup

OPEN = bytes(SQUARES)


def way(game, which=0):
    return " ".join(square_name(leg >> 2) for leg in game.routes[which].legs)


def test_1_starts_and_goals_stand_where_the_challenge_says():
    covered = {square_name(at) for at, cover in enumerate(position(**CROSSTOWN).cover) if cover}
    assert covered == {"d6", "e6", "b1", "d1", "d2", "a4"} | {"a1", "d3"}


def test_1_a_route_leaves_its_circle_the_way_the_start_points():
    assert way(position(red="b5 up f6")) == "b5 b4 b3 b2 b1"


def test_2_a_route_must_reach_the_goal_of_its_own_colour():
    game = position(red="a5 right f6", blue="a6 right f5")
    assert [route.fate for route in game.routes] == [OFF_BOARD, OFF_BOARD]
    assert position(red="a5 right f5", blue="a6 right f6").over


def test_2a_a_route_keeps_to_its_street_until_an_arrow_turns_it():
    assert way(position("red turn d5 right", red="a5 right f1")) == "a5 b5 c5 d5 d6"


def test_2a_pieces_need_not_touch():
    assert position("red turn e2 right", red="a2 right e6").over


@pytest.mark.parametrize(
    ("words", "squares", "heading"),
    [
        ("red turn c4 up", "c4 d4", "right"),
        ("red hook c4 up", "c4 d4 d5", "down"),
        ("red backhook c4 up", "c4 b4 b5", "down"),
        ("red jog c4 up", "c4 b4 b3", "up"),
        ("blue turn c4 up", "c4 b4", "left"),
        ("blue hook c4 up", "c4 b4 b5", "down"),
        ("blue backhook c4 up", "c4 d4 d5", "down"),
        ("blue jog c4 up", "c4 d4 d3", "up"),
        ("red jog c4 right", "c4 c3 d3", "right"),
    ],
)
def test_2b_an_arrow_sends_the_route_the_way_it_shows(words, squares, heading):
    legs = course(arrow(words))
    assert " ".join(square_name(leg >> 2) for leg in legs) == squares
    assert HEADING_NAMES[legs[-1] & 3] == heading


def test_2b_an_arrow_of_the_other_colour_does_nothing():
    assert way(position("blue turn d5 right", red="a5 right f1")) == "a5 b5 c5 d5 e5 f5"


@pytest.mark.parametrize("words", ["red turn d5 down", "red turn d5 left", "red turn d4 right"])
def test_2b_an_arrow_met_anywhere_but_its_back_does_nothing(words):
    assert way(position(words, red="a5 right f1")) == "a5 b5 c5 d5 e5 f5"


def test_2c_routes_pass_through_starts_and_goals():
    game = position(red="a5 right f1", blue="d5 down e5")
    assert way(game) == "a5 b5 c5 d5 e5 f5"


def test_2c_routes_cross():
    assert position(red="a5 right f5", blue="e2 down e6").over


def test_2c_a_route_may_double_back_along_its_own_street():
    game = position("red backhook f4 right", "red jog d3 left", red="a4 right f1", streets=OPEN)
    assert way(game) == "a4 b4 c4 d4 e4 f4 f3 e3 d3 d4 c4 b4 a4"
    assert game.routes[0].fate == OFF_BOARD


def test_2e_a_piece_serves_one_colour_at_a_time():
    game = position("red jog c3 up", **CROSSTOWN)
    assert game.refusal(arrow("blue jog e4 up")) == "routes.none_left"
    game.play(LIFT | arrow("red jog c3 up"))
    assert game.refusal(arrow("blue jog e4 up")) == ""


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("blue turn c5 up", "overlap"),
        ("red turn d5 right", "overlap"),
        ("red turn e5 right", "overlap"),
        ("red turn a5 left", "overlap"),
        ("red turn f2 up", "over_edge"),
        ("red jog f1 up", "over_edge"),
        ("red turn c3 up", "on_bend"),
    ],
)
def test_2f_pieces_neither_overlap_nor_leave_the_board(words, reason):
    game = position("red turn b5 left", **CROSSTOWN)
    with pytest.raises(IllegalMoveError, match=reason):
        game.play(arrow(words))
    assert game.arrows == [arrow("red turn b5 left")]


def test_2g_arrows_may_be_left_in_the_box_or_lying_about():
    game = position("blue hook f2 up", *CROSSTOWN_SOLUTION, **CROSSTOWN)
    assert game.over
    assert game.box == [0, 1, 0, 0]


def test_3_a_challenge_has_one_solution():
    found = [set(moves) for moves in solutions(setup(**CROSSTOWN)) if moves is not None]
    assert found == [{arrow(words) for words in CROSSTOWN_SOLUTION}]


@pytest.mark.parametrize(
    ("bend", "start", "last"),
    [
        (SLASH, "a3 right", "c1"),
        (SLASH, "c1 down", "a3"),
        (SLASH, "f3 left", "c6"),
        (SLASH, "c6 up", "f3"),
        (BACKSLASH, "a3 right", "c6"),
        (BACKSLASH, "c6 up", "a3"),
    ],
)
def test_a_bend_turns_either_colour_like_a_mirror(bend, start, last):
    streets = bytes(bend * (square == SQUARE["c3"]) for square in range(SQUARES))
    for colour in ("red", "blue"):
        route = position(streets=streets, **{colour: start + " f6"}).routes[0]
        assert (route.fate, square_name(route.end)) == (OFF_BOARD, last)


def test_goals_count_in_any_order_and_all_are_needed():
    assert position(red="a5 right f5 d5").routes[0].fate == COMPLETE
    assert position(red="a5 right d5 d6").routes[0].goals_left == [SQUARE["d6"]]


def test_a_route_that_repeats_a_square_and_heading_is_in_a_loop():
    game = position("red hook f4 right", "red hook a5 left", red="c4 right f1", streets=OPEN)
    assert (game.routes[0].fate, square_name(game.routes[0].end)) == (LOOP, "c4")


def test_a_setup_survives_encoding():
    original = setup(red="a2 right f1 f2", blue="c6 up b1", box=(8, 0, 0, 0))
    assert decode(original).encode() == original
    assert original == bytes((25, 128, 0x80, 0, 5, 11, 37, 72, 87))


def test_lifting_every_arrow_in_any_order_restores_the_position():
    chance = random.Random(1)
    for _ in range(100):
        game = position(**CROSSTOWN)
        for move in chance.sample(range(ARROWS), 60):
            if not game.refusal(move):
                game.play(move)
        squares = [leg >> 2 for laid in game.arrows for leg in course(laid)]
        assert len(set(squares + game.puzzle.fixed_squares())) == len(squares) + 8
        for laid in chance.sample(game.arrows, len(game.arrows)):
            game.play(LIFT | laid)
        fresh = Routes(game.setup)
        assert (game.cover, game.box, way(game)) == (fresh.cover, fresh.box, way(fresh))
