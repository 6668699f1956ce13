"""The Adafruit libraries that go on the drive, taken from their installed packages."""

import importlib.metadata
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from glowtown_tools.errors import UserError

# Module: its package on PyPI. The modules that these import besides are built into CircuitPython.
PACKAGES = {
    "adafruit_display_text": "adafruit-circuitpython-display-text",
    "adafruit_displayio_sh1106": "adafruit-circuitpython-displayio-sh1106",
    "adafruit_displayio_ssd1306": "adafruit-circuitpython-displayio-ssd1306",
    "adafruit_miniqr": "adafruit-circuitpython-miniqr",
    "adafruit_st7789": "adafruit-circuitpython-st7789",
    "adafruit_ticks": "adafruit-circuitpython-ticks",
    "neopixel": "adafruit-circuitpython-neopixel",
}
_MENTION = re.compile(rb"(?:from|import) (%s)\b" % "|".join(PACKAGES).encode())


@dataclass(frozen=True)
class Library:
    module: str
    sources: dict[str, bytes]  # by path under lib/
    licence: bytes


def needed_by(sources: Iterable[bytes]) -> list[Library]:
    """Every library that the sources import, and all that those import."""
    unread = list(sources)
    found: dict[str, Library] = {}
    while unread:
        source = unread.pop()
        if b"adafruit_" not in source and b"neopixel" not in source:
            continue
        for module in {mention.decode() for mention in _MENTION.findall(source)} - found.keys():
            found[module] = installed(module, PACKAGES[module])
            unread += found[module].sources.values()
    return [found[module] for module in sorted(found)]


def installed(module: str, package_name: str) -> Library:
    try:
        package = importlib.metadata.distribution(package_name)
    except importlib.metadata.PackageNotFoundError:
        raise UserError(f"a library is missing; run `pip install {package_name}`") from None
    files = {file.as_posix(): Path(file.locate()) for file in package.files or ()}
    sources = {
        name: path.read_bytes()
        for name, path in files.items()
        if name.endswith(".py") and name.partition("/")[0].removesuffix(".py") == module
    }
    licences = [path.read_bytes() for path in files.values() if path.name == "LICENSE"]
    if not sources or not licences:
        raise UserError(f"{package_name} lacks its source or its licence; install it again")
    heading = f"{package_name} {package.version}\n\n".encode()
    return Library(module, sources, heading + licences[0])
