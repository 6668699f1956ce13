"""What the tests of the three builds share."""

from glowtown.shell.shell import Shell
from glowtown_tools.simulator.flash import Flash
from rig import MemoryBoard, Rig


class Power:
    """Records what the shell asks of the hardware."""

    can_switch_off = was_switched_on = True

    def __init__(self):
        self.battery_mv = 4000
        self.panel_is_on = True
        self.guarded = self.switched_off = self.drive_opened = False

    def guard(self):
        self.guarded = True

    def feed(self):
        pass

    def nap(self):
        pass

    def panel(self, on):
        self.panel_is_on = on

    def millivolts(self):
        return self.battery_mv

    def switch_off(self):
        self.switched_off = True

    def write_file(self, name, pieces):
        self.written = {name: b"".join(pieces)}

    def open_drive(self):
        self.drive_opened = True


def board_with(size=16, display=True, root="no-drive", **settings):
    board = MemoryBoard(size, display, root, Flash(), settings)
    board.power = Power()
    return board


def boot(board):
    """Power `board` on, with whatever its flash holds."""
    rig = Rig.__new__(Rig)
    rig.board, rig.shell = board, Shell(board)
    rig.wait(100)
    return rig


def idle(rig, seconds):
    for _ in range(seconds * 4):
        rig.shell.step(250)


def words(rig):
    """The display's text, with its line breaks undone."""
    return " ".join(rig.text.split())
