"""All that the shell knows of a game besides its rules and its views. See docs/code/new-game.md.

A game's `entry.py` subclasses `Entry`, overrides what it needs, and names an instance ENTRY. Its
name and its one sentence are the words `GAME.name` and `GAME.about`. The file is read for menus
and unloaded in play, so it should import anything large inside the method that needs it.
"""

from __future__ import annotations

from glowtown.ink import ORANGE
from glowtown.saves.record import PUZZLE, TABLE, Record
from glowtown.shell import modules
from glowtown.shell.parts import ITS_ENTRY, ITS_HINTS, ITS_MENU, ITS_OPPONENTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.menus.seating import Table
    from glowtown.shell.menu import Item
    from glowtown.shell.shell import Shell

DEMONSTRATOR = b"\2"  # a seat for the middle strength of computer
_DEMONSTRATED_LEVELS = (1, 2, 3)


class Lesson:
    """The player is shown `keys` being pressed in the game `shown`, and then plays `record`.

    `keys` is such as "right a wait a". With no `shown`, play begins at once.
    """

    def __init__(self, record: Record, shown: Record | None = None, keys: str = "") -> None:
        self.record = record
        self.shown = shown
        self.keys = keys


class Entry:
    game = ""  # filled in by `entry_of`
    # 7x7, for `Frame.stamp`, whose `#` and flowing digits take `hue`.
    icon = b"\n.#####.\n.#...#.\n.#.W.#.\n.#...#.\n.#####."
    hue = ORANGE
    # Whether it has a `sheets/marquee.txt` for the attract loop. See docs/code/display.md.
    has_marquee = False
    # A module whose screen the attract loop opens in place of `demonstration`. It closes itself
    # within a minute, heeds `shell.reduced_motion`, and gives `kiosk.any_button` as its keys.
    trailer = ""
    # For each mode that its packs may have, the five hues of its bars. Its name is `GAME.MODE`.
    modes: dict[str, bytes] = {}
    # A game that is played at a table gives the words key and the icon of that menu item.
    table_key = ""
    table_icon = b""
    lessons = 0  # how many; lesson N has the words `GAME_lessons.nameN` and `.ideaN`
    # If True it has no lessons in its menu: lesson N is shown before a pack's puzzle with tip N.
    teaches_in_packs = False

    @property
    def needs_packs(self) -> bool:
        """Whether its puzzles come only from packs, so that `new_setup` must not be asked."""
        return bool(self.modes or self.table_key)

    def table(self, shell: Shell) -> Table:
        """The seats and options of a new table game."""
        raise NotImplementedError

    def lesson(self, number: int) -> Lesson:
        """Counted from 1."""
        raise NotImplementedError

    def new_setup(self, seed: int) -> bytes:
        """For a solo game that has no packs: a fresh set-up."""
        return seed.to_bytes(3, "little")

    def menu_items(self, shell: Shell) -> list[Item]:
        """Whatever its menu offers besides lessons, a table and packs."""
        return []

    def demonstration(self, shell: Shell, seed: int) -> Record | None:
        """A game that plays itself for the attract loop. With None, only the title shows."""
        game = self.game
        has_own_menu = modules.exists(game + ITS_MENU)
        if self.table_key:
            return Record(game, TABLE, self.table(shell).setup(seed), DEMONSTRATOR * 2)
        if has_own_menu and modules.exists(game + ITS_OPPONENTS):
            deal = getattr(modules.load(game + ITS_MENU), "demo_setup", None)
            return Record(game, TABLE, deal(seed), DEMONSTRATOR * 2) if deal else None
        if not modules.exists(game + ITS_HINTS):
            return None
        setup = self.some_puzzle(shell, seed)
        if setup is None and not (has_own_menu or self.needs_packs):
            setup = self.new_setup(seed)
        return None if setup is None else Record(game, PUZZLE, setup, DEMONSTRATOR)

    def some_puzzle(self, shell: Shell, seed: int) -> bytes | None:
        """The set-up of a puzzle from the drive, of a middle level if there is one."""
        from glowtown.play import packs

        board = shell.board
        labels = packs.Catalogue(board.root, self.game, _DEMONSTRATED_LEVELS, (), board.power)
        if not labels:
            return None
        try:
            label = labels[seed % len(labels)]
            return packs.load(shell.board.root, label).setup((seed >> 8) % label.count)
        except (OSError, ValueError):
            return None

    def check(self, record: Record) -> None:
        """Raise ValueError to refuse a saved record. The shell itself checks each of its moves."""

    def resume(self, shell: Shell, record: Record) -> bool:
        """Open a saved puzzle that came from one of `menu_items`, and return True."""
        return False


def entry_of(game: str) -> Entry:
    has_entry = modules.exists(game + ITS_ENTRY)
    entry: Entry = modules.load(game + ITS_ENTRY).ENTRY if has_entry else Entry()
    entry.game = game
    return entry
