"""Going back through earlier lines with Up and Down, without losing the one being typed."""

from collections.abc import Sequence


class Recalling:
    def __init__(self) -> None:
        self._lines_back = 0
        self._draft = ""

    def step(self, step: int, lines: Sequence[str], typed: str) -> str:
        """What the prompt should now hold."""
        if not self._lines_back:
            self._draft = typed
        self._lines_back = max(0, min(self._lines_back - step, len(lines)))
        return lines[-self._lines_back] if self._lines_back else self._draft

    def stop(self) -> None:
        self._lines_back = 0
