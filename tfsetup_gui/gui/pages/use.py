from collections.abc import Callable
from pathlib import Path

from tfsetup_gui.gui.page import Choices, Page
from tfsetup_gui.gui.status import error_card
from tfsetup_gui.gui.widgets import Slot, button, column, copy_button, copy_field, label, row, text_box
from tfsetup_gui.workflow import using


class UsePage(Page):
    step = "Use it"
    next_text = "&Finish"
    next_page = "close"

    def __init__(self, choices: Choices) -> None:
        super().__init__(
            choices, "Start using it", "TensorFlow lives in this one Python. Choose it in your editor, and it works."
        )
        assert choices.python is not None
        python = Path(choices.python)
        program = using.first_program(python)
        self._outcome = Slot()
        self.add(
            copy_field("the path of Python", str(python)),
            row(button("Open a &terminal", lambda: self._do(lambda: using.open_terminal(python))), None),
            self._outcome,
            label("A first program", bold=True),
            row(text_box("A first program", program, 7), column(copy_button("the program", lambda: program), None)),
        )

    def _do(self, action: Callable[[], None]) -> None:
        self.job.start(lambda task: action(), lambda _: self._outcome.put(), lambda e: self._outcome.put(error_card(e)))
