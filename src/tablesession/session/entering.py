"""What is kept of a played line, so that `fix` can play it again."""

from msgspec.structs import replace

from tablesession.commands import interpreter
from tablesession.history.played import Entered, Face


def entered_from(attempt: "interpreter.Attempt", edition: int | None) -> Entered:
    call = attempt.call
    faces = [Face(*purpose, shown) for purpose, shown in call.play.roller.thrown]
    entered = Entered(attempt.line, attempt.with_dice(), dice=faces, edition=edition)
    if call.context.selected not in call.context.table.by_id:
        return entered
    (selected,) = call.context.table.among([call.context.selected])
    return replace(entered, selected=selected.id, selected_name=selected.name)
