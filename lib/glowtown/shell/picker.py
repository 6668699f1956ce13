"""Choosing a pack, then a puzzle from a map of the pack that shows what is solved."""

from __future__ import annotations

from glowtown.icons import PUZZLES, bars
from glowtown.ink import BRIGHT, CYAN, DIM, GREEN, MID, ORANGE, PULSE, WHITE
from glowtown.keys import MENU, A, B
from glowtown.shell.menu import Item, Menu
from glowtown.shell.progress import UNSOLVED
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.shell.packs import Label
    from glowtown.shell.shelf import Shelf
    from glowtown.shell.shell import Shell

_SIDE = 8
_PAGE = _SIDE * _SIDE
# By key, and by state of progress.
_STEPS = (-_SIDE, 1, _SIDE, -1)
_INKS = (WHITE | DIM, ORANGE | MID, GREEN | MID)
_MODE_BARS = {"express": b"RRRRR", "double": b"RBRBR", "": b"GCYOR"}


class PackMap(Screen):
    def __init__(self, shell: Shell, shelf: Shelf, label: Label) -> None:
        super().__init__(shell)
        self._shelf = shelf
        self._label = label
        self.uncovered()

    def uncovered(self) -> None:
        self._states = self._shelf.states(self._label)
        self._chosen = max(0, self._states.find(bytes((UNSOLVED,))))

    def press(self, key: int) -> None:
        if key == A:
            self.shell.sound("choose")
            self._shelf.play(self._label, self._chosen)
        elif key in (B, MENU):
            self.shell.sound("back")
            self.shell.close()
        else:
            self.shell.sound("step")
            self._chosen = (self._chosen + _STEPS[key]) % len(self._states)

    def draw(self, frame: Frame) -> None:
        pitch = frame.size // _SIDE
        first = self._chosen // _PAGE * _PAGE
        for place, state in enumerate(self._states[first : first + _PAGE]):
            # A puzzle's mark grows with its state, so that colour is not the only cue.
            width = max(1, pitch - 1) if state else 1
            height = 1 if state == 1 else width
            ink = _INKS[state] if pitch > 2 or state != 2 else GREEN | BRIGHT
            if first + place == self._chosen:
                width = height = min(pitch, 3)
                ink = CYAN | PULSE
            frame.fill(place % _SIDE * pitch, place // _SIDE * pitch, width, height, ink)

    def caption(self) -> tuple[str, str, str]:
        text, states = self.shell.text, self._states
        name = self._shelf.pack(self._label).name(self._chosen)
        solved = sum(1 for state in states if state)
        lines = (
            str(self._chosen + 1) + " " + name,
            text("shell.state" + str(states[self._chosen])),
            text("shell.solved_count", solved, len(states)),
        )
        return self._shelf.name_of(self._label), "\n".join(lines), text("shell.keys_picker")


def screen(shell: Shell, shelf: Shelf) -> Menu:
    def item(label: Label) -> Item:
        icon = bars(label.level + 1, _MODE_BARS[label.mode]) if label.level >= 0 else PUZZLES
        return Item(shelf.name_of(label), icon, lambda: shell.push(PackMap(shell, shelf, label)))

    return Menu(shell, "shell.puzzles", lambda: [item(label) for label in shelf.labels])
