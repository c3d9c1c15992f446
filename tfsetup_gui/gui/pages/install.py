from tfsetup_gui.errors import SetupError
from tfsetup_gui.events import Task
from tfsetup_gui.gui.page import Choices, Page
from tfsetup_gui.gui.progress import Progress
from tfsetup_gui.gui.status import error_card
from tfsetup_gui.gui.widgets import Slot, button
from tfsetup_gui.install.records import Installed
from tfsetup_gui.workflow import installing, resuming


class InstallPage(Page):
    step = "Install"
    next_text = None
    returnable = False
    guards_work = True

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices, "Installing")
        self._problem, self._progress = Slot(), Slot()
        self.add(self._problem, self._progress)

    def begin(self) -> None:
        choices, plan = self.choices, self.choices.plan
        assert plan is not None

        def work(task: Task) -> Installed:
            installed = installing.install(plan, task, choices.index, choices.group, choices.toolkit)
            resuming.forget(choices.group)
            return installed

        self.say("Installing", "You can use the computer meanwhile. If you cancel, what was downloaded is kept.")
        self.progress = Progress({step.key: step.title for step in plan.steps})
        self._problem.put()
        self._progress.put(self.progress)
        self.job.start(work, self._installed, self._failed, self.progress.show_event)

    def _installed(self, installed: Installed) -> None:
        self.choices.python = installed.python
        self.go.emit("verify")

    def _failed(self, error: SetupError) -> None:
        self.progress.stop()
        self.say("The install has stopped")
        again = button("C&ontinue" if error.id == "cancelled" else "&Try again", self.begin)
        self._problem.put(error_card(error, again, button("My setups", lambda: self.go.emit("setups"))))
