"""How much text a line has room for on the smallest display.

The code does not say which box shows a line, so the built-in languages are the measure: they are
tested to fit, and a line that takes no more rows than they do fits as well.
"""

from typing import NamedTuple

from glowtown import GAMES
from glowtown.output.pages import wrap
from glowtown_tools.languages import shipped

_MENU_COLUMNS = 20
_COLUMNS = 21
_COLUMNS_BESIDE_PICTURE = 10
_STATUS_ROWS = 4
_NOT_ON_A_DISPLAY = ("paper.", "kiosk.csv_")


class Room(NamedTuple):
    columns: int
    rows: int

    def __str__(self) -> str:
        return f"{self.rows} row{'s' * (self.rows > 1)} of {self.columns} letters"


def room_for(part: str, name: str) -> Room | None:
    if f"{part}.{name}".startswith(_NOT_ON_A_DISPLAY):
        return None
    texts = [shipped.words(code).get(part, {}).get(name) for code in shipped.BUILT_IN]

    def rows(columns: int) -> int:
        return max(len(_rows(name, text, columns)) for text in texts if text)

    # A game's own short lines stand beside its picture.
    longest_word = max(_longest_word(text) for text in texts if text)
    is_narrow = longest_word <= _COLUMNS_BESIDE_PICTURE and part in GAMES
    if is_narrow and (name.startswith("keys") or rows(_COLUMNS) == 1):
        return Room(_COLUMNS_BESIDE_PICTURE, rows(_COLUMNS_BESIDE_PICTURE))
    if rows(_MENU_COLUMNS) == 1:
        return Room(_MENU_COLUMNS, 1)
    is_sentence = rows(_COLUMNS) > 1 and not name.startswith("keys")
    return Room(_COLUMNS, max(rows(_COLUMNS), _STATUS_ROWS * is_sentence))


def fits(name: str, text: str, room: Room) -> bool:
    return _longest_word(text) <= room.columns and len(_rows(name, text, room.columns)) <= room.rows


def _rows(name: str, text: str, columns: int) -> list[str]:
    return wrap(_filled(text), columns, "  " if name.startswith("keys") else " ")


def _longest_word(text: str) -> int:
    return max(len(word) for word in _filled(text).replace("-", "- ").split() or [""])


def _filled(text: str) -> str:
    for gap in ("{}", "{0}", "{1}", "{2}"):
        text = text.replace(gap, "88")
    return text.replace("|", "\n")
