"""Compiles Python to .mpy bytecode that CircuitPython loads.

PyPI's `mpy-cross` is MicroPython's. At the pinned version its output differs from CircuitPython's
own only in the first byte, except for async, native and viper code, which is refused.
"""

import ast
import contextlib
import hashlib
import importlib.metadata
import os
import shutil
import subprocess
import tempfile
from functools import lru_cache
from pathlib import Path

from glowtown_tools import paths
from glowtown_tools.build.names import name_table
from glowtown_tools.build.passes import edits, slimming
from glowtown_tools.errors import UserError

CIRCUITPYTHON = b"C"
MICROPYTHON = b"M"
PINNED_VERSION = "1.27.0.post2"
PROVEN_MAJORS = (9, 10)  # the CircuitPython versions that this bytecode is known to suit
_PINNED_HEADER = b"M\x06\x00\x1f"
_ASYNC = (ast.AsyncFunctionDef, ast.AsyncFor, ast.AsyncWith, ast.Await)
_WAYS_ROUND = "use --source, or give CircuitPython's own compiler with --mpy-cross PATH"
_PATIENCE_S = 60


class Compiler:
    """The pinned `mpy-cross`, or the user's own `program`, behind a cache."""

    def __init__(self, program: Path | None = None, runtime: bytes = CIRCUITPYTHON) -> None:
        self._pinned = program is None
        self._program = _pinned_program() if program is None else _users_program(program)
        self._runtime = runtime
        facts = self._program.stat()
        self._identity = f"{self._program} {facts.st_size} {facts.st_mtime_ns}".encode()
        steps = b"".join(Path(str(step.__file__)).read_bytes() for step in (slimming, edits))
        self._slimming = hashlib.sha256(steps).digest()

    def compile(self, source: bytes, name: str, *, slim: bool = False) -> bytes:
        """`name` is what a traceback on the device calls the file."""
        # One slot for each name keeps the cache from growing as files are edited.
        slot = paths.cache_folder() / "mpy" / hashlib.sha256(name.encode()).hexdigest()[:32]
        inputs = self._identity + (self._slimming if slim else b"") + source
        bytecode = _recall(slot, inputs)
        if bytecode is None:
            _refuse_unproven_code(source, name)
            bytecode = self._run(slimming.slim(source) if slim else source, name)
            _remember(slot, inputs, bytecode)
        return self._runtime + bytecode[1:]

    def writes_known_format(self) -> bool:
        """Whether the build may edit its bytecode."""
        return self.compile(b"", "empty.py").startswith(name_table.KNOWN_FORMAT)

    def _run(self, source: bytes, name: str) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "in.py").write_bytes(source)
            try:
                result = subprocess.run(
                    [self._program, "-s", name, "-o", "out.mpy", "in.py"],
                    cwd=folder,
                    stdin=subprocess.DEVNULL,
                    capture_output=True,
                    timeout=_PATIENCE_S,
                    check=False,
                )
            except (OSError, subprocess.TimeoutExpired) as error:
                raise UserError(f"{self._program} does not run ({error}); {_WAYS_ROUND}") from None
            if result.returncode:
                said = (result.stderr + result.stdout).decode(errors="replace").split()
                raise UserError(f"{self._program.name} cannot compile {name}: {' '.join(said)}")
            output = Path(folder, "out.mpy")
            bytecode = output.read_bytes() if output.exists() else b""
        if bytecode[:4] != _PINNED_HEADER and (self._pinned or bytecode[:1] != CIRCUITPYTHON):
            raise UserError(f"{self._program} writes no CircuitPython bytecode; {_WAYS_ROUND}")
        return bytecode


def _pinned_program() -> Path:
    try:
        package = importlib.metadata.distribution("mpy-cross")
    except importlib.metadata.PackageNotFoundError:
        raise UserError(f"the mpy-cross package is not installed; {_WAYS_ROUND}") from None
    if package.version != PINNED_VERSION:
        raise UserError(f"mpy-cross is {package.version}, not {PINNED_VERSION}; {_WAYS_ROUND}")
    name = "mpy-cross.exe" if os.name == "nt" else "mpy-cross"
    program = Path(str(package.locate_file(f"mpy_cross/{name}")))
    if not os.access(program, os.X_OK):  # some of its wheels lose the bit
        program.chmod(0o755)
    return program


def _users_program(given: Path) -> Path:
    found = given if given.is_file() else shutil.which(given)
    if found is None:
        raise UserError(f"{given}: there is no such compiler; give the path of an mpy-cross")
    return Path(found).resolve()


@lru_cache(maxsize=1024)
def parse(source: bytes, name: str) -> ast.Module:
    """The tree is shared between the steps of a build, so none may change it."""
    try:
        return ast.parse(source)
    except SyntaxError as error:
        raise UserError(f"{name}, line {error.lineno}: {error.msg}") from None


def _refuse_unproven_code(source: bytes, name: str) -> None:
    for node in ast.walk(parse(source, name)):
        if isinstance(node, _ASYNC):
            raise UserError(f"{name}, line {node.lineno}: async code does not compile; remove it")
        for decorator in getattr(node, "decorator_list", ()):
            text = ast.unparse(decorator)
            if text.rpartition(".")[2] in ("native", "viper") or text.startswith("micropython."):
                raise UserError(
                    f"{name}, line {decorator.lineno}: @{text} does not compile; remove it"
                )


def _seal(inputs: bytes, bytecode: bytes) -> bytes:
    return hashlib.sha256(inputs + bytecode).digest()


def _recall(slot: Path, inputs: bytes) -> bytes | None:
    try:
        stored = slot.read_bytes()
    except OSError:
        return None
    seal, bytecode = stored[:32], stored[32:]
    return bytecode if seal == _seal(inputs, bytecode) else None


def _remember(slot: Path, inputs: bytes, bytecode: bytes) -> None:
    """The seal exposes a torn write, and a cache that cannot be written only costs time."""
    with contextlib.suppress(OSError):
        slot.parent.mkdir(parents=True, exist_ok=True)
        slot.write_bytes(_seal(inputs, bytecode) + bytecode)
