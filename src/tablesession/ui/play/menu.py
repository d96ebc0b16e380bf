"""The list that Tab opens above the prompt: completions, offers, or the commands."""

from typing import TYPE_CHECKING

from msgspec import Struct

from tablesession.commands import catalogue, suggestions
from tablesession.model.table import Table
from tablesession.ui.clicks import Choose
from tablesession.ui.rows import Picture, Span, clickable, fit, width_of
from tablesession.words.spelling import nearest
from tablesession.words.text import fold

if TYPE_CHECKING:
    from tablesession.commands.command import Command


class Menu(Struct):
    choices: list[str]
    start: int = 0  # where in the prompt a choice goes
    end: int | None = None
    index: int = 0
    notes: list[str] | None = None  # the command list has them, and is filtered by typing
    moved: bool = False

    @property
    def choice(self) -> str:
        return self.choices[self.index]

    @property
    def lists_commands(self) -> bool:
        return self.notes is not None

    def move(self, by: int) -> None:
        self.index = (self.index + by) % len(self.choices)
        self.moved = True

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
    entries = {} if key else dict.fromkeys(suggestions.suggestions(table), "Suggested now")
    for command in _commands_that_fit(key):
        entries[command.name] = command.summary
    return Menu(list(entries), notes=list(entries.values())) if entries else None


def _commands_that_fit(key: str) -> "list[Command]":
    commands = list(catalogue.COMMANDS.values())
    if not key:
        return commands
    found = [command for command in commands if key in (command.name, command.short)]
    found += [command for command in commands if command.name.startswith(key)]
    if len(key) > 2:
        found += [command for command in commands if key in f"{command.summary} {command.details}".lower()]
    if not found and (slip := nearest(key, catalogue.COMMANDS)):
        return [catalogue.COMMANDS[slip]]
    return found
