import importlib.util
import os
import subprocess
import sys
import tomllib
import zipfile

import pytest

from glowtown_tools import build, paths, profile


def test_a_wheel_made_from_the_source_archive_plays_outside_the_checkout(tmp_path):
    making = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, paths.ROOT]
    subprocess.run(making, cwd=tmp_path, capture_output=True, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")

    def python(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, encoding="utf-8")

    where = python("-c", "from glowtown_tools.paths import *; print(ROOT, DEVICE_PACKAGE)")
    assert where.count(str(tmp_path / "site")) == 2
    assert "Routes" in python("-m", "glowtown_tools", "play", "--keys", "wait:2000")
    python("-m", "glowtown_tools", "build", "--source", "-o", "drive")
    names = build.assemble(profile.load("handheld"), None).files
    assert [name for name in names if not (tmp_path / "drive" / name).is_file()] == []


@pytest.fixture
def start(tmp_path, monkeypatch):
    """start.py in an empty project, with pip's calls recorded and not made."""
    (tmp_path / "start.py").write_bytes((paths.ROOT / "start.py").read_bytes())
    (tmp_path / "pyproject.toml").write_text("one")
    spec = importlib.util.spec_from_file_location("start", tmp_path / "start.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.PYTHON.parent.mkdir(parents=True)
    module.PYTHON.touch()
    module.installs = []
    module.succeeds = lambda *command: True
    module.run = lambda command, folder: command
    monkeypatch.setattr(subprocess, "call", lambda pip, **_: module.installs.append(pip[-1]))
    return module


@pytest.mark.parametrize(
    ("typed", "run"),
    [
        ("", "glowtown_tools play"),
        ("--board pocket", "glowtown_tools play --board pocket"),
        ("mine.toml", "glowtown_tools play mine.toml"),
        ("solve mine.toml", "glowtown_tools solve mine.toml"),
        ("--version", "glowtown_tools --version"),
        ("test -k packs", "pytest -k packs"),
    ],
)
def test_start_plays_unless_it_is_told_otherwise(typed, run, start):
    assert start.main(typed.split()) == run.split()


def test_start_installs_only_when_something_is_missing(start):
    for arguments in ([], [], ["test"], ["test"], []):
        start.main(arguments)
    assert start.installs == [".", ".[dev]"]
    (start.ROOT / "pyproject.toml").write_text("two")
    start.main([])
    assert start.installs == [".", ".[dev]", "."]


def test_start_installs_the_case_extra_once_and_the_tests_have_it_too(start):
    for arguments in ([], ["case"], ["case"], [], ["test"], ["case"]):
        start.main(arguments)
    assert start.installs == [".", ".[case]", ".[dev]"]
    project = tomllib.loads((paths.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    assert set(extras["case"]) <= set(extras["dev"])


def test_a_failed_install_is_reported_and_tried_again(start, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="pip could not"):
        patch.setattr(subprocess, "call", lambda *_, **__: 1)
        start.main([])
    start.main([])
    assert start.installs == ["."]
