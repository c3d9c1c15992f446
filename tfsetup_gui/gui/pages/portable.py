from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from tfsetup_gui.doctor import portable
from tfsetup_gui.errors import SetupError
from tfsetup_gui.gui.fields import copy_field, path_field, pick_python, typed_path
from tfsetup_gui.gui.language import tr
from tfsetup_gui.gui.page import Choices, Page
from tfsetup_gui.gui.status import error_card, finding_card, message_card
from tfsetup_gui.gui.tables import form
from tfsetup_gui.gui.widgets import Slot
from tfsetup_gui.workflow import tuning


class PortablePage(Page):
    step = "Model"
    next_text = "&Make a copy"
    guards_work = True

    def __init__(self, choices: Choices) -> None:
        super().__init__(
            choices,
            "Load a GPU model without a GPU",
            "Choose a frozen .pb file, a saved_model.pb, or a .meta file. "
            "TF Setup writes a copy that names no device, and loads it to be sure. The original is not touched.",
        )
        self.model, model_row = path_field("Model", "", lambda: QFileDialog.getOpenFileName(self)[0])
        self.python, python_row = path_field("Python", choices.python or "", lambda: pick_python(self))
        self.python.setPlaceholderText(tr("Leave empty to use your newest setup"))
        self.model.textChanged.connect(lambda: self.changed.emit())
        self._outcome = Slot()
        self.add(form([("Model:", model_row), ("Python:", python_row)]), self._outcome)

    def can_go_on(self) -> bool:
        return bool(typed_path(self.model))

    def go_on(self) -> None:
        model = Path(typed_path(self.model))
        self.job.start(lambda task: portable.plan(model), self._ask, self._failed)

    def _ask(self, copy: portable.Copy) -> None:
        python = typed_path(self.python) or None
        if self.agrees("Make the copy?", [copy.change], "Go ahead"):
            self._outcome.put(message_card("running", "Copying, and loading the copy…"))
            self.job.start(lambda task: tuning.portable_model(copy, python, task), self._made, self._failed)

    def _made(self, outcome: portable.Outcome) -> None:
        cards = [*map(finding_card, outcome.findings)]
        if outcome.path:
            removed = f"Device pins removed: {outcome.pins_removed}."
            cards.append(
                message_card(
                    "good", "The copy loads on the processor", removed, copy_field("the copy's path", outcome.path)
                )
            )
        self._outcome.put(*cards)

    def _failed(self, error: SetupError) -> None:
        self._outcome.put(error_card(error))
