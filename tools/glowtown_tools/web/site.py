"""Gathers the files of the site: the page, MicroPython, and the device's own code and packs.

- micropython.js and micropython.wasm are MicroPython's WebAssembly build, unchanged.
- drive.bin holds the compiled lib/glowtown, the packs, the languages and the page's own Python.
- The scripts in page/ do the drawing, input and sound. They hold no rule of any game.
- glowtown-site.json lists what was written, in the form of a drive's manifest.
- licences.txt has the runtime's notices and Glowtown's licence.
"""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from glowtown import GAMES
from glowtown_tools import paths, profile
from glowtown_tools.build import assemble
from glowtown_tools.build.compiler import MICROPYTHON, Compiler
from glowtown_tools.deploy.install import Outcome, install
from glowtown_tools.deploy.tree import Tree
from glowtown_tools.node import node_package

# Its bytecode version must be that of the pinned mpy-cross.
RUNTIME = ("@micropython/micropython-webassembly-pyscript", "1.27.0")
DRIVE = "drive.bin"
MANIFEST = "glowtown-site.json"
_HERE = Path(__file__).parent
_TOOLS = _HERE.parent


def site_files(puzzle_files: Iterable[Path] = ()) -> dict[str, bytes]:
    """Every file of the site by its name. `puzzle_files` are added to the shipped packs."""
    runtime = node_package(*RUNTIME)
    files = {path.name: path.read_bytes() for path in sorted((_HERE / "page").glob("[!.]*"))}
    # Not every web server knows that .mjs is JavaScript.
    files["micropython.js"] = (runtime / "micropython.mjs").read_bytes()
    files["micropython.wasm"] = (runtime / "micropython.wasm").read_bytes()
    files["licences.txt"] += paths.LICENCE.read_bytes()
    drive = _drive(puzzle_files)
    # A tab's memory is brought back only into the very code that it was taken from.
    digest = hashlib.sha256(files["micropython.wasm"] + _joined(drive)).hexdigest()
    files[DRIVE] = _joined(drive | {"version": digest.encode()})
    return files


def write_site(files: dict[str, bytes], folder: Path) -> Outcome:
    """An earlier copy of the site is replaced. Any file of it that was edited is set aside."""
    return install(Tree(files, manifest_name=MANIFEST), folder, on_drive=False)


def _drive(puzzle_files: Iterable[Path]) -> dict[str, bytes]:
    compiler = Compiler(runtime=MICROPYTHON)
    tree = assemble(profile.load(profile.DEFAULT), compiler, puzzle_files)
    drive = {
        name: data
        for name, data in tree.files.items()
        if name.startswith(("lib/glowtown/", "packs/", "languages/"))
    }
    touches = [_TOOLS / game / name for game in GAMES for name in ("touch.py", "touch_words.py")]
    for source in [_HERE / "browser.py", *sorted(_HERE.glob("device/[!.]*.py")), *touches]:
        if source.exists():
            name = source.relative_to(_TOOLS.parent).with_suffix("").as_posix()
            drive[f"lib/{name}.mpy"] = compiler.compile(source.read_bytes(), name + ".py")
    drive["lib/__future__.py"] = b"annotations = None\n"  # built into CircuitPython, but not here
    return drive


def _joined(files: dict[str, bytes]) -> bytes:
    """One download in place of a few hundred; page/machine.js takes it apart."""
    index = json.dumps([(name, len(data)) for name, data in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])
