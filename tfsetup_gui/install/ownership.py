"""Tells the files that an installer put in a folder from those that a student saved there."""

import csv
import posixpath
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from tfsetup_gui.host import files

_LIBRARY_FOLDERS = {"bin", "lib", "lib64", "libs", "dlls", "scripts", "library", "include", "share", "etc", "tools"}
_PYTHON_FOLDERS = {"conda-meta", "ssl", "man", "sbin", "compiler_compat", "x86_64-conda-linux-gnu"}
_TOP_SUFFIXES = {".dll", ".exe", ".pdb", ".cfg", ".conf", ".ini", ".tag", ".tfsetup-draft"}
_TOP_NAMES = {"lib64", ".gitignore", ".lock", "license_python.txt", "tfsetup-constraints.txt"}


def read_listing(listing: Path) -> set[str] | None:
    try:
        return set(listing.read_bytes().decode("utf-8", "surrogateescape").split("\0"))
    except OSError:
        return None


def write_listing(listing: Path, paths: set[str]) -> None:
    files.write_atomically(listing, "\0".join(sorted(paths)).encode("utf-8", "surrogateescape"))


def files_in(root: Path) -> set[str]:
    return {relative for relative, is_folder in files.walk(root) if not is_folder}


def owner_test(root: Path, listing: Path) -> Callable[[str], bool]:
    """Whether a file, by its path below `root`, belongs to the environment.

    It does if the app listed it, if a package installed later records it, or if it is compiled from such a file.
    With no listing, because the app was killed before it could write one, the file's place has to decide.
    """
    listed = read_listing(listing)
    recorded = _recorded_by_packages(root)

    def owned(relative: str) -> bool:
        if relative in recorded or "__pycache__" in relative.split("/"):
            return True
        return _in_an_installers_place(PurePosixPath(relative.lower())) if listed is None else relative in listed

    return owned


def _recorded_by_packages(root: Path) -> set[str]:
    recorded = set()
    for pattern in ("Lib/site-packages/*.dist-info/RECORD", "lib/python*/site-packages/*.dist-info/RECORD"):
        for record in root.glob(pattern):
            site = record.parent.parent.relative_to(root).as_posix()
            rows = csv.reader(files.peek(record, 1 << 25).replace("\0", "").splitlines())
            recorded |= {posixpath.normpath(f"{site}/{row[0]}".replace("\\", "/")) for row in rows if row}
    return recorded


def _in_an_installers_place(path: PurePosixPath) -> bool:
    if path.suffix == ".ipynb":
        return False
    if len(path.parts) == 1:
        return path.suffix in _TOP_SUFFIXES or path.name in _TOP_NAMES
    top = path.parts[0]
    is_students_script = len(path.parts) == 2 and path.suffix == ".py" and path.name != "activate_this.py"
    if top in ("bin", "scripts") and is_students_script:
        return False
    return top in _LIBRARY_FOLDERS or top in _PYTHON_FOLDERS or top.startswith(("cpython-", ".temp"))
