"""The rival: the frames that Glowtown sent, drawn again through adafruit_pixel_framebuf."""

from __future__ import annotations

import re

from glowtown_tools.bench.scenes import Bench
from glowtown_tools.build import libraries
from glowtown_tools.build.compiler import Compiler
from glowtown_tools.deploy.tree import Tree
from glowtown_tools.emulator import pin_map
from glowtown_tools.emulator.device import Device
from glowtown_tools.emulator.pico import Signal

_FRAMES = 6
_PACKAGES = {
    "adafruit_framebuf": "adafruit-circuitpython-framebuf",
    "adafruit_led_animation": "adafruit-circuitpython-led-animation",
    "adafruit_pixel_framebuf": "adafruit-circuitpython-pixel-framebuf",
    "neopixel": "adafruit-circuitpython-neopixel",
}
_CODE = """
import gc, time, board, neopixel
from adafruit_pixel_framebuf import PixelFramebuffer
from pictures import PICTURES

leds = neopixel.NeoPixel(board.{pin}, {size} * {size}, auto_write=False)
screen = PixelFramebuffer(leds, {size}, {size})
spent = garbage = 0
for picture in PICTURES:
    gc.collect()
    before, started = gc.mem_alloc(), time.monotonic_ns()
    screen.fill(0)
    for x, y, colour in picture:
        screen.pixel(x, y, colour)
    screen.display()
    spent += time.monotonic_ns() - started
    garbage += gc.mem_alloc() - before
print("result", spent // len(PICTURES), garbage // len(PICTURES), "end")
time.sleep(60)
"""


def replay(bench: Bench, source: Device, frames: list[Signal]) -> tuple[float, int]:
    """The milliseconds and the bytes of garbage that one of `frames` costs."""
    size = source.profile.size
    pictures = [
        tuple(
            (cell % size, cell // size, int.from_bytes(bytes(colour)))
            for cell, colour in enumerate(source.panel.levels(frame.data))
            if any(colour)
        )
        for frame in frames[: _FRAMES if size < 32 else 1]  # no more fit in the heap
    ]
    modules = {"pictures.py": f"PICTURES = {tuple(pictures)}".encode()}
    for module, package in _PACKAGES.items():
        modules |= libraries.installed(module, package).sources
    compiler = Compiler()
    drive = {
        f"lib/{name.removesuffix('.py')}.mpy": compiler.compile(text, name)
        for name, text in modules.items()
        if name.count("/") < 2
    }
    pin = pin_map.on_a_pico(source.profile).pins["grid.pin"]
    drive["code.py"] = _CODE.format(pin=pin, size=size).encode()
    with Device(bench.uf2, source.profile, Tree(drive)) as device:
        device.wait_until(lambda: "end" in device.console, "the rival did not finish", 100)
        nanoseconds, garbage = re.findall(r"result (\d+) (\d+)", device.console)[0]
    return int(nanoseconds) / 1e6, int(garbage)
