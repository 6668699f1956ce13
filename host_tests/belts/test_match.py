"""Matches: the deal, the die, the stored forms, and what holds in every random game."""

from collections import Counter

import pytest

from glowtown.belts.box import MIX, rotations
from glowtown.belts.match import NEXT_RACE, Match, encode
from glowtown.belts.race import ENDED, LAY, LAYING, MOST_ROUNDS, NOBODY, PASS, ROLL, ROLLING, START
from glowtown.chance import Chance
from glowtown.game import IllegalMoveError
from glowtown_tools.generate.tournament import play_out, random_player


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_tokens_are_dealt_evenly_and_pawns_begin_on_start(seats):
    race = Match(encode(seats, 0, 7)).race
    assert [len(hand) for hand in race.hands] == [12 // seats] * seats
    assert list(race.pawns) == [START] * seats


def test_set_up_says_who_goes_first():
    assert Match(encode(3, 2, 7)).turn == 2


@pytest.mark.parametrize("sides", [4, 6])
def test_the_die_is_fair_and_a_roll_does_not_follow_from_the_last(sides):
    game = Match(encode(2, 0, 99, sides))
    rolls = [game.throw(count) for count in range(sides * sides * 400)]
    pairs = Counter(zip(rolls, rolls[1:], strict=False))
    assert set(rolls) == set(range(1, sides + 1))
    assert len(pairs) == sides * sides
    assert all(330 < count < 470 for count in pairs.values())


def test_playing_differently_after_undo_does_not_change_the_rolls():
    def rolls(player_seed):
        game, chance, seen = Match(encode(2, 0, 5, goal=3)), Chance(player_seed), []
        while len(seen) < 8:
            move = random_player(game, chance)
            game.play(move)
            seen += [game.race.roll] if game.reveals(move) and move == ROLL else []
        return seen

    assert rolls(1) == rolls(2) == rolls(3)


@pytest.mark.parametrize("goal", [2, 3])
def test_a_match_has_a_new_layout_and_the_next_first_player_for_each_race(goal):
    game, chance = Match(encode(3, 1, 11, goal=goal)), Chance(1)
    races = [(game.turn, bytes(game.race.floor))]
    while not game.over:
        move = random_player(game, chance)
        game.play(move)
        races += [(game.turn, bytes(game.race.floor))] if move == NEXT_RACE else []
    assert [first for first, _ in races] == [(1 + number) % 3 for number in range(len(races))]
    assert len({floor for _, floor in races}) == len(races) == sum(game.scores)
    assert game.scores[game.winners()[0]] == goal


def test_a_drawn_race_ends_a_single_game_but_not_a_match():
    single, longer = Match(encode(2, 0, 1)), Match(encode(2, 0, 1, goal=2))
    single.race.phase = longer.race.phase = ENDED
    assert (single.over, single.winners()) == (True, ())
    assert (longer.over, longer.moves()) == (False, [NEXT_RACE])


def test_an_illegal_move_is_refused_with_its_reason():
    game = Match(encode(2, 0, 1))
    with pytest.raises(IllegalMoveError, match="roll_first"):
        game.play(3)
    game.play(ROLL)
    assert game.refusal(ROLL) == game.refusal(35) == "belts.no_belt"


@pytest.mark.parametrize(
    "setup",
    [b"", encode(5, 0, 1), encode(2, 2, 1), encode(2, 0, 1, 0), b"\2" + encode(2, 0, 1)[1:]],
)
def test_a_foreign_set_up_is_refused(setup):
    with pytest.raises(ValueError, match="set-up|values"):
        Match(setup)


def test_thousands_of_random_games_end_and_keep_their_invariants():
    chance = Chance(1)
    for number in range(2000):
        seats = 2 + number % 3
        game = Match(encode(seats, number % seats, chance.seed(), 4 + number % 2 * 2))
        race, printed = game.race, bytes(game.race.floor)
        while not game.over:
            game.apply(random_player(game, chance))
            assert race.phase != ROLLING or not race.resting[race.turn]
            assert max(race.pawns) <= START
        laid = [min(rotations(token)) for token in race.tokens if token]
        assert sorted(laid + sum(race.hands, [])) == list(MIX)
        assert list(race.floor) == [
            token & 15 or mask for token, mask in zip(race.tokens, printed, strict=True)
        ]
        assert not race.tokens[35]
        assert game.moves() == []
        if race.winner != NOBODY:
            assert game.winners() == (race.winner,)
            assert race.wins(START, race.pawns[race.winner])


def test_a_condensed_game_plays_on_exactly_as_the_whole_one():
    for seed in range(12):
        setup = encode(2 + seed % 3, 1, seed, goal=2)
        whole, short = Match(setup), Match(setup)
        for move in play_out(Match(setup), [random_player] * 4, Chance(seed)):
            assert (short.moves(), short.turn) == (whole.moves(), whole.turn)
            whole.apply(move)
            short.apply(move)
            short = Match(short.condensed()[0])
            assert len(short.setup) <= 52
        assert (short.over, short.winners()) == (True, whole.winners())


def test_a_saved_match_replays_alike_for_ever():
    game = Match(bytes.fromhex("0103010402123456"))
    assert game.setup == encode(3, 1, 0x123456, sides=4, goal=2)
    for _ in range(14):
        game.play(game.moves()[-1])
    stored = bytes.fromhex(
        "010301040212345601000500020300ff011200002400001800"
        "183f24012407241f245f25032505252f254f2601261f262f"
    )
    assert game.condensed() == (stored, [])
    assert Match(stored).race.floor.hex() == (
        "040201010e080f030406030801060a080601020a060802060f020e01010d01040a02060c"
    )


def test_a_move_reveals_if_it_rolls_lays_a_token_or_ends_a_race():
    chance = Chance(3)
    game = Match(encode(3, 0, 7, goal=3))
    while not game.over:
        move = game.moves()[chance.below(len(game.moves()))]
        before = game.condensed()
        reveals = game.reveals(move)
        assert game.condensed() == before
        game.play(move)
        assert reveals == (move in (ROLL, NEXT_RACE) or move >= LAY or game.race.ended)


def test_the_move_that_draws_a_race_reveals():
    game = Match(encode(2, 0, 7, goal=2))
    race = game.race
    race.turn, race.phase, race.pawns[1], race.rounds = 1, LAYING, 8, MOST_ROUNDS - 1
    assert game.reveals(PASS)
