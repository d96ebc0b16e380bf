"""`damage` and `heal`."""

from collections.abc import Callable

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import roll_for_value
from tablesession.dice.notation import Dice, parse_dice
from tablesession.model.creature import Creature
from tablesession.moves import health
from tablesession.moves.play import Play
from tablesession.names.labels import label
from tablesession.parsing.creatures import nobody
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.rolls import working

family = Family("Creatures")

_Move = Callable[[Play, list[Creature], int], None]


@family.command("damage WHO DICE", "Take hit points away", "damage g2 5", "damage g1,g3 2d6", short="d")
def damage(call: Call) -> None:
    """Several creatures share one roll. At 0 or less a foe is down and skipped; a character is down and
    keeps their go."""
    _shift_hit_points(call, "takes", health.damage)


@family.command("heal WHO DICE", "Give hit points back, up to the maximum", "heal hild 1d6+1", short="h")
def heal(call: Call) -> None:
    _shift_hit_points(call, "heals", health.heal)


def _shift_hit_points(call: Call, verb: str, move: _Move) -> None:
    who = call.who("a word")
    deed = f"{label(who)} {verb}"
    if not call.words.left:
        raise Unfinished(f"{deed} how much? Give a number or dice.")
    dice = _read_amount(call, who)
    roll = roll_for_value(call, dice, f"{deed} {dice}", any_total=True)
    amount = max(roll.total, 0)
    call.value = amount
    move(call.play, who, amount)
    if dice.count:
        call.play.detail(working(roll), "quiet")


def _read_amount(call: Call, who: list[Creature]) -> Dice:
    word = call.words.peek()
    is_like_a_name = word.isalpha() and word != "d"  # a lone d is dice that are still being typed
    if is_like_a_name and who == call.selected:
        raise nobody(call.words, call.table)
    dice = parse_dice(call.words.read())
    if dice.most < 0:
        raise Refusal("Give the amount without a minus: `damage` takes away, and `heal` gives back.")
    return dice
