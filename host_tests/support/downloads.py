"""Stand-ins for CircuitPython's downloads, and for the boot ROM that takes them."""

import random
import struct

RP2040 = 0xE48BFF56
FLASH = 0x1000_0000


def download(folder, board="raspberry_pi_pico", family=RP2040, version="10.2.1"):
    """A UF2 with the strings of a real one, which ends inside a sector."""
    banner = f"\0Adafruit CircuitPython {version} on 2026-05-01; Some Board with rp2040\0{board}\0"
    program = random.Random(1).randbytes(5000) + banner.encode()
    pages = [program[at : at + 256] for at in range(0, len(program), 256)]
    path = folder / f"{board}-{version}.uf2"
    with path.open("wb") as file:
        for number, page in enumerate(pages):
            header = (0x2000, FLASH + 256 * number, 256, number, len(pages), family)
            file.write(struct.pack("<8I476sI", 0x0A324655, 0x9E5D5157, *header, page, 0x0AB16F30))
    return path


def flashed(uf2, flash, family=RP2040):
    """The flash after a drag. As on an RP2040, every 16th block erases its sector."""
    flash = bytearray(flash)
    for number, block in enumerate(struct.iter_unpack("<8I256s220xI", uf2)):
        address, page = block[3] - FLASH, block[8]
        assert block[:3] == (0x0A324655, 0x9E5D5157, 0x2000) and block[9] == 0x0AB16F30
        assert block[4:8] == (256, number, len(uf2) // 512, family)
        if number % 16 == 0:
            sector = address - address % 4096
            flash[sector : sector + 4096] = b"\xff" * 4096
        assert flash[address : address + 256] == b"\xff" * 256, "programmed with no erase"
        flash[address : address + 256] = page
    return flash
