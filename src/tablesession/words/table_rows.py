"""The numbers before a table's rows, as books print them: `2-3`, `12+`, `2 or less`, `96-00`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tablesession.refusal import Refusal
from tablesession.words.text import clean, clean_lines, fold

_NUMBER = r"(?: [-−–]? [0-9]{1,6} )"
_DASH = r"[-−‐‒–—]"
_SPAN = rf"""
      (?: <= | ≤ | up[ ]to ) [ ]? (?P<up_to> {_NUMBER} )
    | (?: >= | ≥ ) [ ]? (?P<at_least> {_NUMBER} )
    | (?P<low> {_NUMBER} )
      (?: [ ]? (?: {_DASH} | to | \.\. ) [ ]? (?P<high> {_NUMBER} ) (?! [0-9d] ) (?P<and_on> \+ )?
        | (?P<more> [ ]? \+ | [ ] (?:or|and) [ ] (?:more|higher|above|over|up|greater) )
        | (?P<less> {_DASH} | [ ] (?:or|and) [ ] (?:less|lower|below|under|fewer) )
      )?
"""
_MARK = rf"(?: [ ]? [.:)|] [ ]? | [ ] {_DASH} [ ] | [ ] )"
_HEADING = r"(?i)\b([0-9]*d(?:[0-9]+|%)(?:[+-](?:[0-9]*d)?[0-9]+)?)(?!\w)"

Row = tuple[str, str]  # the numbers as written, and the text


class Span(NamedTuple):
    """None is an open end."""

    low: int | None
    high: int | None


class Pasted(NamedTuple):
    roll: str | None  # from a heading such as `2d6 Weather`
    rows: list[Row]


def parse_span(written: str) -> Span:
    found = re.fullmatch(_SPAN, fold(written), re.VERBOSE)
    if found is None:
        raise Refusal(f'"{written}" is no number or range. Write them as "4", "2-3", "12+" or "2 or less".')
    if found["up_to"]:
        return Span(None, int(found["up_to"]))
    if found["at_least"]:
        return Span(int(found["at_least"]), None)
    if found["more"] or found["and_on"]:
        return Span(_face(found["low"]), None)
    if found["less"]:
        return Span(None, _face(found["low"]))
    if not found["high"]:
        return Span(_face(found["low"]), _face(found["low"]))
    low = int(found["low"])
    high = _face(found["high"])
    if high == 0 and 0 < low < 10:  # a d10's 0
        high = 10
    if high < low:
        raise Refusal(f'"{written}" runs backwards. Put the lower number first.')
    return Span(low, high)


def _face(digits: str) -> int:
    """Percentile dice show 100 as 00."""
    return 10 ** len(digits) if digits in ("00", "000") else int(digits)


def parse_pasted(text: str) -> Pasted:
    """A line with no number goes on from the one before, or is a heading if it comes before them all."""
    lines = [line.strip("| ") for line in clean_lines(text).splitlines()]
    lines = [line for line in lines if line.strip("-|:= ")]
    roll = None
    rows: list[Row] = []
    for line, row in zip(lines, _numbered(lines), strict=True):
        if row:
            rows.append(row)
        elif rows:
            numbers, so_far = rows.pop()
            rows.append((numbers, clean(f"{so_far} {line}")))
        elif heading := re.search(_HEADING, line):
            roll = heading[1]
    is_a_count = len(lines) > 1 and len(rows) == 1 and rows[0][0].isdigit()  # `2 wolves`, in a plain list
    return Pasted(roll, [] if is_a_count else rows)


def numbered_rows(texts: list[str]) -> list[Row]:
    """If each starts with its numbers, and not all of those are bare ones that may be counts."""
    rows = [row for row in _numbered(texts) if row]
    are_bare = all(re.match(r"[0-9]+ \w", text) for text in texts)
    return rows if len(rows) == len(texts) > 1 and not are_bare else []


def _numbered(lines: list[str]) -> list[Row | None]:
    """`2 - 3 goblins` is row 2, where every line has such a dash and not all are ranges."""
    rows = [line for line in lines if _row(line)]
    all_have_a_dash = all(re.match(rf"\S+ {_DASH} ", line) for line in rows)
    if all_have_a_dash and not all(map(_is_a_spaced_range, rows)):
        return [_row(re.sub(f" {_DASH} ", ": ", line, count=1)) for line in lines]
    return list(map(_row, lines))


def _is_a_spaced_range(line: str) -> bool:
    return re.match(rf"[0-9]+ {_DASH} [0-9]+\b", line) is not None


def rows_within(text: str, number: int) -> Iterator[tuple[str, Row]]:
    """Each place after the start where a row of this number could begin: what is before, and the row."""
    written = "(?:100|00)" if number == 100 else f"0*{number}"
    for start in re.finditer(rf"(?<=[^|\s])[ |]+(?={written}\b)", text):
        if row := _row(text[start.end() :]):
            yield text[: start.start()], row


def _row(line: str) -> Row | None:
    found = re.fullmatch(rf"(?ix) (?P<span> {_SPAN} ) {_MARK} (?P<text> .+ )", line)
    return (found["span"], found["text"].strip()) if found else None
