"""Runs uv with the app's cache and network settings, and puts its failures into words."""

import re
from dataclasses import dataclass
from pathlib import Path

from tfsetup_gui.errors import SetupError, disk_full
from tfsetup_gui.events import Output, Task
from tfsetup_gui.host import environment, network, process, programs

# Left in, these would send packages elsewhere or change which are chosen.
_IGNORED = (
    "UV_PYTHON",
    "UV_SYSTEM_PYTHON",
    "UV_CONSTRAINT",
    "UV_OVERRIDE",
    "UV_EXCLUDE_NEWER",
    "UV_NO_CACHE",
    "UV_FIND_LINKS",
    "UV_LINK_MODE",
    "UV_REQUIRE_HASHES",
    "CONDA_PREFIX",
)


@dataclass(frozen=True)
class Uv:
    cache: Path
    network: network.Network
    task: Task

    def attempt(self, *arguments: str | Path, env: dict[str, str] | None = None) -> process.Result:
        variables = {name: value for name, value in environment.for_children().items() if name not in _IGNORED}
        variables.update(UV_CACHE_DIR=str(self.cache / "uv"), UV_SYSTEM_CERTS="1", UV_NO_PROGRESS="1", UV_NO_WRAP="1")
        # In variables, not arguments, which other users of the computer can read: they may hold passwords.
        if self.network.index:
            variables.pop("UV_INDEX_URL", None)
            variables["UV_DEFAULT_INDEX"] = self.network.index
        if self.network.proxy:
            variables.update(HTTP_PROXY=self.network.proxy, HTTPS_PROXY=self.network.proxy)
        if self.network.certificates:
            variables["SSL_CERT_FILE"] = self.network.certificates
        self.cache.mkdir(parents=True, exist_ok=True)
        return process.run(
            [programs.uv(), *arguments],
            self.task,
            env={**variables, **(env or {})},
            cwd=self.cache,
            on_line=lambda line: self.task.emit(Output(network.without_credentials(line))),
        )

    def run(self, doing: str, *arguments: str | Path, env: dict[str, str] | None = None) -> process.Result:
        result = self.attempt(*arguments, env=env)
        if not result.ok:
            raise failure(doing, result)
        return result


def failure(doing: str, result: process.Result) -> SetupError:
    details = network.without_credentials(result.tail())
    if re.search(r"no space left|not enough space|os error (28|112|122)\b|quota exceeded", details, re.IGNORECASE):
        return disk_full(details)
    if re.search(r"os error (5|32)\)", details):
        return SetupError(
            "file-in-use",
            f"Could not {doing}: another program is holding one of its files.",
            fix="Close Python, Jupyter and your editor, give an antivirus scan a minute to finish, and try again.",
            details=details,
        )
    return network.trouble(details) or SetupError(
        "step-failed",
        f"Could not {doing}.",
        fix="Try again. If it fails the same way, choose another folder, or show the details to your teacher.",
        details=details,
    )
