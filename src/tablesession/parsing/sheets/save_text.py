"""Reading saving throws as they are printed: `D12 W13 P14 B15 S16`, `Fort +2, Ref +1`, `14` or `F2`."""

import re
from typing import Any

from tablesession.parsing.values import a_small_number, a_text
from tablesession.refusal import Refusal
from tablesession.rules.saves import EVERY_SAVE, FIVE_SAVES, NORMAL_HUMAN, is_plainly_a_bonus
from tablesession.words.save_names import class_letter
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITY_WORDS
from tablesession.words.whole_numbers import whole_number

_INITIALS = {name[0]: name for name in FIVE_SAVES}
_NORMAL_HUMANS = ("nh", "nm", "normal human", "normal man")

_LAST_REMARK = re.compile(r"\( [^()]* \) $", re.VERBOSE)  # the (2) after a monster's saves
_SIGNED_OR_NOT = re.compile(r"[+-]?[0-9]+")
_NAMED_SAVE = re.compile(
    r"""
    (?P<name> [^\W\d_] (?: [^\W\d] | [ '/] )*? )  [ :=.]*
    (?P<number> (?: [+-] [ ]? )? [0-9]+ )
    [ ,;/]*
    """,
    re.VERBOSE,
)
_CLASS_AND_LEVEL = re.compile(
    r"""
    (?: as [ ] )?
    (?P<class> [a-z] [a-z -]*? )  [ :.-]*
    (?: level [ ] )?
    (?P<level> [0-9]{1,3} )
    """,
    re.VERBOSE,
)


def read_saves(value: Any) -> dict[str, int | str]:
    """Saves as a sheet keeps them, from text, a single number, a list or a table."""
    if isinstance(value, dict):
        return {name: _read_save(name, number) for name, number in value.items()}
    if isinstance(value, list):
        if len(value) != len(FIVE_SAVES) or None in map(whole_number, value):
            raise _unreadable()
        return _unnamed(value)
    text = _LAST_REMARK.sub("", fold(a_text(value))).rstrip(" .+").strip()
    numbers = re.split(r"[ ,/]+", text)
    if all(_SIGNED_OR_NOT.fullmatch(number) for number in numbers):
        return _unnamed(numbers)
    return _named(text)


def with_initials_spelt(saves: dict[str, Any]) -> dict[str, Any]:
    """D, W, P, B and S are the five saves only when all are there, and none is also given by name."""
    names = set(map(fold, saves))
    if not names.issuperset(_INITIALS) or not names.isdisjoint(FIVE_SAVES):
        return saves
    return {_INITIALS.get(fold(name), name): number for name, number in saves.items()}


def _read_save(name: str, value: Any) -> int | str:
    """A bonus that would pass for a number to reach stays text, so that it keeps its sign."""
    number = a_small_number(value)
    is_signed = isinstance(value, str) and value.strip().startswith("+")
    if is_signed and not is_plainly_a_bonus(name, number):
        return f"{number:+}"
    return number


def _unnamed(numbers: list[str]) -> dict[str, int | str]:
    names = (EVERY_SAVE,) if len(numbers) == 1 else FIVE_SAVES
    if len(numbers) != len(names):
        raise _unreadable()
    return {name: _read_save(name, number) for name, number in zip(names, numbers, strict=True)}


def _named(text: str) -> dict[str, int | str]:
    written: dict[str, str] = {}
    at = 0
    while at < len(text):
        found = _NAMED_SAVE.match(text, at)
        if not found or found["name"] in written:
            raise _unreadable()
        written[found["name"]] = found["number"].replace(" ", "")
        at = found.end()
    written = with_initials_spelt(written)
    # A lone letter is a class, as in F2, or the initial of who knows what.
    if not written or _class_and_level(text) or any(len(name) == 1 for name in written):
        raise _unreadable()
    if any("dc" in name.split() for name in written):
        raise _unreadable()  # that is what others must reach
    return {ABILITY_WORDS.get(name, name): _read_save(name, number) for name, number in written.items()}


def _unreadable() -> Refusal:
    return Refusal(
        "It needs a table such as { poison = 12 }, one number, a list of five, or text such as "
        '"D12 W13 P14 B15 S16" or "Fort +2, Ref +1". A class and level, such as "F2", go under save_as.'
    )


def read_save_as(value: Any) -> str:
    """A class and a level in their short form, such as F2 or NH."""
    text = _LAST_REMARK.sub("", fold(a_text(value))).strip(" .")
    if short := _class_and_level(text):
        return short
    raise Refusal('It needs a class (F, C, M, T, D, H or E) and a level, such as "F2", or "NH".')


def _class_and_level(text: str) -> str | None:
    if text.removeprefix("as ") in _NORMAL_HUMANS:
        return NORMAL_HUMAN
    found = _CLASS_AND_LEVEL.fullmatch(text)
    if not found:
        return None
    level = int(found["level"])
    letter = class_letter(found["class"])
    if letter is None:
        return None
    return f"{letter}{level}" if level else NORMAL_HUMAN
