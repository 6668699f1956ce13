#!/usr/bin/env python3
"""Set Glowtown up in .venv, the first time, and then run it.

python3 start.py                  play
python3 start.py --board pocket   play, with options
python3 start.py test [ARGS]      run the tests; ARGS go to pytest
python3 start.py COMMAND [ARGS]   any other `glowtown` command; `help` lists them
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
# The commands that need more than play does, with their extras. "dev" holds all of "case".
EXTRAS = {"case": "case", "test": "dev"}


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Glowtown needs Python 3.11 or later; get it from python.org")
    first = arguments[0] if arguments else ""
    if first in ("-h", "--help"):
        print(__doc__)
        return 0
    set_up(EXTRAS.get(first, ""))
    if first == "test":
        return run(["pytest", *arguments[1:]], folder=ROOT)
    is_command = first == "--version" or (first.isalpha() and not Path(first).is_file())
    return run(["glowtown_tools", *([] if is_command else ["play"]), *arguments], folder=None)


def set_up(extra: str) -> None:
    """Install again only if the project has moved, or what it needs has changed."""
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / "glowtown-installed.txt"
    stamped = stamp.read_text() if stamp.is_file() and PYTHON.is_file() else ""
    installed, _, installed_extra = stamped.partition(" ")
    if installed == wanted and (not extra or installed_extra in (extra, "dev")):
        return
    print(f"Setting up {VENV}. This needs the network, once.", file=sys.stderr, flush=True)
    if not succeeds(PYTHON, "-m", "pip", "--version"):
        make_environment()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    project = ["--prefer-binary", "--editable", f".[{extra}]" if extra else "."]
    if subprocess.call(pip + project, cwd=ROOT, stdout=sys.stderr):
        sys.exit("pip could not install what Glowtown needs; mend what it says and try again")
    stamp.write_text(f"{wanted} {extra}")


def make_environment() -> None:
    if (VENV / "pyvenv.cfg").is_file() and not succeeds(PYTHON, "-V"):  # its Python has gone
        shutil.rmtree(VENV)
    if not succeeds(sys.executable, "-m", "venv", VENV):
        sys.exit(
            f"`python -m venv {VENV}` failed; check that you may write there, "
            "and on Debian or Ubuntu run `sudo apt install python3-venv`"
        )


def succeeds(*command: "str | Path") -> bool:
    try:
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def run(module_and_arguments: "list[str]", folder: "Path | None") -> int:
    # -P keeps the current folder off the path: it may hold a code.py, which shadows Python's own.
    command = [str(PYTHON), "-P", "-m", *module_and_arguments]
    path = os.pathsep.join([str(PYTHON.parent), os.environ.get("PATH", os.defpath)])
    child = subprocess.Popen(command, cwd=folder, env={**os.environ, "PATH": path})
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the child, which tidies up
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    return child.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
