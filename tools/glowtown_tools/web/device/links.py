"""The part of the page's address after the #: it names what is open, and opens what it names."""

from __future__ import annotations

from glowtown import GAMES
from glowtown.entry import entry_of
from glowtown.menus import opening
from glowtown.play import lessons, packs, puzzles
from glowtown.play.course import Course, Series
from glowtown.play.play import Play
from glowtown.saves.ids import ENDLESS_PACK, LESSONS_DONE, NO_PACK
from glowtown.saves.record import LESSON, PUZZLE, Record, game_key, latest_slot, saved_record
from glowtown.shell import modules
from glowtown.shell.parts import (
    GAME_MENU,
    ITS_CODES,
    RUSH,
    RUSH_START,
    SETTINGS_SCREEN,
    TEACHING,
    TOWN,
)
from glowtown_tools.web.device import taps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from glowtown.play.packs import Label, Pack
    from glowtown.shell.shell import Shell

TAUGHT = [game for game in GAMES if entry_of(game).lessons]
_SHARED_PLACES = {"settings": SETTINGS_SCREEN, "town": TOWN}
_CODES = {
    game: modules.load(game + ITS_CODES) for game in GAMES if modules.exists(game + ITS_CODES)
}
# What a word processor or a chat program makes of a code's hyphens and spaces.
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u00a0\u202f"
# What a sentence or a chat program puts around a link.
_PUNCTUATION = ".,;:!?()[]<>*_'\"‘’“”«»…"


def address_for(module: str, arguments: tuple[object, ...]) -> str:
    """Of a screen that the shell opens, or "" if it has none of its own."""
    if module == GAME_MENU:
        return str(arguments[0])
    if module in (RUSH_START, RUSH):
        return str(arguments[0]) + "/rush"
    game = module.split(".")[0]
    prefix, places = (game + "/", _places_of(game)) if game in GAMES else ("", _SHARED_PLACES)
    names = [prefix + name for name in places if places[name] == module]
    return names[0] if names else ""


def address_of(shell: Shell) -> str:
    for screen in reversed(shell.screens):
        address = getattr(screen, "address", "")
        if not address and isinstance(screen, Play):
            address = _address_of_play(screen)
        if address:
            return address
    return game_of(shell)


def game_of(shell: Shell) -> str:
    """The game whose menu or play is open, or ""."""
    for screen in reversed(shell.screens):
        if isinstance(screen, Play):
            return screen.record.game
        for name in (getattr(screen, "address", "").split("/")[0], getattr(screen, "game", "")):
            if name in GAMES:
                return str(name)
    return ""


def game_of_words(shell: Shell, key: str) -> str:
    """The game whose line `key` is, or "". A key of the page's belongs to the game that is open."""
    part = key.split(".")[0]
    game = game_of(shell) if part == "page" else part.split("_")[0]
    return game if game in GAMES else ""


def addresses_in(typed: str) -> list[str]:
    """What may be meant by a code, a link, or a sentence with a link in it; the likeliest first."""
    address = typed.rpartition("#")[2]
    address = "".join(["-" if letter in _DASHES else letter for letter in address]).strip()
    guesses = [address] + address.split()[:1] * ("#" in typed)
    return [address] + [guess for guess in map(_unwrapped, guesses) if guess]


def _unwrapped(word: str) -> str:
    # MicroPython's strip works on bytes, and would cut a letter such as » in two.
    while word and word[-1] in _PUNCTUATION:
        word = word[:-1]
    while word and word[0] in _PUNCTUATION:
        word = word[1:]
    return word


def open_place(shell: Shell, address: str) -> bool:
    """Open anything but a puzzle; False if the address names no such thing."""
    game, _, place = address.lower().strip("/").partition("/")
    if not place and (not game or game in _SHARED_PLACES):
        shell.home()
        if game:
            shell.open(_SHARED_PLACES[game])
        return True
    if game not in GAMES:
        return False
    entry = entry_of(game)
    numbers = {"lesson/" + str(number + 1): number + 1 for number in range(entry.lessons)}
    if not place:
        shell.enter(game)
    elif place == "continue":
        if latest_slot(shell.store, game) < 0:
            shell.say(shell.text("page.elsewhere"))
        carry_on(shell, game)
    elif place == "rush":
        shell.enter(game, RUSH_START, game)
    elif place in _places_of(game):
        shell.enter(game, _places_of(game)[place])
    elif place in numbers:
        opening.learn(shell, entry, numbers[place])
    else:
        return False
    return True


def open_puzzle(shell: Shell, address: str) -> bool:
    """By its code, or by GAME/PACK/SERIAL; False if the address names none."""
    game, _, numbers = address.lower().partition("/")
    if game in GAMES:
        return _open_from_pack(
            shell, game, lambda label, pack, at: numbers == f"{label.id}/{pack.serial(at)}"
        )
    for game, codes in _CODES.items():
        try:
            setup = codes.setup_of(address)
        except ValueError:
            continue
        _open_setup(shell, game, setup)
        return True
    return False


def carry_on(shell: Shell, game: str) -> None:
    """Resume the game that was played last, or open the menu if that has ended."""
    slot = latest_slot(shell.store, game)
    if slot < 0:
        shell.enter(game)
    else:
        opening.resume(shell, game, slot)


def learn(shell: Shell, game: str) -> None:
    """Open the lesson that was begun, or the first still to do, over whatever is open.

    A game that teaches in its packs is taught in the lessons' slot too, so that no puzzle is lost.
    """
    entry, saved = entry_of(game), saved_record(shell.store, game, LESSON)
    done = list(shell.store.get(game_key(game, LESSONS_DONE)) or b"")
    numbers = [number for number in range(1, entry.lessons + 1) if number not in done] + [1]
    if saved and saved.is_touched and 0 < saved.lesson <= entry.lessons:
        numbers = [saved.lesson]
    series = lessons.lesson_series(shell, entry, numbers[0])
    shell.open(TEACHING, series.record, series)


def depth_of_lessons(shell: Shell) -> int:
    """How many screens lie under lessons that were opened over a game; 0 if there are none."""
    plays = [(at, screen) for at, screen in enumerate(shell.screens) if isinstance(screen, Play)]
    return plays[-1][0] if len(plays) > 1 and is_lesson(plays[-1][1]) else 0


def is_lesson(play: Play) -> bool:
    return bool(_record_of(play).lesson)


def _record_of(play: Play) -> Record:
    """While a lesson shows a move, the screen's own record is only the example."""
    return play.course.record if isinstance(play.course, Series) else play.record


def _places_of(game: str) -> dict[str, str]:
    return taps.part(game, "PLACES") or {}


def _address_of_play(play: Play) -> str:
    record = _record_of(play)
    game = record.game
    if record.lesson:
        return f"{game}/lesson/{record.lesson}"
    if record.kind == PUZZLE and game in _CODES:
        return str(_CODES[game].code_of(record.setup))
    if record.pack_id not in (NO_PACK, ENDLESS_PACK):
        return f"{game}/{record.pack_id}/{record.serial}"
    return game + "/continue" if play.course.is_kept else ""


def _open_setup(shell: Shell, game: str, setup: bytes) -> None:
    """As its pack's puzzle if it is one, so that a win counts there."""
    code_of = _CODES[game].code_of
    code = code_of(setup)

    def is_it(label: Label, pack: Pack, at: int) -> bool:
        # A code may put the same things in another order.
        other = pack.setup(at)
        return sum(other) == sum(setup) and code_of(other) == code

    if not _open_from_pack(shell, game, is_it):
        course = Course()
        course.title = code
        opening.play(shell, Record(game, PUZZLE, setup), course)


def _open_from_pack(shell: Shell, game: str, is_it: Callable[[Label, Pack, int], bool]) -> bool:
    for label in puzzles.catalogue(shell, game):
        pack = packs.load(shell.board.root, label)
        for index in range(label.count):
            if is_it(label, pack, index):
                series = puzzles.series_at(shell, label, index)
                series.shown = None  # a link is to the puzzle, not to the example before it
                opening.play(shell, series.record, series)
                return True
    return False
