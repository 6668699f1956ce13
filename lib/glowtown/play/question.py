"""What stands between a player and the loss of a saved game: a question, or an apology."""

from __future__ import annotations

from glowtown.icons import PLAY, QUESTION, RESUME
from glowtown.ink import BRIGHT, ORANGE
from glowtown.saves.ids import ENDLESS_PACK, SET_ASIDE
from glowtown.saves.record import forget_record, game_key, saved_record, slot_key
from glowtown.shell import modules
from glowtown.shell.menu import Item, Menu
from glowtown.shell.parts import ENDLESS, OPENING
from glowtown.shell.sign import Sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.play.course import Course
    from glowtown.saves.record import Record
    from glowtown.shell.shell import Shell


def replace_saved(shell: Shell, record: Record, course: Course, module: str) -> Menu:
    """Asked before `record` takes the slot of a game that someone has played in."""

    def keep() -> None:
        with modules.Borrowed(OPENING) as opening:
            opening.resume(shell, record.game, record.slot)

    def replace() -> None:
        saved = saved_record(shell.store, record.game, record.slot)
        if saved and saved.pack_id == ENDLESS_PACK:
            modules.load(ENDLESS).add(shell.store, record.game, False, False)
        forget_record(shell.store, record.game, record.slot)
        shell.close()
        shell.later(shell.open, module, record, course)

    def answers() -> list[Item]:
        return [
            Item(shell.text("shell.keep_saved"), RESUME, keep),
            Item(shell.text("shell.replace_saved"), PLAY.replace(b"G", b"O"), replace),
        ]

    return Menu(shell, "shell.unfinished" + str(record.slot), answers)


class SetAside(Sign):
    """A record that cannot be replayed leaves its slot. Its start is kept for a bug report."""

    icon = QUESTION.replace(b"C", b"#")
    ink = ORANGE | BRIGHT

    def __init__(self, shell: Shell, record: Record, slot: int) -> None:
        super().__init__(shell)
        store, game = shell.store, record.game
        store.put(game_key(game, SET_ASIDE), store.get(slot_key(store, game, slot)) or b"")
        forget_record(store, game, slot)
        self.title = shell.text("shell." + game)
        self.status = shell.text("shell.set_aside")
        self.keys = shell.text("shell.keys_ok")

    def press(self, key: int) -> None:
        self.shell.close()


screen = SetAside
