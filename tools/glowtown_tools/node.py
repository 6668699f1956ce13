"""Node.js and pinned npm packages, kept in the user's cache folder."""

from __future__ import annotations

import shutil
import subprocess
import tempfile
from pathlib import Path

from glowtown_tools.errors import UserError
from glowtown_tools.paths import cache_folder


def node_program(name: str = "node") -> str:
    """The path of `node` or `npm`."""
    path = shutil.which(name)
    if path is None:
        raise UserError(f"{name} is not on the PATH: install Node.js 18 or later, with npm")
    return path


def node_package(name: str, version: str) -> Path:
    """The folder of an npm package, which is installed on first use."""
    home = cache_folder() / "npm" / f"{name.replace('/', '+')}@{version}"
    if not home.is_dir():
        _install(f"{name}@{version}", home)
    return home / "node_modules" / name


def _install(package: str, home: Path) -> None:
    npm = node_program("npm")
    try:
        home.parent.mkdir(parents=True, exist_ok=True)
        scratch = tempfile.TemporaryDirectory(dir=home.parent)
    except OSError as error:
        raise UserError(f"{home.parent}: cannot keep npm packages here: {error.strerror}") from None
    with scratch:
        # Installed aside and then renamed, so that an interrupted run leaves nothing half done.
        staging = Path(scratch.name) / "package"
        staging.mkdir()
        options = ["--prefix", str(staging), "--ignore-scripts", "--no-audit", "--no-fund"]
        done = subprocess.run(
            [npm, "install", *options, package], capture_output=True, text=True, check=False
        )
        if done.returncode:
            reason = next(iter(done.stderr.strip().splitlines()), "no reason given")
            raise UserError(f"npm could not install {package}: {reason}")
        try:
            staging.rename(home)
        except OSError:
            if not home.is_dir():  # otherwise another run got there first
                raise
