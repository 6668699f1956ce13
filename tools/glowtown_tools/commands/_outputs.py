"""Checks of the paths that commands write to, made before the work and not after it."""

import os
from pathlib import Path

from glowtown_tools.errors import UserError


def check_file(path: Path, option: str, ending: str = "", *, makes_folder: bool = False) -> None:
    """With its `ending` held to, a slip cannot put a picture in place of a puzzle file."""
    if ending and path.suffix.lower() != ending:
        kind = ending[1:].upper()
        raise UserError(f"{path}: {option} writes {kind}; give it a name that ends in {ending}")
    if path.is_dir():
        raise UserError(f"{path}: this is a folder; give {option} the name of a file")
    _check_way_to(path, option)
    if not makes_folder and not path.parent.is_dir():
        raise UserError(
            f"{path}: cannot write it, as there is no folder {path.parent}; "
            f"make that folder, or give {option} another path"
        )


def check_folder(path: Path, option: str = "-o") -> None:
    if path.exists() and not path.is_dir():
        raise UserError(f"{path}: this is a file; give {option} a folder")
    _check_way_to(path, option)


def check_pictures(screenshot: Path | None, gif: Path | None) -> None:
    if screenshot:
        check_file(screenshot, "--screenshot", ".png")
    if gif:
        check_file(gif, "--gif", ".gif")


def _check_way_to(path: Path, option: str) -> None:
    nearest = next((place for place in (path, *path.parents) if place.exists()), path)
    if nearest != path and not nearest.is_dir():
        raise UserError(f"{path}: {nearest} is a file, not a folder; give {option} another path")
    if not os.access(nearest, os.W_OK):
        raise UserError(f"{path}: {nearest} is read-only; unlock it, or give {option} another path")
