import os
import re
import shutil
import subprocess

import pytest

from glowtown_tools.case.solids import meshes

SETTINGS = (
    "--layer-height 0.2 --first-layer-height 0.2 --skirts 0 --filament-density 1.24 "
    "--bed-shape 0x0,220x0,220x220,0x220 --center 110,110"
)


@pytest.fixture
def slicer(tmp_path):
    program = shutil.which("prusa-slicer")
    if not program:
        (pytest.fail if os.environ.get("GLOWTOWN_NO_SKIPS") else pytest.skip)("no prusa-slicer")

    def run(arguments, solids):
        for name, solid in solids.items():
            (tmp_path / f"{name}.3mf").write_bytes(meshes.three_mf(solid))
        files = [f"{name}.3mf" for name in solids]
        command = [program, "--datadir", "settings", *arguments.split(), *files]
        return subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")

    return run


@pytest.mark.parametrize("board", ["handheld", "pocket"])
def test_the_slicer_finds_nothing_to_repair(board, kit_for, slicer):
    prints = kit_for(board).prints
    report = slicer("--info", prints)
    assert report.count("manifold = yes") == len(prints)
    assert not re.search("edges_fixed|facets_(removed|reversed)|backwards_edges", report)


def test_the_test_piece_takes_ten_minutes(kit_for, slicer, tmp_path):
    slicer(f"--export-gcode {SETTINGS}", {"test": kit_for("handheld").prints["test-piece"]})
    gcode = (tmp_path / "test.gcode").read_text()
    assert int(re.search(r"printing time \(normal mode\) = (\d+)m", gcode)[1]) <= 10


def test_every_part_of_a_case_slices(kit_for, slicer, tmp_path):
    prints = kit_for("pocket").prints
    hollow = "--layer-height 0.4 --perimeter-generator classic --perimeters 1 --fill-density 0"
    hollow += " --top-solid-layers 0 --bottom-solid-layers 1"  # which keeps this quick
    report = slicer(f"--export-gcode {SETTINGS} {hollow}", prints)
    assert "warning" not in report.lower()
    assert {file.stem for file in tmp_path.glob("*.gcode")} == set(prints)
