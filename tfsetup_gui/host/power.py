"""Keeps the computer awake during long work."""

import ctypes
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from tfsetup_gui.host import environment

_CONTINUOUS, _SYSTEM_REQUIRED = 0x80000000, 0x1


@contextmanager
def kept_awake() -> Iterator[None]:
    if sys.platform == "win32":
        set_state = ctypes.windll.kernel32.SetThreadExecutionState
        set_state(ctypes.c_uint(_CONTINUOUS | _SYSTEM_REQUIRED))
        try:
            yield
        finally:
            set_state(ctypes.c_uint(_CONTINUOUS))
        return
    # Each holds its lock while `cat` runs, and `cat` ends when the app does.
    commands = (["systemd-inhibit", "--what=idle", "--who=TF Setup", "--why=Installing"], ["caffeinate", "-i"])
    command = next((command for command in commands if shutil.which(command[0])), None)
    if command is None:
        yield
        return
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        [*command, "cat"], stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, env=environment.for_children()
    ) as holder:
        try:
            yield
        finally:
            holder.terminate()
