"""Casting in a game where a spell is kept until its check fails."""

from tablesession.commands.bookkeeping.spell_aims import Aim, take_effect
from tablesession.commands.checking.rolling import foresee, has_passed, roll_checks
from tablesession.commands.command import Call
from tablesession.model.character_class import by_class
from tablesession.model.creature import Creature
from tablesession.moves import packs
from tablesession.names.handles import handle
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules.ask import Ask, Option
from tablesession.rules.registry import table_system
from tablesession.words.quoting import quote

_DC_BEFORE_THE_TIER = 10
_EDGES_AS_SAID = {"with advantage": "adv", "with disadvantage": "dis", "adv": "adv", "dis": "dis"}
_TIERS = range(1, 6)


def lift_check(words: Words) -> tuple[Option, ...]:
    """Take out `tier 2` or `dc 12`, and any `adv` or `dis`. Beside a save, the dc is the save's."""
    has_a_save = words.has("save", "saves")
    at = words.before("tier") if has_a_save else words.before("tier", "dc")
    if at == words.left:
        return ()
    number = Words(words.peek(at + 1).rstrip(",")).number(f"Which {words.peek(at)}?")
    dc = number + _DC_BEFORE_THE_TIER if words.peek(at) == "tier" else number
    start = at - 1 if at and words.peek(at - 1) in (",", "at", "vs") else at
    words.splice(at + 2 - start, skip=start)
    edge = words.lift(*_EDGES_AS_SAID)
    if words.last == ",":
        words.split_off(words.left - 1)
    return (Option("dc", dc), Option(_EDGES_AS_SAID[edge])) if edge else (Option("dc", dc),)


def cast_by_check(call: Call, caster: Creature, spell: str, aim: Aim, options: tuple[Option, ...]) -> None:
    call.play.log(f"{caster.name} casts {spell}{aim.told}")
    if not options:
        _take_as_passed(call, caster, spell, aim)
        return
    ability = by_class(caster.sheet.class_, call.table.settings.customs.spell_check)
    if ability is None:
        raise Refusal(f"The game names no ability for {caster.name}'s spells. Roll a `check`, then `cast`.")
    check = table_system(call.table.settings).build(Ask(call.table, caster, (ability,), options=options))
    [result] = roll_checks(call, [check])
    if has_passed(result):
        call.play.roller.follow_up()
        take_effect(call, aim)
        foresee(call, [check])  # the same preview whether it passes or not
    else:
        packs.use_one(call.play, caster, spell)
        call.play.detail(f"{spell} is lost until after a night", "bad")


def _take_as_passed(call: Call, caster: Creature, spell: str, aim: Aim) -> None:
    """With no dc, the player has judged the roll."""
    if call.play.roller.has_total:
        swaps = [(spell, f"{spell} tier {tier}") for tier in _TIERS]
        raise Unfinished("If that is the spell's check, add its `tier N` or `dc N`.", swaps=swaps)
    call.play.detail("It is kept, unless its check failed", "quiet")
    take_effect(call, aim)
    call.play.offer(f"spend {handle(call.table, caster)} 1 {quote(spell)}")
