"""Finds the files that ship with the app, in a checkout, a wheel and a frozen bundle alike."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def resource(*parts: str) -> Path:
    installed = _PACKAGE / "resources"
    return (installed if installed.is_dir() else _PACKAGE.parent / "resources").joinpath(*parts)


def standalone(name: str) -> Path:
    """A script that runs in the user's interpreter, not in the app."""
    return _PACKAGE / "standalone" / name
