"""Verifies a setup of the app's, or any interpreter."""

import contextlib
import sys
from pathlib import Path

from msgspec.structs import replace

from tfsetup_gui import verify
from tfsetup_gui.catalog import cards, releases
from tfsetup_gui.catalog.findings import finding, wordings
from tfsetup_gui.detect import detect_graphics, interpreter, pythons
from tfsetup_gui.errors import InputError, SetupError
from tfsetup_gui.events import Task
from tfsetup_gui.host import power, terminal
from tfsetup_gui.install import journal, records
from tfsetup_gui.install.records import Installed
from tfsetup_gui.model import Finding, Gpu, Python, Verification, ranked
from tfsetup_gui.versions import pair
from tfsetup_gui.wsl import address, bridge, state
from tfsetup_gui.wsl.address import Address


def candidates() -> list[Python]:
    """The Pythons that a user may mean, those with TensorFlow first."""
    ready = [one for one in records.all_setups() if one.state == "installed"]
    ours = (interpreter.read(Path(one.python), "tfsetup") for one in ready if not one.in_wsl)
    found = {str(python.path): python.described() for python in (*pythons.find_all(), *ours) if python}
    found.update(
        {
            one.python: Python(one.python, one.setup.python, "tfsetup", one.setup.tensorflow)
            for one in ready
            if one.in_wsl
        }
    )
    return sorted(found.values(), key=lambda python: python.tensorflow is None)


def checked(python: str | Path | None, task: Task) -> Path:
    """One inside WSL is checked there, when it is used."""
    python = default_python() if python is None else python
    return Path(str(inside)) if (inside := address.parse(python)) else verify.checked_python(python, task)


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
        if inside := address.parse(path):
            result = _in_wsl(inside, task, cpu)
        else:
            result = verify.verify(
                path, task, lambda: detect_graphics(task), cpu=cpu, cpu_is_enough=on_cpu_route, env=env
            )
    if installed and result.verdict == "failed" and result.gpus and not cpu:
        result = replace(result, findings=ranked((*result.findings, *_for_a_new_card(installed, result))))
    if installed and is_classic and not (result.ok or result.gpus or cpu):
        from tfsetup_gui.workflow import classic

        result = replace(result, findings=ranked((*classic.readiness(installed.setup).findings, *result.findings)))
    # A run on the processor says nothing about a GPU setup. The note is a convenience, not worth waiting for.
    if installed and (on_cpu_route or not cpu):
        with contextlib.suppress(SetupError, OSError), journal.locked():
            if current := records.of_python(path):
                records.save(replace(current, verdict=result.verdict))
    return result


def _in_wsl(python: Address, task: Task, cpu: bool) -> Verification:
    result = bridge.call(python.distribution, "verify", Verification, task, python=python.path, cpu=cpu)
    result = replace(result, python=str(python))
    if result.verdict == "gpu" or (cpu and result.ok):
        return result
    # Linux may see no card at all, and take the processor for enough. WSL is set up for the GPU alone.
    causes = (*state.look_inside(python.distribution, task).findings, *result.findings)
    fallback = (
        [] if any(one.severity == "error" for one in causes) else [finding("gpu-not-listed", "WSL shows no GPU.")]
    )
    return replace(result, ok=False, findings=ranked((*causes, *fallback)))


def next_release(result: Verification) -> str | None:
    """For a card newer than any release has code for: the next that has not failed here yet."""
    failed = {one.setup.tensorflow for one in records.all_setups() if one.verdict == "failed"} | {result.tensorflow}
    untried = [one for one in releases.all_releases() if one.newer_cards and one.version not in failed]
    return min(untried, key=lambda one: one.newer_cards != "reported").minor if untried else None


def _for_a_new_card(installed: Installed, result: Verification) -> list[Finding]:
    capability = cards.completed(Gpu(result.gpus[0])).compute_capability
    if not capability or pair(capability) <= pair(releases.release(installed.setup.tensorflow).capabilities[1]):
        return []
    evidence, last_resort = (
        f"No released TensorFlow has ready code for your {result.gpus[0]}.",
        wordings()["try-another-release"].fix,
    )
    if other := next_release(result):
        return [
            finding("try-another-release", evidence, severity="warning", fix=f"Try TensorFlow {other}. {last_resort}")
        ]
    fix = "Use NVIDIA's TensorFlow container, or Google Colab, which lends a GPU for free."
    return [finding("try-another-release", evidence, severity="warning", title="No release is left to try", fix=fix)]
