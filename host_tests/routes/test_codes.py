import random

import pytest

from glowtown.routes.codes import ALPHABET, CodeError, code_of, setup_of
from glowtown.routes.puzzle import NO_START, SLASH, Puzzle
from random_routes import random_puzzle

CROSSTOWN = b'\x85\x0e"\x11\x016HW'


@pytest.mark.parametrize(
    ("code", "setup"),
    [("A8A1-1S4E", CROSSTOWN), ("7J41-F8SG-2H9A-G3", b'\xff"0\x14%BG\x80]')],
)
def test_codes_never_change(code, setup):
    assert code_of(setup) == code
    assert setup_of(code) == setup


def test_any_puzzle_has_a_code():
    chance = random.Random(1)
    all_bends = Puzzle((1, NO_START), ((2,), ()), bytes([0] * 3 + [SLASH] * 33), (8, 0, 0, 0))
    for puzzle in [all_bends] + [random_puzzle(chance, count % 9) for count in range(500)]:
        assert setup_of(code_of(puzzle.encode())) == puzzle.encode()


@pytest.mark.parametrize("typed", ["a8a11s4e", " A8A1 1S4E\n", "A8AI-ls4e"])
def test_a_code_may_be_typed_loosely(typed):
    assert setup_of(typed) == CROSSTOWN


def test_the_check_digit_catches_any_wrong_character_and_any_swap_of_neighbours():
    chance = random.Random(2)
    for _ in range(10):
        code = code_of(random_puzzle(chance, 6).encode()).replace("-", "")
        slips = {code[:at] + new + code[at + 1 :] for at in range(len(code)) for new in ALPHABET}
        slips |= {
            code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(len(code) - 1)
        }
        for slip in slips - {code}:
            with pytest.raises(CodeError, match="check digit"):
                setup_of(slip)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "too short"), ("A8A1-1S4É", "only digits"), ("<b>", "only digits"), ("A" * 999, "long")],
)
def test_a_bad_code_is_refused_with_its_cause(typed, cause):
    with pytest.raises(CodeError, match=cause):
        setup_of(typed)


def test_noise_that_passes_the_check_is_refused_or_is_a_sound_puzzle():
    chance = random.Random(3)
    causes = set()
    for _ in range(400):
        noise = "".join(chance.choices(ALPHABET, k=chance.randrange(4, 14)))
        for check in ALPHABET:
            try:
                assert code_of(setup_of(noise + check)).replace("-", "") == noise + check
            except CodeError as error:
                causes.add(str(error).split(";")[0])
    assert {"it describes no puzzle", "it comes from a later version of Glowtown"} < causes
