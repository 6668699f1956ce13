"""Build, copy to a board's CIRCUITPY drive, and verify.

Your own files, packs and settings on the drive are kept.
"""

import argparse
import errno
from pathlib import Path

from glowtown_tools import build, profile
from glowtown_tools.build.compiler import PROVEN_MAJORS, Compiler
from glowtown_tools.commands.build import add_tree_options, report_moves
from glowtown_tools.deploy import drive
from glowtown_tools.deploy.install import install
from glowtown_tools.errors import UserError, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "places",
        nargs="*",
        type=Path,
        metavar="DRIVE|FILE",
        help="the drive, which is found if you leave it out, and puzzle files of your own to add",
    )
    add_tree_options(parser)


def run(args: argparse.Namespace) -> int:
    chosen = profile.load(args.board) if args.board else None
    files = [place for place in args.places if place.is_file() or place.suffix.lower() == ".toml"]
    drives = [place for place in args.places if place not in files]
    if len(drives) > 1:
        raise UserError(f"neither {drives[0]} nor {drives[1]} is a puzzle file; give one drive")
    root = drives[0] if drives else drive.find(drive.mounted_volumes())
    firmware = drive.firmware_on(root)
    board = chosen or profile.deployed_on(root)
    _check_board(board, firmware, root)
    tree = build.assemble(board, _compiler_for(firmware, args), files)
    print(printable(f"Deploying {board.name} to {root} ({firmware})..."), flush=True)
    try:
        outcome = install(tree, root, on_drive=True)
    except OSError as error:
        locked = error.errno in (errno.EROFS, errno.EACCES)
        mend = "unlock it or plug it in again" if locked else "check its cable and its free space"
        raise UserError(
            f"{error.filename or root}: {error.strerror}; the drive did not take the copy, "
            f"so {mend}, then deploy once more"
        ) from None
    report_moves(outcome)
    if outcome.written or outcome.removed:
        print(f"Wrote and verified {outcome.written} files, and removed {outcome.removed}.")
        print("Eject the drive, then unplug the board and plug it in again.")
    else:
        print("The drive is up to date.")
    return 0


def _check_board(board: profile.Profile, firmware: drive.Firmware, root: Path) -> None:
    if firmware.board != board.board:
        fitting = [name for name in profile.names() if profile.load(name).board == firmware.board]
        choices = [f"use --board {' or '.join(fitting)}"] if fitting else []
        choices.append(f'copy the profile and set board = "{firmware.board}"')
        raise UserError(
            f"{root} is a {firmware.board}, but {board.name} is for a {board.board}; "
            + ", or ".join(choices)
        )


def _compiler_for(firmware: drive.Firmware, args: argparse.Namespace) -> Compiler | None:
    if args.source:
        return None
    if args.mpy_cross is None and firmware.version[0] not in PROVEN_MAJORS:
        print(
            f"The pinned compiler is unproven for {firmware}, so this copies source, which "
            "starts more slowly. --mpy-cross PATH takes that version's own compiler."
        )
        return None
    return Compiler(args.mpy_cross)
