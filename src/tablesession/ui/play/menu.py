"""The list that Tab opens above the prompt: completions, offers, or the commands."""

from msgspec import Struct

from tablesession.commands.catalogue import COMMANDS
from tablesession.commands.suggestions import suggestions
from tablesession.model.table import Table
from tablesession.ui.clicks import Choose
from tablesession.ui.rows import Picture, Span, clickable, fit, width_of
from tablesession.words.spelling import nearest
from tablesession.words.text import fold


class Menu(Struct):
    choices: list[str]
    start: int = 0  # where in the prompt a choice goes
    index: int = 0
    notes: list[str] | None = None  # the command list has them, and is filtered by typing
    moved: bool = False

    @property
    def choice(self) -> str:
        return self.choices[self.index]

    def move(self, by: int) -> None:
        self.index, self.moved = (self.index + by) % len(self.choices), True

    def size(self, width: int, room: int) -> tuple[int, int]:
        """With its border."""
        widest = width if self.notes else max(self._column(width) + 2, 22)
        return min(width, widest, 100), min(len(self.choices) + 2, room, 14)

    def _column(self, width: int) -> int:
        longest = max(width_of([Span(choice)]) for choice in self.choices) + 2
        return min(longest, width // 2 if self.notes else width)

    def draw(self, width: int, shown: int) -> Picture:
        first = max(0, min(self.index - shown // 2, len(self.choices) - shown))
        column = self._column(width)
        rows = []
        for index in range(first, min(first + shown, len(self.choices))):
            style = "command reverse bold" if index == self.index else "command"
            name = fit([Span(f" {self.choices[index]}", style)], column, style)
            note = Span(f" {self.notes[index]}" if self.notes else "", "quiet")
            rows.append(clickable(Choose(index), [*name, note]))
        return Picture(rows, foot=[Span(f"{self.index + 1} of {len(self.choices)}", "quiet")])


def command_list(typed: str, table: Table) -> Menu | None:
    """What makes sense now, then the commands; or those that the typed letters fit."""
    key = fold(typed)
    entries = {} if key else dict.fromkeys(suggestions(table), "Suggested now")
    named = sorted(
        (command for name, command in COMMANDS.items() if name.startswith(key) or command.short == key),
        key=lambda command: not key or key not in (command.name, command.short),
    )
    told = [c for c in COMMANDS.values() if len(key) > 2 and key in f"{c.summary} {c.details}".lower()]
    slip = [] if named or told else [COMMANDS[name] for name in [nearest(key, COMMANDS)] if name]
    entries |= {command.name: command.summary for command in (*named, *told, *slip)}
    return Menu(list(entries), notes=list(entries.values())) if entries else None
