"""A card's compute capability, where the driver has not told it."""

import re
from functools import cache

from msgspec.structs import replace

from tfsetup_gui.catalog import data
from tfsetup_gui.model import Gpu


def _words(name: str) -> str:
    spaced = re.sub(r"\b(gtx|gt|rtx|mx)(?=\d)|(?<=\d)(?=ti\b)", r"\1 ", name.lower())
    return " ".join(word for word in re.findall(r"[a-z0-9]+", spaced) if word not in ("nvidia", "geforce"))


@cache
def _names() -> list[tuple[str, str]]:
    """Longest first. A name that covers several chips has its lowest capability last, and that one is kept."""
    known = {_words(row["name"]): row["compute_capability"] for row in data.rows("gpus.csv")}
    return sorted(known.items(), key=lambda item: -len(item[0]))


def by_name(name: str) -> str | None:
    words = _words(name)
    if name.rstrip().endswith("..."):
        # nvidia-smi cuts long names short, so every name that starts this way must agree.
        fitting = {capability for known, capability in _names() if known.startswith(words)}
        if fitting:
            return fitting.pop() if len(fitting) == 1 else None
    return next((capability for known, capability in _names() if f" {known} " in f" {words} "), None)


def by_pci_id(device_id: str) -> tuple[str, str] | None:
    """The architecture and the capability."""
    for row in data.rows("pci_ranges.csv"):
        if int(row["first_device_id"], 16) <= int(device_id, 16) <= int(row["last_device_id"], 16):
            return row["architecture"], row["compute_capability"]
    return None


def completed(gpu: Gpu) -> Gpu:
    """Trusts the driver first, then the PCI id, then the name."""
    if gpu.compute_capability and gpu.name:
        return gpu
    chip = by_pci_id(gpu.pci_device_id) if gpu.pci_device_id else None
    return replace(
        gpu,
        name=gpu.name or (f"NVIDIA {chip[0]} GPU" if chip else "NVIDIA GPU"),
        compute_capability=gpu.compute_capability or (chip[1] if chip else by_name(gpu.name)),
    )
