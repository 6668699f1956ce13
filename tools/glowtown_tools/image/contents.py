"""What goes into the single files: the drive inside a UF2, and the zip."""

from __future__ import annotations

import io
import textwrap
import zipfile

from glowtown_tools.build.compiler import PROVEN_MAJORS
from glowtown_tools.deploy.tree import Tree
from glowtown_tools.diagram.parts_list import supply_warning, warning
from glowtown_tools.diagram.svg import diagram
from glowtown_tools.errors import UserError
from glowtown_tools.image import fat
from glowtown_tools.image.uf2 import FLASHES
from glowtown_tools.profile import Profile
from glowtown_tools.profile.boards import BOARDS
from glowtown_tools.profile.fit import oldest_major

# CircuitPython puts these on a new drive. The hidden ones keep indexes and trash off it.
_EMPTY_FILES = (
    ".fseventsd/no_log",
    ".metadata_never_index",
    ".Trashes",
    ".Trash-1000",
    "settings.toml",
)
_ROOM_FOR_BOOT_FILE = 512
_READ_ME = """\
Glowtown: the {name} build

1. Install CircuitPython 9.2.9 or later on the board, from circuitpython.org.
2. Open the folder here that is named for that version. Copy everything in it to the CIRCUITPY
   drive, with code.py last. Move your own code.py and boot.py off the drive first, and delete
   any lib/glowtown folder of an earlier Glowtown.
3. Eject the drive, unplug the board, and wire it as in wiring.svg.

On a Mac, the Finder adds a hidden file beside each of these, and they do not all fit on a Pico.
In Terminal, go to the folder and type:  cp -RX * /Volumes/CIRCUITPY/

A Pico W's drive is too small for all of these. Use the single file, or `glowtown deploy`.

{warnings}
"""


def drive_image(tree: Tree, board_id: str) -> bytes:
    size = FLASHES[board_id].drive_size
    files = dict.fromkeys(_EMPTY_FILES, b"") | tree.as_installed()
    # CircuitPython rewrites this at its first start. Until then it keeps the room for that.
    files["boot_out.txt"] = b" " * _ROOM_FOR_BOOT_FILE
    try:
        return fat.volume(files, size, fat.FEW_ROOT_ENTRIES if size < 1 << 20 else fat.ROOT_ENTRIES)
    except fat.VolumeFullError as full:
        raise UserError(
            f"this does not fit on the drive of a {BOARDS[board_id].title}: {full}; "
            "leave out some puzzle files, or --source"
        ) from None


def bundle(tree: Tree, profile: Profile) -> bytes:
    """A zip laid out as Adafruit's project bundles are, with a folder for each version."""
    warnings = f"{warning(profile)} {supply_warning(profile)}"
    read_me = _READ_ME.format(name=profile.name, warnings=textwrap.fill(warnings, 96))
    files = {"README.txt": read_me.encode(), "wiring.svg": diagram(profile).encode()}
    for major in (major for major in PROVEN_MAJORS if major >= oldest_major(profile)):
        for name, data in tree.as_installed().items():
            files[f"CircuitPython {major}.x/{name}"] = data
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(f"Glowtown/{name}")  # undated, so that two builds are equal
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
