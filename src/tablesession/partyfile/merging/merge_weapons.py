"""Bringing in an edit to a sheet's weapons, one by one, so that those that play gave or took stay so."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from tablesession.model.sheet import Sheet
from tablesession.parsing.sheets.key_fighting import WEAPONS
from tablesession.partyfile.merging.differences import Difference, Merge
from tablesession.words.text import fold

_PATH = ("weapons",)


def merged_weapons(merge: Merge, old: Sheet, new: Sheet, played: Sheet) -> list[Any]:
    """As a file would have them."""
    olds, news, playeds = map(_by_name, (old, new, played))
    told = len(merge.differences)
    merged = merge.of(olds, news, playeds, _PATH)
    # A weapon's words hold its name already.
    merge.differences[told:] = [replace(each, path=_PATH) for each in merge.differences[told:]]
    names = list(merged)
    if list(olds) != list(news):
        # The order counts, as a bare attack uses the first.
        names = [name for name in news if name in merged] + [name for name in merged if name not in news]
    if olds == news and names != list(merged):
        merge.differences.append(Difference(_PATH, list(merged), names, list(merged), names))
    return [merged[name][0] for name in names]


def _by_name(sheet: Sheet) -> dict[str, list[Any]]:
    """Each stands in a list of its own, so that one that is written as a table is merged whole."""
    seen: Counter[str] = Counter()
    named = {}
    for weapon, written in zip(sheet.weapons, WEAPONS.write(sheet).get("weapons", ()), strict=True):
        name = fold(weapon.name)
        seen[name] += 1
        named[name if seen[name] == 1 else f"{name} #{seen[name]}"] = [written]
    return named
