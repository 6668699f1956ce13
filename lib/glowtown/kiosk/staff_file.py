"""Read `staff.txt`, as typed in any editor. A slip costs its own line and nothing else."""

from __future__ import annotations

import os
from binascii import crc32

from glowtown import GAMES
from glowtown.saves import options
from glowtown.saves.ids import STAFF_FILE

NAME = "staff.txt"
LARGEST = 8192
_MOST_SLIPS = 9
_SURROGATES = (0xD800, 0xDFFF)
# What a word processor makes of a space or a quote, in Unicode and in Windows's Western code page.
_PLAIN = {"\xa0": " ", "’": "'", "‘": "'", "“": '"', "”": '"', "\x92": "'"}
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
    settings.defaults.update(chosen)
    settings.load()
    unknown = _unknown_packs(shell)
    slips += [(0, "kiosk.slip_pack", name, "") for name in unknown]
    settings.slips = tuple(slips[:_MOST_SLIPS])
    if unknown and len(unknown) == len(settings.packs):  # rather every pack than none
        settings.packs = settings.defaults["packs"] = chosen["packs"] = ()
    edition = (crc32(repr(sorted(chosen.items())).encode()) & 0xFFFF).to_bytes(2, "little")
    if edition != shell.store.get(STAFF_FILE):
        shell.store.put(STAFF_FILE, edition)
        for name, value in chosen.items():
            setattr(settings, name, value)
        settings.save()
    shell.apply_settings()


def load(root: str) -> tuple[dict[str, object], list[Slip]]:
    """The options that the drive's staff file sets, and its slips; neither if there is none."""
    try:
        files = {name.lower(): name for name in os.listdir(root or "/")}
        found = [files[name] for name in (NAME,) + _MISNAMED if name in files]
        if not found:
            return {}, []
        with open(root.rstrip("/") + "/" + found[0], "rb") as file:
            chosen, slips = parse(file.read(LARGEST + 1), root)
    except OSError:
        return {}, []
    return chosen, [(0, "kiosk.slip_unread", name, "") for name in found[1:]] + slips


def parse(data: bytes, root: str = "") -> tuple[dict[str, object], list[Slip]]:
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
            slips.append((number, "kiosk.slip_name", _in_ascii(name[:20]), ""))
        elif name in chosen:
            slips.append((number, "kiosk.slip_twice", name, ""))
        else:
            try:
                chosen[name] = options.read(name, typed, root)
            except ValueError as accepts:
                slips.append((number, "kiosk.slip_value", name, str(accepts)))
    return chosen, slips


def _unknown_packs(shell: Shell) -> list[str]:
    from glowtown.play import pack_names, packs

    unknown = [name for name in shell.settings.packs if name != pack_names.THE_REST]
    for game in GAMES:
        board = shell.board
        for label in packs.Catalogue(board.root, game, power=board.power) if unknown else ():
            unknown = [name for name in unknown if not pack_names.is_called(label, name)]
    return unknown


def _lines(data: bytes) -> list[str]:
    """Without comments. The file may be in UTF-8, UTF-16 or Windows's Western code page."""
    is_big_endian = data.startswith(b"\xfe\xff") or data.startswith(b"\0")  # noqa: PIE810
    if is_big_endian or data.startswith(b"\xff\xfe") or data[1:2] == b"\0":
        data = _from_utf16(data, is_big_endian)
    if data.startswith(b"\xef\xbb\xbf"):
        data = data[3:]
    data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n").replace(b"\t", b" ")
    lines = []
    for line in data.split(b"\n"):
        bare = (b" " + line.replace(b"\xc2\xa0", b" ")).partition(b" #")[0]
        try:
            text = bare.decode()
        except UnicodeError:  # an older Windows editor's Western letters
            text = "".join([chr(byte) for byte in bare])
        lines.append("".join([_PLAIN.get(sign, sign) if sign >= " " else "?" for sign in text]))
    return lines


def _from_utf16(data: bytes, is_big_endian: bool) -> bytes:
    utf8 = bytearray()
    for at in range(0, len(data) - 1, 2):
        code = int.from_bytes(data[at : at + 2], "big" if is_big_endian else "little")
        utf8.extend(b"?" if _SURROGATES[0] <= code <= _SURROGATES[1] else chr(code).encode())
    return bytes(utf8)


def _in_ascii(text: str) -> str:
    return "".join([sign if sign <= "~" else "?" for sign in text])
