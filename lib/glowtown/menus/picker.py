"""Choosing a pack, then a puzzle from a map of the pack that shows what is solved."""

from __future__ import annotations

from glowtown.compass import DX, DY
from glowtown.icons import LEVEL_BARS, QUESTION, bars
from glowtown.ink import BRIGHT, CYAN, DIM, GREEN, MID, ORANGE, PALE, PULSE, WHITE, YELLOW
from glowtown.keys import MENU, A, B
from glowtown.play import puzzles
from glowtown.saves.progress import FLAWLESS, UNSOLVED
from glowtown.shell.menu import Item, Menu
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.frame import Frame
    from glowtown.menus.shelf import Shelf
    from glowtown.play.packs import Label
    from glowtown.shell.shell import Shell

# By state of progress: these differ in brightness too, so that colour is not the only cue.
_INKS = (WHITE | DIM, ORANGE | MID, GREEN | BRIGHT, YELLOW | PALE)


class PackMap(Screen):
    def __init__(self, shell: Shell, shelf: Shelf, label: Label) -> None:
        super().__init__(shell)
        self._shelf = shelf
        self._label = label
        self._side = 4 if label.count <= 16 else 8
        marks = zip(shelf.states(label), puzzles.flawless_in(shell, label))
        self._states = bytes([FLAWLESS if is_flawless else state for state, is_flawless in marks])
        self._pack = shelf.pack(label)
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
            self._chosen = (self._chosen + DX[key] + DY[key] * self._side) % len(self._states)

    def draw(self, frame: Frame) -> None:
        side = self._side
        pitch = frame.size // side
        first = self._chosen - self._chosen % (side * side)
        for place, state in enumerate(self._states[first : first + side * side]):
            ink, width = _INKS[state], max(1, pitch - 1)
            if first + place == self._chosen:
                ink, width = CYAN | PULSE, max(width, min(pitch, 2))
            frame.fill(place % side * pitch, place // side * pitch, width, width, ink)

    def caption(self) -> tuple[str, str, str]:
        text, states = self.shell.text, self._states
        name = puzzles.name_in(self.shell, self._label, self._pack, self._chosen)
        solved = sum(1 for state in states if state)
        lines = (
            str(self._chosen + 1) + " " + name,
            text("shell.state" + str(states[self._chosen])),
            text("shell.solved_count", solved, len(states)),
        )
        return self._shelf.name_of(self._label), "\n".join(lines), text("shell.keys_picker")


class PackItems:
    """A menu's items, each made as it is looked at: a drive may hold hundreds of packs."""

    def __init__(self, shell: Shell, shelf: Shelf) -> None:
        self._shell = shell
        self._shelf = shelf

    def __len__(self) -> int:
        return len(self._shelf.labels)

    def __getitem__(self, index: int) -> Item:
        shell, shelf = self._shell, self._shelf
        label = shelf.labels[index]
        hues = shelf.entry.modes.get(label.mode, LEVEL_BARS)
        icon = bars(label.level + 1, hues) if label.level >= 0 else QUESTION
        return Item(shelf.name_of(label), icon, lambda: shell.push(PackMap(shell, shelf, label)))


def screen(shell: Shell, shelf: Shelf) -> Menu:
    items: Any = PackItems(shell, shelf)
    return Menu(shell, "shell.puzzles", lambda: items)
