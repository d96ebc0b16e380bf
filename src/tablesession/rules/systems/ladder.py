"""`ladder`: the difficulty picks the dice, and failure always costs something."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from tablesession.dice.notation import parse_dice
from tablesession.model.log import Tone
from tablesession.model.sheet import Sheet
from tablesession.names.handles import handle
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
_LEAST = {"success": 10, "success with a cost": 7}
_COSTS = ("wounded -1", "weapon dropped", "bad position", "spell lost")
_OPTIONS: dict[str, Takes] = {
    **dict.fromkeys(RUNGS, "nothing"),
    "unready": "nothing",
    "vs": "a creature",
    "harder": "a number",
    "easier": "a number",
}


class _Shift(Struct, frozen=True):
    """A move along the ladder."""

    easier: int  # rungs; negative for harder
    why: str

    def __str__(self) -> str:
        direction = "easier" if self.easier > 0 else "harder"
        return f"{abs(self.easier)} {direction} {self.why}"


def _ranks(sheet: Sheet, skill_name: str | None) -> int:
    wanted = fold(skill_name or "")
    for name, skill in sheet.skills.items():
        if fold(name) == wanted:
            return skill.ranks
    return sheet.training or 0


def _shifts(ask: Ask) -> list[_Shift]:
    shifts = []
    # A rung that the GM names already allows for the roller's skill.
    if ask.skill_name and not ask.last(*RUNGS):
        shifts.append(_Shift(_ranks(ask.sheet, ask.skill_name), "for ranks"))
    versus = ask.last("vs")
    rival = versus.creature if versus else None
    if rival and not ask.last("unready"):
        ranks = _ranks(rival.sheet, ask.skill_name)
        shifts.append(_Shift(-ranks, f"vs {rival.name}"))
    for option in ask.options:
        if option.word == "easier":
            shifts.append(_Shift(option.number, "as asked"))
        elif option.word == "harder":
            shifts.append(_Shift(-option.number, "as asked"))
    return [shift for shift in shifts if shift.easier]


def _rung(ask: Ask) -> tuple[str, str]:
    """The rung, and how it was reached."""
    named = ask.last(*RUNGS)
    start = named.word if named else "difficult"
    shifts = _shifts(ask)
    if not shifts:
        return start, ""
    rungs = list(RUNGS)
    index = rungs.index(start) + sum(shift.easier for shift in shifts)
    index = min(index, len(rungs) - 1)
    index = max(index, 0)
    told = ", ".join(map(str, shifts))
    return rungs[index], f" (from {start}, {told})"


def _offer_costs(ask: Ask, outcome: str) -> list[str]:
    if outcome == "success":
        return []
    who = handle(ask.table, ask.who)
    return [f"effect {who} {cost}" for cost in _COSTS]


def build(ask: Ask) -> Check:
    rung, why = _rung(ask)
    title = ask.title(rung + why, *ask.without_d20("d6s", adds_dice=True))
    offers = partial(_offer_costs, ask)
    notation = RUNGS[rung]
    if notation is None:
        outcome = "success" if rung == "effortless" else "failure with a cost"
        return Check(title, (), lambda _: outcome, _OUTCOMES, offers=offers)
    dice = parse_dice(notation).plus(*ask.modifiers(), *ask.effect_dice())
    throw = Throw(dice, "needs 10, or 7 with a cost", any_total=True)
    check = reaching(title, throw, _LEAST, _OUTCOMES)
    return replace(check, offers=offers)


LADDER = System(
    "ladder",
    "two d6 from a pool that the difficulty picks",
    build,
    "average",
    options=_OPTIONS,
    any_skill=True,
    skills_first=True,
)
