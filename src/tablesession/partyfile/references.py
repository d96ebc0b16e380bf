"""Checking what one part of a party file says about another: encounters' monsters, and rulings."""

from functools import partial
from itertools import islice

from tablesession.model.creature import Creature
from tablesession.model.party import Party
from tablesession.model.table import Table
from tablesession.moves.roster import Recruits
from tablesession.parsing.adding.recruits import read_recruits
from tablesession.parsing.adding.stat_words import recruit_words
from tablesession.parsing.checks.reader import try_ruling
from tablesession.parsing.settings.time_values import check_moment
from tablesession.parsing.values import Problems, shown
from tablesession.parsing.who.name_notices import name_notice
from tablesession.refusal import Refusal
from tablesession.words.spelling import did_you_mean
from tablesession.words.text import fold

_MOST_RULINGS_TRIED = 100


def check_references(party: Party, problems: Problems) -> None:
    table = _trial_table(party)
    _check_names(party, problems)
    for name, encounter in party.prep.written.encounters.items():
        for monsters in encounter.monsters:
            _check_monsters(table, monsters, f"encounter {shown(name)}, monsters", problems)
    for name, threat in party.prep.written.threats.items():
        for monsters in threat.monsters:
            _check_monsters(table, monsters, f"threat {shown(name)}, monsters", problems)
        if threat.once:
            problems.read(
                f"threat {shown(name)}, in", threat.once, partial(check_moment, clock=party.settings.clock)
            )
    if not problems.errors:
        _check_rulings(table, problems)


def _trial_table(party: Party) -> Table:
    creatures = []
    for number, sheet in enumerate((*party.characters, *party.retainers), 1):
        creatures.append(Creature(number, sheet))
    return Table(
        settings=party.settings,
        rulings=party.rulings,
        creatures=tuple(creatures),
        prep=party.prep,
    )


def _check_names(party: Party, problems: Problems) -> None:
    sheets = {
        "character": party.characters,
        "retainer": party.retainers,
        "monster": party.prep.written.monsters.values(),
    }
    for kind, of_the_kind in sheets.items():
        for sheet in of_the_kind:
            if notice := name_notice(sheet.name):
                problems.notices.append(f"{kind} {shown(sheet.name)}, name: {notice}")
    taken = {fold(sheet.name) for sheet in party.characters}
    for sheet in party.retainers:
        if fold(sheet.name) in taken:
            problems.add(f"retainer {shown(sheet.name)}", "a character has this name too. Give each its own.")


def _check_monsters(table: Table, monsters: str, place: str, problems: Problems) -> None:
    """An encounter's monsters must read as an `add` line does."""

    def some_recruits(text: str) -> Recruits:
        return read_recruits(recruit_words(text), table, notices=problems.notices)

    recruits = problems.read(place, monsters, some_recruits)
    if recruits is None or recruits.known:
        return
    sheet = recruits.sheet
    if sheet.max_hp or sheet.hd:
        return
    slip = did_you_mean(sheet.name, table.prep.monsters)
    problems.notices.append(f"{place}: {shown(monsters)} is no [[monster]], so has no hp.{slip}")


def _check_rulings(table: Table, problems: Problems) -> None:
    """A bad ruling is only pointed out, as the sheets that it needs may yet change."""
    for name in islice(table.rulings, _MOST_RULINGS_TRIED):
        try:
            try_ruling(table, name)
        except Refusal as refusal:
            problems.notices.append(f"[rulings], {name}: {refusal}")
