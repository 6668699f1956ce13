"""The contents of a Pico's flash: a CircuitPython UF2, `nvm`, and the CIRCUITPY drive."""

from __future__ import annotations

import struct
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from fatfs import FatFSException, Partition, RamDisk

from glowtown_tools.errors import UserError

FLASH_ADDRESS = 0x1000_0000
FLASH_SIZE = 2 << 20
DRIVE_OFFSET = 1 << 20
NVM_SIZE = 4096
NVM_OFFSET = DRIVE_OFFSET - NVM_SIZE

_UF2_BLOCK = 512
_UF2_HEADER = struct.Struct("<8s6I")
_UF2_MAGIC = b"UF2\nWQ]\x9e"
_RP2040_FAMILY = 0xE48BFF56
_WANTED = "use the Raspberry Pi Pico's UF2 from circuitpython.org"


def flash_image(uf2: Path, files: Mapping[str, bytes]) -> bytearray:
    """Flash as it is after installing `uf2` and copying `files`, by path, to the drive."""
    flash = read_uf2(uf2)
    flash[DRIVE_OFFSET:] = _fat_image(files)
    return flash


def read_uf2(uf2: Path) -> bytearray:
    """Blank flash with CircuitPython on it."""
    try:
        blocks = uf2.read_bytes()
    except OSError as error:
        raise UserError(f"{uf2}: {error.strerror}") from None
    if not blocks.startswith(_UF2_MAGIC):
        raise UserError(f"{uf2}: not a UF2 file; {_WANTED}")
    flash = bytearray(b"\xff" * FLASH_SIZE)
    damaged = UserError(f"{uf2}: the file is cut short or damaged; download it again")
    if len(blocks) % _UF2_BLOCK:
        raise damaged
    for start in range(0, len(blocks), _UF2_BLOCK):
        magic, _, address, size, _, count, family = _UF2_HEADER.unpack_from(blocks, start)
        if magic != _UF2_MAGIC or count * _UF2_BLOCK > len(blocks):
            raise damaged
        offset = address - FLASH_ADDRESS
        if family == _RP2040_FAMILY and offset >= DRIVE_OFFSET and b"CircuitPython" in flash:
            raise UserError(
                f"{uf2}: this holds more than CircuitPython, such as a drive; {_WANTED}"
            )
        if family != _RP2040_FAMILY or not 0 <= offset <= NVM_OFFSET - size:
            raise UserError(f"{uf2}: built for another board; {_WANTED}")
        payload = start + _UF2_HEADER.size
        flash[offset : offset + size] = blocks[payload : payload + size]
    if b"CircuitPython" not in flash or b"raspberry_pi_pico\0" not in flash:
        raise UserError(f"{uf2}: not CircuitPython for a plain Pico; {_WANTED}")
    return flash


def _fat_image(files: Mapping[str, bytes]) -> bytearray:
    image = bytearray(FLASH_SIZE - DRIVE_OFFSET)
    drive = Partition(RamDisk(image))
    drive.mkfs()
    drive.mount()
    folders = {str(folder) for name in files for folder in PurePosixPath(name).parents[:-1]}
    try:
        for folder in sorted(folders):
            drive.mkdir(f"/{folder}")
        for name, content in sorted(files.items()):
            with drive.open(f"/{name}", "w") as file:
                if content and file.write(content) != len(content):
                    raise UserError(f"{name} does not fit on a Pico's 1 MB drive; use fewer packs")
    except FatFSException as error:
        raise UserError(f"the files cannot be copied to a Pico's drive: {error}") from None
    finally:
        drive.unmount()
    return image
