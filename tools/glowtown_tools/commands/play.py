"""Play in the simulator: in a window, in the terminal, or from a script of keys."""

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from glowtown_tools import games, profile, puzzle_files
from glowtown_tools.commands import _outputs
from glowtown_tools.desktop import session
from glowtown_tools.desktop.recorder import film_for, perform, report
from glowtown_tools.errors import UserError
from glowtown_tools.exhibit import preview as exhibit
from glowtown_tools.languages.folder import code_of
from glowtown_tools.puzzle_files import codes
from glowtown_tools.puzzle_files.fields import FieldError
from glowtown_tools.simulator import script
from glowtown_tools.simulator.flash import Flash
from glowtown_tools.simulator.simulator import Simulator


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="puzzles or a language to add and open"
    )
    parser.add_argument("--board", help=f"a profile's name or path (default: {profile.DEFAULT})")
    parser.add_argument("--staff", type=Path, metavar="TXT", help="preview a kiosk's staff file")
    parser.add_argument("--code", help="open the puzzle that has this code")
    parser.add_argument("--terminal", action="store_true", help="play in the terminal")
    parser.add_argument("--keys", help='run with no window, from a blank save: "a right wait:500"')
    parser.add_argument("--screenshot", type=Path, metavar="PNG", help="picture the script's end")
    parser.add_argument("--gif", type=Path, metavar="GIF", help="film the script")


def run(args: argparse.Namespace) -> int:
    exhibit.find_staff_file(args)
    args.board = args.board or (exhibit.USUAL_BOARD if args.staff else profile.DEFAULT)
    if args.keys is None and not args.screenshot and not args.gif:
        _play_by_hand(args)
    else:
        _play_script(args)
    return 0


def _play_by_hand(args: argparse.Namespace) -> None:
    play = _front_end(args.terminal)
    with TemporaryDirectory() as scratch:
        # A kiosk forgets what was played, so a preview must not use the player's own save.
        file = session.save_file(profile.load(args.board).name)
        file = Path(scratch) / file.name if args.staff else file
        live = session.Session(_switch_on(args, session.load_flash(file)), file)
        try:
            play(live)
        finally:
            live.close()


def _front_end(in_terminal: bool) -> Callable[[session.Session], None]:
    if not in_terminal:
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        from glowtown_tools.desktop import window

        if window.has_screen():
            return lambda live: window.Window(live).run()
    if os.name != "posix":
        raise UserError("playing in the terminal needs Linux or macOS; use a window or --keys")
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise UserError('no screen and no terminal to play on; try --keys "a a" --screenshot a.png')
    from glowtown_tools.desktop import terminal

    return terminal.run


def _play_script(args: argparse.Namespace) -> None:
    _outputs.check_pictures(args.screenshot, args.gif)
    steps = script.parse(args.keys or "")
    reel = film_for(steps) if args.gif else None
    simulator = _switch_on(args, Flash())
    perform(simulator, steps, reel)
    report(simulator, args.screenshot, reel, args.gif)


def _switch_on(args: argparse.Namespace, flash: Flash) -> Simulator:
    coded = None if args.code is None else _puzzle_of(args.code)
    simulator = exhibit.switch_on(args.board, args.files, args.staff, flash)
    folders = [path for path in args.files if path.is_dir()]
    puzzles = [path for path in args.files if not path.is_dir()]
    if folders and not args.staff:
        exhibit.speak(simulator, code_of(folders[0]))
    if coded:
        simulator.open_puzzle(*coded, codes.code_of(*coded))
    elif puzzles and not args.staff:
        first = puzzle_files.read(puzzles[0])
        simulator.open_pack(first.game, first.pack_id)
    return simulator


def _puzzle_of(code: str) -> tuple[str, bytes]:
    """The first game that can read the code, and the set-up that it finds there."""
    faults = []
    for game in games.having(games.CODES):
        try:
            return game, codes.read(code, game, "--code")
        except FieldError as fault:
            faults.append(str(fault))
    raise UserError(faults[0] if faults else "no game has puzzle codes; leave out --code")
