from glowtown_tools.build.passes.inlining import inline_constants

CONSTANTS = {
    "glowtown/ink.py": b"RED = 0x20\nLESS = -RED\nTEXT = 'a'\nTWICE = 1\nTWICE = 2\npass",
    "glowtown/parts.py": b"'Only constants.'\nPLAY = 'play.play'",
    "glowtown/more.py": b"from glowtown.ink import RED\nBOTH = RED | 3",
}


def inlined(source):
    return inline_constants({**CONSTANTS, "glowtown/user.py": source})["glowtown/user.py"]


def test_imported_numbers_are_written_in_and_each_line_keeps_its_place():
    source = (
        "from glowtown.ink import (\n    LESS,\n    RED as R,\n    TEXT,\n)\nf('é', R, LESS**2)"
    )
    expected = "from glowtown.ink import TEXT\n\n\n\n\nf('é', 32, (-32)**2)"
    assert inlined(source.encode()) == expected.encode()


def test_a_constant_may_be_made_of_imported_ones_or_be_read_from_its_module():
    source = b"from glowtown import ink\nfrom glowtown.more import BOTH\nf(ink.RED, BOTH, ink.TEXT)"
    assert inlined(source) == b"from glowtown import ink\n\nf(32, 35, ink.TEXT)"


def test_a_name_with_two_meanings_is_left_alone():
    source = b"from glowtown.ink import RED, TWICE\ndef f(RED): return RED + TWICE"
    assert inlined(source) == source


def test_a_table_of_strings_is_written_in_so_that_it_never_loads():
    assert inlined(b"from glowtown.parts import PLAY\nf(PLAY)") == b"\nf('play.play')"
