"""The error that the command line shows as one line, with no traceback."""

import difflib
import sys
import unicodedata
from collections.abc import Iterable

_LONGEST_QUOTE = 40


class UserError(Exception):
    """Bad input. Its message says where the fault is, what it is and how to mend it."""


def printable(text: str) -> str:
    """`text` with line breaks and control codes spelt out, so that no terminal obeys them."""
    return "".join(
        ascii(character)[1:-1] if is_control(character) else character for character in text
    )


def is_control(character: str) -> bool:
    kind = unicodedata.category(character)
    reorders_text = unicodedata.bidirectional(character) in ("LRO", "RLO", "LRE", "RLE", "RLI")
    return kind in ("Cc", "Cs", "Zl", "Zp") or reorders_text


def quoted(value: object) -> str:
    """A user's value, short enough to stand in a message."""
    text = str(value)
    return f'"{text[:_LONGEST_QUOTE]}..."' if len(text) > _LONGEST_QUOTE else f'"{text}"'


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is probably a slip for."""
    matches = difflib.get_close_matches(word[:_LONGEST_QUOTE], list(known), n=1, cutoff=0.7)
    return matches[0] if matches else None


def mend_for(word: str, known: Iterable[str]) -> str:
    """What to write in place of `word`: the likely one of the known words, or else all."""
    known = list(known)
    match = closest(word, known)
    return f'did you mean "{match}"?' if match else "use one of " + ", ".join(known)


def warn(message: str) -> None:
    print("glowtown:", printable(message), file=sys.stderr)
