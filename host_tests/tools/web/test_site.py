"""What `glowtown web` writes."""

import gzip
import json

from glowtown_tools import profile
from glowtown_tools.build import assemble, name_table
from glowtown_tools.build.compiler import Compiler
from glowtown_tools.cli import main
from glowtown_tools.web.site import site_files


def test_the_site_is_under_600_kb_gzipped(site):
    assert sum(len(gzip.compress(path.read_bytes())) for path in site.iterdir()) < 600_000


def test_it_holds_the_devices_bytecode_but_for_the_runtimes_letter_and_short_names(site):
    index, _, data = site_files()["drive.bin"].partition(b"\n")
    served = {}
    for name, length in json.loads(index):
        served[name], data = data[:length], data[length:]
    device = assemble(profile.load("handheld"), Compiler())
    shared = [name for name in device.files if name.startswith(("lib/glowtown/", "packs/"))]
    assert "lib/glowtown/routes/rules.mpy" in shared
    for name in shared:
        data = served[name]
        if name.startswith("lib/") and name.endswith(".mpy"):
            source = name.removeprefix("lib/").removesuffix(".mpy") + ".py"
            data = name_table.rewrite(data, device.names.short | {source: "/" + name})
        assert data[1:] == device.files[name][1:], name


def test_it_carries_the_runtimes_licence(site):
    licences = (site / "licences.txt").read_text("utf-8")
    assert "Damien P. George" in licences
    assert "Permission is hereby granted" in licences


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
