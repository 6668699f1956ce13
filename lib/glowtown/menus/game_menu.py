"""The menu of any game, made from its entry."""

from __future__ import annotations

from glowtown.icons import PLAY, QUESTION, number
from glowtown.ink import GREEN, WHITE
from glowtown.menus import opening
from glowtown.menus.shelf import Shelf
from glowtown.play import lessons
from glowtown.saves.ids import LAST_PACK
from glowtown.saves.record import LESSON, game_key
from glowtown.shell import modules
from glowtown.shell.menu import Item, Menu
from glowtown.shell.parts import ITS_MENU, RUSH_START, SEATING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.entry import Entry
    from glowtown.shell.screen import Screen
    from glowtown.shell.shell import Shell

_STOPWATCH = b"""
..WWW..
.OOOOO.
O..W..O
O..W..O
O..WW.O
O.....O
.OOOOO."""


def screen(shell: Shell, game: str) -> Screen:
    if modules.exists(game + ITS_MENU):
        its_own: Screen = modules.load(game + ITS_MENU).screen(shell)
        return its_own
    shelf = Shelf(shell, game)
    entry = shelf.entry
    text = shell.text

    def rush() -> None:
        shell.enter(game, RUSH_START, game)

    def sit_down() -> None:
        shell.open(SEATING, entry.table(shell))

    def play_anew() -> None:
        opening.play_next_puzzle(shell, entry, shelf.labels)

    def list_lessons() -> None:
        shell.push(_lesson_list(shell, entry))

    def items() -> list[Item]:
        listed = shelf.resume_items()
        to_do = lessons.still_to_do(shell, entry)
        is_new_to_it = not shell.store.get(game_key(game, LAST_PACK))
        if to_do and is_new_to_it and LESSON not in opening.saved_slots(shell, game):
            first = to_do[0]
            listed.append(
                Item(text("shell.learn"), PLAY, lambda: opening.learn(shell, entry, first))
            )
        if entry.table_key:
            listed.append(Item(text(entry.table_key), entry.table_icon, sit_down, hue=entry.hue))
        elif not shelf.labels and not entry.needs_packs:
            listed.append(Item(text("shell.new_game"), PLAY, play_anew))
        listed += shelf.next_puzzle_items() + shelf.picker_items() + entry.menu_items(shell)
        if shelf.labels.has_graded:
            listed.append(Item(text("shell.rush"), _STOPWATCH, rush))
        if entry.lessons and not entry.teaches_in_packs:
            listed.append(Item(text("shell.lessons"), QUESTION, list_lessons))
        return listed

    return Menu(shell, "shell." + game, items)


def _lesson_list(shell: Shell, entry: Entry) -> Menu:
    to_do = lessons.still_to_do(shell, entry)

    def item(lesson: int) -> Item:
        is_done = lesson not in to_do
        label = lessons.lesson_name(shell, entry.game, lesson) + " ✓" * is_done
        hue = GREEN if is_done else WHITE
        return Item(label, number(lesson), lambda: opening.learn(shell, entry, lesson), hue=hue)

    return Menu(shell, "shell.lessons", lambda: [item(n + 1) for n in range(entry.lessons)])
