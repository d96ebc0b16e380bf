"""`add`: bringing monsters and allies to the table."""

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import foresee
from tablesession.model.sheet import Sheet
from tablesession.moves import roster
from tablesession.moves.roster import Recruits
from tablesession.parsing.name_notices import name_notice
from tablesession.parsing.recruits import read_recruits
from tablesession.rules.check import Throw, by_value
from tablesession.words.text import fold

family = Family("Fights")


@family.command(
    "add [ally] [COUNT] NAME [STATS]",
    "Bring in monsters or an ally",
    "add 1d4 goblin",
    "add ally Porter hp 4 str 12",
    "add 2 Giant Rat: AC 7, HD 1/2, ML 8",
    short="a",
    idioms={
        "COUNT [more] MONSTERS appear|appears|arrive|arrives|join|joins": "COUNT MONSTERS",
        "COUNT [more] MONSTERS show|shows|turn|turns up": "COUNT MONSTERS",
        "spawn [COUNT] MONSTERS": "COUNT MONSTERS",
    },
)
def add(call: Call) -> None:
    """NAME is a monster from the party file, or a new one. STATS are `KEY VALUE` pairs, or a book's stat
    line after a colon. Monsters added together share a go. An ally is part of `party`. A character of
    the party file who was removed comes back by name."""
    if sheet := _removed_character(call):
        roster.seat(call.play, [sheet], "character")
        call.play.log(f"{sheet.name} joins the party, as in the party file")
        return
    recruits = read_recruits(call.words, call.table, typed=True)
    call.reading = _recruits_in_words(recruits)
    if recruits.count.count:
        foresee(call, [by_value("", Throw(recruits.count))], call.reading)
    first_foes = not call.table.standing_foes
    call.value = len(roster.muster(call.play, recruits))
    if notice := name_notice(recruits.sheet.name):
        call.play.detail(notice)
    if recruits.role == "foe" and not call.table.fight:
        openers = ("surprise", "reaction") if first_foes else ()
        call.play.offer(*openers, "fight")


def _removed_character(call: Call) -> Sheet | None:
    """The character of the party file whom the line names, if they are not at the table."""
    name = fold(call.words.phrase())
    if any(fold(creature.name) == name for creature in call.table.creatures):
        return None
    return next((sheet for sheet in call.context.party.characters if fold(sheet.name) == name), None)


def _recruits_in_words(recruits: Recruits) -> str:
    sheet = recruits.sheet
    stats = {"hp": sheet.max_hp or sheet.hd, "AC": sheet.ac, "DV": sheet.dv, "morale": sheet.morale}
    told = ", ".join(f"{key} {value}" for key, value in stats.items() if value is not None)
    kind = recruits.role if recruits.known else f"new {recruits.role}"
    return f"Add {recruits.count} × {sheet.name} ({kind}): {told or 'no hp given'}"
