"""The Routes editor: pieces go down as arrows do in play, and the solver answers every change."""

from __future__ import annotations

from glowtown import ink
from glowtown.compass import DOWN, DX, DY, RIGHT, SIDE, square_name
from glowtown.keys import MENU, A, B
from glowtown.routes.art.grid_art import Art
from glowtown.routes.parts import EDITOR_MENU
from glowtown.routes.search import solutions
from glowtown.routes.workshop.draft import EMPTY, KIND_SHIFT, Draft
from glowtown.routes.workshop.editor_art import draw_badge, draw_draft, draw_pointer
from glowtown.saves.ids import EDITOR_DRAFT
from glowtown.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.frame import Frame
    from glowtown.picture import Picture
    from glowtown.shell.shell import Shell

# A verdict is 0, 1 or MANY solutions, or one of the last two.
MANY = 2
_COUNTING = 3
UNFINISHED = 4
_HUES = (ink.MAGENTA, ink.GREEN, ink.ORANGE, ink.YELLOW, ink.YELLOW)
_BADGE_MS = 1200
_UNDO_STEPS = 24
_MIDDLE = 2 * SIDE + 2


class Editor(Screen):
    _counting: Iterator[tuple[int, ...] | None]

    def __init__(
        self, shell: Shell, cursor: int = _MIDDLE, earlier: list[bytes] | None = None
    ) -> None:
        super().__init__(shell)
        self.draft = Draft(shell.store.get(EDITOR_DRAFT) or EMPTY)
        self.cursor = cursor
        self._art = Art(shell.size)
        self.earlier = earlier or []
        # While a piece is in hand: the offers, turned so that it is the first of the first.
        self._hand: list[list[int]] = []
        self._show(self.draft)

    def press(self, key: int) -> None:
        self._badge_ms = 0
        if key == MENU:
            if self._hand:
                self._lay()
            self.shell.open(EDITOR_MENU, self)
        elif self._hand:
            self._press_in_hand(key)
        elif key == B:
            self._undo()
        elif key != A:
            column, row = self.cursor % SIDE + DX[key], self.cursor // SIDE + DY[key]
            self.cursor = row % SIDE * SIDE + column % SIDE
            self.shell.sound("step")
        elif self.draft.piece_on(self.cursor) is None:
            self.shell.sound("choose")
            self._hold(self.draft.offers(self.cursor))
        else:
            self.shell.sound("lift")
            self.change(self.draft.with_piece(self.cursor, None))

    def change(self, setup: bytes) -> None:
        if setup != self.draft.setup:
            self.earlier = self.earlier[1 - _UNDO_STEPS :] + [self.draft.setup]
            self._adopt(setup)

    def tick(self, elapsed: int) -> None:
        if self.verdict == _COUNTING:
            if self.shell.has_spare_time:
                self._count_on()
        elif self._badge_ms:
            self._badge_ms = max(0, self._badge_ms - elapsed)
            if not self._badge_ms:
                self.shell.redraw()

    def draw(self, frame: Frame) -> None:
        draw_draft(frame, self._art, self._shown.puzzle)
        draw_pointer(frame, self._art, self.cursor, _HUES[self.verdict], bool(self._hand))
        if self._badge_ms and self.verdict <= MANY and frame.size > 8:
            draw_badge(frame, self.cursor, self.verdict, _HUES[self.verdict])

    def illustrate(self, picture: Picture) -> bool:
        if self.shell.size > 8:
            return False
        from glowtown.routes.art.map_art import show_draft

        show_draft(picture, self._shown.puzzle, self.cursor)
        return True

    def caption(self) -> tuple[str, str, str]:
        text = self.shell.text
        piece = self._shown.piece_on(self.cursor)
        name = "" if piece is None else text("routes_workshop.kind" + str(piece >> KIND_SHIFT))
        action = "hand" if self._hand else "free" if piece is None else "piece"
        square, keys = square_name(self.cursor), text("routes_workshop.keys_" + action)
        if self.shell.size > 8:
            return text("routes.editor"), square + " " + name + "\n" + self.verdict_text(), keys
        return "", name if self._hand else self.verdict_text(), keys

    def verdict_text(self) -> str:
        if self.verdict == UNFINISHED:
            return self.shell.text("routes_workshop.lacks" + str(self._shown.lacking()))
        return self.shell.text("routes_workshop.verdict" + str(self.verdict))

    def _press_in_hand(self, key: int) -> None:
        hand = self._hand
        if key == A:
            self.shell.sound("place")
            self._lay()
        elif key == B:
            self.shell.sound("back")
            self._hold([])
        else:
            self.shell.sound("step")
            step = 1 if key in (RIGHT, DOWN) else -1
            if DX[key]:
                self._hold(hand[step:] + hand[:step])
            else:
                self._hold([hand[0][step:] + hand[0][:step]] + hand[1:])

    def _lay(self) -> None:
        self._hand = []
        self.change(self._shown.setup)

    def _undo(self) -> None:
        if self.earlier:
            self.shell.sound("back")
            self._adopt(self.earlier.pop())
        else:
            self.shell.refuse(self.shell.text("shell.no_undo"))

    def _adopt(self, setup: bytes) -> None:
        self.draft = Draft(setup)
        self._show(self.draft)
        self._badge_ms = _BADGE_MS

    def _hold(self, hand: list[list[int]]) -> None:
        self._hand = hand
        self._show(Draft(self.draft.with_piece(self.cursor, hand[0][0])) if hand else self.draft)

    def _show(self, draft: Draft) -> None:
        self._shown = draft
        # With the piece in hand, so that a power cut does not drop it.
        self.shell.store.put(EDITOR_DRAFT, b"" if draft.setup == EMPTY else draft.setup)
        self._found = self._badge_ms = 0
        self.verdict = UNFINISHED
        if draft.lacking() is None:
            self.verdict = _COUNTING
            self._counting = solutions(draft.setup)

    def _count_on(self) -> None:
        for solution in self._counting:
            if solution is None:
                return
            self._found += 1
            if self._found == MANY:
                break
        self.verdict = self._found
        self.shell.redraw()


screen = Editor
