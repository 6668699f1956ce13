"""The shell on a plain in-memory board: quicker than the simulator, and with no firmware."""

from glowtown.keys import KEY_NAMES
from glowtown.saves.record import forget_record
from glowtown.shell.board import Board
from glowtown.shell.shell import Shell

FRAME_MS = 16


class Leds(list):
    def fill(self, colour):
        self[:] = [colour] * len(self)

    def show(self):
        self.shown = list(self)


class Display:
    columns = 21
    rows = 6

    def __init__(self):
        self.lines = [""] * self.rows
        self.sketch = None
        self.asleep = False

    def write(self, row, text):
        assert len(text) <= self.columns
        self.lines[row] = text

    def draw(self, frame):
        self.sketch = frame and str(frame)

    def refresh(self):
        pass

    def sleep(self, asleep):
        self.asleep = asleep


class MemoryBoard(Board):
    def __init__(self, size, display, root, nvm, settings):
        self.profile = {"grid": {"size": size, "budget_ma": size * size + 244}}
        self.profile["settings"] = settings
        self.root = str(root)
        self.leds = Leds([0] * size * size)
        self.display = Display() if display else None
        self.nvm = bytearray(b"\xff" * 4096) if nvm is None else nvm
        self.scrolled = []
        self.tones = []

    def lettering(self, text):
        self.scrolled.append(text)
        return b"\x1f\x11\x1f\0" * len(text)

    def tone(self, hertz, volume):
        self.tones.append(hertz)


class Rig:
    """`root` is a drive with packs on it; keywords override the default settings."""

    def __init__(self, size=16, display=True, root="no-drive", nvm=None, **settings):
        self.board = MemoryBoard(size, display, root, nvm, settings)
        self.shell = Shell(self.board)
        self.wait(200)

    @property
    def screen(self):
        return self.shell.screens[-1]

    @property
    def game(self):
        return self.screen.history.game

    @property
    def text(self):
        """What the display shows, once it has caught up."""
        self.wait(8 * FRAME_MS)
        return "\n".join(self.board.display.lines)

    def wait(self, milliseconds):
        for _ in range(0, milliseconds, FRAME_MS):
            self.shell.step(FRAME_MS)

    def press(self, keys):
        """Tap each named key; `wait:500` lets time pass."""
        for name in keys.split():
            if name.startswith("wait:"):
                self.wait(int(name[5:]))
                continue
            for pressed in (True, False):
                self.shell.key(KEY_NAMES.index(name), pressed)
                self.wait(FRAME_MS)
        return self

    def choose(self, label):
        """Walk the open menu to the item that starts with `label`, and press A."""
        for _ in self.screen.items:
            if self.screen.items[self.screen.chosen].label.startswith(label):
                return self.press("a")
            self.press("down")
        raise AssertionError(f"no {label!r} in {[item.label for item in self.screen.items]}")

    def past_the_showing(self):
        """Take over from a lesson that is showing its move, if one is."""
        self.wait(FRAME_MS)
        return self.press("a") if getattr(self.screen, "_asked", None) else self

    def play(self, record, course=None):
        forget_record(self.shell.store, record.game, record.slot)
        self.shell.open("play.play", record, course)
        self.wait(FRAME_MS)
        return self
