"""The lines that Up brings back. An undone one has its dice attached, so it costs nobody a roll."""

from tablesession.history.store import History
from tablesession.model.log import Step

_KEPT = 100


class Recall:
    def __init__(self, history: History) -> None:
        cursor = history.cursor
        recent = [step for step in history.steps(cursor - _KEPT, cursor + _KEPT) if step.line]
        self._undone = [step.with_dice for step in recent if step.id > cursor]  # in the order played
        self._mending = bool(self._undone)
        self.lines: list[str] = []
        for line in [*(step.line for step in recent if step.id <= cursor), *reversed(self._undone)]:
            self.add(line)

    def add(self, line: str) -> None:
        self.lines = [*(old for old in self.lines[-2 * _KEPT :] if old != line), line]

    def played(self, line: str) -> list[str]:
        """What to offer next: once a slip is mended, the commands that were undone to reach it, in turn."""
        self.add(line)
        on_course = self._mending or [line] == self._undone[:1]
        self._undone, self._mending = self._undone[1:] if on_course else [], False
        return self._undone[:1]

    def undone(self, step: Step) -> None:
        if step.line:
            self.lines = [old for old in self.lines if old != step.line]
            self.add(step.with_dice)
            self._undone, self._mending = [step.with_dice, *self._undone], True

    def redone(self, step: Step) -> None:
        self._undone = self._undone[bool(step.line) :]
