from glowtown.shell.record import PUZZLE, Record
from glowtown.shell.seating import Table
from glowtown.shell.shelf import Shelf

from glowtown.icons import PLAY, number
from glowtown.shell.menu import Item, Menu

THREE_LAMPS = b"\1\1\1\0\0\0\0\0\0"


def demo_setup(seed):
    return b"\1" * 9


class DuelTable(Table):
    game = "lamps"
    first_key = "lamps.first"

    def setup(self, seed):
        return demo_setup(seed)


def screen(shell):
    shelf = Shelf(shell, "lamps")
    table = DuelTable(shell)

    def solo():
        shell.open("shell.play", Record("lamps", PUZZLE, THREE_LAMPS))

    def items():
        own = [
            Item(shell.text("lamps.solo"), PLAY, solo),
            Item(shell.text("lamps.duel"), number(2), lambda: shell.open("shell.seating", table)),
        ]
        return shelf.resume_items() + own + shelf.next_puzzle_items() + shelf.picker_items()

    return Menu(shell, "shell.lamps", items)
