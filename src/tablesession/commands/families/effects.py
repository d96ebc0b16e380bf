"""`effect` and `clear`: conditions on creatures."""

from msgspec.structs import replace

from tablesession.commands.command import Call, Family
from tablesession.commands.fighting.bearers import read_bearers
from tablesession.commands.fighting.effect_slips import (
    refuse_a_deed,
    refuse_a_misplaced_option,
    refuse_a_second_sentence,
    refuse_an_undoing,
    refuse_an_unread_aside,
    refuse_another_command,
    refuse_harm_by_a_healing_name,
)
from tablesession.commands.timing.rolled_time import roll_time
from tablesession.model.creature import Creature, Effect, ids_of
from tablesession.moves import effects, health
from tablesession.names.labels import label
from tablesession.parsing.clock.moments import read_moment
from tablesession.parsing.effects.conditions import effect_of, with_usual_words
from tablesession.parsing.effects.options import Wording
from tablesession.parsing.effects.reader import (
    USUAL_EFFECTS,
    effect_names,
    named_for_its_option,
    names_in_use,
    read_effect,
    read_opening_options,
    several_names,
)
from tablesession.parsing.effects.ticks import unsaid_tick
from tablesession.parsing.effects.undoing import undone_by
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import listing
from tablesession.words.matching import fitting
from tablesession.words.quoting import quote
from tablesession.words.rolls import working
from tablesession.words.spelling import did_you_mean, slip_swaps
from tablesession.words.text import fold
from tablesession.words.vocabulary import ARTICLES

family = Family("Creatures")

_UNTIL = "[effect|e] WHO [is|are] EFFECT until|till [the]"
_OWN_GO = "[its|his|her|their] next turn|go"


@family.command(
    "effect WHO NAME [DURATION, until WHEN or until [after] WHO] [+N/-N] [OPTIONS]",
    "Put a condition on a creature",
    "effect g2 stunned 3r",
    "effect hild wounded -1",
    "effect hild cursed until dawn",
    "effect mab shielded +2 ac until mab",
    "effect hild poisoned 2 damage every round 3r",
    short="e",
    verbs=("is", "are", "becomes"),
    idioms={
        "WHO is|are TEXT and takes|take DICE [damage] every|each|per DEED": "WHO TEXT DICE damage every DEED",
        "WHO EFFECT [TEXT]": "WHO EFFECT TEXT",
        "WHO has|have EFFECT [TEXT]": "WHO EFFECT TEXT",
        "WHO has|have|gets|get advantage [for] [TIME]": "WHO adv TIME",
        "WHO has|have|gets|get disadvantage [for] [TIME]": "WHO dis TIME",
        "give WHO advantage [for] [TIME]": "WHO adv TIME",
        "give WHO disadvantage [for] [TIME]": "WHO dis TIME",
        "WHO has|have resistance to TEXT": "WHO resistant to TEXT",
        "WHO has|have immunity to TEXT": "WHO immune to TEXT",
        "WHO has|have NUMBER level|levels of EFFECT": 'WHO "EFFECT NUMBER"',
        "WHO has|have EFFECT level NUMBER": 'WHO "EFFECT NUMBER"',
        "WHO [has|have] exhaustion NUMBER": 'WHO "exhaustion NUMBER"',
        "WHO falls|fall|drops|drop|goes|go|turns|turn EFFECT [TEXT]": "WHO EFFECT TEXT",
        "add|put EFFECT to|on WHO [TEXT]": "WHO EFFECT TEXT",
        "WHO concentrates on DEED": "WHO concentrating on DEED",
        f"{_UNTIL} end of {_OWN_GO}": "WHO EFFECT until after WHO",
        f"{_UNTIL} start|beginning of {_OWN_GO}": "WHO EFFECT until WHO",
        f"{_UNTIL} end of TARGET [next] turn|go": "WHO EFFECT until after TARGET",
        f"{_UNTIL} start|beginning of TARGET [next] turn|go": "WHO EFFECT until TARGET",
        "WHO takes|take|loses|lose DICE [damage|dmg|hp] every|each|per TEXT": "WHO DICE damage every TEXT",
    },
)
def effect(call: Call) -> None:
    """In a fight, N rounds end as the go starts during which they were set. `until WHO` ends as that
    creature's next go starts, and `until after WHO` as it ends. With no time it stays until `clear`.
    Effects stack, and their numbers count on the bearer's checks and attacks. One may also carry
    `+2 ac` (better by 2), dice (`+1d4`), `adv`, `dis`, `helpless`, `2 damage every round` or
    `heal 1 every turn`. A name in `[conditions]` brings its usual words, and typed ones override them.
    The word `secret` keeps one off the players' screen. The options come in any order,
    and a name in quotes is taken as it is."""
    words = call.words
    play = call.play
    opening = read_opening_options(words, call.table)
    who = read_bearers(call)
    words.expect(lambda: map(quote, (*names_in_use(call.table), *USUAL_EFFECTS)))
    refuse_an_undoing(call, who)
    refuse_another_command(call, who)
    refuse_a_deed(call, who)
    refuse_a_second_sentence(words, call.table)
    refuse_an_unread_aside(words)
    unsaid = unsaid_tick(words)
    wording = named_for_its_option(read_effect(words, call.table, opening))
    if not wording.name:
        raise Unfinished(f"Which effect on {label(who)}? Name it, such as stunned.")
    call.finish()
    refuse_harm_by_a_healing_name(wording, unsaid)
    refuse_a_misplaced_option(wording, call.text)
    earlier_rolls = len(play.roller.rolls)  # of other commands on the same line
    made = _make_each(call, who, wording)
    for new in made:
        effects.give(play, play.table.among(ids_of(who)), new)
    with_only_these = replace(who[0], effects=tuple(made))
    play.log(f"{label(who)}: {'; '.join(effects.describe(call.table, with_only_these))}")
    for roll in play.roller.rolls[earlier_rolls:]:
        play.detail(working(roll), "quiet")


def _make_each(call: Call, who: list[Creature], wording: Wording) -> list[Effect]:
    """In `blinded and stunned -2 1d4 rounds`, the number is the last one's, and the time is shared."""
    conditions = call.table.settings.conditions
    *earlier, last = several_names(wording.name, call.table, call.text)
    final = _make(call, who, with_usual_words(replace(wording, name=last), conditions))
    if earlier:
        call.reading = call.reading.replace(f": {last} for ", f": {wording.name} for ")
    made = []
    for name in earlier:
        plain = Wording(name, secret=wording.secret, endless=wording.has_an_ending)
        new = _make(call, who, with_usual_words(plain, conditions))
        if wording.has_an_ending:
            new = replace(new, due=final.due, ends=final.ends, anchor=final.anchor)
        made.append(new)
    return [*made, final]


def _make(call: Call, who: list[Creature], wording: Wording) -> Effect:
    new = effect_of(wording)
    if wording.tick:
        for bearer in who:
            health.hit_points(bearer.sheet)  # or the tick would fail when it came
        new = replace(new, tick=replace(wording.tick, since=call.table.elapsed))
    if wording.until:
        return effects.until_go(call.play, new, wording.until, after=wording.after)
    duration = read_moment(Words(wording.hour), call.table) if wording.hour else wording.length
    if duration is None:
        return new
    time = roll_time(call, duration, f"{label(who)}: {new.name} for {duration}")
    return effects.lasting(call.table, new, time.seconds)


@family.command(
    "clear WHO NAME",
    "End an effect",
    "clear hild wounded",
    idioms={
        "cure|cures WHO [of] BORNE": "WHO BORNE",
        "remove|end BORNE from|on WHO": "WHO BORNE",
        "WHO BORNE [is|has] ends|ended|expires|expired|stops|over|gone|cured|cleared|removed": "WHO BORNE",
        "WHO BORNE [has] wears|wore|worn off": "WHO BORNE",
        "WHO stands|stand|gets|get up": "WHO prone",
        "WHO wakes|wake|awakes [up]": "WHO asleep",
        "stabilize|stabilise WHO": "WHO dying",
        "WHO stops|stop BORNE": "WHO BORNE",
        "WHO loses|lose|drops|drop|ends|breaks [his|her|their|its] concentration": "WHO concentrat",
        "WHO [is|are|breaks|break|gets|get] [now] UNDOING": "WHO UNDOING",
        "WHO [is|are] [now] cured|free|freed of|from [the] BORNE": "WHO BORNE",
        "WHO not BORNE": "WHO BORNE",
        "WHO no longer BORNE": "WHO BORNE",
        "[the] BORNE ends|ended|expires": "BORNE everywhere",
        "[the] BORNE wears off": "BORNE everywhere",
        "end|dispel [the] BORNE": "BORNE everywhere",
    },
)
def clear(call: Call) -> None:
    """It takes away all the effects of that name. `clear NAME from WHO` does the same, and
    `clear NAME everywhere` takes them from all who bear one."""
    who = _read_who_is_cleared(call)
    key = fold(_read_borne_effect(call.words, who))
    call.finish()
    ids = set(ids_of(who))

    def is_cleared(bearer: Creature, borne: Effect) -> bool:
        return bearer.id in ids and fold(borne.name) == key

    effects.take(call.play, is_cleared, "cleared")


def _read_who_is_cleared(call: Call) -> list[Creature]:
    words = call.words
    in_play = effect_names(call.table.creatures)
    if words.last == "everywhere" and fitting(words.phrase(words.left - 1), in_play):
        words.split_off(words.left - 1)
        return [creature for creature in call.table.creatures if creature.effects]
    _put_bearers_first(words, in_play)
    return call.who("a word", avoid=set(map(fold, in_play)))


def _put_bearers_first(words: Words, in_play: list[str]) -> None:
    """`prone from hild` is `hild prone`, unless the `from` is part of an effect's name."""
    at = words.before("from")
    typed = words.keys()
    is_in_a_name = any(" from " in name and name in typed for name in map(fold, in_play))
    if at == words.left or is_in_a_name:
        return
    unread = words.unread
    words.splice(words.left, [*unread[at + 1 :], *unread[:at]])


def _read_borne_effect(words: Words, who: list[Creature]) -> str:
    names = effect_names(who)
    if fold(words.phrase()) not in map(fold, names):
        if len(undone := undone_by(words.keys(), who)) == 1:
            words.read()
            return undone[0]
        words.pass_small("of", *ARTICLES)
    name = words.name(names)
    if name is not None:
        return name
    borne = listing(names) or "no effects"
    has = f"{label(who)}: {borne}."
    typed = words.phrase()
    if not typed:
        raise Unfinished(f"Clear which effect? {has}")
    slip = did_you_mean(typed, names)
    raise Refusal(f'No effect there is called "{typed}".{slip} {has}', swaps=slip_swaps(typed, names))
