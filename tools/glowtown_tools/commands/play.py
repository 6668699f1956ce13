"""Play in the simulator: in a window, in the terminal, or from a script of keys."""

import argparse
from pathlib import Path

from glowtown.routes import codes
from glowtown_tools import profile
from glowtown_tools.errors import UserError, quoted
from glowtown_tools.simulator import film, script
from glowtown_tools.simulator.recorder import perform
from glowtown_tools.simulator.simulator import Simulator


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="a puzzle file to add")
    parser.add_argument("--board", default=profile.DEFAULT, help="a profile's name or path")
    parser.add_argument("--code", help="open the Routes puzzle that has this code")
    parser.add_argument("--keys", help='run with no window, from a blank save: "a right wait:500"')
    parser.add_argument("--screenshot", type=Path, metavar="PNG", help="picture the script's end")
    parser.add_argument("--gif", type=Path, metavar="GIF", help="film the script")


def run(args: argparse.Namespace) -> int:
    steps = script.parse(args.keys or "")
    if args.gif and sum(step.ms for step in steps) > film.LONGEST_MS:
        raise UserError(f"--gif films {film.LONGEST_MS // 1000} s at most; shorten the script")
    setup = _setup_of(args.code) if args.code is not None else None
    simulator = Simulator(args.board, files=args.files)
    if setup:
        simulator.open_puzzle("routes", setup)
    reel = film.Film() if args.gif else None
    perform(simulator, steps, reel)
    if reel:
        reel.save(args.gif)
    if args.screenshot:
        film.save_screenshot(simulator.look, args.screenshot)
    if text := simulator.text.rstrip():
        print(text)
    return 0


def _setup_of(code: str) -> bytes:
    try:
        return codes.setup_of(code)
    except codes.CodeError as error:
        raise UserError(f"--code {quoted(code)}: {error}") from None
