import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from glowtown_tools import profile
from glowtown_tools.build.compiler import Compiler
from glowtown_tools.emulator.device import Device, drive_for, with_probe


@pytest.fixture(scope="session")
def uf2():
    if not os.environ.get("GLOWTOWN_UF2"):
        pytest.skip("set GLOWTOWN_UF2 to the path of CircuitPython's UF2 for the Pico")
    return Path(os.environ["GLOWTOWN_UF2"])


@pytest.fixture
def switch_on(uf2):
    """Call it with a profile or its name. `files` are laid over the built drive."""
    with ExitStack() as devices:

        def device(board, probe=False, files=(), source=False):
            board = profile.load(board) if isinstance(board, str) else board
            drive = drive_for(board, None if source else Compiler())
            drive.files.update(files)
            return devices.enter_context(Device(uf2, board, with_probe(drive) if probe else drive))

        yield device
