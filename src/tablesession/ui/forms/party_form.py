"""The form for a new party: its name, its game, and which way armour runs."""

from collections.abc import Callable
from pathlib import Path

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from tablesession.model.sheet import LONGEST_NAME
from tablesession.parsing.settings.games import game_keys, game_names
from tablesession.refusal import Refusal
from tablesession.rules.registry import BUILT_IN
from tablesession.session.starting import free_path, write_party
from tablesession.ui.forms.field import Field
from tablesession.ui.forms.form import ARMOUR_WAYS, Choices, Form, PlainButton
from tablesession.ui.widgets.prompt import Prompt

_UNNAMED = "Our campaign"
_FIRST_GAME = "ose"
_TITLES = {"ose": "Old-School Essentials, or B/X", "shadowdark": "Shadowdark", "5e": "The fifth edition"}


def _choices(summaries: dict[str, str]) -> Choices:
    return Choices([Content.assemble(f"{name:<12}", (said, "dim")) for name, said in summaries.items()])


class PartyForm(Form):
    def __init__(self, folder: Path, begin: Callable[[Path], None], close: Callable[[], None]) -> None:
        super().__init__("A new party", {"Enter": "next", "↑↓": "choose", "Ctrl+S": "make it", "Esc": "back"})
        self._folder = folder
        self._begin = begin
        self._close = close
        self._failures: dict[str, str] = {}  # by the party's name
        games = sorted(game_names(), key=lambda game: game != _FIRST_GAME)
        summaries = {game: _TITLES.get(game, "") for game in games}
        summaries |= {name: system.summary for name, system in BUILT_IN.items()}
        self._systems = list(summaries)
        self._name_input = Prompt()
        self._name_input.placeholder = _UNNAMED
        self._name_field = Field("Name", self._name_input, classes="field-name")
        self._game = _choices(summaries)
        self._armour = _choices(ARMOUR_WAYS)
        self._armour_field = Field("Armour", self._armour, classes="apart")
        self._button = PlainButton("On to the characters")

    def rows(self) -> ComposeResult:
        yield self._name_field
        yield Field("Game", self._game, classes="apart")
        yield self._armour_field
        yield Field("", self._button, classes="apart last")

    def on_mount(self) -> None:
        self.changed()

    def controls(self) -> list[Widget]:
        armour = [self._armour] if self._asks_for_armour() else []
        return [self._name_input, self._game, *armour, self._button]

    def _asks_for_armour(self) -> bool:
        system = self._systems[self._game.chosen]
        return system in BUILT_IN or "armour_class" not in game_keys(system).get("combat", {})

    def _party_name(self) -> str:
        return self._name_input.value.strip() or _UNNAMED

    def on_option_list_option_highlighted(self) -> None:
        self._armour_field.visible = self._asks_for_armour()

    def changed(self) -> None:
        self._armour_field.visible = self._asks_for_armour()
        name = self._party_name()
        if len(name) > LONGEST_NAME:
            self._name_field.say(f"A name has at most {LONGEST_NAME} characters.", is_a_fault=True)
        elif name in self._failures:
            self._name_field.say(self._failures[name], is_a_fault=True)
        else:
            self._name_field.say(free_path(name, self._folder).name)

    def submit(self) -> None:
        name = self._party_name()
        if len(name) > LONGEST_NAME:
            self.go_to(self._name_input)
            return
        path = free_path(name, self._folder)
        armour = list(ARMOUR_WAYS)[self._armour.chosen] if self._asks_for_armour() else None
        try:
            write_party(path, name, self._systems[self._game.chosen], armour)
            self._begin(path)
        except Refusal as refusal:
            self._failures[name] = str(refusal)
            self.go_to(self._name_input)
            self.changed()

    def cancel(self) -> None:
        self._close()
