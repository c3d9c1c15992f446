"""Checks an existing Python, and prepares what would mend it."""

from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from tfsetup_gui.catalog.findings import finding
from tfsetup_gui.detect import detect
from tfsetup_gui.doctor import checks, examination, moving, repair
from tfsetup_gui.doctor.checks import Cure
from tfsetup_gui.doctor.examination import Examination, Needed
from tfsetup_gui.doctor.repair import Repair
from tfsetup_gui.events import Task
from tfsetup_gui.model import Finding, Machine, Setup, Value, Wishes, has_error, ranked
from tfsetup_gui.recommend import recommend
from tfsetup_gui.workflow import installing, verifying, wsl_changing
from tfsetup_gui.workflow.wsl_changing import ChangeInWsl
from tfsetup_gui.wsl import address, bridge, state
from tfsetup_gui.wsl.address import Address


class Checkup(Value, frozen=True):
    python: str
    tensorflow: str | None
    path: str | None
    built_for: str | None
    gpus: tuple[str, ...]
    libraries: tuple[Needed, ...]
    findings: tuple[Finding, ...]
    remedy: str | None
    """`repair`, `new-setup`, or None where the app has nothing to offer."""

    @property
    def headline(self) -> str:
        if has_error(self.findings):
            return "Something is wrong with this setup"
        return "It starts, with warnings" if self.findings else "No problem was found"


@dataclass(frozen=True)
class Visit:
    machine: Machine
    checkup: Checkup
    examined: tuple[Examination, Cure] | Address
    """Or where in WSL the engine has done that."""

    def repair(self, task: Task, index: str | None = None) -> Repair | ChangeInWsl:
        if isinstance(self.examined, Address):
            return wsl_changing.prepare(self.examined, f"Repair {self.examined}", "repair", task, index)
        return repair.plan(*self.examined, task, index)

    def new_setup(self, task: Task) -> tuple[Setup, Path, list[str]]:
        """With a course file of the packages to carry over, and those that must stay behind."""
        where = self.examined
        setup = installing.chosen(recommend(self.machine, Wishes(route="wsl2" if isinstance(where, Address) else None)))
        if isinstance(where, Address):
            carried, left = bridge.call(
                where.distribution, "carry_over", list[list[str]], task, python=where.path, setup=setup
            )
        else:
            carried, left = moving.sorted_out(where[0].python, setup, self.machine.os, task)
        return setup, moving.as_course(carried), left


def check(python: str | Path | None, task: Task) -> Visit:
    path = verifying.checked(python, task)
    machine = detect(Task(cancel=task.cancel))
    if inside := address.parse(path):
        causes = state.look_inside(inside.distribution, task).findings
        seen = bridge.call(inside.distribution, "check", Checkup, task, python=inside.path)
        unlisted = (
            []
            if seen.gpus or has_error((*causes, *seen.findings))
            else [finding("gpu-not-listed", "WSL shows no GPU.")]
        )
        return Visit(
            machine, replace(seen, python=str(inside), findings=ranked((*causes, *seen.findings, *unlisted))), inside
        )
    exam = examination.examine(path, machine, task)
    findings, cure = checks.judge(exam)
    can_repair = findings and (cure.changes_packages or cure.hook)
    remedy = "new-setup" if cure.needs_new_setup else "repair" if can_repair else None
    facts = (exam.version, exam.run.facts.get("path"), exam.built_for, exam.gpus, exam.libraries)
    return Visit(machine, Checkup(str(path), *facts, findings, remedy), (exam, cure))
