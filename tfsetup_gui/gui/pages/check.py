from tfsetup_gui.detect import detect, rows, system
from tfsetup_gui.errors import SetupError
from tfsetup_gui.events import Event, StepChanged
from tfsetup_gui.gui.fields import text_box
from tfsetup_gui.gui.language import tr
from tfsetup_gui.gui.page import Choices, Page
from tfsetup_gui.gui.status import Checklist, error_card, finding_card
from tfsetup_gui.gui.widgets import Disclosure, Slot, button, row
from tfsetup_gui.model import Machine, has_error


class CheckPage(Page):
    step = "Check"
    next_page = "choose"

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices, "Your computer")
        self._list, self._findings = Slot(), Slot()
        self._details = text_box("Details", lines=9)
        self._again = button("Check &again", self.begin)
        self.add(self._list, self._findings, row(self._again, None), Disclosure("Details", self._details))

    def begin(self) -> None:
        keys = rows.keys_for(Machine(system.operating_system()))
        self.checklist = Checklist({key: rows.TITLES[key] for key in keys})
        self._list.put(self.checklist)
        self._findings.put()
        self._details.clear()
        self._again.setEnabled(False)
        self.choices.machine = None
        self.say("Checking your computer", "This only looks: nothing is changed.")
        self.job.start(detect, self._checked, self._failed, self._arrived)

    def can_go_on(self) -> bool:
        return self.choices.machine is not None

    def _arrived(self, event: Event) -> None:
        if isinstance(event, StepChanged):
            self.checklist.update_row(event)
            if event.details:
                self._details.appendPlainText("\n  ".join(map(tr, [event.title, *event.details])))

    def _checked(self, machine: Machine) -> None:
        self.choices.machine = machine
        self._again.setEnabled(True)
        self._findings.put(*map(finding_card, machine.findings))
        if has_error(machine.findings):
            self.say("Something needs your attention", "Mend it and check again, or go on to see what works as it is.")
        else:
            self.say("Your computer", "Next, TF Setup picks the versions that suit it.")

    def _failed(self, error: SetupError) -> None:
        self.checklist.stop()
        self._again.setEnabled(True)
        self._findings.put(error_card(error))
