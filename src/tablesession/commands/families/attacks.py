"""`attack`."""

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import roll_checks
from tablesession.model.creature import Creature
from tablesession.moves import timers
from tablesession.names.creatures import handle, label
from tablesession.parsing.check_options import read_attack
from tablesession.parsing.creatures import nobody
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules import combat
from tablesession.rules.ask import Ask
from tablesession.words.vocabulary import KEYWORDS

family = Family("Checks and dice")


@family.command(
    "attack WHO TARGET [OPTIONS]", "Roll to hit", "attack hild g2", "attack g1-3 hild +1", short="x"
)
def attack(call: Call) -> None:
    """OPTIONS are an ability whose bonus counts, and bonuses and penalties. Several attackers roll one
    each. After a hit, the damage is offered. Attacking pauses the attacker's task."""
    words = call.words
    attackers, targets = call.named(), call.named()
    only_options_left = not words.left or words.peek() in KEYWORDS or words.peek()[:1] in ("+", "-")
    if attackers and not targets and call.selected and only_options_left:
        attackers, targets = call.selected, attackers
    if not targets:
        raise nobody(words, call.table) if words.left or not attackers else Unfinished("Attack whom?")
    target = call.one(targets)
    if attackers == targets:
        raise Unfinished(f"Whom does {target.name} attack? Name someone else.")
    attackers = standing(attackers)
    abilities, options = read_attack(words, Ask(call.table, target))
    results = roll_checks(
        call, [combat.attack(Ask(call.table, who, abilities, options=options), target) for who in attackers]
    )
    hitters = [who for who, result in zip(attackers, results, strict=True) if result.outcome == "hit"]
    if hitters:
        dice = [who.sheet.damage or "" for who in hitters]
        call.play.offer(f"damage {handle(call.table, target)} {'+'.join(dice) if all(dice) else ''}")
    timers.interrupt(call.play, [who.id for who in attackers])


def standing(creatures: list[Creature]) -> list[Creature]:
    if upright := [creature for creature in creatures if not (creature.role == "foe" and creature.down)]:
        return upright
    raise Refusal(f"{label(creatures)}: down. Name someone who is standing.")
