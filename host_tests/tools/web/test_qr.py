"""The kiosk's QR code, read back from pixels by an independent decoder."""

import sys

import adafruit_miniqr
import pytest
import zxingcpp
from PIL import Image

from glowtown.kiosk.qr_screen import poster_of
from glowtown.routes.codes import code_of, setup_of
from glowtown.saves.record import PUZZLE, Record
from glowtown_tools.simulator.simulator import Simulator
from rig import Rig

SITE = "https://example.org/glowtown"


def scan(picture):
    return [code.text for code in zxingcpp.read_barcodes(picture.convert("L"))]


def showing_the_code(board, staff=""):
    device = Simulator(board, drive={"staff.txt": f"site = {SITE}\n{staff}".encode()})
    device.play("a wait:300 a wait:300")
    link = SITE + "#" + code_of(device.shell.screens[-1].record.setup)
    device.play("menu wait:300")
    labels = [item.label for item in device.shell.screens[-1].items]
    device.play("down " * labels.index("Take it home") + "a wait:1500")
    return device, link


@pytest.mark.parametrize("board", ["kiosk", "pocket"])
def test_the_display_shows_the_puzzles_link_until_a_press(board):
    device, link = showing_the_code(board)
    glass = device.display
    assert scan(glass.resize((glass.width * 3, glass.height * 3), Image.NEAREST)) == [link]
    device.play("b wait:500")
    assert "1 First" in device.text


def test_a_deserted_code_gives_way_to_the_next_visitor():
    device, link = showing_the_code("kiosk", "idle_reset = 20\nattract = 0")
    assert scan(device.display) == [link]
    device.wait(25_000, frame_ms=250)
    assert scan(device.display) == []
    assert "GLOWTOWN" in device.text


def test_with_too_little_memory_the_link_is_spelt_out(monkeypatch):
    def run_out(*_):
        raise MemoryError

    monkeypatch.setitem(sys.modules, "adafruit_miniqr", adafruit_miniqr)
    monkeypatch.setattr(adafruit_miniqr.QRCode, "make", run_out)
    setup = setup_of("A8A1-1S4E")
    rig = Rig(site=SITE).play(Record("routes", PUZZLE, setup)).press("menu").choose("Take it home")
    assert SITE + "#A8A1-1S4E" in rig.press("wait:200").text.replace("\n", "")
    assert rig.screen.record.setup == setup


def test_with_no_address_there_is_no_offer():
    device = Simulator("kiosk").play("a wait:300 a wait:300 menu wait:300")
    labels = [item.label for item in device.shell.screens[-1].items]
    assert "Leave" in labels
    assert "Take it home" not in labels


@pytest.mark.parametrize("length", [17, 18, 32, 33, 53, 54, 78, 79, 106, 107, 134, 135, 154])
def test_links_at_the_edge_of_each_version_scan_and_are_not_mirrored(length):
    link = ("http://a.b/#" + "A8A1-1S4E-" * 20)[:length]
    *_, poster = poster_of(link)
    picture = Image.frombytes("L", (poster.size,) * 2, bytes(poster.cells))
    picture = picture.point(lambda ink: 255 * (ink > 0)).resize(
        (poster.size * 4,) * 2, Image.NEAREST
    )
    [code] = zxingcpp.read_barcodes(picture)
    assert code.text == link
    assert code.position.top_right.x > code.position.top_right.y  # a mirror image swaps them
