"""Any game in play: undo, hints, opponents, saving and the win, once for all of them."""

from __future__ import annotations

from glowtown.chance import Chance
from glowtown.keys import MENU, A, B
from glowtown.play.course import Course
from glowtown.play.fireworks import Fireworks
from glowtown.play.history import History
from glowtown.saves.record import LESSON, PUZZLE, forget_record
from glowtown.shell import modules
from glowtown.shell.screen import Screen
from glowtown.view import NO_MOVE, PERSON, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from glowtown.frame import Frame
    from glowtown.saves.record import Record
    from glowtown.shell.shell import Shell
    from glowtown.view import View

# Long enough to follow what a computer does, however fast it thinks.
_OPPONENT_PAUSE_MS = 450
_VERDICT = 0
_PLACE = 1
_MOVE = 2


class Play(Screen):
    # An opponent's or a hint's thinking, and what it came to.
    _work: Iterator[Any] | None
    _answer: Any
    _pause: int

    def __init__(self, shell: Shell, record: Record, course: Course | None = None) -> None:
        super().__init__(shell)
        self.course = course or Course()
        modules.tidy_heap()
        if record.kind != PUZZLE and max(record.seats) != PERSON:
            # Now, rather than with a stutter at the first computer's turn.
            modules.load(record.game + ".opponents")
        self._begin(record)

    def _begin(self, record: Record) -> None:
        view_class = modules.load(record.view_module).VIEW
        self.record = record
        self.history = History(view_class.rules, record)
        self.view: View = view_class(self.shell, self.history.game, record.seats, self.course.tip)
        self._is_kept = self.course.is_kept and record.kind != LESSON
        self.fireworks: Fireworks | None = None
        self._position_changed()
        if self.course.is_kept and not record.moves:
            self.shell.notice("play")
        if self._is_kept and self._is_over:  # a puzzle may need no move at all
            self.course.won(record)

    def press(self, key: int) -> None:
        if key == MENU:
            self.shell.open("play.pause", self)
        elif self.view.busy:
            self.view.hurry()
        elif self.fireworks:
            self._leave(key)
        elif self._strength:
            if key == B:
                self.undo()
        elif not self._is_over:
            self._obey(self.view.press(key))

    def release(self, key: int) -> None:
        move = self.view.release(key)
        if not (self._strength or self._is_over or self.view.busy):
            self._obey(move)

    def tick(self, elapsed: int) -> None:
        view = self.view
        view.tick(elapsed)
        self.busy = view.busy or self._work is not None
        if self.fireworks:
            self.fireworks.tick(elapsed)
        elif self._is_over and not view.busy:
            self._celebrate()
        elif self._strength and not view.busy:
            self._pause = max(0, self._pause - elapsed)
            if self._answer is not None and not self._pause:
                self._obey(self._answer[1] if self.record.kind == PUZZLE else self._answer)
            elif self._answer is None and self._work is None:
                self._work = self._thinking()
        if self.shell.has_spare_time:
            self._do_some_work()

    def undo(self) -> None:
        if self.history.undo():
            self.shell.sound("back")
            self._jump()
        else:
            self.shell.refuse(self.shell.text("shell.no_undo"))

    def redo(self) -> None:
        self.history.redo()
        self._jump()

    def restart(self) -> None:
        self.history.restart()
        self.shell.notice("restart")
        self._jump()

    def hint(self) -> None:
        """Each call tells more: whether anything is wrong, then where to look, then the move."""
        self.record.hinted = True
        self._save()
        if self._answer is None:
            self._work = self._thinking()
        else:
            self._give_hint()

    def draw(self, frame: Frame) -> None:
        self.view.draw(frame)
        if self.fireworks:
            self.fireworks.draw(frame)

    def sketch(self, frame: Frame) -> bool:
        return not self.fireworks and self.view.sketch(frame)

    def caption(self) -> tuple[str, str, str]:
        title, status, keys = self.view.caption()
        if self.fireworks:
            text = self.shell.text
            keys = text("shell.keys_over")
            if self.record.kind == PUZZLE:
                status = text("shell.solved_with_help" if self.record.hinted else "shell.solved")
        return title or self.course.title, status, keys

    def _obey(self, move: int) -> None:
        if move == UNDO:
            self.undo()
        elif move != NO_MOVE:
            reason = self.history.game.refusal(move)
            if reason:
                self.shell.refuse(self.shell.text(reason))
                return
            self.view.moving(move)
            self.history.make(move)
            self.view.moved(move)
            self._position_changed()
            self._save()

    def _jump(self) -> None:
        self.fireworks = None
        self.view.jumped(self.history.game)
        self._position_changed()
        self._save()

    def _position_changed(self) -> None:
        game = self.history.game
        self._is_over = game.over
        self._strength = PERSON if game.over else self.record.seats[game.turn]
        self._work = self._answer = None
        self._pause = _OPPONENT_PAUSE_MS
        self._hint_step = _VERDICT if self.record.moves else _PLACE
        self.shell.redraw()

    def _save(self) -> None:
        if self._is_kept and self._is_over:
            forget_record(self.shell.store, self.record.game)
            self.course.won(self.record)
        elif self._is_kept:
            self.record.save(self.shell.store)

    def _thinking(self) -> Iterator[Any]:
        record, game = self.record, self.history.game
        if record.kind == PUZZLE:
            work: Iterator[Any] = modules.load(record.game + ".hints").advise(game)
        else:
            # Seeded by the record, so that undo and resume meet the same reply.
            chance = Chance(sum(record.setup) * 256 + sum(record.moves))
            work = modules.load(record.game + ".opponents").choose(game, self._strength, chance)
        return work

    def _do_some_work(self) -> None:
        if self._work is None:
            self.course.work()
            return
        self._answer = next(self._work)
        if self._answer is not None:
            self._work = None
            if not self._strength:
                self._give_hint()

    def _give_hint(self) -> None:
        wrong, move = self._answer
        step = self._hint_step
        self._hint_step = min(step + 1, _MOVE)
        if move == NO_MOVE:
            key = "hint_none"
        elif step == _VERDICT:
            key = "hint_wrong" if wrong else "hint_right"
        elif move == UNDO:
            key = "hint_undo"
        else:
            self.view.show_hint(move, step == _MOVE)
            key = "hint_place" if step == _PLACE else "hint_lift" if wrong else "hint_move"
        self.shell.say(self.shell.text("shell." + key))
        self.shell.redraw()

    def _celebrate(self) -> None:
        seats = self.record.seats
        winners = self.history.game.winners()
        cheer = any(seats[seat] == PERSON for seat in winners) or PERSON not in seats
        self.shell.sound("win" if cheer else "bad")
        self.fireworks = Fireworks(self, self.view.victory_hue(), bool(winners))
        if self._is_kept and self.record.kind == PUZZLE:
            self.shell.notice("solve")

    def _leave(self, key: int) -> None:
        following = self.course.following() if key == A else None
        if following:
            self.shell.sound("choose")
            self._begin(following)
        elif key in (A, B) and self.shell.screens[-1] is self:
            self.shell.close()


screen = Play
