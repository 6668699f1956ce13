"""Build, copy to a board's CIRCUITPY drive, and verify.

Your own files, packs and settings on the drive are kept.
"""

import argparse
import errno
from pathlib import Path

from glowtown_tools import build, profile
from glowtown_tools.commands.building.build import (
    add_tree_options,
    compiler_for,
    report_moves,
    report_supply,
)
from glowtown_tools.deploy import drive
from glowtown_tools.deploy.install import install
from glowtown_tools.deploy.progress import Progress
from glowtown_tools.deploy.small_drive import fitted
from glowtown_tools.errors import UserError, printable, warn
from glowtown_tools.languages.folder import is_language
from glowtown_tools.profile import fit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "places",
        nargs="*",
        type=Path,
        metavar="DRIVE|FILE",
        help="the drive, which is found if you leave it out; puzzle files, languages and staff.txt",
    )
    add_tree_options(parser)


def run(args: argparse.Namespace) -> int:
    chosen = profile.load(args.board) if args.board else None
    files = [place for place in args.places if _is_to_add(place)]
    drives = [place for place in args.places if place not in files]
    if len(drives) > 1:
        raise UserError(
            f"neither {drives[0]} nor {drives[1]} is a puzzle file or a language; give one drive"
        )
    root = drives[0] if drives else drive.find(drive.mounted_volumes())
    firmware = drive.firmware_on(root)
    board = chosen or profile.deployed_on(root)
    print(printable(fit.verdict(board, firmware.board, firmware.chip, firmware.version)))
    report_supply(board)
    for warning in drive.harmful_settings(root):
        warn(warning)
    tree = build.assemble(board, compiler_for(firmware, args), files)
    tree = fitted(tree, board, firmware.board)
    print(printable(f"Deploying {board.name} to {root} ({firmware})..."), flush=True)
    try:
        outcome = install(tree, root, on_drive=True, report=Progress())
    except OSError as error:
        if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            raise UserError(f"{root} is read-only: {drive.why_read_only(root)}") from None
        raise UserError(
            f"{error.filename or root}: {error.strerror}; the drive did not take the copy, "
            f"so check its cable and its free space, then deploy once more"
        ) from None
    report_moves(outcome)
    if outcome.written or outcome.removed:
        print(f"Wrote and verified {outcome.written} files, and removed {outcome.removed}.")
        print("Eject the drive, then unplug the board and plug it in again.")
    else:
        print("The drive is up to date.")
    return 0


def _is_to_add(place: Path) -> bool:
    return place.is_file() or place.suffix.lower() == ".toml" or is_language(place)
