"""A conda channel on loopback, with packages of one byte."""

import hashlib
import io
import json
import tarfile

from tests.support import WINDOWS
from tests.support.index import _Handler

PACKAGES = {"python": ("3.99", "python.exe" if WINDOWS else "bin/python"), "pip": ("1", "pip.txt")}
PACKAGES["libzlib-wapi"] = ("1", "Library/bin/zlibwapi.dll")


def conda_package(name, version, path):
    facts = {"name": name, "version": version, "build": "0", "build_number": 0, "depends": []}
    listed = {"paths_version": 1, "paths": [{"_path": path, "path_type": "hardlink", "size_in_bytes": 1}]}
    members = {
        path: "x",
        "info/files": path,
        "info/index.json": json.dumps(facts),
        "info/paths.json": json.dumps(listed),
    }
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:bz2") as archive:
        for member, content in members.items():
            entry = tarfile.TarInfo(member)
            entry.size, entry.mode = len(content), 0o755
            archive.addfile(entry, io.BytesIO(content.encode()))
    data = packed.getvalue()
    return data, {**facts, "size": len(data), "sha256": hashlib.sha256(data).hexdigest()}


def publish(index, monkeypatch):
    """Every platform's list is the same, and is a zstd frame of one stored block."""
    listed = {}
    for name, (version, path) in PACKAGES.items():
        file = f"{name}-{version}-0.tar.bz2"
        index.files[file], listed[file] = conda_package(name, version, path)
    data = json.dumps({"packages": listed}).encode()
    index.files["repodata.json.zst"] = b"\x28\xb5\x2f\xfd\0\x38" + (len(data) << 3 | 1).to_bytes(3, "little") + data
    # It would otherwise say that it has lists of every kind.
    monkeypatch.setattr(_Handler, "do_HEAD", _Handler.do_GET)
    return f"{index.root}/conda-forge"
