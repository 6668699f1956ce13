"""Fits a caption into a box of letters. Nothing is cut: what does not fit takes turns."""

from __future__ import annotations

from glowtown.picture import KEYS, STATUS, TITLE

_LEGEND_ROWS = 2


def wrap(text: str, columns: int, gap: str = " ") -> list[str]:
    """Break `text` at each newline, and at a `gap` wherever a line is too long."""
    lines = []
    for line in text.split("\n") if text else ():
        while len(line) > columns:
            cut = line.rfind(gap, 0, columns + len(gap))
            if cut <= 0:
                cut = line.rfind(" ", 0, columns + 1)
            if cut <= 0:
                cut = line.rfind("-", 1, columns) + 1 or columns
            lines.append(line[:cut])
            line = line[cut:].lstrip()
        lines.append(line)
    return lines


def fill(
    lines: list[tuple[int, str]],
    caption: tuple[str, str, str],
    box: tuple[int, int, int],
    page: int,
) -> int:
    """Add a (part, text) to `lines` for each row of a (parts, columns, rows) box.

    Returns the number of pages that it takes to show everything.
    """
    parts, columns, rows = box
    title = wrap(caption[0], columns) if parts & TITLE else []
    status = wrap(caption[1], columns) if parts & STATUS else []
    keys = wrap(caption[2], columns, "  ") if parts & KEYS else []
    if rows < bool(title) + bool(status) + bool(keys):
        return _share(lines, STATUS, title + status + keys, columns, rows, page)
    # The status holds the facts, so the title and then the keys give up rows to keep it still.
    spare = rows - len(status)
    title_rows = min(len(title), max(1, spare - len(keys)))
    key_rows = min(len(keys), spare - title_rows)
    if key_rows < bool(keys):
        key_rows = min(len(keys), _LEGEND_ROWS, max(1, (rows - title_rows) // 2))
    if parts & TITLE and not title and spare > key_rows:
        title_rows = 1
    return max(
        _share(lines, TITLE, title, columns, title_rows, page),
        _share(lines, STATUS, status, columns, rows - title_rows - key_rows, page),
        _share(lines, KEYS, keys, columns, key_rows, page),
    )


def _share(
    lines: list[tuple[int, str]], part: int, texts: list[str], columns: int, rows: int, page: int
) -> int:
    pages = (len(texts) + rows - 1) // rows if texts else 1
    first = page % pages * rows
    shown = texts[first : first + rows]
    if first + rows < len(texts) and len(shown[-1]) < columns:
        shown[-1] += "…"
    for text in shown + [""] * (rows - len(shown)):
        lines.append((part, text))
    return pages
