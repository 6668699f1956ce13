"""Draw the manual's pictures again, in the simulator."""

import argparse
from pathlib import Path

from glowtown_tools import paths
from glowtown_tools.commands import _outputs
from glowtown_tools.desktop import pictures
from glowtown_tools.errors import UserError, mend_for, quoted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="such as routes-16.png; else all")
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", help="else docs/pictures")


def run(args: argparse.Namespace) -> int:
    known = [*pictures.STILLS, *pictures.FILMS]
    for name in args.names:
        if name not in known:
            raise UserError(f"no picture is called {quoted(name)}; {mend_for(name, known)}")
    if not args.output and not paths.IN_CHECKOUT:
        raise UserError("there is no manual here to redraw; name a folder with -o DIR")
    folder = args.output or paths.ROOT / "docs" / "pictures"
    _outputs.check_folder(folder)
    folder.mkdir(parents=True, exist_ok=True)
    for name in args.names or known:
        file = pictures.draw(name, folder)
        print(f"{file}: {file.stat().st_size // 1000} KB")
    return 0
