"""Whole commands that make sense on an empty prompt. Each is rehearsed, so only those that work are shown."""

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec.structs import replace

from tablesession.commands.calls import plays
from tablesession.commands.context import Context
from tablesession.model import order
from tablesession.model.creature import Creature
from tablesession.model.party import Party
from tablesession.model.table import Table
from tablesession.model.timer import Timer, TimerKind
from tablesession.moves import rest, rooms, weariness
from tablesession.names.handles import handle, handles
from tablesession.rules.registry import table_system
from tablesession.words.quoting import quote
from tablesession.words.text import fold

# The ways to do one thing. The first that works is suggested.
Wordings = Iterable[str]

_MOST_TRIED = 4  # wordings of one thing
_LARGEST_GROUP = 12  # that is rehearsed as a whole


class _Remembered:
    """Suggestions are asked for at every redraw, so those of the latest table are kept."""

    table: Table | None = None
    lines: list[str] = []
    verdicts: dict[str, bool] = {}  # whether each line was accepted


_latest = _Remembered()


def suggestions(table: Table) -> list[str]:
    if _latest.table is not table:
        if _latest.table is None or not _only_the_go_has_passed(_latest.table, table):
            _latest.verdicts = {}
        _latest.lines = _those_that_work(table, _latest.verdicts)
        _latest.table = table
    return _latest.lines


def _only_the_go_has_passed(before: Table, after: Table) -> bool:
    """Whose go it is changes which lines are tried, but not whether one of them works."""
    if before.fight is None or after.fight is None:
        return False
    return replace(before, fight=after.fight, elapsed=after.elapsed) == after


def _those_that_work(table: Table, verdicts: dict[str, bool]) -> list[str]:
    context = Context(table, Party(table.settings, (), table.rulings, table.prep))
    found = []
    for wordings in _in_a_fight(table) if table.fight else _outside_a_fight(table):
        for line in islice(wordings, _MOST_TRIED):
            if line not in verdicts:
                verdicts[line] = plays(line, context)
            if verdicts[line]:
                found.append(line)
                break
    return found


def _outside_a_fight(table: Table) -> list[Wordings]:
    if not table.on_side("party"):
        return [["add pc Hild hp 8 rolled"], ["option"]]
    party = [creature for creature in table.party if not creature.down]
    return [
        ["fight"] if table.standing_foes else _fight_here(table),
        _wait_or_race(table, party),
        _rest(table, party),
        _checks(table, party),
        _light(table, party),
        ["next"],
        [] if table.standing_foes else _prepared_foes(table),
    ]


def _fight_here(table: Table) -> Wordings:
    here = rooms.present_room(table)
    if here and rooms.is_guarded(table, here):
        return [f"fight {quote(here)}"]
    return []


def _prepared_foes(table: Table) -> Iterator[str]:
    if rooms.present_room(table):
        yield "room"
    for name in table.prep.encounters:
        if rooms.is_guarded(table, name):
            yield f"fight {quote(name)}"
    yield from _monsters(table)


def _monsters(table: Table) -> Iterator[str]:
    for name in table.prep.monsters:
        yield f"add {quote(name)}"


def _running(table: Table, kind: TimerKind) -> list[Timer]:
    running = [timer for timer in table.soonest_first if timer.running]
    return [timer for timer in running if timer.kind == kind]


def _wait_or_race(table: Table, party: list[Creature]) -> Wordings:
    if _running(table, "task"):
        return ["wait"]
    threats = _running(table, "threat")
    nimble = [creature for creature in party if _has_scores(creature, "dex")]
    if not threats or not nimble:
        return []
    quickest = max(nimble, key=_dexterity)
    soonest = threats[0]
    return [f"time {handle(table, quickest)} dex vs {quote(soonest.name)}"]


def _has_scores(creature: Creature, *abilities: str) -> bool:
    return all(ability in creature.sheet.abilities for ability in abilities)


def _dexterity(creature: Creature) -> int:
    return creature.sheet.abilities["dex"]


def _rest(table: Table, party: list[Creature]) -> Wordings:
    if rest.unfinished(table) or any(map(weariness.is_weary, party)):
        return ["rest"]
    return []


def _checks(table: Table, party: list[Creature]) -> Iterator[str]:
    example = table_system(table.settings).example
    for creature in party:
        if _has_scores(creature, "str", "dex"):
            yield f"check {handle(table, creature)} {example}"
        for skill in islice(creature.sheet.skills, 1):
            yield f"check {handle(table, creature)} {quote(skill)}"


def _light(table: Table, party: list[Creature]) -> Iterator[str]:
    if _running(table, "light"):
        return
    for creature in party:
        if _has_a_torch(creature):
            yield f"light {handle(table, creature)}"
    yield "light"


def _has_a_torch(creature: Creature) -> bool:
    tallies = creature.sheet.tallies
    return any(tallies[name] for name in tallies if "torch" in fold(name))


def _in_a_fight(table: Table) -> list[Wordings]:
    if not table.standing_foes:
        return [["end"], _monsters(table)]
    actors = [creature for creature in order.acting(table) if not creature.down]
    enemy = _first_enemy(table, actors[0]) if actors else None
    if not enemy:
        return [["next"], ["end"]]
    target = handle(table, enemy)
    return [
        _attacks(table, actors, target),
        _called_initiative(table),
        _harm(actors[0], enemy, target),
        ["next"],
        _morale(table),
    ]


def _attacks(table: Table, actors: list[Creature], target: str) -> Iterator[str]:
    """A group attacks together. Where attacks are skill checks, a skill may have to be named."""
    first = actors[0]
    group = [actor for actor in actors if actor.kind == first.kind]
    if first.kind and 1 < len(group) <= _LARGEST_GROUP:
        yield f"attack {handles(table, group)} {target}"
    for actor in actors:
        attack = f"attack {handle(table, actor)} {target}"
        yield attack
        for skill in islice(actor.sheet.skills, 1):
            yield f"{attack} {quote(skill)}"


def _harm(actor: Creature, enemy: Creature, target: str) -> Iterator[str]:
    if dice := actor.sheet.all_attacks[0].damage:
        yield f"damage {target} {dice}"
    yield f"damage {target} 1d6"
    if enemy.side != "party":
        yield f"flee {target}"  # for one with no hit points


def _morale(table: Table) -> Iterator[str]:
    """Foes who have seen one of their own fall may break."""
    standing = table.standing_foes
    has_lost_someone = any(creature.down for creature in table.on_side(standing[0].side))
    shaken = [creature for creature in standing if creature.sheet.morale is not None]
    if has_lost_someone and 0 < len(shaken) <= _LARGEST_GROUP:
        yield f"morale {handles(table, shaken)}"


def _first_enemy(table: Table, actor: Creature) -> Creature | None:
    for creature in table.creatures:
        is_standing = creature.here and not creature.down
        if is_standing and creature.side != actor.side:
            return creature
    return None


def _called_initiative(table: Table) -> Iterator[str]:
    """For those of the party whose initiative was rolled for them."""
    rolled = table.fight.rolled if table.fight else ()
    for creature in table.among(rolled):
        if creature.side == "party":
            yield f"init {handle(table, creature)} 4"
