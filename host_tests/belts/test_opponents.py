"""The computer players: legal, blind to what is hidden, bounded, and in order of strength."""

import pytest

from glowtown.belts.box import FINISH, GO_TO_START
from glowtown.belts.match import Match, encode
from glowtown.belts.opponents import choose
from glowtown.belts.race import LAY, LAYING, RIDING
from glowtown.chance import Chance
from glowtown_tools.belts.benchmark import PLAYERS, race_lengths
from glowtown_tools.generate.tournament import match, random_player


def positions(games):
    for seed in range(games):
        game, chance = Match(encode(2 + seed % 3, 0, seed, 4 + seed % 2 * 2)), Chance(seed)
        for _ in range(30):
            if len(game.moves()) > 1:
                yield game
            if not game.over:
                game.apply(random_player(game, chance))


def open_floor(pawns, phase, hand=()):
    game = Match(encode(2, 0, 1))
    race = game.race
    race.floor[:] = bytes([6] * 36)
    race.pawns[:], race.phase, race.roll, race.hands[0] = bytes(pawns), phase, 2, list(hand)
    return game


@pytest.mark.parametrize("strength", [1, 2, 3])
def test_a_choice_is_legal_within_forty_slices_and_disturbs_nothing(strength):
    for game in positions(6):
        before = game.condensed()
        *pauses, move = choose(game, strength, Chance(1))
        assert move in game.moves()
        assert pauses == [None] * len(pauses) and len(pauses) < 40
        assert game.condensed() == before


@pytest.mark.parametrize("strength", [1, 2, 3])
def test_a_player_sees_neither_other_hands_nor_the_coming_rolls(strength):
    for game in positions(3):
        blind = Match(game.condensed()[0])
        blind.setup = blind._seed = blind.throw = None
        blind.race.hands = {game.turn: blind.race.hands[game.turn]}
        assert list(choose(blind, strength, Chance(1))) == list(choose(game, strength, Chance(1)))


@pytest.mark.parametrize("strength", [1, 2, 3])
def test_every_strength_takes_a_win(strength):
    game = open_floor((33, 0), RIDING)
    assert {list(choose(game, strength, Chance(seed)))[-1] for seed in range(10)} == {35}


@pytest.mark.parametrize("strength", [2, 3])
def test_the_better_players_avoid_go_to_start(strength):
    game = open_floor((15, 0), RIDING)
    game.race.put(17, GO_TO_START | 15)
    assert list(choose(game, strength, Chance(1)))[-1] == 27


def test_the_strongest_does_not_lay_finish_in_front_of_a_rival():
    game = open_floor((3, 1), LAYING, [FINISH | 15])
    assert list(choose(game, 3, Chance(1)))[-1] < LAY


@pytest.mark.parametrize(
    ("name", "rival"), [("top", "good"), ("good", "easy"), ("top", "top, no tokens")]
)
def test_each_strength_beats_the_one_below(name, rival):
    score = match(lambda seed: Match(encode(2, 0, seed)), PLAYERS[name], PLAYERS[rival], 100)
    assert score.interval[0] > 0.5


@pytest.mark.parametrize(("name", "races", "turns"), [("top", 60, 4), ("random", 300, 8)])
def test_races_are_neither_over_at_once_nor_endless(name, races, turns):
    lengths = sorted(race_lengths(PLAYERS[name], 2, 4, races).turns)
    assert turns <= lengths[races // 2] <= 15
    assert lengths[races // 20] > 2
