import re
import socket

import pytest

from glowtown.play import packs
from glowtown_tools import build, paths, profile, puzzle_files
from glowtown_tools.build import libraries
from glowtown_tools.build.compiler import Compiler
from typed_files import ROUTES


def names_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("board", profile.names())
def test_a_build_is_whole_and_needs_no_network(board, glowtown, tmp_path, monkeypatch):
    monkeypatch.setattr(socket.socket, "__init__", None)
    glowtown("build", "--board", board, "-o", tmp_path)
    names = names_in(tmp_path)
    scripts = {"code.py", "boot.py", "safemode.py", "board_profile.py"}
    assert {name for name in names if name.endswith(".py")} == scripts
    assert {"lib/neopixel.mpy", "lib/adafruit_display_text/label.mpy"} <= names
    assert {"lib/glowtown/words/fr/shell.txt", "lib/glowtown_hardware/grid.mpy"} <= names
    assert {path.read_bytes()[:4] for path in tmp_path.rglob("*.mpy")} == {b"C\6\0\x1f"}
    assert ("staff.txt" in names) == (board == "kiosk")
    written = {}
    exec((tmp_path / "board_profile.py").read_bytes(), written)
    assert written["PROFILE"] == profile.load(board).as_dict()


def test_each_library_that_our_code_imports_is_there_with_its_licence():
    files = build.assemble(profile.load("handheld"), None).files
    ours = b"\n".join(data for name, data in files.items() if "glowtown" in name)
    imported = re.findall(rb"(?m)^ *(?:from|import) (adafruit_\w+|neopixel)\b", ours)
    assert len(set(imported)) >= 5
    for module in set(map(bytes.decode, imported)) - {"adafruit_pixelbuf"}:  # which is built in
        assert {f"lib/{module}.py", f"lib/{module}/__init__.py"} & files.keys()
        assert b"Permission is hereby granted" in files[f"licenses/{module}.txt"]


def test_the_notices_name_every_bundled_library():
    notices = (paths.ROOT / "NOTICES.md").read_text("utf-8")
    assert [name for name in libraries.PACKAGES if f"`{name}`" not in notices] == []


def test_every_shipped_puzzle_is_in_one_whole_pack(drive):
    for path in paths.PUZZLES.glob("*.toml"):
        puzzles = puzzle_files.read(path)
        labels, skipped = packs.shelf(str(drive), puzzles.game)
        (label,) = [label for label in labels if label.id == puzzles.id]
        pack = packs.load(str(drive), label)
        assert [pack.setup(n) for n in range(label.count)] == [e.setup for e in puzzles.puzzles]
        assert not skipped


def test_a_source_build_needs_no_compiler_and_replaces_a_compiled_one(
    glowtown, tmp_path, monkeypatch
):
    glowtown("build", "-o", tmp_path)
    monkeypatch.setattr(Compiler, "__init__", None)
    glowtown("build", "--source", "-o", tmp_path)
    assert not list(tmp_path.rglob("*.mpy"))
    assert "lib/glowtown/play/packs.py" in names_in(tmp_path)


def test_a_users_file_comes_last_and_is_called_by_its_name(glowtown, save, tmp_path):
    glowtown("build", save(ROUTES, "4ème B.toml"), "-o", tmp_path / "out")
    label = packs.shelf(str(tmp_path / "out"), "routes")[0][-1]
    assert (label.title, label.count) == ("4ème B", 2)
    assert label.file == f"pack_4eme_b_{label.id}.mpy"


def test_a_shipped_file_may_be_given_again_but_its_id_may_not_be_taken(save, refusal, tmp_path):
    handheld = profile.load("handheld")
    again = build.assemble(handheld, None, [paths.PUZZLES / "routes-first-steps.toml"])
    assert again == build.assemble(handheld, None)
    line = refusal("build", save("id = 1\n" + ROUTES), "-o", tmp_path / "out")
    assert "routes-first-steps.toml" in line and "id = 256" in line
    assert not (tmp_path / "out").exists()


def test_a_folder_of_the_users_own_code_is_left_untouched(save, refusal, tmp_path):
    save("print('mine')", "code.py")
    assert "holds your own code.py" in refusal("build", "-o", tmp_path)
    assert names_in(tmp_path) == {"code.py"}


def test_bad_options_are_refused(save, refusal, tmp_path):
    assert "give -o a folder" in refusal("build", "-o", save(""))
    assert "no such compiler" in refusal("build", "-o", tmp_path, "--mpy-cross", "nowhere")
