"""A newcomer's stats once they are read, and the refusals for a key or a value that stands alone."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from tablesession.parsing.adding.lengths import is_signed_amount
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.durations import is_amount

Stats = list[tuple[str, Any]]

ROLLED = ("rolled", "")  # the one stat that has no value


class StatLine(Struct, frozen=True):
    """What was read from a description, or from a book's line."""

    stats: Stats
    hit_points: Sequence[int] = ()  # where it lists some for each creature
    remarks: Sequence[str] = ()  # on the choices that were made
    kept: Sequence[str] = ()  # the keys of what was kept as text


def read_book_line(text: str) -> StatLine:
    from tablesession.parsing.statlines.reader import read_stat_line  # slow to import, and seldom needed

    return read_stat_line(text)


def refuse_a_late_count(name: str, rest: str) -> None:
    if is_amount(rest) and " " not in rest and rest[-1].isdigit():
        raise Refusal(
            f'"{rest}" has no key before it. A count goes first, and a name with a number in quotes.',
            swaps=[(f"{name} {rest}", f"{rest} {name}"), (f"{name} {rest}", f'"{name} {rest}"')],
        )


def refuse_a_bare_number(words: Words) -> None:
    if is_signed_amount(words.peek()):
        raise Refusal(
            f'"{words.phrase(1)}" has no key before it. It goes `add 2 orc hd 1 to_hit +1 damage 1d6`; '
            "a name with a number goes in quotes, and a book's stat line after a colon."
        )


def no_value(key: str) -> Unfinished:
    return Unfinished(f"Give a value for {key}; if it is part of the name, put the name in quotes.")
