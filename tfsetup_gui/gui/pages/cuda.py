import os
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from tfsetup_gui.catalog import cuda, releases
from tfsetup_gui.catalog.classic import TOOLKITS_PAGE
from tfsetup_gui.classic import toolkit
from tfsetup_gui.classic.toolkit import Judged
from tfsetup_gui.detect.toolkits import Toolkit
from tfsetup_gui.gui.guided import GuidedPage
from tfsetup_gui.gui.language import tr
from tfsetup_gui.gui.page import Choices
from tfsetup_gui.gui.status import finding_card, message_card
from tfsetup_gui.gui.tables import table
from tfsetup_gui.gui.widgets import Item, button, label, link_button, row
from tfsetup_gui.workflow import classic

_UNTICK = (
    "In the installer choose Custom, and untick Driver components: that driver is older than yours. "
    "Untick GeForce Experience and Visual Studio Integration too."
)
_LEAVE_OUT = (
    "Take the runfile, and run it with sudo. Untick Driver, or answer no to it: that driver is older than yours."
)


class CudaPage(GuidedPage[list[Judged]]):
    step = "CUDA"

    def __init__(self, choices: Choices) -> None:
        assert choices.setup is not None
        self._release = releases.release(choices.setup.tensorflow)
        self._version = choices.setup.cuda or self._release.cuda
        super().__init__(
            choices,
            f"Install the CUDA Toolkit {self._version}",
            f"TensorFlow {self._release.minor} asks for CUDA's files by name, so it needs CUDA "
            f"{cuda.fitting_toolkits(self._release)} and no other. Several versions can be installed side by side.",
        )
        self._advice = _UNTICK if os.name == "nt" else _LEAVE_OUT
        self.by_hand(
            f"On NVIDIA's page, choose CUDA Toolkit {self._version}, not the newest.",
            "Download the local installer for your system, and start it.",
            self._advice,
        )

    def look(self) -> list[Judged]:
        return classic.installed_toolkits(self._release, self.choices.toolkit)

    def go_on(self) -> None:
        # Without a toolkit there is nothing to copy cuDNN into, or to put on PATH.
        self.choices.toolkit = str(self.state[0].toolkit.root) if self.done and self.state else None
        self.go.emit("cudnn" if self.done else "install")

    def show_state(self, state: list[Judged]) -> bool:
        best = state[0] if state else None
        if best and not best.flaw:
            self.status.put(message_card("good", f"CUDA {best.toolkit.version} is installed", str(best.toolkit.root)))
            self.body.put(*self._installed(state))
            return True
        flaw = next((one.flaw for one in state if one.flaw and one.flaw.id != "cuda-version-mismatch"), None)
        missing = message_card("waiting", f"CUDA {self._version} is not installed yet", self._advice)
        self.status.put(finding_card(flaw) if flaw else missing)
        self.body.put(*self._ways(), *self._installed(state))
        return False

    def _ways(self) -> Iterator[Item]:
        can_download = toolkit.installer_download(self._version) is not None
        if can_download:
            yield label("TF Setup can download NVIDIA's installer (about 3 GB), check it, and start it.")
        else:
            self.open_by_hand()
        yield row(
            *([button("&Do it for me", self._download)] if can_download else []),
            self._page_button(),
            button("It is in another &folder…", self._browse),
            None,
        )

    def _page_button(self) -> QWidget:
        return link_button("Open NVIDIA's page", TOOLKITS_PAGE)

    def _installed(self, state: list[Judged]) -> Iterator[Item]:
        if state:
            rows = [
                (f"CUDA {one.toolkit.version or '?'}", "Won't do" if one.flaw else "Fits", str(one.toolkit.root))
                for one in state
            ]
            yield table(("On this computer", f"TensorFlow {self._release.minor}", "Folder"), rows, wide=2)

    def _download(self) -> None:
        def started(_: None) -> None:
            self.outcome.put(message_card("info", "NVIDIA's installer has started", "Follow it to its end."))

        self.act(
            "Downloading NVIDIA's installer…",
            lambda task: classic.start_toolkit_installer(self._version, task),
            started,
            self._page_button,
        )

    def _browse(self) -> None:
        if picked := QFileDialog.getExistingDirectory(self, tr("Where is the CUDA Toolkit?")):
            self.use_folder(Path(picked))

    def use_folder(self, folder: Path) -> None:
        def accepted(found: Toolkit) -> None:
            self.choices.toolkit = str(found.root)

        self.act("Looking…", lambda task: toolkit.at(folder, self._release), accepted)
