"""What is filled in on the character form, as the one `add` or `set` line that it stands for."""

import re
from collections.abc import Mapping
from typing import Any

from tablesession.model.creature import Creature
from tablesession.model.sheet import Sheet
from tablesession.names.handles import handle
from tablesession.parsing.adding.class_words import class_and_level
from tablesession.parsing.sheets.attack_writing import attack_phrase, write_weapons
from tablesession.session import Session
from tablesession.words.quoting import in_quotes
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITIES
from tablesession.words.whole_numbers import whole_number

Values = Mapping[str, str]

_NUMBER_OR_DICE = re.compile(r"[-+]?d?\d[\w+*/-]*", re.IGNORECASE)
_SPACED_SIGN = re.compile(r" ?([-+*/]) ?")
_KEY = re.compile(r"[^\W\d][\w.]*")
_TEXTS = ("name", "class", "weapons")
_STAND_IN = "Someone"  # while a field is tried without the name


def calling_words(class_: str | None, level: int | str) -> str:
    """As the field for the class holds them."""
    return f"{class_ or 'level'} {level}"


def values_of(sheet: Sheet) -> dict[str, str]:
    calling = sheet.class_ if sheet.level == 1 else calling_words(sheet.class_, sheet.level)
    values = {"name": sheet.name, "class": calling, "hp": sheet.health, "ac": sheet.ac}
    values |= {ability: sheet.abilities.get(ability) for ability in ABILITIES}
    values["weapons"] = ", ".join(map(attack_phrase, sheet.weapons))
    return {key: "" if value is None else str(value) for key, value in values.items()}


def _flattened(stats: Mapping[str, Any]) -> dict[str, Any]:
    """The members of a group are typed one by one, as in `saves.poison 12`."""
    flat: dict[str, Any] = {}
    for key, value in stats.items():
        if isinstance(value, dict):
            flat |= {f"{key}.{name}": member for name, member in value.items()}
        else:
            flat[key] = value
    return flat


class SheetLine:
    """The commands judge every value, so a form takes just what the prompt would."""

    def __init__(self, session: Session, creature: Creature | None) -> None:
        self._session = session
        self._creature = creature
        self.before = values_of(creature.sheet if creature else Sheet(""))

    def line(self, values: Values) -> str:
        """Empty if nothing has changed."""
        changed = {key: value for key, value in values.items() if value != self.before.get(key, "")}
        if not changed:
            return ""
        class_, level = class_and_level(changed.get("class", ""))
        if level:
            changed |= {"class": class_, "level": level}
        if self._creature is None:
            changed = {key: value for key, value in changed.items() if value}
        if self._creature:
            start = f"set {handle(self._session.table, self._creature)}"
        else:
            start = f"add pc {in_quotes(changed.pop('name', _STAND_IN))}"
        pairs = [f"{key} {self._typed(key, value)}" for key, value in changed.items()]
        return " ".join([start, *pairs])

    def fault(self, key: str, value: str) -> str:
        """Why this field cannot hold this value, if it cannot."""
        if key == "name" and not value:
            return "Give a name. All else may wait."
        if key == "name" and not fold(value).strip():
            return "A name needs a letter or a figure."
        if '"' in value and "”" in value:
            return "Use straight quotes or curled ones, not both."
        if key == "name" and self._is_taken(value):
            return f"{value} is at the table already. Choose another name."
        if key == "weapons" and value != self.before[key] and not self._weapons_fit_a_line():
            return "These weapons say more than a line can hold. `edit` alone opens the party file."
        line = self.line({key: value})
        problem = self._session.preview(line).problem if line else ""
        owner = self._creature.name if self._creature else _STAND_IN
        return problem.removeprefix(f"{owner}, ").removeprefix(f"{key}: ")

    def sort_others(self, stats: Mapping[str, Any]) -> tuple[dict[str, str], list[str]]:
        """Of a stat line's keys that have no field, those that the line can take, and the rest."""
        taken = {}
        left_out = []
        for key, value in _flattened(stats).items():
            can_be_typed = isinstance(value, str | int) and _KEY.fullmatch(key)
            if can_be_typed and not self.fault(key, str(value)):
                taken[key] = str(value)
            else:
                left_out.append(key)
        return taken, left_out

    def _weapons_fit_a_line(self) -> bool:
        weapons = self._creature.sheet.weapons if self._creature else ()
        return all(isinstance(written, str) for written in write_weapons(weapons))

    def _is_taken(self, name: str) -> bool:
        if name == self.before["name"]:
            return False
        own_id = self._creature.id if self._creature else None
        others = [creature for creature in self._session.table.creatures if creature.id != own_id]
        return any(fold(other.name) == fold(name) for other in others)

    def _typed(self, key: str, value: str) -> str:
        """Quotes keep one field's words from being read as another field."""
        if not value:
            return "none"
        closed_up = _SPACED_SIGN.sub(r"\1", value)
        if key in _TEXTS or not _NUMBER_OR_DICE.fullmatch(closed_up):
            return in_quotes(value)
        if key == "hp":
            return self.with_maximum(closed_up)
        return closed_up

    def with_maximum(self, hp: str) -> str:
        """On a sheet that is being changed, one number is what is left, and the maximum rises to meet it."""
        number = whole_number(hp)
        if number is None or self._creature is None or hp.startswith("+"):
            return hp
        most = self._creature.sheet.max_hp or number
        return f"{number}/{max(number, most)}"
