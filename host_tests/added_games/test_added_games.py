"""Each test adds a game to a copy of the project, and runs a `*_checks.py` in the copy."""

import re

from glowtown_tools import paths
from project_copy import ProjectCopy
from released_files import RELEASED

LIGHTS = paths.ROOT / "examples/lights"
HERE = "host_tests/added_games"
CONFORMANCE = "host_tests/test_conformance.py"


def test_the_example_game_is_whole(tmp_path):
    project = ProjectCopy(tmp_path).add_game("lights", LIGHTS)
    checks = (f"{HERE}/lights_checks.py", f"{HERE}/whole_lights_checks.py", CONFORMANCE)
    assert "test_conformance" in project.check(*checks, "-k", "lights")


def test_rules_and_a_view_are_enough(tmp_path):
    bare = [f"lib/glowtown/lights/{name}.py" for name in ("__init__", "rules", "puzzle_view")]
    project = ProjectCopy(tmp_path).add_game("lights", LIGHTS, only=bare)
    checks = (f"{HERE}/lights_checks.py", f"{HERE}/bare_lights_checks.py", CONFORMANCE)
    assert "test_conformance" in project.check(*checks, "-k", "lights")


def test_a_game_made_by_the_released_recipe_still_plays(tmp_path):
    project = ProjectCopy(tmp_path).add_game("lamps", RELEASED / "lamps")
    for part, line in (("shell", "lamps = Lamps"), ("kiosk", "about_lamps = Put them all out.")):
        for words in tmp_path.glob(f"lib/glowtown/words/*/{part}.txt"):
            words.write_bytes(words.read_bytes() + line.encode() + b"\n")
    assert "lamps_checks" in project.check(f"{HERE}/lamps_checks.py")


def test_the_guide_names_just_the_examples_files():
    guide = (paths.ROOT / "docs/code/new-game.md").read_text(encoding="utf-8")
    assert {path.name for path in LIGHTS.rglob("*.py")} <= set(re.findall(r"\w+\.py", guide))
