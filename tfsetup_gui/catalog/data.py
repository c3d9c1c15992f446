"""Reads the data files in resources/."""

import csv
from typing import TypeVar

import msgspec

from tfsetup_gui.bundled import resource

T = TypeVar("T")


def table(name: str, type: type[T]) -> T:
    return msgspec.toml.decode(resource(name).read_bytes(), type=type)


def rows(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader(resource(name).read_text(encoding="utf-8").splitlines()))
