"""Assembles a whole CIRCUITPY tree from what is installed, with no network."""

import codecs
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from glowtown.kiosk import staff_file
from glowtown_tools import languages, paths, puzzle_files
from glowtown_tools.build import capacity, libraries, pack_writer
from glowtown_tools.build.compiler import CIRCUITPYTHON, Compiler
from glowtown_tools.build.names import name_pool, path_imports
from glowtown_tools.build.names.shortening import shorten, shorten_source
from glowtown_tools.build.passes.inlining import inline_constants
from glowtown_tools.build.passes.prose import without_prose
from glowtown_tools.build.passes.pruning import pruned
from glowtown_tools.build.passes.renaming import with_new_names
from glowtown_tools.build.passes.slimming import slim
from glowtown_tools.build.sheets import compile_sheets
from glowtown_tools.deploy import manifest
from glowtown_tools.deploy.install import install
from glowtown_tools.deploy.tree import Tree
from glowtown_tools.errors import UserError, warn
from glowtown_tools.exhibit import staff
from glowtown_tools.profile import Profile
from glowtown_tools.puzzle_files import PuzzleFile


def build_tree(
    profile: Profile,
    directory: Path,
    *,
    source: bool = False,
    extra_files: Iterable[Path] = (),
    mpy_cross: Path | None = None,
    runtime: bytes = CIRCUITPYTHON,
) -> Tree:
    """Write the tree into `directory`. `extra_files` are the user's puzzles and languages."""
    compiler = None if source else Compiler(mpy_cross, runtime)
    tree = assemble(profile, compiler, extra_files, as_written=source)
    install(tree, Path(directory), on_drive=False)
    return tree


def assemble(
    profile: Profile,
    compiler: Compiler | None,
    extra_files: Iterable[Path] = (),
    *,
    as_written: bool = False,
) -> Tree:
    """The tree in memory. With no compiler it is source, which is trimmed unless `as_written`."""
    tree = Tree()
    _add_content(tree, compiler, [Path(path) for path in extra_files])
    lib = {f"glowtown/{name}": data for name, data in _contents(paths.DEVICE_PACKAGE)}
    lib = compile_sheets(lib)
    lib = with_new_names(lib)
    scripts = {}
    for name, data in with_new_names(dict(_contents(paths.FIRMWARE))).items():
        if "/" in name:
            lib[name] = data
        elif name.endswith(".py"):  # CircuitPython looks for code.py and boot.py as source
            tree.files[name] = scripts[name] = data
        elif profile.as_dict()["settings"].get("kiosk"):  # the staff's settings
            tree.templates.setdefault(name, data)
    code = [data for name, data in (lib | tree.files).items() if name.endswith(".py")]
    for library in libraries.needed_by(code):
        lib |= library.sources
        tree.files[f"licenses/{library.module}.txt"] = library.licence
    ours = [name for name in lib if name.startswith("glowtown") and name.endswith(".py")]
    if not as_written:
        lib |= inline_constants({name: lib[name] for name in ours}, scripts)
    python = {name: data for name, data in (lib | scripts).items() if name.endswith(".py")}
    is_shortened = compiler.writes_known_format() if compiler else not as_written
    if is_shortened:
        python = pruned(python)
        lib |= {name: python[name] for name in ours}
    by_path = path_imports.prepare(python) if compiler and is_shortened else {}
    for name, data in (lib | by_path).items():
        if compiler and name.endswith(".py"):
            bytecode = compiler.compile(data, name, slim=name in ours)
            tree.files[f"lib/{name.removesuffix('.py')}.mpy"] = bytecode
        elif name in ours and not as_written:
            tree.files[f"lib/{name}"] = without_prose(slim(data, stays_python=True))
        else:
            tree.files[f"lib/{name}"] = data
    if compiler and is_shortened:
        tree.names = shorten(tree.files, python, bool(by_path))
        if by_path:
            path_imports.rename(tree, scripts)
        name_pool.fill(tree.files, compiler)
        if by_path:
            path_imports.move_files(tree)
    elif is_shortened:
        tree.names = shorten_source(tree.files, python)
    tree.files["licenses/glowtown.txt"] = paths.LICENCE.read_bytes()
    tree.files["board_profile.py"] = profile.as_module()
    return tree


def _contents(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        is_litter = re.search(r"(^|/)(\.|__pycache__)|(~|\.pyi|\.typed)$", name)
        if path.is_file() and not is_litter:
            data = path.read_bytes()
            yield name, _plain_text(data) if path.suffix in (".py", ".txt") else data


def _plain_text(data: bytes) -> bytes:
    """On Windows, git may check text out with CR LF, and an editor may put a mark at its start."""
    return data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


def _add_content(tree: Tree, compiler: Compiler | None, extras: list[Path]) -> None:
    puzzles = []
    for path in extras:
        if staff.is_staff_file(path):
            tree.templates[staff_file.NAME] = staff.contents(path)
            tree.given_templates.add(staff_file.NAME)
        elif not path.is_dir():
            puzzles.append(puzzle_files.read(path))
    _add_packs(tree, compiler, puzzles)
    tree.files |= languages.drive_files([path for path in extras if path.is_dir()])


def _add_packs(tree: Tree, compiler: Compiler | None, extras: list[PuzzleFile]) -> None:
    shipped = [puzzle_files.read(path) for path in sorted(paths.PUZZLES.glob("[!.]*.toml"))]
    by_id: dict[int, PuzzleFile] = {}
    for position, puzzles in enumerate(shipped + extras):
        pack_id = puzzles.pack_id
        earlier = by_id.setdefault(pack_id, puzzles)
        if earlier is not puzzles:
            if earlier == puzzles:
                continue
            raise UserError(
                f"{puzzles.path}: pack id {pack_id} is also that of {earlier.path}; "
                f"give this file a line such as id = {max(255, *by_id) % 65535 + 1}"
            )
        is_users = position >= len(shipped)
        stem = _module_name(puzzles.path.stem) + (f"_{pack_id}" if is_users else "")
        title = puzzles.heading if is_users else puzzles.title
        parts = pack_writer.pack_up(puzzles, title)
        for number, pack in enumerate(parts, 1):
            name = f"packs/{stem}_{number}" if len(parts) > 1 else f"packs/{stem}"
            if compiler:
                name += ".mpy"
                tree.files[name] = compiler.compile(pack_writer.module_to_compile(pack), name)
            else:
                name += ".py"
                tree.files[name] = pack_writer.source_module(pack)
            if is_users:
                tree.users_packs[name] = pack_id
                tree.sources[name] = manifest.digest(os.fsencode(puzzles.path.resolve()))
    users = [puzzles for puzzles in by_id.values() if puzzles not in shipped]
    for warning in capacity.warnings(
        shipped, users, sum(n.startswith("packs/") for n in tree.files)
    ):
        warn(warning)


def _module_name(stem: str) -> str:
    plain = unicodedata.normalize("NFKD", stem).encode("ascii", "ignore").decode().lower()
    name = "_".join(re.findall("[a-z0-9]+", plain))[:32]
    return name if name[:1].isalpha() else f"pack_{name}".rstrip("_")
