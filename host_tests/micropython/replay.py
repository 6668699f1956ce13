"""replay.py DRIVE SIZE HAS_DISPLAY < EVENTS: print a line for all that the shell sends out.

Runs unchanged on CPython and on MicroPython. An event is "key NUMBER PRESSED" or "step MS".
"""

import gc
import sys
from binascii import crc32

root, size, has_display = sys.argv[1], int(sys.argv[2]), sys.argv[3] == "True"
sys.path.insert(0, root + "/lib")
if sys.implementation.name == "micropython":
    # CircuitPython has this module; desktop MicroPython does not.
    sys.modules["__future__"] = type("Future", (), {"annotations": None})
    # Collect early, so that the cap tests what is live, not where garbage happened to leave it.
    gc.threshold(16_384)

from glowtown.shell.board import Board  # noqa: E402
from glowtown.shell.shell import Shell  # noqa: E402


class Recorder(Board):
    """The board, its LEDs and its display in one."""

    columns = 21
    rows = 6

    def __init__(self):
        self.profile = {"grid": {"size": size, "budget_ma": size * size + 244}, "settings": {}}
        self.root = root
        self.leds = self
        self.display = self if has_display else None
        self.nvm = bytearray(b"\xff" * 4096)
        self.wire = bytearray(3 * size * size)

    def __setitem__(self, led, colour):
        self.wire[3 * led : 3 * led + 3] = colour.to_bytes(3, "big")

    def fill(self, colour):
        for led in range(size * size):
            self[led] = colour

    def show(self):
        print("leds", crc32(self.wire))

    def write(self, row, text):
        print("row", row, text)

    def draw(self, frame):
        print("picture", frame and crc32(frame.cells))

    poster = draw

    def refresh(self):
        pass

    def sleep(self, asleep):
        print("sleep", int(asleep))

    def lettering(self, text):
        print("scroll", text)
        return b"\x1f\x11\x1f\0" * len(text)

    def tone(self, hertz, volume):
        print("tone", hertz, volume)


board = Recorder()
shell = Shell(board)
for line in sys.stdin:
    words = line.split()
    if words[0] == "key":
        shell.key(int(words[1]), words[2] == "True")
    else:
        shell.step(int(words[1]))
print("nvm", crc32(board.nvm))
