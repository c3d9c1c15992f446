"""Settings, timings and portable models, for any Python with TensorFlow."""

from dataclasses import dataclass
from pathlib import Path

from tfsetup_gui.detect import detect_graphics, occupants
from tfsetup_gui.detect.occupants import Occupant
from tfsetup_gui.doctor import examination, portable, settings
from tfsetup_gui.doctor.settings import Equivalent, GpuSettings
from tfsetup_gui.events import Task
from tfsetup_gui.host import power
from tfsetup_gui.model import Machine
from tfsetup_gui.verify import speed as timing
from tfsetup_gui.workflow import verifying


@dataclass(frozen=True)
class Tuner:
    python: str
    machine: Machine
    current: GpuSettings
    processes: tuple[Occupant, ...] | None

    @staticmethod
    def of(python: str | Path | None, task: Task) -> "Tuner":
        path, machine = verifying.checked(python, task), detect_graphics(task)
        holding = occupants.find(task) if machine.driver else None
        return Tuner(str(path), machine, settings.read(examination.described(path)), holding)

    @property
    def process_lines(self) -> list[str]:
        return occupants.lines(self.processes) if self.machine.gpus else []

    def check(self, wanted: GpuSettings) -> None:
        settings.check(wanted, examination.described(Path(self.python)), self.machine)

    def save(self, wanted: GpuSettings) -> None:
        self.check(wanted)
        settings.write(examination.described(Path(self.python)), wanted)


def equivalents(chosen: GpuSettings) -> list[Equivalent]:
    return list(settings.equivalents(chosen))


def speed(python: str | Path | None, task: Task, *, cpu: bool = False) -> timing.Speed:
    with power.kept_awake():
        return timing.measure(verifying.checked(python, task), task, cpu=cpu)


def portable_model(copy: portable.Copy, python: str | Path | None, task: Task) -> portable.Outcome:
    return portable.make(copy, verifying.checked(python, task), task)
