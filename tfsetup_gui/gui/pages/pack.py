from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QFileDialog

from tfsetup_gui.classroom import course, making
from tfsetup_gui.classroom.making import PackPlan
from tfsetup_gui.errors import SetupError
from tfsetup_gui.gui.fields import path_field, text_box, typed_path
from tfsetup_gui.gui.language import announce, tr
from tfsetup_gui.gui.page import Choices, Page
from tfsetup_gui.gui.progress import Progress
from tfsetup_gui.gui.status import Card, error_card, message_card
from tfsetup_gui.gui.tables import form
from tfsetup_gui.gui.widgets import Slot, check_box, folder_button, label, link_button, row
from tfsetup_gui.install.plan import NVIDIA_LICENCES
from tfsetup_gui.model import Route, System

_CLASSES: dict[str, tuple[System, tuple[Route, ...]]] = {
    "Windows, with or without an NVIDIA GPU": ("windows", ()),
    "Windows, with the newest TensorFlow in WSL2": ("windows", ("wsl2", "cpu")),
    "Windows, on the processor only": ("windows", ("cpu",)),
    "Linux, with or without an NVIDIA GPU": ("linux", ()),
    "Linux, on the processor only": ("linux", ("cpu",)),
}


class PackPage(Page):
    step = "Pack"
    next_text = "&Make the pack"
    guards_work = True

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices, "Make a pack for your class", "Each student's own GPU decides what they get from it.")
        self._planned: PackPlan | None = None
        self.course, course_row = path_field("Course file", "", lambda: QFileDialog.getOpenFileName(self)[0])
        self.folder, folder_row = path_field(
            "The pack's folder", str(Path.home() / "tfsetup-pack"), lambda: QFileDialog.getExistingDirectory(self)
        )
        self.students = QComboBox()
        announce(self.students, "Students have")
        self.students.addItems([*map(tr, _CLASSES)])
        self._form = form([("Course file:", course_row), ("Students have:", self.students), ("Save in:", folder_row)])
        self._shown = Slot()
        self.add(self._form, self._shown)
        self._pause = QTimer(self, singleShot=True, interval=300)
        self._pause.timeout.connect(self.begin)
        for changed in (self.course.textChanged, self.folder.textChanged, self.students.currentIndexChanged):
            changed.connect(self._edited)

    def can_go_on(self) -> bool:
        return self._planned is not None

    def _edited(self) -> None:
        self.job.abandon()
        self._accept(None)
        self._pause.start()

    def _accept(self, planned: PackPlan | None) -> None:
        self._planned = planned
        self.changed.emit()

    def begin(self) -> None:
        given, folder = typed_path(self.course), Path(typed_path(self.folder))
        system, routes = [*_CLASSES.values()][self.students.currentIndex()]
        if given:
            self.job.start(
                lambda task: making.make_plan(course.read(Path(given)), system, routes, folder),
                self._show,
                self._failed,
            )
        else:
            example = text_box("An example", course.EXAMPLE, 4)
            self._shown.put(label("Save lines like these as course.toml. A requirements.txt serves too."), example)

    def _show(self, planned: PackPlan) -> None:
        summary = Card(label(planned.course.name, bold=True), *map(label, planned.describe()))
        if not planned.has_nvidia:
            self._shown.put(summary)
            self._accept(planned)
            return
        read = check_box("I have &read NVIDIA's licences, and accept them")
        read.toggled.connect(lambda ticked: self._accept(planned if ticked else None))
        links = row(*(link_button(one.name, one.link) for one in NVIDIA_LICENCES), None)
        self._shown.put(summary, message_card("info", "NVIDIA's terms", making.NVIDIA_TERMS, links, read))

    def go_on(self) -> None:
        planned, progress = self._planned, Progress(making.STEPS)
        assert planned is not None

        def made(_: object) -> None:
            self._form.setEnabled(True)
            self._accept(None)
            advice = "Copy the folder to a stick, and put TF-Setup.exe in it. Students double-click that."
            show = row(folder_button("Show it", Path(planned.folder)), None)
            self._shown.put(message_card("good", "The pack is ready", advice, show))

        self._form.setEnabled(False)
        self._shown.put(progress)
        self.job.start(lambda task: making.make(planned, task), made, self._failed, progress.show_event)

    def _failed(self, error: SetupError) -> None:
        self._form.setEnabled(True)
        self._shown.put(error_card(error))
