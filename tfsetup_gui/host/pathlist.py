"""Adds entries to a PATH value and takes them out again, leaving every other character as it was."""

from collections.abc import Sequence


def prepended(value: str, entries: Sequence[str]) -> str:
    return ";".join([*entries, *([value] if value else [])])


def without(value: str, entries: Sequence[str]) -> str:
    """Takes out one copy of each: another is someone else's."""
    remaining = value.split(";")
    for entry in entries:
        if entry in remaining:
            remaining.remove(entry)
    return ";".join(remaining)
