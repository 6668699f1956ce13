"""A simulated device with a museum's staff file, puzzles and languages on its drive."""

from argparse import Namespace
from pathlib import Path

from glowtown.kiosk import staff_file
from glowtown_tools.errors import warn
from glowtown_tools.exhibit.staff import contents, is_staff_file
from glowtown_tools.simulator.flash import Flash
from glowtown_tools.simulator.simulator import Simulator

USUAL_BOARD = "kiosk"


def find_staff_file(args: Namespace) -> None:
    """One that is called staff.txt needs no --staff before it."""
    for path in list(args.files):
        if is_staff_file(path) and not args.staff:
            args.staff = path
            args.files.remove(path)


def switch_on(board: str, files: list[Path], staff: Path | None, flash: Flash) -> Simulator:
    """The firmware itself reads the staff file. Each slip that it finds is also printed."""
    drive = {staff_file.NAME: contents(staff)} if staff else {}
    simulator = Simulator(board, files=files, drive=drive, flash=flash)
    if staff:
        with simulator.inside() as firmware:
            english = firmware.load("glowtown.shell.words").Words("en")
            for line, fault, name, accepts in simulator.shell.settings.slips:
                place = f"{staff}, line {line}" if line else str(staff)
                warn(f"{place}: {english.text(fault, (name, accepts))}")
    return simulator


def speak(simulator: Simulator, language: str) -> None:
    """Change the language for now, and go to the first menu."""
    with simulator.inside():
        shell = simulator.shell
        shell.settings.language = language
        shell.apply_settings()
        shell.home()
    simulator.wait(200)
