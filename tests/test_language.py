"""Simplified Chinese. The wizard's tests also check each page that they visit: see support/audit.py."""

import re

from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.audit import untranslated
from tests.support.wizard import Wizard
from tfsetup_gui.gui import language
from tfsetup_gui.gui.language import in_chinese
from tools import translate


def test_every_text_is_translated_and_compiled(qapp):
    known = translate.translations()
    assert [source for source in translate.sources() if not known.get(source)] == [], "run tools/translate.py"
    for source, translation in known.items():
        assert set(re.findall(r"%\d", source)) == set(re.findall(r"%\d", translation)), source
        assert "%" in source or in_chinese(source) == translation, "run tools/translate.py"


def test_sentences_made_from_patterns_are_translated_and_the_users_own_text_is_not(qapp):
    folder = r"C:\Copy of my work and notes"
    assert in_chinese(f"{folder} already holds files, such as Install. Nothing was changed.").startswith(
        f"{folder} 中已有"
    )
    log = "Could not load dynamic library 'cudart64_101.dll'; dlerror: failed to open it"
    assert in_chinese(log) == log
    assert untranslated("This is a sentence that nobody has translated.") and untranslated("Frobnicate")


def test_the_systems_language_chooses_and_the_switch_is_remembered(qtbot, monkeypatch):
    monkeypatch.delenv("TFSETUP_LANGUAGE", raising=False)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("zh_CN"))
    wizard = Wizard(qtbot)
    assert wizard.page.heading.text() == "让 TensorFlow 在你的 GPU 上跑起来"
    wizard.click("English")
    assert language.chosen() == "en" and wizard.page.heading.text().startswith("Get TensorFlow")


def test_the_keyboard_alone_gets_from_the_start_to_the_install_button(wizard):
    wizard.window.activateWindow()
    wizard.until(QApplication.focusWidget)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
    for page in ("check", "choose", "review"):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
        wizard.settle(page)
    assert wizard.window.next.isEnabled()
