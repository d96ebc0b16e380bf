"""One included file, read for its prep alone."""

import re
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from tablesession.model.prep import NOTHING_PREPARED, Prep
from tablesession.model.sheet import Sheet
from tablesession.partyfile.prep.bestiary import Unread, cut_out_monsters, stat_lines
from tablesession.partyfile.toml_text import read_text
from tablesession.partyfile.watch import Stamp
from tablesession.refusal import Unusable
from tablesession.words.english import listing

MOST_BYTES = 5 * 1024 * 1024
_READ_AT_ONCE = 32 * 1024  # in a longer file, a monster's mistakes are told when it is used
_GAP = r"\n{100,}"  # left by the monsters, and slow to read


class IncludedFile(Struct, frozen=True):
    monsters: dict[str, Unread | Sheet]
    prep: Prep
    notices: list[str]


@lru_cache(maxsize=64)
def read_included(path: Path, name: str, _stamp: Stamp) -> IncludedFile:
    """It is read again only once its size or time has changed."""
    text = read_text(path, MOST_BYTES)
    if path.suffix.lower() == ".txt":
        return _read_bestiary(text, name)
    return _read_toml(text, name)


def _read_bestiary(text: str, name: str) -> IncludedFile:
    monsters, strays = stat_lines(text, name)
    notices = []
    if strays:
        lines = "line" if len(strays) == 1 else "lines"
        numbers = listing(map(str, strays), most=5)
        notices.append(f"{name}, {lines} {numbers}: left out, as a monster is written `Name: stat line`.")
    return IncludedFile(monsters, NOTHING_PREPARED, notices)


def _read_toml(text: str, name: str) -> IncludedFile:
    monsters: dict[str, Unread | Sheet] = {}
    if len(text) > _READ_AT_ONCE:
        monsters, text = cut_out_monsters(text, name)
    if not text.strip():
        return IncludedFile(monsters, NOTHING_PREPARED, [])
    from tablesession.partyfile.prep.prep_alone import read_prep_alone

    try:
        prep, notices = read_prep_alone(re.sub(_GAP, "\n", text), name)
    except Unusable:
        prep, notices = read_prep_alone(text, name)  # to name the right line
    return IncludedFile({**prep.monsters, **monsters}, prep, notices)
