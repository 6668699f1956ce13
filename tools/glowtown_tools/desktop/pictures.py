"""The manual's pictures. Each is a build and the keys that lead to it from a blank save."""

from pathlib import Path
from typing import NamedTuple

from glowtown.routes.codes import setup_of
from glowtown_tools.desktop.film import Film, save_screenshot
from glowtown_tools.desktop.recorder import perform
from glowtown_tools.errors import UserError
from glowtown_tools.simulator import script
from glowtown_tools.simulator.simulator import Simulator


class Scene(NamedTuple):
    board: str
    lead_in: str  # runs before the filming starts
    shows: str  # on the display at the end, or else the keys have gone astray
    filmed: str = ""
    code: str = ""
    pack: tuple[str, int] | None = None  # a game, and the pack whose first puzzle is opened


_CROSSTOWN = "A8A1-1S4E"
_RACE = "down a wait:600 down a wait:300 a wait:500"
_BELTS_JUNIOR = ("belts", 21)
_PLAZA_JUNIOR = ("plaza", 31)
_LINE_UP = " menu a wait:600" * 3  # the third hint lines a move up
_PLACE = _LINE_UP + " a wait:2500"

STILLS = {
    f"{game}-{size}.png": scene
    for board, size in (("pocket", 8), ("handheld", 16), ("kiosk", 32))
    for game, scene in {
        "routes": Scene(
            board, "a a right*2 up a a right up*2 wait:1300", "A arrow", code=_CROSSTOWN
        ),
        "belts": Scene(board, "wait:2000 right left wait:500", "A ride", pack=_BELTS_JUNIOR),
        "plaza": Scene(board, _PLACE * 3 + " wait:500", "A pick", pack=_PLAZA_JUNIOR),
    }.items()
}
FILMS = {
    "glowtown.gif": (
        Scene(
            "handheld",
            "",
            "Solved",
            "wait:700 a wait:400 a wait:300 right right up a wait:400 a wait:300"
            " right up up a left wait:400 a wait:300 left left up a wait:400 a wait:5600",
            _CROSSTOWN,
        ),
        Scene("kiosk", _RACE, "You", "wait:400 a wait:1500 a wait:1400"),
        Scene("kiosk", _PLACE * 2 + _LINE_UP, "A pick", "wait:700 a wait:2800", pack=_PLAZA_JUNIOR),
    ),
}


def draw(name: str, folder: Path) -> Path:
    film = Film() if name in FILMS else None
    for scene in FILMS.get(name) or (STILLS[name],):
        simulator = act(scene, film)
        if scene.shows not in simulator.text:
            shown = " / ".join(simulator.text.split("\n"))
            raise UserError(f'{name}: its keys lead to "{shown}"; mend them in {__file__}')
    if film:
        film.save(folder / name)
    else:
        save_screenshot(simulator.look, folder / name, compact=True)
    return folder / name


def act(scene: Scene, film: Film | None = None) -> Simulator:
    simulator = Simulator(scene.board)
    if scene.code:
        simulator.open_puzzle("routes", setup_of(scene.code), "Routes")
    if scene.pack:
        simulator.open_pack(*scene.pack)
    perform(simulator.play(scene.lead_in), script.parse(scene.filmed), film)
    return simulator
