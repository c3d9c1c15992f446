from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCommandLinkButton

from tfsetup_gui.events import Task
from tfsetup_gui.gui.page import Choices, Page
from tfsetup_gui.gui.status import error_card
from tfsetup_gui.gui.widgets import Slot

_WAYS = (
    ("check", "Set up TensorFlow", "Finds the versions that suit this computer, installs them, and tests your GPU."),
    ("existing", "Check my existing setup", "Tests a TensorFlow that you already have, and says what is wrong."),
    ("setups", "My setups", "Open, test or remove what TF Setup has installed."),
)


class StartPage(Page):
    step = "Start"
    next_text = None

    def __init__(self, choices: Choices) -> None:
        super().__init__(
            choices,
            "Get TensorFlow running on your GPU",
            "You need no Python, administrator or NVIDIA account. "
            "Nothing changes until you have seen the plan, and what TF Setup changes it can undo.",
        )
        self._unfinished = Slot()
        self.add(self._unfinished)
        for page, title, description in _WAYS:
            choice = QCommandLinkButton(title, description)
            choice.clicked.connect(lambda _=False, page=page: self.go.emit(page))
            self.add(choice)

    def begin(self) -> None:
        # After the first paint: looking loads the engine.
        QTimer.singleShot(60, self, self._look_for_unfinished_work)

    def _look_for_unfinished_work(self) -> None:
        def look(task: Task) -> Callable[[], None]:
            from tfsetup_gui.gui import unfinished

            found = unfinished.find()
            return lambda: unfinished.Offers(self, self._unfinished).show(found)

        self.job.start(look, lambda show: show(), lambda error: self._unfinished.put(error_card(error)))
