"""Reading who is to join: `[ally] [COUNT] NAME [STATS]`, from `add` or from an encounter."""

import re
from typing import Any

from tablesession.dice.notation import parse_dice
from tablesession.model.creature import Role
from tablesession.model.sheet import Sheet
from tablesession.model.table import MOST_CREATURES, Table
from tablesession.moves.roster import Recruits
from tablesession.parsing.line import Word, Words
from tablesession.parsing.sheet_keys import (
    GROUPS,
    HIT_POINTS,
    PLAIN,
    is_sheet_key,
    read_sheet,
    sheet_key,
    write_sheet,
)
from tablesession.parsing.statline import split_stats, without_asides
from tablesession.parsing.values import Problems
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.durations import is_amount
from tablesession.words.english import capitalise, singular
from tablesession.words.matching import pick, pick_or_new, same_noun
from tablesession.words.quoting import quote
from tablesession.words.text import fold


def known_kinds(table: Table) -> dict[str, Sheet]:
    """Prepared monsters, and those made up at the table, by name."""
    met = {c.kind_and_number[0]: c.sheet for c in table.creatures if c.role != "character"}
    kinds = dict(table.prep.monsters)
    prepared = set(map(fold, kinds))
    for kind, sheet in met.items():
        if fold(kind) not in prepared:
            rolled = {"max_hp"} if sheet.hd else set()
            keys = {key: value for key, value in write_sheet(sheet).items() if key not in {"hp", *rolled}}
            kinds[kind] = read_sheet(keys | {"name": kind}, kind, Problems(), monster=True)
    return kinds


def read_recruits(words: Words, table: Table) -> Recruits:
    role: Role = "ally" if words.take("ally", "allies") else "foe"
    count = parse_dice(words.read(_sum_length(words)) if is_amount(words.peek()) else "1")
    if not count.count and not 1 <= count.most <= MOST_CREATURES:
        raise Refusal(f"Add from 1 to {MOST_CREATURES:,} creatures, not {count.most:,}.")
    if words.left > 1 and words.peek() in ("a", "an"):
        words.skip()
    kinds = known_kinds(table)
    words.expect(lambda: (quote(kind).lower() for kind in kinds))
    if not words.left:
        raise Unfinished("Add what? Name a prepared monster, or a new one with its stats: `add orc hp 5`.")
    literal = words.next_is_quoted
    name, stats, book = _name_and_stats(words)
    if literal or book:
        kind = same_noun(name, kinds)
    else:
        kind = pick_or_new(name, kinds) if stats else same_noun(name, kinds) or pick(name, kinds)
    keys = write_sheet(kinds[kind]) if kind else {}
    given = _book_stats(stats, table) if book else stats
    named = {sheet_key(key) for key, _ in given}
    replaced = named | ({"hd", *HIT_POINTS} if named & {"hd", *HIT_POINTS} else set())
    replaced |= {"to_hit", "thac0"} if named & {"to_hit", "thac0"} else set()
    keys = {key: value for key, value in keys.items() if sheet_key(key) not in replaced}
    name = kind or capitalise(singular(name) if count.most > 1 and not literal else name)
    problems = Problems()
    if len(named) < len(given):
        raise Refusal("One stat is given twice. Keep one of the two.")
    sheet = read_sheet(keys | {"name": name} | dict(given), name, problems, monster=True)
    if problems.errors:
        raise Refusal(" ".join(problems.errors))
    return Recruits(count, sheet, role, kind is not None)


def _name_and_stats(words: Words) -> tuple[str, list[tuple[str, Any]], bool]:
    """The name, the stats after it, and whether they came as a book's line."""
    unread = words.unread
    colon = next((word for word in unread if not word.quoted and ":" in word.text), None)
    if colon:
        before = colon.text.partition(":")[0]
        words.splice(words.left, [Word(before, False, colon.start)], skip=unread.index(colon))
        name = words.read()
        if not name:
            raise Refusal("Put the name before the colon, as in `add Giant Rat: AC 7, HD 1/2`.")
        return name, list(split_stats(words.text[colon.start + len(before) + 1 : unread[-1].end])), True

    def key_length(at: int) -> int:
        """How many words make the sheet's key that starts here, as two do in `hit dice`."""
        pair = words.peek(at + 1) and is_sheet_key(f"{words.peek(at)} {words.peek(at + 1)}")
        return 2 if pair else is_sheet_key(words.peek(at))

    def ends_name(at: int) -> bool:
        return bool(key_length(at)) or is_amount(words.peek(at)) or is_amount(words.peek(at + 1).lstrip("+-"))

    name = words.read(next(filter(ends_name, range(1, words.left)), None)).rstrip(",")
    stats: list[tuple[str, Any]] = []
    while words.left:
        if is_amount(words.peek().lstrip("+-")):
            raise Refusal(
                f'"{words.phrase(1)}" has no key before it. It goes `add 2 orc hd 1 to_hit +1 damage 1d6`; '
                "a name with a number goes in quotes."
            )
        key = words.read(key_length(0) or 1)
        if not words.left:
            raise Unfinished(f"Give a value for {key}; if it is part of the name, put the name in quotes.")
        stats.append((key, words.read(_sum_length(words))))
        words.pass_over(",")
    words.expect(lambda: (key for key in ("hp", *PLAIN, "str", "dex") if key != "name"))
    return name, stats, False


def _sum_length(words: Words) -> int:
    """How many words make the next value, as three do in `1d6 + 4`."""
    count = 1
    while words.peek(count).startswith(("+", "-", "*")) or words.peek(count - 1).endswith(("+", "-")):
        count += 1
    return count


def _book_stats(stats: list[tuple[str, Any]], table: Table) -> list[tuple[str, Any]]:
    """Books add asides to their numbers, and use some of our keys for prose, which is kept as a note."""
    given: list[tuple[str, Any]] = []
    for written, value in stats:
        key = "damage" if fold(written) == "d" else sheet_key(written)
        rising = re.search(r"\[(\d+)\]", value) if key == "ac" else None
        average = re.search(r"\((\d+) ?hp\)", value.lower()) if key == "hd" else None
        if average and all(sheet_key(other) != "hp" for other, _ in stats):
            given.append(("hp", average[1]))
        if rising and table.settings.combat.armour_class == "ascending":
            given.append((key, rising[1]))
        elif key in (*GROUPS, "abilities") or (key not in ("ac", "hd") and not _readable(key, value)):
            given.append((f"{written} note", value))
        else:
            given.append((key, without_asides(value)) if is_sheet_key(key) else (written, value))
    return given


def _readable(key: str, value: str) -> bool:
    return key not in PLAIN or Problems().read(key, without_asides(value), PLAIN[key]) is not None
