"""The lines that Up brings back. An undone one has its dice attached, so it costs nobody a roll."""

from collections.abc import Sequence

from tablesession.history.store import History
from tablesession.model.log import Step

_KEPT = 100


class Recall:
    def __init__(self, history: History) -> None:
        self.lines: list[str] = []
        for step in reversed(history.steps_to_undo(_KEPT)):
            self.add(step.line)
        for step in reversed(history.steps_to_redo(_KEPT)):
            self.add(step.with_dice)

    def add(self, line: str) -> None:
        if not line:
            return
        self.lines = self.lines[-2 * _KEPT :]
        self._forget(line)
        self.lines.append(line)

    def _forget(self, line: str) -> None:
        self.lines = [old for old in self.lines if old != line]

    def undone(self, steps: Sequence[Step]) -> None:
        for step in steps[-_KEPT:]:
            self._forget(step.line)
            self.add(step.with_dice)
