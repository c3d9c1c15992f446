"""Finds the rules' patterns in a log, however it was wrapped, coloured or quoted on its way here."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from tfsetup_gui.diagnose.rules import Rule, compiled

_OVERLAP = 4000
"""Characters read twice, so that a message across two pieces is seen whole."""
_LONGEST_MATCH = 1200
_TRIES = 300
"""For one pattern in one piece: a text made of nothing but anchors must not be slow."""
_CONTEXT = 160
_MOST_VALUES = 12

_COLOURS = re.compile(r"(?:\x1b|\\x1b|\\u001b|\\033|←|␛)\[[0-9;]{0,20}[mK]")
# Quoting, process managers, Docker Compose and Jupyter put these before each line of a message.
_PREFIXES = re.compile(r"\n(?:>+ |# |\d{1,3}\|[\w.-]{1,30} {0,20}\| ?|[\w.-]{1,40} {1,20}\| |\[[\w:. -]{1,50}\]:? )")
_SPACES = " \t\n\r\f\v\xa0\u200b\u3000\ufeff"
_ASCII_SPACES = b" \t\n\r\f\v"


@dataclass
class Hit:
    before: str
    marked: str
    after: str
    values: dict[str, list[str]] = field(default_factory=dict)
    """What the patterns' named groups caught, each once."""

    @property
    def excerpt(self) -> str:
        return " ".join((self.before + self.marked + self.after).split())


def scan(pieces: Iterable[str], rules: Sequence[Rule]) -> dict[str, Hit]:
    hits: dict[str, Hit] = {}
    carried = ""
    for piece in pieces:
        raw = carried + piece
        carried = raw[-_OVERLAP:]
        plain = _PREFIXES.sub("\n", _COLOURS.sub("", raw) if "[" in raw else raw)
        _scan_piece(plain, _squeezed(plain), rules, hits)
    return hits


def _squeezed(plain: str) -> str:
    """Lower case with no whitespace, and otherwise character for character."""
    if not plain.isascii():
        for space in _SPACES[len(_ASCII_SPACES) :]:
            plain = plain.replace(space, "")
    return plain.encode(errors="replace").translate(None, _ASCII_SPACES).lower().decode()


def _scan_piece(plain: str, squeezed: str, rules: Sequence[Rule], hits: dict[str, Hit]) -> None:
    firsts: dict[str, int] = {}
    for rule in rules:
        for pattern in map(compiled, rule.patterns):
            collects = bool(pattern.expression.groupindex)
            if rule.key in hits and not collects:
                continue
            if pattern.anchor not in firsts:
                firsts[pattern.anchor] = squeezed.find(pattern.anchor)
            position = firsts[pattern.anchor]
            for _ in range(_TRIES):
                if position < 0:
                    break
                if match := pattern.expression.match(squeezed, position, position + _LONGEST_MATCH):
                    if rule.key not in hits:
                        hits[rule.key] = _located(plain, match.start(), match.end())
                    _collect(hits[rule.key], match)
                    if not collects:
                        break
                position = squeezed.find(pattern.anchor, position + 1)


def _collect(hit: Hit, match: re.Match[str]) -> None:
    for name, value in match.groupdict().items():
        values = hit.values.setdefault(name, [])
        if value is not None and value not in values and len(values) < _MOST_VALUES:
            values.append(value)


def _unsqueezed(plain: str, count: int) -> int:
    """The offset in `plain` just past its first `count` characters that are not whitespace."""
    offset = 0
    while count and offset < len(plain):
        end = offset + count
        count = sum(plain.count(space, offset, end) for space in _SPACES)
        offset = end
    return offset


def _located(plain: str, start: int, end: int) -> Hit:
    first, last = _unsqueezed(plain, start + 1) - 1, _unsqueezed(plain, end)
    before = plain[max(0, first - _CONTEXT) : first].rpartition("\n")[2]
    # TensorFlow's prefix of time, level and source line says nothing to a reader.
    return Hit(
        re.sub(r"^.*\.(?:cc|h):\d+\] ", "", before), plain[first:last], plain[last : last + _CONTEXT].partition("\n")[0]
    )
