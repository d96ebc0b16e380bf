"""The line being typed, and its editing keys."""

import re

from tablesession.commands.interpreter import LONGEST_LINE
from tablesession.words.text import clean


class Prompt:
    def __init__(self) -> None:
        self.text = ""
        self.cursor = 0

    def set(self, text: str) -> None:
        self.text, self.cursor = text, len(text)

    def replace(self, start: int, end: int, text: str = "") -> None:
        self.text, self.cursor = self.text[:start] + text + self.text[end:], start + len(text)

    def insert(self, text: str) -> None:
        """It takes somewhat more than a command may hold, so that a long paste is refused, not cut."""
        safe = "".join(
            " " if character.isspace() else clean(character) for character in text[: 2 * LONGEST_LINE]
        )
        self.replace(self.cursor, self.cursor, safe[: 2 * LONGEST_LINE - len(self.text)])

    def edit(self, key: str) -> bool:
        """Carry out an editing key; False if it is none."""
        at, end = self.cursor, len(self.text)
        word_left = self.text[:at].rstrip().rfind(" ") + 1
        word = re.match(r" *\S*", self.text[at:])
        moves = {"left": at - 1, "right": at + 1, "home": 0, "ctrl+a": 0, "end": end, "ctrl+e": end}
        moves |= {"ctrl+left": word_left, "ctrl+right": at + (word.end() if word else 0)}
        cuts = {"backspace": (max(at - 1, 0), at), "delete": (at, at + 1), "ctrl+d": (at, at + 1)}
        cuts |= {"ctrl+w": (word_left, at), "ctrl+u": (0, at), "ctrl+k": (at, end)}
        if key in moves:
            self.cursor = max(0, min(moves[key], end))
        elif key in cuts:
            self.replace(*cuts[key])
        return key in moves or key in cuts
