"""A roll of several in few words: every die in one block of the log, and who came to what."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from tablesession.model.creature import Creature, ids_of
from tablesession.model.log import Line, Tone
from tablesession.moves.play import Play
from tablesession.names.labels import by_kind, label, numbers_of
from tablesession.rules.check import Result, Throw
from tablesession.words.english import plural
from tablesession.words.rolls import labelled_working

_AS_A_DEED = {"success": "passed", "failure": "failed"}
_CROWD = 3
_TYPED = " (typed)"
_HOW_IT_CAME_ABOUT = re.compile(r" \([^()]*\)")  # the `(3-1)` of `≤2 (3-1)`
_DICE_BEFORE_FACES = re.compile(
    r"""
    [^\[]*?          # a label, such as the ability
    [0-9]* d [0-9]+
    (?= [ ] )
    """,
    re.VERBOSE,
)

Rollers = Sequence[Sequence[Creature]]  # for each roll, those whom it is for


def tell_of_several(play: Play, rollers: Rollers, results: Sequence[Result]) -> None:
    everyone = [creature for who in rollers for creature in who]
    subjects = [_subject(who, result) for who, result in zip(rollers, results, strict=True)]
    is_the_party = set(ids_of(everyone)) == set(ids_of(play.table.party))
    whose = "The party" if is_the_party else label(everyone)
    title = f"{whose}: {' / '.join(dict.fromkeys(subjects))}"
    verdict = who_came_to_what(rollers, results)
    play.log(title)
    for text in _workings_by_kind(rollers, results):
        play.detail(text)
    play.detail(verdict.text, verdict.tone)
    play.banner.append(Line(f"{verdict.text}  ·  {title}", verdict.tone))


def who_came_to_what(rollers: Rollers, results: Sequence[Result]) -> Line:
    """`passed 1, 11 · failed 2-10, 12`, in the order in which the check lists its outcomes."""
    tones: dict[str, Tone] = {}
    for result in results:
        tones.update(result.check.outcomes)
    by_outcome: dict[str, dict[int, Creature]] = {}
    everyone: list[Creature] = []
    for who, result in zip(rollers, results, strict=True):
        by_outcome.setdefault(result.outcome, {}).update({creature.id: creature for creature in who})
        everyone += who
    name = namer(everyone)
    outcomes = [outcome for outcome in tones if outcome in by_outcome]
    parts = []
    for outcome in outcomes:
        names = name(list(by_outcome[outcome].values()))
        if names.isdigit():  # `passed 2` would read as a count
            names = label(list(by_outcome[outcome].values()))
        parts.append(f"{_AS_A_DEED.get(outcome, outcome)} {names}")
    tone = tones[outcomes[0]] if len(outcomes) == 1 else "mixed"
    return Line(" · ".join(parts), tone)


def namer(everyone: Sequence[Creature]) -> Callable[[Sequence[Creature]], str]:
    """Where all are of one kind, their numbers are enough."""
    return numbers_of if len(by_kind(everyone)) == 1 else _all_named


def _all_named(who: Sequence[Creature]) -> str:
    """A label would end in `and 2 more`."""
    return ", ".join(label(alike) for alike in by_kind(who).values())


def _subject(who: Sequence[Creature], result: Result) -> str:
    """The check's title without whose it is."""
    return result.check.title.removeprefix(f"{label(who)}: ")


def _workings_by_kind(rollers: Rollers, results: Sequence[Result]) -> Iterator[str]:
    """Each crowd of one kind has a line, and the rest share one."""
    kinds = Counter(who[0].kind for who in rollers if len(who) == 1)
    crowds: dict[str, list[int]] = {}
    for place, who in enumerate(rollers):
        is_of_a_crowd = len(who) == 1 and kinds[who[0].kind] >= _CROWD
        crowds.setdefault(who[0].kind if is_of_a_crowd else "", []).append(place)
    name_among_all = namer([creature for who in rollers for creature in who])
    for kind, places in crowds.items():
        name = numbers_of if kind else name_among_all
        text = _workings([name(rollers[place]) for place in places], [results[place] for place in places])
        yield f"{plural(kind)}: {text}" if kind and len(crowds) > 1 else text


def _workings(names: Sequence[str], results: Sequence[Result]) -> str:
    """`d20, needs 16 · 1: [17] · 2: [4]`. What is the same for all is said once."""
    rolled = [list(map(labelled_working, result.rolls)) for result in results]
    are_typed = {roll.typed for result in results for roll in result.rolls} == {True}
    if are_typed:
        rolled = [[text.removesuffix(_TYPED) for text in texts] for texts in rolled]
    dice = {_dice(texts[0]) if texts else "" for texts in rolled}
    shared_dice = dice.pop() if len(dice) == 1 else ""
    needs = [_needs(result.check.throws[0]) if result.rolls else [] for result in results]
    shared_needs = [need for need in needs[0] if all(need in each for each in needs)]
    heading = ", ".join(part for part in (shared_dice, *shared_needs) if part)
    if are_typed:
        heading = f"{heading}{_TYPED}".strip()
    parts = [heading] if heading else []
    for name, result, texts in zip(names, results, rolled, strict=True):
        colon = ":" if name[-1].isdigit() else ""
        text = _working(result, texts, shared_needs).removeprefix(shared_dice).strip()
        parts.append(f"{name}{colon} {text or 'no dice'}")
    return " · ".join(parts)


def _working(result: Result, rolled: Sequence[str], said: Sequence[str]) -> str:
    """Each roll with what it needs, less the needs that are `said` already."""
    texts = []
    for throw, text in zip(result.check.throws, rolled, strict=False):
        needs = "; ".join(need for need in _needs(throw) if need not in said).replace("needs ≤", "≤")
        needs = _HOW_IT_CAME_ABOUT.sub("", needs)
        texts.append(f"{text} ({needs})" if needs else text)
    if remark := result.check.remark(result.values):
        texts.append(remark)
    return "; ".join(texts)


def _dice(working: str) -> str:
    """What stands before the first faces in the working."""
    found = _DICE_BEFORE_FACES.match(working)
    return found[0] if found else ""


def _needs(throw: Throw) -> list[str]:
    return throw.needs.split("; ") if throw.needs else []
