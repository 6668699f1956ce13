"""The hints for one position. Each tells more: whether anything is wrong, where, then the move."""

from __future__ import annotations

from glowtown.ink import FLOW, FLOW_LENGTH, WHITE
from glowtown.saves.record import PUZZLE
from glowtown.shell import modules
from glowtown.shell.parts import ITS_HINTS
from glowtown.view import NO_MOVE, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.frame import Frame
    from glowtown.play.play import Play

_SHOW_THINKING_MS = 300
_GIVE_UP_MS = 4500  # the search's code takes up to half a second to load
_VERDICT = 0
_PLACE = 1
_MOVE = 2


class Advice:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._search: Iterator[tuple[bool, int] | None] | None = None
        self._answer: tuple[bool, int] | None = None
        self._thought_for = 0
        record = play.record
        self._step = _VERDICT if record.kind == PUZZLE and record.moves else _PLACE

    @property
    def is_thinking(self) -> bool:
        return self._search is not None

    def ask(self) -> None:
        if self._answer:
            self._tell(*self._answer)
        else:
            self._thought_for = 0
            self._search = self._searching()

    def cancel(self) -> None:
        self._stop("hint_cancelled")

    def tick(self, elapsed: int) -> None:
        if self._search is None:
            return
        shell = self._play.shell
        if self._thought_for < _SHOW_THINKING_MS <= self._thought_for + elapsed:
            shell.redraw()
            if shell.has_display:
                shell.say(shell.text("shell.thinking"))
        self._thought_for += elapsed
        if self._thought_for >= _GIVE_UP_MS:
            self._stop("hint_gave_up")
        elif shell.has_spare_time:
            try:
                self._answer = next(self._search)
            except MemoryError:
                self._stop("hint_gave_up")
            if self._answer:
                self._search = None
                self._tell(*self._answer)

    def draw(self, frame: Frame) -> None:
        """A comet runs along the top row while it thinks."""
        if self.is_thinking and self._thought_for >= _SHOW_THINKING_MS:
            for x in range(frame.size):
                frame.dot(x, 0, WHITE | FLOW + x % FLOW_LENGTH)

    def _searching(self) -> Iterator[tuple[bool, int] | None]:
        play = self._play
        return modules.load(play.record.game + ITS_HINTS).advise(play.history.game)  # type: ignore[no-any-return]

    def _tell(self, is_wrong: bool, move: int) -> None:
        step = self._step
        self._step = min(step + 1, _MOVE)
        if move == NO_MOVE:
            key = "hint_none"
        elif step == _VERDICT:
            key = "hint_wrong" if is_wrong else "hint_right"
        elif move == UNDO:
            key = "hint_undo"
        else:
            self._play.view.show_hint(move, step == _MOVE)
            key = "hint_place" if step == _PLACE else "hint_lift" if is_wrong else "hint_move"
        self._play.record.hinted = True
        self._play.save()
        self._stop(key)

    def _stop(self, key: str) -> None:
        shell = self._play.shell
        self._search = None
        shell.say(shell.text("shell." + key))
        shell.redraw()
