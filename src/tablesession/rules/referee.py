"""The referee's own rolls: morale, reaction, surprise, turning undead and plain chance."""

from bisect import bisect_left, bisect_right

from tablesession.dice.terms import die, modifier
from tablesession.model.creature import Creature
from tablesession.model.customs import Turning
from tablesession.model.log import Tone
from tablesession.model.sheet import Sheet
from tablesession.rules.check import Check, Throw, Values, at_or_under, no_value, reaching

_NERVE: dict[str, Tone] = {"holds": "mixed", "breaks": "alert"}

_REACTIONS: dict[str, Tone] = {
    "friendly": "good",
    "indifferent": "good",
    "uncertain": "mixed",
    "hostile": "bad",
    "attacks": "alert",
}
_LEAST_FOR_REACTION = {"friendly": 12, "indifferent": 9, "uncertain": 6, "hostile": 3}
_CHARISMA_BANDS = (3, 8, 12, 17)  # the highest score of each bonus from -2 to +1

_SURPRISES: dict[str, Tone] = {"foes": "good", "neither": "mixed", "both": "mixed", "party": "bad"}
_SURPRISED_AT_MOST = 2
_WHO_HAS_THE_DROP = {"party": "the foes have the drop", "foes": "the party has the drop"}


def morale(name: str, score: int, bonus: int, tested: str = "morale") -> Check:
    target = score + bonus
    needs = f"holds at ≤{target}"
    if bonus:
        needs += f" ({score}, {bonus:+})"
    throw = Throw(die(6, 2), needs)
    return at_or_under(f"{name}: {tested}", throw, target, _NERVE)


def morale_check(name: str, ability: str, own: int, bonus: int, dc: int) -> Check:
    dice = die(20).plus(modifier(own, ability.capitalize()), modifier(bonus))
    return reaching(f"{name}: morale", Throw(dice, f"holds at {dc}", any_total=True), {"holds": dc}, _NERVE)


def reaction(speaker: Creature | None, bonus: int) -> Check:
    title = "Reaction"
    dice = die(6, 2)
    if speaker:
        title += f" to {speaker.name}"
        charm = bisect_left(_CHARISMA_BANDS, speaker.sheet.score("cha")) - 2
        dice = dice.plus(modifier(charm, "Cha"))
    throw = Throw(dice.plus(modifier(bonus)), any_total=True)
    return reaching(title, throw, _LEAST_FOR_REACTION, _REACTIONS)


def surprise() -> Check:
    needs = f"surprised at ≤{_SURPRISED_AT_MOST}"
    party = Throw(die(6), needs, "party")
    foes = Throw(die(6), needs, "foes")
    return Check(
        "Who is surprised?",
        (party, foes),
        _who_is_surprised,
        _SURPRISES,
        value=no_value,
        remark=_who_has_the_drop,
    )


def _who_is_surprised(values: Values) -> str:
    party = values[0] <= _SURPRISED_AT_MOST
    foes = values[1] <= _SURPRISED_AT_MOST
    if party and foes:
        return "both"
    if party:
        return "party"
    if foes:
        return "foes"
    return "neither"


def _who_has_the_drop(values: Values) -> str:
    return _WHO_HAS_THE_DROP.get(_who_is_surprised(values), "")


def turning(cleric: Sheet, rules: Turning, bonus: int) -> Check:
    """The outcome is the strongest undead that the roll turns. The second throw says how many."""

    def reach(values: Values) -> int:
        return cleric.level - 1 + bisect_right(rules.needs, values[0])

    def judge(values: Values) -> str:
        return f"up to {rules.ranks[: reach(values)][-1]} hd" if reach(values) > 0 else "failure"

    def remark(values: Values) -> str:
        told = [f"{values[1]} hit dice of them are turned"] if len(values) > 1 else []
        if cleric.level > rules.destroys:
            told.append(f"those of up to {rules.ranks[: cleric.level - rules.destroys][-1]} HD are destroyed")
        return ", and ".join(told)

    how_many = Throw(die(6, 2), label="hit dice", follow_up=True, only_after=lambda values: reach(values) > 0)
    throws = (Throw(die(6, 2).plus(modifier(bonus)), any_total=True), how_many)
    outcomes: dict[str, Tone] = {f"up to {rank} hd": "good" for rank in reversed(rules.ranks)}
    outcomes["failure"] = "bad"
    return Check(
        f"{cleric.name} turns undead at level {cleric.level}", throws, judge, outcomes, remark=remark
    )


def chance(at_most: int, sides: int, label: str = "") -> Check:
    title = f"Chance, {at_most} in {sides}"
    if label:
        title += f": {label}"
    throw = Throw(die(sides), f"needs ≤{at_most}")
    return at_or_under(title, throw, at_most, {"yes": "good", "no": "bad"})
