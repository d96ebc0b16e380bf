"""Notes under keys that this release reserves, in a game that an earlier one last opened."""

from msgspec.structs import replace

from tablesession.model.party import Party
from tablesession.model.table import Table
from tablesession.moves.play import Play
from tablesession.parsing.sheets.natural_notes import notes_for
from tablesession.parsing.sheets.sheet_keys import put_keys, revive_notes
from tablesession.parsing.values import Problems


def with_notes_revived(party: Party) -> Party:
    return replace(party, characters=tuple(map(revive_notes, party.characters)))


def revive_at_the_table(play: Play) -> None:
    revived = []
    for creature in play.table.creatures:
        sheet = revive_notes(creature.sheet)
        gone = [key for key in creature.sheet.extra if key not in sheet.extra]
        keys = [key for key in gone if not notes_for(key, sheet.extra)]
        if keys:
            play.announce(f"{creature.name}: {', '.join(keys)} now in play, and no longer a note", "plain")
        if sheet != creature.sheet:
            revived.append(replace(creature, sheet=sheet))
    play.put(*revived)


def unreadable_from_play(table: Table, party: Party) -> list[str]:
    """Notices about the notes that stay notes. Those from the party file are left to its reader."""
    sheets = [*party.characters, *party.prep.monsters.values()]
    in_the_file = {repr(note) for sheet in sheets for note in sheet.extra.items()}
    problems = Problems()
    for creature in table.creatures:
        notes = dict(note for note in creature.sheet.extra.items() if repr(note) not in in_the_file)
        put_keys(creature.sheet, notes, creature.name, problems)
    return problems.notices
