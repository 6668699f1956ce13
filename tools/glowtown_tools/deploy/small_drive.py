"""A Pico W's drive holds 508 KB, so it gets only what its profile can use."""

from dataclasses import replace

from glowtown_tools.deploy.tree import Tree
from glowtown_tools.profile import Profile

_BOARDS = ("raspberry_pi_pico_w",)
_NEVER_USED = ("outlined_label", "scrolling_label", "text_box")  # of adafruit_display_text
# For each driver that a profile can name, the modules that nothing else imports.
_DRIVERS = {
    "ssd1306": ("adafruit_displayio_ssd1306",),
    "sh1106": ("adafruit_displayio_sh1106",),
    "st7789": ("adafruit_st7789", "glowtown_hardware/tft"),
    "piezo": ("glowtown_hardware/piezo",),
    "i2s": ("glowtown_hardware/amplifier",),
}
_SHEET_HEADER = 5


def fitted(tree: Tree, profile: Profile, board_id: str) -> Tree:
    """`tree` as it goes onto this board."""
    if board_id not in _BOARDS:
        return tree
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
    files = {}
    for name, data in tree.files.items():
        is_sheet = "/sheets/" in name and name.endswith(".bin")
        if not name.startswith(left_out) and (display or not is_sheet):
            files[name] = _without_colour(data) if is_sheet and display != "st7789" else data
    return replace(tree, files=files)


def _without_colour(sheet: bytes) -> bytes:
    """An OLED reads only the first of a sheet's two pictures: see build/sheets.py."""
    width, height, count, _, inks = sheet[:_SHEET_HEADER]
    return sheet[: _SHEET_HEADER + inks + width * height * count]
