"""`effect` and `clear`: conditions on creatures."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import roll_for_value
from tablesession.model.creature import Creature, Effect
from tablesession.moves import effects
from tablesession.names.labels import label
from tablesession.parsing.check_options import read_bonus
from tablesession.parsing.creatures import nobody
from tablesession.parsing.durations import read_duration
from tablesession.parsing.line import Words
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
    words = call.words
    play = call.play
    who = call.who("a word", avoid=_USUAL_EFFECTS)
    words.expect(lambda: _likely_effects(call))
    secret = _take_closing_secret(words)
    name = _read_name(words, who)
    new = _read_options(call, who, Effect(name, secret=secret))
    call.finish()
    effects.give(play, who, new)
    play.log(f"{label(who)}: {_in_words(call, who[0], new)}")
    for roll in play.roller.rolls:
        play.detail(working(roll), "quiet")


def _likely_effects(call: Call) -> list[str]:
    in_play = _effect_names(call.table.creatures)
    return [quote(name) for name in (*in_play, *_USUAL_EFFECTS)]


def _take_closing_secret(words: Words) -> bool:
    """`secret` alone is the effect's name."""
    last = words.left - 1
    if last < 1 or words.peek(last) != "secret":
        return False
    words.splice(1, skip=last)
    return True


def _read_name(words: Words, who: list[Creature]) -> str:
    """The words before the first option, less a `for` that leads to it."""
    length = words.before_first(_starts_an_option)
    if not length or words.peek() in UNITS:
        raise Unfinished(f"Which effect on {label(who)}? Name it, such as stunned.")
    an_option_follows = length < words.left
    ends_with_for = length > 1 and words.peek(length - 1) == "for"
    if an_option_follows and ends_with_for:
        length -= 1
    name = a_name(words.read(length))
    words.pass_over("for")
    return name


def _starts_an_option(word: str) -> bool:
    if word in ("until", "bonus", "penalty"):
        return True
    return is_amount(word.lstrip("+-"))


def _read_options(call: Call, who: list[Creature], new: Effect) -> Effect:
    """Any number of bonuses and at most one ending, in any order."""
    words = call.words
    while True:
        is_endless = new.due is None
        if is_endless and words.take("until"):
            new = _read_until(call, new)
        elif (bonus := read_bonus(words)) is not None:
            new = replace(new, bonus=new.bonus + bonus)
        elif is_endless and words.left:
            new = _read_length(call, who, new)
        else:
            return new


def _read_until(call: Call, new: Effect) -> Effect:
    after = call.words.take("after") is not None
    anchor = call.named()
    if call.table.fight is None:
        raise Refusal("`until WHO` needs a fight. Outside one, give a time such as 3 turns.")
    if not anchor:
        raise nobody(call.words, call.table)
    return effects.until_go(call.play, new, anchor, after=after)


def _read_length(call: Call, who: list[Creature], new: Effect) -> Effect:
    duration = read_duration(call.words)
    reading = f"{label(who)}: {new.name} for {duration}"
    roll = roll_for_value(call, duration.dice, reading)
    seconds = duration.seconds(roll.total, call.table.lengths)
    return effects.lasting(call.table, new, seconds)


def _in_words(call: Call, bearer: Creature, new: Effect) -> str:
    with_only_this = replace(bearer, effects=(new,))
    return effects.describe(call.table, with_only_this)[0]


def _effect_names(creatures: Sequence[Creature]) -> list[str]:
    """Each once, however it was spelt."""
    spellings = {}
    for creature in creatures:
        for borne in creature.effects:
            spellings[fold(borne.name)] = borne.name
    return list(spellings.values())


@family.command("clear WHO NAME", "End an effect", "clear hild wounded")
def clear(call: Call) -> None:
    """It takes away all the effects of that name."""
    in_play = _effect_names(call.table.creatures)
    who = call.who("a word", avoid=set(map(fold, in_play)))
    key = fold(_read_borne_effect(call.words, who))
    call.finish()
    ids = {creature.id for creature in who}

    def is_cleared(bearer: Creature, borne: Effect) -> bool:
        return bearer.id in ids and fold(borne.name) == key

    effects.take(call.play, is_cleared, "cleared")


def _read_borne_effect(words: Words, who: list[Creature]) -> str:
    names = _effect_names(who)
    name = words.name(names)
    if name is not None:
        return name
    borne = listing(names) or "no effects"
    has = f"{label(who)}: {borne}."
    typed = words.phrase()
    if not typed:
        raise Unfinished(f"Clear which effect? {has}")
    slip = did_you_mean(typed, names)
    raise Refusal(f'No effect there is called "{typed}".{slip} {has}')
