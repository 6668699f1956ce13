"""The menu over the editor: play the puzzle or watch it solved, read its code, fill its box."""

from __future__ import annotations

from glowtown.icons import CODE, LEAVE, PLAY, QUESTION, number
from glowtown.ink import YELLOW
from glowtown.routes.arrows import SHAPE_NAMES
from glowtown.routes.parts import CODE_SCREEN, TRIAL_SCREEN
from glowtown.routes.puzzle import MOST_ARROWS
from glowtown.routes.workshop.draft import EMPTY
from glowtown.routes.workshop.editor_screen import UNFINISHED
from glowtown.shell import modules
from glowtown.shell.menu import Item, Menu
from glowtown.view import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from glowtown.routes.workshop.editor_screen import Editor
    from glowtown.shell.shell import Shell

_SOLVER = 1

_CLEAR = b"""
..OOO..
OOOOOOO
.......
.O.O.O.
.O.O.O.
.O.O.O.
.OOOOO."""


def screen(shell: Shell, editor: Editor) -> Menu:
    def item(key: str, icon: bytes, action: Callable[[], object]) -> Item:
        def close_and_act() -> None:
            shell.close()
            action()

        return Item(shell.text(key), icon, close_and_act)

    def play(player: int) -> None:
        if editor.verdict in (0, UNFINISHED):
            shell.refuse(editor.verdict_text())
            return
        shell.close()
        shell.open(
            TRIAL_SCREEN,
            editor.draft.setup,
            player,
            editor.cursor,
            editor.earlier,
        )

    def show_code() -> None:
        if editor.verdict == UNFINISHED:
            shell.refuse(editor.verdict_text())
            return
        below = modules.loaded()
        code_screen = modules.load(CODE_SCREEN)
        shell.push(code_screen.CodeScreen(shell, editor.draft.setup, editor), below)

    def box_item(shape: int) -> Item:
        box = list(editor.draft.puzzle.box)

        def adjust(step: int) -> None:
            box[shape] += step
            if sum(box) > MOST_ARROWS:
                shell.refuse(shell.text("routes_workshop.box_full", MOST_ARROWS))
            elif box[shape] >= 0:
                editor.change(editor.draft.with_box(tuple(box)))

        label = shell.text("routes." + SHAPE_NAMES[shape]) + " ×" + str(box[shape])
        return Item(label, number(box[shape]), adjust=adjust, hue=YELLOW)

    def items() -> list[Item]:
        return (
            [
                item("routes_workshop.play", PLAY, lambda: play(PERSON)),
                item("routes_workshop.show", QUESTION, lambda: play(_SOLVER)),
                item("routes.code", CODE, show_code),
            ]
            + [box_item(shape) for shape in range(len(SHAPE_NAMES))]
            + [
                item("routes_workshop.clear", _CLEAR, lambda: editor.change(EMPTY)),
                item("shell.leave", LEAVE, shell.close),
            ]
        )

    return Menu(shell, "routes.editor", items)
