"""The lines that Up brings back. An undone one has its dice attached, so it costs nobody a roll."""

from tablesession.history.store import History
from tablesession.model.log import Step

_KEPT = 100


class Recall:
    def __init__(self, history: History) -> None:
        cursor = history.cursor
        recent = [step for step in history.steps(cursor - _KEPT, cursor + _KEPT) if step.line]
        standing = [step.line for step in recent if step.id <= cursor]
        self._undone = [step.with_dice for step in recent if step.id > cursor]  # in the order played
        self._mending = bool(self._undone)
        self.lines: list[str] = []
        for line in [*standing, *reversed(self._undone)]:
            self.add(line)

    def add(self, line: str) -> None:
        self.lines = self.lines[-2 * _KEPT :]
        self._forget(line)
        self.lines.append(line)

    def _forget(self, line: str) -> None:
        self.lines = [old for old in self.lines if old != line]

    def played(self, line: str) -> list[str]:
        """What to offer next: once a slip is mended, the commands that were undone to reach it, in turn."""
        self.add(line)
        was_offered = self._undone[:1] == [line]
        if self._mending or was_offered:
            self._undone = self._undone[1:]
        else:
            self._undone = []
        self._mending = False
        return self._undone[:1]

    def undone(self, step: Step) -> None:
        if not step.line:
            return
        self._forget(step.line)
        self.add(step.with_dice)
        self._undone.insert(0, step.with_dice)
        self._mending = True

    def redone(self, step: Step) -> None:
        if step.line:
            self._undone = self._undone[1:]
