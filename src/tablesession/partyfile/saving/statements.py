"""A TOML text cut into its headings and `key = value` pairs, each with the path of its data."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

import tomli
from msgspec import Struct

from tablesession.partyfile.headings.entries import KeyPath

_TO_THE_NEXT_MARK = re.compile(
    r'''
    (?: [^"'\#\[\]{}=\n]++
      | """ (?: [^"\\]++ | \\. | ""?(?!") )*+ "{3,5}  # text over several lines,
      | \'{3} .*? \'{3,5}
      | " (?: [^"\\]++ | \\. )*+ "                    # or on one
      | ' [^']*+ '
    )*+
    (?P<mark> \# [^\r\n]*+ | [\[\]{}=\n] )             # a comment, or what gives the text its shape
    ''',
    re.VERBOSE | re.DOTALL,
)


class Statement(Struct):
    """Whole lines. A filler is a blank line or a comment."""

    kind: Literal["heading", "pair", "filler"]
    text: str  # as the GM has it
    plain: str = ""  # the same with straight quotes and ordinary spaces
    path: KeyPath = ()
    under: KeyPath = ()  # the path of the heading above a pair
    comment: str = ""  # at the end of its last line
    key: str = ""  # all that stands before the = of a pair
    added: str = ""  # new lines that follow it
    sections: list["Statement"] = []  # new headings that follow those lines

    def with_value(self, value: str) -> str:
        """The plain lines of a pair, with another value between the same key and comment."""
        rest = self.plain[len(self.key) + 1 :]
        old = rest.rstrip().removesuffix(self.comment).strip()
        return f"{self.key}={rest.replace(old, value, 1)}"

    @property
    def is_comment(self) -> bool:
        return self.kind == "filler" and bool(self.text.strip())


def split(text: str, plain: str) -> list[Statement]:
    """`plain` is valid TOML, and is as long as `text`. Both end with a line end."""
    start = 0
    statements = []
    under: KeyPath = ()
    latest: dict[KeyPath, int] = {}  # for each list of tables, the number of its last one so far
    for lines, key, comment in _cut(plain):
        written = text[start : start + len(lines)]
        start += len(lines)
        if key:
            statements.append(Statement("pair", written, lines, under + _keys(key), under, comment, key))
        elif lines.lstrip().startswith("["):
            under = _heading_path(lines.removesuffix("\n").rstrip().removesuffix(comment), latest)
            statements.append(Statement("heading", written, lines, under, under, comment))
        else:
            statements.append(Statement("filler", written))
    return statements


def _cut(plain: str) -> Iterator[tuple[str, str, str]]:
    """Each statement's lines, the key of a pair, and the last comment."""
    start = depth = 0
    key = comment = ""
    for token in _TO_THE_NEXT_MARK.finditer(plain):
        mark = token["mark"]
        if mark in ("[", "{"):
            depth += 1
        elif mark in ("]", "}"):
            depth -= 1
        elif depth:
            continue
        elif mark == "=":
            key = plain[start : token.start("mark")]
        elif mark.startswith("#"):
            comment = mark.rstrip()
        elif mark == "\n":
            yield plain[start : token.end()], key, comment
            start = token.end()
            key = comment = ""


def inner_comments(plain: str) -> list[tuple[str, str]]:
    """Each comment within the brackets of a pair, with its whole line."""
    found = []
    depth = 0
    for token in _TO_THE_NEXT_MARK.finditer(plain):
        mark = token["mark"]
        if mark in ("[", "{"):
            depth += 1
        elif mark in ("]", "}"):
            depth -= 1
        elif depth and mark.startswith("#"):
            line = plain[: token.end()].rpartition("\n")[2]
            found.append((mark.rstrip(), line.strip()))
    return found


def lost_comments(before: str, after: str) -> str:
    """Lines for the comments that a change took out of a pair, each still beside what it spoke of."""
    lost = inner_comments(before)
    for comment, line in inner_comments(after):
        alike = [each for each in lost if each[0] == comment]
        if alike:
            lost.remove((comment, line) if (comment, line) in alike else alike[0])
    return "".join(f"{line}\n" if line == comment else f"# {line}\n" for comment, line in lost)


def _heading_path(heading: str, latest: dict[KeyPath, int]) -> KeyPath:
    heading = heading.strip()
    *outer, last = _keys(heading.strip("[]"))
    path: KeyPath = ()
    for key in outer:
        path += (key,)
        if path in latest:
            path += (latest[path],)
    path += (last,)
    if not heading.startswith("[["):
        return path
    latest[path] = latest.get(path, -1) + 1
    return (*path, latest[path])


@lru_cache(maxsize=1024)
def _keys(dotted: str) -> tuple[str, ...]:
    keys = []
    inner = tomli.loads(f"{dotted} = 0")
    while inner:
        [(key, inner)] = inner.items()
        keys.append(key)
    return tuple(keys)
