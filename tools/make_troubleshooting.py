"""Writes docs/troubleshooting.md from the findings and the rules."""

import re
from collections.abc import Iterator
from pathlib import Path

from tfsetup_gui.catalog.findings import wordings
from tfsetup_gui.diagnose.rules import all_rules

PAGE = Path(__file__).resolve().parents[1] / "docs" / "troubleshooting.md"
_HEAD = """# Troubleshooting

Paste your error into **Explain an error**, or run `tfsetup explain FILE`, to get advice for your own computer.
This page lists every finding by its id. `tools/make_troubleshooting.py` writes it from `resources/`.
"""
_GROUPS = {"error": "Problems", "warning": "Warnings", "info": "Notes, and lines that are harmless"}


def _messages(id: str) -> list[str]:
    """Those of its patterns that are plain words."""
    patterns = (pattern for rule in all_rules() if rule.ids[:1] == (id,) for pattern in rule.patterns)
    plain = (
        pattern.replace("n.t ", "n't ") for pattern in patterns if not re.search(r"(?<!\\)[][(){}|?*+]|\\\w", pattern)
    )
    return [*dict.fromkeys(one.replace("\\", "") for one in plain if not re.search(r"(?<!\\)\.", one))][:3]


def lines() -> Iterator[str]:
    yield _HEAD
    for severity, heading in _GROUPS.items():
        yield f"## {heading}\n"
        for id, wording in wordings().items():
            if wording.severity == severity:
                seen = ", ".join(f"`{message}`" for message in _messages(id))
                yield f"### {id}\n"
                yield (
                    f"**{wording.title}.** {wording.fix}"
                    + (f" [Download]({wording.link})" if wording.link else "")
                    + "\n"
                )
                yield from [f"In a log: {seen}\n"] if seen else []


if __name__ == "__main__":
    PAGE.write_text("\n".join(lines()), "utf-8")
