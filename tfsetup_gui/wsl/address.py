"""A file inside WSL, spelled as Explorer does."""

import re
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Address:
    distribution: str
    path: str
    """As Linux spells it."""

    def __str__(self) -> str:
        return f"\\\\wsl.localhost\\{self.distribution}" + self.path.replace("/", "\\")


def parse(given: str | Path | None) -> Address | None:
    spelled = str(given).strip().replace("\\", "/")
    spelled = spelled[1:-1] if spelled[:1] == spelled[-1:] == '"' else spelled
    found = re.fullmatch(r"//wsl(?:\.localhost|\$)/([^/]+)(/.*)?", spelled, re.IGNORECASE | re.DOTALL)
    return Address(found[1], (found[2] or "").rstrip("/") or "/") if found else None
