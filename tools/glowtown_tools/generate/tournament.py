"""Seeded two-player matches with the seats swapped, and how sure their win rates are."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import TypeVar

from glowtown.chance import Chance
from glowtown.game import Game

G = TypeVar("G", bound=Game)
Player = Callable[[G, Chance], int]

Z_95 = NormalDist().inv_cdf(0.975)


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a rate."""
    centre = successes + Z_95**2 / 2
    spread = Z_95 * sqrt(successes * (trials - successes) / trials + Z_95**2 / 4)
    scale = trials + Z_95**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


@dataclass(frozen=True)
class Score:
    """One player's results. A shared win is a draw, and a draw is not a win."""

    wins: int
    draws: int
    losses: int

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.wins, self.games)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.rate:.1%} ({low:.1%} to {high:.1%}), {self.draws} drawn of {self.games}"


def computer(choose: Callable[[G, int, Chance], Iterator[int | None]], strength: int) -> Player[G]:
    """A game's `opponents.choose` at one strength, thinking without a pause."""

    def player(game: G, chance: Chance) -> int:
        return next(move for move in choose(game, strength, chance) if move is not None)

    return player


def random_player(game: Game, chance: Chance) -> int:
    moves = game.moves()
    return moves[chance.below(len(moves))]


def play_out(game: G, players: Sequence[Player[G]], chance: Chance) -> list[int]:
    """Play `game` to its end, a player a seat, checking every move. Returns the moves."""
    moves = []
    while not game.over:
        moves.append(players[game.turn](game, chance))
        game.play(moves[-1])
    return moves


def match(
    new_game: Callable[[int], G], player: Player[G], rival: Player[G], games: int, seed: int = 0
) -> Score:
    """How `player` fares against `rival`. Each `new_game(seed)` is played from both seats."""
    seeds = Chance(seed)
    wins = losses = deal = 0
    for number in range(games):
        seat = number % 2
        if seat == 0:
            deal = seeds.seed()
        game = new_game(deal)
        play_out(game, (rival, player) if seat else (player, rival), Chance(seeds.seed()))
        wins += game.winners() == (seat,)
        losses += game.winners() == (1 - seat,)
    return Score(wins, games - wins - losses, losses)
