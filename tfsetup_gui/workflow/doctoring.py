"""Checks an existing Python, and prepares what would mend it."""

from dataclasses import dataclass
from pathlib import Path

from tfsetup_gui.detect import detect
from tfsetup_gui.doctor import checks, examination, moving, repair
from tfsetup_gui.doctor.checks import Cure
from tfsetup_gui.doctor.examination import Examination, Needed
from tfsetup_gui.doctor.repair import Repair
from tfsetup_gui.events import Task
from tfsetup_gui.model import Finding, Setup, Value, has_error
from tfsetup_gui.recommend import recommend
from tfsetup_gui.workflow import installing, verifying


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
        return "It starts, and can be improved" if self.remedy else "No problem was found"


@dataclass(frozen=True)
class Visit:
    exam: Examination
    cure: Cure
    checkup: Checkup

    def repair(self, task: Task, index: str | None = None) -> Repair:
        return repair.plan(self.exam, self.cure, task, index)

    def new_setup(self, task: Task) -> tuple[Setup, Path, list[str]]:
        """With a course file of the packages to carry over, and those that must stay behind."""
        machine = self.exam.here.machine
        setup = installing.chosen(recommend(machine))
        return setup, *moving.carry_over(self.exam.python, setup, machine.os, task)


def check(python: str | Path | None, task: Task) -> Visit:
    path = verifying.checked(python, task)
    exam = examination.examine(path, detect(Task(cancel=task.cancel)), task)
    findings, cure = checks.judge(exam)
    can_repair = findings and (cure.changes_packages or cure.hook)
    remedy = "new-setup" if cure.needs_new_setup else "repair" if can_repair else None
    where = exam.run.facts.get("path")
    return Visit(
        exam, cure, Checkup(str(path), exam.version, where, exam.built_for, exam.gpus, exam.libraries, findings, remedy)
    )
