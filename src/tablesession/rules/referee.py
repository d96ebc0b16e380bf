"""The referee's own rolls: morale, reaction, surprise and plain chance."""

from bisect import bisect_left

from tablesession.dice.notation import die, modifier
from tablesession.model.creature import Creature
from tablesession.model.log import Tone
from tablesession.rules.check import Check, Throw, Values, at_or_under, reaching

_REACTIONS: dict[str, Tone] = {
    "friendly": "good",
    "indifferent": "good",
    "uncertain": "mixed",
    "hostile": "bad",
    "attacks": "alert",
}
_SURPRISES: dict[str, Tone] = {"foes": "good", "neither": "mixed", "both": "mixed", "party": "bad"}


def morale(name: str, score: int, bonus: int) -> Check:
    throw = Throw(die(6, 2), f"holds at ≤{score + bonus}" + (f" ({score}, {bonus:+})" if bonus else ""))
    return at_or_under(f"{name}: morale", throw, score + bonus, {"holds": "mixed", "breaks": "alert"})


def reaction(speaker: Creature | None, bonus: int) -> Check:
    charm = bisect_left((3, 8, 12, 17), speaker.sheet.score("cha")) - 2 if speaker else 0
    throw = Throw(die(6, 2).plus(modifier(charm, "Cha"), modifier(bonus)), any_total=True)
    least = {"friendly": 12, "indifferent": 9, "uncertain": 6, "hostile": 3}
    return reaching(f"Reaction to {speaker.name}" if speaker else "Reaction", throw, least, _REACTIONS)


def surprise() -> Check:
    def judge(values: Values) -> str:
        party, foes = (face <= 2 for face in values)
        return "both" if party and foes else "party" if party else "foes" if foes else "neither"

    told = {"party": "the foes have the drop", "foes": "the party has the drop"}
    throws = tuple(Throw(die(6), "surprised at ≤2", side) for side in ("party", "foes"))
    return Check(
        "Who is surprised?", throws, judge, _SURPRISES, lambda _: None, lambda v: told.get(judge(v), "")
    )


def chance(at_most: int, sides: int) -> Check:
    throw = Throw(die(sides), f"needs ≤{at_most}")
    return at_or_under(f"Chance, {at_most} in {sides}", throw, at_most, {"yes": "good", "no": "bad"})
