"""Reads the data files in resources/."""

import csv
from collections.abc import Callable
from functools import cache
from typing import TypeVar

import msgspec

from tfsetup_gui.bundled import resource

T = TypeVar("T")


def table(name: str, type: type[T]) -> T:
    return msgspec.toml.decode(resource(name).read_bytes(), type=type)


def reader(name: str, type: type[T]) -> Callable[[], T]:
    """Reads that table at its first call, and not at start-up."""
    return cache(lambda: table(name, type))


def rows(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader(resource(name).read_text(encoding="utf-8").splitlines()))
