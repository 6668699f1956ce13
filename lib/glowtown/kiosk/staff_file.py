"""Read `staff.txt`, as typed in any editor. A slip costs its own line and nothing else."""

from __future__ import annotations

import os
from binascii import crc32

from glowtown.saves import options
from glowtown.saves.ids import STAFF_FILE

NAME = "staff.txt"
LARGEST = 8192
_MOST_SLIPS = 9
# What an editor may call the file instead. Windows hides the ending that it has added.
_MISNAMED = ("staff.txt.txt", "staff.rtf", "staff.txt.rtf", "staff.docx", "staff.odt")

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell

    # The line (0 for the whole file), the fault's words key, the option, and what that accepts.
    Slip = tuple[int, str, str, str]


def apply(shell: Shell) -> None:
    """Make the file's options the defaults. After an edit, they also overrule the staff menu's."""
    chosen, slips = load(shell.board.root)
    settings = shell.settings
    settings.slips = tuple(slips[:_MOST_SLIPS])
    settings.defaults.update(chosen)
    settings.load()
    edition = (crc32(repr(sorted(chosen.items())).encode()) & 0xFFFF).to_bytes(2, "little")
    if edition != shell.store.get(STAFF_FILE):
        shell.store.put(STAFF_FILE, edition)
        for name, value in chosen.items():
            setattr(settings, name, value)
        settings.save()
    shell.apply_settings()
    shell.home()


def load(root: str) -> tuple[dict[str, object], list[Slip]]:
    """The options that the drive's staff file sets, and its slips; neither if there is none."""
    try:
        files = {name.lower(): name for name in os.listdir(root or "/")}
        found = [files[name] for name in (NAME,) + _MISNAMED if name in files]
        if not found:
            return {}, []
        with open(root.rstrip("/") + "/" + found[0], "rb") as file:
            chosen, slips = parse(file.read(LARGEST + 1))
    except OSError:
        return {}, []
    return chosen, [(0, "kiosk.slip_unread", name, "") for name in found[1:]] + slips


def parse(data: bytes) -> tuple[dict[str, object], list[Slip]]:
    if data.startswith(b"{\\rtf") or data.startswith(b"PK\3\4"):  # noqa: PIE810
        return {}, [(0, "kiosk.slip_not_text", "", "")]
    if len(data) > LARGEST:
        return {}, [(1, "kiosk.slip_size", "", "")]
    chosen: dict[str, object] = {}
    slips: list[Slip] = []
    for number, line in enumerate(_lines(data), 1):
        name, equals, typed = line.partition("=")
        name = "_".join(name.lower().replace("-", " ").split())
        if not equals:
            # The line is not shown: it may hold the PIN.
            slips += [(number, "kiosk.slip_form", "", "")] if name else []
        elif name not in options.ACCEPTS:
            slips.append((number, "kiosk.slip_name", name[:20], ""))
        elif name in chosen:
            slips.append((number, "kiosk.slip_twice", name, ""))
        else:
            try:
                chosen[name] = options.read(name, typed)
            except ValueError:
                slips.append((number, "kiosk.slip_value", name, options.ACCEPTS[name]))
    return chosen, slips


def _lines(data: bytes) -> list[str]:
    """Without comments. Options are ASCII, which UTF-16 spells with a zero byte a letter."""
    for mark in (b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"):
        if data.startswith(mark):
            data = data[len(mark) :]
    data = data.replace(b"\0", b"").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    lines = []
    for line in data.replace(b"\t", b" ").replace(b"\xc2\xa0", b" ").split(b"\n"):
        bare = (b" " + line).partition(b" #")[0]
        lines.append("".join([chr(byte) if 32 <= byte < 127 else "?" for byte in bare]))
    return lines
