"""One way in which a creature attacks."""

from tablesession.model.record import Record

NO_ABILITY = "none"


class Attack(Record, frozen=True):
    name: str = ""
    count: int = 1
    bonus: int | None = None
    damage: str | None = None  # dice, in which an ability stands for its bonus
    rider: str = ""  # what else a hit does
    ability: str | None = None  # or NO_ABILITY; None leaves it to the sheet's `attack_ability`
    skill: str | None = None
    uses: str | None = None  # a counter
    routine: int = 1  # attacks of one routine are made together
