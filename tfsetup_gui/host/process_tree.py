"""Starts a child so that it and all its descendants can be ended, and end with the app."""

import contextlib
import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

if sys.platform == "win32":
    from ctypes import wintypes

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = wintypes.HANDLE
    _CREATE_SUSPENDED = 0x4
    _KILL_ON_JOB_CLOSE = 0x2000
    _EXTENDED_LIMIT_INFORMATION = 9

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with only LimitFlags named."""

        _fields_ = (
            ("time_limits", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("process_limit", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )


class ProcessTree:
    def __init__(self, command: Sequence[str], env: Mapping[str, str], cwd: Path | None, fed: bool = False) -> None:
        flags = 0
        if sys.platform == "win32":
            # Suspended until it is in the job, so that no grandchild starts outside it.
            flags = subprocess.CREATE_NO_WINDOW | _CREATE_SUSPENDED
        else:
            # First, so that the child is never without it. The second read returns when the app's end of the pipe
            # closes, which even SIGKILL brings about.
            self._watchdog = subprocess.Popen(
                ["/bin/sh", "-c", 'read group || exit; read _; kill -s KILL -- "-$group"'],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
                bufsize=0,
            )
        self.process = subprocess.Popen(
            command,
            env=env,
            cwd=cwd,
            stdin=subprocess.PIPE if fed else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            creationflags=flags,
            start_new_session=True,
        )
        if sys.platform == "win32":
            self._job = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
            limits = _JobLimits(flags=_KILL_ON_JOB_CLOSE)
            handle = wintypes.HANDLE(int(self.process._handle))  # type: ignore[attr-defined]
            _kernel.SetInformationJobObject(
                self._job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
            )
            _kernel.AssignProcessToJobObject(self._job, handle)
            ctypes.WinDLL("ntdll").NtResumeProcess(handle)
        else:
            assert self._watchdog.stdin is not None
            self._watchdog.stdin.write(b"%d\n" % self.process.pid)

    def end(self) -> None:
        if sys.platform == "win32":
            _kernel.TerminateJobObject(self._job, 1)
            _kernel.CloseHandle(self._job)
        else:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self._watchdog.kill()
            self._watchdog.communicate()
        self.process.kill()
        # A process stuck inside a driver may never die.
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(1)

    def cpu_seconds(self) -> float | None:
        import psutil

        try:
            root = psutil.Process(self.process.pid)
            # By thread, since Wine gives no times for another process as a whole.
            threads = [thread for member in (root, *root.children(recursive=True)) for thread in member.threads()]
            return float(sum(thread.user_time + thread.system_time for thread in threads))
        except (psutil.Error, OSError):
            return None
