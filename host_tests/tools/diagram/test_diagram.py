"""Wiring diagrams come from profiles."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from glowtown_tools import paths, profile
from glowtown_tools.cli import main
from glowtown_tools.diagram.circuit import parts_of
from glowtown_tools.diagram.parts_list import markdown_table, parts_list, warning
from glowtown_tools.diagram.steps import wiring_steps
from glowtown_tools.diagram.svg import diagram
from panels import FOUR_PINS, GAMEPAD, GRIDS, own_profile

PAGES = Path(__file__).parents[3] / "docs" / "builds"


def words_of(svg):
    return [text.text for text in ElementTree.fromstring(svg).iterfind("{*}text")]


@pytest.mark.parametrize("name", profile.names())
def test_the_manuals_diagram_is_that_of_the_profile(name):
    redraw = f"glowtown wiring --board {name} -o docs/builds/{name}.svg"
    assert (PAGES / f"{name}.svg").read_text("utf-8") == diagram(profile.load(name)), redraw


def test_a_note_that_takes_two_lines_of_the_diagram_is_printed_as_one_sentence(glowtown):
    assert "(Holds the data line low while the board starts)" in glowtown("wiring")


def test_pins_have_their_numbers_on_the_picos_header():
    words = words_of(diagram(profile.load("handheld")))
    after = {name: words[words.index(name) + 1] for name in ("VBUS", "3V3", "GP4", "GP15", "GP16")}
    assert list(after.values()) == ["pin 40", "pin 36", "pin 6", "pin 20", "pin 21"]


def test_a_large_grid_is_never_fed_through_the_board():
    panels, *_, supply, jack, joints = parts_of(profile.load("kiosk"))
    assert [wire.source for wire in panels.wires[::2]] == ["after the 5 A fuse", "supply −"]
    assert supply.title == "5 V supply, 5 A"
    assert (jack.title, joints.title) == ("Barrel jack adapter", "5 × Lever connector")
    assert [wire.through for wire in supply.wires if wire.target == "+"] == [
        ("5 A fuse",),
        ("1 A fuse",),
    ]


@pytest.mark.parametrize("name", profile.names())
def test_the_diagram_shows_every_part_on_its_page(name):
    page = (PAGES / f"{name}.md").read_text("utf-8")
    drawn = "\n".join(words_of((PAGES / f"{name}.svg").read_text("utf-8")))
    listed = re.findall(r"(?m)^\| \d+ \| (.+?) \|", page)
    assert len(listed) >= 9 and [part for part in listed if part not in drawn] == []
    assert f"\n{markdown_table(profile.load(name))}\n" in page, "see `glowtown wiring --parts`"
    assert warning(profile.load(name)) in " ".join(page.replace("*", "").split())


def wires_of(name, title):
    [part] = [part for part in parts_of(profile.load(name)) if part.title.endswith(title)]
    return {wire.target: wire.source for wire in part.wires}


@pytest.mark.parametrize("name", ["handheld", "faire", "kiosk"])
def test_the_data_line_is_pulled_down_before_a_shifter_with_no_open_input(name):
    assert set(wires_of(name, "4.7 kΩ resistor").values()) == {"GP16", "GND"}
    assert wires_of(name, "LED panel")["DIN"] == "74AHCT125 pin 3"
    shifter = wires_of(name, "74AHCT125").items()
    pins = {int(pin): source for pins, source in shifter for pin in re.findall(r"\d+", pins)}
    assert pins.pop(14) in ("VBUS", "after the 1 A fuse") and pins.pop(2) == "GP16"
    assert pins == dict.fromkeys((1, 4, 5, 7, 9, 10, 12, 13), "GND")


def supplied(name, tmp_path, board=None, budget_ma=2000):
    """A shipped build, changed to need a supply of its own."""
    text = (paths.BOARDS / f"{name}.toml").read_text("utf-8")
    text = re.sub(r"budget_ma = \d+", f"budget_ma = {budget_ma}", text)
    own = tmp_path / "own.toml"
    own.write_text(text.replace(profile.load(name).board, board) if board else text, "utf-8")
    return own


@pytest.mark.parametrize("board", [None, "some_board"])
@pytest.mark.parametrize("name", profile.names())
def test_no_supply_reaches_a_pin_that_is_wired_to_the_usb_socket(name, board, tmp_path):
    own = profile.load(supplied(name, tmp_path, board))
    sources = {wire.source for part in parts_of(own) for wire in part.wires}
    assert "after the 3 A fuse" in sources
    assert not sources & {"VBUS", "USB", "5V", "5V terminal", "BAT"}
    is_pico = "pico" in own.board
    assert ("VSYS" in sources) == is_pico
    assert ("It alone powers the board" in words_of(diagram(own))) != is_pico


@pytest.mark.parametrize("name", profile.names())
def test_every_fuse_has_a_holder_and_a_joint_for_its_lead(name, tmp_path):
    own = profile.load(supplied(name, tmp_path))
    items = {item.name: item for item in parts_list(own)}
    fuses = [name for name in items if name.endswith("A fuse")]
    assert items["Inline fuse holder"].count == len(fuses) > 0
    joints = [wire.source for wire in parts_of(own)[-1].wires]
    assert {"supply −", *(f"after the {fuse}" for fuse in fuses)} <= set(joints)
    assert items["Lever connector"].count >= len(joints)
    assert [name for name, item in items.items() if not item.note and not item.product] == []


@pytest.mark.parametrize("options", [[], ["--parts"]])
@pytest.mark.parametrize("budget_ma", [500, 501, 900, 901])
def test_a_large_current_through_the_board_is_warned_of(budget_ma, options, tmp_path, capsys):
    own = supplied("solderless", tmp_path, budget_ma=budget_ma)
    assert main(["wiring", "--board", str(own), *options]) == 0
    said = capsys.readouterr().out
    assert ("passes through the board" in said) == (500 < budget_ma <= 900)
    assert ("need a fused supply" in said) == (budget_ma > 900)


@pytest.mark.parametrize("name", ["pocket", "solderless"])
def test_a_prop_makers_terminal_is_pulled_down_only_for_a_panel_that_is_always_live(name, tmp_path):
    assert not any("4.7" in part.title for part in parts_of(profile.load(name)))
    assert wires_of(supplied(name, tmp_path), "4.7 kΩ resistor")["one leg"] == "NEO terminal"


def test_a_switched_panel_has_a_small_capacitor_with_its_stripe_to_ground():
    legs = wires_of("pocket", "100 µF capacitor")
    assert legs == {"+ long leg": "panel's 5V", "− striped side": "panel's GND"}


def test_the_kiosk_has_its_reset_button():
    assert set(wires_of("kiosk", "Reset button").values()) == {"RUN", "GND"}


def test_a_makers_own_profile_is_drawn_whole_and_its_name_stays_text(tmp_path, capsys):
    text = (paths.BOARDS / "kiosk.toml").read_text("utf-8").replace('"kiosk"', '"<R&D>"')
    text = text.replace("raspberry_pi_pico2", "some_board").replace(
        "[grid]", "[grid]\npower_pin='P1'"
    )
    text = text.replace('"piezo"\npin', '"i2s"\nbit_clock="P2"\nword_select="P3"\ndata')
    own, picture = tmp_path / "own.toml", tmp_path / "own.svg"
    own.write_text(text + '\n[battery]\npin = "A1"\n', encoding="utf-8")
    assert main(["wiring", "--board", str(own), "-o", str(picture)]) == 0
    words = words_of(picture.read_text("utf-8"))
    assert words[0] == "Glowtown <R&D>: some_board"
    assert {*profile.load(own).pins.values(), "5 V supply, 5 A"} <= set(words)
    assert "pin names are not checked" in capsys.readouterr().out


def test_each_of_four_pins_has_a_gate_a_pull_down_and_a_panel(tmp_path):
    panels, _, shifter, pull_downs, *_ = parts_of(own_profile(tmp_path, grid=GRIDS["four pins"]))
    legs = {wire.target: wire.source for wire in shifter.wires}
    assert [legs[f"{leg} (in)"] for leg in (2, 5, 9, 12)] == FOUR_PINS
    assert legs["1, 4, 7, 10, 13"] == "GND"
    assert [(wire.source, wire.target) for wire in panels.wires[1:5]] == [
        (f"74AHCT125 pin {leg}", f"DIN of panel {at}") for at, leg in enumerate((3, 6, 8, 11), 1)
    ]
    assert [wire.source for wire in pull_downs.wires] == [*FOUR_PINS, "GND"]
    assert not any("Each DOUT" in note for note in panels.notes)


def test_the_diagram_tells_of_every_grid_key_and_of_the_gamepad(tmp_path):
    board = own_profile(tmp_path, "handheld", GRIDS["everything"], buttons=GAMEPAD)
    assert {
        "4 × 4×16 RGBW LED panel",
        "DIN of panel 3",
        "Each lies 4 LEDs wide and 16 high",
        "2 hidden LEDs before the first of each chain",
        "Turned 180° clockwise: panel 1, 4",
        "Leave 8 and 11 open",
        "I2C gamepad",
    } <= set(words_of(diagram(board)))
    assert "ask for 21 A" in warning(board)


def test_every_wire_of_the_solderless_build_ends_in_a_terminal_or_a_socket():
    sources = [wire.source for part in parts_of(profile.load("solderless")) for wire in part.wires]
    assert len(sources) == len(set(sources)) > 5
    assert all(re.search("terminal|socket|STEMMA", source) for source in sources)


def test_the_prop_makers_terminals_are_named_as_they_lie():
    assert "+ − Btn 5V G NEO" in " ".join(words_of(diagram(profile.load("solderless"))))


@pytest.mark.parametrize("name", profile.names())
def test_the_steps_warn_of_what_the_build_has(name):
    steps = " ".join(wiring_steps(profile.load(name)))
    assert "reversed power" in steps and "live while you play" in steps
    told = ["battery" in steps, "fuse" in steps, "STEMMA" in steps]
    assert told == [name == each for each in ("pocket", "kiosk", "solderless")]
