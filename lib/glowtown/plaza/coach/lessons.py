"""Five lessons of one idea each. Every one is shown on one pavement, and asked on another."""

from __future__ import annotations

from glowtown.entry import Lesson
from glowtown.plaza.puzzle import encode
from glowtown.plaza.rules import table_setup
from glowtown.saves.record import LESSON, PUZZLE, Record

_GREEN = 0
_BLUE = 2

# The figures; the pavement shown, and the keys pressed on it; the pavement asked.
_PUZZLES = (
    ([(_GREEN, 4)], "YBOYBO BGYOGB OYBBOY", "a right a", "BOY YGB OBY BYO OGB YBO"),
    (
        [(_GREEN, 5)],
        "YBOYBO GYGOGB OYBBOY",
        "a right right a",
        "GBOGYO BYOBOY OYBOGY YGBOYG BYOYGO OBYOYB",
    ),
    (
        [(_GREEN, 4)],
        "YBOYBO BGYXGB OYBBOY BOYOBO YGBOYB OBYBOY",
        "a right wait down a",
        "OGYXGO BYOYXB YXBOOY OGYBGB BOYOBY YBOYXB",
    ),
    (
        [(_GREEN, 3), (_BLUE, 4)],
        "YOYOYO OGYGOY YOYOYO OBYOBY YOYOYO OYOYOY",
        "a right a wait a right a",
        "YOBOYO OGYGOY YOOYYO OYBGOY YOYOYO OYOYOY",
    ),
)
# The lesson on tiles: the deal shown and the deal asked, and the keys pressed on the first.
_DEALS = (21, 47)
_LAYING_KEYS = "a left b a wait a right a"


def lesson(number: int) -> Lesson:
    if number > len(_PUZZLES):
        shown, asked = (Record("plaza", LESSON, table_setup(deal), b"\0\1") for deal in _DEALS)
        return Lesson(asked, shown, _LAYING_KEYS)
    figures, to_show, keys, to_ask = _PUZZLES[number - 1]
    shown, asked = (
        Record("plaza", PUZZLE, encode(rows.split(), figures)) for rows in (to_show, to_ask)
    )
    return Lesson(asked, shown, keys)
