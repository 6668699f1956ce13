"""Join CircuitPython and a build into one file to drag onto a board.

It replaces every file on the board's drive. Saved games and settings are kept.
"""

import argparse
from pathlib import Path

from glowtown_tools import build, profile
from glowtown_tools.commands import _outputs
from glowtown_tools.commands.building.build import add_tree_options, compiler_for, report_supply
from glowtown_tools.deploy.small_drive import fitted
from glowtown_tools.errors import UserError, printable
from glowtown_tools.image import uf2
from glowtown_tools.image.contents import drive_image
from glowtown_tools.profile import fit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--uf2",
        type=Path,
        required=True,
        metavar="CIRCUITPYTHON.uf2",
        help="your board's download from circuitpython.org",
    )
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.uf2")
    parser.add_argument(
        "files",
        nargs="*",
        type=Path,
        metavar="FILE",
        help="puzzle files and language folders to add",
    )
    add_tree_options(parser, default=profile.DEFAULT)


def run(args: argparse.Namespace) -> int:
    _outputs.check_file(args.output, "-o", ".uf2")
    board = profile.load(args.board or profile.DEFAULT)
    download = uf2.read(args.uf2)
    if args.output.exists() and args.output.samefile(args.uf2):
        raise UserError(f"{args.output}: this is the download itself; give -o another name")
    firmware = download.firmware
    try:
        print(printable(fit.verdict(board, firmware.board, firmware.chip, firmware.version)))
    except UserError as misfit:
        raise UserError(f"{args.uf2} is the download for another board: {misfit}") from None
    report_supply(board)
    tree = build.assemble(board, compiler_for(firmware, args), args.files)
    tree = fitted(tree, board, firmware.board)
    args.output.write_bytes(uf2.join(download, drive_image(tree, firmware.board)))
    print(printable(f"Wrote {args.output}: {board.name}, with {firmware}."))
    print("Hold the board's BOOTSEL or BOOT button, plug it in, and drag this file onto its drive.")
    print("That replaces every file on CIRCUITPY, so copy your own off first. Saves are kept.")
    return 0
