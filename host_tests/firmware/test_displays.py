import string

import pytest

from glowtown.frame import Frame
from glowtown.ink import BRIGHT, FAINT, FLOW, RED
from glowtown_tools import paths
from glowtown_tools.fonts import faces
from glowtown_tools.simulator.reading import read_sketch
from glowtown_tools.simulator.simulator import Simulator

ROWS = ["Réglages du jeu", "← ↑ → ↓ ▶ ✓ ★ · … ×", "", "Ça à où sûr Noël œuf", "W" * 21, "End"]
ALPHABETS = {
    "Spanish": "áéíóúüñ¿¡",
    "German": "äöüß„“",
    "Portuguese": "áâãàçéêíóôõú",
    "Italian and Dutch": "àèéìòùëïöü",
    "Nordic": "åäöæøáéíóúýðþ",
    "Polish": "ąćęłńóśźż”",
    "Czech": "áčďéěíňóřšťúůýž",
    "Slovak": "áäčďéíĺľňóôŕšťúýž",
    "Hungarian": "áéíóöőúüű",
    "Romanian": "ăâîșțşţ",
    "Croatian": "čćđšž",
}
DISPLAYS = {
    "ssd1306": ("handheld", "", ""),
    "sh1106": ("handheld", 'driver = "ssd1306"', 'driver = "sh1106"'),
    "upside down": ("handheld", 'sda = "GP4"', 'sda = "GP4"\nrotation = 180\naddress = 0x3D'),
    "st7789": ("kiosk", "", ""),
    "no select pin": ("kiosk", 'chip_select = "GP5"', ""),
    "negative": ("kiosk", 'reset = "GP6"', "invert = true"),
    "backlit": ("kiosk", 'reset = "GP6"', 'backlight = "GP7"\nrotation = 270'),
}


@pytest.fixture(params=DISPLAYS)
def simulator(request, tmp_path):
    build, old, new = DISPLAYS[request.param]
    if not old:
        return Simulator(build)
    (tmp_path / "mine.toml").write_text(
        (paths.BOARDS / f"{build}.toml").read_text().replace(old, new)
    )
    return Simulator(tmp_path / "mine.toml")


def show(simulator, rows, sketch=None):
    with simulator.inside():
        display = simulator.shell.board.display
        display.draw(sketch)
        for row, text in enumerate(rows):
            display.write(row, text)
        display.refresh()


def test_text_reaches_the_glass_with_its_accents(simulator):
    show(simulator, ROWS)
    assert simulator.text.split("\n")[:6] == ROWS


def test_a_display_that_is_plugged_back_in_is_picked_up(simulator):
    simulator.circuit.plug_display(False)
    simulator.wait(20)
    simulator.shell.captions.after_leds = lambda screen: None  # so that nothing rewrites the text
    show(simulator, ROWS)
    simulator.circuit.plug_display(True)
    assert not simulator.circuit.display.is_on
    simulator.wait(33_000 if simulator.display.width == 320 else 2500, frame_ms=250)
    assert simulator.text.split("\n")[:6] == ROWS


def test_a_sleeping_display_is_dark_and_wakes_up_to_date(simulator):
    display = simulator.shell.board.display
    with simulator.inside():
        display.sleep(True)
    show(simulator, ROWS)
    simulator.wait(2000)
    assert simulator.display.getbbox() is None
    with simulator.inside():
        display.sleep(False)
    assert simulator.text.split("\n")[:6] == ROWS


def test_a_display_that_is_missing_at_power_on_stops_nothing():
    simulator = Simulator("handheld", has_display=False).play("a a a a wait:2000")
    assert simulator.shell.screens[-1].history.game.over
    assert "No display answers" in simulator.chip.printed[0]
    simulator.circuit.plug_display(True)
    simulator.wait(2500)
    assert "Solved" in simulator.text


def test_a_character_with_no_glyph_shows_as_a_question_mark():
    simulator = Simulator("handheld")
    show(simulator, ["a\N{SNOWMAN}b", "c\td\N{NO-BREAK SPACE}!", "x" * 40, "", "", ""])
    assert simulator.text.split("\n")[:3] == ["a?b", "c d !", "x" * 21]


def test_a_sketch_hides_faint_inks_dashes_flow_and_leaves_ten_columns():
    simulator = Simulator("pocket")
    sketch = Frame(32)
    sketch.cells[32:40] = bytes([RED | BRIGHT, RED | FAINT, *(RED | FLOW + n for n in range(6))])
    show(simulator, ["0123456789"] * 6, sketch)
    dots = read_sketch(simulator.display)
    assert "".join(".#"[bool(dots.getpixel((x, 1)))] for x in range(10)) == "#.##.##..."
    assert simulator.text.split("\n") == ["0123456789"] * 6


def test_lettering_is_proportional_and_the_same_when_remembered():
    simulator = Simulator("faire")
    with simulator.inside():
        first, again = (simulator.shell.board.lettering("Hé. h") for _ in range(2))
    assert first == again
    assert ["".join(".#"[column >> y & 1] for column in first) for y in range(7)] == [
        "#...#..##.........",
        "#...#.............",
        "#...#.###......#.#",
        "#####.#........#.#",
        "#...#.##.......###",
        "#...#.#........#.#",
        "#...#.###.#....#.#",
    ]


def test_the_fonts_on_the_drive_match_their_drawings():
    assert {path.name: path.read_bytes() for path in faces.FOLDER.iterdir()} == faces.font_files()
    assert len(faces.small()) <= 255, "CircuitPython 9 numbers tiles with one byte"


@pytest.mark.parametrize("letters", ALPHABETS.values(), ids=ALPHABETS)
def test_each_letter_of_an_alphabet_can_be_told_from_the_others(letters):
    simulator = Simulator("handheld").play("a")
    rows = [letters, letters.replace("ß", "").upper(), "", "", "", ""]
    show(simulator, rows)
    # Icelandic and Croatian share the shape of a capital D with a stroke.
    assert simulator.text.split("\n") == [row.replace("Đ", "Ð") for row in rows]
    on_grid = [faces.grid()[letter].tobytes() for letter in letters + string.ascii_lowercase]
    assert len(set(on_grid)) == len(on_grid)


def test_french_does_not_load_the_wide_font_and_polish_does():
    simulator = Simulator("faire")
    lettering = simulator.shell.board._lettering
    with simulator.inside():
        lettering.columns("Où est Noël\N{NO-BREAK SPACE}? Ça…")
        assert "ł" not in lettering._font.letters()
        assert len({lettering.columns(letter) for letter in "?lł"}) == 3


@pytest.mark.parametrize("build", ["handheld", "kiosk", "faire", "pocket", "solderless"])
def test_the_label_library_is_not_held_in_play(build):
    simulator = Simulator(build)

    def is_loaded():
        with simulator.inside() as firmware:
            return "adafruit_display_text" in firmware.modules

    assert is_loaded() == (build != "faire")
    simulator.play("a wait:300")
    assert not is_loaded()


def test_every_character_of_every_language_has_a_glyph():
    files = paths.DEVICE_PACKAGE.glob("**/words/*/*.txt")
    used = {character for file in files for character in file.read_text(encoding="utf-8")}
    assert "é" in used
    assert used - {"\n", "\N{NO-BREAK SPACE}"} - faces.small().keys() == set()
    assert faces.grid().keys() == faces.small().keys()
