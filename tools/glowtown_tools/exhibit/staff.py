"""A staff file among the files that a command is given."""

from pathlib import Path

from glowtown.kiosk.staff_file import LARGEST
from glowtown_tools.errors import UserError


def is_staff_file(path: Path) -> bool:
    return path.name.lower().startswith("staff.") and path.suffix.lower() != ".toml"


def contents(staff: Path) -> bytes:
    """As typed, since the firmware reads it. A byte too many tells that it is too long."""
    try:
        with staff.open("rb") as file:
            return file.read(LARGEST + 1)
    except OSError as error:
        raise UserError(f"{staff}: {error.strerror}; give the path of a staff file") from None
