"""Packs as the player meets them, through the real code.py."""

from glowtown_tools import build, profile
from glowtown_tools.build.compiler import Compiler
from glowtown_tools.simulator.simulator import Simulator
from typed_files import ROUTES


def compiled_pack(path):
    tree = build.assemble(profile.load("handheld"), Compiler(), [path])
    (name,) = tree.users_packs
    return tree.files[name]


def test_a_pack_copied_onto_the_drive_shows_in_the_picker_and_plays(save):
    device = Simulator(drive={"packs/Copy of it.mpy": compiled_pack(save(ROUTES, "Année 4.toml"))})
    device.play("wait:1500 a wait:500 down a wait:500 up wait:500")
    assert "Année 4" in device.text
    device.play("a wait:500 right a wait:500")
    assert "Café corner" in " ".join(device.text.split())


def test_a_damaged_pack_is_named_and_the_rest_still_play():
    device = Simulator(drive={"packs/torn.mpy": b"C\6\0\x1f\2GLOWPACK\1"})
    assert "torn.mpy" in device.play("wait:1500 a wait:500").text
    assert "First light" in device.play("a wait:500").text
