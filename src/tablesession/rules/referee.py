"""The referee's own rolls: morale, reaction, surprise and plain chance."""

from bisect import bisect_left

from tablesession.dice.terms import die, modifier
from tablesession.model.creature import Creature
from tablesession.model.log import Tone
from tablesession.rules.check import Check, Throw, Values, at_or_under, no_value, reaching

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
    return at_or_under(f"{name}: {tested}", throw, target, {"holds": "mixed", "breaks": "alert"})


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


def chance(at_most: int, sides: int, label: str = "") -> Check:
    title = f"Chance, {at_most} in {sides}"
    if label:
        title += f": {label}"
    throw = Throw(die(sides), f"needs ≤{at_most}")
    return at_or_under(title, throw, at_most, {"yes": "good", "no": "bad"})
