"""Adds, changes and removes packages in an environment that is already there, in a way that can be undone."""

import contextlib
from collections.abc import Collection, Sequence
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tfsetup_gui.detect.interpreter import Interpreter
from tfsetup_gui.errors import SetupError
from tfsetup_gui.host import download
from tfsetup_gui.install import cache, resolve, swapping
from tfsetup_gui.install.changes import Swapped
from tfsetup_gui.install.journal import Operation
from tfsetup_gui.install.resolve import Package
from tfsetup_gui.install.uv import Uv
from tfsetup_gui.model import OperatingSystem
from tfsetup_gui.versions import minor_of


def needed(
    uv: Uv, python: Interpreter, system: OperatingSystem, requirements: Sequence[str], limits: Sequence[str]
) -> list[Package]:
    """Everything that the requirements come to, in the versions already installed wherever those fit."""
    return resolve.resolve(
        uv,
        python.path,
        requirements,
        limits,
        system.platform,
        minor_of(python.version or ""),
        glibc=system.glibc,
        source_packages=resolve.source_packages_of(python.described().tensorflow),
        preferred=python.packages(),
    )


def differing(python: Interpreter, packages: Sequence[Package], anew: Collection[str] = ()) -> list[Package]:
    present = python.packages()
    return [one for one in packages if present.get(one.name) != one.version or one.name in anew]


def upset(python: Interpreter, coming: Sequence[Package], going: Collection[str] = ()) -> list[str]:
    """A warning for each other package that asks for a version which this change takes away."""
    versions, warnings = {one.name: one.version for one in coming}, []
    for package in metadata.distributions(path=list(map(str, python.site_packages))):
        name = canonicalize_name(next(iter(package.metadata.get_all("Name") or ()), ""))
        for line in () if name in versions or name in going else package.requires or ():
            with contextlib.suppress(ValueError):
                wanted = Requirement(line)
                new = versions.get(canonicalize_name(wanted.name))
                there = {"extra": "", "python_version": minor_of(python.version or "3.10")}
                if new and new not in wanted.specifier and (wanted.marker is None or wanted.marker.evaluate(there)):
                    warnings.append(f"Warning: {name} asks for {wanted.name}{wanted.specifier}, and may stop working")
    return warnings


def swap(uv: Uv, python: Interpreter, coming: Sequence[Package], going: Sequence[str], operation: Operation) -> None:
    if not coming and not going:
        return
    present, site = python.packages(), python.own_site
    replaced = [name for name in dict.fromkeys((*going, *(one.name for one in coming))) if name in present]
    for name in replaced:
        if not any((folder / "RECORD").exists() for folder in swapping.metadata_folders(site, name)):
            raise SetupError(
                "cannot-mend",
                f"{name} was not installed by pip in this Python, so TF Setup can't replace it safely.",
                state="Nothing was changed.",
                fix="Make a new setup beside it instead.",
            )
    wheels = download.fetch([one.file for one in coming], cache.wheels(uv.cache), uv.network, uv.task)
    added = tuple(f"{one.name}=={one.version}" for one in coming)
    keep = operation.record(Swapped(str(site), added, tuple(f"{name}=={present[name]}" for name in replaced)))
    swapping.set_aside(site, replaced, wheels, keep)
    if coming:
        install_files(uv, python.path, coming, cache.wheels(uv.cache))


def install_files(uv: Uv, python: Path, packages: Sequence[Package], folder: Path, *options: str) -> None:
    """From the files in `folder`. Only a source package needs the index, for its build tools.

    Wheels go by name, not by path, which `pip freeze` would print in place of their versions.
    """
    wheels = [one for one in packages if one.file.name.endswith(".whl")]
    sources = [f"{one.name} @ {(folder / one.file.name).as_uri()}" for one in packages if one not in wheels]
    by_name = [f"{one.name}=={one.version}" for one in wheels]
    uv.cache.mkdir(parents=True, exist_ok=True)
    for lines, origin in ((by_name, ["--no-index", "--find-links", folder.as_uri()]), (sources, [])):
        if lines:
            (uv.cache / "install.txt").write_text("\n".join(lines), "utf-8")
            arguments = ("--no-deps", "--no-config", "--requirements", "install.txt", *origin, *options)
            uv.run("install the packages", "pip", "install", "--python", python, *arguments)
