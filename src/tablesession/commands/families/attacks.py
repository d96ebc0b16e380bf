"""`attack`."""

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import labelled, roll_checks
from tablesession.model.creature import Creature
from tablesession.moves import timers
from tablesession.names.handles import handle, handles
from tablesession.parsing.bonuses import bonus_words
from tablesession.parsing.check_options import read_attack
from tablesession.parsing.check_order import detach_colons, take_label
from tablesession.parsing.creatures import living, nobody, read_creatures, standing
from tablesession.parsing.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules import combat
from tablesession.rules.ask import Ask
from tablesession.words.vocabulary import KEYWORDS

family = Family("Checks and dice")

_AFTER_THE_NAMES = ("with", "at", "to", ":")


@family.command(
    "attack WHO TARGET [OPTIONS]",
    "Roll to hit",
    "attack hild g2",
    "attack g1-3 hild +1",
    short="x",
    verbs=("shoots", "strikes", "stabs", "bites", "swings", "atk", "fires", "claws", "charges"),
)
def attack(call: Call) -> None:
    """OPTIONS are an ability whose bonus counts, and bonuses and penalties. A label follows `to` or a colon.
    Several attackers roll one each. After a hit, the damage is offered. Attacking pauses
    the attacker's task."""
    detach_colons(call.words)
    attackers, target = _read_attackers_and_target(call)
    label = take_label(call.words, call.table)
    abilities, options = read_attack(call.words, Ask(call.table, target))
    checks = []
    for attacker in attackers:
        ask = Ask(call.table, attacker, abilities, options=options)
        checks.append(labelled(combat.attack(ask, target), label))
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
    _put_bonuses_last(words)
    is_aimed = _pass_aim(call)
    attackers = read_creatures(words, call.table, once=True)
    _put_bonuses_last(words)
    _pass_aim(call)
    has_no_second_name = is_aimed or (words.left > 1 and words.peek() in _AFTER_THE_NAMES)
    targets = [] if has_no_second_name else call.named()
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
    if target in attackers:
        raise _named_as_both(call, attackers, target)
    return standing(living(attackers)), target


def _put_bonuses_last(words: Words) -> None:
    """As in `attack hild +2 g1`. A label stays at the end."""
    count = 0
    while more := bonus_words(words, count):
        count += more
    end = words.before("to", ":")
    if count < end:
        words.splice(end, [*words.unread[count:end], *words.unread[:count]])


def _pass_aim(call: Call) -> bool:
    """Pass the `at` of `hild at g2`, but not that of `g2 at -1`."""
    ahead = call.words.fork()
    if not ahead.pass_over("at", "on", "against") or not read_creatures(ahead, call.table):
        return False
    call.words.skip()
    return True


def _named_as_both(call: Call, attackers: list[Creature], target: Creature) -> Refusal:
    others = [attacker for attacker in attackers if attacker != target]
    names = f"{handles(call.table, others)} {handle(call.table, target)}"
    return Refusal(
        f"{target.name} is named twice, as an attacker and as the target.",
        offers=[f"attack {names} {call.words.as_typed()}".strip()],
    )


def _only_options_left(words: Words) -> bool:
    if not words.left:
        return True
    word = words.peek()
    return word in KEYWORDS or word in _AFTER_THE_NAMES or word.startswith(("+", "-"))


def _damage_dice(hitters: list[Creature]) -> str:
    """Their dice added up, or nothing if a sheet has none, so that the GM types the amount."""
    dice = []
    for hitter in hitters:
        if not hitter.sheet.damage:
            return ""
        dice.append(hitter.sheet.damage)
    return "+".join(dice)
