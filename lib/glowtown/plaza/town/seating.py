"""The set-up of a table for Plaza."""

from __future__ import annotations

from glowtown.icons import PERSON_ICON, QUESTION
from glowtown.ink import BLUE, GREEN, ORANGE, YELLOW
from glowtown.menus import seating
from glowtown.play.course import Course
from glowtown.plaza.rules import EASY, OFFERS, table_setup
from glowtown.saves.record import TABLE, Record
from glowtown.shell.menu import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from glowtown.shell.shell import Shell

_CROSS_ICON = b"""
.......
.#...#.
..#.#..
...#...
..#.#..
.#...#."""


def demo_setup(seed: int) -> bytes:
    return table_setup(seed)


class Seating(seating.Table):
    game = "plaza"
    first_key = "plaza.cat"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.easy = self.offers = False
        self.colours = [0, 2, 3, 1]  # the first two are the furthest apart
        self._match_hues()

    def setup(self, seed: int) -> bytes:
        colours = bytes(self.colours[: len(self.seats)])
        return table_setup(seed, colours, self.first, self.easy, self.offers)

    def resumed(self, record: Record) -> Course:
        """Seat the players of a saved game, so that the next one is their rematch."""
        if record.kind != TABLE:
            return Course()
        self.seats = list(record.seats)
        self.first, options = record.setup[3:5]
        self.easy, self.offers = bool(options & EASY), bool(options & OFFERS)
        playing = list(record.setup[5:])
        self.colours = playing + [colour for colour in self.colours if colour not in playing]
        self._match_hues()
        return self

    def seat_name(self, seat: int) -> str:
        return self.shell.text("plaza.colour" + str(self.colours[seat]))

    def options(self) -> list[Item]:
        text = self.shell.text
        rules = text("plaza.easy" if self.easy else "plaza.standard")
        items = [Item(rules, _CROSS_ICON, adjust=self._toggle, hue=GREEN if self.easy else ORANGE)]
        places = text("plaza.offered" if self.offers else "plaza.spotted")
        items.append(Item(places, QUESTION, adjust=self._toggle_offers, hue=YELLOW))
        for seat in range(len(self.seats)):
            label = text("plaza.seat", seat + 1, self.seat_name(seat))
            items.append(Item(label, PERSON_ICON, adjust=self._swapper(seat), hue=self.hues[seat]))
        return items

    def _toggle(self, by: int) -> None:
        self.easy = not self.easy

    def _toggle_offers(self, by: int) -> None:
        self.offers = not self.offers

    def _swapper(self, seat: int) -> Callable[[int], None]:
        def swap(by: int) -> None:
            colours = self.colours
            other = colours.index((colours[seat] + by) % len(colours))
            colours[seat], colours[other] = colours[other], colours[seat]
            self._match_hues()

        return swap

    def _match_hues(self) -> None:
        self.hues = tuple((GREEN, YELLOW, BLUE, ORANGE)[colour] for colour in self.colours)
