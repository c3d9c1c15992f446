from collections.abc import Iterator
from functools import partial
from pathlib import Path, PurePosixPath

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from tfsetup_gui import text
from tfsetup_gui.catalog import classic as catalog
from tfsetup_gui.catalog import releases
from tfsetup_gui.classic import copying, toolkit
from tfsetup_gui.classic.copying import CopyPlan
from tfsetup_gui.classic.presence import Presence
from tfsetup_gui.events import Task
from tfsetup_gui.gui.fields import copy_field
from tfsetup_gui.gui.folders import FolderPicture
from tfsetup_gui.gui.guided import GuidedPage
from tfsetup_gui.gui.language import tr
from tfsetup_gui.gui.page import Choices
from tfsetup_gui.gui.status import Card, finding_card, message_card
from tfsetup_gui.gui.tables import grid_view
from tfsetup_gui.gui.widgets import Item, button, check_box, folder_button, label, link_button, row
from tfsetup_gui.install import placing
from tfsetup_gui.install.plan import NVIDIA_LICENCES
from tfsetup_gui.recommend.situation import Situation
from tfsetup_gui.workflow import classic

_ACTIONS = {"add": "New", "replace": "Replaces a file, which is kept", "same": "There already"}


class CudnnPage(GuidedPage[tuple[Presence, list[Path]]]):
    step = "cuDNN"
    next_page = "path"

    def __init__(self, choices: Choices) -> None:
        assert choices.toolkit is not None and choices.machine is not None
        super().__init__(
            choices,
            "Add cuDNN",
            "cuDNN is NVIDIA's library for neural networks. Its files are copied into the toolkit's folders.",
        )
        self._release = releases.release(self.setup.tensorflow)
        self._capability = Situation.of(choices.machine).capability
        self._root = Path(choices.toolkit)
        self._prepared: classic.CudnnCopy | None = None
        self._needs_administrator = False
        self.setAcceptDrops(True)

    def look(self) -> tuple[Presence, list[Path]]:
        self._toolkit = toolkit.at(self._root)
        return classic.cudnn_presence(self._toolkit, self._release), classic.archives_in_downloads()[:3]

    def show_state(self, state: tuple[Presence, list[Path]]) -> bool:
        found, downloaded = state
        if found.folder:
            self.status.put(message_card("good", f"cuDNN {found.version} is in place", str(found.folder)))
            self.body.put()
            return True
        archive = catalog.cudnn_archive(self._release, self._toolkit.version, self._capability)
        self._show_steps(archive)
        self.status.put(*([finding_card(found.mistake)] if found.mistake else []))
        self.body.put(*(self._preview(self._prepared) if self._prepared else self._sources(archive, downloaded)))
        return False

    def _show_steps(self, archive: catalog.CudnnArchive) -> None:
        libraries = self._toolkit.library_folder.name
        folders = ["bin", "include", "lib\\x64"] if self._toolkit.system == "windows" else ["include", libraries]
        self.by_hand(
            f"Download {archive.names[self._toolkit.system]} from NVIDIA's page, and unpack it.",
            "Copy the files inside each of its folders into the toolkit's folder of the same name. "
            "Don't copy the folder around them, and don't rename any file.",
            FolderPicture("cuDNN, unpacked", str(self._root), [(folder, "all its files") for folder in folders]),
            row(folder_button("Open the toolkit's folder", self._root), None),
        )

    def _sources(self, archive: catalog.CudnnArchive, downloaded: list[Path]) -> Iterator[Item]:
        ways: list[Item] = [self._page_button(), None]
        licence = None
        if archive.url and self._toolkit.system == "windows":
            download = button("&Do it for me", lambda: self._download(archive))
            download.setEnabled(False)
            accept = check_box("I &accept NVIDIA's licence")
            accept.toggled.connect(download.setEnabled)
            licence = row(accept, link_button("Read it", NVIDIA_LICENCES[1].link), None)
            ways.insert(0, download)
        else:
            self.open_by_hand()
        yield message_card(
            "waiting",
            f"You need cuDNN {archive.version} for CUDA {self._toolkit.version}",
            copy_field("the archive's name", archive.names[self._toolkit.system]),
            licence,
            row(*ways),
        )
        found = [
            row(label(f"In Downloads: {path.name}"), button("&Use this", partial(self.take, path)), stretch=0)
            for path in downloaded
        ]
        yield Card(
            label("Have it already?", bold=True),
            *found,
            label("Drop the archive, its unpacked folder or NVIDIA's wheel on this page, or choose it."),
            row(button("Choose a &file…", self._browse), button("Choose a f&older…", self._browse_folder), None),
        )

    def _preview(self, prepared: classic.CudnnCopy) -> Iterator[Item]:
        planned = prepared.plan
        yield label(f"{planned.cudnn} fits. These files will be copied:", bold=True)
        yield FolderPicture(prepared.source.name, planned.destination, _arrows(planned))
        rows = [
            (one.source.rpartition("/")[2], str(Path(one.target).parent), _ACTIONS[one.action])
            for one in planned.copies
        ]
        yield grid_view("Files to copy", ("File", "Goes to", "Change"), rows, lines=min(6, len(rows)))
        yield from map(finding_card, planned.findings)
        if self._needs_administrator:
            yield label(
                "You will be asked for an administrator's approval, for this copy alone. Without it, the files go to "
                f"{copying.own_folder(self._toolkit)}, and that goes on your PATH."
            )
        yield row(button("Co&py the files", self._copy), button("Choose another", self._discard), None)

    def _download(self, archive: catalog.CudnnArchive) -> None:
        def work(task: Task) -> classic.CudnnCopy:
            return self._prepare(classic.download_cudnn(archive, self._toolkit.system, task), task)

        self.act("Downloading cuDNN…", work, self._unpacked, self._page_button)

    def _page_button(self) -> QWidget:
        return link_button("Open NVIDIA's page", catalog.CUDNN_PAGE)

    def take(self, source: Path) -> None:
        self.act("Checking its files…", lambda task: self._prepare(source, task), self._unpacked)

    def _prepare(self, source: Path, task: Task) -> classic.CudnnCopy:
        prepared = classic.CudnnCopy(source, self._toolkit, self._release, task)
        self._needs_administrator = placing.needs_administrator(prepared.plan.placement)
        return prepared

    def _unpacked(self, prepared: classic.CudnnCopy | None) -> None:
        if self._prepared:
            self._prepared.close()
        self._prepared = prepared
        self.redraw()

    def _discard(self) -> None:
        self._unpacked(None)

    def _copy(self) -> None:
        prepared, group = self._prepared, self.choices.group
        assert prepared is not None

        def work(task: Task) -> None:
            prepared.carry_out(task, group)
            prepared.close()

        self.act("Copying and comparing…", work, lambda _: self._discard())

    def _browse(self) -> None:
        kinds = "cuDNN (*.zip *.tgz *.tar.xz *.tar.gz *.whl);;All files (*)"
        if picked := QFileDialog.getOpenFileName(self, tr("Choose cuDNN's archive"), filter=kinds)[0]:
            self.take(Path(picked))

    def _browse_folder(self) -> None:
        if picked := QFileDialog.getExistingDirectory(self, tr("Choose cuDNN's unpacked folder")):
            self.take(Path(picked))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        is_ready = self.state is not None and not self.done and not self.job.running
        event.setAccepted(is_ready and any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.take(Path(next(url for url in event.mimeData().urls() if url.isLocalFile()).toLocalFile()))


def _arrows(planned: CopyPlan) -> list[tuple[str, str]]:
    arrows = []
    for folder in sorted({PurePosixPath(one.target).parent for one in planned.copies}):
        actions = [one.action for one in planned.copies if PurePosixPath(one.target).parent == folder]
        replacing = f", {actions.count('replace')} replacing" if "replace" in actions else ""
        arrows.append((str(Path(folder)), text.count(len(actions), "file") + replacing))
    return arrows
