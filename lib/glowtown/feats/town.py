"""The player's town: a part for each game and each level, whose windows their solves light."""

from __future__ import annotations

from glowtown.feats import endless
from glowtown.feats.houses import HOUSES, ROOFS, STOREYS, draw_house
from glowtown.ink import BLUE, FLOW, FLOW_LENGTH, GREEN, MAGENTA, RED, WHITE
from glowtown.keys import DOWN, MENU, RIGHT, A, B
from glowtown.play import packs, puzzles
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.shell.shell import Shell

    _Road = tuple[int, int, int]  # its left end, its row and its length

_GAMES_IN_SIGHT = 3
_HUES = (RED, BLUE, GREEN, MAGENTA)
_LEVELS = 5
_STREET_DEPTH = 11
_PLOT_WIDTH = 6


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
        first = self._chosen - self._chosen % _GAMES_IN_SIGHT
        draw = _draw_street if frame.size == 32 else _draw_tower
        for place, levels in enumerate(self._streets[first : first + _GAMES_IN_SIGHT]):
            hue = _HUES[(first + place) % len(_HUES)]
            left, road, width = draw(frame, place, levels, hue)
            for x in range(left, left + width) if first + place == self._chosen else ():
                frame.dot(x, road, WHITE | FLOW + x % FLOW_LENGTH)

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


def _draw_street(frame: Frame, place: int, levels: list[list[int]], hue: int) -> _Road:
    road = min((place + 1) * _STREET_DEPTH, frame.size) - 1
    for level, tally in enumerate(levels):
        draw_house(frame, HOUSES[level], 1 + level * _PLOT_WIDTH, road - 1, hue, tally)
    return 0, road, frame.size


def _draw_tower(frame: Frame, place: int, levels: list[list[int]], hue: int) -> _Road:
    size = frame.size
    rows = STOREYS[size].split()
    left, ground = size // 16 + place * (len(rows[0]) + 1), size - 2
    for tally in levels:
        draw_house(frame, STOREYS[size], left, ground, hue, tally)
        ground -= len(rows)
    draw_house(frame, ROOFS[size], left, ground, hue, [sum(each) for each in zip(*levels)])
    return left, size - 1, len(rows[0])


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
