"""Print the paper for a stand: a sign, how-to-play cards and a sheet for the staff.

There is a card for each game in each of the exhibit's languages, with pictures from the device
itself. The staff file gives the title, the games, the languages and the address for the QR code.

  glowtown stand staff.txt -o stand.pdf
"""

import argparse
from pathlib import Path

from glowtown_tools.booklet.pages import PAPERS
from glowtown_tools.commands import _outputs
from glowtown_tools.exhibit import preview, stand
from glowtown_tools.simulator.flash import Flash


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="staff.txt, puzzles and languages"
    )
    parser.add_argument("--board", default=preview.USUAL_BOARD, help="a profile's name or path")
    parser.add_argument("--staff", type=Path, metavar="TXT", help="a staff file of another name")
    parser.add_argument("--paper", choices=PAPERS, default="a4")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="PDF")


def run(args: argparse.Namespace) -> int:
    _outputs.check_file(args.output, "-o", ".pdf")
    preview.find_staff_file(args)
    device = preview.switch_on(args.board, args.files, args.staff, Flash())
    pdf, pages = stand.render(device, args.paper)
    args.output.write_bytes(pdf)
    print(f"Wrote {len(pages)} pages to {args.output}: {', '.join(pages)}.")
    if not device.shell.settings.site:
        print("There is no QR code, since the staff file names no `site`.")
    return 0
