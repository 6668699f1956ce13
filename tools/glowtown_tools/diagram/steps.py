"""How to wire a build: what its diagram cannot say."""

from glowtown_tools.diagram.circuit import has_own_supply, is_solderless, parts_of
from glowtown_tools.profile import Profile

_PANEL = (
    "Find the panel's wires that go to its pads marked 5V, DIN and GND. Go by those labels: "
    "colours differ between makers, and reversed power ruins a panel. DOUT is not an input."
)
_TERMINALS = (
    "Plug the JST-SM lead into those wires, and strip 4 mm from each of its ends. Screw 5V into "
    "the terminal marked 5V, GND into G and DIN into NEO. Tug each wire, and see that no strand "
    "reaches its neighbour."
)
_SPARE_WIRES = (
    "Many panels have a spare pair of power wires. They are live while you play, so cut off any "
    "bare metal and tape each unused end by itself."
)
_CABLES = (
    "Run one STEMMA QT cable from the board to the display, and the other from the display to "
    "the gamepad. The plugs fit only one way."
)
_THE_REST = "Make the diagram's other joints, one row at a time. Tags with one name are joined."
_SUPPLY = (
    "Fit each fuse within 10 cm of the jack adapter, and run a pair of thick wires to each panel. "
    "Measure 5 V, the right way round, before you connect the supply. Turn it on before you plug "
    "in USB, and unplug USB first."
)
_BATTERY = (
    "Connect the battery last, and check its red wire against the + on the board first. Makers "
    "differ, and a reversed cell ruins the charger."
)
_BARE_PADS = "The back of the panel has bare pads. Keep the boards off it with card or a case."


def wiring_steps(profile: Profile) -> list[str]:
    titles = [part.title for part in parts_of(profile)]
    steps = [_PANEL, _TERMINALS if is_solderless(profile) else _THE_REST, _SPARE_WIRES]
    if is_solderless(profile) and "display" in profile.as_dict():
        steps.append(_CABLES)
    steps.append(_BARE_PADS)
    if has_own_supply(profile):
        steps.append(_SUPPLY)
    if "LiPo battery" in titles:
        steps.append(_BATTERY)
    return steps
