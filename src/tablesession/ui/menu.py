"""The list that Tab opens above the prompt: completions, offers, or the commands."""

from msgspec import Struct

from tablesession.commands.catalogue import COMMANDS
from tablesession.commands.suggestions import suggestions
from tablesession.model.table import Table
from tablesession.ui.rows import Frame, Row, Span, fit, width_of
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

    def draw(self, width: int, room: int) -> list[Row]:
        shown = min(len(self.choices), room - 2, 12)
        first = max(0, min(self.index - shown // 2, len(self.choices) - shown))
        column = min(max(width_of([Span(choice)]) for choice in self.choices) + 2, width // 2)
        width = min(width, width if self.notes else max(column + 2, 22), 100)
        rows = []
        for index in range(first, first + shown):
            lit = " reverse bold" * (index == self.index)
            name = fit([Span(f" {self.choices[index]}", f"command{lit}")], column, f"command{lit}")
            rows.append([*name, Span(f" {self.notes[index]}" if self.notes else "", "quiet")])
        foot = [Span(f"{self.index + 1} of {len(self.choices)}", "quiet")]
        return Frame([], foot=foot, focused=True, padding=0).around(rows, width, shown + 2)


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
