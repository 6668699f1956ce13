"""The site's "Build one" page: each build's parts, diagram, zip and drives.

A drive is laid out here for each board, so the browser has only to join it to a download.
"""

import functools
import json
import string
from collections.abc import Iterable
from html import escape
from pathlib import Path

from glowtown_tools import paths, profile
from glowtown_tools.build import assemble
from glowtown_tools.build.compiler import PROVEN_MAJORS, Compiler
from glowtown_tools.deploy.drive import OLDEST_VERSION
from glowtown_tools.deploy.small_drive import fitted
from glowtown_tools.deploy.tree import Tree
from glowtown_tools.diagram.parts_list import Item, parts_list, supply_warning, warning
from glowtown_tools.diagram.steps import wiring_steps
from glowtown_tools.diagram.svg import diagram
from glowtown_tools.errors import UserError, warn
from glowtown_tools.image.contents import bundle, drive_image
from glowtown_tools.image.uf2 import FLASHES
from glowtown_tools.profile import Profile, fit
from glowtown_tools.profile.boards import BOARDS

FOLDER = "build"
_SOURCES = Path(__file__).with_name("builds")
_SET_UP = "switch on with <kbd>{menu}</kbd> held, and answer the questions with the {arrows}."
_KIOSK_SET_UP = (
    "go to Settings, Staff, and set up the panel. "
    "Before visitors come, change the PIN in <code>staff.txt</code> on the drive."
)
_TIGHT = " They also run on a first Pico, which has little memory to spare for this build."


def build_page_files(puzzle_files: Iterable[Path] = ()) -> dict[str, bytes]:
    """Each file by its path in the site. `puzzle_files` are added to every build."""
    extras = list(puzzle_files)
    return _files(extras) if extras else dict(_shipped_files())


@functools.cache
def _shipped_files() -> dict[str, bytes]:
    return _files([])


def _files(puzzle_files: list[Path]) -> dict[str, bytes]:
    files = {path.name: path.read_bytes() for path in sorted(_SOURCES.glob("[!.]*"))}
    section = string.Template(files.pop("section.html").decode())
    names = sorted(profile.names(), key=lambda name: name != profile.DEFAULT)
    sections = []
    for name in names:
        build = profile.load(name)
        tree = assemble(build, Compiler(), puzzle_files)
        drives = _drives(build, tree)
        files |= {f"{name}-{board}.drive": drive for board, drive in drives.items()}
        files[f"{name}.svg"] = diagram(build).encode()
        files[f"glowtown-{name}.zip"] = bundle(tree, build)
        sections.append(section.substitute(_facts(name, build, list(drives))))
    links = " ".join(f'<a href="#{name}">{name}</a>' for name in names)
    page = string.Template(files["index.html"].decode())
    files["index.html"] = page.substitute(links=links, sections="".join(sections)).encode()
    files["boards.js"] = _boards_module().encode()
    return {f"{FOLDER}/{name}": data for name, data in files.items()}


def _drives(build: Profile, tree: Tree) -> dict[str, bytes]:
    drives = {}
    for board in fit.boards_for(build):
        if not fit.is_tight(build, board):
            try:
                drives[board] = drive_image(fitted(tree, build, board), board)
            except UserError as too_large:
                warn(f"the site offers {build.name} without one board, as {too_large}")
    return drives


def _facts(name: str, build: Profile, boards: list[str]) -> dict[str, str]:
    opening = (paths.BOARDS / f"{name}.toml").read_text("utf-8").partition("\n")[0]
    downloads = [
        f'<a href="https://circuitpython.org/board/{board}/">{BOARDS[board].title}</a>'
        for board in boards
    ]
    menu, arrows = ("START", "stick") if build.has_gamepad else ("MENU", "arrows")
    set_up = _KIOSK_SET_UP if build.as_dict()["settings"].get("kiosk") else _SET_UP
    return {
        "name": escape(name),
        "set_up": set_up.format(menu=menu, arrows=arrows),
        "steps": "\n".join(f"<li>{escape(step)}</li>" for step in wiring_steps(build)),
        "other_boards": _TIGHT
        if any(fit.is_tight(build, b) for b in fit.boards_for(build))
        else "",
        "summary": escape(opening.removeprefix("# ")),
        "boards": " ".join(boards),
        "oldest": str(fit.oldest_major(build)),
        "downloads": ", ".join(downloads) or "only the zip serves for this build",
        "parts": "\n".join(map(_row, parts_list(build))),
        "warnings": escape(f"{warning(build)} {supply_warning(build)}".strip()),
    }


def _row(item: Item) -> str:
    cells = (str(item.count), item.name, item.product, item.note)
    return "<tr>" + "".join(f"<td>{escape(cell)}</td>" for cell in cells) + "</tr>"


def _boards_module() -> str:
    boards = {
        board: {"title": BOARDS[board].title, "family": flash.family, "drive": flash.drive_offset}
        for board, flash in FLASHES.items()
    }
    facts = {"BOARDS": boards, "OLDEST": OLDEST_VERSION, "MAJORS": list(PROVEN_MAJORS)}
    return "".join(f"export const {name} = {json.dumps(fact)};\n" for name, fact in facts.items())
