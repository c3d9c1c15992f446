"""Translates what the window shows. The engine speaks English, so each text is looked up, whole or by its pattern."""

import contextlib
import os
import re
from functools import cache, lru_cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from tfsetup_gui.bundled import resource
from tfsetup_gui.host import places

NAMES = {"en": "English", "zh_CN": "中文"}
FORMAT = 1
_LONGEST = 2000
_SENTENCE_END = re.compile(r"(?<=[.?!]) +|\n")
_PATH = re.compile(r"[A-Za-z]:\\|[/\\~]")
_WORDS = re.compile(r"\b[a-z]{2,} [a-z]{2,}\b")
# Tried last: how the code joins pieces.
_JOINS = (
    ("%1.", "%1。"),
    ("%1?", "%1？"),
    ("%1: %2", "%1：%2"),
    ("%1; %2", "%1；%2"),
    ("%1, %2", "%1，%2"),
    ("%1 (%2)", "%1（%2）"),
)
_installed: list[QTranslator] = []


def chosen() -> str:
    """By the variable, else the switch, else the system."""
    saved = None
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        content = (places.home() / "language.json").read_bytes()
        import json

        saved = json.loads(content)["language"]
    system = "zh_CN" if QLocale.system().uiLanguages()[0].startswith("zh") else "en"
    return next(one for one in (os.environ.get("TFSETUP_LANGUAGE"), str(saved), system) if one and one in NAMES)


def current() -> str:
    return "zh_CN" if _installed else "en"


def use(code: str, *, remember: bool = False) -> None:
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if code != "en":
        qt = QTranslator()
        qt.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        QCoreApplication.installTranslator(qt)
        _installed.append(qt)
    if remember:
        with contextlib.suppress(OSError):
            places.home().mkdir(parents=True, exist_ok=True)
            (places.home() / "language.json").write_text(f'{{"format": {FORMAT}, "language": "{code}"}}')


def tr(english: str) -> str:
    return in_chinese(english) if _installed else english


def write(widget: QLabel | QAbstractButton, english: str) -> None:
    widget.setProperty("english", english)
    widget.setText(tr(english))


def announce(widget: QWidget, english: str) -> None:
    """Its name for screen readers."""
    widget.setAccessibleName(tr(english))


@cache
def _translator() -> QTranslator:
    translator = QTranslator()
    translator.load(str(resource("translations", "zh_CN.qm")))
    return translator


def _whole(english: str) -> str:
    return _translator().translate("tfsetup", english) or "" if "\0" not in english else ""


@cache
def _patterns() -> list[tuple[str, str, str]]:
    """The longest fixed piece of each, its source and its translation. Those with the most fixed words come first."""
    from xml.etree import ElementTree

    sources = (one.text or "" for one in ElementTree.parse(resource("translations", "zh_CN.ts")).iter("source"))
    ordered = sorted((one for one in sources if re.search(r"%\d", one)), key=lambda one: -len(re.sub(r"%\d", "", one)))
    pairs = (*((source, _whole(source)) for source in ordered if _whole(source) != source), *_JOINS)
    return [(max(re.split(r"%\d", source), key=len), source, translation) for source, translation in pairs]


@cache
def _expression(source: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"%(\d)", r"(?P<at\1>.*?)", re.escape(source)))


def _by_pattern(english: str) -> str:
    for fixed, source, translation in _patterns():
        could_fit = fixed in english and (source[-1] in ".?") == (english[-1] in ".?")
        found = _expression(source).fullmatch(english) if could_fit else None
        if not found or any(_SENTENCE_END.search(part) for part in found.groups()):
            continue
        given = {f"%{name[2:]}": part for name, part in found.groupdict().items()}
        parts = {name: part if _PATH.match(part) else in_chinese(part) for name, part in given.items()}
        # A few words, or punctuation alone, would also match any line of a log.
        letters = len(re.findall("[A-Za-z]", source))
        is_foreign = any(_WORDS.search(part) and not _PATH.match(part) for part in parts.values())
        if letters > 8 or (not is_foreign if letters else parts != given):
            return "".join(parts.get(piece, piece) for piece in re.split(r"(%\d)", translation))
    return ""


@lru_cache(maxsize=2048)
def in_chinese(english: str) -> str:
    """What is not known, such as a path or a line of a log, stays as it is."""
    bare = english.strip()
    if len(english) > _LONGEST or not re.search("[A-Za-z]{2}", bare):
        return english
    if "\n" in english:
        return "\n".join(map(in_chinese, english.split("\n")))
    if english.startswith("• "):
        return f"• {in_chinese(english[2:])}"
    sentences, done = _SENTENCE_END.split(bare), []
    while sentences:
        # The longest run of sentences that is known as one.
        runs = ((count, " ".join(sentences[:count])) for count in range(min(len(sentences), 6), 0, -1))
        known = ((count, _whole(run) or _by_pattern(run)) for count, run in runs)
        count, translated = next((one for one in known if one[1]), (1, sentences[0]))
        done.append(translated if translated[-1] in "。？！" or count == len(sentences) else f"{translated} ")
        del sentences[:count]
    return "".join(done)
