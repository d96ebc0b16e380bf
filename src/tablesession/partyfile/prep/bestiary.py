"""The monsters of included files, found by name and read only when they are used."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from tablesession.model.sheet import Sheet
from tablesession.refusal import Refusal
from tablesession.words.text import clean

# A monster as it stands in its file: the file's name, how to get its keys from its text, and that text.
Unread = tuple[str, Callable[[str], dict[str, Any]], str]

_LONGEST_NAME = 60
_AROUND_A_NAME = "*_-• \t"  # as in a list pasted from Markdown
_MONSTER = r"""
    \n (?: \[\[ [ ]* [Mm]onsters? [ ]* \]\]
         | \[ [Mm]onsters? \. (?P<heading> [\w-]+ | " [^"\\\n]+ " ) \]
       ) .*+
    (?P<keys> (?: \n (?! [ \t]* \[ ) .*+ )*+ )
    (?:                                           # its own tables, such as [monster.saves]
        \n [ \t]* \[\[? [Mm]onsters? \. (?(heading) (?P=heading) \. ) .*+
        (?: \n (?! [ \t]* \[ ) .*+ )*+
    )*
"""
_NAME = r"""\n [ \t]* [Nn]ame [ ]* = [ ]* ( " [^"\\\n]+ " | ' [^'\n]+ ' )"""


class Bestiary(Mapping[str, Sheet]):
    def __init__(self, unread: dict[str, Unread | Sheet]) -> None:
        self._monsters = unread

    def __getitem__(self, name: str) -> Sheet:
        """A monster with a mistake in it is refused."""
        monster = self._monsters[name]
        if not isinstance(monster, Sheet):
            monster = _read(name, monster)
            self._monsters[name] = monster
        return monster

    def __contains__(self, name: object) -> bool:
        return name in self._monsters

    def __iter__(self) -> Iterator[str]:
        return iter(self._monsters)

    def __len__(self) -> int:
        return len(self._monsters)


def _read(name: str, unread: Unread) -> Sheet:
    from tablesession.parsing.values import Problems, shown
    from tablesession.partyfile.headings.entries import Entry
    from tablesession.partyfile.prep.prep_keys import read_prep

    file, keys_of, text = unread
    place = f"{file}, monster {shown(name)}"
    try:
        keys = keys_of(text)
    except Refusal as refusal:
        raise Refusal(f"{place}: {refusal}") from None
    problems = Problems()
    entry = Entry(place, {**keys, "name": name}, ())
    prep = read_prep(defaultdict(list, monster=[entry]), problems)
    problems.refuse_if_any()
    (sheet,) = prep.monsters.values()
    return sheet


def stat_lines(text: str, file: str) -> tuple[dict[str, Unread | Sheet], list[int]]:
    """A `.txt` file's monsters, and the numbers of the lines that are not `Name: stat line`."""
    monsters: dict[str, Unread | Sheet] = {}
    strays = []
    for number, line in enumerate(text.split("\n"), 1):
        written, _, stats = line.partition(":")
        name = _tidy(written.strip(_AROUND_A_NAME))
        if written.lstrip().startswith("#") or not (name or stats):
            continue
        if stats.strip() and 0 < len(name) <= _LONGEST_NAME:
            monsters.setdefault(name, (file, _stat_line_keys, stats))
        else:
            strays.append(number)
    return monsters, strays


def _tidy(name: str) -> str:
    return name if name.isprintable() else " ".join(clean(name).split())


def _stat_line_keys(text: str) -> dict[str, Any]:
    return {"stats": text.lstrip("*_ \t").rstrip()}


def cut_out_monsters(text: str, file: str) -> tuple[dict[str, Unread | Sheet], str]:
    """A long TOML file's plainly written monsters, and the rest of it with its lines where they were."""
    monsters: dict[str, Unread | Sheet] = {}
    rest = []
    text = f"\n{text}"
    name_key = re.compile(_NAME, re.VERBOSE)
    has_long_texts = _long_quotes(text) > 0
    is_in_a_text = False
    done = 0
    for found in re.finditer(_MONSTER, text, re.VERBOSE):
        between = text[done : found.start()]
        entry = found[0]
        done = found.end()
        named = name_key.search(text, *found.span("keys"))
        name = named[1] if named else found["heading"]
        if has_long_texts:
            # A line in a long text may look like a heading, so such entries are left to the TOML reader.
            starts_in_a_text = _ends_in_a_text(between, was=is_in_a_text)
            is_in_a_text = _ends_in_a_text(entry, was=starts_in_a_text)
            if starts_in_a_text or is_in_a_text:
                name = None
        if name:
            unquoted = name[1:-1] if name[0] in "\"'" else name
            monsters.setdefault(_tidy(unquoted.strip()), (file, _toml_keys, entry))
            entry = "\n" * entry.count("\n")
        rest += [between, entry]
    rest.append(text[done:])
    return monsters, "".join(rest)[1:]


def _ends_in_a_text(part: str, *, was: bool) -> bool:
    is_odd = _long_quotes(part) % 2 == 1
    return was != is_odd


def _long_quotes(text: str) -> int:
    return text.count('"""') + text.count("'''")


def _toml_keys(text: str) -> dict[str, Any]:
    from tablesession.partyfile.toml_text import parse

    listed, *_ = parse(text.lstrip(), "its entry").values()
    keys, *_ = listed.values() if isinstance(listed, dict) else listed
    return {key: value for key, value in keys.items() if key != "Name"}
