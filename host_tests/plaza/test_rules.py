"""A case for each rule of the table game, and for each house ruling."""

import pytest

from glowtown.game import IllegalMoveError
from glowtown.plaza.pavement import (
    BESIDE,
    FULL_HAND,
    LETTERS,
    MIDDLE,
    SPOT_ROW,
    UPRIGHT,
    Pavement,
    lengths,
)
from glowtown.plaza.rules import DRAW, LAY, NO_TILE, PASS, Table, table_setup
from glowtown.plaza.tiles import face

GREEN, YELLOW, BLUE, ORANGE = range(4)
TOWN = """
GYBOGYGGO
XGGYXBBYG
GBGOGBOYB
"""


def town(easy=False, colours=(GREEN, BLUE), rows=TOWN):
    """A game whose pavement is `rows`, in one row of tiles."""
    game = Table(table_setup(0, bytes(colours), easy=easy))
    game.pavement = Pavement(easy)
    for tile in range(len(rows.split()[0]) // 3):
        letters = "".join(row[tile * 3 : tile * 3 + 3] for row in rows.split())
        game.pavement.lay(MIDDLE + tile, bytes(map(LETTERS.index, letters)))
    return game


def figure(x, y, length, upright=False):
    return (9 + x // 3 * 9 + y * 3 + x % 3) << 4 | upright * UPRIGHT | length


def lay_tiles(game, count, side=1):
    for _ in range(count):
        game.play(DRAW)
        game.play(LAY + (game.pavement.spots[-1] + side) * 4)
    return game


def last_round(seats):
    return lay_tiles(Table(table_setup(1, bytes(range(seats)))), 35)


def test_each_tile_has_two_squares_of_each_colour_and_one_cross():
    for tile in range(36):
        assert sorted(LETTERS[cell] for cell in face(tile, 0)) == sorted("GGYYBBOOX")


def test_all_36_tiles_differ_under_rotation():
    assert len({face(tile, turns) for tile in range(36) for turns in range(4)}) == 36 * 4


def test_a_quarter_turn_is_clockwise():
    for turns in range(3):
        before, after = face(0, turns), face(0, turns + 1)
        assert all(after[x * 3 + 2 - y] == before[y * 3 + x] for x in range(3) for y in range(3))


@pytest.mark.parametrize("other", [YELLOW, BLUE, ORANGE])
def test_the_tiles_favour_no_colour(other):
    faces = {face(tile, 0) for tile in range(36)}
    swap = bytes.maketrans(bytes(range(4)), bytes(colour ^ other for colour in range(4)))
    assert {tile.translate(swap) for tile in faces} == faces


def test_the_tiles_are_shuffled_and_the_first_lies_in_the_middle():
    games = [Table(table_setup(seed)) for seed in range(300)]
    assert all(game.pavement.spots[1:] == [MIDDLE] and game.tiles_left == 35 for game in games)
    assert len({bytes(game.pavement.cells) for game in games}) == 36


def test_every_tile_comes_up_once():
    cells = last_round(2).pavement.cells
    laid = {bytes(cells[corner : corner + 9]) for corner in range(9, len(cells), 9)}
    assert laid == {face(tile, 0) for tile in range(36)}


@pytest.mark.parametrize("side", BESIDE)
def test_the_table_has_no_edge(side):
    pavement = lay_tiles(Table(table_setup(1)), 35, side).pavement
    (x0, y0), (x1, y1) = pavement.position(9), pavement.position(36 * 9)
    assert abs(x1 - x0) + abs(y1 - y0) == 35 * 3
    assert LAY + max(pavement.free_spots()) * 4 + 3 < 65536


def test_set_up_says_who_starts_and_turns_go_round_the_seats():
    game = Table(table_setup(1, bytes(range(4)), first=2))
    assert [game.turn] + [lay_tiles(game, 1).turn for _ in range(4)] == [2, 3, 0, 1, 2]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_player_has_six_figures_of_lengths_2_to_7(seats):
    game = Table(table_setup(1, bytes(range(seats))))
    assert [lengths(hand) for hand in game.hands] == [[2, 3, 4, 5, 6, 7]] * seats


def test_each_player_plays_the_colour_they_chose():
    game = town(colours=(ORANGE, GREEN))
    assert game.moves() == [DRAW, figure(3, 0, 6), figure(3, 0, 3, True), figure(3, 2, 4)]


def test_a_drawn_tile_is_seen_before_it_is_laid():
    game = Table(table_setup(1))
    game.play(DRAW)
    drawn = game.drawn
    assert game.turn == 0 and drawn != NO_TILE
    game.play(LAY + (MIDDLE + 1) * 4 + 3)
    assert game.pavement.cells[-9:] == face(drawn, 3)


def test_a_tile_goes_in_any_rotation_against_any_whole_side():
    game = Table(table_setup(1))
    game.play(DRAW)
    assert set(game.moves()) == {LAY + (MIDDLE + s) * 4 + t for s in BESIDE for t in range(4)}


@pytest.mark.parametrize("offset", [SPOT_ROW + 1, 2, 0], ids=["diagonal", "apart", "on top"])
def test_a_tile_cannot_lie_elsewhere(offset):
    game = lay_tiles(Table(table_setup(1)), 1, -1)
    game.play(DRAW)
    assert game.refusal(LAY + (MIDDLE + offset) * 4) == "plaza.must_touch"


@pytest.mark.parametrize("move", [DRAW, PASS, figure(0, 0, 5)])
def test_a_drawn_tile_must_be_laid(move):
    game = town()
    game.play(DRAW)
    with pytest.raises(IllegalMoveError, match="must_lay"):
        game.play(move)


def test_a_tile_cannot_be_laid_before_it_is_drawn():
    assert town().refusal(LAY + (MIDDLE - 1) * 4) == "plaza.draw_first"


def test_a_turn_is_a_tile_or_a_figure_and_not_both():
    game = town()
    game.play(figure(0, 0, 5))
    assert (game.turn, game.tiles_left) == (1, 35)
    assert lay_tiles(game, 1).turn == 0


def test_a_figure_stands_along_a_row_or_a_column():
    assert {figure(1, 1, 2), figure(2, 1, 2, True)} <= set(town().moves())


@pytest.mark.parametrize("move", [figure(0, 0, 4), figure(1, 0, 4), figure(1, 0, 5)])
def test_both_ends_lie_on_your_colour(move):
    assert town().refusal(move) == "plaza.wrong_ends"


def test_any_colour_will_do_between_the_ends():
    assert town().refusal(figure(0, 0, 7)) == ""


def test_every_square_under_a_figure_is_on_a_tile():
    game = town(rows="GYG...GYB GYG...GYB GYG...GYB")
    assert game.refusal(figure(2, 0, 5)) == "plaza.off_pavement"
    assert town().refusal(figure(0, 2, 2, True)) == "plaza.off_pavement"


def test_a_figure_cannot_cover_a_cross():
    assert town().refusal(figure(0, 0, 3, True)) == "plaza.on_cross"


@pytest.mark.parametrize("easy", [False, True])
def test_a_figure_cannot_cover_another(easy):
    game = town(easy)
    game.play(figure(0, 2, 3))
    assert game.refusal(figure(1, 2, 5)) == "plaza.taken"


def test_each_figure_is_placed_once():
    game = town()
    game.play(figure(1, 1, 2))
    assert lay_tiles(game, 1).refusal(figure(6, 0, 2)) == "plaza.not_in_hand"


def test_in_the_easy_game_a_figure_may_cover_crosses():
    assert figure(0, 0, 3, True) in town(easy=True).moves()
    assert Table(table_setup(1, easy=True)).pavement.barrier == town(easy=True).pavement.barrier


def test_in_the_easy_game_the_ends_still_need_your_colour():
    assert town(easy=True).refusal(figure(0, 1, 3)) == "plaza.wrong_ends"


def test_the_sixth_figure_wins_at_once():
    game = town()
    game.hands[0] = 1 << 5
    game.play(figure(0, 0, 5))
    assert game.over and game.winners() == (0,) and game.moves() == []
    assert game.refusal(DRAW) == "plaza.over"


def test_the_sixth_figure_wins_at_once_in_the_last_round_too():
    game = last_round(3)
    seat, move = game.turn, game.moves()[1]
    game.hands[seat] = 1 << (move & 7)
    game.play(move)
    assert game.winners() == (seat,)


def test_nobody_passes_while_tiles_remain():
    assert town().refusal(PASS) == "plaza.no_passing"


@pytest.mark.parametrize(("seats", "order"), [(2, [1, 0]), (3, [2, 0, 1]), (4, [3, 0, 1, 2])])
def test_the_last_round_runs_from_the_next_player_to_the_one_who_laid_the_last_tile(seats, order):
    game = last_round(seats)
    assert order[-1] == 34 % seats and game.refusal(DRAW) == "plaza.no_tiles"
    for seat in order:
        assert (game.turn, game.over) == (seat, False)
        game.play(game.moves()[seat % 2])  # a pass, or one more figure
    assert game.over


def test_then_the_smallest_total_length_wins_and_not_the_fewest_figures():
    game = last_round(2)
    game.hands = [1 << 7, 1 << 2 | 1 << 4]
    game.play(PASS)
    assert game.winners() == ()
    game.play(PASS)
    assert game.winners() == (1,)


def test_a_tie_is_shared():
    game = last_round(3)
    game.hands = [1 << 5, FULL_HAND, 1 << 2 | 1 << 3]
    for _ in range(3):
        game.play(PASS)
    assert game.winners() == (0, 2)


def test_only_a_draw_cannot_be_taken_back():
    game = town()
    assert [move for move in game.moves() + [PASS, LAY + 4] if game.reveals(move)] == [DRAW]


def test_the_saved_form_of_a_game_never_changes():
    setup = table_setup(0x030201, bytes((BLUE, GREEN, ORANGE)), first=1, easy=True)
    assert setup == b"\x01\x02\x03\x01\x01\x02\x00\x03"
    game = Table(setup)
    for move in (0, 26765, 390, 292, 0, 27279, 0):
        game.play(move)
    assert (
        "".join(LETTERS[cell & 7] for cell in game.pavement.cells[9:])
        == "BOGYXBGYOBOGGYBOYXOYXYOBBGG"
    )
    patterns = " ".join("".join(LETTERS[cell] for cell in face(t, 0)) for t in range(0, 36, 4))
    assert patterns == (
        "XGYBOGYBO GXBGYOOBY YOXBGGOYB BGYXOBGYO GYBOXGBOY OBGYYXGOB YBOOGYXGB BOYGBOYXG OGBYBGYOX"
    )
