"""Writes a kiosk's figures on its drive, as a table that a spreadsheet opens."""

from __future__ import annotations

from glowtown import GAMES
from glowtown.kiosk import figures
from glowtown.kiosk.counts import PER_GAME, SECONDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glowtown.shell.shell import Shell

NAME = "figures.csv"
_COLUMNS = ("kiosk.csv_visits", "kiosk.csv_minutes", "kiosk.csv_begun", "kiosk.csv_finished")
_MARK_OF_UTF8 = b"\xef\xbb\xbf"  # without it, Excel garbles accents
_STARTS_A_FORMULA = "=+-@"


def write(shell: Shell) -> str:
    """Returns what to tell the staff."""
    shell.notice("figures")
    try:
        shell.board.power.write_file(NAME, lines(shell))
    except RuntimeError:
        return shell.text("kiosk.figures_in_use")
    except OSError:
        return shell.text("kiosk.figures_failed")
    return shell.text("kiosk.figures_saved", NAME)


def lines(shell: Shell) -> Iterator[bytes]:
    text = shell.text
    # A spreadsheet expects semicolons wherever people write a decimal comma.
    separator = ";" if text("kiosk.csv_separator") == ";" else ","
    names = [""] + [text("shell." + game) + ": " for game in GAMES]

    def line(first: str, tally: list[int]) -> bytes:
        tally = figures.added(tally, [0] * (PER_GAME * len(names)))[: PER_GAME * len(names)]
        for at in range(SECONDS, len(tally), PER_GAME):
            tally[at] = (tally[at] + 30) // 60
        return (separator.join([first] + [str(number) for number in tally]) + "\r\n").encode()

    yield _MARK_OF_UTF8 + _cell(text("kiosk.csv_day")).encode()
    for name in names:
        for column in _COLUMNS:
            yield (separator + _cell(name + text(column))).encode()
    yield b"\r\n"
    day, total = figures.earlier(shell.store)
    if day:
        yield line(_cell(text("kiosk.csv_earlier", day)), total)
    for tally in figures.days(shell.store):
        day += 1
        total = figures.added(total, tally)
        yield line(str(day), tally)
    yield line(_cell(text("kiosk.csv_total")), total)


def _cell(text: str) -> str:
    """Anyone may have written a language's words, so they must stay text."""
    guard = "'" if text[0] in _STARTS_A_FORMULA else ""
    return '"' + guard + text.replace('"', '""') + '"'
