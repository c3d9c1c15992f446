"""The few kinds of change that the journal records, and how each is undone.

A change is recorded before it is made, so undoing must also cope with one that never happened.
`revert` returns a sentence for each thing that it left alone, and raises where a retry could help.
"""

import os
import shutil
from pathlib import Path

from msgspec import Struct

from tfsetup_gui import text
from tfsetup_gui.events import Task
from tfsetup_gui.host import files, pathlist, registry
from tfsetup_gui.install import cache, ownership, placing, records, swapping


class _Change(Struct, frozen=True, tag_field="kind"):
    def describe_undo(self) -> str:
        raise NotImplementedError

    def revert(self, keep: Path) -> list[str]:
        """`keep` is where this change may store a file of its own: a backup or a listing."""
        raise NotImplementedError


class MadeFolder(_Change, frozen=True, tag="folder"):
    path: str

    def describe_undo(self) -> str:
        return f"Delete the folder {self.path}, if it is then empty"

    def revert(self, keep: Path) -> list[str]:
        files.delete_if_empty(Path(self.path))
        return []


class MadeScratch(_Change, frozen=True, tag="scratch"):
    """A folder of downloads and temporary files, all of it the app's."""

    path: str

    def describe_undo(self) -> str:
        return f"Delete the downloads in {self.path}"

    def revert(self, keep: Path) -> list[str]:
        files.delete_tree(Path(self.path))
        return []


class Fetched(_Change, frozen=True, tag="fetched"):
    folder: str
    names: tuple[str, ...]

    def describe_undo(self) -> str:
        return f"Delete the downloads in {self.folder}"

    def revert(self, keep: Path) -> list[str]:
        for name in self.names:
            files.delete(Path(self.folder, name))
            files.delete(Path(self.folder, f"{name}.part"))
        return []


class MadeTree(_Change, frozen=True, tag="tree"):
    """A folder that an installer filled, and that the user may have saved files in since."""

    path: str

    def describe_undo(self) -> str:
        return f"Delete what was installed in {self.path}, and keep any files of your own"

    def revert(self, keep: Path) -> list[str]:
        root = Path(self.path)
        owned = ownership.owner_test(root, keep)
        # Listed first: the packages' records may be gone by the time that a failed attempt is repeated.
        ownership.write_listing(keep, set(filter(owned, ownership.files_in(root))))
        kept = files.delete_tree(root, owned)
        if len(kept) > 5:
            return [f"Kept {text.count(len(kept), 'file')} of yours in {root}."]
        return [f"Kept your file {path}." for path in kept]


class WroteFile(_Change, frozen=True, tag="file"):
    path: str
    sha256: str
    replaced: bool
    """A copy of what was there is at `keep`."""

    def describe_undo(self) -> str:
        return f"Put back the earlier {self.path}" if self.replaced else f"Delete {self.path}"

    def revert(self, keep: Path) -> list[str]:
        path = Path(self.path)
        draft = files.draft_of(path)
        files.delete(draft)
        now = files.file_digest(path) if path.is_file() else None
        if now is not None and now != self.sha256:
            if self.replaced and keep.exists() and now == files.file_digest(keep):
                return []
            earlier = f" The earlier one is at {keep}." if self.replaced else ""
            return [f"Kept {path}, which has been changed since.{earlier}"]
        if not self.replaced:
            files.delete(path)
        elif not keep.exists():
            return [f"Kept {path}: the copy of the earlier one is gone."]
        elif path.parent.is_dir():
            shutil.copy2(keep, draft)
            files.replace(draft, path)
        return []


class Registered(_Change, frozen=True, tag="setup"):
    id: int
    name: str

    def describe_undo(self) -> str:
        return f"Take {self.name} off the list of setups, and delete the downloads that no other setup uses"

    def revert(self, keep: Path) -> list[str]:
        setups = records.all_setups()
        for gone in (one for one in setups if one.id == self.id and one.cache):
            cache.release(gone, [one for one in setups if one.id != self.id])
        records.forget(self.id)
        return []


class PlacedFile(Struct, frozen=True):
    path: str
    after: str | None
    before: str | None
    """Both as `placing.content_of` spells them."""


class Placed(_Change, frozen=True, tag="cudnn"):
    """Files put into a folder together, so that an administrator is asked once. `keep` holds those replaced."""

    root: str
    files: tuple[PlacedFile, ...]
    made_folders: tuple[str, ...]

    def describe_undo(self) -> str:
        return f"Take cuDNN's files out of {self.root}, and put back those that they replaced"

    def revert(self, keep: Path) -> list[str]:
        moves, notes = [], []
        for number, file in enumerate(self.files):
            path, backup = Path(self.root, file.path), keep / str(number)
            now = placing.content_of(path)
            is_restorable = not file.before or file.before.startswith(placing.LINK) or backup.exists()
            if now == file.before:
                has_draft = os.path.lexists(files.draft_of(path))
                moves += [placing.Move(file.path, now, str(backup))] if has_draft else []
            elif now not in (file.after, None):
                earlier = f" The earlier one is at {backup}." if backup.exists() else ""
                notes.append(f"Kept {path}, which has been changed since.{earlier}")
            elif not is_restorable:
                notes.append(f"Kept {path}: the copy of the earlier one is gone.")
            elif path.parent.is_dir():
                moves.append(placing.Move(file.path, file.before, str(backup)))
        placing.carry_out(placing.Placement(self.root, tuple(reversed(moves)), self.made_folders))
        return notes


class EditedPath(_Change, frozen=True, tag="path"):
    """The user's PATH in the Windows registry."""

    before: bytes | None
    """UTF-16, since the registry can hold what JSON can't. None where there was no value."""
    type: int
    added: tuple[str, ...]

    def describe_undo(self) -> str:
        return f"Take {text.listing(self.added)} off your PATH"

    def restored(self, now: str) -> str | None:
        before = None if self.before is None else self.before.decode("utf-16-le", "surrogatepass")
        if now in (before, pathlist.prepended(before or "", self.added)):
            return before
        # Someone has edited it since. An entry that was there before keeps as many copies as it had.
        earlier = (before or "").split(";")
        return pathlist.without(now, [one for one in self.added if now.split(";").count(one) > earlier.count(one)])

    def revert(self, keep: Path) -> list[str]:
        now, kind = registry.user_variable("Path") or (None, self.type)
        if isinstance(now, str) and self.restored(now) != now:
            registry.set_user_variable("Path", self.restored(now), kind)
        return []


class AddedLine(_Change, frozen=True, tag="line"):
    path: str
    addition: bytes
    created: bool

    def describe_undo(self) -> str:
        return f"Take TF Setup's line out of {self.path}"

    def revert(self, keep: Path) -> list[str]:
        path = Path(os.path.realpath(self.path))
        files.delete(files.draft_of(path))
        content = path.read_bytes() if path.is_file() else b""
        # With lines after it, a line break that came with it now ends the line before.
        ours = self.addition if content.endswith(self.addition) else self.addition.lstrip(b"\n")
        head, found, tail = content.rpartition(ours)
        if found and self.created and not head + tail:
            files.delete(path)
        elif found:
            files.write_atomically(path, head + tail)
        return []


class Swapped(_Change, frozen=True, tag="packages"):
    """Packages added to, changed in or taken from an environment. `keep` holds the files that were there."""

    site: str
    added: tuple[str, ...]
    removed: tuple[str, ...]
    """Both as name==version."""

    def describe_undo(self) -> str:
        out, back = (text.some([pin.replace("==", " ") for pin in pins]) for pins in (self.added, self.removed))
        if out and back:
            return f"Take out {out}, and put back {back}"
        return f"Take out {out}" if out else f"Put back {back}"

    def revert(self, keep: Path) -> list[str]:
        return swapping.put_back(Path(self.site), self.added, keep)


class DidInWsl(_Change, frozen=True, tag="wsl"):
    """Changes that the engine in a distribution has made, and keeps in its own journal under `group`."""

    distribution: str
    group: str
    undoing: str

    def describe_undo(self) -> str:
        return self.undoing

    def revert(self, keep: Path) -> list[str]:
        from tfsetup_gui.wsl import bridge, program

        if program.named(self.distribution) is None:
            return []
        notes = [f"Kept any files in {self.distribution}: TF Setup has no helper there that knows which are its own."]
        if bridge.is_placed(self.distribution, Task()):
            notes, is_in_use = bridge.call(self.distribution, "undo", tuple[list[str], bool], Task(), taken=self.group)
            if is_in_use:
                return notes
        bridge.delete(self.distribution)
        return notes


Change = (
    DidInWsl
    | Fetched
    | Swapped
    | MadeFolder
    | MadeScratch
    | MadeTree
    | WroteFile
    | Registered
    | Placed
    | EditedPath
    | AddedLine
)
