from PySide6.QtWidgets import QCommandLinkButton

from tfsetup_gui.gui.page import Choices, Page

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
        for page, title, description in _WAYS:
            choice = QCommandLinkButton(title, description)
            choice.clicked.connect(lambda _=False, page=page: self.go.emit(page))
            self.add(choice)
