"""Whether a profile can run on the board that is plugged in, or that a download is for."""

from __future__ import annotations

import re

from glowtown_tools.errors import UserError
from glowtown_tools.profile.boards import BOARDS, PICO_W, PICOS
from glowtown_tools.profile.loading import Profile
from glowtown_tools.profile.pins import check_pins
from glowtown_tools.profile.schema import ProfileError

# Chips with 128 KB of RAM or less, as the first line of boot_out.txt names them.
_SMALL_CHIPS = re.compile(r"samd21|samd11|saml22|nrf52833|stm32f4(01|11|46)|imxrt101[15]")
_PICO_W_FITS_FROM = 10
# Reading the gamepad during imports takes some 1,650 B of Python stack, and 9 has 1,536 B.
_GAMEPAD_FITS_FROM = 10


def verdict(profile: Profile, board_id: str, chip: str = "", version: tuple[int, ...] = ()) -> str:
    """One line that says "known to fit" or "untried". Any other board raises a UserError."""
    chip = chip.lower()
    if _SMALL_CHIPS.search(chip):
        raise UserError(
            f"the {board_id} is too small: Glowtown needs about 160 KB of free memory, and its "
            f"{chip} has less than that in all; use a Raspberry Pi Pico"
        )
    _check_is_for(profile, board_id)
    if len(profile.data_pins) > 1 and chip and not chip.startswith("rp2"):
        raise UserError(
            f"only an RP2040 or RP2350 can send on several pins, and the {board_id} has a {chip}; "
            "chain the panels, and give [grid] one pin"
        )
    if version and version[0] < oldest_major(profile):
        raise UserError(
            f"the gamepad needs more stack than CircuitPython {version[0]} gives; "
            f"install {_GAMEPAD_FITS_FROM} or later"
        )
    if board_id == PICO_W and version and version[0] < _PICO_W_FITS_FROM:
        return (
            f"The {BOARDS[board_id].title} is untried on CircuitPython {version[0]}, which may "
            f"leave it too little memory; install {_PICO_W_FITS_FROM} or later."
        )
    if is_tight(profile, board_id):
        title = BOARDS[board_id].title
        return f"The {title} is known to fit, but at 32×32 with little memory to spare."
    if board_id in BOARDS:
        return f"The {BOARDS[board_id].title} is known to fit."
    if chip.startswith(("rp2040", "rp2350")):
        memory = "Its chip is a Pico's, so it should fit"
    else:
        memory = "It fits only if an empty code.py leaves 160 KB in gc.mem_free()"
    pins = "Its pin names are not checked: compare them with dir(board) on it."
    if not chip.startswith("rp2") and re.fullmatch(r"GP\d+", profile.pins["grid.pin"]):
        pins = "The profile has a Pico's pin names, which few other boards share: see dir(board)."
    return f"The {board_id} is untried. {memory}. {pins}"


def oldest_major(profile: Profile) -> int:
    """Of CircuitPython, or 0 if the profile asks for no more than Glowtown does."""
    return _GAMEPAD_FITS_FROM if profile.has_gamepad else 0


def is_tight(profile: Profile, board_id: str) -> bool:
    """Whether the largest grid is on a known board with an RP2040's memory."""
    return profile.size == 32 and board_id in BOARDS and "pico2" not in board_id


def boards_for(profile: Profile) -> list[str]:
    """The known boards that take this profile unedited."""
    fitting = []
    for board_id in BOARDS:
        try:
            _check_is_for(profile, board_id)
        except UserError:
            continue
        fitting.append(board_id)
    return fitting


def _check_is_for(profile: Profile, board_id: str) -> None:
    # No other profile is offered: only the maker knows the wiring, and what current it can carry.
    if board_id == profile.board:
        return
    if board_id not in PICOS or profile.board not in PICOS:
        known = "" if board_id in BOARDS else ", which is untried"
        raise UserError(
            f"{profile.name} is for the {profile.board}, not the {board_id}{known}; give --board "
            "the profile that you wired, or copy this one, "
            f'set board = "{board_id}" and name its pins'
        )
    try:
        check_pins(board_id, profile.pins)
    except ProfileError as fault:
        raise UserError(f"{profile.name} cannot run on this board: {fault}") from None
