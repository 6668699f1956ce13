"""Numbers for `Frame.stamp`, apart from the icons so that a game in play need not hold those."""

# Five rows of three bits each, top row first.
_DIGITS = (0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717)


def digit(value: int) -> bytes:
    """3x5, in the stamp's own ink."""
    rows = (b"...", b"..#", b".#.", b".##", b"#..", b"#.#", b"##.", b"###")
    return b"\n".join(rows[_DIGITS[value] >> shift & 7] for shift in (12, 9, 6, 3, 0))


def number(value: int) -> bytes:
    """An icon of a number below 100."""
    units = digit(value % 10).split()
    if value < 10:
        return b".\n" + b"\n".join(b".." + row for row in units)
    tens = digit(value // 10).split()
    return b".\n" + b"\n".join(tens[row] + b"." + units[row] for row in range(5))
