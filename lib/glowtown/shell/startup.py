"""What a build adds to the shell at power-on."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell


def begin(shell: Shell) -> None:
    """Add the watchers that the profile asks for."""
