"""A lesson in play: the device first shows a move being made, and then asks for it."""

from __future__ import annotations

from glowtown.keys import KEY_NAMES, MENU, B
from glowtown.play import play
from glowtown.saves.record import Record
from glowtown.shell.parts import TEACHING
from glowtown.view import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.picture import Picture
    from glowtown.play.course import Series
    from glowtown.shell.screen import Screen
    from glowtown.shell.shell import Shell

_LOOK_MS = 700
_KEY_MS = 450
_RESULT_MS = 1100
# With a display, the sentence is read meanwhile, so the showing goes on until a press.
_SHOWINGS_WITH_NO_DISPLAY = 2


class Teaching(play.Play):
    module = TEACHING
    course: Series
    # While a move is being shown: the game that the player gets afterwards.
    _asked: Record | None = None

    def begin(self, record: Record) -> None:
        if record.is_touched or not self.course.shown:
            super().begin(record)
            return
        record.save(self.shell.store)
        self._asked = record
        self._showings = 0
        self._show(self.course.shown)

    def press(self, key: int) -> None:
        if not self._asked:
            super().press(key)
        elif key == B:
            self.shell.close()
        else:
            self._ask(self._asked)
            if key == MENU:
                super().press(key)

    def release(self, key: int) -> None:
        if not self._asked:
            super().release(key)

    def tick(self, elapsed: int) -> None:
        super().tick(elapsed)
        game = self.history.game
        is_computers_turn = not game.over and self.record.seats[game.turn] != PERSON
        if not self._asked or self.view.busy or is_computers_turn and self._keys:
            return
        self._wait -= elapsed
        if self._wait > 0:
            return
        if self._keys:
            self._press_for_player(self._keys.pop(0))
        elif self._showings >= _SHOWINGS_WITH_NO_DISPLAY and not self.shell.has_display:
            self._ask(self._asked)
        elif self.course.shown:
            self._show(self.course.shown)

    def celebrate(self) -> None:
        if not self._asked:
            super().celebrate()

    def illustrate(self, picture: Picture) -> bool:
        return not self._asked and super().illustrate(picture)

    def caption(self) -> tuple[str, str, str]:
        if not self._asked:
            return super().caption()
        text = self.shell.text
        keys = text("shell.keys_try") if self.shell.has_display else ""
        return self.course.title, text(self.course.idea), keys

    def _show(self, shown: Record) -> None:
        copy = Record(shown.game, shown.kind, shown.setup, shown.seats)
        copy.moves = list(shown.moves)
        self._keys = self.course.keys.split()
        self._wait: int = _LOOK_MS
        self._showings += 1
        self.set_up(copy, False)
        self.shell.say("")

    def _press_for_player(self, name: str) -> None:
        if name != "wait":
            super().press(KEY_NAMES.index(name))
            super().release(KEY_NAMES.index(name))
            self.shell.say("")  # nothing may cover the sentence, or the move
            self.shell.redraw()
        self._wait = _KEY_MS if self._keys else _RESULT_MS

    def _ask(self, record: Record) -> None:
        self._asked = None
        self.shell.sound("choose")
        super().begin(record)


def screen(shell: Shell, record: Record, course: Series) -> Screen:
    return play.screen(shell, record, course, Teaching)
