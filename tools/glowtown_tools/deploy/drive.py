"""Finds a board's drive, and reads what CircuitPython says of itself there."""

import contextlib
import os
import re
import string
import sys
from dataclasses import dataclass
from pathlib import Path

from glowtown_tools.errors import UserError, quoted

BOOT_FILE = "boot_out.txt"
OLDEST_VERSION = (9, 2, 9)
_BOOTLOADER_FILE = "INFO_UF2.TXT"
_BOOT_SCRIPTS = ("boot.txt", "boot.py")
_USB_FILE_SYSTEMS = ("vfat", "msdos", "fuseblk", "drvfs", "9p")  # the last two under WSL
_SETTINGS_FILE = "settings.toml"
# CircuitPython reads these before any of our code runs.
_HARMFUL_SETTINGS = {
    "CIRCUITPY_HEAP_START_SIZE": "can stop the board from starting",
    "CIRCUITPY_PYSTACK_SIZE": "can leave Glowtown short of stack or of memory",
    "CIRCUITPY_WIFI_SSID": "starts the radio, which takes memory from Glowtown",
}


@dataclass(frozen=True)
class Firmware:
    version: tuple[int, ...]
    board: str
    chip: str = ""

    def __str__(self) -> str:
        return f"CircuitPython {'.'.join(map(str, self.version))}"


def find(volumes: list[Path]) -> Path:
    """The one volume that CircuitPython has written to, whatever it is called."""
    drives = [volume for volume in volumes if os.path.isfile(volume / BOOT_FILE)]
    if len(drives) > 1:
        raise UserError(f"several boards are plugged in; name one: {', '.join(map(str, drives))}")
    if not drives:
        for volume in volumes:
            _refuse_bootloader(volume)
        raise UserError(
            "no CIRCUITPY drive was found; plug the board in with a cable that carries data, "
            "unlock it if it is a kiosk, or give the drive's path"
        )
    return drives[0]


def mounted_volumes(platform: str = sys.platform, root: Path = Path("/")) -> list[Path]:
    if platform == "win32":
        return [Path(f"{letter}:\\") for letter in string.ascii_uppercase[2:]]
    if platform == "darwin":
        return sorted((root / "Volumes").glob("*"))
    volumes = [*root.glob("media/*/CIRCUITPY*"), *root.glob("mnt/chromeos/removable/*")]
    with contextlib.suppress(OSError):
        for line in (root / "proc/mounts").read_bytes().splitlines():
            _, escaped, file_system = line.split()[:3]
            if file_system.decode() in _USB_FILE_SYSTEMS:
                place = re.sub(rb"\\([0-7]{3})", lambda code: bytes([int(code[1], 8)]), escaped)
                volumes.append(root / os.fsdecode(place).lstrip("/"))
    return sorted(set(volumes))


def firmware_on(drive: Path) -> Firmware:
    boot_file = drive / BOOT_FILE
    if not drive.is_dir():
        raise UserError(f"{drive}: there is no such drive or folder; check the path")
    if not boot_file.is_file():
        _refuse_bootloader(drive)
        raise UserError(
            f"{drive} has no {BOOT_FILE}, so it is no CircuitPython drive; "
            "to fill a plain folder, use `glowtown build -o`"
        )
    with boot_file.open("rb") as stream:
        text = stream.read(4096).decode("utf-8", "replace")
    banner = re.search(r"CircuitPython (\w\S*)(?:.* with (\S+))?", text)
    board = re.search(r"Board ID: *(\S+)", text)
    if not banner:
        raise UserError(f"{boot_file} names no version; restart the board so that it is rewritten")
    version = checked_version(banner[1], drive)
    if not board:
        raise UserError(f"{boot_file} names no board; restart the board so that it is rewritten")
    return Firmware(version, board[1], banner[2] or "")


def checked_version(tag: str, holder: Path) -> tuple[int, ...]:
    """The numbers of a tag such as "10.3.0-beta.1", found on a drive or in a download."""
    numbers = re.match(r"(\d{1,4})\.(\d{1,4})\.(\d{1,4})", tag)
    oldest = ".".join(map(str, OLDEST_VERSION))
    if not numbers:
        raise UserError(
            f"{holder} has a CircuitPython whose version is {quoted(tag)}; "
            f"install a numbered release, {oldest} or later, from circuitpython.org"
        )
    version = tuple(map(int, numbers.groups()))
    if version < OLDEST_VERSION:
        raise UserError(
            f"{holder} has CircuitPython {numbers[0]}, which is too old; "
            f"install {oldest} or later from circuitpython.org"
        )
    return version


def harmful_settings(drive: Path) -> list[str]:
    """A warning for each line of the user's settings.toml that Glowtown may not survive."""
    file = drive / _SETTINGS_FILE
    try:
        text = file.read_text("utf-8-sig", "replace")
    except OSError:
        return []
    # Not tomllib: CircuitPython reads line by line, and obeys a file that is no valid TOML.
    above_tables = re.split(r"(?m)^\s*\[", text)[0]
    keys = re.findall(r"(?m)^[ \t]*(\w+)[ \t]*=", above_tables)
    return [
        f"{file} sets {key}, which {harm}; remove that line"
        for key, harm in _HARMFUL_SETTINGS.items()
        if key in keys
    ]


def why_read_only(drive: Path) -> str:
    """The likely cause and its cure, for a drive that refuses to be written."""
    for name in _BOOT_SCRIPTS:
        with contextlib.suppress(OSError):
            if b"remount" in (drive / name).read_bytes():
                return (
                    f"its {name} calls storage.remount, which keeps the drive for the board; "
                    "start the board in safe mode (press reset, then again while its LED blinks; "
                    "or on CircuitPython 10 press BOOTSEL within a second of plugging it in), "
                    "and deploy once more"
                )
    return (
        "plug it in again; if that does not unlock it, start the board in safe mode or have "
        "the computer repair the drive, and deploy once more"
    )


def _refuse_bootloader(volume: Path) -> None:
    if os.path.isfile(volume / _BOOTLOADER_FILE):
        raise UserError(
            f"{volume} is a board's bootloader; first copy CircuitPython's .uf2 file onto it, "
            "from circuitpython.org"
        )
