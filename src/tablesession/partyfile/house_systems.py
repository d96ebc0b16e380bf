"""A check system of the GM's own, from its keys under `[systems]`."""

from collections.abc import Sequence
from typing import Any

from tablesession.model.settings import Grade, HouseSystem
from tablesession.parsing.values import Problems, Reader, a_list, a_name, a_number, a_text
from tablesession.refusal import Refusal
from tablesession.rules.systems.house import FORMULA_WORDS, blank_formula
from tablesession.words.english import listing


def _a_formula(value: Any) -> str:
    try:
        written = a_text(value)
        blank_formula(written)
    except Refusal as refusal:
        raise Refusal(f"{refusal} It may also use {listing(FORMULA_WORDS)}.") from None
    return written


_SYSTEM_KEYS: dict[str, Reader[Any]] = {
    "name": a_name,
    "roll": _a_formula,
    "outcomes": a_list(lambda outcome: outcome),  # read one by one, so that a mistake names its outcome
}
_OUTCOME_KEYS: dict[str, Reader[Any]] = {
    "name": a_name,
    "from": a_number(),
}


def read_house_system(raw: dict[str, Any], place: str, problems: Problems) -> HouseSystem:
    errors_before = len(problems.errors)
    fields = problems.fields(place, raw, _SYSTEM_KEYS)
    grades = []
    for number, outcome in enumerate(fields.get("outcomes", ()), 1):
        keys = problems.fields(f"{place}, outcome {number}", outcome, _OUTCOME_KEYS)
        grades.append(Grade(keys.get("name", ""), keys.get("from")))
    if len(problems.errors) > errors_before:
        return HouseSystem("", ())
    if "roll" not in fields:
        problems.add(place, 'found no roll. It needs one, as in roll = "2d6 + classic".')
    if not _grade_every_total_once(grades):
        problems.add(
            f"{place}, outcomes",
            "each needs its own name and its own from, and just one has no from, "
            'as in [{ name = "hit", from = 7 }, { name = "miss" }].',
        )
    grades.sort(key=_best_first)
    return HouseSystem(fields.get("roll", ""), tuple(grades))


def _grade_every_total_once(grades: Sequence[Grade]) -> bool:
    floors = {grade.least for grade in grades}
    names = {grade.name for grade in grades if grade.name}
    if None not in floors:
        return False
    return len(floors) == len(names) == len(grades)


def _best_first(grade: Grade) -> float:
    if grade.least is None:
        return float("inf")
    return -grade.least
