"""Where the wizard was, so that it can go on after the app was closed or the computer restarted."""

from pathlib import Path

from tfsetup_gui.host import files, places
from tfsetup_gui.install import stored
from tfsetup_gui.model import Setup, Value


class Bookmark(Value, frozen=True, kw_only=True):
    format: int = stored.FORMAT
    page: str
    setup: Setup
    extras: tuple[str, ...]
    folder: str | None
    group: str
    toolkit: str | None = None
    source: str | None = None


def _file() -> Path:
    return places.home() / "bookmark.json"


def bookmark() -> Bookmark | None:
    return stored.load(_file(), Bookmark)


def keep(mark: Bookmark) -> None:
    stored.save(_file(), mark)


def forget(group: str) -> None:
    """With the installer and archive that were downloaded on the way."""
    if (mark := bookmark()) is None or mark.group != group:
        return
    stored.delete(_file())
    try:
        files.delete_tree(places.downloads())
    except PermissionError:
        return  # NVIDIA's installer is still running; the next pass deletes it.
