"""`away`, `dead` and `back`."""

from msgspec.structs import replace

from tablesession.commands.command import Call, Family
from tablesession.model.creature import Status
from tablesession.names.creatures import label
from tablesession.parsing.creatures import Among, present
from tablesession.refusal import Refusal

family = Family("Creatures")


@family.command("away WHO", "Set someone aside for now", "away mab")
def away(call: Call) -> None:
    """They keep their sheet, but have no go and are no part of `party` until `back`."""
    _set_status(call, "away")


@family.command("dead WHO", "Mark someone as dead", "dead osric")
def dead(call: Call) -> None:
    """They keep their sheet, but have no go and are no part of `party` until `back`."""
    _set_status(call, "dead")


@family.command("back WHO", "Bring back someone who is away or dead", "back mab")
def back(call: Call) -> None:
    """`back party` ends an absence; it raises the dead only if nobody is away."""
    _set_status(call, "here", lambda several: [c for c in several if c.status == "away"] or several)


def _set_status(call: Call, status: Status, among: Among = present) -> None:
    named = call.who(among=among)
    call.finish()
    who = [creature for creature in named if creature.status != status]
    if not who:
        raise Refusal(f"{label(named)}: {status} already.")
    call.play.put(*(replace(creature, status=status) for creature in who))
    call.play.log(
        f"{label(who)}: {'back' if status == 'here' else status}", "bad" if status == "dead" else "plain"
    )
