"""The referee's rolls: morale, reaction, surprise and plain chance."""

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import roll_checks
from tablesession.model.creature import Creature
from tablesession.names.labels import label
from tablesession.parsing.check_options import read_bonus
from tablesession.parsing.creatures import nobody, standing
from tablesession.parsing.values import a_chance
from tablesession.rules import referee
from tablesession.words.vocabulary import KEYWORDS

family = Family("Checks and dice")


@family.command("morale WHO", "Test whether they hold or break", "morale goblins")
def morale(call: Call) -> None:
    """2d6 at or under `morale` holds. Those with the same score share one roll."""
    who = standing(call.who())
    bonus = _bonuses(call)
    bands = _by_morale(who)
    if not bands:
        raise who[0].sheet.lacks("morale", 7)
    checks = []
    for score, band in bands.items():
        checks.append(referee.morale(label(band), score, bonus))
    roll_checks(call, checks)


def _by_morale(who: list[Creature]) -> dict[int, list[Creature]]:
    bands: dict[int, list[Creature]] = {}
    for creature in who:
        score = creature.sheet.morale
        if score is not None:
            bands.setdefault(score, []).append(creature)
    return bands


@family.command("reaction [WHO]", "Roll how strangers take to the party", "reaction", "reaction wren")
def reaction(call: Call) -> None:
    """2d6, plus a bonus for the Cha of whoever does the talking."""
    who = call.named()
    word = call.words.peek()
    is_like_a_name = word.isalpha() and word not in KEYWORDS
    if not who and is_like_a_name:
        raise nobody(call.words, call.table)
    speaker = call.one(who) if who else None
    bonus = _bonuses(call)
    roll_checks(call, [referee.reaction(speaker, bonus)])
    is_hostile = call.outcome in ("attacks", "hostile")
    if is_hostile and _a_fight_could_start(call):
        call.play.offer("fight")


@family.command("surprise", "Roll which side is surprised", "surprise", "surprise = 2 5")
def surprise(call: Call) -> None:
    """A d6 for the party, then one for the foes; 1 or 2 is surprised."""
    call.finish()
    roll_checks(call, [referee.surprise()])
    if _a_fight_could_start(call):
        call.play.offer("reaction", "fight")


@family.command("chance [N in M]", "Roll a plain chance, 2 in 6 unless named", "chance", "chance 1 in 8")
def chance(call: Call) -> None:
    typed = call.words.read() or "2 in 6"
    check = referee.chance(*a_chance(typed))
    roll_checks(call, [check])


def _a_fight_could_start(call: Call) -> bool:
    return call.table.fight is None and bool(call.table.standing_foes)


def _bonuses(call: Call) -> int:
    total = 0
    while (bonus := read_bonus(call.words)) is not None:
        total += bonus
    call.finish()
    return total
