"""Reading rows straight off the pages of a SQLite file, which SQLite gives up on at the first bad one.

The layout is that of https://sqlite.org/fileformat.html. A row is found without the header, the schema
or the pages above it, so its table has to be told from its shape.
"""

import struct
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import count

from tablesession.history.database import PAGE

Value = int | float | str | bytes | None
Bytes = bytes | memoryview

_LEAF_OF_A_TABLE = 13
_MOST_ON_THE_PAGE = PAGE - 35
_LEAST_ON_THE_PAGE = (PAGE - 12) * 32 // 255 - 23
_CELLS = 8  # where a leaf lists the starts of its rows
_NULL = 0
_CONSTANTS = {_NULL: None, 8: 0, 9: 1}
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_FLOAT = 7
_FIRST_BLOB = 12
_GARBLED = (IndexError, ValueError, struct.error)


def carve(data: bytes, are_at_hand: Callable[[range], bool]) -> Iterator[tuple[int, list[Value]]]:
    """Each row with its rowid. A value that runs on to a bad page comes back short or wrong.

    A page of steps is passed over if they are at hand already.
    """
    whole = memoryview(data)
    pages = {start // PAGE + 1: whole[start : start + PAGE] for start in range(0, len(data), PAGE)}
    free = _free_pages(pages)
    for number, page in pages.items():
        if page[0] != _LEAF_OF_A_TABLE or number in free:
            continue
        cells = min(_number(page, 3, 2), PAGE // 2)
        first = _first_step(page)
        if first and are_at_hand(range(first, first + cells)):
            continue
        for cell in range(cells):
            with suppress(*_GARBLED):
                yield _row(pages, page, _number(page, _CELLS + 2 * cell, 2))


def _first_step(page: Bytes) -> int | None:
    """No other row begins with a NULL, which is how SQLite stores a column that is the rowid."""
    try:
        _, at = _varint(page, _number(page, _CELLS, 2))
        rowid, at = _varint(page, at)
        _, at = _varint(page, at)
        return rowid if page[at] == _NULL else None
    except IndexError:
        return None


def _number(data: Bytes, at: int, size: int = 4) -> int:
    return int.from_bytes(data[at : at + size])


def _free_pages(pages: Mapping[int, Bytes]) -> set[int]:
    """These may still hold rows that were deleted."""
    free: set[int] = set()
    trunk = _number(pages.get(1, b""), 32)
    while trunk in pages and trunk not in free:
        page = pages[trunk]
        listed = min(_number(page, 4), PAGE // 4)
        free.add(trunk)
        free.update(_number(page, 8 + 4 * place) for place in range(listed))
        trunk = _number(page, 0)
    return free


def _varint(data: Bytes, at: int) -> tuple[int, int]:
    """The number, and where it ends."""
    if data[at] < 0x80:  # nearly all are of one byte
        return data[at], at + 1
    value = 0
    for end in count(at):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            break
    return value, end + 1


def _row(pages: Mapping[int, Bytes], page: Bytes, at: int) -> tuple[int, list[Value]]:
    size, at = _varint(page, at)
    rowid, at = _varint(page, at)
    here = _size_on_the_page(size)
    record = bytearray(page[at : at + here])
    following = _number(page, at + here)
    seen = set()
    while len(record) < size and following in pages and following not in seen:
        seen.add(following)
        record += pages[following][4:]
        following = _number(pages[following], 0)
    return rowid, _values(bytes(record[:size]))


def _size_on_the_page(size: int) -> int:
    if size <= _MOST_ON_THE_PAGE:
        return size
    here = _LEAST_ON_THE_PAGE + (size - _LEAST_ON_THE_PAGE) % (PAGE - 4)
    return here if here <= _MOST_ON_THE_PAGE else _LEAST_ON_THE_PAGE


def _values(record: bytes) -> list[Value]:
    header_end, in_header = _varint(record, 0)
    at = header_end
    values = []
    while in_header < header_end:
        kind, in_header = _varint(record, in_header)
        size = _size_of(kind)
        values.append(_value(kind, record[at : at + size]))
        at += size
    return values


def _size_of(kind: int) -> int:
    if kind >= _FIRST_BLOB:
        return (kind - _FIRST_BLOB) // 2
    if kind == _FLOAT:
        return 8
    return _INTEGER_SIZES.get(kind, 0)


def _value(kind: int, data: bytes) -> Value:
    if kind in _CONSTANTS:
        return _CONSTANTS[kind]
    if kind in _INTEGER_SIZES:
        return int.from_bytes(data, signed=True)
    if kind == _FLOAT:
        return float(struct.unpack(">d", data)[0])
    is_text = kind % 2 == 1
    return data.decode(errors="replace") if is_text else data
