"""Run the built firmware on real CircuitPython, in an emulated Raspberry Pi Pico.

Prints what the display shows at the end. After a traceback it prints that, and exits with 1.
"""

import argparse
import sys
from pathlib import Path

from glowtown_tools import profile
from glowtown_tools.build.compiler import Compiler
from glowtown_tools.commands import _outputs
from glowtown_tools.desktop.recorder import film_for, perform, report
from glowtown_tools.emulator import hot_spots
from glowtown_tools.emulator.device import Device, FirmwareError, drive_for
from glowtown_tools.emulator.flash_image import read_uf2
from glowtown_tools.simulator import script


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="a puzzle file to add")
    parser.add_argument("--uf2", type=Path, required=True, help="CircuitPython for the Pico")
    parser.add_argument("--board", default=profile.DEFAULT, help="a profile's name or path")
    parser.add_argument("--keys", default="", help='presses, from a blank save: "a wait:900 a"')
    parser.add_argument("--screenshot", type=Path, metavar="PNG", help="picture the script's end")
    parser.add_argument("--gif", type=Path, metavar="GIF", help="film the script")
    parser.add_argument("--hot-spots", action="store_true", help="say where the script's time went")


def run(args: argparse.Namespace) -> int:
    _outputs.check_pictures(args.screenshot, args.gif)
    read_uf2(args.uf2)  # refuse a bad one before the build
    steps = script.parse(args.keys)
    board = profile.load(args.board)
    reel = film_for(steps) if args.gif else None
    with Device(args.uf2, board, drive_for(board, Compiler(), args.files)) as device:
        try:
            device.boot()
            device.pico.sample_every_ms = hot_spots.SAMPLE_MS if args.hot_spots else 0
            perform(device, steps, reel)
        except FirmwareError as error:
            print("glowtown:", error, file=sys.stderr)
            return 1
    report(device, args.screenshot, reel, args.gif)
    if args.hot_spots:
        print(hot_spots.report(device.take_samples()))
    return 0
