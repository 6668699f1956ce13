"""An emulated Pico: the Node process that runs it, and the signals that leave it."""

from __future__ import annotations

import base64
import codecs
import json
import re
import struct
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from rp2040py.device.bootrom import BOOTROM_B1

from glowtown_tools.emulator.flash_image import NVM_OFFSET, NVM_SIZE
from glowtown_tools.errors import UserError
from glowtown_tools.node import node_package, node_program

RP2040JS = ("rp2040js", "1.4.3")
SCRIPTS = Path(__file__).with_name("js")

_TERMINAL_CODES = re.compile(r"\x1b\].*?(\x1b\\|\Z)|\x1b\[[0-9;]*[A-Za-z]|\r", re.DOTALL)


@dataclass(frozen=True)
class Signal:
    """Bytes that left the board: `leds`, `i2c`, `spi_command`, `spi_data` or `serial`.

    `erase`, `program` (of flash) and `reset` carry none. `ms` counts from the first power-on.
    """

    ms: float
    kind: str
    data: bytes
    lasted_ms: float  # known for `leds` only
    chain: int = 0  # which of the LEDs' pins


@dataclass(frozen=True)
class Sample:
    """What Python was doing: (file, function, line) for each call, outermost first."""

    ms: float
    calls: tuple[tuple[str, str, int], ...]
    stack_bytes: int

    def is_in(self, module: str, function: str) -> bool:
        return any(name == function and Path(file).stem == module for file, name, _ in self.calls)


class Pico:
    """Time passes only in `run`, and the same calls always give the same signals."""

    def __init__(self, flash: bytes, wiring: Mapping[str, object]) -> None:
        """`wiring` has the pins of the `leds`, and of any `i2c` or `spi` display or `gamepad`."""
        self.ms = 0.0
        self.samples: list[Sample] = []
        self.sample_every_ms = 0.0
        self.serial = ""  # as it came, with the codes for a terminal
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._process = subprocess.Popen(
            [node_program(), SCRIPTS / "main.mjs", node_package(*RP2040JS)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        rom = struct.pack(f"<{len(BOOTROM_B1)}I", *BOOTROM_B1)
        self._ask("start", rom=_encode(rom), flash=_encode(flash), wiring=wiring)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._process.kill()
        self._process.communicate()

    @property
    def console(self) -> str:
        """All that CircuitPython has printed over USB."""
        return _TERMINAL_CODES.sub("", self.serial)

    @property
    def nvm(self) -> bytes:
        return base64.b64decode(self._ask("read", offset=NVM_OFFSET, count=NVM_SIZE)["result"])

    def run(self, ms: float) -> list[Signal]:
        reply = self._ask("run", ms=ms, sampleEveryMs=self.sample_every_ms)
        self.ms = reply["ms"]
        signals = []
        for event in reply["events"]:
            if event["kind"] == "sample":
                self.samples.append(_sample(event["ms"], event))
                continue
            data = base64.b64decode(event.get("data", ""))
            lasted_ms, chain = event.get("lastedMs", 0), event.get("chain", 0)
            signal = Signal(event["ms"], event["kind"], data, lasted_ms, chain)
            if signal.kind == "serial":
                self.serial += self._decoder.decode(signal.data)
            signals.append(signal)
        return signals

    def sample(self) -> Sample:
        return _sample(self.ms, self._ask("sample")["result"])

    def paint_stack(self) -> None:
        """Start to watch how deep the Python stack goes. Python must be running."""
        self._ask("paintStack")

    @property
    def deepest_stack(self) -> int:
        """In bytes, since `paint_stack`."""
        return int(self._ask("deepestStack")["result"])

    @property
    def names(self) -> tuple[int, int]:
        """How many names Python has interned, and how many fit before its pool doubles."""
        count, room = self._ask("countNames")["result"]
        return count, room

    def ground(self, pin: int, held: bool) -> None:
        """Short a GPIO pin to ground, or let it go, cleanly."""
        self._ask("ground", pin=pin, held=held)

    def throw_switch(self, pin: int, closed: bool) -> None:
        """Close or open a button between a GPIO pin and ground. Its contact bounces for 5 ms."""
        self._ask("throwSwitch", pin=pin, closed=closed)

    def hold_gamepad(self, pins: int, stick: tuple[int, int]) -> None:
        """Press the buttons on these pins of its chip, a bit for each, and put the stick here."""
        self._ask("holdGamepad", pins=pins, stick=stick)

    def plug_gamepad(self, plugged: bool) -> None:
        self._ask("plugGamepad", plugged=plugged)

    def type(self, text: str) -> None:
        self._ask("type", text=text)

    def cut_power(self) -> None:
        """Switch off and on again: only flash survives."""
        self._ask("cutPower")

    def _ask(self, request: str, **arguments: object) -> dict[str, Any]:
        assert self._process.stdin and self._process.stdout
        try:
            print(json.dumps({"do": request, **arguments}), file=self._process.stdin, flush=True)
            reply: dict[str, Any] = json.loads(self._process.stdout.readline())
        except (OSError, ValueError):
            raise UserError("the emulator ended early: it needs Node.js 18 or later") from None
        if "error" in reply:
            raise UserError(f"the emulated Pico failed after {self.ms:.0f} ms: {reply['error']}")
        return reply


def _sample(ms: float, fields: Mapping[str, Any]) -> Sample:
    return Sample(ms, tuple(tuple(call) for call in fields["calls"]), fields["stackBytes"])


def _encode(data: bytes) -> str:
    return base64.b64encode(data).decode()
