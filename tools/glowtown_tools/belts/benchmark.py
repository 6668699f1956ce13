"""Race lengths and win rates of Belts: python -m glowtown_tools.belts.benchmark [--games N]"""

import argparse
from dataclasses import dataclass
from statistics import median

from glowtown.belts.box import MINI_BOARDS
from glowtown.belts.match import Match, encode
from glowtown.belts.opponents import choose
from glowtown.belts.race import LAYING, PASS, RIDING, TRADING
from glowtown.chance import Chance
from glowtown.compass import SIDE
from glowtown_tools.generate.tournament import (
    Player,
    computer,
    match,
    play_out,
    random_player,
    wilson,
)


def without_tokens(game: Match, chance: Chance) -> int:
    """The strongest player, who knows that it will lay no token and so rides for the finish."""
    if game.race.phase in (LAYING, TRADING):
        return PASS
    game.race.hands[game.turn].clear()
    return PLAYERS["top"](game, chance)


def beginner(game: Match, chance: Chance) -> int:
    """Stands in for a child: takes a win, or else heads for the corner, and lays no tokens."""
    race, moves = game.race, game.moves()
    if race.phase != RIDING:
        return moves[0]
    here = race.pawns[race.turn]
    return max(moves, key=lambda at: (race.wins(here, at), sum(divmod(at, SIDE))))


PLAYERS: dict[str, Player[Match]] = {
    "random": random_player,
    "beginner": beginner,
    "easy": computer(choose, 1),
    "good": computer(choose, 2),
    "top": computer(choose, 3),
    "top, no tokens": without_tokens,
}
PAIRINGS = (
    ("top", "random"),
    ("top", "top, no tokens"),
    ("top", "good"),
    ("good", "easy"),
    ("easy", "random"),
    ("beginner", "easy"),
)


@dataclass(frozen=True)
class Lengths:
    turns: list[int]  # each race's length in rounds
    wins: list[int]  # by seat, from the first player on

    def __str__(self) -> str:
        races = len(self.turns)
        short = sum(turns <= 2 for turns in self.turns) / races
        seats = ", ".join(
            "{:.1%} ({:.1%} to {:.1%})".format(wins / races, *wilson(wins, races))
            for wins in self.wins
        )
        return (
            f"median {median(self.turns):g} turns, {short:.1%} over within two, "
            f"{races - sum(self.wins)} drawn; wins by seat {seats}"
        )


def race_lengths(
    player: Player[Match],
    seats: int,
    sides: int,
    races: int,
    boards: tuple[bytes, ...] = MINI_BOARDS,
) -> Lengths:
    class Trial(Match):
        mini_boards = boards

    seeds = Chance(seats * sides)
    result = Lengths([], [0] * seats)
    for _ in range(races):
        game = Trial(encode(seats, 0, seeds.seed(), sides))
        play_out(game, [player] * seats, Chance(seeds.seed()))
        result.turns.append(game.race.rounds + 1)
        for seat in game.winners():
            result.wins[seat] += 1
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    for name, rival in PAIRINGS:
        score = match(lambda seed: Match(encode(2, 0, seed)), PLAYERS[name], PLAYERS[rival], games)
        print(f"{name} against {rival}: {score}", flush=True)
    for name in ("top", "random"):
        for seats, sides in ((2, 4), (3, 4), (4, 4), (2, 6)):
            lengths = race_lengths(PLAYERS[name], seats, sides, games)
            print(f"{seats} {name} players, {sides}-sided die: {lengths}", flush=True)


if __name__ == "__main__":
    main()
