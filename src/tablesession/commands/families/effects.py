"""Commands for what happens to a creature: wounds, effects and absence."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import roll_for_value
from tablesession.model.creature import Creature, Effect
from tablesession.moves import effects
from tablesession.names.creatures import label
from tablesession.parsing.check_options import read_bonus
from tablesession.parsing.creatures import nobody
from tablesession.parsing.durations import read_duration
from tablesession.parsing.values import a_name
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.durations import is_amount
from tablesession.words.english import listing
from tablesession.words.quoting import quote
from tablesession.words.rolls import working
from tablesession.words.spelling import did_you_mean
from tablesession.words.text import fold
from tablesession.words.vocabulary import UNITS

family = Family("Creatures")

_USUAL_EFFECTS = ("stunned", "prone", "blinded", "poisoned", "asleep", "blessed", "wounded")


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
    secret = words.left > 1 and words.peek(words.left - 1) == "secret"
    if secret:
        words.splice(1, skip=words.left - 1)
    keywords = words.before("until", "bonus", "penalty")
    length = next((at for at in range(keywords) if is_amount(words.peek(at).lstrip("+-"))), keywords)
    if not length or words.peek() in UNITS:
        raise Unfinished(f"Which effect on {label(who)}? Name it, such as stunned.")
    length -= length > 1 and length < words.left and words.peek(length - 1) == "for"
    new = Effect(a_name(words.read(length)), secret=secret)
    words.pass_over("for")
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
