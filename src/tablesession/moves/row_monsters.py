"""The monsters that a row of a random table names, as the lines that would bring them in."""

import re

from tablesession.model.prep import Prep
from tablesession.words.durations import is_amount, starts_with_duration
from tablesession.words.matching import same_noun
from tablesession.words.quoting import quote
from tablesession.words.remembering import remembered
from tablesession.words.text import fold

_STAT = r"""(?x)
    \b (hp|hd|ac)   # the name of a stat
    :? [ ] d? [-½0-9]  # and a value after it, which `lose 1d6 hp each` lacks
"""
_BETWEEN_GROUPS = r"(?i)[,;:.()!]| (?:and|with|led by|plus|riding|&) "
_LONGEST_NAME = 4  # in words
_MOST_WORDS = 60


def has_stats(row: str) -> bool:
    return re.search(_STAT, fold(row)) is not None


@remembered  # a long wait meets the same few rows again and again
def offers_for_row(prep: Prep, row: str, *, any_count: bool = False) -> list[str]:
    """A row with stats or a prepared name is monsters. With `any_count`, so is `2d6 wolves`."""
    encounter = same_noun(row, prep.encounters)
    if encounter:
        verb = "fight" if prep.encounters[encounter].monsters else "room"
        return [f"{verb} {quote(encounter)}"]
    if has_stats(row) or same_noun(row, prep.monsters):
        return [f"add {row}"]
    opening = " ".join(row.split()[:_MOST_WORDS])
    groups = [_prepared_in(prep, part.split()) for part in re.split(_BETWEEN_GROUPS, opening)]
    if any(groups):
        return [f"add {group}" for group in groups if group]
    is_counted = is_amount(fold(row)) and not starts_with_duration(row)
    return [f"add {row}"] if any_count and is_counted else []


def _prepared_in(prep: Prep, words: list[str]) -> str | None:
    """`an ogre`, or `3 goblins` with any words round them, but not `3 goblin ears`."""
    is_one = bool(words) and fold(words[0]) in ("a", "an")
    noun = " ".join(words[1:] if is_one else words)
    if noun and same_noun(noun, prep.monsters):
        return noun
    for at, count in enumerate(words):
        if count == "0" or not is_amount(fold(count)):
            continue
        following = words[at + 1 :]
        for length in range(min(len(following), _LONGEST_NAME), 0, -1):
            noun = " ".join(following[:length])
            name = same_noun(noun, prep.monsters)
            if name and (length == len(following) or fold(name) != fold(noun)):
                return f"{count} {noun}"
    return None
