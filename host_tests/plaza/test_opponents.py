import pytest

from glowtown.chance import Chance
from glowtown.plaza.opponents import choose
from glowtown.plaza.rules import DRAW, LAY, NO_TILE, Table, table_setup
from glowtown_tools.generate.tournament import Score, computer, match, play_out, wilson
from glowtown_tools.plaza import benchmark


def play(name, rival, games=100):
    return match(benchmark.standard_game, benchmark.PLAYERS[name], benchmark.PLAYERS[rival], games)


def test_the_strongest_beats_the_yardstick():
    assert play("strength 3", "longest first").rate >= 0.97


@pytest.mark.parametrize(("name", "rival"), benchmark.PAIRINGS[1:4])
def test_each_player_clearly_beats_the_one_below(name, rival):
    assert play(name, rival).interval[0] > 0.6


def test_pressing_only_a_loses_to_the_weakest():
    assert play("only A", "strength 1", 5).rate == 0


@pytest.mark.parametrize("strength", [1, 2, 3])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_opponents_play_legally_without_the_stack_or_the_seed(strength, seats):
    def blindfolded(game, chance):
        hidden = game._stack, game.setup
        game._stack = game.setup = None
        move = computer(choose, strength)(game, chance)
        game._stack, game.setup = hidden
        return move

    for seed in range(6):
        game = Table(table_setup(seed, bytes(range(seats)), easy=seed % 2))
        play_out(game, [blindfolded] * seats, Chance(seed))
        assert game.winners()


def test_a_move_takes_at_most_40_slices_even_round_the_longest_town():
    game = Table(table_setup(1, bytes(range(4)), easy=True))
    while game.tiles_left or game.drawn != NO_TILE:
        assert len(list(choose(game, 3, Chance(0)))) <= 40
        game.play(DRAW if game.drawn == NO_TILE else LAY + (game.pavement.spots[-1] + 1) * 4)


@pytest.mark.parametrize("strength", [2, 3])
def test_the_last_turn_goes_to_the_longest_figure(strength):
    for seed in range(10):
        game = Table(table_setup(seed))
        while game.tiles_left:
            game.play(DRAW)
            game.play(game.moves()[0])
        move = computer(choose, strength)(game, Chance(seed))
        assert move & 7 == max(place & 7 for place in game.places(game.turn))


def test_wilson_intervals_match_the_textbook():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert str(Score(50, 2, 48)) == "50.0% (40.4% to 59.6%), 2 drawn of 100"


def test_a_match_plays_each_deal_from_both_seats():
    openers = []

    def spy(game, chance):
        if game.tiles_left == 35 and game.turn == 0 and not game.pavement.figures:
            openers.append(game.setup)
        return benchmark.longest_first(game, chance)

    deals = []
    match(
        lambda seed: deals.append(table_setup(seed)) or Table(deals[-1]),
        spy,
        benchmark.longest_first,
        6,
    )
    assert openers == deals[::2] == deals[1::2] and len(set(deals)) == 3


def test_the_benchmark_prints_a_row_for_each_pairing(capsys):
    benchmark.main(["--games", "2"])
    assert capsys.readouterr().out.count("drawn of 2") == 2 * len(benchmark.PAIRINGS)
