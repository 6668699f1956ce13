"""Reads TOML as people's editors save it, and explains the slips that TOML's errors do not."""

import codecs
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from glowtown_tools.errors import UserError, warn

LARGEST_FILE_MB = 2

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# A comment or a string. Closing quotes are optional, so that no text is scanned twice.
_QUOTED = re.compile(
    r"""(\#[^\n]*
    |'{3}.*?(?:'{3,5}|\Z)
    |"{3}(?:[^"\\]|\\.?|"(?!""))*+"{0,5}
    |"(?:[^"\\\n]|\\[^\n]?)*+"?
    |'[^'\n]*'?)""",
    re.DOTALL | re.VERBOSE,
)
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000\f\v]")
INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff\xad]")
_MARKDOWN_FENCE = re.compile("(?m)^```(toml)?$")  # copied along with an example
_CURLY = "‘’‚‛“”„‟«»"
_ENDLESS_DOTTED_KEY = re.compile(r"(?:\.[^.\n=,]++){32}")  # tomllib takes quadratic time on these
_NAME_KEY = re.compile(r"""(?i)\b(name|title)["']?[ \t]*+=[ \t]*+(?=")""")
_MENDS = {
    "Invalid value": 'put text in straight quotes, as in name = "Mine", and a list in [ ]',
    "Cannot overwrite": "a key comes twice; remove one, or add the [[heading]] missing above it",
    "Cannot declare": "a heading comes twice; one that repeats needs [[double brackets]]",
    "Illegal character '\\n'": "close the quotes on this line; several lines need '''",
    "Unescaped '\\'": "put text that holds a \\ in 'single quotes'",
    "Invalid hex": "put text that holds a \\ in 'single quotes'",
    "Unclosed array": "put commas between the items and ] after them",
    "Unclosed inline": "put commas between the items and } after them, on the same line",
    "Expected '='": "write key = value, or begin a remark with #",
    "Expected newline": "give each key a line of its own, and put a list in [ ]",
    "Expected \"'": "close the quotes",
    "Found invalid character": "close the quotes on this line",
    "Unterminated": "close the quotes",
}


def load(path: Path) -> dict[str, Any]:
    return parse(read_text(path), path)


def read_text(path: Path) -> str:
    """The file's text with plain line ends, and plain spaces outside its strings."""
    pieces = _QUOTED.split(read_typed(path))
    pieces[::2] = [
        _MARKDOWN_FENCE.sub("", INVISIBLE.sub("", _ODD_SPACE.sub(" ", piece)))
        for piece in pieces[::2]
    ]
    return "".join(pieces)


def read_typed(path: Path) -> str:
    """Any text file that a person has saved, with plain line ends."""
    limit = LARGEST_FILE_MB << 20
    try:
        with path.open("rb") as stream:
            data = stream.read(limit + 1)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}; {_mend_for_path(path)}") from None
    if len(data) > limit:
        raise UserError(f"{path}: the file is over {LARGEST_FILE_MB} MB; split it up")
    text = _decode(data, path).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.rstrip("\x1a")  # DOS ends a file with Ctrl-Z


def parse(text: str, path: Path) -> dict[str, Any]:
    bare = masked(text)
    if curly := re.search(f"[{_CURLY}]", bare) or re.search(f"(?m)^[ \t]*[{_CURLY}]{{3}}", text):
        raise _curly_quotes(path, line_at(text, curly.start()))
    if endless := _ENDLESS_DOTTED_KEY.search(bare):
        raise UserError(
            f"{path}, line {line_at(text, endless.start())}: too many dots for a key; remove them"
        )
    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _explained(str(error), text, path) from None
    except RecursionError:
        raise UserError(f"{path}: brackets are nested too deeply; remove the spare ones") from None
    except ValueError:
        raise UserError(f"{path}: a number has thousands of digits; shorten it") from None
    _refuse_escapes_in_names(text, path)
    return document


def masked(text: str) -> str:
    """`text` with each string and comment blanked out, and everything still in its place."""

    def blank(match: re.Match[str]) -> str:
        return re.sub("[^\n]", " " if match[0][0] == "#" else "_", match[0])

    return _QUOTED.sub(blank, text)


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def _mend_for_path(path: Path) -> str:
    notepads = Path(f"{path}.txt")  # Notepad adds this ending, and Explorer hides it
    return f"did you mean {notepads.name}?" if notepads.is_file() else "give a .toml file"


def _decode(data: bytes, path: Path) -> str:
    if data.startswith((b"{\\rtf", b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise UserError(f"{path}: this is a formatted document; save it as plain text")
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding or "utf-8", "replace").count("\n") + 1
        text = "\ufffd" if encoding else data.decode("cp1252", "replace")
        is_partly_utf8 = not data.decode("utf-8", "ignore").isascii()
        if is_partly_utf8 or "\ufffd" in text or "\0" in text:
            raise UserError(f"{path}, line {line}: this is not text; save it as UTF-8") from None
        warn(f"{path}, line {line}: not UTF-8, so read as Western European (Windows-1252)")
    if "\0" in text:
        raise UserError(f"{path}: this is not text; save it as UTF-8")
    return unicodedata.normalize("NFC", text.lstrip("\ufeff"))


def _curly_quotes(path: Path, line: int) -> UserError:
    return UserError(f"{path}, line {line}: curly quotes; type straight ones, \" or '")


def _refuse_escapes_in_names(text: str, path: Path) -> None:
    r"""TOML reads "4\blue" with a backspace in it. A \u0008 is no accident, and is let through."""
    keys = {key.end(): key[1] for key in _NAME_KEY.finditer(text)}
    for string in _QUOTED.finditer(text):
        if string.start() not in keys:
            continue
        for escape in re.finditer(r"\\.", string[0]):
            if escape[0][1] in "befnrt":
                raise UserError(
                    f"{path}, line {line_at(text, string.start() + escape.start())}: "
                    f"{escape[0]} in the {keys[string.start()]} would be a control character; "
                    "type \\\\ for each \\, or put the text in 'single quotes'"
                )


def _slip_on(line: str) -> str | None:
    """The common slips for which TOML's own words mislead."""
    bare = masked(line).rstrip()
    if bare.count("{") > bare.count("}") and bare.endswith(("{", ",")):
        return "{ is still open where the line ends; keep everything up to its } on one line"
    if re.search(r",\s*+}", bare):
        return "a comma comes just before }; remove that comma"
    if re.fullmatch(r"""[\w\s]*+=\s*+(["'])[^"']*+\1\s*+\w[^=]*\1\s*""", line):
        return "the text holds its own kind of quote; put ''' before and after it instead"
    return None


def _explained(message: str, text: str, path: Path) -> UserError:
    fault, _, place = message.rpartition(" (at ")
    lines = text.rstrip("\n").split("\n")
    found = re.match(r"line (\d+)", place)
    line = min(int(found[1]), len(lines)) if found else len(lines)
    # A grid that is left open runs on until the quotes that open the next one.
    for string in _QUOTED.finditer(text):
        quotes, rest = string[0][:3], string[0][3:]
        if quotes in ("'''", '"""') and (quotes not in rest or "[[puzzle]]" in rest):
            line = line_at(text, string.start())
            return UserError(f"{path}, line {line}: these quotes never close; end with {quotes}")
    if re.search(rf"[{_CURLY}][ \t]*+([\]}},]|$)", lines[line - 1]):
        return _curly_quotes(path, line)
    if slip := _slip_on(lines[line - 1]):
        return UserError(f"{path}, line {line}: {slip}")
    mend = next((mend for start, mend in _MENDS.items() if fault.startswith(start)), None)
    fault = fault[:1].lower() + fault[1:80]
    return UserError(f"{path}, line {line}: {fault}; {mend or 'write key = value'}")
