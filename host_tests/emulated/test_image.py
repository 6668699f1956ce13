"""The single file, dragged onto an emulated Pico."""

from downloads import flashed
from glowtown_tools import profile
from glowtown_tools.cli import main
from glowtown_tools.deploy.tree import Tree
from glowtown_tools.emulator import device as devices
from glowtown_tools.emulator.flash_image import FLASH_SIZE, NVM_OFFSET, NVM_SIZE

INTO_FRENCH = "up a wait:600 down down a wait:400 b wait:2500"


def test_it_boots_to_the_menu_and_a_second_drag_keeps_the_save(uf2, tmp_path, monkeypatch):
    joined = tmp_path / "glowtown.uf2"
    assert main(["image", "--uf2", str(uf2), "-o", str(joined)]) == 0

    def dragged_onto(nvm):
        flash = bytearray(b"\xa5" * FLASH_SIZE)  # whatever was there before
        flash[NVM_OFFSET : NVM_OFFSET + NVM_SIZE] = nvm
        monkeypatch.setattr(devices, "flash_image", lambda *_: flashed(joined.read_bytes(), flash))
        return devices.Device(uf2, profile.load("handheld"), Tree())

    with dragged_onto(b"\xff" * NVM_SIZE) as device:
        assert "Settings" in device.boot().play("wait:500").text
        save = device.play(INTO_FRENCH).pico.nvm
    with dragged_onto(save) as device:
        assert "Réglages" in device.boot().play("wait:500").text
