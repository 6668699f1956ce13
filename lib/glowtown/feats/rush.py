"""Rush: as many puzzles as one can solve in three minutes. The clock stops between puzzles."""

from __future__ import annotations

from glowtown.feats.scores import best_scores, draw_score, keep_best, listed
from glowtown.ink import BRIGHT, DIM, GREEN, MID, ORANGE, STYLE_MASK, WHITE
from glowtown.keys import MENU, A, B
from glowtown.play.course import Course
from glowtown.play.fireworks import Fireworks
from glowtown.play.play import Play
from glowtown.saves.record import PUZZLE, Record
from glowtown.shell.parts import RUSH_START

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.picture import Picture
    from glowtown.shell.shell import Shell

RUN_MS = 180_000
_HURRY_MS = 15_000
_SCORE_MS = 900
# The result takes no press for this long, and then only one that follows a pause in pressing.
_RESULT_MS = 3000
_PAUSE_MS = 600


class Rush(Play):
    offers_hints = False

    def __init__(self, shell: Shell, game: str, setups: list[bytes]) -> None:
        self._setups = setups
        self._earlier_best = best_scores(shell.store, game)
        self.score = 0
        self.time_left = RUN_MS
        self._score_shows_for = 0
        course = Course()
        course.is_kept = False
        super().__init__(shell, Record(game, PUZZLE, setups[0]), course)
        shell.notice("play")

    @property
    def is_record(self) -> bool:
        return self.score > max(self._earlier_best + [0])

    def press(self, key: int) -> None:
        if self._shows_puzzle:
            super().press(key)
        elif self.fireworks and self.fireworks.lets_through_a_press():
            if key == A:
                self.shell.enter(self.record.game, RUSH_START, self.record.game)
            elif key in (B, MENU):
                self.shell.close()

    def release(self, key: int) -> None:
        if self._shows_puzzle:
            super().release(key)

    def tick(self, elapsed: int) -> None:
        if self.fireworks:
            self.fireworks.tick(elapsed)
        elif self._score_shows_for:
            self._score_shows_for = max(0, self._score_shows_for - elapsed)
            if not self._score_shows_for:
                self.set_up(Record(self.record.game, PUZZLE, self._setups[self.score]), False)
                self.shell.notice("play")
        else:
            super().tick(elapsed)
            if not self.history.game.over:
                self._run_clock(elapsed)

    def celebrate(self) -> None:
        """Kept at once, so that leaving or a power cut costs a run none of its score."""
        self.score += 1
        keep_best(self.shell.store, self.record.game, self._earlier_best + [self.score])
        self.shell.notice("solve")
        self.shell.sound("good")
        self.shell.redraw()
        if self.score < len(self._setups):
            self._score_shows_for = _SCORE_MS
        else:
            self._finish()

    def draw(self, frame: Frame) -> None:
        if self.fireworks:
            draw_score(frame, self.score, GREEN if self.is_record else WHITE, self.is_record)
            self.fireworks.draw(frame)
        elif self._score_shows_for:
            draw_score(frame, self.score, GREEN, False)
            frame.fill(0, frame.size - 1, self._share_left(frame.size, RUN_MS), 1, ORANGE | MID)
        else:
            super().draw(frame)
            if self.time_left <= _HURRY_MS:
                self._draw_last_seconds(frame)

    def illustrate(self, picture: Picture) -> bool:
        return self._shows_puzzle and super().illustrate(picture)

    def caption(self) -> tuple[str, str, str]:
        text = self.shell.text
        if self.fireworks:
            best = listed(best_scores(self.shell.store, self.record.game) or [0])
            status = text("feats.rush_solved", self.score) + "\n" + text("feats.best", best)
            title = text("feats.new_record" if self.is_record else "feats.time_up")
            return title, status, text("feats.keys_again") if self.shell.has_display else ""
        minutes, seconds = divmod((self.time_left + 999) // 1000, 60)
        title = str(minutes) + ":" + str(100 + seconds)[1:] + " ★" + str(self.score)
        if self._score_shows_for:
            return title, text("feats.rush_solved", self.score), ""
        _, status, keys = super().caption()
        return title, status, keys

    @property
    def _shows_puzzle(self) -> bool:
        return not (self.fireworks or self._score_shows_for)

    def _run_clock(self, elapsed: int) -> None:
        second = (self.time_left - 1) // 1000
        self.time_left = max(0, self.time_left - elapsed)
        if not self.time_left:
            self._finish()
        elif second != (self.time_left - 1) // 1000:
            self.shell.redraw()
            if self.time_left <= _HURRY_MS:
                self.shell.sound("step")

    def _finish(self) -> None:
        """From now on it has `fireworks`, though they burst only for a record."""
        self.busy = False
        self.shell.say("")
        self.shell.sound("win" if self.is_record else "bad")
        self.fireworks = Fireworks(self, 0, self.is_record, is_silent=True)
        self.fireworks.deaf_for, self.fireworks.pause = _RESULT_MS, _PAUSE_MS

    def _share_left(self, width: int, of_ms: int) -> int:
        return (self.time_left * width + of_ms - 1) // of_ms

    def _draw_last_seconds(self, frame: Frame) -> None:
        """A fuse burns down along the bottom row, over the puzzle's scenery but not its pieces."""
        start = len(frame.cells) - frame.size
        for cell in range(start, start + self._share_left(frame.size, _HURRY_MS)):
            if frame.cells[cell] & STYLE_MASK <= DIM:
                frame.cells[cell] = ORANGE | BRIGHT


screen = Rush
