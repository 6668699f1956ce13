"""A Pico W's drive holds 508 KB, so it gets only what its profile can use."""

import re
import textwrap
from dataclasses import replace

from glowtown_tools.build.names.line_numbers import without_line_numbers
from glowtown_tools.build.names.name_table import KNOWN_FORMAT
from glowtown_tools.build.sheets import without_colour
from glowtown_tools.deploy.tree import Tree
from glowtown_tools.errors import warn
from glowtown_tools.image import fat
from glowtown_tools.image.uf2 import FLASHES
from glowtown_tools.profile import Profile
from glowtown_tools.profile.boards import PICO_W

# For what CircuitPython writes there, for a deploy to work in, and for a few puzzles.
_SPARE_BYTES = 16 << 10
_WORDS = re.compile(r"(?:lib/glowtown/(?:\w+/)?words|languages)/([\w-]+)/")
_NEVER_USED = ("outlined_label", "scrolling_label", "text_box")  # of adafruit_display_text
# For each driver that a profile can name, the modules that nothing else imports.
_DRIVERS = {
    "ssd1306": ("adafruit_displayio_ssd1306",),
    "sh1106": ("adafruit_displayio_sh1106",),
    "st7789": ("adafruit_st7789", "glowtown_hardware/display/tft"),
    "piezo": ("glowtown_hardware/piezo",),
    "i2s": ("glowtown_hardware/amplifier",),
}
_LETTERING = re.compile(r"lib/(adafruit_display_text/bitmap_label|glowtown_hardware/fonts/grid)")
_FOR_PAPER = "/paper.txt"  # words that only `glowtown stand` prints
_FOR_ONE_GRID = re.compile(r"_(8|16|32)(\.txt)?$")  # art for a grid of that size
_LICENCES = "licenses/"
_TERMS = b"Permission is hereby granted"


def fitted(tree: Tree, profile: Profile, board_id: str) -> Tree:
    """`tree` as it goes onto this board."""
    if board_id != PICO_W:
        return tree
    tree = _with_one_licence_file(_usable(tree, profile))
    if _fits(tree):
        return tree
    tables = profile.as_dict()
    if "display" in tables:  # it letters the grid only if the display's driver cannot start
        tree = _without(tree, _LETTERING)
    if not _fits(tree):
        tree = _without_line_numbers(tree)
    spoken = {"en", tables["settings"].get("language"), *tables["settings"].get("languages", ())}
    others = {found[1] for name in tree.files if (found := _WORDS.match(name))} - spoken
    for language in sorted(others, key=lambda code: (code == "fr", code)):
        if not _fits(tree):
            tree = _without(tree, re.compile(_WORDS.pattern.replace(r"([\w-]+)", language)))
            warn(
                f'a Pico W\'s drive has no room for the language "{language}" in {profile.name}; '
                f'to keep it in place of another, add language = "{language}" to its [settings]'
            )
    return tree


def _fits(tree: Tree) -> bool:
    try:
        fat.volume(tree.as_installed(), FLASHES[PICO_W].drive_size - _SPARE_BYTES)
    except fat.VolumeFullError:
        return False
    return True


def _without(tree: Tree, names: re.Pattern[str]) -> Tree:
    return replace(tree, files={n: data for n, data in tree.files.items() if not names.match(n)})


def _without_line_numbers(tree: Tree) -> Tree:
    files = dict(tree.files)
    for name, data in tree.files.items():
        if name.startswith("lib/") and data.startswith(KNOWN_FORMAT) and name.endswith(".mpy"):
            files[name] = without_line_numbers(data)
    return replace(tree, files=files)


def _usable(tree: Tree, profile: Profile) -> Tree:
    tables = profile.as_dict()
    display, sound = (tables.get(part, {}).get("driver") for part in ("display", "sound"))
    unused = [f"adafruit_display_text/{module}" for module in _NEVER_USED]
    for driver in _DRIVERS.keys() - {display, sound}:
        unused += _DRIVERS[driver]
    left_out = tuple(f"{folder}/{module}." for module in unused for folder in ("lib", "licenses"))
    if not profile.has_gamepad:
        left_out += ("lib/glowtown_hardware/gamepad/",)
    grid = tables["grid"]
    if len(profile.data_pins) == 1 and "skip" not in grid and "W" not in grid["colour_order"]:
        left_out += ("lib/glowtown_hardware/panels/",)
    sources = {f"lib/glowtown/{short}.mpy": place for place, short in tree.names.paths.items()}
    for name in tree.files:
        art = name.startswith("lib/") and _FOR_ONE_GRID.search(sources.get(name, name))
        if art and int(art[1]) != grid["size"]:
            left_out += (name,)
    files = {}
    for name, data in tree.files.items():
        is_sheet = "/sheets/" in name and name.endswith(".bin")
        is_unused = name.startswith(left_out) or name.endswith(_FOR_PAPER)
        if not is_unused and (display or not is_sheet):
            files[name] = without_colour(data) if is_sheet and display != "st7789" else data
    return replace(tree, files=files)


def _with_one_licence_file(tree: Tree) -> Tree:
    """Every copyright notice is kept, and terms that are word for word the same follow once."""
    files = {name: data for name, data in tree.files.items() if not name.startswith(_LICENCES)}
    notices: dict[bytes, list[bytes]] = {}
    for name in sorted(tree.files.keys() - files.keys()):
        notice, start, rest = tree.files[name].partition(_TERMS)
        notices.setdefault(b" ".join((start + rest).split()), []).append(notice)
    if not notices:
        return tree
    files[f"{_LICENCES}all.txt"] = b"\n\n".join(
        b"".join(each) + textwrap.fill(terms.decode(), 80).encode()
        for terms, each in notices.items()
    )
    return replace(tree, files=files)
