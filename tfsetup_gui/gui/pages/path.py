import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from tfsetup_gui.catalog import releases
from tfsetup_gui.classic import searchpath, toolkit
from tfsetup_gui.classic.searchpath import Entry, PathPlan
from tfsetup_gui.events import Task
from tfsetup_gui.gui.fields import copy_field, pick_python
from tfsetup_gui.gui.guided import GuidedPage
from tfsetup_gui.gui.page import Choices
from tfsetup_gui.gui.status import finding_card, message_card
from tfsetup_gui.gui.tables import grid_view
from tfsetup_gui.gui.widgets import Item, button, column, label, row
from tfsetup_gui.host import terminal
from tfsetup_gui.model import ranked
from tfsetup_gui.workflow import classic, verifying

_NOTES = {
    "": "",
    "new": "Added",
    "needed": "Needed",
    "duplicate": "Duplicate",
    "dead": "No such folder",
    "rival": "Other CUDA",
}


class PathPage(GuidedPage[PathPlan]):
    step = "PATH"
    next_page = "install"

    def __init__(self, choices: Choices) -> None:
        assert choices.toolkit is not None
        super().__init__(
            choices,
            "Put CUDA on PATH",
            "Programs look for CUDA's files in a list of folders, from the top, and take the first that they find.",
        )
        self._release, self._root = releases.release(self.setup.tensorflow), Path(choices.toolkit)

    def look(self) -> PathPlan:
        return classic.path_plan(toolkit.at(self._root), self._release)

    def show_state(self, state: PathPlan) -> bool:
        problems = ranked((*state.mistakes, *state.findings))
        cards = [finding_card(one, *self._remedy(one.id)) for one in problems if one.severity != "info"]
        if not state.mistakes and not any(one.severity == "error" for one in problems):
            cards.insert(0, message_card("good", "A new terminal finds CUDA and cuDNN", searchpath.RESTART))
        elif not cards:
            cards.append(
                message_card("waiting", "PATH does not have CUDA yet", *(one.evidence for one in state.mistakes))
            )
        self.status.put(*cards)
        self.body.put(*self._comparison(state))
        self._show_steps(state)
        return not state.mistakes

    def _remedy(self, id: str) -> list[Item]:
        return (
            [row(button("Make one &Python use the right one…", self._browse), None)] if id == "path-outranked" else []
        )

    def _comparison(self, state: PathPlan) -> Iterator[Item]:
        if state.changes:
            where = (
                "your own PATH"
                if os.name == "nt"
                else f"a script of its own, run by one line in {terminal.startup_file()}"
            )
            optional = (
                "" if state.mistakes else "The remaining folders are optional: only profilers and compilers use them. "
            )
            promise = label(f"{optional}TF Setup adds to {where}. It removes nothing, and Undo takes it back.")
            yield row(button("&Do it for me", self._edit), promise, spacing=12, stretch=1)
        for variable in state.variables:
            lines = min(9 if len(state.variables) == 1 else 4, max(len(variable.before), len(variable.after)))
            views = [_listing(f"{variable.name} now", variable.before, lines)]
            views += [_listing(f"{variable.name} afterwards", variable.after, lines)] if variable.added else []
            yield row(*views)

    def _show_steps(self, state: PathPlan) -> None:
        if os.name == "nt":
            self.by_hand(
                "Press the Windows key, type “environment”, and open “Edit environment variables for your account”.",
                "Select Path, then Edit. With New, add each of these on a line of its own, and move it to the top.",
                *(copy_field("a folder for PATH", entry) for _, entry in state.changes),
                "Click OK in both windows. Never use setx for this: it cuts PATH short.",
            )
        else:
            lines = [searchpath.export_line(one.name, one.added) for one in state.variables if one.added]
            self.by_hand(
                f"Add these lines at the end of {terminal.startup_file()}, and save it.",
                *(copy_field("a line for the shell", line) for line in lines),
            )

    def _edit(self) -> None:
        group = self.choices.group
        self.act(
            "Changing PATH…",
            lambda task: classic.edit_path(toolkit.at(self._root), self._release, group),
            lambda changed: None,
        )

    def _browse(self) -> None:
        if picked := pick_python(self):
            self.prefer_in(picked)

    def prefer_in(self, python: str) -> None:
        def work(task: Task) -> None:
            classic.prefer_in_python(verifying.checked(python, task), self.look(), self.choices.group)

        def done(_: None) -> None:
            self.outcome.put(message_card("good", "That Python now puts the right folder first", python))

        self.act("Adding a start-up file…", work, done)


def _listing(title: str, entries: Sequence[Entry], lines: int) -> Item:
    rows = [(_NOTES[one.note], one.text + ("  (all users)" if one.scope == "machine" else "")) for one in entries]
    marked = {index for index, one in enumerate(entries) if one.note in ("new", "needed", "rival")}
    view = grid_view(title, ("", ""), rows, lines, marked)
    view.setColumnHidden(0, not any(note for note, _ in rows))
    return column(label(title, bold=True), view, None, spacing=3)
