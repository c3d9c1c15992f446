from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from tfsetup_gui.classroom import sources
from tfsetup_gui.classroom.sources import Source
from tfsetup_gui.gui.fields import path_field, typed_path
from tfsetup_gui.gui.page import Choices, Page
from tfsetup_gui.gui.status import error_card
from tfsetup_gui.gui.tables import form
from tfsetup_gui.gui.widgets import Slot, button, label, row


class CoursePage(Page):
    step = "Course"
    next_page = "check"

    def __init__(self, choices: Choices) -> None:
        super().__init__(
            choices,
            "Set up for a course",
            "Choose what your instructor gave you: a course file, a requirements.txt, or a pack's tfsetup-pack.json.",
        )
        self.path, browsing = path_field(
            "Course file", choices.source or "", lambda: QFileDialog.getOpenFileName(self)[0]
        )
        self.path.textChanged.connect(lambda: self.changed.emit())
        self._note = Slot()
        self.add(form([("File:", browsing)]), self._note, label("Are you the instructor?", bold=True))
        self.add(label("A pack holds every download, so that a whole class can install from a stick, with no network."))
        self.add(row(button("&Make a pack", lambda: self.go.emit("pack")), None))

    def can_go_on(self) -> bool:
        return bool(typed_path(self.path)) and not self.job.running

    def go_on(self) -> None:
        path = Path(typed_path(self.path))
        self.job.start(lambda task: sources.at(path), self._read, lambda error: self._note.put(error_card(error)))

    def _read(self, source: Source) -> None:
        self.choices.source = str(source.path)
        super().go_on()
