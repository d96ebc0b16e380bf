"""What saves do beyond passing or failing: death saves are counted, and concentration may break."""

from collections.abc import Mapping

from tablesession.commands.checking.rolling import has_passed
from tablesession.commands.command import Call
from tablesession.model.creature import Creature
from tablesession.moves import health, perils
from tablesession.names.handles import handle
from tablesession.rules.check import Result
from tablesession.words.quoting import quote
from tablesession.words.text import fold


def count_death_saves(call: Call, results: Mapping[int, Result]) -> None:
    """A natural 20 brings one back with a hit point, and a natural 1 counts twice."""
    for creature in call.table.among(results):
        result = results[creature.id]
        _offer_to_end_concentration(call, creature, result)
        if not result.check.is_a_death_save or not creature.down:
            continue
        natural = result.rolls[0].natural
        if natural == 20:
            health.heal(call.play, [creature], 1 - (creature.sheet.hp or 0), "natural 20")
        elif natural == 1:
            perils.count_death_save(call.play, creature, passed=False, times=2)
        else:
            perils.count_death_save(call.play, creature, passed=has_passed(result))


def _offer_to_end_concentration(call: Call, creature: Creature, result: Result) -> None:
    if "save against con" not in result.check.title or has_passed(result):
        return
    for effect in creature.effects:
        if fold(effect.name).startswith("concentrat"):
            call.play.offer(f"clear {handle(call.table, creature)} {quote(effect.name)}")
