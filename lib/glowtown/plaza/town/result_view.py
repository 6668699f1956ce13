"""The end of a table game in words. It is loaded only then."""

from __future__ import annotations

from glowtown.plaza.pavement import lengths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.plaza.table_view import TableView


def result(view: TableView) -> tuple[str, str]:
    """Who won, and a line for each hand, such as "Green 2+4+7=13"."""
    lines = []
    for colour, hand in sorted(view.hands().items()):
        held = lengths(hand)
        line = view.name(colour) + " " + ("+".join(map(str, held)) or "✓")
        lines.append(line + "=" + str(sum(held)) if len(held) > 1 else line)
    key = "plaza.win" if len(view.game.winners()) == 1 else "plaza.tie"
    return view.stage.text(key, view.name(view.colour)), "\n".join(lines)
