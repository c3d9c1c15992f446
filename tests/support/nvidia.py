"""Toolkits and cuDNN archives in NVIDIA's layouts, with tiny files in place of the libraries."""

import io
import json
import struct
import tarfile
import zipfile

from tests.support import WINDOWS
from tfsetup_gui.catalog import classic, cuda

HERE = "windows" if WINDOWS else "linux"


def dll(name, filler=b""):
    """A PE file that holds only the name that it was linked under."""
    exports = bytes(12) + struct.pack("<I", 0x1028) + bytes(24) + name.encode() + b"\0" + filler
    optional = struct.pack("<H30xII16xII44xI", 0x20B, 0x1000, 0x200, 0x2000, 0x200, 16)
    optional += struct.pack("<II", 0x1000, 40) + bytes(15 * 8)
    head = b"MZ" + bytes(58) + struct.pack("<I", 64) + b"PE\0\0"
    head += struct.pack("<HH12xHH", 0x8664, 1, len(optional), 0x2022) + optional
    head += struct.pack("<8sIIII12xI", b".rdata", 0x1000, 0x1000, 0x200, 0x200, 0x40000040)
    return head.ljust(0x200, b"\0") + exports.ljust(0x200, b"\0")


def write(folder, members):
    for path, data in members.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).symlink_to(data) if isinstance(data, str) else (folder / path).write_bytes(data)
    return folder


def toolkit(folder, version="11.2", system=HERE):
    libraries = "bin" if system == "windows" else "lib64"
    members = {f"{libraries}/{name}": dll(name) for name in cuda.family(version).libraries[system]}
    members["version.json"] = json.dumps({"cuda": {"name": "CUDA SDK", "version": f"{version}.2"}}).encode()
    return write(folder, {**members, "bin/nvcc": b"", "include/cuda.h": b"", "extras/CUPTI/lib64/cupti": b""})


def cudnn(version="8.1.0", system=HERE, top="cuda", libraries=None, cublas=None, header=True):
    numbers = [*version.split("."), "0", "0"]
    defines = [
        f"#define CUDNN_{part} {n}\r\n" for part, n in zip(("MAJOR", "MINOR", "PATCHLEVEL"), numbers, strict=False)
    ]
    members = {"LICENSE": b"terms"}
    if header:
        members["include/cudnn.h"] = b"/* cudnn */"
        members[f"include/cudnn{'_version' * (int(numbers[0]) >= 8)}.h"] = "".join(defines).encode()
    for name in classic.cudnn_files(int(numbers[0]), system):
        if system == "windows":
            asks = f"cublas64_{cublas}.dll" if cublas else ""
            members[f"{libraries or 'bin'}/{name}"] = dll(name, f"{version} {asks}".encode())
            members["lib/x64/cudnn.lib"] = version.encode()
        else:
            real = f"{name.rpartition('.')[0]}.{version}"
            members[f"{libraries or 'lib64'}/{real}"] = f"ELF {version} libcublas.so.{cublas}".encode()
            members[f"{libraries or 'lib64'}/{name}"] = real
    return {f"{top}/{path}": data for path, data in members.items()}


def archive(path, members):
    if path.suffix in (".zip", ".whl"):
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as packed:
            for name, data in members.items():
                info = zipfile.ZipInfo(name)
                info.external_attr = (0o120777 if isinstance(data, str) else 0o100644) << 16
                packed.writestr(info, data)
        return path
    with tarfile.open(path, {".xz": "w:xz", ".tgz": "w:gz", ".tar": "w"}[path.suffix]) as packed:
        for name, data in members.items():
            info = tarfile.TarInfo(name)
            if isinstance(data, str):
                info.type, info.linkname, data = tarfile.SYMTYPE, data, b""
            info.size = len(data)
            packed.addfile(info, io.BytesIO(data))
    return path
