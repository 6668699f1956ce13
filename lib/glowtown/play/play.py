"""Any game in play: undo, hints, opponents, saving and the win, once for all of them."""

from __future__ import annotations

from glowtown.chance import Chance
from glowtown.keys import MENU, A, B
from glowtown.play.course import Course
from glowtown.play.history import History
from glowtown.saves.ids import ENDLESS_PACK, NO_PACK
from glowtown.saves.record import PUZZLE, forget_record
from glowtown.shell import modules
from glowtown.shell.parts import (
    ADVICE,
    ENDLESS,
    GATE,
    ITS_HINTS,
    ITS_OPPONENTS,
    PAUSE,
    PLAY_SCREEN,
    QUESTION_SCREEN,
)
from glowtown.shell.screen import Screen
from glowtown.view import NO_MOVE, PERSON, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from glowtown.frame import Frame
    from glowtown.picture import Picture
    from glowtown.play.advice import Advice
    from glowtown.play.fireworks import Fireworks
    from glowtown.saves.record import Record
    from glowtown.shell.shell import Shell
    from glowtown.view import View

# Long enough to follow what a computer does, however fast it thinks.
_OPPONENT_PAUSE_MS = 450


class Play(Screen):
    module = PLAY_SCREEN
    offers_hints = True
    view: View
    history: History
    _is_covered: bool
    _advice: Advice | None
    # An opponent's thinking, what it came to, and how long to hold that back.
    _thinking: Iterator[Any] | None
    _answer: Any
    _pause: int

    def __init__(self, shell: Shell, record: Record, course: Course | None = None) -> None:
        super().__init__(shell)
        self.course = course or Course()
        modules.tidy_heap()
        self.begin(record)
        self._own_modules = modules.loaded()

    def begin(self, record: Record) -> None:
        self.set_up(record, self.course.is_kept)
        if self._is_kept and not record.is_resumed:
            self.shell.notice("play")

    def set_up(self, record: Record, is_kept: bool) -> None:
        # The new game needs the gaps in the heap that the last one leaves.
        self.view = self.history = None  # type: ignore[assignment]
        view_class = modules.load(record.view_module).VIEW
        self.record = record
        self.history = History(view_class.rules, record)
        self.view = view_class(self.shell, self.history.game, record.seats, self.course.tip)
        if record.turn_so_far:
            self.view.take_up(record.turn_so_far)
        self._is_kept = is_kept
        self._streak = ""  # what an endless solve adds to its verdict
        self.fireworks: Fireworks | None = None
        self.uncovered()
        self._position_changed()

    def covered(self) -> None:
        """Whatever lies over the game gets the heap of its opponents, hints and passing shows."""
        if not self._is_covered:
            self._is_covered = True
            self._thinking = None  # it starts again, and comes to the same move
            modules.unload_all_but(self._own_modules)

    def uncovered(self) -> None:
        self._is_covered = False
        self._lacks_opponents = self.record.kind != PUZZLE and max(self.record.seats) != PERSON

    def press(self, key: int) -> None:
        if self._advice and self._advice.is_thinking:
            self._advice.cancel()
        elif key == MENU:
            self.shell.open(PAUSE, self)
        elif self.view.busy:
            self.view.hurry()
        elif self.fireworks:
            self._leave(key, self.fireworks)
        elif not (self._strength or self._is_over):
            self._obey(self.view.press(key))

    def release(self, key: int) -> None:
        move = self.view.release(key)
        if not (self._strength or self._is_over or self.view.busy):
            self._obey(move)

    def tick(self, elapsed: int) -> None:
        view, advice = self.view, self._advice
        was_busy = view.busy
        view.tick(elapsed)
        if was_busy and not view.busy:
            self._note_turn_so_far()
        if self.fireworks:
            self.fireworks.tick(elapsed)
        elif self._is_over and not view.busy:
            self.celebrate()
        elif self._strength and not view.busy:
            self._let_computer_play(elapsed)
        if advice and advice.is_thinking:
            advice.tick(elapsed)
        elif self.shell.has_spare_time:
            self._do_some_work()
        self.busy = view.busy or self._thinking is not None or bool(advice and advice.is_thinking)

    def undo(self) -> None:
        if self.history.undo():
            self.shell.sound("back")
            self._jump()
        else:
            has_moved = len(self.record.moves) > self.record.given
            self.shell.refuse(self.shell.text("shell.too_late" if has_moved else "shell.no_undo"))

    def redo(self) -> None:
        self.history.redo()
        self._jump()

    def restart(self) -> None:
        self.history.restart()
        self.shell.notice("restart")
        self._jump()

    def hint(self) -> None:
        advice = self._advice = self._advice or modules.load(ADVICE).Advice(self)
        advice.ask()
        self.busy = advice.is_thinking

    def save(self) -> None:
        if not self._is_kept:
            return
        record, shell = self.record, self.shell
        if self._is_over:
            forget_record(shell.store, record.game, record.slot)
            if not record.lesson or self.has_person_won:
                self.course.won(record)
            if record.pack_id == ENDLESS_PACK and not self._streak:
                with modules.Borrowed(ENDLESS) as endless:
                    solves, streak, _ = endless.add(shell.store, record.game, True, record.hinted)
                self._streak = "\n" + shell.text("feats.streak", solves, streak)
            return
        record.turn_so_far = self.view.turn_so_far()
        if not record.save(shell.store):
            shell.say(shell.text("shell.too_long"))

    @property
    def has_person_won(self) -> bool:
        return any(self.record.seats[seat] == PERSON for seat in self.history.game.winners())

    def celebrate(self) -> None:
        from glowtown.play.fireworks import Fireworks

        cheer = self.has_person_won or PERSON not in self.record.seats
        self.shell.sound("win" if cheer else "bad")
        has_winner = bool(self.history.game.winners())
        self.fireworks = Fireworks(
            self, self.view.victory_hue(), has_winner, self.record.kind != PUZZLE
        )
        if self._is_kept:
            self.shell.notice("solve" if self.record.kind == PUZZLE else "finish")

    def draw(self, frame: Frame) -> None:
        # There is no time in a frame for both the fireworks and the board.
        if self.fireworks and self.fireworks.draw(frame):
            return
        self.view.draw(frame)
        if self._advice:
            self._advice.draw(frame)

    def sketch(self, frame: Frame) -> bool:
        return not self.fireworks and self.view.sketch(frame)

    def illustrate(self, picture: Picture) -> bool:
        return not self.fireworks and self.view.illustrate(picture)

    def caption(self) -> tuple[str, str, str]:
        title, status, keys = self.view.caption()
        if self.fireworks:
            text = self.shell.text
            is_lost_lesson = self.record.lesson and not self.has_person_won
            keys = text("shell.keys_again" if is_lost_lesson else "shell.keys_over")
            if self.record.kind == PUZZLE:
                title = self.course.title or title
                status = self._verdict()
        return (
            title or self.course.title or self.shell.text("shell." + self.record.game),
            status,
            keys,
        )

    def _verdict(self) -> str:
        record, text = self.record, self.shell.text
        is_flawless = record.is_clean and record.pack_id not in (NO_PACK, ENDLESS_PACK)
        verdict = "_with_help" if record.hinted else "_flawlessly" if is_flawless else ""
        return text("shell.solved" + verdict) + self._streak

    def _obey(self, move: int) -> None:
        if move == UNDO:
            self.undo()
        elif move == NO_MOVE:
            self._note_turn_so_far()
        elif reason := self.history.game.refusal(move):
            self.shell.refuse(self.shell.text(reason))
            self._note_turn_so_far()
        else:
            self.view.moving(move)
            self.history.make(move)
            self.view.moved(move)
            self._position_changed()

    def _note_turn_so_far(self) -> None:
        if not self._is_over and self.view.turn_so_far() != self.record.turn_so_far:
            self.save()

    def _jump(self) -> None:
        self.fireworks = None
        self.view.jumped(self.history.game)
        self._position_changed()

    def _position_changed(self) -> None:
        game = self.history.game
        self._is_over = game.over
        self._strength = PERSON if game.over else self.record.seats[game.turn]
        self._thinking = self._answer = self._advice = None
        self._pause = _OPPONENT_PAUSE_MS
        self.save()
        self.shell.redraw()

    def _let_computer_play(self, elapsed: int) -> None:
        record, game = self.record, self.history.game
        self._pause = max(0, self._pause - elapsed)
        if self._answer is not None:
            if not self._pause:
                self._obey(self._answer[1] if record.kind == PUZZLE else self._answer)
        elif self._thinking is None and record.kind == PUZZLE:
            self._thinking = modules.load(record.game + ITS_HINTS).advise(game)
        elif self._thinking is None:
            # Seeded by the record, so that undo and resume meet the same reply.
            chance = Chance(sum(record.setup) * 256 + sum(record.moves))
            opponents = modules.load(record.game + ITS_OPPONENTS)
            self._thinking = opponents.choose(game, self._strength, chance)

    def _do_some_work(self) -> None:
        if self._thinking is not None:
            self._answer = next(self._thinking)
            if self._answer is not None:
                self._thinking = None
        elif self._lacks_opponents and not self._is_over:
            # Now, rather than with a stutter at the first computer's turn.
            self._lacks_opponents = False
            modules.load(self.record.game + ITS_OPPONENTS)
        else:
            self.course.work()

    def _leave(self, key: int, fireworks: Fireworks) -> None:
        if not fireworks.lets_through_a_press():
            return
        following = self.course.following() if key == A else None
        if following:
            self.shell.sound("choose")
            self.begin(following)
        elif key in (A, B) and self.shell.screens[-1] is self and not self.shell.is_changing:
            self.shell.close()


def screen(
    shell: Shell, record: Record, course: Course | None = None, kind: type[Play] = Play
) -> Screen:
    """Play, unless a saved game would be lost by it, or `record` is one that does not replay."""
    course = course or Course()
    if course.is_kept and not (record.is_resumed or record.is_touched):
        with modules.Borrowed(GATE) as gate:
            admitted = gate.admit(shell, record)
        if not admitted:
            question: Screen = modules.load(QUESTION_SCREEN).replace_saved(
                shell, record, course, kind.module
            )
            return question
        record = admitted
    if not record.is_resumed:
        return kind(shell, record, course)
    try:
        play = kind(shell, record, course)
        play.draw(shell.frame)  # a damaged set-up may show only here
        play.caption()
    except MemoryError:
        raise
    except Exception:  # each runtime has its own error for short or malformed bytes
        apology: Screen = modules.load(QUESTION_SCREEN).SetAside(shell, record, record.slot)
        return apology
    return play
