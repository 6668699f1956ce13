"""What a case must hold: the profile's facts, and the options for what a profile does not say."""

from dataclasses import dataclass

from glowtown_tools.case import hardware
from glowtown_tools.errors import UserError
from glowtown_tools.profile import Profile
from glowtown_tools.profile.boards import PICOS, PROP_MAKER


@dataclass(frozen=True)
class Options:
    """None leaves the choice to the profile."""

    style: str | None = None
    panel: str | None = None
    display: str | None = None
    mount: str | None = None
    battery: bool | None = None
    pitch: float | None = None
    clearance: float = 0.3
    screw_clearance: float = 0.0
    switch_height: float = 5.0
    extra_depth: float = 0.0
    bed: float = 220.0


@dataclass(frozen=True)
class Spec:
    name: str
    is_shell: bool  # or else a flat front panel
    size: int
    pitch: float
    panel_kind: str
    board: hardware.Board
    display: hardware.Display | None
    has_gamepad: bool
    has_battery: bool
    sound: str | None
    options: Options

    @property
    def panel(self) -> hardware.Panel:
        return hardware.PANELS[self.panel_kind]

    @property
    def side(self) -> float:
        """Of the whole grid of LEDs."""
        return self.size * self.pitch

    @property
    def clearance(self) -> float:
        return self.options.clearance


def spec_of(build: Profile, options: Options) -> Spec:
    tables = build.as_dict()
    stands = build.size > 16 or tables["settings"].get("kiosk")
    is_shell = options.style == "shell" if options.style else not stands
    if is_shell and build.size > 16:
        raise UserError("a 32x32 grid is too large to hold; use --style panel")
    if options.display and "display" not in tables:
        raise UserError("the profile has no [display]; add one, or leave out --display")
    panel = options.panel or ("rigid" if max(build.panel_shape) <= 8 else "flexible")
    is_cordless = "battery" in tables or (build.board == PROP_MAKER and build.size == 8)
    display = None
    if "display" in tables:
        likely = {"st7789": "4311", "sh1106": "938"}.get(tables["display"]["driver"], "326")
        display = hardware.DISPLAYS[options.display or likely]
    return Spec(
        name=build.name,
        is_shell=is_shell,
        size=build.size,
        pitch=options.pitch or hardware.PANELS[panel].pitch,
        panel_kind=panel,
        board=hardware.BOARDS[options.mount or _mount_for(build.board)],
        display=display,
        has_gamepad=build.has_gamepad,
        has_battery=is_cordless if options.battery is None else options.battery,
        sound=tables.get("sound", {}).get("driver"),
        options=options,
    )


def _mount_for(board: str) -> str:
    if board in PICOS:
        return "pico"
    return "feather" if "feather" in board else "other"
