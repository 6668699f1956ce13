"""What the attract loop draws between games: a title, and a hand that presses.

A game's title is in its title_8.txt, title_16.txt and title_32.txt, as layers. Each begins with
`= X Y` and a name. Its poses stand side by side, and one is shown on each beat.
A capital is a hue's initial, and bright; a small letter is its middle shade. `.` is clear and `_`
black. The digits 0 to 6 are a rainbow that runs. `:` and `;` are dim blue and green, and `+` and
`*` twinkle in blue and yellow.
"""

from __future__ import annotations

from glowtown.ink import (
    BLUE,
    BRIGHT,
    CYAN,
    DIM,
    GREEN,
    HUE_LETTERS,
    MAGENTA,
    MID,
    ORANGE,
    RED,
    SHIMMER,
    YELLOW,
)
from glowtown.shell.modules import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.entry import Entry
    from glowtown.frame import Frame

_CLEAR = 46
_ZERO = 48
_ICON_BEATS = 5
_ART_BEATS = 10
_RAINBOW = (RED, ORANGE, YELLOW, GREEN, CYAN, BLUE, MAGENTA)
_SCENERY = ((":", BLUE | DIM), (";", GREEN | DIM), ("+", BLUE | SHIMMER), ("*", YELLOW | SHIMMER))

_BUTTON = b"""
.####.
######
######
######
######
.####."""
_HAND = b"""
...CC.......
...CC.......
...CC.......
...CC.CC....
...CC.CC.CC.
CC.CCCCCCCC.
CCCCCCCCCCC.
.CCCCCCCCCC.
..CCCCCCCC..
...CCCCCC..."""
_SMALL_BUTTON = b"""
.###.
#####
.###."""
_SMALL_HAND = b"""
.C...
.CCCC
CCCCC
.CCC."""
_ALPHABET = b"""
.#. ##. .## ##. ### ### .## #.# ### ..# #.# #.. #.#
#.# #.# #.. #.# #.. #.. #.. #.# .#. ..# #.# #.. ###
### ##. #.. #.# ##. ##. #.# ### .#. ..# ##. #.. ###
#.# #.# #.. #.# #.. #.. #.# #.# .#. #.# #.# #.. #.#
#.# ##. .## ##. ### #.. .## #.# ### .#. #.# ### #.#

### .#. ##. .#. ##. .## ### #.# #.# #.# #.# #.# ###
#.# #.# #.# #.# #.# #.. .#. #.# #.# #.# #.# #.# ..#
#.# #.# ##. #.# ##. .#. .#. #.# #.# ### .#. .#. .#.
#.# #.# #.. ### #.# ..# .#. #.# #.# ### #.# .#. #..
#.# .#. #.. .## #.# ##. .#. ### .#. #.# #.# .#. ###"""
_LETTERS_A_BAND = 13
_LETTER_HUES = (RED, GREEN, ORANGE, BLUE)  # those that take the least current


class Title:
    """A game's own art, and then any `name` marching by."""

    def __init__(self, path: str, name: str = "") -> None:
        """Raises OSError if there is no such file."""
        self._name = name
        self.beats = _ART_BEATS + len(name)
        self._layers: list[tuple[int, int, list[list[bytes]]]] = []  # x, y, and each row's poses
        with open(path, "rb") as file:
            while line := file.readline():
                words = line.split()
                if line.startswith(b"="):
                    self._layers.append((int(words[1]), int(words[2]), []))
                elif words:
                    self._layers[-1][2].append(words)
        self._inks = inks = bytearray(128)
        for number, letter in enumerate(HUE_LETTERS):
            inks[ord(letter)] = number << 4 | MID
            inks[ord(letter.upper())] = number << 4 | BRIGHT
        for letter, ink in _SCENERY:
            inks[ord(letter)] = ink

    def draw(self, frame: Frame, beat: int) -> None:
        if beat >= _ART_BEATS:
            _draw_name(frame, self._name, beat - _ART_BEATS)
            return
        cells, inks, size = frame.cells, self._inks, frame.size
        for step in range(len(_RAINBOW)):
            inks[_ZERO + step] = _RAINBOW[(step - beat) % len(_RAINBOW)] | BRIGHT
        for x, top, rows in self._layers:
            for y, poses in enumerate(rows[: size - top], top):
                cell = y * size + x
                for letter in poses[beat % len(poses)][: size - x]:
                    if letter != _CLEAR:
                        cells[cell] = inks[letter]
                    cell += 1  # noqa: SIM113


class PlainTitle:
    """For a game with no art of this size: its icon, and then its name marching by."""

    def __init__(self, icon: bytes, hue: int, name: str) -> None:
        self._icon = icon
        self._hue = hue
        self._name = name
        self.beats = _ICON_BEATS + len(name)

    def draw(self, frame: Frame, beat: int) -> None:
        half = frame.size // 2
        if beat < _ICON_BEATS:
            _enlarge(frame, self._icon.split(), half // 8, half // 8, self._hue)
        else:
            _draw_name(frame, self._name, beat - _ICON_BEATS)


def title_of(entry: Entry, name: str, size: int, is_named: bool = False) -> Title | PlainTitle:
    """`is_named` is for a build that has no display to say which game this is."""
    try:
        return Title(FOLDER + entry.game + "/title_" + str(size) + ".txt", name if is_named else "")
    except OSError:
        return PlainTitle(entry.icon, entry.hue, name)


def _draw_name(frame: Frame, name: str, first: int) -> None:
    """Two of its letters fill the grid."""
    half = frame.size // 2
    for place, letter in enumerate(name.upper()[first : first + 2]):
        if "A" <= letter <= "Z":
            band, column = divmod(ord(letter) - ord("A"), _LETTERS_A_BAND)
            lines = _ALPHABET.split(b"\n\n")[band].strip().split(b"\n")
            hue = _LETTER_HUES[(first + place) % len(_LETTER_HUES)]
            rows = [line.split()[column] for line in lines]
            _enlarge(frame, rows, place * half + half // 8, half * 3 // 8, hue)


def _enlarge(frame: Frame, rows: list[bytes], x: int, y: int, hue: int) -> None:
    """Stamp art that was drawn for 8x8, with its steps smoothed into slopes."""
    if frame.size > 8:
        rows = [_half_row(rows, at, side) for at in range(len(rows)) for side in (-1, 1)]
    frame.stamp(b"\n".join(rows), x, y, max(1, frame.size // 16), hue | BRIGHT)


def _half_row(rows: list[bytes], y: int, down: int) -> bytes:
    """Each corner of a dot takes after the two neighbours that touch it, if only they agree."""

    def dot(x: int, y: int) -> int:
        return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[y]) else _CLEAR

    half = bytearray()
    for x, own in enumerate(rows[y]):
        for across in (-1, 1):
            beside = dot(x + across, y)
            is_slope = beside == dot(x, y + down) and beside not in (
                dot(x - across, y),
                dot(x, y - down),
            )
            half.append(beside if is_slope else own)
    return bytes(half)


def draw_press(frame: Frame, is_down: bool) -> None:
    ink = ORANGE | (BRIGHT if is_down else MID)  # the colour of A
    scale = frame.size // 16
    if scale:
        frame.stamp(_BUTTON, 4 * scale, 0, scale, ink)
        frame.stamp(_HAND, 3 * scale, (3 if is_down else 6) * scale, scale)
    else:
        frame.stamp(_SMALL_BUTTON, 1, 0, 1, ink)
        frame.stamp(_SMALL_HAND, 2, 2 if is_down else 4)
