"""Fetches a Python, and the program that unpacks it, for a platform other than this one."""

import json
from pathlib import Path

from tfsetup_gui.errors import SetupError
from tfsetup_gui.events import Task
from tfsetup_gui.host import programs
from tfsetup_gui.host.download import Download
from tfsetup_gui.install import micromamba
from tfsetup_gui.install.journal import Operation
from tfsetup_gui.install.uv import Uv, failure

_CONDA_PLATFORMS = {"windows-x86_64": "win-64", "linux-x86_64": "linux-64"}


def require_micromamba() -> None:
    if not programs.micromamba():
        raise SetupError(
            "missing-micromamba",
            "This needs the program micromamba, which fetches a Python.",
            state="Nothing was changed.",
            fix="Use TF-Setup.exe, which carries it, or install micromamba and put it on PATH.",
        )


def _create(platform: str, uv: Uv, operation: Operation, *arguments: str) -> str:
    options = ("--platform", _CONDA_PLATFORMS[platform], *arguments)
    quiet = Task(cancel=uv.task.cancel)
    result = micromamba.create(uv.cache / platform, options, uv.cache / "conda", uv.network, quiet, operation)
    if not result.ok:
        raise failure("fetch Python", result)
    return result.output


def python_for(version: str, platform: str, uv: Uv, operation: Operation) -> list[Download]:
    """conda packages, each after those that it needs."""
    output = _create(platform, uv, operation, "--dry-run", "--json", f"python={version}", "pip")
    answer = json.JSONDecoder().raw_decode(output, output.index("{\n"))[0]
    return [Download(one["url"], one["fn"], one["sha256"], one["size"]) for one in answer["actions"]["LINK"]]


def micromamba_for(platform: str, uv: Uv, operation: Operation) -> Path:
    _create(platform, uv, operation, "--no-deps", "micromamba")
    return next((uv.cache / platform).glob("**/bin/micromamba*"))
