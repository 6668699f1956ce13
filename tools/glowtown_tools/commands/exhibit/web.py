"""Write the games as a static web site.

It needs Node.js the first time, to fetch MicroPython's WebAssembly build with npm.
"""

import argparse
import gzip
from pathlib import Path

from glowtown_tools.commands import _outputs
from glowtown_tools.commands.building.build import report_moves
from glowtown_tools.web.build_page import FOLDER, build_page_files
from glowtown_tools.web.site import site_files, write_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="puzzle files to add")
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="DIR", help="the folder to write"
    )


def run(args: argparse.Namespace) -> int:
    _outputs.check_folder(args.output)
    files = site_files(args.files)
    builds = build_page_files(args.files)
    report_moves(write_site(files | builds, args.output))
    gzipped = sum(len(gzip.compress(data)) for data in files.values())
    print(f"Wrote {len(files)} files to {args.output}: {gzipped / 1000:.0f} KB gzipped.")
    print(f'The "Build one" page adds {len(builds)} in {FOLDER}/, fetched only when asked for.')
    print(f'To try it: python3 -m http.server --bind 127.0.0.1 --directory "{args.output}"')
    return 0
