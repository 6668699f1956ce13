"""Make a PDF to print, with the challenges in front and the solutions at the back."""

import argparse
from pathlib import Path

from glowtown_tools import games, puzzle_files
from glowtown_tools.booklet import lettering, pages
from glowtown_tools.booklet.cards import ARTISTS, Card
from glowtown_tools.commands import _outputs
from glowtown_tools.errors import UserError, printable, quoted, warn
from glowtown_tools.puzzle_files import GAMES, LEVELS, NO_LEVEL, PuzzleFile, fields, solving


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="P.pdf")
    parser.add_argument(
        "--paper", type=str.lower, choices=pages.PAPERS, default="a4", help="default: %(default)s"
    )
    parser.add_argument("--title", default="Glowtown", help="for the cover and each page's foot")
    parser.add_argument(
        "--answers", type=Path, metavar="A.pdf", help="put the solutions here, and not at the back"
    )


def run(args: argparse.Namespace) -> int:
    _outputs.check_file(args.output, "-o", ".pdf", makes_folder=True)
    answers = getattr(args, "answers", None)
    if answers:
        _outputs.check_file(answers, "--answers", ".pdf", makes_folder=True)
        if _is_same_file(answers, args.output):
            raise UserError(f"{answers}: -o writes this file too; give --answers another name")
    files = [puzzle_files.read(path) for path in args.files]
    for puzzles in files:
        games.need(puzzles.game, games.CARDS)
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
    pdf = pages.render(chapters, title, args.paper, solutions=not answers)
    _write(args.output, pdf, fields.counted(count, "puzzle"))
    if answers:
        pdf = pages.render(chapters, title, args.paper, challenges=False)
        _write(answers, pdf, fields.counted(count, "answer"))
    return 0


def _is_same_file(one: Path, other: Path) -> bool:
    """Most desktops' disks ignore the case of a name."""
    return str(one.resolve()).lower() == str(other.resolve()).lower()


def _write(path: Path, pdf: bytes, contents: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(pdf)
    print(printable(f"Wrote {path}: {contents}."))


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
