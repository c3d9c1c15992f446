"""Carries out a plan, step by step. Running it again picks up where it stopped."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tfsetup_gui.catalog import pins
from tfsetup_gui.detect import interpreter
from tfsetup_gui.errors import SetupError, explained
from tfsetup_gui.events import StepChanged, Task
from tfsetup_gui.host import download, files, process
from tfsetup_gui.host.network import Network
from tfsetup_gui.install import cache, constraints, hook, journal, python, records, resolve
from tfsetup_gui.install.changes import MadeScratch
from tfsetup_gui.install.packages import install_files
from tfsetup_gui.install.plan import PYTHON_UNPACKED, Plan, require_space
from tfsetup_gui.install.records import Installed
from tfsetup_gui.install.resolve import Package
from tfsetup_gui.install.uv import Uv


def execute(
    plan: Plan, network: Network, task: Task, group: str | None = None, toolkit: hook.Settings | None = None
) -> Installed:
    """Call with the journal's lock held. `toolkit` says where the classic method has put NVIDIA's libraries."""
    return _Installer(plan, network, task, group, toolkit).run()


class _Installer:
    def __init__(
        self, plan: Plan, network: Network, task: Task, group: str | None, toolkit: hook.Settings | None
    ) -> None:
        self.plan, self.task, self.toolkit = plan, task, toolkit
        self.uv = Uv(Path(plan.cache), network, task)
        self.operation = journal.begin(f"Install {plan.setup.title} in {plan.folder}", resume=plan.resumes, group=group)
        self.operation.setup = self.operation.id
        self.installed = records.in_folder(Path(plan.folder)) or Installed(
            id=self.operation.id,
            name=plan.name,
            folder=plan.folder,
            python=plan.python,
            cache=plan.cache,
            setup=plan.setup,
        )
        self.packed = plan.supply.packed
        self.packages: list[Package] = list(self.packed.packages) if self.packed else []

    def run(self) -> Installed:
        actions: dict[str, Callable[[], None]] = {
            "python": self._python,
            "download": self._download,
            "packages": self._packages,
            "configure": self._configure,
        }
        steps = list(self.plan.steps)
        if self.packed:
            check = steps.pop(0)
            self.task.emit(StepChanged(check.key, check.title, "running"))
            self.packed.check(self.task)
            self.task.emit(StepChanged(check.key, check.title, "good"))
        self._claim_folder()
        for step in steps:
            self.task.emit(StepChanged(step.key, step.title, "running"))
            try:
                actions[step.key]()
            except (SetupError, OSError) as error:
                self.task.emit(StepChanged(step.key, step.title, "problem"))
                problem = explained(error)
                problem.state = (
                    f"The setup {self.plan.name} is not finished. What was downloaded is kept for the next try, "
                    "and removing the setup deletes it."
                )
                raise problem from (None if problem is error else error)
            self._note(finished_steps=tuple(dict.fromkeys((*self.installed.finished_steps, step.key))))
            self.task.emit(StepChanged(step.key, step.title, "good"))
        self._note(complete=True)
        self.operation.finish()
        return self.installed

    def _note(self, **facts: Any) -> None:
        self.installed = replace(self.installed, **facts)
        records.save(self.installed)

    def _claim_folder(self) -> None:
        folder = Path(self.plan.folder)
        extras = tuple(dict.fromkeys((*self.installed.extras, *self.plan.extras)))
        self.installed = replace(self.installed, setup=self.plan.setup, extras=extras, source=self.plan.supply.source)
        self.operation.register(self.installed)
        self.operation.make_folder(folder)
        if self.uv.cache.parent == folder:
            self.operation.record(MadeScratch(str(self.uv.cache)))
        self.operation.save()

    def _download(self) -> None:
        plan, system = self.plan, self.plan.system
        self.packages = resolve.under_pins(
            self.uv, Path(plan.python), plan.setup, plan.requirements, system.platform, system.glibc
        )
        wanted = [package.file for package in self.packages]
        folder = cache.wheels(self.uv.cache)
        self._note(downloads=self.installed.having_fetched(item.name for item in wanted).downloads)
        lacking = [(item.name, item.size or 0) for item in wanted if not (folder / item.name).exists()]
        left = sum(max(0, (item.size or 0) - item.bytes_in(folder)) for item in wanted)
        require_space(Path(self.plan.folder), left + pins.unpacked_bytes(lacking) + PYTHON_UNPACKED)
        try:
            download.fetch(wanted, folder, self.uv.network, self.task)
        except SetupError as error:
            if error.id in ("wrong-hash", "download-missing"):
                resolve.forget(self.uv.cache)
            raise

    def _python(self) -> None:
        if "python" in self.installed.finished_steps and process.run([self.plan.python, "-c", ""], self.task).ok:
            return
        self._note(finished_steps=(), complete=False)
        prefix = Path(self.plan.folder, "python")
        if self.packed:
            base = python.unpack(self.packed, prefix, self.uv, self.operation)
        else:
            base = python.provide(self.plan.setup.python, prefix, self.uv, self.operation)
        with self.operation.filling(self.plan.env, afresh=True):
            python.make_venv(base, self.plan.env, self.uv)

    def _packages(self) -> None:
        self._note(complete=False, verdict=None)
        found = interpreter.read(Path(self.plan.python))
        present = set(found.packages() if found else ()) & set(interpreter.TENSORFLOW_PACKAGES)
        with self.operation.filling(self.plan.env):
            if present - {package.name for package in self.packages}:
                # They share one folder, so taking out only the wrong one would leave holes in the right one.
                self.uv.run("remove the other TensorFlow", "pip", "uninstall", "--python", self.plan.python, *present)
            # Always anew: that mends a package that a kill, an antivirus program or its user has damaged.
            folder = self.packed.wheels if self.packed else cache.wheels(self.uv.cache)
            install_files(self.uv, Path(self.plan.python), self.packages, folder, "--reinstall")

    def _configure(self) -> None:
        env = self.plan.env
        found = interpreter.read(Path(self.plan.python))
        assert found is not None
        site = found.site_packages[0]
        settings = hook.read(site) or hook.Settings({} if self.plan.setup.route == "cpu" else hook.GPU_DEFAULTS)
        if self.toolkit:
            settings = hook.Settings(settings.variables, self.toolkit.folders, self.toolkit.toolkit)
        with self.operation.filling(env):
            for path, data in hook.contents(site, settings).items():
                files.write_atomically(path, data)
            for path, data in constraints.contents(env, self.plan.setup).items():
                if not path.exists() or path.name == constraints.FILE_NAME:
                    files.write_atomically(path, data)
