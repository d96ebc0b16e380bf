"""Making a random table of rows by range, a plain list, or a pasted text of numbered lines."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tablesession.dice.notation import parse_dice
from tablesession.dice.odds import ways
from tablesession.dice.ranges import dice_for_range
from tablesession.dice.terms import Dice
from tablesession.model.random_table import RandomTable, TableRow
from tablesession.refusal import Refusal
from tablesession.words.english import counted
from tablesession.words.table_columns import is_set_apart, unfolded
from tablesession.words.table_rows import Row, Span, numbered_rows, parse_pasted, parse_span
from tablesession.words.text import clean_lines

_USUAL_TOPS = (4, 6, 8, 10, 12, 18, 20, 30, 66, 100)
_OPEN = 10**12  # an open end, while rows are compared


class _Written(NamedTuple):
    low: int
    high: int
    numbers: str
    text: str


def rows_as_table(results: dict[str, str] | list[str] | str, roll: str | None = None) -> RandomTable:
    """Without `roll`, the dice are those that the rows need."""
    if isinstance(results, dict):
        return _by_range(list(results.items()), roll)
    if not isinstance(results, str):
        return _from_a_list(results, roll)
    pasted = parse_pasted(results)
    if pasted.rows:
        roll = roll or pasted.roll
        return _by_range(_in_one_column(pasted.rows, roll, results), roll)
    return _in_order([line for line in clean_lines(results).splitlines() if line], roll)


def _from_a_list(texts: list[str], roll: str | None) -> RandomTable:
    """`1-2 bandits, 3 rats` are numbered rows. In `1 ogre, 2 wolves` and `1-4 orcs, 2-8 rats` they count."""
    rows = numbered_rows(texts)
    if not rows:
        return _in_order(texts, roll)
    try:
        return _by_range(rows, roll)
    except Refusal:
        if roll and len(_totals(parse_dice(roll))) != len(texts):
            raise
    return _in_order(texts, roll)


def _in_one_column(rows: list[Row], roll: str | None, pasted: str) -> list[Row]:
    """With no dice to go by, a number in a row's text starts a column only on good evidence."""
    top = _top(rows)
    if top is None or (roll is not None and top >= parse_dice(roll).most):
        return rows
    longer = unfolded(rows)
    if roll is not None or len(longer) == len(rows) or is_set_apart(longer[len(rows)], pasted):
        return longer
    is_a_die = top in _USUAL_TOPS
    makes_a_die = _top(longer) in (*_USUAL_TOPS, None)
    if is_a_die == makes_a_die:
        raise Refusal(
            f'"{" ".join(longer[len(rows)])}" may start a second column, or be part of the first row. '
            'Give the table its dice, as in roll = "1d6".'
        )
    return longer if makes_a_die else rows


def _top(rows: Sequence[Row]) -> int | None:
    return parse_span(rows[-1][0]).high


def _in_order(texts: Sequence[str], roll: str | None) -> RandomTable:
    _require_rows(texts)
    roll = roll or f"1d{len(texts)}"
    totals = _totals(parse_dice(roll)) if roll != f"1d{len(texts)}" else range(1, len(texts) + 1)
    if len(totals) != len(texts):
        raise Refusal(
            f"It has {counted(len(texts), 'row')}, but {roll} has {len(totals):,} totals. "
            "Give each total a row, or number the rows, or leave out `roll`."
        )
    rows = [TableRow(total, total, text) for total, text in zip(totals, texts, strict=True)]
    return RandomTable(roll, tuple(rows))


def _require_rows(rows: Sequence[object]) -> None:
    if not rows:
        raise Refusal('It needs some rows, as in ["rain", "sun"] or { "1-2" = "rain", "3-6" = "sun" }.')


def _by_range(numbered: Sequence[tuple[str, str]], roll: str | None) -> RandomTable:
    _require_rows(numbered)
    written = []
    for numbers, text in numbered:
        for part in numbers.split(","):
            written.append(_closed(parse_span(part), part.strip(), text))
    written = sorted(_with_a_tenth_face(written))
    for row, following in pairwise(written):
        if following.low <= row.high:
            raise Refusal(f'The rows "{row.numbers}" and "{following.numbers}" overlap. Give each total one.')
    roll = roll or _dice_for(written)
    dice = parse_dice(roll)
    _refuse_a_gap(written, dice)
    return RandomTable(roll, tuple(_within(row, dice) for row in written))


def _closed(span: Span, numbers: str, text: str) -> _Written:
    low = -_OPEN if span.low is None else span.low
    high = _OPEN if span.high is None else span.high
    return _Written(low, high, numbers, text)


def _with_a_tenth_face(written: list[_Written]) -> list[_Written]:
    """A 0 that follows 9 is a d10's."""
    *others, last = written
    if others and last.numbers == "0" and others[-1].high == 9:
        return [*others, last._replace(low=10, high=10)]
    return written


def _dice_for(written: Sequence[_Written]) -> str:
    first = written[0]
    last = written[-1]
    low = first.high if first.low == -_OPEN else first.low
    high = last.low if last.high == _OPEN else last.high
    skips_numbers = any(following.low > row.high + 1 for row, following in pairwise(written))
    if (low, high) == (11, 66) and (skips_numbers or len(written) == 1):
        return "d66"
    if low == 1:
        return f"1d{high}"
    try:
        return dice_for_range(low, high)
    except Refusal:
        raise Refusal(f'Its rows run from {low} to {high}. Give its dice, as in roll = "2d6".') from None


def _totals(dice: Dice) -> Sequence[int]:
    possible = ways(dice)
    return list(possible) if possible else range(dice.least, dice.most + 1)


def _refuse_a_gap(written: Sequence[_Written], dice: Dice) -> None:
    """Only a total that the dice can show needs a row. Exploding dice run past any end."""
    totals = _totals(dice)
    last = written[-1].high if dice.explodes else dice.most
    ends = [dice.least - 1, *(row.high for row in written)]
    starts = [*(row.low for row in written), last + 1]
    for end, start in zip(ends, starts, strict=True):
        missing = totals[bisect_right(totals, end) : bisect_left(totals, start)]
        if missing:
            gap = TableRow(missing[0], missing[-1], "").span
            raise Refusal(f"There is a gap: {dice} can roll {gap}, which has no row.")


def _within(row: _Written, dice: Dice) -> TableRow:
    """An open end is closed where the dice stop."""
    low = min(row.high, dice.least) if row.low == -_OPEN else row.low
    high = row.high
    if high == _OPEN:
        high = low if dice.explodes else max(low, dice.most)
    return TableRow(low, high, row.text)
