"""A drive of source is trimmed to fit a Pico, and must play just as the source as written does."""

import random

from glowtown.keys import KEY_NAMES
from glowtown_tools import build, profile
from glowtown_tools.image import fat
from glowtown_tools.image.uf2 import FLASHES
from glowtown_tools.simulator.simulator import Simulator


def test_trimmed_source_keeps_its_lines_and_plays_the_same():
    handheld = profile.load("handheld")
    trimmed = build.assemble(handheld, None).files
    written = build.assemble(handheld, None, as_written=True).files
    rules = "lib/glowtown/routes/rules.py"
    assert b"arrow_on" in written[rules] and b"arrow_on" not in trimmed[rules]
    assert trimmed[rules].count(b"\n") == written[rules].count(b"\n")

    chance = random.Random(3)
    for opening in ("a a", "down a a", "down*2 a a"):
        keys = " ".join([opening, *chance.choices([*KEY_NAMES, "a", "wait:800"], k=40)])
        ours, theirs = Simulator(drive=trimmed).play(keys), Simulator().play(keys)
        assert (ours.leds, ours.text) == (theirs.leds, theirs.text)


def test_a_drive_of_source_fits_a_first_pico():
    tree = build.assemble(profile.load("handheld"), None)
    assert fat.volume(tree.as_installed(), FLASHES["raspberry_pi_pico"].drive_size - (32 << 10))
