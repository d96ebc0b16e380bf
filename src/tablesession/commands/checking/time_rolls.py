"""What `time` and `lasts` share: who works, by which ability, and a pool rolled as a length of time."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tablesession.commands.checking.late_names import refuse_a_late_helper
from tablesession.commands.command import Call
from tablesession.dice.roller import Roll
from tablesession.dice.terms import Dice
from tablesession.model.creature import Creature
from tablesession.moves import timers
from tablesession.names.labels import label
from tablesession.parsing.clock.deeds import NO_BONUS
from tablesession.parsing.clock.tasks import put_off_unit
from tablesession.parsing.typed.line import Words
from tablesession.parsing.who.creatures import present
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules import time_rolls
from tablesession.rules.check import Check, Result, resolve
from tablesession.words.english import counted, listing
from tablesession.words.rolls import labelled_working, working
from tablesession.words.spelling import did_you_mean, slip_swaps
from tablesession.words.text import fold
from tablesession.words.usual_deeds import LIKELIEST_ABILITIES, deed_said
from tablesession.words.vocabulary import ABILITIES, ABILITY_WORDS


class Crew(Struct, frozen=True):
    """Those who work at one thing, in the order named."""

    workers: Sequence[Creature]
    ability: str
    scores: Sequence[int]

    def title(self, deed: str) -> str:
        """`Wren: untie, Dex 16`."""
        title = f"{label(self.workers)}: {deed}, {self.ability.capitalize()}"
        if len(self.workers) > 1:
            return title
        return f"{title} {self.scores[0]}"


def read_crew(call: Call) -> Crew:
    """WHO and ABILITY. A unit that stands among them is left for the reader of the label."""
    words = call.words
    words.pass_over("roll")
    words.pass_small("for", ":")
    put_off_unit(words)
    workers = read_workers(call)
    words.pass_small(",")
    put_off_unit(words)
    ability = _read_one_ability(words)
    if words.keys(2) == "time roll":
        words.skip(2)
    for worker in workers:
        timers.must_be_up(call.play, worker)
    return Crew(workers, ability, [worker.sheet.score(ability) for worker in workers])


def read_workers(call: Call) -> list[Creature]:
    workers = call.who(among=_able)
    refuse_a_late_helper(call, workers)
    return workers


def _able(creatures: list[Creature]) -> list[Creature]:
    """A word for several leaves out the fallen and the helpless, unless that leaves nobody."""
    here = present(creatures)
    return [creature for creature in here if creature.can_act] or here


def _ability_after_a_preposition(words: Words, at: int) -> int:
    is_there = words.peek(at) in ("with", "using", "by", ",") and words.peek(at + 1) in ABILITY_WORDS
    return 2 if is_there else 0


def _read_one_ability(words: Words) -> str:
    if words.peek() not in ABILITY_WORDS and (said := words.lift_run(_ability_after_a_preposition)):
        return ABILITY_WORDS[said.peek(1)]
    words.expect(lambda: ABILITIES)
    first = words.peek()
    if first in ABILITY_WORDS:
        _refuse_a_second_ability(words)
        words.skip()
        return ABILITY_WORDS[first]
    ability, sign, _ = first.replace("-", "+").partition("+")
    if sign and ability in ABILITY_WORDS:
        reason = f"A time roll goes by one ability alone. {NO_BONUS}"
        raise Refusal(reason, swaps=[(words.as_typed(1), ability)])
    question = f"By which ability? Name one of {listing(ABILITIES, 'or')}."
    if _ends_in_part_of_an_ability(words):
        raise Unfinished(question)
    typed = words.phrase(1)
    swaps = slip_swaps(typed, ABILITY_WORDS) + _ability_first(words)
    if not swaps:
        swaps = [(words.as_typed(), f"{each} {words.as_typed()}") for each in _likeliest_first(words)]
    raise Refusal(question + did_you_mean(typed, ABILITY_WORDS), swaps=swaps)


def _likeliest_first(words: Words) -> Sequence[str]:
    deed = deed_said([word.key for word in words.unread])
    return [deed.ability] if deed else LIKELIEST_ABILITIES


def _ability_first(words: Words) -> list[tuple[str, str]]:
    """The swap for an ability that stands after the label."""
    at = words.before(*ABILITY_WORDS)
    if at == words.left:
        return []
    return [(words.as_typed(at + 1), f"{words.peek(at)} {words.as_typed(at)}")]


def _refuse_a_second_ability(words: Words) -> None:
    at = 2 if words.peek(1) in ("+", "and", "or", ",") else 1
    is_joined = at == 2 and words.peek(at) in ABILITY_WORDS
    if is_joined or words.peek(at) in ABILITIES:
        both = words.as_typed(at + 1)
        swaps = [(both, words.peek()), (both, words.peek(at))]
        raise Refusal("A time roll goes by one ability. Name only one.", swaps=swaps)


def _ends_in_part_of_an_ability(words: Words) -> bool:
    if words.left > 1:
        return False
    typed = fold(words.phrase())
    return any(word.startswith(typed) for word in ABILITY_WORDS)


def pool_in_words(pool: Dice) -> str:
    term = pool.terms[0]
    if term.count <= 1:
        return "d6"
    if not term.keep:
        return f"sum of {term.count}d6"
    which = "highest" if term.highest else "lowest"
    return f"{which} of {term.count}d6"


def amount_in_words(count: int, unit: str) -> str:
    return counted(count, unit.removesuffix("s"))


def roll_together(call: Call, crew: Crew, check: Check, tell: Callable[[int], str]) -> Result:
    """Roll a check whose first throw is the crew's dice, and log it. `tell` words what follows those."""
    play = call.play
    play.log(check.title)
    if len(crew.workers) == 1:
        result = resolve(check, play.roller)
        play.detail(working(result.rolls[0]) + tell(result.values[0]))
        return result
    lowest, told = _roll_each(call, crew)
    play.detail(told + tell(lowest.total))
    others = resolve(replace(check, throws=check.throws[1:]), play.roller)
    return Result(check, (lowest, *others.rolls), (lowest.total, *others.values))


def _roll_each(call: Call, crew: Crew) -> tuple[Roll, str]:
    """The lowest roll, and whose it was."""
    rolls = []
    for worker, score in zip(crew.workers, crew.scores, strict=True):
        roll = call.play.roller.roll(time_rolls.pool(score), worker.name)
        if not roll.faces:  # a called total is the lowest die of all
            return roll, working(roll)
        call.play.detail(labelled_working(roll))
        rolls.append(roll)
    lowest = min(rolls, key=lambda roll: roll.total)
    quickest = [
        worker for worker, roll in zip(crew.workers, rolls, strict=True) if roll.total == lowest.total
    ]
    verb = "is" if len(quickest) == 1 else "are"
    return lowest, f"{label(quickest)} {verb} quickest"
