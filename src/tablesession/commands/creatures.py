"""Commands for what happens to a creature: wounds, effects and absence."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import roll_for_value
from tablesession.dice.notation import LARGEST, parse_dice
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules.options import read_bonus
from tablesession.table import effects
from tablesession.table.lookup import Among, label, nobody, present
from tablesession.table.play import with_sheet
from tablesession.table.state import Creature, Effect, Status
from tablesession.table.values import a_name
from tablesession.words.durations import is_amount, read_duration
from tablesession.words.line import quote
from tablesession.words.text import did_you_mean, fold, listing
from tablesession.words.vocabulary import UNITS
from tablesession.words.working import working

family = Family("Creatures")

_USUAL_EFFECTS = ("stunned", "prone", "blinded", "poisoned", "asleep", "blessed", "wounded")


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


@family.command(
    "effect WHO NAME [DURATION or until [after] WHO] [+N/-N]",
    "Put a condition on a creature",
    "effect g2 stunned 3r",
    "effect hild wounded -1",
    "effect mab shielded until mab",
    short="e",
)
def effect(call: Call) -> None:
    """In a fight, N rounds end as the go starts during which they were set. `until WHO` ends as that
    creature's next go starts, and `until after WHO` as it ends. With no time it stays until `clear`.
    Effects stack, and their numbers count on the bearer's checks and attacks. The word `secret` at the end
    keeps one off the players' screen."""
    words, play = call.words, call.play
    who = call.who("a word", avoid=_USUAL_EFFECTS)
    words.expect(lambda: map(quote, (*_effect_names(call.table.creatures), *_USUAL_EFFECTS)))
    secret = words.left > 1 and words.peek(words.left - 1) == "secret" and bool(words.items.pop())
    keywords = words.before("until", "bonus", "penalty")
    length = next((at for at in range(keywords) if is_amount(words.peek(at).lstrip("+-"))), keywords)
    if not length or words.peek() in UNITS:
        raise Unfinished(f"Which effect on {label(who)}? Name it, such as stunned.")
    length -= length > 1 and length < words.left and words.peek(length - 1) == "for"
    new = Effect(a_name(words.read(length)), secret=secret)
    words.at += words.peek() == "for"
    while True:
        if new.due is None and words.take("until"):
            after, anchor = words.take("after") is not None, call.named()
            if call.table.fight is None:
                raise Refusal("`until WHO` needs a fight. Outside one, give a time such as 3 turns.")
            if not anchor:
                raise nobody(words, call.table)
            new = effects.until_go(play, new, anchor, after=after)
        elif (bonus := read_bonus(words)) is not None:
            new = replace(new, bonus=new.bonus + bonus)
        elif new.due is None and words.left:
            duration = read_duration(words)
            roll = roll_for_value(call, duration.dice, f"{label(who)}: {new.name} for {duration}")
            new = effects.lasting(call.table, new, duration.seconds(roll.total, call.table.lengths))
        else:
            break
    call.finish()
    effects.give(play, who, new)
    play.log(f"{label(who)}: {effects.describe(call.table, replace(who[0], effects=(new,)))[0]}")
    for rolled in play.roller.rolls:
        play.detail(working(rolled), "quiet")


def _effect_names(creatures: Sequence[Creature]) -> list[str]:
    return list({fold(effect.name): effect.name for c in creatures for effect in c.effects}.values())


@family.command("clear WHO NAME", "End an effect", "clear hild wounded")
def clear(call: Call) -> None:
    """It takes away all the effects of that name."""
    who = call.who("a word", avoid=set(map(fold, _effect_names(call.table.creatures))))
    names = _effect_names(who)
    has = f"{label(who)}: {listing(names) or 'no effects'}."
    typed = call.words.phrase()
    if (name := call.words.name(names)) is None:
        if not typed:
            raise Unfinished(f"Clear which effect? {has}")
        raise Refusal(f'No effect there is called "{typed}".{did_you_mean(typed, names)} {has}')
    call.finish()
    ids = {creature.id for creature in who}
    effects.take(call.play, lambda c, effect: c.id in ids and fold(effect.name) == fold(name), "cleared")


@family.command("away WHO", "Set someone aside for now", "away mab")
def away(call: Call) -> None:
    """They keep their sheet, but have no go and are no part of `party` until `back`."""
    _set_status(call, "away")


@family.command("dead WHO", "Mark someone as dead", "dead osric")
def dead(call: Call) -> None:
    """They keep their sheet, but have no go and are no part of `party` until `back`."""
    _set_status(call, "dead")


@family.command("back WHO", "Bring back someone who is away or dead", "back mab")
def back(call: Call) -> None:
    """`back party` ends an absence; it raises the dead only if nobody is away."""
    _set_status(call, "here", lambda several: [c for c in several if c.status == "away"] or several)


def _set_status(call: Call, status: Status, among: Among = present) -> None:
    named = call.who(among=among)
    call.finish()
    who = [creature for creature in named if creature.status != status]
    if not who:
        raise Refusal(f"{label(named)}: {status} already.")
    call.play.put(*(replace(creature, status=status) for creature in who))
    call.play.log(
        f"{label(who)}: {'back' if status == 'here' else status}", "bad" if status == "dead" else "plain"
    )
