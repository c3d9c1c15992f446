"""Gets a Python of the right version, and makes the setup's venv from it."""

import os
from pathlib import Path

from tfsetup_gui.detect import interpreter, pythons
from tfsetup_gui.errors import SetupError
from tfsetup_gui.events import Output
from tfsetup_gui.host import environment, files, network, places, process, programs
from tfsetup_gui.install.changes import MadeScratch
from tfsetup_gui.install.journal import Operation
from tfsetup_gui.install.uv import Uv, failure
from tfsetup_gui.versions import minor_of


def provide(version: str, prefix: Path, uv: Uv, operation: Operation) -> Path:
    """A private one through micromamba; failing that one of the computer's; failing that a private one from uv."""
    problem = None
    if micromamba := programs.micromamba():
        with operation.filling(prefix, afresh=True):
            result = _with_micromamba(micromamba, version, prefix, uv, operation)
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


def _with_micromamba(program: Path, version: str, prefix: Path, uv: Uv, operation: Operation) -> process.Result:
    root = uv.cache / "conda"
    borrowed = os.name == "nt" and not str(root).isascii()
    if borrowed:
        # micromamba finds no packages under a root with other letters.
        root = Path(os.environ.get("PUBLIC") or places.system_drive(), f"tfsetup-{os.urandom(4).hex()}")
        operation.record(MadeScratch(str(root)))
    root.mkdir(parents=True, exist_ok=True)
    variables = {
        name: value
        for name, value in environment.for_children().items()
        if not name.startswith(("CONDA", "MAMBA")) or name.endswith("CHANNEL_ALIAS")
    }
    # With its home here, it neither reads the user's conda settings nor adds itself to their list of environments.
    homes = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "XDG_CACHE_HOME", "XDG_CONFIG_HOME")
    variables.update(dict.fromkeys(homes, str(root)), MAMBA_REGISTER_ENVS="false", CONDA_PKGS_DIRS=str(root / "pkgs"))
    if uv.network.proxy:
        variables.update(http_proxy=uv.network.proxy, https_proxy=uv.network.proxy)
    if os.name == "nt":
        # It trusts Windows' own store unless it is given a file.
        variables = {name: value for name, value in variables.items() if not name.endswith("_CA_BUNDLE")}
    command = [program, "create", "--yes", "--no-rc", "--root-prefix", root, "--prefix", prefix, "--override-channels"]
    channel = os.environ.get("TFSETUP_CONDA_CHANNEL") or "conda-forge"
    try:
        return process.run(
            [*command, "--channel", channel, f"python={version}"],  # type: ignore[list-item]
            uv.task,
            env=variables,
            cwd=root,
            on_line=lambda line: uv.task.emit(Output(network.without_credentials(line))),
        )
    finally:
        if borrowed:
            files.delete_tree(root)


def make_venv(base: Path, env: Path, uv: Uv) -> None:
    options = ("--no-project", "--allow-existing", "--prompt", env.parent.name)
    uv.run("create the environment", "venv", "--python", base, *options, env)
