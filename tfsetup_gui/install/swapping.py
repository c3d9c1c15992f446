"""Sets an environment's packages aside and puts them back, file by file, so that undo needs no network."""

import csv
import os
import shutil
import zipfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from packaging.utils import canonicalize_name

from tfsetup_gui.host import files
from tfsetup_gui.install import stored
from tfsetup_gui.model import Value


class _Manifest(Value, frozen=True, kw_only=True):
    """Written once all backups are made, and before anything is deleted."""

    format: int = stored.FORMAT
    saved: tuple[str, ...]
    coming: tuple[str, ...]


def metadata_folders(site: Path, name: str) -> list[Path]:
    folders = (path for path in files.children(site) if path.suffix == ".dist-info")
    return [path for path in folders if canonicalize_name(path.name.partition("-")[0]) == name]


def files_of(site: Path, name: str) -> set[Path]:
    """What its RECORD lists, whether or not it is still there."""
    found = set()
    for folder in metadata_folders(site, name):
        rows = csv.reader(files.peek(folder / "RECORD", 1 << 25).replace("\0", "").splitlines())
        found |= {Path(os.path.normpath(site / row[0])) for row in rows if row and row[0]}
        found |= {folder / relative for relative, is_folder in files.walk(folder) if not is_folder}
    return found


def _members(site: Path, wheel: Path) -> set[Path]:
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if not name.endswith("/") and ".." not in name.split("/")]
    return {site / name for name in names if not Path(name).anchor and not name.partition("/")[0].endswith(".data")}


def set_aside(site: Path, names: Iterable[str], wheels: Iterable[Path], keep: Path) -> None:
    """Clears the way for `wheels`: the named packages go, and so does any file that a wheel would overwrite."""
    coming = {path for wheel in wheels if wheel.suffix == ".whl" for path in _members(site, wheel)}
    going = {path for name in names for path in files_of(site, name)}
    saved = sorted(path for path in going | coming if os.path.isfile(files.unlimited(path)))
    keep.mkdir(parents=True, exist_ok=True)
    for number, path in enumerate(saved):
        _duplicate(path, keep / str(number))
    manifest = _Manifest(saved=tuple(map(str, saved)), coming=tuple(map(str, coming)))
    stored.save(keep / "manifest.json", manifest)
    _delete(saved, site)


def put_back(site: Path, added: Sequence[str], keep: Path) -> list[str]:
    """`added` are the pins that were installed."""
    manifest = stored.load(keep / "manifest.json", _Manifest)
    if manifest is None or not site.is_dir():
        return []
    coming = set(map(Path, manifest.coming))
    known = {Path(path).parent for path in (*manifest.saved, *manifest.coming)}
    names = {canonicalize_name(folder.name.partition("-")[0]) for folder in known if folder.suffix == ".dist-info"}
    changed = sorted(name for name in names if any(folder not in known for folder in metadata_folders(site, name)))
    # A package that someone has changed since stays as they left it, down to its top folders.
    theirs = {_top(path, site) for name in changed for path in files_of(site, name)}
    theirs |= {folder for folder in known if canonicalize_name(folder.name.partition("-")[0]) in changed}
    new = coming.union(*(files_of(site, pin.partition("==")[0]) for pin in added))
    # Metadata last: a second try needs it in order to find the rest.
    going = sorted(
        (path for path in new if _top(path, site) not in theirs), key=lambda path: path.parent.suffix == ".dist-info"
    )
    _delete(going, site)
    for number, path in enumerate(map(Path, manifest.saved)):
        if _top(path, site) not in theirs:
            os.makedirs(files.unlimited(path.parent), exist_ok=True)
            _duplicate(keep / str(number), path)
    return [f"Kept {name} as it is, because it has been changed since." for name in changed]


def _top(path: Path, site: Path) -> Path:
    """NVIDIA's and Google's packages share a top folder, so there the one below it counts."""
    parts = path.relative_to(site).parts if site in path.parents else ()
    return site.joinpath(*parts[: 2 if parts[0] in ("nvidia", "google") else 1]) if parts else path


def _duplicate(source: Path, target: Path) -> None:
    files.delete(target)
    try:
        os.link(files.unlimited(source), files.unlimited(target))
    except OSError:
        shutil.copy2(files.unlimited(source), files.unlimited(target))


def _delete(paths: Sequence[Path], site: Path) -> None:
    """With the folders that this empties, which Python would import as empty packages."""
    for path in paths:
        files.delete(path)
    folders = {folder for path in paths for folder in path.parents if site in folder.parents}
    for folder in sorted(folders, reverse=True):
        if files.names_in(folder) == ["__pycache__"]:
            files.delete_tree(folder / "__pycache__")
        files.delete_if_empty(folder)
