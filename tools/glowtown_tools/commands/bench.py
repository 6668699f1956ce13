"""Measure every budget on real CircuitPython, in an emulated Raspberry Pi Pico.

Times are the emulated chip's, so they are the same on any computer. A whole run takes some
minutes. Exits with 1 if a budget is missed.
"""

import argparse
import sys
from pathlib import Path

from glowtown import GAMES
from glowtown_tools.bench import figures, frames, memory, presses, start, thinking
from glowtown_tools.bench.scenes import Bench
from glowtown_tools.emulator.device import FirmwareError
from glowtown_tools.emulator.flash_image import read_uf2

PARTS = {
    "frames": frames.measure,
    "presses": presses.measure,
    "start": start.measure,
    "thinking": thinking.measure,
    "memory": memory.measure,
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--uf2", type=Path, required=True, help="CircuitPython for the Pico")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="these parts")
    parser.add_argument("--game", nargs="+", choices=GAMES, default=GAMES, help="these games")
    parser.add_argument("--markdown", action="store_true", help="print a Markdown table")


def run(args: argparse.Namespace) -> int:
    read_uf2(args.uf2)  # refuse a bad one before the table begins
    bench = Bench(args.uf2, tuple(args.game))
    print(figures.heading(args.markdown))
    is_missed = False
    try:
        for part in args.only:
            for figure in PARTS[part](bench):
                print(figures.line(figure, args.markdown), flush=True)
                is_missed = is_missed or figure.is_missed
    except FirmwareError as error:
        print("glowtown:", error, file=sys.stderr)
        return 1
    return int(is_missed)
