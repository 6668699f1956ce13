"""Measure every budget on real CircuitPython, in an emulated Raspberry Pi Pico.

Times are the emulated chip's, so they are the same on any computer. A whole run takes most of an
hour, and --quick with one --game about a minute. Exits with 1 if a budget is missed.
"""

import argparse
import sys
from pathlib import Path

from glowtown import GAMES
from glowtown_tools import profile
from glowtown_tools.bench import figures, frames, mashing, memory, presses, start, thinking
from glowtown_tools.bench.scenes import Bench
from glowtown_tools.emulator.device import FirmwareError
from glowtown_tools.emulator.flash_image import read_uf2
from glowtown_tools.errors import UserError

PARTS = {
    "frames": frames.measure,
    "presses": presses.measure,
    "start": start.measure,
    "thinking": thinking.measure,
    "memory": memory.measure,
    "random": mashing.measure,
}
_QUICK_PARTS = ("presses", "memory")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--uf2", type=Path, required=True, help="CircuitPython for the Pico")
    parser.add_argument("--only", nargs="+", choices=PARTS, help="these parts")
    parser.add_argument("--game", nargs="+", choices=GAMES, default=GAMES, help="these games")
    parser.add_argument("--board", nargs="+", help="these profiles, by name or path")
    parser.add_argument(
        "--quick", action="store_true", help="a few timed presses and the heap, on one build"
    )
    parser.add_argument(
        "--presses",
        type=int,
        default=Bench.random_presses,
        metavar="N",
        help="how many the random part makes on each build",
    )
    parser.add_argument("--markdown", action="store_true", help="print a Markdown table")


def run(args: argparse.Namespace) -> int:
    # Refuse bad input before the table begins.
    read_uf2(args.uf2)
    if args.presses < 10:
        raise UserError(f"--presses {args.presses}: give 10 or more")
    boards = args.board or ([profile.DEFAULT] if args.quick else profile.names())
    for board in boards:
        profile.load(board)
    games = tuple(dict.fromkeys(args.game))
    bench = Bench(args.uf2, games, tuple(boards), args.quick, args.presses)
    print(figures.heading(args.markdown))
    is_missed = False
    try:
        for part in args.only or (_QUICK_PARTS if args.quick else PARTS):
            for figure in PARTS[part](bench):
                print(figures.line(figure, args.markdown), flush=True)
                if figure.note:
                    print(figure.note, file=sys.stderr)
                is_missed = is_missed or figure.is_missed
    except FirmwareError as error:
        print("glowtown:", error, file=sys.stderr)
        return 1
    return int(is_missed)
