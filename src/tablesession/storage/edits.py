"""Bringing in what the GM changed in the party file, and nothing else, so that play is kept."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

from msgspec import Struct, ValidationError, convert, to_builtins
from msgspec.structs import replace

from tablesession.refusal import Refusal
from tablesession.rules.systems import BUILT_IN
from tablesession.storage.settings_keys import check_times
from tablesession.table import aftermath, clock, roster, timers, wandering
from tablesession.table.play import Play
from tablesession.table.settings import Party, Settings
from tablesession.table.sheet import Sheet
from tablesession.table.sheet_keys import write_sheet
from tablesession.table.state import Creature
from tablesession.table.values import Problems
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
    for name, threat in new.threat.items():
        if threat.running and not any(fold(n) == fold(name) and t.running for n, t in old.threat.items()):
            timers.launch_threat(play, name, threat)


def _hold_together(merged: dict[str, Any]) -> bool:
    problems = Problems()
    try:
        settings = convert(merged, Settings)
    except ValidationError:
        return False
    check_times(settings, problems)
    sound = not any(threat.once and threat.every for threat in settings.threat.values())
    return sound and not problems.errors and settings.system in (*BUILT_IN, *settings.systems)


def _likeness(one: Sheet, other: Sheet) -> float:
    """The share of keys on which two sheets agree, with a little for a like name."""
    ours, theirs = (write_sheet(replace(sheet, name="", hp=None)) for sheet in (one, other))
    keys = (ours.keys() | theirs.keys()) - {"name"}
    shared = sum(ours.get(key) == theirs.get(key) for key in keys) / len(keys) if keys else 1
    names = fold(one.name), fold(other.name)
    alike = names[0] in names[1] or names[1] in names[0] or SequenceMatcher(None, *names).ratio() >= 0.7
    return shared + 0.4 * alike


def _pairs(olds: Sequence[Sheet], news: Sequence[Sheet]) -> dict[str, Sheet]:
    """By old name, the new sheet of the same character: one of that name, else one much like it."""
    left = {fold(sheet.name): sheet for sheet in news}
    pairs = {old.name: left.pop(fold(old.name)) for old in olds if fold(old.name) in left}
    unpaired = [old for old in olds if old.name not in pairs][:100]
    scores = [
        (_likeness(old, new), old.name, key) for old in unpaired for key, new in list(left.items())[:100]
    ]
    for score, name, key in sorted(scores, key=lambda row: -row[0]):
        if score >= 0.5 and name not in pairs and key in left:
            pairs[name] = left.pop(key)
    return pairs


def _edit_characters(play: Play, olds: Sequence[Sheet], news: Sequence[Sheet]) -> None:
    by_name = {creature.name: creature for creature in play.table.creatures}
    seated = _pairs(olds, [c.sheet for c in play.table.creatures if c.role == "character"])
    edited = _pairs(olds, news)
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
