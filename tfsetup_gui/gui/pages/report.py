from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from tfsetup_gui.detect import detect
from tfsetup_gui.errors import SetupError
from tfsetup_gui.events import Task
from tfsetup_gui.gui.fields import copy_button, text_box
from tfsetup_gui.gui.page import Choices, Page
from tfsetup_gui.gui.status import error_card, message_card
from tfsetup_gui.gui.widgets import Slot, button, row
from tfsetup_gui.workflow import reporting


class ReportPage(Page):
    step = "Report"
    next_text = None

    def __init__(self, choices: Choices) -> None:
        super().__init__(
            choices,
            "A report for your teacher or a forum",
            "Your user name, computer name and passwords are taken out. Read it before you share it: nothing is sent.",
        )
        self._note, self._shown = Slot(), Slot()
        self.add(self._note, self._shown)

    def begin(self) -> None:
        python, verification = self.choices.python, self.choices.verification

        def work(task: Task) -> str:
            return reporting.written(detect(task), verification) if verification else reporting.make(python, task)

        self._note.put(message_card("running", "Checking your computer and testing TensorFlow…"))
        self.job.start(work, self._show, self._failed)

    def _show(self, report: str) -> None:
        self.report = text_box("The report", report, 26)
        self.report.setReadOnly(False)
        self._note.put()
        self._shown.put(
            row(copy_button("the report", self.report.toPlainText), button("S&ave…", self._save), None), self.report
        )

    def _save(self) -> None:
        content = self.report.toPlainText()
        if picked := QFileDialog.getSaveFileName(self, dir=str(Path.home() / "tfsetup-report.md"))[0]:
            saved = message_card("good", "Saved", picked)
            self.job.start(
                lambda task: Path(picked).write_text(content, "utf-8"), lambda _: self._note.put(saved), self._failed
            )

    def _failed(self, error: SetupError) -> None:
        self._note.put(error_card(error))
