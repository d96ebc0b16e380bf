"""`attack`."""

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import roll_checks
from tablesession.model.creature import Creature
from tablesession.moves import timers
from tablesession.names.handles import handle
from tablesession.parsing.check_options import read_attack
from tablesession.parsing.creatures import nobody, standing
from tablesession.parsing.line import Words
from tablesession.refusal import Unfinished
from tablesession.rules import combat
from tablesession.rules.ask import Ask
from tablesession.words.vocabulary import KEYWORDS

family = Family("Checks and dice")


@family.command(
    "attack WHO TARGET [OPTIONS]",
    "Roll to hit",
    "attack hild g2",
    "attack g1-3 hild +1",
    short="x",
    verbs=("shoots", "strikes", "stabs", "bites", "swings"),
)
def attack(call: Call) -> None:
    """OPTIONS are an ability whose bonus counts, and bonuses and penalties. Several attackers roll one
    each. After a hit, the damage is offered. Attacking pauses the attacker's task."""
    attackers, target = _read_attackers_and_target(call)
    abilities, options = read_attack(call.words, Ask(call.table, target))
    checks = []
    for attacker in attackers:
        ask = Ask(call.table, attacker, abilities, options=options)
        checks.append(combat.attack(ask, target))
    results = roll_checks(call, checks, [[attacker] for attacker in attackers])
    hitters = []
    for attacker, result in zip(attackers, results, strict=True):
        if result.outcome == "hit":
            hitters.append(attacker)
    if hitters:
        call.play.offer(f"damage {handle(call.table, target)} {_damage_dice(hitters)}")
    timers.interrupt(call.play, [attacker.id for attacker in attackers])


def _read_attackers_and_target(call: Call) -> tuple[list[Creature], Creature]:
    """With someone selected, a lone name is the target."""
    words = call.words
    attackers = call.named()
    targets = call.named()
    is_a_lone_name = attackers and not targets and _only_options_left(words)
    if is_a_lone_name and call.selected:
        targets = attackers
        attackers = call.selected
    if not targets:
        if attackers and not words.left:
            raise Unfinished("Attack whom?")
        raise nobody(words, call.table)
    target = call.one(targets)
    if attackers == targets:
        raise Unfinished(f"Whom does {target.name} attack? Name someone else.")
    return standing(attackers), target


def _only_options_left(words: Words) -> bool:
    if not words.left:
        return True
    word = words.peek()
    return word in KEYWORDS or word.startswith(("+", "-"))


def _damage_dice(hitters: list[Creature]) -> str:
    """Their dice added up, or nothing if a sheet has none, so that the GM types the amount."""
    dice = []
    for hitter in hitters:
        if not hitter.sheet.damage:
            return ""
        dice.append(hitter.sheet.damage)
    return "+".join(dice)
