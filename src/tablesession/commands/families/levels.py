"""`level`: going up a level."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.commands.checking.rolling import foresee
from tablesession.commands.command import Call, Family
from tablesession.dice.notation import LARGEST, parse_dice
from tablesession.dice.terms import Dice, die, modifier
from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.moves import levels
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.parsing.typed.dice import read_dice
from tablesession.refusal import Refusal
from tablesession.rules.check import Check, Throw, resolve
from tablesession.rules.registry import ability_bonus
from tablesession.words.rolls import working

family = Family("Creatures")

_HIGHEST_LEVEL = 999
_ANY_DIE = die(100)  # stands for a real die that the sheet does not name


@family.command(
    "level WHO [DIE]",
    "Go up a level, and roll for hit points",
    "level hild",
    "level hild d8",
    "level hild d8 = 5",
    idioms={
        "WHO gains|gain|gets|get a|one level": "WHO",
        "WHO goes|go|went up a|one level": "WHO",
        "WHO reach|reaches level NUMBER": "WHO to NUMBER",
    },
)
def level(call: Call) -> None:
    """DIE is the sheet's `hit_die` unless it is typed. The roll and the Con bonus, or 1 if that is more,
    are added to both hit points. With no die and no real roll after `=`, only the level rises."""
    call.words.pass_over("up")
    who = call.who("a number", avoid=("up",))
    call.words.pass_over("up")
    _pass_the_level_reached(call, who)
    typed = _read_die(call, who)
    call.finish()
    risen = [_risen(call, creature, typed) for creature in who]
    call.play.put(*risen)
    has_gained_nothing = call.value is None and risen[0].sheet.max_hp == who[0].sheet.max_hp
    if len(who) == 1 and has_gained_nothing and who[0].sheet.max_hp:
        call.play.offer(f"fix 1 level {handles(call.table, who)} d8")
    if len(who) > 1:
        call.reading = f"{label(who)} each go up a level"
        call.odds = None
        call.value = None


def _pass_the_level_reached(call: Call, who: Sequence[Creature]) -> None:
    """`to level 3` adds nothing, if that is the next."""
    words = call.words
    if not words.take("to level", "to"):
        return
    level = words.number("Up to which level?")
    if any(creature.sheet.level + 1 != level for creature in who):
        names = handles(call.table, who)
        reason = "`level` goes up by one, and `set` changes the level alone."
        raise Refusal(reason, offers=[f"level {names}", f"set {names} level {level}"])


def _read_die(call: Call, who: Sequence[Creature]) -> Dice | None:
    call.words.pass_small(",", "and", "with", "for", "a", "rolls", "rolling", "rolled", "gains", "hp")
    if not call.words.left:
        return None
    dice = read_dice(call.words)
    if dice.count:
        return dice
    names = handles(call.table, who)
    raise Refusal(
        "`level` goes up by one. A real roll comes after =, and `set` changes the level alone.",
        offers=[f"level {names} = {dice}", f"set {names} level {dice}"],
    )


def _a_level_higher(table: Table, creature: Creature) -> Creature:
    sheet = creature.sheet
    if creature.status == "dead":
        raise Refusal(f"{creature.name} is dead, and gains no level.")
    if sheet.level >= _HIGHEST_LEVEL:
        raise Refusal(f"{creature.name} is at level {sheet.level}, which is the highest.")
    risen = replace(creature, sheet=replace(sheet, level=sheet.level + 1))
    if creature.side == "foes":
        return risen
    return levels.as_its_class_has_it(table, risen)


def _risen(call: Call, before: Creature, typed: Dice | None) -> Creature:
    """A level higher, and with its new hit points."""
    play = call.play
    creature = _a_level_higher(call.table, before)
    sheet = creature.sheet
    title = f"{sheet.name} reaches level {sheet.level}"
    dice = typed or _hit_die(call, creature)
    play.announce(title, "good")
    if creature.is_open_friend:
        play.chronicle(f"{sheet.name} reached level {sheet.level}")
    if sheet.max_hp != before.sheet.max_hp:
        play.detail(f"hit points {sheet.health}, from the class")
    elif sheet.hp is None or sheet.max_hp is None:
        play.detail("no hit points are on the sheet, so none are rolled", "quiet")
    elif dice is None:
        play.detail(f"the sheet has no hit die, so the hit points stay at {sheet.health}", "mixed")
    else:
        gain, told = _gain(call, creature, dice, title)
        grown = sheet.with_hit_points(sheet.hp + gain, min(sheet.max_hp + gain, LARGEST))
        play.detail(f"{told}: +{gain} hp, now {grown.health}")
        return replace(creature, sheet=grown)
    return creature


def _hit_die(call: Call, creature: Creature) -> Dice | None:
    if creature.sheet.hit_die:
        return parse_dice(creature.sheet.hit_die)
    roller = call.play.roller
    return _ANY_DIE if roller.faces_left or roller.has_total else None


def _gain(call: Call, creature: Creature, dice: Dice, title: str) -> tuple[int, str]:
    """The new hit points, and their working."""
    sheet = creature.sheet
    adds_con = dice.count > 0 and sheet.has_bonus("con")  # a high level's fixed gain has no bonus
    bonus = ability_bonus(call.table.settings, sheet, "con") if adds_con else 0
    throw = Throw(dice.plus(modifier(bonus, "Con")) if bonus else dice)
    check = Check(title, (throw,), lambda values: str(max(values[0], 1)))
    result = resolve(check, call.play.roller)
    gain = int(result.outcome)
    call.value = gain
    if dice.count and not result.rolls[0].faces:
        return gain, _called_total(call, creature, gain, bonus)
    if dice is _ANY_DIE:
        rolled = result.values[0] - bonus
        return gain, f"{rolled} rolled, Con {bonus:+}"
    foresee(call, [check])
    return gain, working(result.rolls[0])


def _called_total(call: Call, creature: Creature, total: int, bonus: int) -> str:
    """As in any roll, it has the player's bonus in it. They may have called the bare die."""
    if not bonus:
        return f"total {total} (typed)"
    call.play.offer(f"fix 1 level {handles(call.table, [creature])} = {total}")
    return f"total {total} (typed), taken to include Con {bonus:+}"
