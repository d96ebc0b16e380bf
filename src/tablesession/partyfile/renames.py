"""Telling a renamed character from a replaced one. A sheet has no identity but its name."""

from collections.abc import Collection, Sequence
from difflib import SequenceMatcher

from msgspec.structs import replace

from tablesession.model.sheet import Sheet
from tablesession.parsing.sheet_keys import write_sheet
from tablesession.words.text import fold

_MOST_COMPARED = 100


def _likeness(old: Sheet, new: Sheet, *, dead: bool) -> float:
    """The share of keys on which two sheets agree, with something added for a like name."""
    ours, theirs = (write_sheet(replace(sheet, name="", hp=None)) for sheet in (old, new))
    keys = (ours.keys() | theirs.keys()) - {"name"}
    shared = sum(ours.get(key) == theirs.get(key) for key in keys) / len(keys) if keys else 1
    names = fold(old.name), fold(new.name)
    if names[0] in names[1] or names[1] in names[0] or SequenceMatcher(None, *names).ratio() >= 0.7:
        return shared + 0.5
    return 0 if dead or old.class_ != new.class_ else shared


def same_characters(
    olds: Sequence[Sheet], news: Sequence[Sheet], *, least: float = 0.6, dead: Collection[str] = ()
) -> dict[str, Sheet]:
    """By old name, the new sheet of the same character: one of that name, else the likest."""
    left = {fold(sheet.name): sheet for sheet in news}
    pairs = {old.name: left.pop(fold(old.name)) for old in olds if fold(old.name) in left}
    scores = [
        (_likeness(old, new, dead=old.name in dead), old.name, key)
        for old in [old for old in olds if old.name not in pairs][:_MOST_COMPARED]
        for key, new in list(left.items())[:_MOST_COMPARED]
    ]
    for score, name, key in sorted(scores, key=lambda row: -row[0]):
        if score >= least and name not in pairs and key in left:
            pairs[name] = left.pop(key)
    return pairs
