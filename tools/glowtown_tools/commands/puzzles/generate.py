"""Make new puzzles, each with exactly one solution.

    glowtown generate routes --mode express --level expert --count 20 --seed 7 -o mine.toml

The same options give the same file, on any number of cores.
"""

import argparse
import os
import sys
import zlib
from collections.abc import Callable
from contextlib import closing
from itertools import islice
from pathlib import Path

from glowtown_tools import games
from glowtown_tools.commands import _outputs
from glowtown_tools.errors import UserError, printable
from glowtown_tools.generate.candidate import Candidate, Option, generator_of
from glowtown_tools.generate.gather import Order, candidates
from glowtown_tools.generate.names import names
from glowtown_tools.generate.progress import with_progress
from glowtown_tools.generate.selection import best, teaching_order
from glowtown_tools.puzzle_files import GAMES, LEVELS, MODES, Entry, PuzzleFile, dumps, fields, read
from glowtown_tools.puzzle_files.model import FIRST_USERS_ID, LAST_ID

MOST_PUZZLES = 1000
MOST_JOBS = 61  # as many as Windows can wait for
_MADE_BY = "# Made by glowtown generate"
_SEAL = "# Checksum {:08x}: generate will not replace this file once it is edited."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", type=str.lower, choices=GAMES)
    add("--mode", type=str.lower, choices=MODES, help="default: the game's first")
    add("--level", type=str.lower, choices=LEVELS, default=LEVELS[0], help="default: starter")
    add("--count", type=_between(1, MOST_PUZZLES), default=10, help="default: 10")
    add("--seed", type=int, default=1, help="default: 1")
    add("-o", "--output", type=Path, metavar="FILE", help="default: standard output")
    add("--best-of", type=_between(1, 100), default=8, help="candidates a puzzle (default: 8)")
    add("--avoid", type=Path, nargs="+", default=[], metavar="FILE", help="puzzles not to repeat")
    add("--title", default="", help="the pack's name in the picker")
    add("--id", type=_between(1, LAST_ID), help="the pack's id (default: from its puzzles)")
    add("--jobs", type=_between(1, MOST_JOBS), help="processes (default: one a core)")
    for name, (game, option) in _games_own_options().items():
        help_text = f"for {game}: {option.help} (default: {option.choices[0]})"
        add(f"--{name}", type=str.lower, choices=option.choices, help=help_text)


def run(args: argparse.Namespace) -> int:
    generator = generator_of(args.game)
    mode = args.mode or generator.MODES[0]
    if mode not in generator.MODES:
        lack = f"mode {mode}" if any(generator.MODES) else "modes"
        raise UserError(f"{args.game} has no {lack}; leave out --mode")
    try:
        title = fields.name(args.title, "--title")
    except fields.FieldError as fault:
        raise UserError(str(fault)) from None
    if args.output:
        _check_output(args.output)
    others = [
        entry for file in map(read, args.avoid) if file.game == args.game for entry in file.puzzles
    ]
    order = Order(args.game, mode, LEVELS.index(args.level), args.seed, _own_choices(args))
    chosen = _choose(order, args, {generator.canonical(entry.setup) for entry in others})
    fresh_names = names(args.game, str(order.seed_of_try(0)), {entry.name for entry in others})
    entries = [
        Entry(next(fresh_names), each.setup, serial) for serial, each in enumerate(chosen, 1)
    ]
    pack = PuzzleFile(args.game, entries, args.id or _id_of(entries), title, mode, order.level)
    text = _sealed(f"{_MADE_BY} {_options(args, order)}", dumps(pack))
    if args.output:
        _check_output(args.output)  # again, as the search may have taken minutes
        args.output.write_text(text, encoding="utf-8", newline="\n")
        made = fields.counted(len(entries), f"{args.level} {args.game} puzzle")
        print(f"{printable(str(args.output))}: {made}")
    else:
        sys.stdout.write(text)
    return 0


def _games_own_options() -> dict[str, tuple[str, Option]]:
    return {
        option.name: (game, option)
        for game, generator in games.having(games.GENERATOR).items()
        for option in getattr(generator, "OPTIONS", ())
    }


def _own_choices(args: argparse.Namespace) -> tuple[tuple[str, str], ...]:
    chosen = []
    for name, (game, option) in _games_own_options().items():
        choice = getattr(args, name, None)
        if choice and game != args.game:
            raise UserError(f"{args.game} has no {name}; leave out --{name}")
        if choice and choice != option.choices[0]:
            chosen.append((name, choice))
    return tuple(chosen)


def _choose(order: Order, args: argparse.Namespace, taken: set[bytes]) -> list[Candidate]:
    wanted = args.count * args.best_of
    jobs = args.jobs or min(os.cpu_count() or 1, MOST_JOBS)
    with closing(candidates(order, jobs, taken)) as found:
        pool = list(with_progress(islice(found, wanted), wanted, "candidates"))
    if len(pool) < args.count:
        raise UserError(f"found only {len(pool)} different puzzles at that level; lower --count")
    return teaching_order(best(pool, args.count))


def _check_output(path: Path) -> None:
    _outputs.check_file(path, "-o")
    if not path.is_file() or not path.stat().st_size:
        return
    with path.open(encoding="utf-8-sig", errors="replace") as file:  # with any line ends
        if file.read(len(_MADE_BY)) != _MADE_BY:
            raise UserError(f"{path}: generate did not make this file; give -o another name")
        text = _MADE_BY + file.read()
    first_line, _, rest = text.partition("\n")
    if text != _sealed(first_line, rest.partition("\n")[2]):
        raise UserError(
            f"{path}: this file may hold your edits, as it has no checksum that matches; "
            "give -o another name, or delete the file first"
        )


def _sealed(first_line: str, body: str) -> str:
    checksum = zlib.crc32(f"{first_line}\n{body}".encode())
    return f"{first_line}\n{_SEAL.format(checksum)}\n{body}"


def _id_of(entries: list[Entry]) -> int:
    """From the puzzles, so that new ones under an old file name do not inherit its progress."""
    checksum = zlib.crc32(b"".join(entry.setup for entry in entries))
    return FIRST_USERS_ID + checksum % (LAST_ID + 1 - FIRST_USERS_ID)


def _options(args: argparse.Namespace, order: Order) -> str:
    words = [args.game, *(["--mode", order.mode] if order.mode else []), "--level", args.level]
    words += [f"--{name} {choice}" for name, choice in order.options]
    words += ["--count", args.count, "--seed", args.seed, "--best-of", args.best_of]
    if args.avoid:
        words += ["--avoid", *(printable(path.name) for path in args.avoid)]
    return " ".join(map(str, words))


def _between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
        return int(text)

    return number
