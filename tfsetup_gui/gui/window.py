"""The wizard's window: the list of steps, one page, and the buttons that move between pages.

Not a QWizard, which can't visit a page twice: testing again and removing a setup both come back to one.
"""

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QPushButton, QScrollArea, QWidget

from tfsetup_gui.bundled import resource
from tfsetup_gui.gui import language, routes
from tfsetup_gui.gui.language import write
from tfsetup_gui.gui.page import Choices, Page
from tfsetup_gui.gui.steps import StepList
from tfsetup_gui.gui.widgets import button, column, row

WIDTH, HEIGHT = 940, 640
_MAIN_BUTTON = """
QPushButton { background: #b85400; color: white; font-weight: bold; padding: 4px 22px;
              border: 2px solid #b85400; border-radius: 4px }
QPushButton:hover { background: #9c4700 }
QPushButton:focus { border-color: palette(window-text) }
QPushButton:disabled { background: rgba(128, 128, 128, 50); color: gray; border-color: transparent }
"""


class Window(QWidget):
    page: Page

    def __init__(self) -> None:
        super().__init__()
        language.use(language.chosen())
        font = QApplication.font()
        font.setPointSizeF(max(font.pointSizeF(), 10))
        QApplication.setFont(font)
        self.setWindowTitle("TF Setup")
        self.setWindowIcon(QIcon(str(resource("icon.png"))))
        self.choices = Choices()
        self.page_name = ""
        self._history: list[str] = []
        self._closing = False
        self.steps = StepList(self.windowIcon())
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.home = button("&Start page", lambda: self.open("start"))
        self.back = button("&Back", self._go_back)
        self.next = button("", lambda: self.page.go_on())
        self.next.setDefault(True)
        self.next.setStyleSheet(_MAIN_BUTTON)
        self.cancel = button("&Cancel", lambda: self.page.job.cancel())
        foot = row(self.home, None, self.back, self.cancel, self.next)
        foot.setContentsMargins(26, 8, 26, 12)
        self.setLayout(row(self.steps, column(self._scroll, foot, spacing=0), spacing=0))
        screen = self.screen().availableGeometry()
        self.resize(min(WIDTH, screen.width() - 20), min(HEIGHT, screen.height() - 50))
        self.open("start")

    def open(self, name: str, *, remember: bool = True) -> None:
        if name == "close":
            self.close()
            return
        if self.page_name:
            self.page.leave()
            if remember and self.page.returnable:
                self._history.append(self.page_name)
            # Later, not now: the click that brought us here may still be inside one of its buttons.
            self._scroll.takeWidget().deleteLater()
        if name == "start":
            self.choices = Choices()
        if name in self._history:
            del self._history[self._history.index(name) :]
        self.page_name, self.page = name, routes.page_class(name)(self.choices)
        self.page.changed.connect(self._refresh)
        self.page.go.connect(self.open)
        self._scroll.setWidget(self.page)
        self.page.begin()
        self._refresh()
        self.page.setFocus()

    def _go_back(self) -> None:
        self.open(self._history[-1], remember=False)

    def _refresh(self) -> None:
        page = self.page
        guarded = page.guards_work and page.job.running
        self.steps.show_steps(routes.steps([*self._history, self.page_name], self.choices, page.step), page.step)
        for footer in (self.home, self.back, self.cancel):
            write(footer, footer.property("english"))
        self.home.setVisible(len(self._history) > 1 and not guarded)
        self.back.setVisible(bool(self._history) and not guarded)
        self.cancel.setVisible(guarded)
        self.next.setVisible(page.next_text is not None and not guarded)
        write(self.next, page.next_text or "")
        self.next.setEnabled(page.can_go_on())
        if self._closing and not guarded:
            self.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            focused = QApplication.focusWidget()
            target = focused if isinstance(focused, QPushButton) else self.next
            if target.isVisible():
                target.click()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.page.guards_work and self.page.job.running:
            event.ignore()
            self._closing = self._closing or self.page.agrees(
                "Stop and close TF Setup?",
                ["What is done so far is kept, and you can continue later."],
                "Stop and close",
            )
            if self._closing:
                self.page.job.cancel()
                self._refresh()
        else:
            self.page.leave()
