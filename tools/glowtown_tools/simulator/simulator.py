"""The real firmware on a simulated clock, in this process, for tests and for `glowtown play`."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import FrameType
from typing import Any

from greenlet import greenlet
from PIL import Image

from glowtown.shell.parts import GAME_MENU, PLAY_SCREEN
from glowtown_tools import build, profile
from glowtown_tools.desktop.glow import Colour
from glowtown_tools.desktop.portrait import Look
from glowtown_tools.simulator import script
from glowtown_tools.simulator.chip import Chip, Reset
from glowtown_tools.simulator.circuit import Circuit
from glowtown_tools.simulator.flash import Flash, PowerCut
from glowtown_tools.simulator.interpreter import Interpreter
from glowtown_tools.simulator.reading import read_text

_LONGEST_START_MS = 10_000
_RESET_MS = 10
_SETTLE_MS = 200


class Simulator:
    """A build, switched on. Time stands still except in `wait` and `play`.

    `files` are puzzle files to add, and `drive` holds files to lay over the built tree. `grid`
    overrides facts of the physical panel, such as its layout, without telling the firmware.
    An exception that the firmware reports is raised here too, unless `survives_crashes`.
    """

    def __init__(
        self,
        board: str | Path | profile.Profile = profile.DEFAULT,
        *,
        files: Iterable[Path] = (),
        drive: Mapping[str, bytes] = {},
        flash: Flash | None = None,
        grid: Mapping[str, Any] = {},
        held: Iterable[str] = (),
        has_display: bool = True,
        survives_crashes: bool = False,
    ) -> None:
        chosen = board if isinstance(board, profile.Profile) else profile.load(str(board))
        files = list(files)
        is_shipped = board in profile.names() and not files
        tree = _shipped_drive(str(board)) if is_shipped else _drive(chosen, files)
        self.drive = {**tree, **drive}
        self.circuit = Circuit(chosen, Flash() if flash is None else flash, grid)
        self.circuit.held.update(held)
        self.circuit.plug_display(has_display)
        self.survives_crashes = survives_crashes
        self.resets: list[str] = []
        self._start(Reset())
        self._wait_for_keys_to_be_read()

    def play(self, keys: str) -> Simulator:
        for step in script.parse(keys):
            self.act(step)
            self.wait(step.ms)
        return self

    def act(self, step: script.Step) -> None:
        if step.action == "cut":
            self.reset()
        elif step.action != "wait":
            self.set_key(step.key, step.action == "press")

    def set_key(self, key: str, down: bool) -> None:
        (self.circuit.held.add if down else self.circuit.held.discard)(key)
        for scan in self.chip.scanners:
            scan()
        if self.circuit.gamepad:
            self.circuit.gamepad.scan()

    def wait(self, ms: int, frame_ms: int = 0) -> None:
        """Let time pass. Frames last at least `frame_ms`, so that days can pass in seconds."""
        circuit = self.circuit
        circuit.pause_at_ms = circuit.now_ms + ms
        circuit.shortest_frame_ms = frame_ms
        while circuit.now_ms < circuit.pause_at_ms:
            with self.chip.running():
                ending = self._firmware.switch()
            while self.chip.errors:
                error = self.chip.errors.pop()
                if not self.survives_crashes:
                    raise error
            if self._firmware.dead:
                circuit.now_ms += _RESET_MS
                self.resets.append(ending.reason)
                self._start(ending)

    def reset(self, reason: str = "POWER_ON", safe_mode: str = "NONE") -> None:
        """Cut the power and restore it, or reset for another reason. See `chip.Reset`."""
        with self.chip.running():
            self._firmware.throw()
        self._start(Reset(reason, safe_mode))
        self._wait_for_keys_to_be_read()

    def open_puzzle(self, game: str, setup: bytes, title: str = "") -> None:
        with self.inside() as firmware:
            records = firmware.load("glowtown.saves.record")
            course = firmware.load("glowtown.play.course").Course()
            course.title = title
            self.shell.open(PLAY_SCREEN, records.Record(game, records.PUZZLE, setup), course)
        self.wait(_SETTLE_MS)

    def open_pack(self, game: str, pack_id: int) -> None:
        """Go to a pack's first puzzle, as the picker would."""
        with self.inside() as firmware:
            self.shell.open(GAME_MENU, game)
            shelf = firmware.load("glowtown.menus.shelf").Shelf(self.shell, game)
            for label in [label for label in shelf.labels if label.id == pack_id][:1]:
                shelf.play(label, 0)
        self.wait(_SETTLE_MS)

    @property
    def leds(self) -> list[Colour]:
        """What came down the wire, row by row from the top left."""
        return self.circuit.panel.levels(self.circuit.wire)

    @property
    def display(self) -> Image.Image | None:
        return self.circuit.display.picture() if self.circuit.display else None

    @property
    def text(self) -> str:
        """The display's rows, read from its pixels."""
        glass = self.display
        return "\n".join(read_text(glass)) if glass else ""

    @property
    def look(self) -> Look:
        return Look(self.leds, self.display, frozenset(self.circuit.held))

    @property
    def shell(self) -> Any:
        """The firmware's own Shell. To call into it, use `inside`."""
        if not (loop := self._main_loop()):
            raise LookupError("the firmware is not in its main loop")
        return loop.f_locals["shell"]

    @property
    def is_in_main_loop(self) -> bool:
        return self._main_loop() is not None

    @contextmanager
    def inside(self) -> Iterator[Interpreter]:
        """Call the firmware's objects between frames. `.load(name)` gives one of its modules."""
        with self.chip.running():
            yield self._interpreters[-1]

    def _main_loop(self) -> FrameType | None:
        frame = self._firmware.gr_frame
        while frame and not frame.f_code.co_filename.endswith("glowtown_hardware/loop.py"):
            frame = frame.f_back
        return frame

    def _start(self, cause: Reset) -> None:
        if cause.reason == "POWER_ON":
            self.circuit.lose_power()
        self.chip = chip = Chip(self.circuit, self.drive, cause)
        self._interpreters = interpreters = list[Interpreter]()
        self._firmware = greenlet(lambda: _supervise(chip, interpreters))

    def _wait_for_keys_to_be_read(self) -> None:
        give_up = self.circuit.now_ms + _LONGEST_START_MS
        while (
            not (self.chip.has_read_keys or self.is_in_main_loop) and self.circuit.now_ms < give_up
        ):
            self.wait(10)
        self.wait(_SETTLE_MS)


def _supervise(chip: Chip, interpreters: list[Interpreter]) -> Reset:
    """CircuitPython's own order of work, until the chip resets."""
    scripts = {"NONE": ("boot.py", "code.py"), "USER": ()}
    try:
        for name in scripts.get(chip.cause.safe_mode, ("safemode.py",)):
            if name in chip.drive:
                interpreters[:] = [Interpreter(chip)]
                try:
                    interpreters[0].run(name)
                    chip.watchdog_bites_ms = math.inf  # an exception would leave it armed
                except Exception as error:
                    chip.errors.append(error)
                chip.reset_pins()
        while True:
            chip.sleep(math.inf)
    except Reset as reset:
        return reset.with_traceback(None)
    except PowerCut:
        chip.circuit.flash.steps_left = None
        return Reset()


def _drive(chosen: profile.Profile, files: list[Path]) -> dict[str, bytes]:
    tree = build.assemble(chosen, None, files, as_written=True)
    return tree.templates | tree.files


@cache
def _shipped_drive(name: str) -> dict[str, bytes]:
    return _drive(profile.load(name), [])
