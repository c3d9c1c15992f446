"""Small building blocks. Text is always plain, so that a folder called <b> stays a folder's name."""

import html
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QFont, QFontDatabase, QGuiApplication
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QToolButton,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from tfsetup_gui.gui.language import announce, tr, write

Item = QWidget | QLayout | None
"""None is stretch."""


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


def table(header: Sequence[str], rows: Sequence[Sequence[str | QWidget]], wide: int = 1) -> QWidget:
    """The columns before `wide` are as narrow as their text, and the others share the rest."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(18)
    grid.setVerticalSpacing(4)
    for y, cells in enumerate((header, *rows)):
        for x, cell in enumerate(cells):
            widget = label(cell, bold=y == 0, wrap=x >= wide) if isinstance(cell, str) else cell
            grid.addWidget(widget, y, x)
            grid.setColumnStretch(x, int(x >= wide))
    return boxed(grid)


def form(rows: Sequence[tuple[str | Item, str | Item]]) -> QWidget:
    """Two columns, the first as narrow as it can be."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(12)
    grid.setColumnStretch(1, 1)
    for y, cells in enumerate(rows):
        for x, cell in enumerate(cells):
            if isinstance(cell, QLayout):
                grid.addLayout(cell, y, x)
            elif cell is not None:
                grid.addWidget(label(cell, wrap=x > 0) if isinstance(cell, str) else cell, y, x)
    return boxed(grid)


def path_field(name: str, text: str, pick: Callable[[], str]) -> tuple[QLineEdit, QHBoxLayout]:
    """With a Browse button."""

    def browse() -> None:
        if picked := pick():
            field.setText(str(Path(picked)))

    field = QLineEdit(text)
    announce(field, name)
    return field, row(field, button("Browse…", browse))


def typed_path(field: QLineEdit) -> str:
    """Explorer's “Copy as path” adds quotes."""
    return field.text().strip().strip('"')


def grid_view(
    name: str, header: Sequence[str], rows: Sequence[Sequence[str]], lines: int, marked: Collection[int] = ()
) -> QTreeWidget:
    """A table that scrolls. Marked rows are bold, and the first of them is in view."""
    view = QTreeWidget()
    view.setRootIsDecorated(False)
    view.setUniformRowHeights(True)
    view.setHeaderHidden(not any(header))
    announce(view, name)
    view.setHeaderLabels([*map(tr, header)])
    view.setTextElideMode(Qt.TextElideMode.ElideLeft)
    bold = view.font()
    bold.setBold(True)
    items = [QTreeWidgetItem(view, [*map(tr, cells)]) for cells in rows]
    for index, item in enumerate(items):
        for x in range(len(header)):
            item.setToolTip(x, f"<p>{html.escape(item.text(x))}</p>")
            if index in marked:
                item.setFont(x, bold)
    for x in range(len(header) - 1):
        view.resizeColumnToContents(x)
        view.setColumnWidth(x, view.columnWidth(x) + 14)
    line = max(view.sizeHintForRow(0), view.fontMetrics().height())
    view.setFixedHeight(line * max(1, lines) + 6 + (view.header().sizeHint().height() if any(header) else 0))
    if marked:
        QTimer.singleShot(0, view, lambda: view.scrollToItem(items[min(marked)], view.ScrollHint.PositionAtCenter))
    return view


def fixed_font() -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setFamilies(["Consolas", "DejaVu Sans Mono", font.family()])
    font.setPointSizeF(QGuiApplication.font().pointSizeF())
    return font


def text_box(name: str, text: str = "", lines: int = 8) -> QPlainTextEdit:
    box = QPlainTextEdit(text)
    announce(box, name)
    box.setReadOnly(True)
    box.setTabChangesFocus(True)
    box.setFont(fixed_font())
    box.setFixedHeight(box.fontMetrics().lineSpacing() * lines + 16)
    return box


def copy_button(name: str, text: Callable[[], str]) -> QPushButton:
    def copy() -> None:
        QGuiApplication.clipboard().setText(text())
        write(widget, "Copied")
        QTimer.singleShot(1500, widget, lambda: write(widget, "Copy"))

    widget = button("Copy", copy)
    announce(widget, f"Copy {name}")
    return widget


def copy_field(name: str, text: str) -> QHBoxLayout:
    field = QLineEdit(text)
    announce(field, name)
    field.setReadOnly(True)
    field.setCursorPosition(0)
    return row(field, copy_button(name, field.text))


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

    def __init__(self, title: str, content: QWidget) -> None:
        super().__init__()
        self.toggle = QToolButton()
        write(self.toggle, title)
        self.toggle.setCheckable(True)
        self.toggle.setAutoRaise(True)
        self.toggle.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._content = content
        self.setLayout(column(row(self.toggle, None), content, spacing=4))
        self.toggle.toggled.connect(self._show)
        self._show(False)

    def _show(self, opened: bool) -> None:
        self.toggle.setArrowType(Qt.ArrowType.DownArrow if opened else Qt.ArrowType.RightArrow)
        self._content.setVisible(opened)
