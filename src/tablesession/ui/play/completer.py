"""What Tab does to the prompt: it mends a line, completes a word, or opens a menu."""

from collections.abc import Sequence

from tablesession.commands import catalogue, completion
from tablesession.commands.preview import Preview
from tablesession.session import Session
from tablesession.ui.play.menu import Menu, command_list
from tablesession.ui.widgets.prompt import Prompt


class Completer:
    def __init__(self, session: Session, prompt: Prompt) -> None:
        self.menu: Menu | None = None
        self.refused_line = ""  # until it is edited
        self._session = session
        self._prompt = prompt

    def close(self) -> None:
        self.menu = None

    def list_commands(self) -> None:
        self.menu = command_list(self._prompt.value, self._session.table)

    def follow_typing(self) -> None:
        """The list of commands narrows until the first word is whole. Any other menu closes."""
        if self.menu and self.menu.lists_commands and " " not in self._prompt.value:
            self.list_commands()
        else:
            self.close()

    def offered(self, seen: Preview | None, selected: int | None) -> Sequence[str]:
        """What Tab would put in the place of a refused line. A word half typed is completed first."""
        if seen is None or not seen.offers or self.menu:
            return ()
        if self._prompt.value == self.refused_line:
            return seen.offers
        is_within_a_word = not self._prompt.before_the_cursor.endswith(" ")
        if (seen.unfinished or is_within_a_word) and self._completions(selected).choices:
            return ()
        return seen.offers

    def offer(self, lines: Sequence[str]) -> None:
        self._prompt.set("")
        self._open(Menu(list(lines)), after_only_choice="")

    def complete(self, selected: int | None) -> None:
        self._open(self._completions(selected), after_only_choice=" ")

    def move(self, menu: Menu, step: int) -> None:
        menu.move(step)
        if not menu.lists_commands:
            self._write(menu)

    def take(self, menu: Menu) -> None:
        if not menu.lists_commands:
            self._write(menu)
        elif menu.choice in catalogue.COMMANDS:
            self._prompt.set(f"{menu.choice} ")
        else:
            self._prompt.set(menu.choice)
        self.close()

    def _completions(self, selected: int | None) -> Menu:
        start, choices = completion.completions(
            self._prompt.before_the_cursor, self._session.context(selected)
        )
        return Menu(choices, start)

    def _open(self, menu: Menu, after_only_choice: str) -> None:
        if len(menu.choices) == 1:
            self._write(menu, after_only_choice)
        elif menu.choices:
            self.menu = menu
            self._write(menu)

    def _write(self, menu: Menu, ending: str = "") -> None:
        """A click may have moved the cursor, so the menu remembers where its last choice ended."""
        end = self._prompt.cursor_position if menu.end is None else menu.end
        self._prompt.replace(menu.choice + ending, menu.start, end)
        menu.end = self._prompt.cursor_position
