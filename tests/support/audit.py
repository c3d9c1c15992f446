"""What must hold on every page, in every state."""

import re

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QWidget,
)

from tfsetup_gui.gui.language import in_chinese
from tfsetup_gui.gui.window import WIDTH

CONTROLS = (QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit)
COMMON_WORDS = (
    r"(?<![\w./\\-])(the|is|are|you|your|and|or|of|to|for|has|not|no|with|in|on|it|from|this|that)(?![\w./\\-])"
)


def untranslated(english):
    """Little English words that are left, outside code, quotes, Python's errors and what the tests' own data says."""
    chinese = re.sub(r"`.*?`|“.*?”|'.*?'|renamed by the browser|[\w.]*(Exception|Error): .*", "", in_chinese(english))
    is_unknown_phrase = in_chinese(english) == english and re.fullmatch(r"&?[A-Z][a-z&]+( [a-z&]+)*[.:…]?", english)
    return re.search(COMMON_WORDS, chinese, re.IGNORECASE) or (
        is_unknown_phrase and english not in ("Python", "English", "&Jupyter")
    )


def audit(window):
    shown = [one for one in (window, *window.findChildren(QWidget)) if one.isVisible()]
    texts = (line for one in shown for line in (one.property("english") or "").splitlines())
    left = [f"{line} => {in_chinese(line)}" for line in texts if untranslated(line)]
    assert not left, "\n".join(left)
    for control in shown:
        is_part = isinstance(control, QHeaderView) or isinstance(control.parent(), (QAbstractSpinBox, QComboBox))
        if isinstance(control, CONTROLS) and not is_part:
            assert control.accessibleName() or (isinstance(control, QAbstractButton) and control.text()), control
            # Of a group of radio buttons, Tab reaches one and the arrows reach the rest.
            assert control.focusPolicy() != Qt.FocusPolicy.NoFocus, control
    for area in (one for one in shown if isinstance(one, QScrollArea)):
        room = WIDTH - window.steps.width() - area.verticalScrollBar().sizeHint().width()
        assert area.widget().minimumSizeHint().width() <= room, "wider than the window"
