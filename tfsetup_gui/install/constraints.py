"""Limits inside an environment that keep a later `pip install` from breaking TensorFlow."""

import sys
from pathlib import Path

from tfsetup_gui.catalog import releases
from tfsetup_gui.model import Setup
from tfsetup_gui.versions import pair

FILE_NAME = "tfsetup-constraints.txt"


def limits(setup: Setup) -> list[str]:
    release = releases.release(setup.tensorflow)
    lines = [*setup.requirements, f"numpy{release.numpy}", f"protobuf{release.protobuf}"]
    if (2, 6) <= pair(release.version) < (2, 16):
        lines.append(f"keras=={release.minor}.*")
    return list(dict.fromkeys(lines))


def contents(env: Path, setup: Setup) -> dict[Path, bytes]:
    head = "# Written by TF Setup: pip keeps to these versions, which TensorFlow needs."
    return {
        env / FILE_NAME: "".join(f"{line}\n" for line in (head, *limits(setup))).encode(),
        # As a URI, since pip splits a path at spaces.
        env / ("pip.ini" if sys.platform == "win32" else "pip.conf"): (
            f"[install]\nconstraint = {(env / FILE_NAME).as_uri()}\n".encode()
        ),
    }
