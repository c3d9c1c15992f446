"""Proves that an interpreter's TensorFlow works, by running the probe in it. TensorFlow is never imported here."""

import os
import re
import shutil
import tempfile
import threading
from collections.abc import Callable, Mapping
from pathlib import Path

from tfsetup_gui.bundled import standalone
from tfsetup_gui.detect import interpreter
from tfsetup_gui.errors import InputError
from tfsetup_gui.events import Notice, Task
from tfsetup_gui.host import environment, process
from tfsetup_gui.model import Machine, Verification
from tfsetup_gui.verify.stream import Stream
from tfsetup_gui.verify.verdict import conclude
from tfsetup_gui.versions import pair

IDLE_SECONDS = 90.0
LONGEST_SECONDS = 2 * 3600.0
PATIENCE_SECONDS = 30.0


def checked_python(given: str | Path, task: Task) -> Path:
    """The interpreter that a user means by a file or an environment's folder. Links stay: they make a venv."""
    typed = os.path.expanduser(str(given).strip().strip('"'))
    path = Path(os.path.abspath(typed if os.path.exists(typed) else shutil.which(typed) or typed))
    path = (interpreter.executable_in(path) if os.path.isdir(path) else None) or path
    fix = "Choose the python.exe (on Linux, bin/python) of the environment that you use."
    if not os.path.isfile(path):
        raise InputError("not-a-python", f"There is no Python at {path}.", fix=fix)
    answer = process.run([path, "--version"], task, timeout=30)
    version = re.search(r"^Python (\d+\.\d+)", answer.output, re.MULTILINE) if answer.ok else None
    if version is None:
        raise InputError("not-a-python", f"{path} is not a Python that runs.", fix=fix, details=answer.tail(5))
    if pair(version[1]) < (3, 5):
        raise InputError("not-a-python", f"{path} is Python {version[1]}; TF Setup needs 3.5 or later.", fix=fix)
    return path


def verify(
    python: Path,
    task: Task,
    machine: Callable[[], Machine],
    *,
    cpu: bool = False,
    cpu_is_enough: bool = False,
    env: Mapping[str, str] | None = None,
) -> Verification:
    """`machine` is asked only when the result needs explaining."""
    variables = dict(environment.for_children() if env is None else env)
    # Recent releases name a library that failed to load only when asked to.
    variables.update(TF_CPP_MIN_LOG_LEVEL="0", TF_CPP_VMODULE="dso_loader=1")
    if cpu:
        variables["CUDA_VISIBLE_DEVICES"] = "-1"
    stream = Stream(task, cpu)
    patience = threading.Timer(PATIENCE_SECONDS, lambda: task.emit(Notice(_reassurance(stream))))
    patience.daemon = True
    with tempfile.TemporaryDirectory(prefix="tfsetup-", ignore_cleanup_errors=True) as scratch:
        if not (Path.home() / ".keras").exists():
            variables.setdefault("KERAS_HOME", scratch)
        patience.start()
        try:
            result = process.run(
                [python, standalone("probe.py"), *(["--cpu"] if cpu else [])],
                task,
                env=variables,
                cwd=Path(scratch),
                timeout=LONGEST_SECONDS,
                idle_timeout=IDLE_SECONDS,
                on_line=stream.feed,
            )
        finally:
            patience.cancel()
    stream.close(result)
    return conclude(stream, str(python), machine, cpu_is_enough=cpu or cpu_is_enough)


def _reassurance(stream: Stream) -> str:
    if stream.on_gpu:
        return (
            "Still working. The first run on a GPU may compile its code for up to half an hour; later runs are quick."
        )
    return "Still working. The first start of TensorFlow is slow, and on a new GPU it can take many minutes."
