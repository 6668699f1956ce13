"""Key scripts, such as "a right*2 wait:500 hold:a:800", shared by `play` and `emulate`."""

import re
from typing import Literal, NamedTuple

from glowtown.keys import KEY_NAMES
from glowtown_tools.errors import UserError, mend_for, quoted

TAP_MS = 60
GAP_MS = 120
LONGEST_MS = 3_600_000

_FORMS = {
    "wait": "wait:MS",
    "hold": "hold:KEY:MS",
    "press": "press:KEY",
    "release": "release:KEY",
    "cut": "cut",
}


class Step(NamedTuple):
    """Do `action`, then let `ms` pass. "cut" turns the power off and on again."""

    action: Literal["press", "release", "wait", "cut"]
    key: str = ""
    ms: int = 0


def parse(script: str) -> list[Step]:
    steps: list[Step] = []
    total_ms = 0
    for place, word in enumerate(script.replace(",", " ").split(), 1):
        try:
            once, star, count = word.lower().partition("*")
            times = _number(count, "a count") if star else 1
            part = _steps(once)
            total_ms += times * sum(max(step.ms, 1) for step in part)
            if total_ms > LONGEST_MS:
                raise UserError("the script runs for over an hour; shorten it")
        except UserError as error:
            raise UserError(f"--keys, word {place}, {quoted(word)}: {error}") from None
        steps += part * times
    return steps


def _steps(word: str) -> list[Step]:
    match word.split(":"):
        case [key] if key in KEY_NAMES:
            return [Step("press", key, TAP_MS), Step("release", key, GAP_MS)]
        case ["hold", key, ms]:
            return [Step("press", _key(key), _number(ms)), Step("release", key, GAP_MS)]
        case ["press", key]:
            return [Step("press", _key(key), TAP_MS)]
        case ["release", key]:
            return [Step("release", _key(key), GAP_MS)]
        case ["wait", ms]:
            return [Step("wait", ms=_number(ms))]
        case ["cut"]:
            return [Step("cut")]
    name = word.partition(":")[0]
    if name in _FORMS:
        raise UserError(f"write it as {_FORMS[name]}")
    if name in KEY_NAMES:
        raise UserError(f"to keep a button down, write hold:{name}:MS")
    raise UserError(f"no such button or step; {mend_for(name, [*KEY_NAMES, *_FORMS])}")


def _key(name: str) -> str:
    if name not in KEY_NAMES:
        raise UserError(f"no such button; {mend_for(name, KEY_NAMES)}")
    return name


def _number(digits: str, what: str = "milliseconds") -> int:
    if not re.fullmatch("[0-9]{1,9}", digits):
        raise UserError(f"give {what} as a whole number of nine digits at most")
    return int(digits)
