"""`damage` and `heal`."""

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import roll_for_value
from tablesession.dice.notation import LARGEST, parse_dice
from tablesession.moves.play import with_sheet
from tablesession.names.creatures import label
from tablesession.parsing.creatures import nobody
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.rolls import working

family = Family("Creatures")


@family.command("damage WHO DICE", "Take hit points away", "damage g2 5", "damage g1,g3 2d6", short="d")
def damage(call: Call) -> None:
    """Several creatures share one roll. At 0 or less a foe is down and skipped; a character is down and
    keeps their go."""
    _shift_hit_points(call, "takes", -1)


@family.command("heal WHO DICE", "Give hit points back, up to the maximum", "heal hild 1d6+1", short="h")
def heal(call: Call) -> None:
    _shift_hit_points(call, "heals", 1)


def _shift_hit_points(call: Call, verb: str, sign: int) -> None:
    who = call.who("a word")
    if not call.words.left:
        raise Unfinished(f"{label(who)} {verb} how much? Give a number or dice.")
    if call.words.peek().isalpha() and call.words.peek() != "d" and who == call.selected:
        raise nobody(call.words, call.table)
    dice = parse_dice(call.words.read())
    if dice.most < 0:
        raise Refusal("Give the amount without a minus: `damage` takes away, and `heal` gives back.")
    roll = roll_for_value(call, dice, f"{label(who)} {verb} {dice}", any_total=True)
    call.value = amount = max(roll.total, 0)
    changed = []
    for creature in who:
        sheet = creature.sheet
        if sheet.hp is None or sheet.max_hp is None:
            raise sheet.lacks("hp", 8)
        hp = max(-LARGEST, min(sheet.hp + sign * amount, sheet.max_hp))
        changed.append(now := with_sheet(creature, hp=hp))
        told = f"{now.name} {verb} {amount}: {now.sheet.health}"
        if now.down and not creature.down:
            call.play.announce(f"{told}, DOWN", "bad" if now.side == "party" else "good")
        else:
            call.play.log(told + (", up again" if creature.down and not now.down else ""))
    call.play.put(*changed)
    if dice.count:
        call.play.detail(working(roll), "quiet")
