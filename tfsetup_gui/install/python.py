"""Gets a Python of the right version, and makes the setup's venv from it."""

from pathlib import Path

from tfsetup_gui.detect import interpreter, pythons
from tfsetup_gui.errors import SetupError
from tfsetup_gui.host import files, process, programs
from tfsetup_gui.install import micromamba
from tfsetup_gui.install.journal import Operation
from tfsetup_gui.install.uv import Uv, failure
from tfsetup_gui.versions import minor_of


def provide(version: str, prefix: Path, uv: Uv, operation: Operation) -> Path:
    """A private one through micromamba; failing that one of the computer's; failing that a private one from uv."""
    problem = None
    if programs.micromamba():
        with operation.filling(prefix, afresh=True):
            result = micromamba.create(
                prefix, [f"python={version}"], uv.cache / "conda", uv.network, uv.task, operation
            )
        if result.ok and (found := interpreter.executable_in(prefix)):
            return found
        problem = failure(f"get Python {version}", result)
    for python in pythons.find_all():
        # Not an environment's or another setup's, which may be deleted from under this one.
        is_lasting = python.source not in ("store", "tfsetup") and not (python.prefix / "pyvenv.cfg").exists()
        if is_lasting and minor_of(python.version or "") == version and _is_fit(python.path, uv):
            return python.path
    with operation.filling(prefix, afresh=True):
        result = uv.attempt("python", "install", version, "--install-dir", prefix, "--no-bin", "--no-registry")
    fetched = [interpreter.executable_in(folder) for folder in files.children(prefix) if not folder.is_symlink()]
    if result.ok and any(fetched):
        return next(path for path in reversed(fetched) if path)
    problem = problem or failure(f"get Python {version}", result)
    raise SetupError(
        problem.id,
        problem.message,
        fix=f"{problem.fix} You can also install the 64-bit Python {version} yourself, and TF Setup will use it.",
        details=problem.details,
    )


def _is_fit(python: Path, uv: Uv) -> bool:
    check = "import ctypes, ssl, sys; sys.exit(sys.maxsize < 2**32 or 'WindowsApps' in sys.base_prefix)"
    return process.run([python, "-c", check], uv.task, timeout=30).ok


def make_venv(base: Path, env: Path, uv: Uv) -> None:
    options = ("--no-project", "--allow-existing", "--prompt", env.parent.name)
    uv.run("create the environment", "venv", "--python", base, *options, env)
