"""Format 1 could not read a `gear` note, so `gain 2 torches` beside "6 torches" counted from nothing.

An upgrade adds the two together. A counter that the party file or `set` gave was meant as the whole, and
stands. So does one that began at the listed count, as that was how to make listed torches spendable. They
may have been six more, so that guess is told.
"""

from tablesession.parsing.packs.pack_items import Item
from tablesession.parsing.sheets.key_packs import Nouns, is_still_a_note, items_in
from tablesession.parsing.sheets.key_table import sheet_key
from tablesession.parsing.sheets.natural_keys import key_meant
from tablesession.parsing.upgrades import Data
from tablesession.refusal import Refusal
from tablesession.words.english import singular


class GainedGear:
    """`notice` is shown every step, and then `added_to` mends any state."""

    def __init__(self) -> None:
        self._listed: dict[tuple[int, str], int] = {}  # by creature id and counter
        self._copied: dict[tuple[int, str], int] = {}

    def notice(self, line: str, before: Data, after: Data) -> None:
        if not line.lstrip().lower().startswith("g"):  # `gain` could be cut short, and no other began so
            return
        counted = {each["id"]: _counters(each) for each in before.get("creatures", ())}
        for creature in after.get("creatures", ()):
            counters = _counters(creature)
            for name in counters.keys() - counted.get(creature["id"], counters).keys():
                listed = _listed(creature, name)
                if listed == counters[name]:
                    self._copied[creature["id"], name] = listed
                elif listed:
                    self._listed[creature["id"], name] = listed

    def added_to(self, state: Data) -> Data:
        if not self._listed or "creatures" not in state:
            return state
        return state | {"creatures": [self._with_listed(creature) for creature in state["creatures"]]}

    def told(self, state: Data) -> list[str]:
        lines = []
        for creature in state.get("creatures", ()):
            for name, listed in self._additions(creature).items():
                gained = _counters(creature)[name]
                lines.append(
                    f"{creature['sheet']['name']}: {name} now {listed + gained}, "
                    f"as gear listed {listed} and play had counted {gained} more."
                )
            lines += self._guesses(creature)
        return lines

    def _guesses(self, creature: Data) -> list[str]:
        copied = {name: self._copied.get((creature["id"], name)) for name in _counters(creature)}
        return [
            f"{creature['sheet']['name']}: the {count} {name} that play gained are taken for those that gear "
            "listed. If they were more, `gain` them again."
            for name, count in copied.items()
            if count
        ]

    def _additions(self, creature: Data) -> dict[str, int]:
        names = [name for name in _counters(creature) if (creature["id"], name) in self._listed]
        return {name: listed for name in names if (listed := _listed(creature, name))}

    def _with_listed(self, creature: Data) -> Data:
        counters = _counters(creature)
        sums = {name: counters[name] + listed for name, listed in self._additions(creature).items()}
        if not sums:
            return creature
        return creature | {"sheet": creature["sheet"] | {"counters": counters | sums}}


def has_gear_notes(state: Data) -> bool:
    return any(map(_gear_note, state.get("creatures", ())))


def _counters(creature: Data) -> dict[str, int]:
    counters: dict[str, int] = creature["sheet"].get("counters", {})
    return counters


def _gear_note(creature: Data) -> object:
    for key, note in creature["sheet"].get("extra", {}).items():
        if "gear" in (sheet_key(key), key_meant(key, note)) and not is_still_a_note("gear", note):
            return note
    return []


def _listed(creature: Data, counter: str) -> int:
    """How many the note lists. A bare "torches" does not say."""
    try:
        items = items_in(_gear_note(creature))
    except Refusal:
        return 0
    nouns = Nouns([counter])
    counted = [item for item in items if not _is_a_bare_plural(item)]
    return sum(item.count for item in counted if nouns.spelt(item.name) == counter)


def _is_a_bare_plural(item: Item) -> bool:
    return item.text == item.name and item.count == 1 and singular(item.name) != item.name
