"""A roll of several in few words: every die in one block of the log, and who came to what."""

from collections.abc import Callable, Sequence

from tablesession.model.creature import Creature
from tablesession.model.log import Line, Tone
from tablesession.moves.play import Play
from tablesession.names.labels import by_kind, label, numbers_of
from tablesession.rules.check import Result
from tablesession.words.rolls import labelled_working

_AS_A_DEED = {"success": "passed", "failure": "failed"}

Rollers = Sequence[Sequence[Creature]]  # for each roll, those whom it is for


def tell_of_several(play: Play, rollers: Rollers, results: Sequence[Result]) -> None:
    everyone = [creature for who in rollers for creature in who]
    name = namer(everyone)
    subjects = [_subject(who, result) for who, result in zip(rollers, results, strict=True)]
    title = f"{label(everyone)}: {' / '.join(dict.fromkeys(subjects))}"
    verdict = who_came_to_what(rollers, results)
    play.log(title)
    play.detail(_workings([name(who) for who in rollers], results))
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
        parts.append(f"{_AS_A_DEED.get(outcome, outcome)} {names}")
    tone = tones[outcomes[0]] if len(outcomes) == 1 else "mixed"
    return Line(" · ".join(parts), tone)


def namer(everyone: Sequence[Creature]) -> Callable[[Sequence[Creature]], str]:
    """Where all are of one kind, their numbers are enough."""
    return numbers_of if len(by_kind(everyone)) == 1 else label


def _subject(who: Sequence[Creature], result: Result) -> str:
    """The check's title without whose it is."""
    return result.check.title.removeprefix(f"{label(who)}: ")


def _workings(names: Sequence[str], results: Sequence[Result]) -> str:
    """`d20, needs 16 · 1: [17] · 2: [4]`. The dice and the need are said once where they are the same."""
    dice = _shared([_first_dice(result) for result in results])
    needs = _shared([_needs(result) for result in results])
    parts = []
    if heading := ", ".join(part for part in (dice, needs) if part):
        parts.append(heading)
    for name, result in zip(names, results, strict=True):
        text = "; ".join(map(labelled_working, result.rolls))
        if dice:
            text = text.removeprefix(f"{dice} ")
        if not needs:
            text = f"{text} {_needs(result)}".strip()
        if remark := result.check.remark(result.values):
            text += f" ({remark})"
        parts.append(f"{name}: {text or 'no dice'}")
    return " · ".join(parts)


def _shared(texts: Sequence[str]) -> str:
    return texts[0] if len(set(texts)) == 1 else ""


def _first_dice(result: Result) -> str:
    """What stands before the faces in the working of a lone roll."""
    if len(result.rolls) != 1:
        return ""
    dice, bracket, _ = labelled_working(result.rolls[0]).partition(" [")
    return dice if bracket and " " not in dice else ""


def _needs(result: Result) -> str:
    needs = [throw.needs for throw in result.check.throws if throw.needs]
    return "; ".join(needs)
