"""Downloads, shared between setups on one drive so that a second one costs no traffic and little space."""

from collections.abc import Sequence
from pathlib import Path

from tfsetup_gui.events import Task
from tfsetup_gui.host import files, places
from tfsetup_gui.install.records import Installed


def for_folder(folder: Path) -> Path:
    """Someone who picks another drive is usually short of space on this one, and links can't cross drives."""
    shared = places.home() / "cache"
    return shared if files.same_drive(shared, folder) else folder / "cache"


def wheels(cache: Path) -> Path:
    return cache / "wheels"


def release(gone: Installed, remaining: Sequence[Installed]) -> None:
    """Deletes what only that setup used."""
    from tfsetup_gui.host.network import Network
    from tfsetup_gui.install.uv import Uv

    cache = Path(gone.cache)
    sharing = [one for one in remaining if one.cache == gone.cache]
    if not sharing:
        files.delete_tree(cache)
        return
    used = {name for one in sharing for name in one.downloads}
    unused = [path for path in files.children(wheels(cache)) if path.name.removesuffix(".part") not in used]
    for path in unused:
        files.delete(path)
    if unused:
        Uv(cache, Network(), Task()).attempt("cache", "clean", *{path.name.partition("-")[0] for path in unused})
