"""What `glowtown web` writes."""

import gzip
import json

from glowtown_tools import profile
from glowtown_tools.build import assemble
from glowtown_tools.build.compiler import Compiler
from glowtown_tools.cli import main


def test_the_site_is_under_600_kb_gzipped(site):
    assert sum(len(gzip.compress(path.read_bytes())) for path in site.iterdir()) < 600_000


def test_it_holds_every_module_and_pack_of_a_board_which_gets_no_touch(site):
    index, _, data = (site / "drive.bin").read_bytes().partition(b"\n")
    served = {}
    for name, length in json.loads(index):
        served[name], data = data[:length], data[length:]
    device = assemble(profile.load("handheld"), Compiler()).files
    shared = [name for name in device if name.startswith(("lib/glowtown/", "packs/", "languages/"))]
    # A board's modules are numbered, so only how many there are can be compared.
    modules = {name for name in shared if name.endswith(".mpy")}
    assert "lib/glowtown/routes/rules.mpy" in served
    assert 100 < len(modules) <= sum(name.endswith(".mpy") for name in served)
    assert {name for name in shared if not name.endswith((".mpy", "/index.txt"))} <= set(served)
    assert all(served[name][1:] == device[name][1:] for name in shared if "packs/" in name)
    assert b"Tap your pawn" in served["lib/glowtown_tools/belts/touch_words.mpy"]
    assert [name for name in device if b"Tap your pawn" in device[name]] == []


def test_it_carries_the_runtimes_licence(site):
    licences = (site / "licences.txt").read_text("utf-8")
    assert "Damien P. George" in licences
    assert "Permission is hereby granted" in licences
    assert "Redistributions in binary form must reproduce" in licences  # for re1.5


def test_it_replaces_its_own_files_and_nobody_elses(site, tmp_path, capsys):
    assert main(["web", "-o", str(tmp_path / "new")]) == 0
    assert main(["web", "-o", str(tmp_path / "new")]) == 0
    (tmp_path / "index.html").write_text("mine")
    assert main(["web", "-o", str(tmp_path)]) == 2
    assert "holds your own index.html; choose an empty folder" in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "mine"


def test_an_edited_page_is_backed_up_with_a_notice(site, tmp_path, capsys):
    assert main(["web", "-o", str(tmp_path)]) == 0
    (tmp_path / "index.html").write_text("mine")
    assert main(["web", "-o", str(tmp_path)]) == 0
    assert "is now glowtown-backup/1/index.html" in capsys.readouterr().out
    assert (tmp_path / "glowtown-backup/1/index.html").read_text() == "mine"
    assert (tmp_path / "index.html").read_bytes() == (site / "index.html").read_bytes()


def test_a_site_and_a_build_in_one_folder_leave_each_other_whole(site, tmp_path):
    assert main(["build", "-o", str(tmp_path)]) == 0
    assert main(["web", "-o", str(tmp_path)]) == 0
    assert (tmp_path / "code.py").exists()
    assert main(["build", "-o", str(tmp_path)]) == 0
    assert (tmp_path / "index.html").exists()


def test_without_node_one_line_says_what_to_install(tmp_path, monkeypatch, capsys):
    for variable in ("PATH", "GLOWTOWN_CACHE", "XDG_CACHE_HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert main(["web", "-o", str(tmp_path / "site")]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "install Node.js" in line
    assert not (tmp_path / "site").exists()
