"""A whole Glowtown on an emulated Pico: its buttons go in, its LEDs and display come out."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from PIL import Image

from glowtown_tools import build
from glowtown_tools.build.compiler import Compiler
from glowtown_tools.build.names import name_table
from glowtown_tools.deploy.tree import Tree
from glowtown_tools.desktop.glow import Colour
from glowtown_tools.desktop.portrait import Look
from glowtown_tools.emulator import pin_map
from glowtown_tools.emulator.flash_image import NVM_OFFSET, flash_image
from glowtown_tools.emulator.pico import Pico, Sample, Signal
from glowtown_tools.profile import Profile
from glowtown_tools.simulator import gamepad, script
from glowtown_tools.simulator.controllers import Oled, Tft, controller
from glowtown_tools.simulator.panel import Panel
from glowtown_tools.simulator.reading import read_text

_PROBE = Path(__file__).with_name("probe.py")
_PROBE_SHARES = ("Shell", "step", "watchers", "key", "tick", "notice")
_ANSWER = re.compile("\x02(.*?)\x03\r?\n", re.DOTALL)
_FREE = re.compile(r"free (\d+) B")
_PATIENCE_MS = 30_000
_TYPED_AT_ONCE, _TYPING_PAUSE_MS = 240, 40  # USB holds only so much
_SETTLE_MS = 300
_QUICK_TAP_MS = 15
_RELOAD = "\x04"


class FirmwareError(Exception):
    """The firmware raised, stopped or hung. The message ends with what it printed."""


def drive_for(
    profile: Profile, compiler: Compiler | None, extra_files: Iterable[Path] = ()
) -> Tree:
    """What `glowtown build` gives for `profile`, once that is moved onto a Pico."""
    return build.assemble(pin_map.on_a_pico(profile), compiler, extra_files)


def with_probe(drive: Tree) -> Tree:
    """The same drive, able to answer `Device.ask`."""
    probe = Compiler().compile(_PROBE.read_bytes(), _PROBE.name, slim=True)
    shared = {name: drive.names.short.get(name, name) for name in _PROBE_SHARES}
    added = {
        "probe.mpy": name_table.rewrite(probe, shared),
        "code.py": b"__import__('probe'); " + drive.files["code.py"],
    }
    return replace(drive, files=drive.files | added)


class Device:
    """Time passes only in these methods. Any of them raises FirmwareError after a traceback."""

    def __init__(self, uf2: Path, profile: Profile, drive: Tree, nvm: bytes = b"") -> None:
        """`nvm` is a save to start with."""
        self.profile = profile
        self.panel = Panel(profile.as_dict()["grid"])
        self.held: set[str] = set()
        # Every frame that the LEDs have latched.
        self.frames: list[Signal] = []
        self.code_started_ms = 0.0
        self.presses = 0
        self._names = drive.names
        self._files = {f"{short}.mpy": f"{full}.mpy" for full, short in drive.names.paths.items()}
        self._gpios = pin_map.gpios_of(profile)
        self._switch_off()
        flash = flash_image(uf2, drive.templates | drive.files)
        flash[NVM_OFFSET : NVM_OFFSET + len(nvm)] = nvm
        self.pico = Pico(bytes(flash), pin_map.wiring_of(profile))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.pico.__exit__()

    @property
    def leds(self) -> list[Colour]:
        """What came down the wire, row by row from the top left."""
        return self.panel.levels(self.wire)

    @property
    def display(self) -> Image.Image | None:
        return self._controller.picture() if self._controller else None

    @property
    def text(self) -> str:
        """The display's rows, read from its pixels."""
        glass = self.display
        return "\n".join(read_text(glass)) if glass else ""

    @property
    def look(self) -> Look:
        return Look(self.leds, self.display, frozenset(self.held))

    @property
    def console(self) -> str:
        """What the firmware has printed."""
        return self._names.with_paths_in_full(_ANSWER.sub("", self.pico.console))

    def take_samples(self) -> list[Sample]:
        """Those gathered since the last call, at `pico.sample_every_ms`, with names in full."""
        samples, self.pico.samples = self.pico.samples, []
        return [self._spelt_out(sample) for sample in samples]

    def start_code(self) -> None:
        """Wait for the first line of code.py."""
        self.wait_until(lambda: self._is_running("code"), "code.py did not start", 5)
        self.code_started_ms = self.pico.ms
        self.pico.paint_stack()

    def boot(self) -> Self:
        """Wait for the main loop to draw the menu, which is where a key script starts."""
        self.start_code()
        self.wait_until(lambda: self._is_running("loop", "run"), "no main loop started")
        self.wait(_SETTLE_MS)
        return self

    def wait(self, ms: float) -> None:
        self._run(ms)
        if "Traceback" in self.pico.serial or "Press any key" in self.pico.serial:
            if "Traceback" not in self.console and "Code done" not in self.console:
                self.pico.type(_RELOAD)  # it ended before USB was up: see it end again
                self._run(1000)
            self._run(300)
            raise FirmwareError(f"the firmware stopped:\n{self.console}")

    def wait_until(self, is_done: Callable[[], object], failure: str, every_ms: float = 10) -> None:
        deadline = self.pico.ms + _PATIENCE_MS
        while not is_done():
            if self.pico.ms > deadline:
                sample = self._spelt_out(self.pico.sample())
                calls = [f"{file}:{line}" for file, _, line in sample.calls]
                place = " > ".join(calls) or "no Python code"
                raise FirmwareError(f"{failure}, and it is in {place}:\n{self.console}")
            self.wait(every_ms)

    def button(self, key: str, held: bool) -> None:
        self.presses += held and key not in self.held
        (self.held.add if held else self.held.discard)(key)
        if self.profile.has_gamepad:
            pins = sum(1 << pin for name, pin in gamepad.PINS.items() if name in self.held)
            self.pico.hold_gamepad(pins, gamepad.stick_for(self.held))
        else:
            self.pico.throw_switch(self._gpios[f"buttons.{key}"], held)

    def cut_power(self) -> None:
        self.pico.cut_power()
        self._switch_off()
        self.boot()

    def act(self, step: script.Step) -> None:
        """Do a step's action, but leave its time to the caller."""
        if step.action == "cut":
            self.cut_power()
        elif step.action != "wait":
            self.button(step.key, step.action == "press")

    def play(self, keys: str) -> Self:
        """Run a key script."""
        for step in script.parse(keys):
            self.act(step)
            self.wait(step.ms)
        return self

    def tap(self, key: str) -> None:
        """Press and release a button as quickly as the firmware can follow."""
        for held in (True, False):
            self.button(key, held)
            self.wait(script.TAP_MS if self.profile.has_gamepad else _QUICK_TAP_MS)

    def do(self, statements: str) -> None:
        """As `ask`, for statements."""
        # Code with no constant points just past its own tables, and so keeps whatever lies there.
        code = self._names.in_code(statements) + "\n_ = b'.'"
        self.ask(f"exec({code!r})")

    def ask(self, expression: str) -> Any:
        """The value of `expression` between two frames. The drive must be `with_probe`."""
        expression = self._names.in_code(expression)
        asked_at = len(self.pico.serial)
        for start in range(0, len(expression), _TYPED_AT_ONCE):
            self.wait(0 if not start else _TYPING_PAUSE_MS)
            self.pico.type(expression[start : start + _TYPED_AT_ONCE])
        self.pico.type("\n")
        self.wait_until(lambda: _ANSWER.search(self.pico.serial, asked_at), "no answer came", 4)
        return ast.literal_eval(_ANSWER.findall(self.pico.serial, asked_at)[0])

    def remove_probe(self) -> int:
        """Return the bytes of heap that it held. Nothing can be asked afterwards."""
        with_it = self.ask("gc.collect() or gc.mem_free()")
        asked_at = len(self.pico.serial)
        weigh = "import gc; gc.collect(); print('free', gc.mem_free(), 'B')"
        self.ask(
            f"shell.later(exec, {weigh!r}, {{}}) or"
            " shell.watchers.insert(0, shell.idle) or"
            " not (shell.watchers.pop(1) and sys.modules.pop('probe'))"
        )
        self.wait_until(lambda: _FREE.search(self.pico.serial, asked_at), "no answer came")
        return int(_FREE.findall(self.pico.serial, asked_at)[0]) - int(with_it)

    def _switch_off(self) -> None:
        self.wire = self.panel.dark
        self._latched: list[Signal] = []
        wiring = self.profile.as_dict().get("display")
        self._controller = controller(wiring) if wiring else None

    def _is_running(self, module: str, function: str = "<module>") -> bool:
        return self._spelt_out(self.pico.sample()).is_in(module, function)

    def _spelt_out(self, sample: Sample) -> Sample:
        calls = []
        for title, function, line in sample.calls:
            file = self._files.get(title, title)
            calls.append((file, self._names.long.get(file, {}).get(function, function), line))
        return replace(sample, calls=tuple(calls))

    def _latch(self, signal: Signal) -> None:
        """Chains that are sent together make one frame, which lasts until the last ends."""
        self._latched.append(signal)
        if signal.chain < self.panel.chains - 1:
            return
        parts, self._latched = self._latched, []
        for part in parts:
            self.wire = self.panel.after(self.wire, part.chain, part.data)
        data = b"".join(part.data for part in parts)
        lasted_ms = signal.ms - parts[0].ms + parts[0].lasted_ms
        self.frames.append(Signal(signal.ms, signal.kind, data, lasted_ms))

    def _run(self, ms: float) -> None:
        for signal in self.pico.run(ms):
            if signal.kind == "leds":
                self._latch(signal)
            elif signal.kind == "i2c" and isinstance(self._controller, Oled):
                self._controller.i2c_write(signal.data)
            elif signal.kind.startswith("spi") and isinstance(self._controller, Tft):
                self._controller.spi_write(signal.kind == "spi_data", signal.data)
