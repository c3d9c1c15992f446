"""Verifies a setup of the app's, or any interpreter."""

import contextlib
import sys
from pathlib import Path

from msgspec.structs import replace

from tfsetup_gui import verify
from tfsetup_gui.detect import detect_graphics, interpreter, pythons
from tfsetup_gui.errors import InputError, SetupError
from tfsetup_gui.events import Task
from tfsetup_gui.host import power, terminal
from tfsetup_gui.install import journal, records
from tfsetup_gui.model import Python, Verification, ranked


def candidates() -> list[Python]:
    """The Pythons that a user may mean, those with TensorFlow first."""
    ours = (interpreter.read(Path(one.python), "tfsetup") for one in records.all_setups() if one.state == "installed")
    found = {python.path: python.described() for python in (*pythons.find_all(), *ours) if python}
    return sorted(found.values(), key=lambda python: python.tensorflow is None)


def checked(python: str | Path | None, task: Task) -> Path:
    return verify.checked_python(default_python() if python is None else python, task)


def default_python() -> Path:
    """The newest setup's, or else the first with TensorFlow of the app's own and those that detection finds."""
    if ready := [one for one in records.all_setups() if one.state == "installed"]:
        return Path(ready[-1].python)
    own = None if getattr(sys, "frozen", False) else interpreter.read(Path(sys.executable))
    for python in (*([own] if own else []), *pythons.find_all()):
        if python.described().tensorflow:
            return python.path
    raise InputError(
        "no-tensorflow",
        "No Python with TensorFlow was found.",
        fix="Name one with --python, or run `tfsetup install` to make a setup.",
    )


def run(python: str | Path | None, task: Task, *, cpu: bool = False, new_terminal: bool = False) -> Verification:
    path = checked(python, task)
    installed = records.of_python(path)
    on_cpu_route = installed is not None and installed.setup.route == "cpu"
    is_classic = installed is not None and installed.setup.method == "classic"
    env = terminal.fresh_environment() if new_terminal or is_classic else None
    with power.kept_awake():
        result = verify.verify(path, task, lambda: detect_graphics(task), cpu=cpu, cpu_is_enough=on_cpu_route, env=env)
    if installed and is_classic and not (result.ok or result.gpus or cpu):
        from tfsetup_gui.workflow import classic

        result = replace(result, findings=ranked((*classic.readiness(installed.setup).findings, *result.findings)))
    # A run on the processor says nothing about a GPU setup. The note is a convenience, not worth waiting for.
    if installed and (on_cpu_route or not cpu):
        with contextlib.suppress(SetupError, OSError), journal.locked():
            if current := records.of_python(path):
                records.save(replace(current, verdict=result.verdict))
    return result
