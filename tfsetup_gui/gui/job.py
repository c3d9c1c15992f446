"""Runs one piece of work off the window's thread."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from tfsetup_gui.errors import SetupError, explained

if TYPE_CHECKING:
    from tfsetup_gui.events import Event, Task

T = TypeVar("T")


class Job(QObject):
    """Its callbacks run on the window's thread. Exactly one of `done` and `failed` is called."""

    state_changed = Signal()
    _arrived = Signal(object, object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._task: Task | None = None
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def running(self) -> bool:
        return self._task is not None

    def start(
        self,
        work: Callable[[Task], T],
        done: Callable[[T], object],
        failed: Callable[[SetupError], object],
        progress: Callable[[Event], object] = lambda event: None,
    ) -> None:
        """Replaces earlier work, which is cancelled and heard from no more."""
        from tfsetup_gui.events import Task

        self.cancel()
        task = self._task = Task(lambda event: self._post(task, progress, event, last=False))

        def run() -> None:
            try:
                result = work(task)
            except Exception as error:
                self._post(task, failed, explained(error), last=True)
            else:
                self._post(task, done, result, last=True)

        threading.Thread(target=run, daemon=True).start()
        self.state_changed.emit()

    def cancel(self) -> None:
        if self._task:
            self._task.cancel.set()

    def abandon(self) -> None:
        self.cancel()
        self._task = None

    def _post(self, task: Task, callback: Callable[[Any], object], value: object, last: bool) -> None:
        try:
            self._arrived.emit(task, lambda: callback(value), last)
        except RuntimeError:  # The window is gone.
            task.cancel.set()

    def _deliver(self, task: Task, call: Callable[[], object], last: bool) -> None:
        if task is not self._task:
            return
        if last:
            self._task = None
        call()
        if last:
            self.state_changed.emit()
