from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from tfsetup_gui.compat.wsl_changing import ChangeInWsl
from tfsetup_gui.events import Task
from tfsetup_gui.handoff.contents import Files
from tfsetup_gui.install.resolve import Package
from tfsetup_gui.journal.records import Installed
from tfsetup_gui.proposal import Proposal
from tfsetup_gui.request import AddPackages, AddShortcuts, CreateProject, RegisterKernel
from tfsetup_gui.workflow import additions, environments, runner
from tfsetup_gui.wsl import address


def first_program(python: Path) -> str:
    return environments.at(python).guide().first_program


def has(python: Path, package: str) -> bool:
    return environments.at(python).has(package)


def open_terminal(python: Path, folder: Path | None = None) -> None:
    environments.at(python).open("terminal", folder)


def open_jupyter(python: Path, folder: Path | None = None) -> None:
    environments.at(python).open("jupyter", folder)


@dataclass(frozen=True)
class Addition:
    installed: Installed
    title: str
    files: Files = field(default_factory=dict)
    packages: Sequence[Package] = ()
    kept: Sequence[str] = ()
    index: str | None = None
    first: ChangeInWsl | None = None

    def _proposal(self, installed: Installed) -> Proposal[None]:
        packages = (
            additions.of_packages(installed, self.title, None, self.packages, self.index) if self.packages else None
        )
        return additions.of_files(installed, self.title, None, self.files).after(packages)

    @property
    def changes(self) -> list[str]:
        return [*(self.first.changes if self.first else ()), *self._proposal(self.installed).changes]

    def carry_out(self, task: Task) -> None:
        if self.first and self.first.changes:
            self.first.carry_out(task)
        runner.run(self._proposal(environments.ready(self.installed.name)), task)


def more_packages(installed: Installed, typed: Sequence[str], task: Task, index: str | None = None) -> Addition:
    found = environments.at(installed.python).propose(AddPackages(installed.python, tuple(typed)), task, index)
    if inside := address.parse(installed.python):
        return Addition(installed, found.title, first=ChangeInWsl.of(found, inside, "add", {"packages": typed}, index))
    return Addition(installed, found.title, packages=found.detail, index=index)


def kernel(installed: Installed, task: Task, shown: str | None = None) -> Addition:
    is_there = has(Path(installed.python), "ipykernel")
    first = Addition(installed, "") if is_there else more_packages(installed, ["ipykernel"], task)
    found = additions.kernel(installed, RegisterKernel(installed.python, shown))
    return replace(first, title=found.title, files=found.detail)


def default_project(installed: Installed) -> Path:
    return Path(environments.at(installed.python).guide().project)


def project(installed: Installed, given: Path | None = None) -> Addition:
    folder = str(given or default_project(installed))
    found = environments.at(installed.python).propose(CreateProject(installed.python, folder), Task())
    if (inside := address.parse(installed.python)) and (place := address.parse(folder)):
        first = ChangeInWsl.of(found, inside, "project", {"folder": place.path}, None)
        return Addition(installed, found.title, kept=found.kept, first=first)
    return Addition(installed, found.title, found.detail, kept=found.kept)


def shortcuts(installed: Installed) -> Addition:
    found = environments.at(installed.python).propose(AddShortcuts(installed.python), Task())
    return Addition(installed, found.title, found.detail)
