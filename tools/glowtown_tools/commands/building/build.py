"""Make a complete CIRCUITPY tree in a folder, or as a zip."""

import argparse
from pathlib import Path

from glowtown_tools import build, profile
from glowtown_tools.build.compiler import PROVEN_MAJORS, Compiler
from glowtown_tools.commands import _outputs
from glowtown_tools.deploy.drive import BOOT_FILE, Firmware
from glowtown_tools.deploy.install import Outcome, install
from glowtown_tools.diagram.parts_list import supply_warning
from glowtown_tools.errors import printable
from glowtown_tools.image.contents import bundle
from glowtown_tools.profile import fit
from glowtown_tools.profile.boards import BOARDS

_THE_DRIVES_OWN = f"the one on a board's drive, or else {profile.DEFAULT}"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR|FILE.zip")
    parser.add_argument(
        "files",
        nargs="*",
        type=Path,
        metavar="FILE",
        help="puzzle files and language folders to add",
    )
    add_tree_options(parser)


def add_tree_options(parser: argparse.ArgumentParser, default: str = _THE_DRIVES_OWN) -> None:
    parser.add_argument(
        "--board",
        help=f"{', '.join(profile.names())} or the path of a profile (default: {default})",
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--source", action="store_true", help="compile nothing: plain .py files")
    form.add_argument(
        "--mpy-cross", type=Path, metavar="PATH", help="use this compiler, not the pinned one"
    )


def run(args: argparse.Namespace) -> int:
    is_zip = args.output.suffix.lower() == ".zip" and not args.output.is_dir()
    if is_zip:
        _outputs.check_file(args.output, "-o", makes_folder=True)
    else:
        _outputs.check_folder(args.output)
    if not args.board and (args.output / BOOT_FILE).is_file():
        board = profile.deployed_on(args.output)
    else:
        board = profile.load(args.board or profile.DEFAULT)
    if board.board not in BOARDS:
        print(printable(fit.verdict(board, board.board)))
    report_supply(board)
    tree = build.assemble(board, None if args.source else Compiler(args.mpy_cross), args.files)
    if is_zip:
        args.output.parent.mkdir(parents=True, exist_ok=True)
        args.output.write_bytes(bundle(tree, board))
    else:
        report_moves(install(tree, args.output, on_drive=False))
    size = sum(map(len, tree.files.values())) // 1024
    print(printable(f"Built {board.name} in {args.output}: {len(tree.files)} files, {size} KB."))
    return 0


def compiler_for(firmware: Firmware, args: argparse.Namespace) -> Compiler | None:
    if args.source:
        return None
    if args.mpy_cross is None and firmware.version[0] not in PROVEN_MAJORS:
        print(
            f"The pinned compiler is unproven for {firmware}, so this copies source, which "
            "starts more slowly. --mpy-cross PATH takes that version's own compiler."
        )
        return None
    return Compiler(args.mpy_cross)


def report_supply(board: profile.Profile) -> None:
    if warning := supply_warning(board):
        print(printable(warning))


def report_moves(outcome: Outcome) -> None:
    for name, backup in outcome.set_aside.items():
        print(printable(f"Your {name} was in the way, and is now {backup}."))
