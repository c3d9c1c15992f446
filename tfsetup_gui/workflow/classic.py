"""The three steps of the classic method. Each can be looked at, done for the user, or found done by hand."""

import os
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
import platformdirs

from tfsetup_gui.catalog import classic, releases
from tfsetup_gui.catalog.findings import finding
from tfsetup_gui.catalog.releases import Release
from tfsetup_gui.classic import copying, package, presence, searchpath, toolkit, unpacking, zlib
from tfsetup_gui.classic.copying import CopyPlan
from tfsetup_gui.classic.searchpath import PathPlan
from tfsetup_gui.detect import interpreter, loader, toolkits
from tfsetup_gui.detect.toolkits import Toolkit
from tfsetup_gui.errors import InputError, SetupError
from tfsetup_gui.events import Notice, Task
from tfsetup_gui.host import download, elevation, files, network, places, power, terminal
from tfsetup_gui.install import hook, journal
from tfsetup_gui.model import Finding, Setup

_USE_OWN_FOLDER = ("elevation-declined", "helper-failed")


def installed_toolkits(release: Release, picked: str | None = None) -> list[toolkit.Judged]:
    return toolkit.installed(release, Path(picked) if picked else None, terminal.fresh_environment())


def _fetch(item: download.Download, task: Task) -> Path:
    with power.kept_awake():
        return download.fetch([item], places.downloads(), network.configured(), task)[0]


def start_toolkit_installer(version: str, task: Task) -> None:
    item = toolkit.installer_download(version)
    assert item is not None
    elevation.open_installer(_fetch(item, task))


def download_cudnn(archive: classic.CudnnArchive, system: str, task: Task) -> Path:
    """Call once the user has accepted NVIDIA's licence."""
    by_hand = f"Download {archive.names[system]} from {classic.CUDNN_PAGE}, which needs a free NVIDIA account."
    if not (archive.url and system == "windows"):
        raise SetupError("download-missing", "NVIDIA serves this cuDNN only from its own page.", fix=by_hand)
    try:
        return _fetch(download.Download(archive.url, archive.names[system], archive.sha256), task)
    except SetupError as error:
        error.fix += "" if error.id == "cancelled" else f" Or do it by hand. {by_hand}"
        raise


def archives_in_downloads() -> list[Path]:
    """Newest first."""
    found = [
        path
        for path in files.children(platformdirs.user_downloads_path())
        if "cudnn" in path.name.lower() and (path.suffix in (".zip", ".tgz", ".xz", ".whl", ".gz") or path.is_dir())
    ]
    return sorted(filter(os.path.exists, found), key=os.path.getmtime, reverse=True)


def cudnn_presence(chosen: Toolkit, release: Release) -> presence.Presence:
    return presence.check(chosen, release, loader.search_folders(terminal.fresh_environment()))


class CudnnCopy:
    """An archive, unpacked and checked against a toolkit. Close it to delete the unpacked files."""

    def __init__(self, source: Path, chosen: Toolkit, release: Release | None, task: Task, own: bool = False) -> None:
        self.source, self.toolkit = source.absolute(), chosen
        self._scratch = tempfile.TemporaryDirectory(prefix="tfsetup-", ignore_cleanup_errors=True)
        try:
            members = unpacking.unpack(self.source, Path(self._scratch.name), task)
            self._cudnn = package.identify(members, self.source, chosen)
            package.require_fit(self._cudnn, chosen, release)
            self._findings = self._add_zlib(task)
            self.plan = self._plan(copying.own_folder(chosen) if own else chosen.root, task)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._scratch.cleanup()

    def _add_zlib(self, task: Task) -> tuple[Finding, ...]:
        cudnn = self._cudnn
        brought = any(member.name.lower() == classic.ZLIB for member in cudnn.members)
        if brought or not classic.needs_zlib(cudnn.version, cudnn.system):
            return ()
        searched = [self.toolkit.library_folder, *loader.search_folders(terminal.fresh_environment())]
        if loader.find(classic.ZLIB, searched):
            return ()
        task.emit(Notice(f"This cuDNN needs {classic.ZLIB}, which TF Setup is getting from conda-forge."))
        if fetched := zlib.fetch(Path(self._scratch.name), task):
            self._cudnn = replace(cudnn, members=(*cudnn.members, fetched))
            return ()
        return (finding("missing-zlib", "TF Setup could not download it.", severity="warning"),)

    def _plan(self, destination: Path, task: Task) -> CopyPlan:
        planned = copying.plan(self._cudnn, self.toolkit, destination, task)
        return msgspec.structs.replace(planned, findings=(*planned.findings, *self._findings))

    def carry_out(self, task: Task, group: str | None = None) -> CopyPlan:
        """Without an administrator, cuDNN goes into a folder of the user's, and that goes on PATH."""
        request = {"do": "cudnn", "archive": str(self.source), "toolkit": str(self.toolkit.root)}
        own = copying.own_folder(self.toolkit)
        with journal.locked():
            for destination in dict.fromkeys([Path(self.plan.destination), own]):
                planned = self._plan(destination, task)
                operation = journal.begin(f"Copy {planned.cudnn} to {destination}", group=group, request=request)
                try:
                    copying.copy(planned, operation)
                    break
                except SetupError as error:
                    if error.id not in _USE_OWN_FOLDER or destination == own:
                        raise
            if destination == own:
                variables = terminal.fresh_environment()
                searchpath.apply(searchpath.plan(self.toolkit, Path(planned.libraries), variables), operation)
                note = finding("cudnn-in-own-folder", f"It is in {own}.")
                planned = msgspec.structs.replace(planned, findings=(note, *planned.findings))
            operation.finish()
        if self.source.parent == places.downloads():
            files.delete(self.source)
        return planned


def path_plan(chosen: Toolkit, release: Release | None = None) -> PathPlan:
    variables = terminal.fresh_environment()
    own = copying.own_libraries(chosen)
    cudnn = own if toolkits.matching(own, toolkits.CUDNN) else None
    if release:
        cudnn = presence.check(chosen, release, loader.search_folders(variables)).folder or cudnn
    return searchpath.plan(chosen, cudnn, variables)


def edit_path(chosen: Toolkit, release: Release | None = None, group: str | None = None) -> bool:
    """False where there was nothing to change."""
    with journal.locked():
        request = {"do": "path", "toolkit": str(chosen.root)}
        operation = journal.begin(f"Put {chosen.root} on PATH", group=group, request=request)
        searchpath.apply(path_plan(chosen, release), operation)
        operation.finish()
        return bool(operation.changes)


def prefer_in_python(python: Path, planned: PathPlan, group: str | None = None) -> bool:
    """Makes one Python load from these folders, whatever PATH says."""
    found = interpreter.read(python)
    if found is None or not found.site_packages:
        raise InputError("not-a-python", f"{python} is not an installed Python.", fix="Choose its python.exe itself.")
    site = found.own_site
    settings = replace(hook.read(site) or hook.Settings(), folders=planned.libraries, toolkit=planned.toolkit)
    with journal.locked():
        operation = journal.begin(f"Make {python} use {planned.toolkit}", group=group)
        for path, data in hook.contents(site, settings).items():
            operation.write_file(path, data)
        operation.finish()
        return bool(operation.changes)


@dataclass(frozen=True)
class Readiness:
    settings: hook.Settings
    findings: Sequence[Finding]
    """The first of the three steps that is not done."""


def readiness(setup: Setup, picked: str | None = None) -> Readiness:
    release = releases.release(setup.tensorflow)
    judged = installed_toolkits(release, picked)
    if not judged or judged[0].flaw:
        fix = (
            f"Install the CUDA Toolkit {setup.cuda} from {classic.TOOLKITS_PAGE}, without its driver. "
            "Then run `tfsetup cudnn` and `tfsetup path`, or let the wizard guide you."
        )
        missing = finding(
            "missing-cuda-library",
            f"TensorFlow {release.minor} needs CUDA {setup.cuda} and cuDNN {setup.cudnn} to use the GPU.",
            title=f"The CUDA Toolkit {setup.cuda} is not installed",
            fix=fix,
        )
        return Readiness(hook.Settings(hook.GPU_DEFAULTS), [missing])
    chosen = judged[0].toolkit
    cudnn = cudnn_presence(chosen, release)
    folders = tuple(dict.fromkeys(str(folder) for folder in (cudnn.folder, chosen.library_folder) if folder))
    fix = f'{package.right_one(release, chosen)} Then run `tfsetup cudnn FILE --cuda-dir "{chosen.root}"`.'
    findings = [] if cudnn.folder else [cudnn.mistake or finding("missing-cudnn", f"{chosen.root} has none.", fix=fix)]
    return Readiness(hook.Settings(hook.GPU_DEFAULTS, folders, str(chosen.root)), findings)


def unmended(chosen: Toolkit, release: Release | None) -> list[Finding]:
    """After the edit: what a new terminal still gets wrong."""
    fix = f"Something later in {terminal.startup_file()} sets it anew. Move TF Setup's line to the end of that file."
    return [
        finding("not-on-path", mistake.evidence, severity="error", fix=None if os.name == "nt" else fix)
        for mistake in path_plan(chosen, release).mistakes
    ]
