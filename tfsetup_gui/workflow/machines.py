"""A machine described in a file, in place of the one that the app runs on."""

from pathlib import Path

import msgspec

from tfsetup_gui.errors import InputError
from tfsetup_gui.host import files
from tfsetup_gui.model import Machine

LIMIT = 2 * 10**6


def from_file(path: Path) -> Machine:
    content = files.read_user_text(path, LIMIT)
    try:
        return msgspec.json.decode(content, type=Machine)
    except (msgspec.DecodeError, RecursionError) as error:
        problem = "it is empty" if not content.strip() else str(error).replace("$.", "")
        raise InputError(
            "bad-machine-file",
            f"{path} does not describe a machine: {problem}.",
            fix='Start from the output of `tfsetup detect --json`. The least is {"os": {"name": "windows"}}, '
            "and versions go in quotes.",
        ) from error
