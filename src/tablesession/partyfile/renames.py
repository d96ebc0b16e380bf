"""Telling a renamed character from a replaced one. A sheet has no identity but its name."""

from collections.abc import Collection, Sequence
from difflib import SequenceMatcher
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tablesession.model.sheet import Sheet
from tablesession.parsing.sheet_keys import write_sheet
from tablesession.words.text import fold

_MOST_COMPARED = 100
_LIKE_NAME_RATIO = 0.7
_LIKE_NAME_WORTH = 0.5


class _Match(Struct, frozen=True):
    old: Sheet
    new: Sheet
    likeness: float


def same_characters(
    olds: Sequence[Sheet],
    news: Sequence[Sheet],
    *,
    least: float = 0.6,
    dead: Collection[str] = (),
) -> dict[str, Sheet]:
    """By old name, the new sheet of the same character: one of that name, else the likest."""
    unclaimed = {fold(sheet.name): sheet for sheet in news}
    pairs = {}
    unpaired = []
    for old in olds:
        if fold(old.name) in unclaimed:
            pairs[old.name] = unclaimed.pop(fold(old.name))
        else:
            unpaired.append(old)
    for match in _likest_first(unpaired, list(unclaimed.values()), dead):
        if match.likeness < least:
            break
        key = fold(match.new.name)
        if match.old.name not in pairs and key in unclaimed:
            pairs[match.old.name] = unclaimed.pop(key)
    return pairs


def _likest_first(olds: list[Sheet], news: list[Sheet], dead: Collection[str]) -> list[_Match]:
    matches = []
    for old in olds[:_MOST_COMPARED]:
        is_dead = old.name in dead
        for new in news[:_MOST_COMPARED]:
            likeness = _likeness(old, new, is_dead=is_dead)
            matches.append(_Match(old, new, likeness))
    return sorted(matches, key=lambda match: -match.likeness)


def _likeness(old: Sheet, new: Sheet, *, is_dead: bool) -> float:
    if _are_like_names(fold(old.name), fold(new.name)):
        return _share_in_common(old, new) + _LIKE_NAME_WORTH
    if is_dead or old.class_ != new.class_:
        return 0
    return _share_in_common(old, new)


def _are_like_names(old: str, new: str) -> bool:
    if old in new or new in old:
        return True
    return SequenceMatcher(None, old, new).ratio() >= _LIKE_NAME_RATIO


def _share_in_common(old: Sheet, new: Sheet) -> float:
    """The share of their keys on which two sheets agree."""
    ours = _lasting_keys(old)
    theirs = _lasting_keys(new)
    keys = ours.keys() | theirs.keys()
    if not keys:
        return 1
    agreed = [key for key in keys if ours.get(key) == theirs.get(key)]
    return len(agreed) / len(keys)


def _lasting_keys(sheet: Sheet) -> dict[str, Any]:
    """A sheet without its name and its wounds."""
    keys = write_sheet(replace(sheet, hp=None))
    del keys["name"]
    return keys
