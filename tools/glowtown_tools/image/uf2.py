"""Reads a CircuitPython download, and joins a drive to it.

web/builds/join.js does the same in a browser, and a test holds the two to the same bytes.
"""

from __future__ import annotations

import re
import struct
from dataclasses import dataclass
from pathlib import Path

from glowtown_tools.deploy.drive import Firmware, checked_version
from glowtown_tools.errors import UserError
from glowtown_tools.profile.boards import PROP_MAKER

_FLASH = 0x1000_0000
_SECTOR, _PAGE, _BLOCK = 4096, 256, 512
_BLOCK_FORM = struct.Struct("<8s6I256s220x4s")
_START, _END = b"UF2\nWQ]\x9e", b"\x30\x6f\xb1\x0a"
_NAMES_FAMILY = 0x2000
_LARGEST_FILE = 32 << 20
_BANNER = re.compile(rb"Adafruit CircuitPython (\S+) on [\d-]+; ([ -~]+) with (\w+)")
_RP2040, _RP2350 = 0xE48BFF56, 0xE48BFF59


@dataclass(frozen=True)
class Flash:
    """A board's flash holds CircuitPython, then one sector of saves, then the drive."""

    family: int
    drive_offset: int
    size: int

    @property
    def drive_size(self) -> int:
        return self.size - self.drive_offset


FLASHES = {
    "raspberry_pi_pico": Flash(_RP2040, 0x100000, 2 << 20),
    "raspberry_pi_pico2": Flash(_RP2350, 0x100000, 4 << 20),
    "raspberry_pi_pico_w": Flash(_RP2040, 0x181000, 2 << 20),
    "raspberry_pi_pico2_w": Flash(_RP2350, 0x181000, 4 << 20),
    PROP_MAKER: Flash(_RP2040, 0x100000, 8 << 20),
}


@dataclass(frozen=True)
class Download:
    firmware: Firmware
    program: bytes  # from the start of the flash


def read(path: Path) -> Download:
    with path.open("rb") as stream:
        data = stream.read(_LARGEST_FILE)
    wanted = "get your board's .uf2 file from circuitpython.org"
    if not data.startswith(_START):
        raise UserError(f"{path}: this is not a UF2 file; {wanted}")
    whole = data[: len(data) - len(data) % _BLOCK]
    starts, _, addresses, sizes, numbers, counts, families, pages, ends = zip(
        *_BLOCK_FORM.iter_unpack(whole or bytes(_BLOCK)), strict=True
    )
    is_sound = {*starts, *ends} == {_START, _END} and set(sizes) == {_PAGE}
    if not is_sound or numbers[-1] != counts[-1] - 1 or len(pages) < counts[-1] or whole != data:
        raise UserError(f"{path}: the file is cut short or damaged; download it again")
    program = b"".join(pages)
    if not (banner := _BANNER.search(program)):
        raise UserError(f"{path}: this UF2 is not CircuitPython; {wanted}")
    tag, title, chip = (part.decode("ascii", "replace") for part in banner.groups())
    board = next((board for board in FLASHES if board.encode() + b"\0" in program), None)
    if board is None or set(families) != {FLASHES[board].family}:
        raise UserError(
            f"{path} is for the {title}, and one file can be made only for a Pico or a "
            f"Prop-Maker; {wanted}, or install this one as it is and use `glowtown deploy`"
        )
    is_one_run = addresses == tuple(range(_FLASH, _FLASH + len(program), _PAGE))
    if not is_one_run or len(program) > FLASHES[board].drive_offset - _SECTOR:
        raise UserError(f"{path}: this holds more than CircuitPython, such as a drive; {wanted}")
    return Download(Firmware(checked_version(tag, path), board, chip), program)


def join(download: Download, drive: bytes) -> bytes:
    """The sector of saves between the two is not written, so it survives."""
    flash = FLASHES[download.firmware.board]
    pages = _pages(0, download.program) + _pages(flash.drive_offset, drive)
    return b"".join(
        _BLOCK_FORM.pack(
            _START, _NAMES_FAMILY, address, _PAGE, number, len(pages), flash.family, page, _END
        )
        for number, (address, page) in enumerate(pages)
    )


def _pages(offset: int, data: bytes) -> list[tuple[int, bytes]]:
    # The RP2040's boot ROM erases by block number, so each sector must be sent whole (RP2040-E14).
    data += b"\xff" * (-len(data) % _SECTOR)
    return [(_FLASH + offset + at, data[at : at + _PAGE]) for at in range(0, len(data), _PAGE)]
