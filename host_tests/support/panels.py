"""Profiles for the panels that people own: a shipped one with other lines in its tables."""

import json
import tomllib

from glowtown_tools import paths, profile

FOUR_PINS = ["GP16", "GP17", "GP19", "GP20"]
LARGE = {"size": 32, "budget_ma": 4000}
GRIDS = {
    "rgbw": {"colour_order": "GRBW"},
    "white first, hidden": {"colour_order": "WBRG", "skip": 3},
    "hidden": {"skip": 1},
    "oblong": {**LARGE, "panel_size": [32, 8], "layout": 12, "panel_turns": [0, 180, 0, 180]},
    "turned": {"panel_size": 8, "panel_layout": 8, "panel_turns": [90, 0, 180, 270]},
    "four pins": {**LARGE, "panel_size": 16, "pin": FOUR_PINS},
    "everything": {
        "pin": FOUR_PINS[:2],
        "panel_size": [4, 16],
        "panel_turns": [180, 0, 0, 180],
        "colour_order": "GRBW",
        "skip": 2,
    },
}
GAMEPAD = {"driver": "gamepad", "sda": "GP4", "scl": "GP5"}


def own_profile(folder, base="faire", grid=(), **tables):
    """`grid` is added to the base's, and any other table replaces its own."""
    document = tomllib.loads((paths.BOARDS / f"{base}.toml").read_text("utf-8")) | tables
    document["grid"].update(grid)
    lines = []
    for name, table in document.items():
        pairs = table.items() if isinstance(table, dict) else [("", table)]
        lines += [f"{name}{key and '.'}{key} = {json.dumps(value)}" for key, value in pairs]
    (folder / "own.toml").write_text("\n".join(lines), encoding="utf-8")
    return profile.load(folder / "own.toml")
