"""The pages by name, and the steps that each way through the wizard has."""

import importlib
from collections.abc import Callable, Sequence

from tfsetup_gui.gui.page import Choices, Page

_INSTALLING = ("Start", "Check", "Choose", "Review", "Install", "Verify", "Use it")
_WAYS: dict[str, Sequence[str]] = {
    "check": _INSTALLING,
    "wsl": _INSTALLING,
    "review": _INSTALLING,
    "course": ("Start", "Course", *_INSTALLING[1:]),
    "pack": ("Start", "Course", "Pack"),
    "existing": ("Start", "Your Python", "Diagnose", "Verify", "Use it"),
    "explain": ("Start", "Explain"),
    "setups": ("Start", "My setups", "Verify", "Use it"),
}


def page_class(name: str) -> Callable[[Choices], Page]:
    """Imported on first use, so that the first page opens before the engine is loaded."""
    found: Callable[[Choices], Page] = getattr(
        importlib.import_module(f"tfsetup_gui.gui.pages.{name}"), f"{name.title()}Page"
    )
    return found


def steps(visited: Sequence[str], choices: Choices, current: str) -> Sequence[str]:
    """Those of the way that was entered last. A page off every way stands alone."""
    way = next((_WAYS[name] for name in reversed(visited) if name in _WAYS), _INSTALLING)
    way = _WAYS["course"] if way is _INSTALLING and "course" in visited else way
    if "Choose" in way and choices.setup and choices.setup.method == "classic":
        way = (*way[: way.index("Install")], "CUDA", "cuDNN", "PATH", *way[way.index("Install") :])
    elif "Choose" in way and choices.setup and choices.setup.route == "wsl2":
        way = (*way[: way.index("Review")], "WSL", *way[way.index("Review") :])
    return way if current in way else ("Start", current)
