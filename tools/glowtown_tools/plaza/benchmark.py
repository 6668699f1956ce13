"""Win rates of Plaza's computer players: `python -m glowtown_tools.plaza.benchmark`."""

import argparse
from statistics import median

from glowtown.chance import Chance
from glowtown.keys import A
from glowtown.plaza.opponents import choose
from glowtown.plaza.rules import DRAW, NO_TILE, PASS, Table, table_setup
from glowtown.plaza.table_view import TableView
from glowtown_tools.generate.tournament import Player, computer, match, play_out, random_player


def longest_first(game: Table, chance: Chance) -> int:
    """The yardstick: the longest figure that fits, and otherwise a tile at random."""
    if game.drawn != NO_TILE:
        return random_player(game, chance)
    places = game.places(game.turn)
    if not places:
        return DRAW if game.tiles_left else PASS
    longest = max(place & 7 for place in places)
    places = [place for place in places if place & 7 == longest]
    return places[chance.below(len(places))]


class _BlankStage:
    """Enough of a device for a view to answer presses."""

    size = 8
    has_display = False
    reduced_motion = True

    def text(self, key: str, *values: object) -> str:
        return key

    def say(self, message: str) -> None: ...

    def refuse(self, reason: str) -> None: ...

    def sound(self, name: str) -> None: ...

    def redraw(self) -> None: ...


def only_a(is_offering: bool) -> Player[Table]:
    """Opens the device's own view on each position, and presses A."""

    def player(game: Table, chance: Chance) -> int:
        view = TableView(_BlankStage(), game, bytes(game.seats), 0)
        view.set_offering(is_offering)
        return view.press(A)

    return player


PLAYERS: dict[str, Player[Table]] = {
    "longest first": longest_first,
    "only A": only_a(False),
    "only A, places shown": only_a(True),
    **{f"strength {strength}": computer(choose, strength) for strength in (1, 2, 3)},
}
PAIRINGS = (
    ("strength 3", "longest first"),
    ("strength 3", "strength 2"),
    ("strength 2", "strength 1"),
    ("longest first", "strength 1"),
    ("only A", "strength 1"),
    ("only A, places shown", "strength 1"),
)


def standard_game(seed: int) -> Table:
    return Table(table_setup(seed))


def easy_game(seed: int) -> Table:
    return Table(table_setup(seed, easy=True))


def describe_games(seats: int, games: int, seed: int) -> str:
    """How games between equals of strength 3 go."""
    chance = Chance(seed)
    tables = [Table(table_setup(chance.seed(), bytes(range(seats)))) for _ in range(games)]
    for table in tables:
        play_out(table, [PLAYERS["strength 3"]] * seats, chance)
    tiles = median(len(table.pavement.corners) for table in tables)
    wins = (sum(table.winners() == (seat,) for table in tables) / games for seat in range(seats))
    return f"| {seats} | {tiles:g} | {', '.join(f'{share:.0%}' for share in wins)} |"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args(arguments)
    if args.games < 1:
        parser.error("--games must be at least 1")
    print("| Player | Against | Standard game | Easy game |\n| --- | --- | --- | --- |")
    for name, rival in PAIRINGS:
        scores = (
            match(new_game, PLAYERS[name], PLAYERS[rival], args.games, args.seed)
            for new_game in (standard_game, easy_game)
        )
        print(f"| {name} | {rival} | {' | '.join(map(str, scores))} |")
    print("\n| Players | Median tiles laid | Wins, from the first seat on |\n| --- | --- | --- |")
    for seats in (2, 3, 4):
        print(describe_games(seats, args.games, args.seed))


if __name__ == "__main__":
    main()
