"""Reads the Windows registry. On other systems, and where a key is missing, it is empty."""

import sys

MACHINE_ENVIRONMENT = r"HKLM\SYSTEM\CurrentControlSet\Control\Session Manager\Environment"
USER_ENVIRONMENT = r"HKCU\Environment"

if sys.platform == "win32":
    import winreg

    def open_key(path: str, access: int = winreg.KEY_READ) -> winreg.HKEYType:
        hive, _, rest = path.partition("\\")
        root = {"HKLM": winreg.HKEY_LOCAL_MACHINE, "HKCU": winreg.HKEY_CURRENT_USER}[hive]
        return winreg.OpenKey(root, rest, 0, access | winreg.KEY_WOW64_64KEY)


def subkeys(path: str) -> list[str]:
    """Full paths."""
    if sys.platform == "win32":
        try:
            with open_key(path) as key:
                return [f"{path}\\{winreg.EnumKey(key, index)}" for index in range(winreg.QueryInfoKey(key)[0])]
        except OSError:
            pass
    return []


def value(path: str, name: str) -> object:
    if sys.platform == "win32":
        try:
            with open_key(path) as key:
                return winreg.QueryValueEx(key, name)[0]
        except OSError:
            pass
    return None


def string(path: str, name: str) -> str:
    found = value(path, name)
    return found if isinstance(found, str) else ""
