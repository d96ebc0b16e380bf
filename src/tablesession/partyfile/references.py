"""Checking what one part of a party file says about another: encounters' monsters, and rulings."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

from msgspec import json

from tablesession.model.creature import Creature
from tablesession.model.party import Party
from tablesession.model.prep import Prep
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.parsing.adding.recruits import read_entry
from tablesession.parsing.checks.reader import try_ruling
from tablesession.parsing.settings.time_values import check_moment
from tablesession.parsing.values import Problems, shown
from tablesession.parsing.who.name_notices import name_notice
from tablesession.partyfile.read_cache import cached_read
from tablesession.refusal import Refusal
from tablesession.words.name_index import Indexed, NameIndex
from tablesession.words.spelling import did_you_mean
from tablesession.words.text import fold

_MOST_RULINGS_TRIED = 100


def check_references(party: Party, prep: Prep, problems: Problems) -> None:
    """`prep` has that of the included files too."""
    _check_encounters(party, prep, problems)
    check_its_moment = partial(check_moment, clock=party.settings.clock)
    for name, threat in party.prep.threats.items():
        if threat.once:
            problems.read(f"threat {shown(name)}, in", threat.once, check_its_moment)
    if not problems.errors:
        _check_rulings(_trial_table(party, party.members, prep), problems)


def _trial_table(party: Party, sheets: Iterable[Sheet], prep: Prep) -> Table:
    creatures = tuple(Creature(number, sheet) for number, sheet in enumerate(sheets, 1))
    return Table(party.settings, party.rulings, creatures=creatures, prep=prep)


def check_names(party: Party, problems: Problems) -> None:
    sheets = {
        "character": party.characters,
        "retainer": party.retainers,
        "monster": party.prep.monsters.values(),
    }
    for kind, of_the_kind in sheets.items():
        for sheet in of_the_kind:
            if notice := name_notice(sheet.name):
                problems.notices.append(f"{kind} {shown(sheet.name)}, name: {notice}")
    taken = {fold(sheet.name) for sheet in party.characters}
    for sheet in party.retainers:
        if fold(sheet.name) in taken:
            problems.add(f"retainer {shown(sheet.name)}", "a character has this name too. Give each its own.")


def _check_encounters(party: Party, prep: Prep, problems: Problems) -> None:
    """What an included file does to an encounter is only pointed out, so that it never bars opening."""
    found = _try_encounters(party, prep)
    alone = _try_encounters(party, party.prep) if found.errors else found
    own_errors = set(alone.errors)
    problems.errors += [error for error in found.errors if error in own_errors]
    problems.notices += found.notices + [error for error in found.errors if error not in own_errors]


def _try_encounters(party: Party, prep: Prep) -> Problems:
    """Of an included monster, it is enough to know that it is there."""
    monsters = dict.fromkeys(prep.monsters, Sheet("Monster")) | dict(party.prep.monsters)
    indexed = Indexed({}, monsters, NameIndex(monsters))
    table = _trial_table(party, (), Prep(indexed, classes=prep.classes))
    circumstances = hash(json.encode((party.settings, monsters, prep.classes)))
    problems = Problems()
    for place, written in _monsters_named(party.prep):
        found = Problems()
        cached_read((circumstances, written), partial(_try_monsters, table, written), found)
        problems.errors += [place + error for error in found.errors]
        problems.notices += [f"{place}: {notice}" for notice in found.notices]
    return problems


def _monsters_named(prep: Prep) -> Iterator[tuple[str, str]]:
    """Each after its place in the file."""
    for name, encounter in prep.encounters.items():
        for written in encounter.monsters:
            yield f"encounter {shown(name)}, monsters", written
    for name, threat in prep.threats.items():
        for written in threat.monsters:
            yield f"threat {shown(name)}, monsters", written


def _try_monsters(table: Table, written: str, problems: Problems) -> None:
    """They must read as an `add` line does."""
    groups = problems.read("", written, partial(read_entry, table=table, notices=problems.notices))
    for recruits in groups or ():
        sheet = recruits.sheet
        if not (recruits.known or sheet.max_hp or sheet.hd):
            slip = did_you_mean(sheet.name, table.prep.monsters)
            problems.notices.append(f"{shown(written)} is no [[monster]], so has no hp.{slip}")


def _check_rulings(table: Table, problems: Problems) -> None:
    """A bad ruling is only pointed out, as the sheets that it needs may yet change."""
    for name in islice(table.rulings, _MOST_RULINGS_TRIED):
        try:
            try_ruling(table, name)
        except Refusal as refusal:
            problems.notices.append(f"[rulings], {name}: {refusal}")
