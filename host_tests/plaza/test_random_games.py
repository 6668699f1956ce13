"""Seeded games, checked against a plain grid of squares that knows nothing of tiles."""

import pytest

from glowtown.chance import Chance
from glowtown.plaza.openings import approaches, hand_of, openings, within
from glowtown.plaza.pavement import COVERED, CROSS, FULL_HAND, UPRIGHT, lengths
from glowtown.plaza.rules import DRAW, LAY, NO_TILE, PASS, Table, table_setup
from glowtown.plaza.tiles import face
from glowtown_tools.generate.tournament import random_player


def deal(seed):
    seats = 2 + seed % 3
    colours = bytes((seed + seat) % 4 for seat in range(seats))
    return Table(table_setup(seed, colours, seed // 3 % seats, easy=seed % 5 == 0))


def dawdler(game, chance):
    """Mostly draws, so that games reach the last round as well as the sixth figure."""
    if game.drawn == NO_TILE and game.tiles_left and chance.below(3):
        return DRAW
    return random_player(game, chance)


def places_on_a_plain_grid(game):
    pavement, colour, easy = game.pavement, game.colours[game.turn], game.setup[4]
    squares = {pavement.position(square): square for square in range(9, len(pavement.cells))}
    grid = {at: pavement.cells[square] for at, square in squares.items()}
    free = {at for at, cell in grid.items() if cell < COVERED and (easy or cell != CROSS)}
    return {
        squares[x, y] << 4 | dy * UPRIGHT | length
        for x, y in grid
        if grid[x, y] == colour
        for dx, dy in ((1, 0), (0, 1))
        for length in lengths(game.hands[game.turn])
        if grid.get((x + dx * (length - 1), y + dy * (length - 1))) == colour
        and all((x + dx * n, y + dy * n) in free for n in range(length))
    }


def test_two_thousand_games_end_and_keep_their_invariants():
    endings = set()
    for seed in range(2000):
        game, chance, count = deal(seed), Chance(seed), 0
        while not game.over:
            game.play(dawdler(game, chance))
            count += 1
        assert len(game.setup) + 2 * count <= 240
        pavement = game.pavement
        assert len(pavement.corners) + game.tiles_left == 36
        covered = [square for figure in pavement.figures for square in pavement.under(figure)]
        assert sorted(covered) == [at for at, cell in enumerate(pavement.cells) if cell >= COVERED]
        for colour, hand in zip(game.colours, game.hands, strict=True):
            standing = [f & 7 for f in pavement.figures if pavement.colour(f) == colour]
            assert sorted(standing + lengths(hand)) == lengths(FULL_HAND)
        assert game.winners()
        assert 0 in game.hands or (game.tiles_left, game.last_turns) == (0, 0)
        endings.add((0 in game.hands, len(game.winners()) > 1))
    assert endings == {(True, False), (False, False), (False, True)}


@pytest.mark.parametrize("seed", range(30))
def test_the_legal_places_are_those_of_a_plain_grid_and_all_else_is_refused(seed):
    game, chance = deal(seed), Chance(seed)
    while not game.over:
        if game.drawn == NO_TILE:
            assert set(game.moves()) - {DRAW, PASS} == places_on_a_plain_grid(game)
        if chance.below(60) == 0:
            assert [m for m in range(65536) if not game.refusal(m)] == sorted(game.moves())
        game.play(dawdler(game, chance))


@pytest.mark.parametrize("seed", range(30))
def test_openings_foretell_just_the_places_that_a_tile_brings(seed):
    game, chance = deal(seed), Chance(seed)
    pavement = game.pavement
    while not game.over:
        move = dawdler(game, chance)
        if move < LAY:
            game.play(move)
            continue
        tile = face(game.drawn, move & 3)
        reaching = openings(approaches(pavement, move - LAY >> 2), tile, pavement.barrier)
        before = [pavement.places(colour, FULL_HAND) for colour in range(4)]
        game.play(move)
        for colour in range(4):
            brought = set(pavement.places(colour, FULL_HAND)) - set(before[colour])
            assert hand_of(brought) == reaching[colour] | within(tile, pavement.barrier)[colour]
