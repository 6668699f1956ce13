"""A copy of the project, to which a test adds a game as its author would."""

import os
import re
import shutil
import subprocess
import sys

from glowtown_tools import paths

_COPIED = ("lib", "tools", "firmware", "boards", "puzzles", "languages", "host_tests")


class ProjectCopy:
    def __init__(self, root):
        self.root = root
        litter = shutil.ignore_patterns("__pycache__", "released")
        for name in _COPIED:
            shutil.copytree(paths.ROOT / name, root / name, ignore=litter)
        for name in ("pyproject.toml", "LICENSE"):
            shutil.copy(paths.ROOT / name, root)

    def add_game(self, game, folder, only=None):
        """Lay `folder` over the project, or `only` the files so named, and add the one word."""
        for path in folder.rglob("*"):
            name = path.relative_to(folder).as_posix()
            if path.is_file() and (only is None or name in only):
                target = self.root / name
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, target)
        package = self.root / "lib/glowtown/__init__.py"
        package.write_text(re.sub(r"(?m)^(GAMES = .*)\)", rf'\1, "{game}")', package.read_text()))
        return self

    def check(self, *arguments):
        """Run pytest in the copy, where nothing may fail. Returns its list of what passed."""
        places = os.pathsep.join(str(self.root / name) for name in ("lib", "tools"))
        ran = subprocess.run(
            [sys.executable, "-m", "pytest", "-q", "-rp", "--tb=short", *arguments],
            cwd=self.root,
            env=os.environ | {"PYTHONPATH": places},
            capture_output=True,
            text=True,
        )
        assert ran.returncode == 0, ran.stdout + ran.stderr
        return ran.stdout
