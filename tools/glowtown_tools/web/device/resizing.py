"""Gives a view that is in play the art of another grid, and leaves the rest of it alone.

No view has to know of this. A twin of it is made for each of the two sizes, and whatever differs
between the twins depends on the size. Every screen stays open, though a win's animation may start
again, and a camera is centred afresh.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.view import View


def twin_of(view: View) -> View:
    """The view as it would be if its game were resumed now, on the grid that its stage has."""
    twin = type(view)(view.stage, view.game, view.seats, view.tip)
    if note := view.turn_so_far():
        twin.take_up(note)
    return twin


def refit(view: View, before: View, after: View, old_size: int) -> None:
    for name, value in after.__dict__.items():
        held = getattr(view, name, None)
        differs = value != getattr(before, name, None) and not _is_tied_to(after, value)
        if held is not None and (differs or _is_kept_frame(held, old_size)):
            setattr(view, name, value)


def _parts(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _is_kept_frame(value: Any, size: int) -> bool:
    return any(isinstance(part, bytes) and len(part) == size * size for part in _parts(value))


def _is_tied_to(twin: View, value: Any) -> bool:
    """A twin's animations differ too, but they would go on to change the twin."""
    return any(
        hasattr(part, "send") or twin in list(getattr(part, "__dict__", {}).values())
        for part in _parts(value)
    )
