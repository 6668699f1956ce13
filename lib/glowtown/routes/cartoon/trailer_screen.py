"""What the attract loop opens: the cartoon, or on 32x32 a real puzzle."""

from __future__ import annotations

from glowtown.shell import modules
from glowtown.shell.parts import DEMO, ENTRIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.screen import Screen
    from glowtown.shell.shell import Shell


def screen(shell: Shell) -> Screen:
    if shell.size < 32:
        from glowtown.routes.cartoon.cartoon_screen import CartoonScreen

        return CartoonScreen(shell)
    with modules.Borrowed(ENTRIES) as entries:
        record = entries.entry_of("routes").demonstration(shell, shell.new_seed())
    demo: Screen = modules.load(DEMO).screen(shell, record, True)
    return demo
