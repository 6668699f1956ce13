"""The Routes menu."""

from __future__ import annotations

from glowtown.play.course import Course
from glowtown.play.shelf import Shelf
from glowtown.shell import modules
from glowtown.shell.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.saves.record import Record
    from glowtown.shell.shell import Shell

ENDLESS_PACK = 255

_ENDLESS_ICON = b"""
.......
.RR.BB.
R..W..B
R..W..B
.RR.BB."""

_EDITOR_ICON = b"""
.....RR
....YYR
...YYY.
..YYY..
.YYY...
.WY....
.WW...."""


def screen(shell: Shell) -> Menu:
    shelf = Shelf(shell, "routes")

    def course_of(record: Record) -> Course:
        if record.pack_id != ENDLESS_PACK:
            return Course()
        course: Course = modules.load("routes.workshop.endless_screen").course(shell, record)
        return course

    def item(name: str, icon: bytes) -> Item:
        return Item(
            shell.text("routes." + name),
            icon,
            lambda: shell.open("routes.workshop." + name + "_screen"),
        )

    def items() -> list[Item]:
        listed = shelf.resume_items(course_of) + shelf.next_puzzle_items() + shelf.picker_items()
        return listed + [item("endless", _ENDLESS_ICON), item("editor", _EDITOR_ICON)]

    return Menu(shell, "shell.routes", items)
