"""What the death saves among some rolls do to those who are down."""

from collections.abc import Mapping

from tablesession.commands.command import Call
from tablesession.commands.rolling import has_passed
from tablesession.moves import health, perils
from tablesession.rules.check import Result


def count_death_saves(call: Call, results: Mapping[int, Result]) -> None:
    """A natural 20 brings one back with a hit point, and a natural 1 counts twice."""
    for creature in call.table.among(results):
        result = results[creature.id]
        if not result.check.is_a_death_save or not creature.down:
            continue
        natural = result.rolls[0].natural
        if natural == 20:
            health.heal(call.play, [creature], 1 - (creature.sheet.hp or 0), "natural 20")
        elif natural == 1:
            perils.count_death_save(call.play, creature, passed=False, times=2)
        else:
            perils.count_death_save(call.play, creature, passed=has_passed(result))
