"""The character form, which makes a sheet or changes one."""

from collections.abc import Callable
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.widget import Widget

from tablesession.dice.notation import parse_dice
from tablesession.model.creature import Creature
from tablesession.model.sheet import Sheet
from tablesession.parsing.adding.rolled_stats import ABILITY_DICE
from tablesession.rules.registry import ability_bonus, table_system
from tablesession.session import Session
from tablesession.ui.forms.field import Field
from tablesession.ui.forms.form import ARMOUR_WAYS, Form, Note, PlainButton
from tablesession.ui.forms.pasted_sheet import read_pasted_sheet
from tablesession.ui.forms.sheet_line import SheetLine, calling_words
from tablesession.ui.widgets.prompt import Prompt
from tablesession.words.english import listing
from tablesession.words.vocabulary import ABILITIES

_LABELS = {
    "name": "Name",
    "class": "Class",
    "hp": "Hit points",
    "ac": "Armour",
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
    "weapons": "Weapons",
}
_HINTS = {"class": "as in Fighter 3", "hp": "a number, or dice such as 1d8", "weapons": "sword 1d8, bow 1d6"}
_PASTE = "Paste a stat line anywhere to fill the form."


class SheetForm(Form):
    def __init__(
        self,
        session: Session,
        creature: Creature | None,
        play: Callable[[str], str],
        close: Callable[[], None],
        *,
        one_of_many: bool = False,
    ) -> None:
        """`play` plays a line, and returns why it was refused. `one_of_many` stays open for the next."""
        verb = "change" if creature else "add"
        leaving = "start play" if one_of_many else "cancel"
        keys = {"Enter": "next", "Ctrl+R": "roll scores", "Ctrl+S": verb, "Esc": leaving}
        super().__init__(creature.name if creature else "A new character", keys)
        self._session = session
        self._creature = creature
        self._play = play
        self._close = close
        self._one_of_many = one_of_many
        self._lines = SheetLine(session, creature)
        self._inputs = {key: Prompt() for key in _LABELS}
        self._fields = {key: self._field_for(key) for key in _LABELS}
        self._button = PlainButton("Change the sheet" if creature else "Add to the party")
        self._status = Note(_PASTE, classes="status")
        self._rolled: dict[str, str] = {}
        self._pasted: dict[str, str] = {}  # what a stat line gave that has no field
        self._faults: dict[str, tuple[str, str]] = {}  # the value that was refused, and why
        self._warned_of: dict[str, str] | None = None

    def _field_for(self, key: str) -> Field:
        own_names = table_system(self._session.table.settings).ability_names
        label = own_names.get(key, _LABELS[key]).capitalize()
        return Field(label, self._inputs[key], classes=f"field-{key}")

    def rows(self) -> ComposeResult:
        yield from self._fields.values()
        yield Field("", self._button, classes="apart")
        yield self._status

    def on_mount(self) -> None:
        self._start_afresh()

    def _start_afresh(self) -> None:
        for key, value in self._lines.before.items():
            self._inputs[key].set(value)
        self._rolled = {}
        self._pasted = {}
        self.go_to(self._inputs["name"])
        self.changed()

    def controls(self) -> list[Widget]:
        return [*self._inputs.values(), self._button]

    def _values(self) -> dict[str, str]:
        return {key: field.value.strip() for key, field in self._inputs.items()}

    def _focused_key(self) -> str | None:
        return next((key for key, field in self._inputs.items() if field is self.focused), None)

    def changed(self) -> None:
        for key, value in self._values().items():
            refused, why = self._faults.get(key, (None, ""))
            if refused == value:
                self._fields[key].say(why, is_a_fault=True)
            else:
                self._faults.pop(key, None)
                self._fields[key].say(self._hint(key, value))

    def _hint(self, key: str, value: str) -> str:
        settings = self._session.table.settings
        if key == "hp" and self._creature:
            in_full = self._lines.with_maximum(value)
            return "what is left / the maximum" if in_full == value else f"makes it {in_full}"
        if key in _HINTS:
            return _HINTS[key]
        if key == "ac":
            return ARMOUR_WAYS.get(settings.combat.armour_class or "", "")
        if key not in ABILITIES or not value.isdecimal() or len(value) > 2:
            return ""
        bonuses = self._creature.sheet.bonuses if self._creature else {}
        bonus = ability_bonus(settings, Sheet("", abilities={key: int(value)}, bonuses=bonuses), key)
        return f"{bonus:+}" if bonus else ""

    def _check(self, key: str) -> bool:
        value = self._values()[key]
        why = self._lines.fault(key, value)
        if why:
            self._faults[key] = value, why
        return not why

    def step(self, direction: int) -> None:
        key = self._focused_key()
        if key and self._values()[key]:
            self._check(key)
        super().step(direction)

    def enter(self) -> None:
        """Enter stays on a field that is refused, and passes over the scores that were rolled."""
        key = self._focused_key()
        if key and not self._check(key):
            self.go_to(self._inputs[key])
            return
        super().enter()
        while key and self._is_as_rolled(self._focused_key()):
            self.step(1)

    def _is_as_rolled(self, key: str | None) -> bool:
        return key in self._rolled and self._rolled[key] == self._values()[key]

    async def press(self, event: events.Key) -> None:
        if event.key == "ctrl+r":
            self._roll()
        else:
            await super().press(event)

    def _roll(self) -> None:
        """A score that was typed is never rolled over."""
        values = self._values()
        wanted = [key for key in ABILITIES if not values[key] or self._is_as_rolled(key)]
        if not wanted:
            self._status.say("Every score is filled in. Empty those that you want rolled.")
            return
        for key in wanted:
            self._rolled[key] = str(self._session.roll(parse_dice(ABILITY_DICE)).total)
            self._inputs[key].set(self._rolled[key])
        self._status.say(f"Rolled {ABILITY_DICE} in order. Ctrl+R rolls again.")
        if self._focused_key() in ABILITIES:
            self.go_to(self._inputs["weapons"])

    def paste(self, text: str) -> None:
        values = read_pasted_sheet(text)
        if not values:
            super().paste(text)
            return
        typed_name = self._values()["name"]
        if typed_name:
            values.pop("name", None)
        if "level" in values and "class" in values:
            values["class"] = calling_words(values["class"], values.pop("level"))
        for key in self._inputs.keys() & values.keys():
            self._inputs[key].set(str(values.pop(key)))
            self._check(key)
        self._keep_the_rest(values)
        has_a_name = bool(self._values()["name"])
        self.go_to(self._button if has_a_name else self._inputs["name"])

    def _keep_the_rest(self, values: dict[str, Any]) -> None:
        self._pasted, left_out = self._lines.sort_others(values)
        told = ["Filled from the stat line."]
        if self._pasted:
            told.append(f"Also taken: {listing(list(self._pasted), 'and')}.")
        if left_out:
            told.append(f"Left out: {listing(left_out, 'and')}.")
        self._status.say(" ".join(told))

    def submit(self) -> None:
        refused = [key for key in self._inputs if not self._check(key)]
        if refused:
            self.go_to(self._inputs[refused[0]])
            self.changed()
            return
        line = self._lines.line(self._values() | self._pasted)
        if line and (why := self._play(line)):
            self._status.say(why, is_a_fault=True)
        elif self._one_of_many:
            self._start_afresh()
            names = [creature.name for creature in self._session.table.party]
            self._status.say(f"In the party: {listing(names, 'and')}. Add another, or Esc starts play.")
        else:
            self._close()

    def cancel(self) -> None:
        """Where Esc is also the way on, it must not quietly drop a character who is half made."""
        values = self._values()
        would_lose_someone = self._one_of_many and any(values.values())
        if would_lose_someone and values != self._warned_of:
            self._warned_of = values
            self._status.say("This one is not in the party yet. Ctrl+S adds them; Esc again drops them.")
            return
        self._close()
