"""Check a profile, list its wires and draw its wiring diagram."""

import argparse
from pathlib import Path

from glowtown_tools import profile
from glowtown_tools.commands import _outputs
from glowtown_tools.commands.building.build import report_supply
from glowtown_tools.diagram.circuit import parts_of
from glowtown_tools.diagram.parts_list import markdown_table, warning
from glowtown_tools.diagram.svg import diagram
from glowtown_tools.errors import printable
from glowtown_tools.profile.boards import BOARDS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board", default=profile.DEFAULT, help="a profile's name, or the path of your own"
    )
    parser.add_argument("-o", "--output", type=Path, metavar="FILE.svg", help="draw the diagram")
    parser.add_argument("--parts", action="store_true", help="list what to buy, not the wires")


def run(args: argparse.Namespace) -> int:
    build = profile.load(args.board)
    if args.output:
        _outputs.check_file(args.output, "-o", ".svg", makes_folder=True)
        args.output.parent.mkdir(parents=True, exist_ok=True)
        args.output.write_text(diagram(build), encoding="utf-8", newline="\n")
    budget = build.as_dict()["grid"]["budget_ma"]
    print(printable(f"{build.name}: {build.board}, {build.size}x{build.size}, {budget} mA"))
    if build.board not in BOARDS:
        print("This board's pin names are not checked: compare them with dir(board) on it.")
    report_supply(build)
    if args.parts:
        print(markdown_table(build), end="")
        return 0
    for part in parts_of(build):
        print(f"\n{part.title}")
        for wire in part.wires:
            print(f"  {wire.source:18}", " -> ".join(("", *wire.through, wire.target)).strip())
        notes = "; ".join(part.notes).replace("\n", " ")
        print(f"  ({notes})")
    print(f"\n{warning(build)}")
    return 0
