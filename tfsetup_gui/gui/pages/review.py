from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFileDialog, QLineEdit

from tfsetup_gui import text
from tfsetup_gui.errors import SetupError
from tfsetup_gui.gui.fields import path_field, typed_path
from tfsetup_gui.gui.language import announce, tr
from tfsetup_gui.gui.page import Choices, Page
from tfsetup_gui.gui.status import Card, error_card, finding_card
from tfsetup_gui.gui.widgets import Disclosure, Slot, boxed, button, label, link_button, row
from tfsetup_gui.host import files
from tfsetup_gui.install.plan import Plan, default_folder
from tfsetup_gui.workflow import installing


class ReviewPage(Page):
    step = "Review"
    next_text = "&Install"
    next_page = "install"

    def __init__(self, choices: Choices) -> None:
        assert choices.setup is not None and choices.machine is not None
        self._setup, self._machine = choices.setup, choices.machine
        self._lead = f"{self._setup.title}. Nothing has been changed yet."
        super().__init__(choices, "Ready to install", self._lead)
        if self._setup.method == "classic":
            self.next_text, self.next_page = "&Next", "cuda"
        pick = None if self._setup.route == "wsl2" else self._pick
        self.folder, browsing = path_field("Folder", choices.folder or str(default_folder(self._setup)), pick)
        self._pause = QTimer(self, singleShot=True, interval=300)
        self._pause.timeout.connect(self.begin)
        self.folder.textChanged.connect(self._edited)
        index = QLineEdit(choices.index, placeholderText=tr("Leave empty to use the one that pip is set to"))
        announce(index, "Package index")
        index.textChanged.connect(lambda typed: setattr(choices, "index", typed))
        self._plan = Slot()
        self.add(row(label("Folder:", wrap=False), browsing), self._plan)
        self.add(Disclosure("Use a mirror", boxed(row(label("Package index:", wrap=False), index))))

    def begin(self) -> None:
        self.choices.plan = None
        self.choices.folder = typed = typed_path(self.folder)
        folder = Path(typed) if typed else None
        self.job.start(
            lambda task: installing.plan(self._machine, self._setup, folder, self.choices.extras, self.choices.source),
            self._planned,
            self._refused,
        )

    def can_go_on(self) -> bool:
        return self.choices.plan is not None

    def _edited(self) -> None:
        self.job.abandon()
        self.choices.plan = None
        self.changed.emit()
        self._pause.start()

    def _pick(self) -> str:
        start = files.nearest_existing(Path(typed_path(self.folder)))
        picked = QFileDialog.getExistingDirectory(self, tr("Where should the setup go?"), str(start))
        # People pick a place such as D:\ and expect a new folder in it.
        is_taken = picked and files.names_in(Path(picked))
        return str(Path(picked, default_folder(self._setup).name)) if is_taken else picked

    def _planned(self, plan: Plan) -> None:
        self.choices.plan = plan
        self.say("Ready to install", self._lead)
        changes = [label(f"{number}. {step.change}.") for number, step in enumerate(plan.steps, 1)]
        cost = f"About {text.size(plan.download_bytes)} to download, and {text.size(plan.disk_bytes)} of disk space."
        if plan.supply.packed:
            cost = f"Nothing to download, and about {text.size(plan.disk_bytes)} of disk space."
        notable = [one for one in (*plan.setup.findings, *plan.findings) if one.severity != "info"]
        lead = "TF Setup will:"
        if plan.setup.method == "classic":
            lead = (
                "The next three pages add CUDA, cuDNN and PATH, and each shows its changes first. Then TF Setup will:"
            )
        self._plan.put(
            *map(finding_card, notable),
            Card(label(lead, bold=True), *changes, label("Your other Pythons and programs stay as they are.")),
            label(cost, bold=True),
            label("By installing, you accept these licences:"),
            row(*(link_button(licence.name, licence.link) for licence in plan.licences), None),
        )

    def _refused(self, error: SetupError) -> None:
        self.say("Not ready to install", self._lead)
        self._plan.put(error_card(error, button("Check again", self.begin)))
