"""The command that shows WSL's state, and the steps that `install --route wsl2` takes first."""

from pathlib import Path

import click

from tfsetup_gui import text
from tfsetup_gui.cli import render
from tfsetup_gui.cli.console import Console, changes_things, command
from tfsetup_gui.model import Setup, has_error


def prepare(console: Console, setup: Setup, distribution: str | None, yes: bool, dry_run: bool) -> Path | None:
    """The folder for the setup. None on a dry run that would first have to change WSL."""
    from tfsetup_gui.errors import InputError, SetupError
    from tfsetup_gui.workflow import wsl_installing, wsl_preparing
    from tfsetup_gui.wsl import program, state

    task = console.task()
    found = state.look(task)
    if distribution and not program.named(distribution):
        raise InputError("wsl-distribution-missing", f"WSL has no {distribution!r}.", fix="`tfsetup wsl` lists them.")
    console.say(wsl_preparing.UNCONFIRMED)
    if found.stage in ("absent", "off", "outdated"):
        console.confirm(["WSL must be turned on or updated first.", wsl_preparing.TURNING_ON], yes or dry_run)
        if dry_run:
            return None
        found = wsl_preparing.turn_on(task)
    if found.stage in ("restart", "outdated"):
        raise program.problem("wsl-restart-needed")
    if not (name := distribution or next(iter(wsl_preparing.usable(found)), None)):
        console.confirm([wsl_preparing.ADDING], yes or dry_run)
        if dry_run:
            return None
        name = wsl_preparing.add_distribution(task)
    inside = state.look_inside(name, task)
    if cause := next((one for one in inside.findings if one.severity == "error"), None):
        raise SetupError(cause.id, f"{cause.title}. {cause.evidence}", fix=cause.fix)
    return Path(str(wsl_installing.default_folder(setup, name, inside.home)))


@command
@click.option("--add", is_flag=True, help="Add a clean Ubuntu.")
@click.option("--unregister", metavar="NAME", help="Delete a Linux that TF Setup has made, with all its files.")
@changes_things
def wsl(console: Console, add: bool, unregister: str | None, yes: bool, dry_run: bool) -> int:
    """Show whether WSL is ready for TensorFlow."""
    from tfsetup_gui.workflow import wsl_preparing
    from tfsetup_gui.wsl import state

    task = console.task()
    if unregister or add:
        console.confirm(
            wsl_preparing.unregister_warning(unregister) if unregister else [wsl_preparing.ADDING], yes or dry_run
        )
        if not dry_run:
            wsl_preparing.unregister(unregister, task) if unregister else wsl_preparing.add_distribution(task)
    found = state.look(task)
    names = wsl_preparing.usable(found) if found.stage == "ready" else []
    findings = state.look_inside(names[0], task).findings if names else ()
    lines = [
        f"WSL: {found.stage}" + (f", version {found.version}" if found.version else ""),
        f"Virtualization: {'on' if found.virtualization else 'seems to be off'}",
        *(f"  {one.name}: WSL {one.version}" for one in found.distributions),
        *([f"{text.size(found.free_bytes)} free"] if found.free_bytes else []),
    ]
    console.result({"wsl": found, "findings": findings}, [*lines, *render.findings(findings)])
    return int(found.stage != "ready" or has_error(findings))


COMMANDS = (wsl,)
