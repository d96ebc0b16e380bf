"""Bringing in what the GM changed in the party file, and nothing else, so that play is kept."""

from typing import Any

from msgspec import ValidationError, convert

from tablesession.model.party import Party
from tablesession.model.prep import Prep
from tablesession.model.settings import HouseSystem, Settings
from tablesession.model.table import Table
from tablesession.moves import aftermath
from tablesession.moves.play import Play
from tablesession.moves.rooms import follow_rooms
from tablesession.moves.settings import change_settings, follow_wandering
from tablesession.moves.threat_edits import follow_threats
from tablesession.moves.wandering import in_force
from tablesession.parsing.settings.own_settings import own_keys
from tablesession.parsing.settings.settings_keys import check_times, read_settings
from tablesession.parsing.values import Problems
from tablesession.partyfile.merging.differences import Merge, plain, tell
from tablesession.partyfile.merging.displaced import Displaced
from tablesession.partyfile.merging.merge_characters import merge_characters, name_used_twice
from tablesession.refusal import Refusal


def apply_edit(play: Play, old: Party, new: Party, displaced: Displaced) -> None:
    before = play.table
    _merge_settings(play, old.settings, new, displaced)
    _replace_prep(play, old.prep, new.prep)
    _merge_rulings(play, old.rulings, new.rulings, displaced)
    merge_characters(play, old, new, displaced)
    if name := name_used_twice(play.table):
        raise Refusal(f"Someone at the table is called {name} already. `remove` them, or use another name.")
    aftermath.settle(play, before)


def _merge_settings(play: Play, old: Settings, new: Party, displaced: Displaced) -> None:
    """Only the GM's own keys are merged, so that a change of game leaves those that play has set."""
    merge = Merge("settings", displaced)
    old_keys, new_keys, played = (
        own_keys(each, new.given) for each in (old, new.settings, play.table.settings)
    )
    keys = merge.of(old_keys, new_keys, played)
    tell(play, "Settings", merge.differences)
    # Play may have left the table's settings unlike the file's, and a mix of the two may not hold.
    before = play.table
    change_settings(play, _sound_settings(keys) or new.settings)
    _resume_counts(play, before, displaced)


def _resume_counts(play: Play, before: Table, displaced: Displaced) -> None:
    """A rule that comes back before time has overtaken it goes on counting from where it was."""
    now = play.table.settings
    for edit in displaced.edits:
        then = edit.table
        is_still_to_come = then.wandering_due is None or then.wandering_due > play.table.elapsed
        if is_still_to_come and in_force(then) == in_force(play.table) != in_force(before):
            play.change(wandering_due=then.wandering_due)
        if then.elapsed == play.table.elapsed and then.settings.rest == now.rest != before.settings.rest:
            play.change(rested_at=then.rested_at)


def _sound_settings(keys: dict[str, Any]) -> Settings | None:
    try:
        houses = convert(keys.get("systems", {}), dict[str, HouseSystem])
    except ValidationError:
        return None
    problems = Problems()
    settings = read_settings(keys, houses, problems)
    check_times(settings, problems)
    return None if problems.errors else settings


def _replace_prep(play: Play, old: Prep, new: Prep) -> None:
    """Play never changes what is prepared, so the new file's is taken whole."""
    merge = Merge("prep", Displaced())
    if old != new:
        old_keys = _prep_keys(old)
        merge.of(old_keys, _prep_keys(new), played=old_keys)
    old_checks = in_force(play.table)
    play.change(prep=new)
    follow_wandering(play, old_checks)
    tell(play, "Prepared", merge.differences)
    follow_threats(play, old.threats, new.threats)
    follow_rooms(play, old.encounters, new.encounters)


def _prep_keys(prep: Prep) -> dict[str, Any]:
    """Under the words by which a difference is told. Every kind is there, so that its entries are named."""
    rooms = {name: each for name, each in prep.encounters.items() if each.notes or not each.monsters}
    kinds = {
        "monster": prep.monsters,
        "room": rooms,
        "encounter": {name: each for name, each in prep.encounters.items() if name not in rooms},
        "threat": prep.threats,
        "table": prep.tables,
        "class": prep.classes,
        "wandering": prep.wandering_sets,
        "include": prep.include or None,
    }
    keys: dict[str, Any] = plain(kinds)
    return keys


def _merge_rulings(play: Play, old: dict[str, str], new: dict[str, str], displaced: Displaced) -> None:
    merge = Merge("rulings", displaced)
    play.change(rulings=merge.of(old, new, play.table.rulings, ("ruling",)))
    tell(play, "Rulings", merge.differences)
