"""A maker's own profile is checked before it reaches a board."""

from array import array

import pytest

from glowtown.frame import Frame
from glowtown.ink import BRIGHT, WHITE
from glowtown.output.output import Output
from glowtown.output.palette import PALETTES
from glowtown_tools import paths, profile
from glowtown_tools.errors import UserError
from glowtown_tools.profile import fit
from panels import FOUR_PINS, GAMEPAD, GRIDS, own_profile

HANDHELD = (paths.BOARDS / "handheld.toml").read_text("utf-8")


def edited(tmp_path, old, new, base="handheld"):
    text = (paths.BOARDS / f"{base}.toml").read_text("utf-8")
    assert old in text
    path = tmp_path / "mine.toml"
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return path


def test_a_format_1_profile_always_means_this(tmp_path):
    path = tmp_path / "least.toml"
    path.write_bytes(
        b'board = "raspberry_pi_pico"\n'
        b'grid = { pin = "GP0", size = 8, budget_ma = 200 }\n'
        b'display = { driver = "sh1106", sda = "GP20", scl = "GP21" }\n'
        b'battery = { pin = "A0" }\n'
        b'settings = { games = ["plaza"], palette = "red-green" }\n'
        b'[buttons]\nup="GP1"\ndown="GP2"\nleft="GP3"\nright="GP4"\na="GP5"\nb="GP6"\nmenu="GP7"\n'
    )
    tables = profile.load(path).as_dict()
    assert list(tables.pop("buttons").values()) == [f"GP{number}" for number in range(1, 8)]
    assert tables == {
        "format": 1,
        "name": "least",
        "board": "raspberry_pi_pico",
        "grid": {
            "pin": "GP0",
            "size": 8,
            "panel_size": 8,
            "layout": 0,
            "panel_layout": 0,
            "colour_order": "GRB",
            "budget_ma": 200,
        },
        "display": {"driver": "sh1106", "sda": "GP20", "scl": "GP21", "address": 60, "rotation": 0},
        "battery": {"pin": "A0", "divider": 2, "low_mv": 3450},
        "settings": {"games": ("plaza",), "palette": 1},
    }


def test_the_five_builds_load():
    sizes = {name: profile.load(name).size for name in profile.names()}
    assert sizes == {"faire": 16, "handheld": 16, "kiosk": 32, "pocket": 8, "solderless": 16}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"GP13"', '"GP16"', "pin GP16 is used twice, by [grid] pin and by [buttons] a"),
        ('"GP9"\ndown = "GP10"', '"A0"\ndown = "GP26"', "by [buttons] up (as A0) and by"),
        ('"GP9"', '"GP30"', 'up = "GP30": the Raspberry Pi Pico has no such pin'),
        ('"GP9"', '"GPIO9"', 'did you mean "GP9"?'),
        ('"GP16"', '"21"', 'pin 21 of its header is called "GP16"'),
        ('"GP16"', '"pin 3"', "pin 3 of its header is GND"),
        (
            'scl = "GP5"',
            'scl = "GP5"\naddress = 0x27',
            "0x3C or 0x3D (also 0x78 or 0x7A), not 0x27",
        ),
        ('"GP9"', '"GP25"', "wired inside the Raspberry Pi Pico"),
        ('"GP16"', "21", 'header is called "GP16"; for GPIO 21, write "GP21"'),
        ('"GP9"', "0", 'did you mean "GP0"?'),
        ('"GP9"', "true", '[buttons] up must be text in quotes, not true; for example up = "GP9"'),
        ('menu = "GP15"', "", '[buttons] menu is missing; add a line such as menu = "GP15"'),
        ("budget_ma", "budget_mha", '[grid] has no key "budget_mha"; did you mean "budget_ma"?'),
        ("[display]", "[dispaly]", 'no key "dispaly"; did you mean "display"?'),
        ("[display]", "[[display]]", "display must be one table"),
        ('driver = "ssd', 'drvier = "ssd', 'did you mean "driver"?'),
        ('"ssd1306"', '"ssd1305"', 'must be "ssd1306" or "sh1106" or "st7789", not "ssd1305"'),
        ("size = 16", 'size = "16"', "size must be a whole number, with no quotes"),
        ("size = 16", "size = 12", "size must be 8 or 16 or 32, not 12"),
        ("size = 16", "size = 16\nSize = 8", 'the key "size" comes twice'),
        ("size = 16", "size = 16\npanel_size = 32", "panel_size = 32 is more than size = 16"),
        ("layout = 8", "layout = true", "layout must be a whole number"),
        ("layout = 8", "layout = 16", "layout must be from 0 to 15, not 16"),
        ("budget_ma = 500", "budget_ma = 256", "256 LEDs draw 256 mA when dark"),
        ('scl = "GP5"', 'scl = "GP7"', "sda = GP4 and scl = GP7 cannot work together"),
        ('"GP4"\nscl = "GP5"', '"GP5"\nscl = "GP4"', "I2C needs sda on an even GPIO"),
        ("[sound]", '[battery]\npin = "GP2"\n[sound]', "GP2 cannot measure a voltage"),
        ("[sound]", "[settings]\nvolume = 9\n[sound]", "[settings] volume takes 0-3, not 9"),
        ("[sound]", "[settings]\nvolum = 1\n[sound]", 'did you mean "volume"?'),
        ("raspberry_pi", "rasberry_pi", 'did you mean "raspberry_pi_pico"?'),
        ("raspberry_pi_pico", "Pico", 'did you mean "raspberry_pi_pico"?'),
        ("raspberry_pi_pico", "pi pico 2", 'did you mean "raspberry_pi_pico2"?'),
        ("[buttons]", "", '[grid] has no key "up"; put it under a line [buttons]'),
        ('"GP18"', '"GP18"\nvolume = 1', 'no key "volume"; put it under a line [settings]'),
        ("format = 1", "format = 2\nhologram = 1", "format 2 is from a later Glowtown"),
        ('"handheld"', r'"4\blue"', r"\b in the name would be a control character"),
        ('"GP16"', "“GP16”", "curly quotes"),
    ],
)
def test_a_slip_is_named_with_its_mend(tmp_path, old, new, message):
    with pytest.raises(UserError, match="mine.toml") as caught:
        profile.load(edited(tmp_path, old, new))
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("base", "old", "new", "message"),
    [
        ("kiosk", 'data = "GP3"', 'data = "GP7"', None),
        ("kiosk", 'data = "GP3"', 'data = "GP27"', "SPI needs clock"),
        ("handheld", 'scl = "GP5"', 'scl = "GP21"', None),
        ("handheld", "[sound]", '[battery]\npin = "VOLTAGE_MONITOR"\n[sound]', None),
        ("pocket", '# [battery]\n# pin = "A0"', '[battery]\npin = "A0"', None),
        ("pocket", 'power_pin = "EXTERNAL_POWER"', "", 'add power_pin = "EXTERNAL_POWER"'),
        ("pocket", '"I2S_WORD_SELECT"', '"A1"', "I2S needs word_select"),
    ],
)
def test_pins_follow_the_chips_own_rules(tmp_path, base, old, new, message):
    path = edited(tmp_path, old, new, base)
    if message is None:
        assert profile.load(path).pins != profile.load(base).pins
    else:
        with pytest.raises(UserError, match=message):
            profile.load(path)


def test_another_board_may_have_any_pins_but_none_twice(tmp_path):
    path = tmp_path / "metro.toml"
    text = HANDHELD.replace("raspberry_pi_pico", "metro_m4_express").replace('"GP', '"D')
    path.write_text(text, encoding="utf-8")
    assert profile.load(path).pins["grid.pin"] == "D16"
    path.write_text(text.replace("D18", "D16"), encoding="utf-8")
    with pytest.raises(UserError, match="D16 is used twice"):
        profile.load(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_as_notepad_saves_it_reads_the_same(tmp_path, encoding):
    typed = HANDHELD.replace('"GP9"', '" gp9 "').replace("[grid]", "[Grid]")
    typed = typed.replace('colour_order = "GRB"', 'Color_Order = "grb"').replace("\n", "\r\n")
    path = tmp_path / "mine.toml"
    path.write_bytes(typed.encode(encoding))
    assert profile.load(path) == profile.load("handheld")


def test_an_unknown_name_lists_the_builds():
    with pytest.raises(
        UserError, match="give faire, handheld, kiosk, pocket, solderless or the path"
    ):
        profile.load("mine")
    with pytest.raises(UserError, match='did you mean "handheld"'):
        profile.load("handhled")


@pytest.mark.parametrize(
    ("typed", "address"), [("0x78", 0x3C), ("0x7A", 0x3D), ("61", 0x3D), ('"0x3D"', 0x3D)]
)
def test_an_address_is_read_as_modules_print_it(typed, address, tmp_path):
    path = edited(tmp_path, "[sound]", f"address = {typed}\n[sound]")
    assert profile.load(path).as_dict()["display"]["address"] == address


def test_an_st7789_may_lack_chip_select_or_show_a_negative(tmp_path):
    own = profile.load(edited(tmp_path, 'chip_select = "GP5"', "invert = true", "kiosk"))
    assert own.as_dict()["display"]["invert"] is True and "display.chip_select" not in own.pins
    with pytest.raises(UserError, match="invert must be true or false"):
        profile.load(edited(tmp_path, 'chip_select = "GP5"', 'invert = "no"', "kiosk"))


def test_i2s_clocks_may_be_in_falling_order(tmp_path):
    i2s = '"i2s"\nbit_clock = "GP28"\nword_select = "GP27"\ndata'
    assert profile.load(edited(tmp_path, '"piezo"\npin', i2s)).pins["sound.bit_clock"] == "GP28"


class Wire(list):
    def fill(self, colour):
        self[:] = [colour] * len(self)

    def show(self):
        pass


def lights_a_white_frame(size, budget_ma):
    wire, frame = Wire([0] * size * size), Frame(size)
    output = Output(wire, frame, budget_ma)
    output.configure(array("H", range(size * size)), "RGB", PALETTES[0], 64)
    frame.cells[:] = bytes([WHITE | BRIGHT]) * size * size
    output.show(True, 0)
    return all(wire)


@pytest.mark.parametrize(("size", "least"), [(8, 80), (16, 317), (32, 1265)])
def test_the_least_budget_is_the_one_at_which_no_frame_goes_dark(size, least, tmp_path):
    def load(budget_ma):
        path = tmp_path / "mine.toml"
        text = HANDHELD.replace("size = 16", f"size = {size}")
        path.write_text(text.replace("budget_ma = 500", f"budget_ma = {budget_ma}"), "utf-8")
        return profile.load(path)

    assert lights_a_white_frame(size, least) and not lights_a_white_frame(size, least - 1)
    assert load(least).as_dict()["grid"]["budget_ma"] == least
    for budget_ma in (size * size + 1, least - 1):
        with pytest.raises(UserError, match=f"too low to show the games.* {least} mA.*; use a sup"):
            load(budget_ma)


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        ({"colour_order": "GRWB"}, "any W first or last"),
        ({"skip": -1}, "skip must be from 0 to 64"),
        ({"skip": 64, "budget_ma": 320}, "320 LEDs draw 320 mA when dark"),
        ({"panel_size": [16]}, "a width and a height"),
        ({"panel_size": [32, 8]}, "[32, 8] is more than size = 16"),
        ({"panel_size": [16, 5]}, "must be 4 or 8 or 16 or 32, not 5"),
        ({"panel_size": 8, "panel_turns": [0, 180]}, "each panel, and there are 4"),
        ({"panel_turns": 90}, "there is 1; for example [0]"),
        ({"panel_turns": [45]}, "must be 0 or 90 or 180 or 270"),
        ({"panel_size": [16, 8], "panel_turns": [90, 0]}, "write panel_size = [8, 16]"),
        ({"pin": []}, "lists 0 pins"),
        ({"pin": FOUR_PINS}, "makes only 1 panel;"),
        ({"pin": ["GP16", "GP18"], "panel_size": 8}, "by [grid] pin 2 and by [sound] pin"),
        ({"pin": ["GP16", "GP99"], "panel_size": 8}, "has no such pin"),
        ({"pin": "GP16,gp17"}, 'write pin = ["GP16", "GP17"]'),
        ({"panel_size": "16x4"}, "write panel_size = [16, 4]"),
        ({"pin": [["GP16"]]}, "must be text in quotes"),
    ],
)
def test_a_fault_in_the_panels_is_named(grid, message, tmp_path):
    with pytest.raises(UserError) as refusal:
        own_profile(tmp_path, grid=grid)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("buttons", "message"),
    [
        ({"sda": "GP4", "scl": "GP5"}, 'add a line driver = "gamepad"'),
        (GAMEPAD | {"a": "GP13"}, '[buttons] has no key "a"'),
        (GAMEPAD | {"address": 0x49}, "must be 0x50 to 0x53, not 0x49"),
        (GAMEPAD | {"scl": "GP1"}, "give both the same sda and the same scl"),
        (GAMEPAD | {"sda": "GP0", "scl": "GP1"}, "different pins of one I2C block"),
        (GAMEPAD | {"sda": "GP7", "scl": "GP6"}, "I2C needs sda on an even GPIO"),
    ],
)
def test_a_fault_in_the_gamepad_is_named(buttons, message, tmp_path):
    with pytest.raises(UserError) as refusal:
        own_profile(tmp_path, "handheld", buttons=buttons)
    assert message in str(refusal.value)


def test_a_plain_grid_in_the_long_forms_is_a_plain_grid(tmp_path):
    grid = {"pin": ["GP16"], "panel_size": [16, 16], "panel_turns": [0], "skip": 0}
    assert own_profile(tmp_path, grid=grid) == profile.load("faire")


def test_only_an_rp2_takes_several_pins(tmp_path):
    board = own_profile(tmp_path, grid=GRIDS["everything"], board="some_board")
    assert "untried" in fit.verdict(board, "some_board", "rp2350b")
    with pytest.raises(UserError, match="chain the panels"):
        fit.verdict(board, "some_board", "esp32s3")
