"""Start a new language, or check one for missing lines, letters and room.

  glowtown language start de    writes the folder de, with every line left to translate
  glowtown language check de    exits with 1 if it finds anything
  glowtown play de              tries it; deploy, image, web and stand take the folder too

On an existing folder, `start` adds the lines that a newer Glowtown needs.
"""

import argparse
from pathlib import Path

from glowtown_tools.commands import _outputs
from glowtown_tools.errors import printable
from glowtown_tools.languages import checking, folder, starting


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=("start", "check"))
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="named by the language's code")


def run(args: argparse.Namespace) -> int:
    if args.action == "start":
        _outputs.check_folder(args.folder, "the language")
        count = starting.start(args.folder)
        print(f"Added {count} lines to translate in {args.folder}.")
        print(f"To see what is left, run `glowtown language check {args.folder}`.")
        return 0
    lines = folder.read(args.folder)
    findings = list(checking.findings(args.folder, lines))
    for finding in findings:
        print(printable(finding))
    translated = sum(bool(line.text and line.english) for line in lines)
    print(f"Lines translated: {translated}. Things to mend: {len(findings)}.")
    return int(bool(findings))
