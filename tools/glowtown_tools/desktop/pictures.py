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


_CROSSTOWN = "A8A1-1S4E"
_RACE = "down a wait:600 down a wait:300 a wait:500"
_TABLE = "down*2 a down a a wait:500"
_TURNS = " a wait:600 a wait:4800"

STILLS = {
    f"{game}-{size}.png": scene
    for board, size in (("pocket", 8), ("handheld", 16), ("kiosk", 32))
    for game, scene in {
        "routes": Scene(
            board, "a a right*2 up a a right up*2 wait:1300", "A arrow", code=_CROSSTOWN
        ),
        "belts": Scene(board, _RACE + " a wait:1500", "Rolled"),
        "plaza": Scene(board, _TABLE + _TURNS * (4 if size == 32 else 8), "Green"),
    }.items()
}
FILMS = {
    "glowtown.gif": (
        Scene(
            "handheld",
            "",
            "Solved",
            "wait:700 a wait:400 a wait:300 right right up a wait:400 a wait:300"
            " right up up a left wait:400 a wait:300 left left up a wait:400 a wait:1700",
            _CROSSTOWN,
        ),
        Scene("kiosk", _RACE, "You", "wait:400 a wait:1500 a wait:1400"),
        Scene(
            "handheld",
            _TABLE + _TURNS * 6,
            "Green",
            "wait:400 right wait:300 a wait:700 a wait:2400",
        ),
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
    perform(simulator.play(scene.lead_in), script.parse(scene.filmed), film)
    return simulator
