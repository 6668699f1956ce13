"""Count and show each puzzle's solutions, and give its level or a way to mend it."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from glowtown_tools import games, puzzle_files
from glowtown_tools.errors import UserError, printable, warn
from glowtown_tools.puzzle_files import Entry, codes, solving
from glowtown_tools.puzzle_files.review import Reviewer
from glowtown_tools.puzzle_files.solution_text import describe
from glowtown_tools.puzzle_files.solving import Verdict


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "--json",
        action="store_true",
        help=f"print each name and count: {solving.CAP} at most, or null if the solver gave up",
    )
    parser.add_argument(
        "--details", action="store_true", help="with --json, add each level and any suggestions"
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
    game, show = puzzles.game, args.show
    solved = zip(puzzles.puzzles, solving.solve_file(puzzles), strict=True)
    games.need(game, games.SEARCH)
    reviewer = Reviewer(game)
    if args.json:
        rows = [
            {"name": entry.name, "solutions": verdict.count}
            | (_details(game, reviewer, entry, verdict) if getattr(args, "details", False) else {})
            for entry, verdict in solved
        ]
        print(json.dumps(rows, indent=2))
        return 0
    if show and not games.find(game, games.SOLUTION_TEXT):
        warn(games.lack(game, games.SOLUTION_TEXT))
        show = 0
    unique = 0
    for entry, verdict in solved:
        unique += verdict.count == 1
        print(f"{printable(entry.name)}: {verdict}", flush=True)
        for line in _review(game, reviewer, entry, verdict):
            print(f"  {line}")
        for solution in verdict.found[:show]:
            print("", *(f"  {line}" for line in describe(game, entry.setup, solution)), sep="\n")
        if verdict.found and show:
            print()
    if len(puzzles.puzzles) > 1:
        print(f"With exactly one solution: {unique} of {len(puzzles.puzzles)} puzzles.")
    return 0


def _review(game: str, reviewer: Reviewer, entry: Entry, verdict: Verdict) -> Iterator[str]:
    if level := reviewer.level(entry.setup, verdict):
        yield f"Level: {level}"
    suggestions = reviewer.suggestions(entry.setup, verdict)
    if suggestions is not None:
        yield (
            "For exactly one solution:" if suggestions else "No small change was found to mend it."
        )
        for number, (change, setup) in enumerate(suggestions):
            code = codes.code_of(game, setup)
            yield f"  {'or ' * (number > 0)}{change}" + (code and f" (code {code})")


def _details(game: str, reviewer: Reviewer, entry: Entry, verdict: Verdict) -> dict[str, object]:
    suggestions = [
        {"change": change, "code": codes.code_of(game, setup)}
        for change, setup in reviewer.suggestions(entry.setup, verdict) or ()
    ]
    return {"level": reviewer.level(entry.setup, verdict), "suggestions": suggestions}
