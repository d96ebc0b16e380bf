"""The `[play]` of a saved party: the clock, the track, effects, foes and a fight in progress."""

from random import Random
from typing import Any

from msgspec import ValidationError, convert, to_builtins
from msgspec.structs import replace

from tablesession.dice.roller import Roller
from tablesession.model.party import Party
from tablesession.model.prep import NOTHING_PREPARED
from tablesession.model.table import MOST_CREATURES, Table
from tablesession.moves import aftermath, roster
from tablesession.moves.play import Play
from tablesession.parsing.sheet_keys import read_sheet, write_sheet
from tablesession.parsing.values import Problems, a_table, anything
from tablesession.refusal import Refusal
from tablesession.words.durations import parse_duration
from tablesession.words.text import fold

VERSION = 1


def write_play(table: Table) -> dict[str, Any]:
    """Characters' sheets stand in their usual place, so here they are only named."""
    play: dict[str, Any] = to_builtins(replace(table, prep=NOTHING_PREPARED))
    for creature, keys in zip(table.creatures, play.get("creatures", ()), strict=True):
        keys["sheet"] = (
            {"name": creature.name} if creature.role == "character" else write_sheet(creature.sheet)
        )
    return {"version": VERSION} | {
        key: value for key, value in play.items() if key not in ("settings", "rulings")
    }


def read_play(raw: Any, party: Party, problems: Problems) -> Table | None:
    try:
        return _with_characters(_read(dict(a_table(raw)), party, problems), party)
    except (Refusal, ValidationError) as error:
        problems.add(
            "[play]", f"{str(error).rstrip('.')}. Without its [play] tables the file opens as a new game."
        )
        return None


def _read(keys: dict[str, Any], party: Party, problems: Problems) -> Table:
    version = keys.pop("version", None)
    if version != VERSION:
        newer = isinstance(version, int) and version > VERSION
        raise Refusal(
            "it was saved by a newer tablesession; upgrade to open it" if newer else "found no version = 1"
        )
    entries = convert(keys.pop("creatures", []), list[dict[str, Any]])
    sheets = [read_sheet(a_table(entry.get("sheet")), "[play], a creature", problems) for entry in entries]
    creatures = [anything(entry | {"sheet": {"name": ""}}) for entry in entries]
    table = convert(anything(keys) | {"settings": {}, "creatures": creatures}, Table)
    table = replace(
        table,
        settings=party.settings,
        rulings=party.rulings,
        prep=party.prep,
        creatures=tuple(replace(c, sheet=sheet) for c, sheet in zip(table.creatures, sheets, strict=True)),
    )
    _check(table)
    return table


def _check(table: Table) -> None:
    """What the moves rely on, which an edit by hand could have broken."""
    ids, now, fight = set(table.by_id), table.elapsed, table.fight
    placed = [each for go in fight.order for each in go.members] if fight else []
    effects = [effect for creature in table.creatures for effect in creature.effects]
    needs = {
        "creatures need names and ids of their own": (
            len({fold(c.name) for c in table.creatures if c.name}) == len(ids) == len(table.creatures)
            and all(0 < each <= table.last_id for each in ids)
            and table.last_id >= 0
            and len(ids) <= MOST_CREATURES
        ),
        "timers need names of their own, and time left": (
            len({fold(timer.name) for timer in table.timers if timer.name}) == len(table.timers)
            and all(t.left(now) > 0 < t.span and t.owner in (None, *ids) for t in table.timers)
            and all(parse_duration(t.every).most(table.lengths) for t in table.timers if t.every)
        ),
        "the fight needs one go for each of its creatures": not fight
        or (
            len(set(placed)) == len(placed)
            and set(fight.active) <= set(placed) <= ids
            and {c.id for c in table.creatures if c.can_go} <= set(placed)
            and all(go.members for go in fight.order)
        ),
        "what is due needs to be later than elapsed": (
            0 <= table.rested_at <= now
            and (table.wandering_due is None or table.wandering_due > now)
            and (table.rest is None or (table.rest.left > 0 and table.rest.done >= 0))
            and all(e.due is None or e.due > now for e in effects if e.ends == "clock")
        ),
    }
    if broken := [need for need, met in needs.items() if not met]:
        raise Refusal("; ".join(broken))


def _with_characters(table: Table, party: Party) -> Table:
    """Give the characters their sheets. Since the save, the GM may have added, removed or renamed some."""
    sheets = {fold(sheet.name): sheet for sheet in party.characters}
    characters = [creature for creature in table.creatures if creature.role == "character"]
    paired = {c.id: sheets.pop(fold(c.name)) for c in characters if fold(c.name) in sheets}
    unpaired = [creature for creature in characters if creature.id not in paired]
    living = [creature for creature in unpaired if creature.status != "dead"]
    if (
        len(living) == len(unpaired) == len(sheets)
    ):  # renamed; but a new name in place of the dead is someone new
        paired |= {creature.id: sheet for creature, sheet in zip(living, sheets.values(), strict=True)}
        unpaired, sheets = [], {}
    play = Play(table, Roller(Random(0)))
    play.put(*(replace(table.by_id[each], sheet=roster.unhurt(sheet)) for each, sheet in paired.items()))
    if table.settings.wandering is None:
        play.change(wandering_due=None)
    roster.remove(play, unpaired)
    before = play.table
    roster.seat(play, list(sheets.values()), "character")
    aftermath.settle(play, before)
    if len({fold(creature.name) for creature in play.table.creatures}) < len(play.table.creatures):
        raise Refusal("a character has the name of a foe or an ally here; give each its own")
    return play.table
