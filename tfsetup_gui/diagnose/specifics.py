"""Adds to a finding what its own message tells: which file, which version."""

from msgspec.structs import replace

from tfsetup_gui import text
from tfsetup_gui.catalog import cuda
from tfsetup_gui.diagnose.scan import Hit
from tfsetup_gui.model import Finding, Machine


def sharpened(finding: Finding, hit: Hit, machine: Machine | None) -> Finding:
    if finding.id in ("missing-cuda-library", "missing-cudnn") and (names := hit.values.get("library")):
        return _missing(finding, [name.replace("cublaslt", "cublasLt") for name in names])
    return finding


def _missing(finding: Finding, names: list[str]) -> Finding:
    # The most exact answer: cufft64_10.dll is in five toolkits, cudart64_101.dll in one.
    wanted = min(filter(None, map(cuda.wanted_by, names)), key=len, default=None)
    lead = f"This TensorFlow wants {wanted}. " if wanted else ""
    return replace(finding, title=f"{finding.title}: {text.listing(names[:3])}", fix=lead + finding.fix)
