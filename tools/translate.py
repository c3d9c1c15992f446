"""Brings resources/translations/zh_CN.ts up to date with the app's wording, and compiles it with Qt's lrelease.

Qt's lupdate finds only texts inside tr(), and the engine has no Qt. So this finds them by their look.
"""

import ast
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from tfsetup_gui.catalog.findings import wordings
from tfsetup_gui.diagnose.rules import all_rules

ROOT = Path(__file__).resolve().parents[1]
FILE = ROOT / "resources/translations/zh_CN.ts"
_NEVER_SHOWN = re.compile(
    r"(cli|standalone|handoff)/|__main__|(gui/(launch|language)|workflow/(reporting|inside)|doctor/privacy"
    r"|host/(shortcuts|driver_query|registry|terminal|process.*|programs_)|install/(constraints|hook|engine)"
    r"|diagnose/(scan|rules)|catalog/(data|cards))\.py"
)
_NOT_FOR_PEOPLE = {"RuntimeError", "AssertionError", "ValidationError", "glob", "getattr", "Path", "value", "string"}
_CODE = re.compile(r"[\\|$^]|\(\?|\n.|==|^[-#]|_|\.(py|h)\b|^import |\w=\w")


def _texts(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assert() | ast.arg() | ast.Compare() | ast.Subscript():
            return
        case ast.Call(func=ast.Attribute(value=ast.Name(id="re" | "os" | "registry"))):
            return
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in _NOT_FOR_PEOPLE:
            return
        case ast.Constant(value=str(words)):
            numbers = iter(range(1, 10))
            yield re.sub(
                r"\{\d?\}", lambda field: f"%{int(field[0][1]) + 1 if field[0] != '{}' else next(numbers)}", words
            )
        case ast.JoinedStr(values=parts):
            numbers = iter(range(1, 20))
            yield "".join(str(one.value) if isinstance(one, ast.Constant) else f"%{next(numbers)}" for one in parts)
            for part in parts:
                yield from _texts(part.value) if isinstance(part, ast.FormattedValue) else ()
        case _:
            for name, value in ast.iter_fields(node):
                for child in value if isinstance(value, list) else [value]:
                    if isinstance(child, ast.AST) and name not in ("annotation", "returns"):
                        yield from _texts(child)


def _is_prose(words: str) -> bool:
    bare = re.sub(r"`.*?`|[A-Z]+(_[A-Z]+)+|\w+_dict|channels_last", "", words)
    is_worded = re.search(r"[a-z]{2}", bare) and (
        " " in bare or re.fullmatch(r"[A-Z][a-z]+[.:…]?", bare.replace("&", ""))
    )
    return bool(is_worded) and not _CODE.search(bare)


def sentences(words: str) -> list[str]:
    """A pattern is matched a sentence at a time, since what fills it in may be sentences of its own."""
    words = re.sub(r"^[,.•] |^%\d ?(?=(Don't|The|Then|You|TF) )", "", words.strip())
    parts = re.split(r"(?<=[.?!]) +|(?<=[a-z]\.)(?=%\d$)", words) if re.search(r"%\d", words) else [words]
    return [part for part in parts if re.search("[A-Za-z]{2}", part)]


def sources() -> list[str]:
    found = []
    for path in sorted((ROOT / "tfsetup_gui").rglob("*.py")):
        if not _NEVER_SHOWN.match(path.relative_to(ROOT / "tfsetup_gui").as_posix()):
            found += [
                part for words in _texts(ast.parse(path.read_bytes())) if _is_prose(words) for part in sentences(words)
            ]
    found += [words for one in wordings().values() for words in (one.title, one.fix)]
    found += [words for rule in all_rules() for words in (rule.title, rule.fix, rule.tell_apart) if words]
    return list(dict.fromkeys([*found, *(FILE.parent / "pieces.txt").read_text("utf-8").splitlines()[1:]]))


def translations() -> dict[str, str]:
    messages = ElementTree.parse(FILE).iter("message") if FILE.exists() else ()
    return {one.findtext("source", ""): one.findtext("translation", "") for one in messages}


def write(known: dict[str, str]) -> int:
    """Returns how many are still to be translated."""
    root = ElementTree.Element("TS", version="2.1", language="zh_CN", sourcelanguage="en")
    root.append(ElementTree.Comment(" Model-translated. tools/translate.py keeps the entries up to date. "))
    ElementTree.SubElement(context := ElementTree.SubElement(root, "context"), "name").text = "tfsetup"
    for source in sources():
        ElementTree.SubElement(message := ElementTree.SubElement(context, "message"), "source").text = source
        state = {} if known.get(source) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(source, "")
    ElementTree.indent(root, " ")
    FILE.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), "-silent", FILE], check=True)
    return sum(not known.get(source) for source in sources())


if __name__ == "__main__":
    left = write(translations())
    sys.exit(f"{left} texts in {FILE.name} are unfinished." if left else 0)
