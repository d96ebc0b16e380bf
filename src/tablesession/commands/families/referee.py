"""The referee's rolls: morale, reaction, surprise and plain chance."""

from tablesession.commands.command import Call, Family
from tablesession.commands.families.attacks import standing
from tablesession.commands.rolling import roll_checks
from tablesession.model.creature import Creature
from tablesession.names.creatures import label
from tablesession.parsing.check_options import read_bonus
from tablesession.parsing.creatures import nobody
from tablesession.parsing.values import a_chance
from tablesession.rules import referee
from tablesession.words.vocabulary import KEYWORDS

family = Family("Checks and dice")


@family.command("morale WHO", "Test whether they hold or break", "morale goblins")
def morale(call: Call) -> None:
    """2d6 at or under `morale` holds. Those with the same score share one roll."""
    who, bonus = standing(call.who()), _bonuses(call)
    bands: dict[int, list[Creature]] = {}
    for creature in who:
        if creature.sheet.morale is not None:
            bands.setdefault(creature.sheet.morale, []).append(creature)
    if not bands:
        raise who[0].sheet.lacks("morale", 7)
    roll_checks(call, [referee.morale(label(band), score, bonus) for score, band in bands.items()])


@family.command("reaction [WHO]", "Roll how strangers take to the party", "reaction", "reaction wren")
def reaction(call: Call) -> None:
    """2d6, plus a bonus for the Cha of whoever does the talking."""
    who = call.named()
    if not who and call.words.peek().isalpha() and call.words.peek() not in KEYWORDS:
        raise nobody(call.words, call.table)
    roll_checks(call, [referee.reaction(call.one(who) if who else None, _bonuses(call))])
    if call.outcome in ("attacks", "hostile") and call.table.standing_foes and not call.table.fight:
        call.play.offer("fight")


@family.command("surprise", "Roll which side is surprised", "surprise", "surprise = 2 5")
def surprise(call: Call) -> None:
    """A d6 for the party, then one for the foes; 1 or 2 is surprised."""
    call.finish()
    roll_checks(call, [referee.surprise()])
    if call.table.standing_foes and not call.table.fight:
        call.play.offer("reaction", "fight")


@family.command("chance [N in M]", "Roll a plain chance, 2 in 6 unless named", "chance", "chance 1 in 8")
def chance(call: Call) -> None:
    roll_checks(call, [referee.chance(*a_chance(call.words.read() or "2 in 6"))])


def _bonuses(call: Call) -> int:
    total = 0
    while (bonus := read_bonus(call.words)) is not None:
        total += bonus
    call.finish()
    return total
