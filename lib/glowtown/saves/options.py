"""What a staff file, or the [settings] table of a profile, may set."""

from __future__ import annotations

from glowtown import GAMES

_YES_NO = {"yes": True, "no": False, "true": True, "false": False, "on": True, "off": False}
_LEVELS = ("starter", "junior", "expert", "master", "wizard")
_PALETTES = ("standard", "red-green", "blue-yellow")
_TIME = "0, 10-3600"

# Each option with what it accepts, short enough for a small display and in no language.
ACCEPTS = {
    "games": ", ".join(GAMES),
    "levels": ", ".join(_LEVELS),
    "language": "en, fr",
    "volume": "0-3",
    "brightness": "1-5",
    "palette": ", ".join(_PALETTES),
    "reduced_motion": "yes, no",
    "attract": _TIME,
    "idle_reset": _TIME,
    "sleep": _TIME,
    "display_sleep": _TIME,
    "kiosk": "yes, no",
    "lock_drive": "yes, no",
    "pin": "0000-9999",
    "site": "https://...",
}


def read(name: str, typed: object) -> object:
    """The setting that `typed` stands for; ValueError unless ACCEPTS[name] covers it."""
    if isinstance(typed, list):
        typed = ",".join([str(item) for item in typed])
    text = str(typed).strip().strip("\"'")
    word = text.lower()
    accepts = ACCEPTS[name]
    if name in ("games", "levels"):
        return _subset(word, name)
    if name == "language" and word in ("en", "fr"):
        return word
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


def _is_address(text: str) -> bool:
    scheme, _, rest = text.partition("://")
    plain = all("!" <= letter <= "~" and letter != "#" for letter in rest)
    return scheme in ("http", "https") and 0 < len(rest) <= 60 and plain
