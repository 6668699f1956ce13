"""A board profile: the facts of one build, read from TOML and checked."""

from __future__ import annotations

import ast
import copy
import difflib
import pprint
from dataclasses import dataclass
from pathlib import Path

from glowtown.saves import options
from glowtown_tools import paths, typed_toml
from glowtown_tools.deploy import manifest, plan
from glowtown_tools.errors import UserError, closest
from glowtown_tools.profile import grid, schema
from glowtown_tools.profile.boards import BOARDS
from glowtown_tools.profile.pins import check_pins
from glowtown_tools.profile.schema import ProfileError, Table, shown

DEFAULT = "handheld"
ON_DRIVE = plan.PROFILE


@dataclass(frozen=True)
class Profile:
    """A checked profile. Defaults are filled in; a part that the build lacks has no table."""

    _tables: Table

    def as_dict(self) -> Table:
        """What the firmware gets as `board_profile.PROFILE`."""
        return copy.deepcopy(self._tables)

    def as_module(self) -> bytes:
        """The drive's `board_profile.py`."""
        facts = pprint.pformat(self._tables, width=90, sort_dicts=False)
        return f"# Made from the board profile by `glowtown build`.\nPROFILE = {facts}\n".encode()

    @property
    def name(self) -> str:
        return str(self._tables["name"])

    @property
    def board(self) -> str:
        """CircuitPython's id for the board, as in `boot_out.txt`."""
        return str(self._tables["board"])

    @property
    def size(self) -> int:
        return int(self._tables["grid"]["size"])

    @property
    def panel_shape(self) -> tuple[int, int]:
        """One panel's width and height in LEDs."""
        return grid.panel_shape(self._tables["grid"])

    @property
    def panel_count(self) -> int:
        return grid.panel_count(self._tables["grid"])

    @property
    def data_pins(self) -> dict[str, str]:
        """Those of `pins` that each start a chain of LEDs."""
        return grid.data_pins(self._tables["grid"])

    @property
    def has_gamepad(self) -> bool:
        return "driver" in self._tables["buttons"]

    @property
    def pins(self) -> dict[str, str]:
        """Each pin's name by its use, such as {"buttons.up": "GP9"}."""
        return self.data_pins | {
            f"{name}.{word}": table[word]
            for name, table in self._tables.items()
            if name in schema.TABLES or name in schema.DRIVERS
            for word, key in schema.keys_of(name, table).items()
            if key.is_pin and word in table and not key.may_be_list
        }


def names() -> list[str]:
    """The profiles that ship."""
    return sorted(path.stem for path in paths.BOARDS.glob("*.toml"))


def load(name_or_path: str | Path) -> Profile:
    """A shipped profile by its name, or a user's own by its path."""
    path = _find(name_or_path)
    try:
        return _checked(typed_toml.load(path), path.stem)
    except ProfileError as fault:
        raise UserError(f"{path}: {fault}") from None


def deployed_on(drive: Path) -> Profile:
    """The profile that Glowtown last wrote to `drive`, or the default if there is none."""
    file = drive / ON_DRIVE
    listed = manifest.read(drive)
    # Any guess here could drive the wrong pins, or draw more than the wires can carry.
    mend = "give --board with the profile that you wired"
    if not file.is_file():
        if ON_DRIVE in listed.files:
            raise UserError(f"{file} is missing, so the build is unknown; {mend}")
        return load(DEFAULT)
    if not listed.wrote(ON_DRIVE, module := file.read_bytes()):
        if shipped := _recognised(module, listed):
            return shipped
        cause = f"{file} is not as Glowtown wrote it"
        if not listed.files:
            cause = (
                f"{drive / manifest.NAME} is damaged or missing, and cannot vouch for {ON_DRIVE}"
            )
        raise UserError(f"{cause}, so the build is unknown; {mend}")
    tables = ast.literal_eval(module.decode().partition("PROFILE = ")[2])
    if tables["format"] != schema.FORMAT:
        raise UserError(f"{file} is from another version of Glowtown; {mend}")
    return Profile(tables)


def _recognised(module: bytes, listed: manifest.Manifest) -> Profile | None:
    """A shipped profile that is whole though its list is not, or is listed and was cut short."""
    for shipped in map(load, names()):
        whole = shipped.as_module()
        is_cut_short = listed.files.get(ON_DRIVE) == [manifest.digest(whole)]
        if module == whole or (is_cut_short and whole.startswith(module)):
            return shipped
    return None


def _find(name_or_path: str | Path) -> Path:
    if isinstance(name_or_path, str) and name_or_path.lower() in names():
        return paths.BOARDS / f"{name_or_path.lower()}.toml"
    path = Path(name_or_path)
    if not path.suffix and not path.is_file():
        slip_for = closest(str(path).lower(), names())
        listed = f"give {', '.join(names())} or the path of a .toml file, whichever you wired"
        mend = f"did you mean {shown(slip_for)}?" if slip_for else listed
        raise UserError(f"there is no profile {shown(str(path))}; {mend}")
    return path


def _checked(document: Table, file_stem: str) -> Profile:
    parts = (*schema.TABLES | schema.DRIVERS, "settings")
    document = schema.tidy_keys(document)
    if "game" in document:
        raise ProfileError("this is a puzzle file, not a board's profile; give it without --board")
    version = document.get("format")
    if isinstance(version, int) and version > schema.FORMAT:
        raise ProfileError(f"format {version} is from a later Glowtown; upgrade to read it")
    schema.refuse_unknown("", document, (*schema.TOP, *parts))
    top = {word: value for word, value in document.items() if word not in parts}
    tables = schema.checked_table("", top, schema.TOP)
    tables["name"] = tables.get("name") or file_stem
    tables["board"] = _board_id(tables["board"])
    for name in parts:
        table = document.get(name)
        if table is None:
            if name in schema.REQUIRED_TABLES:
                raise ProfileError(f"the [{name}] table is missing; copy it from a shipped profile")
        elif not isinstance(table, dict):
            raise ProfileError(f"{name} must be one table, under a line [{name}]")
        elif name == "settings":
            tables[name] = _checked_settings(schema.tidy_keys(table))
        else:
            table = schema.tidy_keys(table)
            tables[name] = schema.checked_table(name, table, schema.keys_of(name, table))
    tables.setdefault("settings", {})
    grid.settle(tables["grid"])
    profile = Profile(tables)
    check_pins(profile.board, profile.pins)
    return profile


def _board_id(typed: str) -> str:
    """Any board is allowed, but a slip in a known board's id must not turn its checks off."""
    board = typed.lower().replace(" ", "_").replace("-", "_")
    if board in BOARDS:
        return board
    near = [known for known in BOARDS if _is_short_for(board, known)]
    near += difflib.get_close_matches(board, BOARDS, n=1, cutoff=0.9)
    if near or not typed:
        mend = f"did you mean {shown(near[0])}?" if near else "copy it from boot_out.txt"
        raise ProfileError(f"board = {shown(typed)} is not a CircuitPython board id; {mend}")
    return typed


def _is_short_for(board: str, known: str) -> bool:
    """Such as "pico" or "pi_pico_2"."""
    letters = board.replace("_", "")
    return len(letters) >= len("pico") and known.replace("_", "").endswith(letters)


def _checked_settings(table: Table) -> Table:
    schema.refuse_unknown("settings", table, options.ACCEPTS)
    settings = {}
    for word, value in table.items():
        try:
            settings[word] = options.read(word, value, str(paths.ROOT))
        except ValueError as accepted:
            raise ProfileError(f"[settings] {word} takes {accepted}, not {shown(value)}") from None
    return settings
