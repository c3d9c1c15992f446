"""Opens things for the user to work in. They outlive the app."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from tfsetup_gui.errors import SetupError
from tfsetup_gui.host import environment

_TERMINALS = {
    "x-terminal-emulator": ["-e"],
    "gnome-terminal": ["--"],
    "ptyxis": ["--"],
    "konsole": ["-e"],
    "xfce4-terminal": ["-x"],
    "kitty": [],
    "alacritty": ["-e"],
    "xterm": ["-e"],
}


def start(command: Sequence[str | Path], env: Mapping[str, str], cwd: Path, *, console: bool = False) -> None:
    arguments = [str(part) for part in command]
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_CONSOLE if console else subprocess.CREATE_NO_WINDOW
    streams = None if console and sys.platform == "win32" else subprocess.DEVNULL
    subprocess.Popen(
        arguments,
        env=env,
        cwd=cwd,
        stdin=streams,
        stdout=streams,
        stderr=streams,
        creationflags=flags,
        start_new_session=True,
    )


def activated(python: Path) -> dict[str, str]:
    """What a venv's activate script sets."""
    variables = environment.for_children({"VIRTUAL_ENV": str(python.parent.parent)})
    variables["PATH"] = os.pathsep.join([str(python.parent), variables.get("PATH", "")])
    return variables


def open_terminal(python: Path, cwd: Path, command: Sequence[str] = ()) -> None:
    """A terminal in which `python` and `pip` are this interpreter's. With a command, it runs that instead."""
    variables = activated(python)
    if sys.platform == "win32":
        # Through variables alone, so that cmd never parses a path.
        variables["PROMPT"] = "(TensorFlow) $P$G"
        start(command or [os.environ.get("COMSPEC", "cmd.exe")], variables, cwd, console=True)
        return
    activate = shlex.quote(str(python.parent / "activate"))
    terminal = next(([name, *flags] for name, flags in _TERMINALS.items() if shutil.which(name)), None)
    if terminal is None:
        raise SetupError(
            "no-terminal",
            "TF Setup found no terminal program to open.",
            fix=f"Open one yourself, and run: {shlex.join(command) or f'source {activate}'}",
        )
    # After the user's .bashrc, which may put another Python first.
    startup = f"[ -f ~/.bashrc ] && . ~/.bashrc; cd {shlex.quote(str(cwd))}; . {activate}"
    shell = ["bash", "-c", 'exec bash --rcfile <(printf "%s\\n" "$1") -i', "bash", startup]
    start([*terminal, *(command or shell)], environment.for_children() if not command else variables, cwd)
