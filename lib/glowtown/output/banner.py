"""Captions on a grid with no display: text that crosses seven of its rows.

It moves a letter at a time. Gliding by columns at a pace fit for reading would flash each LED
that it passes five times a second. Where it would cross the very picture that it speaks of, the
two take turns.
"""

from __future__ import annotations

from glowtown.ink import DIM, HUE_MASK, MID, OFF, STYLE_MASK, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.shell.screen import Screen
    from glowtown.shell.shell import Shell

ROWS = 7
_STEP_MS = 250
_SHORTEST_STEP = 4  # columns
# Text starts on the grid and rests, so that its first word can be read at once.
_REST_MS = 500
_SHORT_TEXT_MS = 1500
# A message holds back this long, so that what it speaks of is seen first.
_LOOK_FIRST_MS = 700
_ADMIRE_MS = 7000  # as long as any game's show of a win
_PICTURES_TURN_MS = 2500
_WORDS_TURN = 16  # steps, and then to the end of a word
_LEGEND_AFTER_MS = 4000
_LEGENDS_REMEMBERED = 24
# By style, how much an LED is missed behind text: scenery not at all, pieces a little, and most
# what pulses or blinks, which is what the player is deciding on.
_IN_PLAY = 16
_WORTH = bytes((0, 0, 1, 2, 2, _IN_PLAY, _IN_PLAY, 2) + (0,) * 8)
# Up to this many such LEDs stay in front of the text.
_MOST_IN_FRONT = 8


class Banner:
    """Loops a screen's headline, and runs a message once. The keys' meanings run once for each
    new set of them, when the player hesitates, so that they do not keep hiding the board."""

    working = False

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._text = ""
        self._is_message = self._is_new = self._takes_turns = False
        self._columns = b""
        self._backdrop = b""
        self._in_front: list[tuple[int, int]] = []
        self._top = self._holding_back = 0
        self._offset = self._steps = 0
        self._wait = 0
        self._legend_wait = 0
        self._legends_told: list[str] = []

    def say(self, message: str) -> None:
        self._start(message)
        self._is_message = bool(message)
        self._shell.redraw()

    def dismiss(self) -> None:
        if self._is_message:
            self.say("")

    def before_leds(self, screen: Screen, frame: Frame, redrawn: bool, elapsed: int) -> bool:
        """Returns whether it painted on `frame`."""
        if redrawn and not self._is_message:
            self._legend_wait = _LEGEND_AFTER_MS
            headline = screen.headline()
            if headline != self._text:
                self._start(headline)
        if not self._text:
            self._tell_legend_when_due(screen, elapsed)
            return False
        if redrawn and self._is_new:
            self._is_new = False
            self._holding_back = self._first_look_ms(screen, frame)
        if self._holding_back > 0:
            self._holding_back -= elapsed
            if self._holding_back > 0:
                return False
            redrawn = True
        if not self._columns:
            self._columns = self._shell.board.lettering(self._text.replace("\n", "  "))
            if len(self._columns) <= frame.size:
                self._wait = _SHORT_TEXT_MS
        if redrawn:
            self._place(screen, frame)
        if self._takes_turns and screen.busy:  # a move must be seen
            self._holding_back = _STEP_MS
            self._shell.redraw()
            return False
        if redrawn:
            self._fade_backdrop(frame)
        self._wait -= elapsed
        if self._wait <= 0:
            self._wait = _STEP_MS
            self._scroll(frame.size)
            if self._holding_back > 0 or not self._text:
                return False
        elif not redrawn:
            return False
        self._paint(frame)
        return True

    def after_leds(self, screen: Screen) -> None:
        pass

    def _start(self, text: str) -> None:
        self._text = text
        # Lettered on the next frame: callers of `say` may have little stack left.
        self._columns = b""
        self._offset = self._steps = self._holding_back = 0
        self._wait = _REST_MS
        self._is_new, self._takes_turns = True, False

    def _first_look_ms(self, screen: Screen, frame: Frame) -> int:
        if self._is_message:
            return _ADMIRE_MS if getattr(screen, "fireworks", None) else _LOOK_FIRST_MS
        self._place(screen, frame)
        return _PICTURES_TURN_MS if self._takes_turns else 0

    def _place(self, screen: Screen, frame: Frame) -> None:
        """A message takes the emptiest rows, and a headline the last."""
        size, cells = frame.size, frame.cells
        top = last = size - ROWS
        if self._is_message or screen.explains:
            rows = [_worth(cells[y * size : (y + 1) * size]) for y in range(size)]
            hidden = [sum(rows[y : y + ROWS]) for y in range(last + 1)]
            while self._is_message and hidden[top] > min(hidden):
                top -= 1
            self._takes_turns = self._takes_turns or hidden[top] > 0
        self._top = (last // 2 if self._takes_turns else top) * size

    def _scroll(self, size: int) -> None:
        columns = self._columns
        if self._offset + size >= len(columns):  # its end is in sight, and has had a rest
            self._offset = 0
            self._give_way()
            self.dismiss()
            return
        self._offset += _SHORTEST_STEP
        while self._offset < len(columns) and columns[self._offset - 1]:
            self._offset += 1
        self._steps += 1
        if self._offset + size >= len(columns):
            self._wait = _REST_MS + _STEP_MS
        elif self._takes_turns and self._steps >= _WORDS_TURN and not columns[self._offset]:
            self._give_way()

    def _give_way(self) -> None:
        self._wait, self._steps = _REST_MS, 0
        if self._takes_turns:
            self._holding_back = _PICTURES_TURN_MS
            self._shell.redraw()

    def _tell_legend_when_due(self, screen: Screen, elapsed: int) -> None:
        if self._legend_wait > 0:
            self._legend_wait -= elapsed
            if self._legend_wait <= 0:
                keys = screen.caption()[2]
                view = getattr(screen, "view", None)
                if keys not in self._legends_told and (not view or view.scrolls_legend):
                    self._legends_told = self._legends_told[-_LEGENDS_REMEMBERED:] + [keys]
                    self.say(keys)

    def _fade_backdrop(self, frame: Frame) -> None:
        """Pieces stay in sight behind the text. Scenery and white would blur the letters."""
        cells, band = frame.cells, ROWS * frame.size
        if self._takes_turns:
            frame.clear()
        in_play = []
        for cell in range(self._top, self._top + band):
            ink = cells[cell]
            if ink:
                worth = _WORTH[ink & STYLE_MASK]
                if worth == _IN_PLAY:
                    in_play.append((cell, ink))
                cells[cell] = ink & HUE_MASK | DIM if worth and ink & HUE_MASK != WHITE else OFF
        self._in_front = in_play if len(in_play) <= _MOST_IN_FRONT else []
        self._backdrop = frame.keep()

    def _paint(self, frame: Frame) -> None:
        size = frame.size
        frame.restore(self._backdrop)
        columns = self._columns
        for x in range(min(size, len(columns) - self._offset)):
            bits = columns[self._offset + x]
            cell = self._top + x
            while bits:
                if bits & 1:
                    frame.cells[cell] = WHITE | MID
                bits >>= 1
                cell += size
        for cell, ink in self._in_front:
            frame.cells[cell] = ink


def _worth(cells: bytearray) -> int:
    return sum(_WORTH[ink & STYLE_MASK] for ink in cells)
