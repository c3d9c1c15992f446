"""Small building blocks. Text is always plain, so that a folder called <b> stays a folder's name."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from tfsetup_gui.gui.language import write

Item = QWidget | QLayout | None
"""None is stretch."""
# Windows 11 would fill an open one with the accent colour, as if it were the page's main button.
_PLAIN_TOGGLE = """
QToolButton { background: transparent; border: 1px solid transparent; border-radius: 3px; padding: 2px }
QToolButton:hover, QToolButton:focus { border-color: gray }
"""


def styled(widget: QWidget, *, bold: bool = False, scale: float = 1.0) -> None:
    font = widget.font()
    font.setBold(bold)
    font.setPointSizeF(font.pointSizeF() * scale)
    widget.setFont(font)


def label(text: str = "", *, bold: bool = False, scale: float = 1.0, wrap: bool = True) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    write(widget, text)
    widget.setWordWrap(wrap)
    widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    if wrap:
        # Otherwise one long path would widen the whole page.
        widget.setMinimumWidth(60)
    if bold or scale != 1:
        styled(widget, bold=bold, scale=scale)
    return widget


def button(text: str, action: Callable[[], object]) -> QPushButton:
    write(widget := QPushButton(), text)
    widget.clicked.connect(lambda: action())
    return widget


def check_box(text: str) -> QCheckBox:
    write(widget := QCheckBox(), text)
    return widget


def link_button(text: str, address: str) -> QPushButton:
    widget = button(text, lambda: QDesktopServices.openUrl(QUrl(address)))
    widget.setToolTip(address)
    return widget


def folder_button(text: str, folder: Path) -> QPushButton:
    return button(text, lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(folder)))


def _filled(layout: QBoxLayout, items: Sequence[Item], spacing: int) -> None:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for item in items:
        add(layout, item)


def add(layout: QBoxLayout, item: Item) -> None:
    if item is None:
        layout.addStretch(1)
    elif isinstance(item, QLayout):
        layout.addLayout(item)
    else:
        layout.addWidget(item)


def row(*items: Item, spacing: int = 8, stretch: int | None = None) -> QHBoxLayout:
    """`stretch` is the item that takes the spare room."""
    _filled(layout := QHBoxLayout(), items, spacing)
    if stretch is not None:
        layout.setStretch(stretch, 1)
    return layout


def column(*items: Item, spacing: int = 8) -> QVBoxLayout:
    _filled(layout := QVBoxLayout(), items, spacing)
    return layout


def boxed(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


class Slot(QWidget):
    """A place whose contents are replaced as a whole. It takes no room while empty."""

    def __init__(self, spacing: int = 10) -> None:
        super().__init__()
        self._spacing = spacing
        self._outer = column()
        self._content: QWidget | None = None
        self.setLayout(self._outer)
        self.hide()

    def put(self, *items: Item) -> None:
        if self._content:
            self._content.hide()
            self._content.deleteLater()
        self._content = boxed(column(*items, spacing=self._spacing))
        self._outer.addWidget(self._content)
        self._content.show()
        self.setVisible(bool(items))


class Disclosure(QWidget):
    """Detail that is one click away."""

    def __init__(self, title: str, content: QWidget, *, opened: bool = False) -> None:
        super().__init__()
        self.toggle = QToolButton()
        write(self.toggle, title)
        self.toggle.setCheckable(True)
        self.toggle.setStyleSheet(_PLAIN_TOGGLE)
        self.toggle.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._content = content
        self.setLayout(column(row(self.toggle, None), content, spacing=4))
        self.toggle.setChecked(opened)
        self.toggle.toggled.connect(self._show)
        self._show(opened)

    def _show(self, opened: bool) -> None:
        self.toggle.setArrowType(Qt.ArrowType.DownArrow if opened else Qt.ArrowType.RightArrow)
        self._content.setVisible(opened)
