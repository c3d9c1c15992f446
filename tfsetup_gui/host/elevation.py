"""Runs one program as administrator, after the system has asked the user."""

import ctypes
import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from tfsetup_gui.errors import SetupError
from tfsetup_gui.host import files, process

_CANCELLED = 1223
_KEEP_HANDLE, _NO_ASYNC, _NO_ERROR_BOX = 0x40, 0x100, 0x400
_PKEXEC_REFUSALS = (126, 127)


def declined() -> SetupError:
    return SetupError(
        "elevation-declined",
        "This step needs an administrator's approval, which was not given.",
        state="Nothing was changed.",
        fix="Try again and answer Yes, or ask someone who is an administrator of this computer.",
    )


def is_needed_for(folder: Path) -> bool:
    if sys.platform == "win32" and not ctypes.windll.shell32.IsUserAnAdmin():
        protected = Path(files.identity(os.environ.get("PROGRAMFILES", "C:\\Program Files")))
        if Path(files.identity(folder)).is_relative_to(protected):
            return True
    return not files.can_write_in(folder)


def run_elevated(command: Sequence[str], *, visible: bool = False) -> int:
    """Waits for it, and returns its exit code. Its output can't be read."""
    if sys.platform == "win32":
        return _shell_execute("runas", command, visible=visible, wait=True)
    pkexec = shutil.which("pkexec")
    code = process.run([pkexec, "--disable-internal-agent", *command]).code if pkexec else None
    if code is None or code in _PKEXEC_REFUSALS:
        raise declined()
    return code


def open_installer(program: Path) -> None:
    """As a double-click would: Windows asks for approval if the program wants it."""
    if sys.platform == "win32":
        _shell_execute("open", [str(program)], visible=True, wait=False)


if sys.platform == "win32":
    import subprocess
    from ctypes import wintypes

    class _Request(ctypes.Structure):
        """SHELLEXECUTEINFOW."""

        _fields_ = (
            ("size", wintypes.DWORD),
            ("mask", wintypes.ULONG),
            ("window", wintypes.HWND),
            ("verb", wintypes.LPCWSTR),
            ("file", wintypes.LPCWSTR),
            ("parameters", wintypes.LPCWSTR),
            ("directory", wintypes.LPCWSTR),
            ("show", ctypes.c_int),
            ("instance", wintypes.HINSTANCE),
            ("id_list", wintypes.LPVOID),
            ("class_name", wintypes.LPCWSTR),
            ("class_key", wintypes.HKEY),
            ("hot_key", wintypes.DWORD),
            ("icon", wintypes.HANDLE),
            ("process", wintypes.HANDLE),
        )

    def _shell_execute(verb: str, command: Sequence[str], *, visible: bool, wait: bool) -> int:
        kernel, user = ctypes.WinDLL("kernel32"), ctypes.WinDLL("user32")
        user.GetForegroundWindow.restype = wintypes.HWND
        request = _Request(
            size=ctypes.sizeof(_Request),
            mask=_KEEP_HANDLE | _NO_ASYNC | _NO_ERROR_BOX,
            # Without an owner, the question only blinks in the taskbar.
            window=user.GetForegroundWindow(),
            verb=verb,
            file=command[0],
            parameters=subprocess.list2cmdline(command[1:]),
            show=int(visible),
        )
        ctypes.windll.ole32.CoInitializeEx(None, 0x6)
        if not ctypes.WinDLL("shell32", use_last_error=True).ShellExecuteExW(ctypes.byref(request)):
            error = ctypes.get_last_error()
            # Access denied and "disabled by policy" are how a school's computer says no.
            raise declined() if error in (_CANCELLED, 5, 1260) else ctypes.WinError(error)
        handle, code = wintypes.HANDLE(request.process), wintypes.DWORD(1)
        if wait:
            kernel.WaitForSingleObject(handle, 0xFFFFFFFF)
            kernel.GetExitCodeProcess(handle, ctypes.byref(code))
        kernel.CloseHandle(handle)
        return code.value
