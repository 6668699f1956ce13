"""Setting up a table game: who sits where, who starts, and the game's own options."""

from __future__ import annotations

from glowtown.icons import PERSON_ICON, PLAY, bars, number
from glowtown.play.course import Course, Series
from glowtown.saves.record import TABLE, Record
from glowtown.shell import modules
from glowtown.shell.menu import Item, Menu
from glowtown.shell.parts import ITS_ENTRY, PLAY_SCREEN
from glowtown.view import PERSON, SEAT_HUES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from glowtown.shell.shell import Shell

_STRENGTHS = 3


class Table(Course):
    """A game subclasses this, and its entry's `table` returns an instance."""

    game: str
    # Words key of the question that picks the first player; `{}` takes the seat's name.
    first_key: str
    hues: tuple[int, ...] = SEAT_HUES

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.seats = [PERSON, 1]
        self.first = 0

    def setup(self, seed: int) -> bytes:
        raise NotImplementedError

    def seat_name(self, seat: int) -> str:
        return self.shell.text("shell.seat" + str(seat))

    def options(self) -> list[Item]:
        return []

    def resumed(self, record: Record) -> Course:
        """Seat the players of `record`, with its options, for their rematch."""
        self.seats = list(record.seats)
        return self

    def following(self) -> Record:
        return Record(self.game, TABLE, self.setup(self.shell.new_seed()), bytes(self.seats))


def screen(shell: Shell, table: Table) -> Menu:
    text = shell.text
    seats = table.seats

    def start() -> None:
        record = table.following()
        # A series lets this module go during play, but finds the table again through the entry.
        has_entry = modules.exists(table.game + ITS_ENTRY)
        shell.enter(table.game, PLAY_SCREEN, record, Series(shell, record) if has_entry else table)

    def change_count(by: int) -> None:
        count = (len(seats) - 2 + by) % 3 + 2
        seats[:] = (seats + [1, 1])[:count]
        table.first %= count

    def change_first(by: int) -> None:
        table.first = (table.first + by) % len(seats)

    def changer(seat: int) -> Callable[[int], None]:
        def change(by: int) -> None:
            seats[seat] = (seats[seat] + by) % (_STRENGTHS + 1)

        return change

    def items() -> list[Item]:
        listed = [
            Item(text("shell.start"), PLAY, start),
            Item(text("shell.players", len(seats)), number(len(seats)), adjust=change_count),
        ]
        for seat, strength in enumerate(seats):
            label = table.seat_name(seat) + ": " + text("shell.strength" + str(strength))
            icon = bars(strength * 2 - 1, b"#####") if strength else PERSON_ICON
            listed.append(Item(label, icon, adjust=changer(seat), hue=table.hues[seat]))
        first = text(table.first_key, table.seat_name(table.first))
        listed.append(Item(first, number(1), adjust=change_first, hue=table.hues[table.first]))
        return listed + table.options()

    return Menu(shell, "shell." + table.game, items)
