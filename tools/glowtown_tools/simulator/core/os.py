"""`os` and `open`, on a drive that the firmware can write only after `storage.remount`."""

import errno
import io
import posixpath
import stat as modes

from glowtown_tools.simulator.chip import chip
from glowtown_tools.simulator.core.pins import Modules


class _NewFile(io.BytesIO):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._drive, self._name = chip().drive, name

    def close(self) -> None:
        if not self.closed:
            self._drive[self._name] = self.getvalue()
        super().close()


def open_on_drive(path: str, mode: str = "r") -> io.BytesIO | io.StringIO:
    if mode == "wb" and chip().may_write_drive:
        return _NewFile(_name(path))
    if mode not in ("r", "rb"):
        raise OSError(errno.EROFS, "Read-only filesystem")
    data = chip().drive.get(_name(path))
    if data is None:
        raise _missing(path)
    return io.BytesIO(data) if mode == "rb" else io.StringIO(data.decode(), newline="")


def listdir(path: str = "") -> list[str]:
    folder = (_name(path) + "/").lstrip("/")
    inside = (file.removeprefix(folder) for file in chip().drive if file.startswith(folder))
    names = list(dict.fromkeys(file.partition("/")[0] for file in inside))
    if not names:
        raise _missing(path)
    return names


def stat(path: str) -> tuple[int, ...]:
    data = chip().drive.get(_name(path))
    if data is None:
        listdir(path)
    return (modes.S_IFDIR if data is None else modes.S_IFREG, *[0] * 5, len(data or b""), 0, 0, 0)


def _name(path: str) -> str:
    return posixpath.normpath("/" + path).lstrip("/")


def _missing(path: str) -> OSError:
    return OSError(errno.ENOENT, f"No such file/directory: {path}")


MODULES: Modules = {"os": lambda _: {"listdir": listdir, "stat": stat}}
