import ast
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from glowtown.keys import KEY_NAMES
from glowtown_tools import build, profile
from glowtown_tools.bench import scenes
from glowtown_tools.bench.memory import SMALLEST_STACK
from glowtown_tools.build.compiler import MICROPYTHON, Compiler
from glowtown_tools.build.names import name_table
from glowtown_tools.node import node_package, node_program
from glowtown_tools.simulator import script
from glowtown_tools.web.site import RUNTIME

HERE = Path(__file__).parent
BOARD_SHARES = ["Board", "Shell", "columns", "rows", "draw", "refresh", "sleep", "lettering"]


class SmallDevice:
    """The bytecode that a Pico gets, on a MicroPython whose objects are the same size."""

    def __init__(self, folder, names, board, stack_bytes):
        self._names = names
        self._process = subprocess.Popen(
            [
                node_program(),
                HERE / "runtime.mjs",
                node_package(*RUNTIME),
                folder,
                str(stack_bytes),
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self._profile = scenes.in_french(board).as_dict()

    def start(self):
        self._send(f"start({self._profile}, {scenes.full_save()})")
        self.ask("globals().update(shell=shells[0])")
        return self.play("wait:200")

    def ask(self, expression):
        """As on the emulator, a frame passes between one answer and the next."""
        return self._send(f"(wait(1), {self._names.in_code(expression)})[1]")

    def do(self, statements):
        self.ask(f"exec({self._names.in_code(statements)!r})")

    def tap(self, key):
        self.play(f"hold:{key}:1")

    def _send(self, expression):
        print(json.dumps(expression), file=self._process.stdin, flush=True)
        reply = json.loads(self._process.stdout.readline())
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return ast.literal_eval(reply["answer"])

    def play(self, keys):
        for step in script.parse(keys):
            if step.key:
                self.ask(f"shell.key({KEY_NAMES.index(step.key)}, {step.action == 'press'})")
            self._send(f"wait({step.ms})")
        return self

    @property
    def live_heap(self):
        self._send("gc.collect()")  # it happens once control is back in JavaScript
        return self._send("gc.mem_alloc()")

    def close(self):
        self._process.communicate()


@pytest.fixture(scope="session")
def small_drive(tmp_path_factory):
    if not shutil.which("npm"):
        give_up = pytest.fail if os.environ.get("GLOWTOWN_NO_SKIPS") else pytest.skip
        give_up("the 32-bit MicroPython needs Node.js and npm")
    tree = build.assemble(profile.load(profile.DEFAULT), Compiler())
    board = Compiler().compile((HERE / "small_board.py").read_bytes(), "small_board.py")
    shared = {name: tree.names.short.get(name, name) for name in BOARD_SHARES}
    files = tree.files | {"lib/small_board.mpy": name_table.rewrite(board, shared)}
    folder = tmp_path_factory.mktemp("small_drive")
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(MICROPYTHON + data[1:] if name.endswith(".mpy") else data)
    return folder, tree.names


@pytest.fixture
def small_device(small_drive):
    """Call it with a profile's name, for a device at its launcher."""
    devices = []

    def switch_on(board=profile.DEFAULT, stack_bytes=SMALLEST_STACK):
        devices.append(SmallDevice(*small_drive, board, stack_bytes))
        return devices[-1].start()

    yield switch_on
    for device in devices:
        device.close()
