"""Count and show the solutions of each puzzle in a file."""

import argparse
import json
from pathlib import Path

from glowtown_tools import puzzle_files
from glowtown_tools.errors import UserError, printable
from glowtown_tools.puzzle_files import solving
from glowtown_tools.puzzle_files.solution_text import describe


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "--json",
        action="store_true",
        help=f"print each name and count: {solving.CAP} at most, or null if the solver gave up",
    )
    parser.add_argument(
        "--show",
        type=int,
        default=2,
        metavar="N",
        help="draw this many solutions of each puzzle (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    if args.show < 0:
        raise UserError(f"--show is {args.show}; give 0 or more")
    puzzles = puzzle_files.read(args.file)
    solved = zip(puzzles.puzzles, solving.solve_file(puzzles), strict=True)
    if args.json:
        rows = [{"name": entry.name, "solutions": verdict.count} for entry, verdict in solved]
        print(json.dumps(rows, indent=2))
        return 0
    unique = 0
    for entry, verdict in solved:
        unique += verdict.count == 1
        print(f"{printable(entry.name)}: {verdict}", flush=True)
        for solution in verdict.found[: args.show]:
            lines = describe(puzzles.game, entry.setup, solution)
            print("", *(f"  {line}" for line in lines), sep="\n")
        if verdict.found and args.show:
            print()
    if len(puzzles.puzzles) > 1:
        print(f"With exactly one solution: {unique} of {len(puzzles.puzzles)} puzzles.")
    return 0
