"""A kiosk's tallies in the save, one for each day of operation (docs/reference/saves.md).

The board has no calendar, so days are only numbered. They are kept in the save and not in a file,
because a power cut while the drive is written can ruin it. When the days outgrow their kilobyte,
the oldest are added together, so that the totals stay true.
"""

from __future__ import annotations

from glowtown.saves.ids import FIGURES_EARLIER, FIGURES_PAST, FIGURES_PIECES, FIGURES_TODAY
from glowtown.saves.store import LONGEST_VALUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.saves.store import Store

# A number is written seven bits a byte, with the top bit set on all but the last.
_MORE = 0x80
_SEVEN_BITS = 0x7F


def add_to_today(store: Store, tally: list[int]) -> None:
    if any(tally):
        store.put(FIGURES_TODAY, _packed(added(_unpacked(store.get(FIGURES_TODAY)), tally)))


def end_day(store: Store) -> None:
    """A day without a visitor is not counted: someone may only have plugged in a computer."""
    today = store.get(FIGURES_TODAY)
    if not today:
        return
    past = _past(store)
    while len(past) + 1 + len(today) > FIGURES_PIECES * LONGEST_VALUE:
        oldest, past = past[1 : 1 + past[0]], past[1 + past[0] :]
        days, tally = earlier(store)
        store.put(FIGURES_EARLIER, _packed([days + 1] + added(tally, _unpacked(oldest))))
    _put_past(store, past + bytes((len(today),)) + today)
    store.put(FIGURES_TODAY, b"")


def earlier(store: Store) -> tuple[int, list[int]]:
    """How many days have been added together, and their sum."""
    numbers = _unpacked(store.get(FIGURES_EARLIER)) or [0]
    return numbers[0], numbers[1:]


def days(store: Store) -> Iterator[list[int]]:
    """The tally of each day since those, up to today."""
    past, at = _past(store), 0
    while at < len(past):
        start = at + 1
        at = start + past[at]
        yield _unpacked(past[start:at])
    if today := store.get(FIGURES_TODAY):
        yield _unpacked(today)


def clear(store: Store) -> None:
    for key in range(FIGURES_TODAY, FIGURES_PAST + FIGURES_PIECES):
        store.put(key, b"")


def added(one: list[int], other: list[int]) -> list[int]:
    """One may be the shorter, from before a game was added."""
    return [sum(one[n : n + 1] + other[n : n + 1]) for n in range(max(len(one), len(other)))]


def _past(store: Store) -> bytes:
    return b"".join([store.get(FIGURES_PAST + piece) or b"" for piece in range(FIGURES_PIECES)])


def _put_past(store: Store, past: bytes) -> None:
    for piece in range(FIGURES_PIECES):
        start = piece * LONGEST_VALUE
        store.put(FIGURES_PAST + piece, past[start : start + LONGEST_VALUE])


def _packed(numbers: list[int]) -> bytes:
    data = bytearray()
    for number in numbers:
        while number > _SEVEN_BITS:
            data.append(number & _SEVEN_BITS | _MORE)
            number >>= 7
        data.append(number)
    return bytes(data)


def _unpacked(data: bytes | None) -> list[int]:
    numbers = []
    number = shift = 0
    for byte in data or b"":
        number |= (byte & _SEVEN_BITS) << shift
        shift += 7
        if not byte & _MORE:
            numbers.append(number)
            number = shift = 0
    return numbers
