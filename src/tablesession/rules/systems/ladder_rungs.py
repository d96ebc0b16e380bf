"""Which rung of the ladder a check is on: ranks against ranks, injuries, and the GM's word."""

from msgspec import Struct

from tablesession.model.creature import Creature
from tablesession.model.sheet import Sheet
from tablesession.refusal import Refusal
from tablesession.rules.ask import Ask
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
HANDICAPS = ("injured", "distracted")

_NAMES = list(RUNGS)
_LOWEST_ROLLED = _NAMES.index("very difficult")
_HIGHEST_ROLLED = _NAMES.index("very easy")
_MOST_OUTMATCHED = 2  # ranks beyond `very difficult` that still leave a roll


class Rung(Struct, frozen=True):
    name: str
    why: str = ""
    outmatched: int = 0  # comes off the total


class _Shift(Struct, frozen=True):
    """A move along the ladder."""

    easier: int  # rungs; negative for harder
    why: str

    def __str__(self) -> str:
        direction = "easier" if self.easier > 0 else "harder"
        return f"{abs(self.easier)} {direction} {self.why}"


def rival_of(ask: Ask) -> Creature | None:
    versus = ask.last("vs")
    if versus and versus.creature == ask.who:
        raise Refusal(f"Against whom does {ask.who.name} roll? Name someone else after `vs`.")
    return versus.creature if versus else ask.target


def rung_of(ask: Ask) -> Rung:
    named = ask.last(*RUNGS)
    start = named.word if named else "difficult"
    ranks = _rank_shifts(ask)
    others = [*_handicap_shifts(ask), *_asked_shifts(ask)]
    told = [str(shift) for shift in (*ranks, *others) if shift.easier]
    if not told:
        return Rung(start)
    index, outmatched = _by_ranks(_NAMES.index(start), sum(shift.easier for shift in ranks))
    index += sum(shift.easier for shift in others)
    index = min(index, len(_NAMES) - 1)
    index = max(index, 0)
    return Rung(_NAMES[index], f" (from {start}, {', '.join(told)})", outmatched)


def _by_ranks(start: int, lead: int) -> tuple[int, int]:
    """The rung that ranks alone reach, and the penalty for those that run past the hardest roll."""
    index = start + lead
    if lead >= 0:
        return min(index, max(start, _HIGHEST_ROLLED)), 0
    beyond = _LOWEST_ROLLED - index
    if start < _LOWEST_ROLLED or beyond > _MOST_OUTMATCHED:
        return 0, 0
    return max(index, _LOWEST_ROLLED), max(beyond, 0)


def _ranks(sheet: Sheet, skill_name: str | None) -> int:
    wanted = fold(skill_name or "")
    for name, skill in sheet.skills.items():
        if fold(name) == wanted:
            return skill.ranks
    return sheet.training or 0


def _rank_shifts(ask: Ask) -> list[_Shift]:
    shifts = []
    rival = rival_of(ask)
    # A rung that the GM names already allows for the roller's skill.
    if (ask.skill_name or rival) and not ask.last(*RUNGS):
        shifts.append(_Shift(_ranks(ask.sheet, ask.skill_name), "for ranks"))
    if rival and not ask.last("unready"):
        shifts.append(_Shift(-_ranks(rival.sheet, ask.skill_name), f"vs {rival.name}"))
    return shifts


def _handicap_shifts(ask: Ask) -> list[_Shift]:
    """A word after `vs WHO` tells of that creature, and any other of the roller."""
    words = [option.word for option in ask.options]
    versus = words.index("vs") if "vs" in words else len(words)
    shifts = _handicaps(ask.who, words[:versus], -1)
    if rival := rival_of(ask):
        shifts += _handicaps(rival, words[versus:], 1)
    return shifts


def _handicaps(who: Creature, typed: list[str], easier: int) -> list[_Shift]:
    said = {*typed, *(fold(effect.name) for effect in who.effects)}
    return [_Shift(easier, f"as {who.name} is {word}") for word in HANDICAPS if word in said]


def _asked_shifts(ask: Ask) -> list[_Shift]:
    shifts = []
    for option in ask.options:
        if option.word == "easier":
            shifts.append(_Shift(option.number, "as asked"))
        elif option.word == "harder":
            shifts.append(_Shift(-option.number, "as asked"))
    return shifts
