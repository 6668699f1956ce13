"""`busio`, the two display buses and `busdisplay`, which sends what the real one sends."""

from __future__ import annotations

import errno
import math
import struct

from PIL import Image, ImageChops

from glowtown_tools.profile.boards import BOARDS
from glowtown_tools.simulator.chip import Pin, chip
from glowtown_tools.simulator.controllers import Oled, Tft
from glowtown_tools.simulator.core.displayio import Group
from glowtown_tools.simulator.core.pins import Modules, Peripheral
from glowtown_tools.simulator.gamepad import Gamepad

_BUS_TIMEOUT_MS = 1000


class I2C(Peripheral):
    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100_000) -> None:
        circuit = chip().circuit
        is_pair = sda.gpio % 2 == 0 and scl.gpio % 4 == sda.gpio % 4 + 1
        if circuit.profile.board in BOARDS and not is_pair:
            raise ValueError("Invalid pins")
        super().__init__(scl, sda)
        self._is_locked = False
        if circuit.scl_is_grounded or not (self._oled() or self._gamepad()):
            self.deinit()
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")

    def try_lock(self) -> bool:
        was_free, self._is_locked = bool(self._gpios) and not self._is_locked, True
        return was_free

    def unlock(self) -> None:
        self._is_locked = False

    def probe(self, address: int) -> bool:
        if not self._is_locked:
            raise RuntimeError("Function requires lock")
        return self._probe(address)

    def writeto(self, address: int, buffer: bytes) -> None:
        self._answerer(address).i2c_write(bytes(buffer))

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        buffer[:] = self._answerer(address).i2c_read(len(buffer))

    def _answerer(self, address: int) -> Gamepad:
        if not self._is_locked:
            raise RuntimeError("Function requires lock")
        self._chip.read_keys(is_polled=True)
        gamepad = self._gamepad()
        if self._times_out():
            raise OSError(errno.ETIMEDOUT, "")
        if not (gamepad or self._oled()):  # the lines float
            self._chip.sleep(_BUS_TIMEOUT_MS)
            raise OSError(errno.ETIMEDOUT, "")
        if not gamepad or address != self._chip.circuit.facts["buttons"]["address"]:
            raise OSError(errno.ENODEV, "No such device")
        return gamepad

    def _gamepad(self) -> Gamepad | None:
        is_wired = self._is_wired_to("buttons.scl", "buttons.sda")
        return self._chip.circuit.gamepad if is_wired else None

    def _probe(self, address: int) -> bool:
        if self._times_out():
            raise TimeoutError("Clock stretch too long")
        return self._oled(address) is not None

    def _times_out(self) -> bool:
        if self._chip.circuit.scl_is_grounded:
            self._chip.sleep(_BUS_TIMEOUT_MS)
            return True
        return False

    def _oled(self, address: int | None = None) -> Oled | None:
        circuit = self._chip.circuit
        if isinstance(circuit.display, Oled) and self._is_wired_to("display.scl", "display.sda"):
            is_called = address in (None, circuit.oled_address)
            return circuit.display if is_called else None
        return None


class SPI(Peripheral):
    def __init__(self, clock: Pin, MOSI: Pin) -> None:  # noqa: N803
        super().__init__(clock, MOSI)


class I2CDisplayBus:
    def __init__(self, i2c_bus: I2C, *, device_address: int) -> None:
        if not i2c_bus._probe(device_address):
            raise ValueError(f"Unable to find I2C Display at {device_address:x}")
        self._i2c, self._address = i2c_bus, device_address
        _take_display_slot(self)

    def send(self, command: int, data: bytes) -> None:
        chip().circuit.use("display")
        if self._i2c._is_locked:
            chip().sleep(math.inf)  # the real one spins
        self._write(False, bytes((command,)) + memoryview(data))

    def _write(self, is_data: bool, data: bytes) -> None:
        if not self._i2c._times_out() and (oled := self._i2c._oled(self._address)):
            commands = b"" if is_data else bytes(b for byte in data for b in (0x80, byte))
            oled.i2c_write(commands or b"\x40" + data)

    def _release(self) -> None:
        pass


class FourWire(Peripheral):
    def __init__(
        self,
        spi_bus: SPI,
        *,
        command: Pin,
        chip_select: Pin | None = None,
        reset: Pin | None = None,
        polarity: int = 0,
        phase: int = 0,
    ) -> None:
        super().__init__(*filter(None, (command, chip_select)))
        self._mode = (polarity, phase)
        self._spi = spi_bus
        self._reset = Peripheral(*[reset] if reset else [])
        _take_display_slot(self)

    def send(self, command: int, data: bytes) -> None:
        self._chip.circuit.use("display")
        self._write(False, bytes((command,)))
        self._write(True, bytes(memoryview(data)))

    def _write(self, is_data: bool, data: bytes) -> None:
        tft = self._chip.circuit.display
        if "chip_select" in self._chip.circuit.facts["display"]:
            is_selected = self._is_wired_to("display.command", "display.chip_select")
        else:
            is_selected = self._is_wired_to("display.command") and self._mode == (1, 1)
        is_clocked = self._spi._is_wired_to("display.clock", "display.data")
        if data and isinstance(tft, Tft) and is_selected and is_clocked:
            tft.spi_write(is_data, data)

    def _release(self) -> None:
        self.deinit()
        self._reset.deinit()


class BusDisplay:
    def __init__(
        self,
        display_bus: I2CDisplayBus | FourWire,
        init_sequence: bytes,
        *,
        width: int,
        height: int,
        colstart: int = 0,
        rowstart: int = 0,
        rotation: int = 0,
        color_depth: int = 16,
        grayscale: bool = False,
        pixels_in_byte_share_row: bool = True,
        set_column_command: int = 0x2A,
        set_row_command: int = 0x2B,
        backlight_pin: Pin | None = None,
        brightness_command: int | None = None,
        single_byte_bounds: bool = False,
        data_as_commands: bool = False,
        auto_refresh: bool = True,
        SH1107_addressing: bool = False,  # noqa: N803
    ) -> None:
        if auto_refresh:
            raise NotImplementedError("the simulator has no background refresh")
        _take_display_slot(self)
        self.bus = display_bus
        self.root_group: Group | None = None
        self.brightness = 1.0
        self._size, self._rotation, self._origin = (width, height), rotation, (colstart, rowstart)
        self._is_mono, self._is_paged = color_depth == 1, SH1107_addressing
        self._window_commands = (set_column_command, set_row_command)
        self._window_format = "BB" if single_byte_bounds else ">HH"
        self._backlight = Peripheral(*[backlight_pin] if backlight_pin else [])
        self._sent: Image.Image | None = None
        self._is_released = False
        sequence = iter(init_sequence)
        for command in sequence:
            size = next(sequence)
            self.bus.send(command, bytes(next(sequence) for _ in range(size & 0x7F)))
            delay_ms = next(sequence) if size & 0x80 else 10
            chip().sleep(500 if delay_ms == 255 else delay_ms)

    def refresh(self) -> bool:
        if self._is_released:
            raise ValueError("this display has been released")
        chip().circuit.use("display")
        is_busy = isinstance(self.bus, I2CDisplayBus) and self.bus._i2c._is_locked
        if is_busy or not chip().circuit.draws_display:
            return True
        scene = Image.new("RGB", self._size)
        touched = self.root_group._paint(scene, 0, 0, 1) if self.root_group is not None else []
        whole = (0, 0, *self._size)
        changed = ImageChops.difference(scene, self._sent).getbbox() if self._sent else whole
        self._sent = scene
        for box in filter(None, (changed, *touched)):
            self._send(scene, box)
        return True

    def _send(self, scene: Image.Image, box: tuple[int, int, int, int]) -> None:
        area = Image.new("1", scene.size)
        area.paste(1, box)
        scene, area = (image.rotate(-self._rotation, expand=True) for image in (scene, area))
        if not (on_glass := area.getbbox()):
            return
        left, top, right, bottom = on_glass
        if not self._is_mono:
            self._set_window(left, right - 1, top, bottom - 1)
            self.bus.send(0x2C, _rgb565(scene.crop((left, top, right, bottom))))
            return
        dots = scene.convert("1", dither=Image.Dither.NONE)
        for page in range(top // 8, (bottom + 7) // 8):
            self._set_window(left, right - 1, page, page)
            band = dots.crop((left, page * 8, right, page * 8 + 8))
            self.bus._write(True, band.transpose(Image.Transpose.ROTATE_270).tobytes())

    def _set_window(self, left: int, right: int, top: int, bottom: int) -> None:
        x, y = self._origin
        if self._is_paged:
            self.bus._write(False, bytes((0x10 | left + x >> 4, left + x & 0x0F, 0xB0 | top)))
            return
        spans = ((left + x, right + x), (top + y, bottom + y))
        for command, span in zip(self._window_commands, spans, strict=True):
            self.bus.send(command, struct.pack(self._window_format, *span))

    def _release(self) -> None:
        self._is_released = True
        self._backlight.deinit()


def _take_display_slot(part: object) -> None:
    """CircuitPython has room for one display and one bus, until `release_displays`."""
    parts = chip().display_parts
    if any(isinstance(held, BusDisplay) == isinstance(part, BusDisplay) for held in parts):
        raise RuntimeError("Too many displays")
    parts.append(part)


def _rgb565(pixels: Image.Image) -> bytes:
    red, green, blue = pixels.split()
    high = ImageChops.add(red.point(_RED), green.point(_GREEN_HIGH))
    low = ImageChops.add(green.point(_GREEN_LOW), blue.point(_BLUE))
    return Image.merge("LA", (high, low)).tobytes()


_RED = [value & 0xF8 for value in range(256)]
_GREEN_HIGH = [value >> 5 for value in range(256)]
_GREEN_LOW = [value << 3 & 0xE0 for value in range(256)]
_BLUE = [value >> 3 for value in range(256)]

MODULES: Modules = {
    "busdisplay": lambda _: {"BusDisplay": BusDisplay},
    "busio": lambda _: {"I2C": I2C, "SPI": SPI},
    "fourwire": lambda _: {"FourWire": FourWire},
    "i2cdisplaybus": lambda _: {"I2CDisplayBus": I2CDisplayBus},
}
