"""The settings in force: built-in values, then the profile's, the staff file's and the player's."""

from __future__ import annotations

from glowtown import GAMES
from glowtown.saves.ids import LANGUAGE, SETTINGS
from glowtown.saves.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.kiosk.staff_file import Slip
    from glowtown.shell.board import Board

COLOUR_ORDERS = ("GRB", "RGB", "BRG", "RBG", "GBR", "BGR")
_SECONDS = (0, 30, 60, 120, 300, 600)
_UNCHANGED = 255

# What can be chosen on the device. A save holds a place in each row, so both only ever grow.
CHOICES: tuple[tuple[str, Any], ...] = (
    ("brightness", (1, 2, 3, 4, 5)),
    ("volume", (0, 1, 2, 3)),
    ("palette", (0, 1, 2)),
    ("reduced_motion", (False, True)),
    ("language", ("en", "fr")),
    ("attract", _SECONDS),
    ("idle_reset", _SECONDS),
    ("layout", range(16)),
    ("panel_layout", range(16)),
    ("colour_order", COLOUR_ORDERS),
    ("stall", (False, True)),
)


class Settings:
    brightness = 4
    volume = 2
    palette = 0
    reduced_motion = False
    language = "en"
    layout = 0
    panel_layout = 0
    colour_order = "GRB"
    games: tuple[str, ...] = GAMES
    levels: tuple[int, ...] = (0, 1, 2, 3, 4)
    # Seconds with no press before each of these; 0 is never.
    attract = 0
    idle_reset = 0
    sleep = 0
    display_sleep = 300
    # An unattended build: visitors get a clean slate, and the settings are behind the PIN.
    kiosk = False
    # Visitors get a clean slate as at a kiosk, but nothing is locked and the owner's play is kept.
    stall = False
    title = ""
    packs: tuple[str, ...] = ()  # the staff's names for those on offer, in order; none means all
    languages: tuple[str, ...] = ("en", "fr")  # what a kiosk's visitors can switch between
    pin = "1234"
    site = ""
    lock_drive = False
    slips: tuple[Slip, ...] = ()

    def __init__(self, store: Store, board: Board) -> None:
        self._store = store
        self.defaults: dict[str, Any] = {name: getattr(self, name) for name, _ in CHOICES}
        for name in ("layout", "panel_layout", "colour_order"):
            self.defaults[name] = board.profile["grid"].get(name, self.defaults[name])
        self.defaults.update(board.profile.get("settings", {}))
        self.load()

    def load(self) -> None:
        """Go back to what was last saved."""
        for name, value in self.defaults.items():
            setattr(self, name, value)
        for (name, choices), place in zip(CHOICES, self._store.get(SETTINGS) or b""):
            if place < len(choices):
                setattr(self, name, choices[place])
        self.language = (self._store.get(LANGUAGE) or self.language.encode()).decode()

    def save(self) -> None:
        """Keep only what differs from the defaults, so that a mended profile takes effect."""
        places = bytearray()
        for name, choices in CHOICES:
            value = getattr(self, name)
            is_listed = value != self.defaults[name] and value in choices
            places.append(tuple(choices).index(value) if is_listed else _UNCHANGED)
        is_added = self.language not in ("en", "fr", self.defaults["language"])
        self._store.put(LANGUAGE, self.language.encode() if is_added else b"")
        self._store.put(SETTINGS, bytes(places).rstrip(b"\xff"))
