"""Which languages a device has: Glowtown's own, and any folder under the drive's languages/."""

from __future__ import annotations

import os

from glowtown.shell.modules import FOLDER
from glowtown.shell.words import ADDED_LANGUAGES


def installed(root: str = "") -> list[str]:
    """Their codes, English first."""
    codes = {"en"}
    for folder in (FOLDER + "words", root.rstrip("/") + ADDED_LANGUAGES[:-1]):
        try:
            names = os.listdir(folder)
        except OSError:
            continue
        # Desktops leave files about, but none with a name like "de" or "pt-br".
        codes.update([name.lower() for name in names if name.replace("-", "").isalpha()])
    return sorted(codes, key=lambda code: (code != "en", code != "fr", code))
