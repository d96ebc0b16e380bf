"""A random table in words, with the chance of each row."""

from collections import Counter
from fractions import Fraction

from tablesession.dice.notation import parse_dice
from tablesession.dice.odds import ways
from tablesession.model.log import Line
from tablesession.model.random_table import RandomTable, TableRow
from tablesession.words.rolls import percent


def row_chances(table: RandomTable, bonus: int = 0) -> dict[TableRow, Fraction]:
    """Of the rows that can come up, lowest first. Empty where the dice are too many to count."""
    dice = parse_dice(table.roll)
    totals = ways(dice) or {}
    counts: Counter[TableRow] = Counter()
    for total, count in totals.items():
        counts[table.row_for(total + bonus)] += count
    every = sum(totals.values())
    return {row: Fraction(count, every) for row, count in counts.items()}


def table_lines(table: RandomTable) -> list[Line]:
    chances = row_chances(table)
    width = max(len(table.roll), *(len(row.span) for row in table.rows))
    lines = [Line(f"{table.roll:>{width}}", "quiet")]
    for row in table.rows:
        chance = percent(chances[row]) if row in chances else ""
        lines.append(Line(f"{row.span:>{width}}  {chance:>4}  {row.text}"))
    return lines
