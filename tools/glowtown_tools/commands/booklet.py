"""Make a PDF to print, with the challenges in front and the solutions at the back."""

import argparse
from pathlib import Path

from glowtown_tools import puzzle_files
from glowtown_tools.booklet import lettering, pages
from glowtown_tools.booklet.cards import ARTISTS, Card
from glowtown_tools.commands import _outputs
from glowtown_tools.errors import printable, quoted, warn
from glowtown_tools.puzzle_files import GAMES, LEVELS, NO_LEVEL, PuzzleFile, solving


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="P.pdf")
    parser.add_argument(
        "--paper", type=str.lower, choices=pages.PAPERS, default="a4", help="default: %(default)s"
    )
    parser.add_argument("--title", default="Glowtown", help="for the cover and each page's foot")


def run(args: argparse.Namespace) -> int:
    _outputs.check_file(args.output, "-o", ".pdf", makes_folder=True)
    files = [puzzle_files.read(path) for path in args.files]
    if all(puzzles.id for puzzles in files):  # a shell's * would put Expert before Starter
        files.sort(key=lambda puzzles: (GAMES.index(puzzles.game), puzzles.place))
    chapters = []
    count = 0
    for puzzles in files:
        chapters.append(pages.Chapter(_heading(puzzles), _cards(puzzles, count + 1)))
        count += len(puzzles.puzzles)
    names = [card.name for chapter in chapters for card in chapter.cards]
    title = printable(args.title)
    if missing := lettering.unprintable("".join([title, *names, *(c.heading for c in chapters)])):
        warn(f"the booklet's font lacks {quoted(missing)}, so each prints as a question mark")
    pdf = pages.render(chapters, title, args.paper)
    args.output.parent.mkdir(parents=True, exist_ok=True)
    args.output.write_bytes(pdf)
    print(printable(f"Wrote {args.output}: {count} puzzle{'s' * (count > 1)}."))
    return 0


def _heading(puzzles: PuzzleFile) -> str:
    level = "" if puzzles.level == NO_LEVEL else LEVELS[puzzles.level]
    name = puzzles.title or f"{puzzles.mode} {level}".strip().title() or puzzles.heading
    return printable(f"{ARTISTS[puzzles.game].TITLE} · {name}")


def _cards(puzzles: PuzzleFile, first_number: int) -> list[Card]:
    cards: list[Card] = []
    for entry, verdict in zip(puzzles.puzzles, solving.solve_file(puzzles), strict=True):
        if verdict.count != 1:
            warn(f"{puzzles.path}: {quoted(entry.name)}: {verdict}; the booklet says so")
        number, name = first_number + len(cards), printable(entry.name)
        cards.append(
            Card(number, puzzles.game, name, puzzles.level_of(entry), entry.setup, verdict)
        )
    return cards
