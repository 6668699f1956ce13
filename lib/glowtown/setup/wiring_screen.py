"""The guided set-up: finds a panel's wiring, the tiling and the colour order from a few presses.

Until the wiring is known nothing can be drawn or written, so the first questions are all one
question: which way does the light grow? It grows along the chain's first run of LEDs, then from
run to run, then along the second run. Tiled panels repeat that with a panel for each LED,
unless they lie in one line, which takes one question.
"""

from __future__ import annotations

from glowtown.ink import BLUE, BRIGHT, GREEN, MID, RED, WHITE
from glowtown.keys import DOWN, LEFT, MENU, RIGHT, UP, A, B
from glowtown.output.wiring import BY_COLUMNS, FROM_BOTTOM, FROM_RIGHT, ZIGZAG, panel_shape, turned
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.shell.shell import Shell

_GROW_MS = 1600
_DARK_MS = 600
_GIVE_UP_MS = 120_000
# The first, second and third byte of an LED are shown on these sides.
_SIDES = (LEFT, UP, RIGHT)
_INITIALS = {
    "R": b"##.\n#.#\n##.\n#.#\n#.#",
    "G": b"###\n#..\n#.#\n#.#\n###",
    "B": b"##.\n#.#\n##.\n#.#\n##.",
    "V": b"#.#\n#.#\n#.#\n#.#\n.#.",
}
_PROOF = b"""
...WW...
..WWWW..
.WWWWWW.
...WW...
...WW...
........
RR.GG.BB
RR.GG.BB"""


def initial(colour_name: str) -> bytes:
    return _INITIALS[colour_name[0].upper()]


def layout_of(first_run: int, run_to_run: int, second_run: int) -> int:
    both = (first_run, run_to_run)
    return (
        FROM_RIGHT * (LEFT in both)
        | FROM_BOTTOM * (UP in both)
        | BY_COLUMNS * (first_run in (UP, DOWN))
        | ZIGZAG * (second_run != first_run)
    )


class WiringGuide(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        grid = shell.board.profile["grid"]
        self._panel = width, height = panel_shape(grid)
        self._tiling = (shell.size // width, shell.size // height)
        self._directions = 3 if max(self._tiling) == 1 else 4 if min(self._tiling) == 1 else 6
        self._first_turn: int = grid.get("panel_turns", (0,))[0]
        self._answers: list[int] = []
        self._age = self._length = self._palette = 0
        self._try_answers()

    def press(self, key: int) -> None:
        shell, answers = self.shell, self._answers
        if key == MENU or key == B and not answers:
            self._leave()
        elif key == B:
            answers.pop()
            self._try_answers()
        elif not self._can_answer(key):
            shell.sound("refuse")
        elif key == A:
            shell.settings.palette = self._palette
            shell.settings.save()
            shell.sound("good")
            self._leave()
        else:
            answers.append(key)
            shell.sound("choose")
            self._try_answers()

    def tick(self, elapsed: int) -> None:
        self._age += elapsed
        if self._age >= _GIVE_UP_MS:
            self._leave()
        elif len(self._answers) < self._directions:
            moment = self._age % (_GROW_MS + _DARK_MS)
            length = moment * self._growth()[2] // _GROW_MS + 1 if moment < _GROW_MS else 0
            if length != self._length:
                self._length = length
                self.shell.redraw()

    def draw(self, frame: Frame) -> None:
        asked, size = len(self._answers), frame.size
        scale = size // 8
        if asked < self._directions:
            first, step, _ = self._growth()
            end, cells = first + self._length * step, frame.cells
            for cell, led in enumerate(self.shell.led_order):
                if first <= led < end:
                    cells[cell] = WHITE | MID
        elif asked < self._directions + 2:
            frame.fill(0, 3 * scale, scale, 4 * scale, RED | BRIGHT)
            frame.fill(2 * scale, 0, 4 * scale, scale, GREEN | BRIGHT)
            frame.fill(7 * scale, 3 * scale, scale, 4 * scale, BLUE | BRIGHT)
            frame.stamp(initial(self._colour_asked()), size * 5 // 16, size * 5 // 16, scale)
        else:
            frame.stamp(_PROOF, 0, 0, scale)

    def caption(self) -> tuple[str, str, str]:
        text, asked = self.shell.text, len(self._answers)
        keys = text("setup.keys_asking")
        if asked < self._directions:
            status = text("setup.which_way")
        elif asked < self._directions + 2:
            status = text("setup.which_side", self._colour_asked())
        else:
            settings, keys = self.shell.settings, text("setup.keys_keep")
            found = (settings.layout, settings.panel_layout, settings.colour_order)
            status = text("setup.proof", *found)
        title = text("setup.title", asked + 1, self._directions + 3)
        # With no display the keys would scroll over the question.
        return title, status, keys if self.shell.has_display or asked > self._directions + 1 else ""

    def _growth(self) -> tuple[int, int, int]:
        """The light's first LED on the wire, how many each step adds, and how many steps."""
        asked = len(self._answers)
        across, down = self._panel if asked < 3 else self._tiling
        unit = 1 if asked < 3 else self._panel[0] * self._panel[1]
        if asked % 3 == 0:
            # Either side may be the first run. A single line of panels is all one run.
            return 0, unit, min(across, down) if min(across, down) > 1 else across * down
        is_by_columns = self._answers[asked // 3 * 3] in (UP, DOWN)
        run, runs = (down, across) if is_by_columns else (across, down)
        return (0, run * unit, runs) if asked % 3 == 1 else (run * unit, unit, run)

    def _colour_asked(self) -> str:
        is_first = len(self._answers) == self._directions
        return self.shell.text("setup.red" if is_first else "setup.green")

    def _can_answer(self, key: int) -> bool:
        answers = self._answers
        asked = len(answers)
        if asked < self._directions:
            # Runs follow each other at right angles to their own direction.
            return key < A and (asked % 3 == 0 or (key ^ answers[-1]) & 1 == 1)
        if asked < self._directions + 2:
            return key in _SIDES and key not in answers[self._directions :]
        return key == A

    def _try_answers(self) -> None:
        """Drive the LEDs as far as is known, and in the order of the wire beyond that."""
        settings, answers = self.shell.settings, self._answers
        settings.load()
        self._palette = settings.palette
        settings.palette = settings.layout = settings.panel_layout = 0
        settings.colour_order = "RGB"
        if len(answers) >= self._directions:
            settings.layout = turned(layout_of(*answers[:3]), -self._first_turn)
            if self._directions == 4:
                settings.panel_layout = layout_of(*[answers[3]] * 3)
            elif self._directions == 6:
                settings.panel_layout = layout_of(*answers[3:6])
        if len(answers) == self._directions + 2:
            letters = {answers[-2]: "R", answers[-1]: "G"}
            settings.colour_order = "".join([letters.get(side, "B") for side in _SIDES])
        self._age = 0
        self._length = 1
        self.shell.apply_settings()

    def _leave(self) -> None:
        self.shell.restore_settings()
        self.shell.close()


screen = WiringGuide
