"""Record simulated play in each game, and print the panel's current and the wear on flash."""

import argparse

from glowtown import GAMES
from glowtown_tools.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--board", default="pocket", help="a profile's name or path")
    parser.add_argument("--minutes", type=int, default=60, help="a game (default: %(default)s)")


def run(args: argparse.Namespace) -> int:
    from glowtown_tools.soak import losses
    from glowtown_tools.soak.endurance import record

    if args.minutes < 1:
        raise UserError(f"--minutes is {args.minutes}; give 1 or more")
    print("game     mean mA  peak mA  saves/h  erases/h")
    most_erases = 0.0
    for number, game in enumerate(GAMES):
        usage = record(args.board, number, args.minutes)
        most_erases = max(most_erases, usage.erases_an_hour)
        print(
            f"{game:8}{usage.mean_ma:8.0f}{usage.peak_ma:9.0f}"
            f"{usage.saves_an_hour:9.0f}{usage.erases_an_hour:10.1f}",
            flush=True,
        )
    if most_erases:
        print("\nYears between lost saves, with typical flash and with the slowest:")
        for user in (losses.commuter, losses.museum):
            typical, worst = user(most_erases), user(most_erases, losses.WORST_WINDOW_S)
            print(f"{user.__name__:10}{1 / typical:8,.0f}{1 / worst:8,.0f}")
    return 0
