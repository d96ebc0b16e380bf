"""`ladder`: the difficulty picks the dice, and failure always costs something."""

from msgspec.structs import replace

from tablesession.dice.notation import parse_dice
from tablesession.model.log import Tone
from tablesession.model.sheet import Sheet
from tablesession.names.creatures import handle
from tablesession.rules.ask import Ask
from tablesession.rules.check import Check, Throw, reaching
from tablesession.rules.check_system import System, Takes
from tablesession.words.text import fold

RUNGS = {
    "impossible": None,
    "very difficult": "3d6kl2",
    "difficult": "2d6",
    "average": "3d6kh2",
    "easy": "4d6kh2",
    "very easy": "5d6kh2",
    "effortless": None,
}
_OUTCOMES: dict[str, Tone] = {"success": "good", "success with a cost": "mixed", "failure with a cost": "bad"}
_COSTS = ("wounded -1", "weapon dropped", "bad position", "spell lost")


def _ranks(sheet: Sheet, skill_name: str | None) -> int:
    own = (skill.ranks for name, skill in sheet.skills.items() if fold(name) == fold(skill_name or ""))
    return next(own, sheet.training or 0)


def _rung(ask: Ask) -> tuple[str, str]:
    """The rung, and how it was reached."""
    named = ask.last(*RUNGS)
    start = named.word if named else "difficult"
    moves = [(_ranks(ask.sheet, ask.skill_name), "for ranks")] if ask.skill_name and not named else []
    if (rival := ask.last("vs")) and rival.creature:
        ranks = 0 if ask.last("unready") else _ranks(rival.creature.sheet, ask.skill_name)
        moves.append((-ranks, f"vs {rival.creature.name}"))
    moves += [
        (o.number if o.word == "easier" else -o.number, "as asked") for o in ask.options if o.word in _MOVES
    ]
    rungs = list(RUNGS)
    index = max(0, min(len(rungs) - 1, rungs.index(start) + sum(count for count, _ in moves)))
    told = [f"{abs(n)} {'easier' if n > 0 else 'harder'} {why}" for n, why in moves if n]
    return rungs[index], f" (from {', '.join([start, *told])})" if told else ""


def build(ask: Ask) -> Check:
    rung, why = _rung(ask)

    def offers(outcome: str) -> list[str]:
        return [f"effect {handle(ask.table, ask.who)} {cost}" for cost in _COSTS if outcome != "success"]

    if (notation := RUNGS[rung]) is None:
        outcome = "success" if rung == "effortless" else "failure with a cost"
        return Check(ask.title(rung + why), (), lambda _: outcome, _OUTCOMES, offers=offers)
    throw = Throw(parse_dice(notation).plus(*ask.modifiers()), "needs 10, or 7 with a cost", any_total=True)
    check = reaching(ask.title(rung + why), throw, {"success": 10, "success with a cost": 7}, _OUTCOMES)
    return replace(check, offers=offers)


_MOVES: dict[str, Takes] = {"harder": "a number", "easier": "a number"}

LADDER = System(
    "ladder",
    "two d6 from a pool that the difficulty picks",
    build,
    "average",
    options={**dict.fromkeys([*RUNGS, "unready"], "nothing"), "vs": "a creature", **_MOVES},
    any_skill=True,
    skills_first=True,
)
