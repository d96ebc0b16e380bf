"""Bringing in what the GM changed in the party file, and nothing else, so that play is kept."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, ValidationError, convert, to_builtins
from msgspec.structs import replace

from tablesession.model.creature import Creature
from tablesession.model.party import Party
from tablesession.model.prep import Prep, Threat
from tablesession.model.settings import Settings
from tablesession.model.sheet import Sheet
from tablesession.moves import aftermath, clock, roster, timers, wandering
from tablesession.moves.play import Play
from tablesession.names.creatures import handle
from tablesession.parsing.values import Problems
from tablesession.partyfile.renames import same_characters
from tablesession.partyfile.settings_keys import check_times
from tablesession.refusal import Refusal
from tablesession.rules.registry import BUILT_IN
from tablesession.words.text import fold


class Change(Struct, frozen=True):
    path: tuple[str, ...]
    old: Any
    new: Any
    played: Any

    def __str__(self) -> str:
        name = " ".join(key.rstrip("_") for key in self.path if key not in ("abilities", "extra"))
        if isinstance(self.new, dict) or isinstance(self.old, dict):
            return f"{name} {'removed' if self.new is None else 'added'}"
        told = f"{name} {_value(self.old)} → {_value(self.new)}"
        return told + (f" (play had made it {_value(self.played)})" if self.overrides_play else "")

    @property
    def overrides_play(self) -> bool:
        return self.played not in (self.old, self.new)


def _value(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(_value(item.get("name") if isinstance(item, dict) else item) for item in value)
    return "none" if value is None else " ".join(str(value).split())


def _merge(old: Any, new: Any, played: Any, changes: list[Change], path: tuple[str, ...] = ()) -> Any:
    """The played value, with the difference between the old file and the new laid over it."""
    if old == new:
        return played
    if isinstance(played, dict) and all(value is None or isinstance(value, dict) for value in (old, new)):
        olds, news, ours = ({fold(k): v for k, v in (side or {}).items()} for side in (old, new, played))
        spelt = {fold(key): key for side in (old, played, new) for key in side or {}}
        merged = {
            spelt[key]: _merge(olds.get(key), news.get(key), ours.get(key), changes, (*path, spelt[key]))
            for key in ours | news
        }
        kept = {key: value for key, value in merged.items() if value is not None}
        return kept if kept or new is not None else None
    changes.append(Change(path, old, new, played))
    return new


def apply_edit(play: Play, old: Party, new: Party) -> None:
    before = play.table
    _edit_settings(play, old.settings, new.settings)
    _edit_prep(play, old.prep, new.prep)
    changes: list[Change] = []
    play.change(rulings=_merge(old.rulings, new.rulings, play.table.rulings, changes, ("ruling",)))
    _tell(play, "Rulings", changes)
    _edit_characters(play, old.characters, new.characters)
    names = [fold(creature.name) for creature in play.table.creatures]
    if twice := next((c.name for c in play.table.creatures if names.count(fold(c.name)) > 1), None):
        raise Refusal(f"Someone at the table is called {twice} already. `remove` them, or use another name.")
    aftermath.settle(play, before)


def _tell(play: Play, subject: str, changes: Sequence[Change]) -> None:
    if changes:
        clash = any(change.overrides_play for change in changes)
        play.announce(f"{subject}: {', '.join(map(str, changes))}", "mixed" if clash else "plain")


def _edit_settings(play: Play, old: Settings, new: Settings) -> None:
    was, changes = play.table.settings, list[Change]()
    merged = _merge(to_builtins(old), to_builtins(new), to_builtins(was), changes)
    # Only an undone edit makes the table's settings differ from the file's; a mix of the two may not hold.
    now = new if was == old or not _hold_together(merged) else convert(merged, Settings)
    play.change(settings=now)
    _tell(play, "Settings", changes)
    if now.wandering is None:
        play.change(wandering_due=None)
    elif was.wandering is None or (was.wandering.every != now.wandering.every and play.table.wandering_due):
        wandering.switch(play, on=True)
    tiring = clock.weariness(play.table)
    if tiring and now.rest != was.rest and (was.rest is None or tiring[0] <= play.table.elapsed):
        play.change(rested_at=play.table.elapsed)


def _edit_prep(play: Play, old: Prep, new: Prep) -> None:
    changes: list[Change] = []
    _merge(to_builtins(old), to_builtins(new), to_builtins(old), changes)
    play.change(prep=new)
    _tell(play, "Prepared", changes)
    _edit_threats(play, old.threats, new.threats)


def _edit_threats(play: Play, olds: dict[str, Threat], news: dict[str, Threat]) -> None:
    """A threat that is on the track keeps the time that it has left, and follows the file from then on."""
    for name, threat in news.items():
        renamed = (other for other in olds if other not in news and olds[other] == threat)
        was = name if name in olds else next(renamed, name)
        timer = next((t for t in play.table.timers if t.kind == "threat" and fold(t.name) == fold(was)), None)
        old = olds.get(was, Threat())
        if timer is None and threat.running and not old.running:
            timers.launch_threat(play, name, threat)
        elif timer and (old.every, was) != (threat.every, name):
            taken = any(fold(other.name) == fold(name) for other in play.table.timers)
            timers.put(play, timer, replace(timer, name=timer.name if taken else name, every=threat.every))


def _hold_together(merged: dict[str, Any]) -> bool:
    problems = Problems()
    try:
        settings = convert(merged, Settings)
    except ValidationError:
        return False
    check_times(settings, Prep(), problems)
    return not problems.errors and settings.system in (*BUILT_IN, *settings.systems)


def _edit_characters(play: Play, olds: Sequence[Sheet], news: Sequence[Sheet]) -> None:
    by_name = {creature.name: creature for creature in play.table.creatures}
    # A character at the table under a name that the file lacks was almost surely renamed in play.
    seated = same_characters(
        olds, [c.sheet for c in play.table.creatures if c.role == "character"], least=0.2
    )
    edited = same_characters(olds, news, dead=[c.name for c in play.table.creatures if c.status == "dead"])
    for old in olds:
        creature = by_name[seated[old.name].name] if old.name in seated else None
        new = edited.get(old.name)
        if creature and new:
            _edit_sheet(play, creature, old, new)
        elif creature:
            had = [creature.sheet.health, *(f"{n} {count}" for n, count in creature.sheet.counters.items())]
            had = [*filter(None, had), *(effect.name for effect in creature.effects)]
            play.announce(
                f"{creature.name} leaves the party" + (f" (had {', '.join(had)})" if had else ""), "mixed"
            )
            roster.remove(play, [creature])
        elif new and new != old:
            play.announce(
                f"{new.name} was edited but is not at the table; `add {new.name}` brings them in", "mixed"
            )
    known = {sheet.name for sheet in edited.values()}
    friends = {fold(creature.name): creature for creature in play.table.on_side("party")}
    for new in (sheet for sheet in news if sheet.name not in known):
        play.announce(f"{new.name} joins the party", "plain")
        if ally := friends.get(fold(new.name)):
            _edit_sheet(play, replace(ally, role="character"), Sheet(ally.name), new)
        else:
            roster.seat(play, [new], "character")


def _edit_sheet(play: Play, creature: Creature, old: Sheet, new: Sheet) -> None:
    played, changes = creature.sheet, list[Change]()
    # Where one number stands for both, editing it changes only the maximum.
    was = roster.unhurt(old)
    now = new if new.hp is not None else replace(new, hp=was.hp)
    keys = [to_builtins(sheet) | {"level": sheet.level} for sheet in (was, now, played)]
    sheet = convert(_merge(keys[0], keys[1], keys[2], changes), Sheet)
    if sheet.aspect in sheet.normal or None not in (sheet.thac0, sheet.to_hit):
        sheet = replace(sheet, aspect=new.aspect, normal=new.normal, thac0=new.thac0, to_hit=new.to_hit)
    hp = None if sheet.max_hp is None else min(sheet.max_hp, sheet.max_hp if sheet.hp is None else sheet.hp)
    play.put(replace(creature, sheet=replace(sheet, hp=hp)))
    _tell(play, creature.name, changes)
    if hp is not None and hp == played.hp and (grown := (sheet.max_hp or 0) - (played.max_hp or 0)) > 0:
        play.offer(f"heal {handle(play.table, play.table.by_id[creature.id])} {grown}")
