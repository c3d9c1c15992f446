"""Removing a setup, and undoing the latest change."""

from collections.abc import Sequence

from tfsetup_gui.errors import SetupError
from tfsetup_gui.install import journal, records
from tfsetup_gui.install.changes import MadeFolder, Registered
from tfsetup_gui.install.journal import Operation
from tfsetup_gui.install.records import Installed


def latest() -> list[Operation]:
    """What the latest command, or pass through the wizard, did."""
    everything = journal.operations()
    return [one for one in everything if one is everything[-1] or (one.group and one.group == everything[-1].group)]


def title(operations: Sequence[Operation]) -> str:
    return "; ".join(operation.title for operation in operations)


def of_setup(installed: Installed) -> list[Operation]:
    found = [one for one in journal.operations() if one.setup == installed.id]
    # With its journal lost, nothing says which files are the app's, so they all stay.
    return found or [
        Operation(id=installed.id, title=installed.name, changes=[Registered(installed.id, installed.name)])
    ]


def preview(operations: Sequence[Operation]) -> list[str]:
    changes = [change for operation in reversed(operations) for change in reversed(operation.changes)]
    return list(dict.fromkeys(change.describe_undo() for change in changes if not isinstance(change, MadeFolder)))


def remove(name: str) -> list[str]:
    """Returns a sentence for each thing that was kept."""
    with journal.locked():
        installed = records.named(name)
        notes = [note for operation in reversed(of_setup(installed)) for note in operation.undo()]
        if journal.operations():
            # So that an `undo` meant for this removal does not take back something older.
            removal = journal.begin(f"Remove {installed.name}")
            removal.state = "irreversible"
            removal.save()
        return notes


def undo(approved: Sequence[Operation]) -> list[str]:
    with journal.locked():
        operations = [one for one in journal.operations() if one.id in {other.id for other in approved}]
        irreversible = any(operation.state == "irreversible" for operation in operations)
        notes = [note for operation in reversed(operations) for note in operation.undo()]
        if irreversible:
            earlier = latest()
            raise SetupError(
                "cannot-undo",
                f"The latest change, “{title(operations)}”, can't be undone.",
                state="Nothing was changed.",
                fix="Install it again to get it back."
                + (f" Another undo takes back “{title(earlier)}”." if earlier else ""),
            )
        return notes
