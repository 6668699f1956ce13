"""Make a case to print for a build, or a kiosk's front panel to cut.

None has been printed yet, so print test-piece first. Lengths are in millimetres.
"""

import argparse
import dataclasses
import importlib.util
from collections.abc import Callable
from pathlib import Path

from glowtown_tools import profile
from glowtown_tools.case import hardware
from glowtown_tools.case.spec import Options, spec_of
from glowtown_tools.commands import _outputs
from glowtown_tools.commands.building.build import report_moves
from glowtown_tools.deploy.install import install
from glowtown_tools.deploy.tree import Tree
from glowtown_tools.errors import UserError, printable, quoted

MANIFEST = "glowtown-case.json"
_LENGTHS = {
    "pitch": (6.5, 17, "from LED to LED; else 10 on a flexible panel and 8.89 on a rigid one"),
    "clearance": (0.1, 0.5, "the gap round caps, the panel and the grid"),
    "screw-clearance": (-0.3, 0.4, "added to the diameter of every screw's hole"),
    "switch-height": (4, 10, "of a 6 mm switch, from its base to the top of its plunger"),
    "extra-depth": (0, 30, "more room inside, as for a board with header pins"),
    "bed": (100, 1000, "the shorter side of the printer's bed"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--board", default=profile.DEFAULT, help="a profile's name, or the path of your own")
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="the folder to write")
    add("--format", type=str.lower, choices=("3mf", "stl"), default="3mf", help="default 3mf")
    add("--picture", action="store_true", help="also draw it, whole and apart, in case.jpg")
    add("--style", choices=("shell", "panel"), help="else a panel for a kiosk or a 32x32 grid")
    add("--panel", choices=hardware.PANELS, help="else rigid for 8x8 panels, flexible for larger")
    add("--display", choices=hardware.DISPLAYS, help="Adafruit's number, or a generic 0.96 inch")
    add("--mount", choices=hardware.BOARDS, help="the board's outline, if not as the profile says")
    add("--battery", action=argparse.BooleanOptionalAction, help="a bay for a 1,200 mAh cell")
    for name, (least, most, meaning) in _LENGTHS.items():
        default = getattr(Options, name.replace("-", "_"))
        meaning += "" if default is None else f"; default {default:g}"
        add(f"--{name}", type=_length(least, most), default=default, metavar="MM", help=meaning)


def _length(least: float, most: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            if least <= (length := float(text.replace(",", ".").removesuffix("mm"))) <= most:
                return length
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"give {least} to {most} millimetres, not {quoted(text)}")

    return read


def run(args: argparse.Namespace) -> int:
    _outputs.check_folder(args.output)
    options = {field.name: getattr(args, field.name) for field in dataclasses.fields(Options)}
    spec = spec_of(profile.load(args.board), Options(**options))
    if not importlib.util.find_spec("manifold3d"):
        raise UserError(
            "this needs manifold3d; run it as `python3 start.py case`, "
            "or install Glowtown with its extra: pip install '.[case]'"
        )
    from glowtown_tools.case import kit, picture

    made = kit.make(spec)
    files = made.files(args.format)
    if args.picture:
        files["case.jpg"] = picture.picture(made, picture.in_play(spec.size))
    report_moves(install(Tree(files, manifest_name=MANIFEST), args.output, on_drive=False))
    print(printable(f"Wrote the case for {spec.name} to {args.output}."))
    print(*made.summary(args.format), sep="\n")
    print("No case has been printed yet. See docs/builds/case.md for the test piece and the steps.")
    return 0
