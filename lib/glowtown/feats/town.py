"""The player's town: a street for each game and a house for each level, lit by their solves."""

from __future__ import annotations

from glowtown.feats import endless
from glowtown.feats.houses import HOUSES, draw_house
from glowtown.ink import BLUE, CYAN, FLOW, FLOW_LENGTH, GREEN, MAGENTA, RED
from glowtown.keys import DOWN, MENU, RIGHT, A, B
from glowtown.play import packs, puzzles
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.shell.shell import Shell

_STREETS_IN_SIGHT = 3
_STREET_HUES = (RED, BLUE, GREEN, MAGENTA)
_LEVELS = 5


class Town(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._games = shell.settings.games
        self._streets = [_street(shell, game) for game in self._games]
        self._chosen = 0

    def press(self, key: int) -> None:
        if key in (B, MENU):
            self.shell.sound("back")
            self.shell.close()
        else:
            self.shell.sound("step")
            self._chosen = (self._chosen + (1 if key in (DOWN, RIGHT, A) else -1)) % len(
                self._games
            )

    def draw(self, frame: Frame) -> None:
        size = frame.size
        depth, plot = (size + 1) // _STREETS_IN_SIGHT, size // _LEVELS
        first = self._chosen - self._chosen % _STREETS_IN_SIGHT
        for place, street in enumerate(self._streets[first : first + _STREETS_IN_SIGHT]):
            road = min((place + 1) * depth, size) - 1
            hue = _STREET_HUES[(first + place) % len(_STREET_HUES)]
            for level, tally in enumerate(street):
                left = (size - plot * _LEVELS) // 2 + level * plot
                draw_house(frame, HOUSES[size][level], left, road - 1, hue, tally)
            for x in range(size if first + place == self._chosen else 0):
                frame.dot(x, road, CYAN | FLOW + x % FLOW_LENGTH)

    def caption(self) -> tuple[str, str, str]:
        text, game = self.shell.text, self._games[self._chosen]
        total, solved, flawless = [sum(counts) for counts in zip(*self._streets[self._chosen])]
        lines = [text("shell.solved_count", solved, total), text("feats.flawless", flawless)]
        solves, _, longest = endless.tally(self.shell.store, game)
        if solves:
            lines += [text("feats.endless_solves", solves), text("feats.longest_streak", longest)]
        title = text("shell.town") + ": " + text("shell." + game)
        keys = text("feats.keys_town")
        if not self.shell.has_display:  # the keys are all that a bare grid scrolls
            keys = text("shell." + game) + "  " + "  ".join(lines)
        return title, "\n".join(lines), keys


def _street(shell: Shell, game: str) -> list[list[int]]:
    """For each level: its puzzles, those solved, and those solved flawlessly."""
    street = [[0, 0, 0] for _ in range(_LEVELS)]
    for label in puzzles.catalogue(shell, game):
        pack, tally = packs.load(shell.board.root, label), street[max(label.level, 0)]
        for index in range(label.count):
            serial = pack.serial(index)
            tally[0] += 1
            tally[1] += bool(shell.progress.state(label.id, serial))
            tally[2] += shell.progress.is_flawless(label.id, serial)
    return street


screen = Town
