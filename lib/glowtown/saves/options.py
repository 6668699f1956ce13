"""What a staff file, or the [settings] table of a profile, may set."""

from __future__ import annotations

from glowtown import GAMES
from glowtown.shell import languages

_YES_NO = {"yes": True, "no": False, "true": True, "false": False, "on": True, "off": False}
_LEVELS = ("starter", "junior", "expert", "master", "wizard")
_PALETTES = ("standard", "red-green", "blue-yellow")
_TIME = "0, 10-3600"
_LONGEST_TITLE = 40

# Each option with what it accepts, short enough for a small display and in no language.
ACCEPTS = {
    "games": ", ".join(GAMES),
    "levels": ", ".join(_LEVELS),
    "language": ", ".join(languages.installed()),
    "languages": ", ".join(languages.installed()),
    "title": "A-Z × 1-40",
    "packs": "A, B, all",
    "volume": "0-3",
    "brightness": "1-5",
    "palette": ", ".join(_PALETTES),
    "reduced_motion": "yes, no",
    "attract": _TIME,
    "idle_reset": _TIME,
    "sleep": _TIME,
    "display_sleep": _TIME,
    "kiosk": "yes, no",
    "stall": "yes, no",
    "lock_drive": "yes, no",
    "pin": "0000-9999",
    "site": "https://...",
}


def read(name: str, typed: object, root: str = "") -> object:
    """The setting that `typed` stands for; ValueError, with what it accepts, if none.

    `root` is the drive, which may hold further languages.
    """
    if isinstance(typed, list):
        typed = ",".join([str(item) for item in typed])
    text = str(typed).strip().strip("\"'")
    word = text.lower()
    accepts = ACCEPTS[name]
    if name in ("games", "levels"):
        return _subset(word, name)
    if name in ("language", "languages"):
        return _languages(word, name, languages.installed(root))
    if name == "title" and len(text) <= _LONGEST_TITLE:
        return text
    if name == "packs" and text.strip(", "):
        return tuple([pack.strip().strip("\"'") for pack in word.split(",") if pack.strip()])
    if name == "palette" and word in _PALETTES:
        return _PALETTES.index(word)
    if accepts == "yes, no" and word in _YES_NO:
        return _YES_NO[word]
    if name == "site" and (not text or _is_address(text)):
        return text
    if word and len(word) <= 4 and not word.strip("0123456789"):
        number = int(word, 10)
        if name == "pin" and len(word) == 4:
            return word
        if accepts == _TIME and (number == 0 or 10 <= number <= 3600):
            return number
        if name in ("volume", "brightness") and int(accepts[0]) <= number <= int(accepts[2]):
            return number
    raise ValueError(accepts)


def _subset(text: str, name: str) -> tuple[object, ...]:
    known = GAMES if name == "games" else _LEVELS
    chosen = known if text == "all" else text.replace(",", " ").split()
    if not chosen or any(word not in known for word in chosen):
        raise ValueError(ACCEPTS[name])
    return tuple([word if name == "games" else n for n, word in enumerate(known) if word in chosen])


def _languages(text: str, name: str, known: list[str]) -> object:
    is_list = name == "languages"
    chosen = known if is_list and text == "all" else text.replace(",", " ").split()
    if not chosen or any(code not in known for code in chosen) or len(chosen) > 1 and not is_list:
        raise ValueError(", ".join(known))
    return tuple(chosen) if is_list else chosen[0]


def _is_address(text: str) -> bool:
    scheme, _, rest = text.partition("://")
    plain = all("!" <= letter <= "~" and letter != "#" for letter in rest)
    return scheme in ("http", "https") and 0 < len(rest) <= 60 and plain
