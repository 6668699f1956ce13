"""Everything that outlasts a reset: the clock, the flash, and the parts wired to the chip."""

from collections.abc import Callable, Mapping
from typing import Any

from glowtown_tools.profile import Profile
from glowtown_tools.profile.boards import BOARDS
from glowtown_tools.simulator.controllers import Oled, Tft, controller
from glowtown_tools.simulator.flash import Flash
from glowtown_tools.simulator.gamepad import Gamepad
from glowtown_tools.simulator.panel import Panel


class Circuit:
    def __init__(self, profile: Profile, flash: Flash, grid: Mapping[str, Any]) -> None:
        self.profile = profile
        self.facts: dict[str, Any] = profile.as_dict()
        if profile.board in BOARDS:
            self.gpios = BOARDS[profile.board].gpios
        else:
            # Nothing is known of this board but the names that its profile uses.
            self.gpios = {name: gpio for gpio, name in enumerate(profile.pins.values())}
        # The GPIO of each use, such as "buttons.up", and the reverse. A shared bus has two uses.
        self.wired = {role: self.gpios[name] for role, name in profile.pins.items()}
        self.roles = {gpio: role for role, gpio in self.wired.items()}
        self._chains = [self.wired[role] for role in profile.data_pins]
        self.flash = flash
        self.now_ms = 0
        self.pause_at_ms = 0
        self.shortest_frame_ms = 0
        self.held: set[str] = set()
        self.battery_mv = 4000
        self.sound = (0, 0.0)  # hertz, and loudness from 0 to 1
        self.panel = Panel({**self.facts["grid"], **grid})
        self.wire = self.panel.dark
        self.frames = 0
        self.peak_ma = 0.0
        self.on_frame: Callable[[bytes], None] | None = None
        self.panel_is_powered = "power_pin" not in self.facts["grid"]
        self.draws_display = True
        # Faults. A part in `broken`, "display" or "sound", raises that error from its drivers.
        self.broken: dict[str, Exception] = {}
        self.scl_is_grounded = False
        self.settling_ms = 10
        self.oled_address: int | None = self.facts.get("display", {}).get("address")
        self.display: Oled | Tft | None = None
        self.plug_display(True)
        self.gamepad: Gamepad | None = None
        self.plug_gamepad(True)

    def plug_gamepad(self, plugged: bool) -> None:
        self.gamepad = Gamepad(self.held) if plugged and self.profile.has_gamepad else None

    def plug_display(self, plugged: bool) -> None:
        """A display that is plugged in starts as from power-on."""
        wiring = self.facts.get("display")
        self.display = controller(wiring) if plugged and wiring else None

    def use(self, part: str) -> None:
        if error := self.broken.get(part):
            raise error.with_traceback(None)

    def is_grounded(self, gpio: int) -> bool:
        part, _, key = self.roles.get(gpio, "").partition(".")
        return part == "buttons" and key in self.held

    def drive(self, gpio: int, high: bool) -> None:
        if self.roles.get(gpio) == "grid.power_pin":
            self.panel_is_powered = high
            if not high:
                self.wire = self.panel.dark

    def send_pixels(self, gpio: int, data: bytes) -> None:
        if gpio not in self._chains or not self.panel_is_powered:
            return
        self.wire = self.panel.after(self.wire, self._chains.index(gpio), data)
        if gpio == self._chains[-1]:
            self.frames += 1
            self.peak_ma = max(self.peak_ma, self.panel.milliamps(self.wire))
            if self.on_frame:
                self.on_frame(self.wire)

    def lose_power(self) -> None:
        self.wire = self.panel.dark
        self.plug_display(self.display is not None)
        self.plug_gamepad(self.gamepad is not None)
