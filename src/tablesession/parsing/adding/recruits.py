"""Reading who is to join: `[pc/ally] [COUNT] NAME [STATS]`, from `add` or from an encounter."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from tablesession.dice.notation import parse_dice
from tablesession.dice.terms import Dice
from tablesession.model.creature import Role
from tablesession.model.sheet import Sheet
from tablesession.model.table import MOST_CREATURES, Table
from tablesession.moves.roster import Recruits
from tablesession.parsing.adding.counts import move_bracketed_count, put_count_in_figures
from tablesession.parsing.adding.name_checks import ADD_WHAT, check_name
from tablesession.parsing.adding.newcomers import read_newcomer
from tablesession.parsing.adding.roles import read_role
from tablesession.parsing.adding.rolled_stats import rolls_among, spell_out_rolled, with_stats
from tablesession.parsing.adding.stat_words import bare_stat_line, take_stat_line
from tablesession.parsing.adding.typed_stats import (
    StatLine,
    Stats,
    name_length,
    read_book_line,
    read_pairs,
    refuse_a_late_count,
)
from tablesession.parsing.sheets.hit_points import HIT_POINTS
from tablesession.parsing.sheets.key_table import SHEET_KEYS, sheet_key
from tablesession.parsing.sheets.sheet_keys import is_sheet_key
from tablesession.parsing.sheets.typed_changes import take_off
from tablesession.parsing.typed.dice import read_dice
from tablesession.parsing.typed.labels import check_new_name
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import Word
from tablesession.parsing.values import Problems
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.durations import is_amount
from tablesession.words.english import capitalise, singular
from tablesession.words.matching import pick, pick_or_new, same_noun
from tablesession.words.name_index import Indexed, maybe_meant
from tablesession.words.quoting import in_quotes, quote
from tablesession.words.text import fold

_WORST_DESCENDING_ARMOUR = 10

# A monster that is given any of these keeps none of them from its kind.
_HEALTH = {"hd", *HIT_POINTS}


def known_kinds(table: Table) -> Mapping[str, Sheet]:
    """Prepared monsters, and those made up at the table, by name."""
    met = {}
    for creature in table.creatures:
        if creature.role != "character":
            kind, _ = creature.kind_and_number
            met[kind] = creature
    monsters = table.prep.monsters
    kinds = dict(monsters.few if isinstance(monsters, Indexed) else monsters)
    prepared = set(map(fold, kinds))
    for kind, creature in met.items():
        sheet = creature.own_sheet
        is_included = isinstance(monsters, Indexed) and monsters.index.called(fold(kind))
        if fold(kind) not in prepared and not is_included:
            # The next of the kind is unhurt, and rolls its own hit points if it has hit dice.
            most = None if sheet.hd else sheet.max_hp
            kinds[kind] = replace(sheet, name=kind, hp=None, max_hp=most)
    if isinstance(monsters, Indexed):
        return Indexed(kinds, monsters.many, monsters.index)
    return kinds


def read_recruits(
    words: Words, table: Table, *, typed: bool = False, notices: list[str] | None = None
) -> Recruits:
    """Unless the words were just `typed`, a newer key that cannot be read stays a note, with a notice."""
    kinds = known_kinds(table)
    after_a_colon = take_stat_line(words)
    if after_a_colon and not words.left:
        raise Refusal("Put the name before the colon, as in `add Giant Rat: AC 7, HD 1/2`.")
    role = read_role(words, kinds, typed=typed)
    if role == "character":
        return _read_character(words, table, after_a_colon)
    move_bracketed_count(words)
    is_spoken = typed and not after_a_colon
    if is_spoken:
        role = _take_side(words, kinds) or role
        put_count_in_figures(words, kinds)
    said_count = _read_count(words)
    words.expect(lambda: (quote(kind).lower() for kind in maybe_meant(words.begun, kinds)))
    if not words.left:
        raise Unfinished(ADD_WHAT)
    if typed and (is_spoken or role == "ally"):
        line = read_newcomer(words, after_a_colon, role, table, kinds)
        if is_spoken:
            check_name(words, table, kinds)
    elif after_a_colon:
        line = read_book_line(bare_stat_line(after_a_colon))
    else:
        line = _read_an_encounters_pairs(words)
    literal = words.next_is_quoted
    name = _read_name(words)
    count = said_count or parse_dice(str(len(line.hit_points) or 1))
    stats = spell_out_rolled(line.stats)
    is_someone_new = typed and role == "ally" and bool(stats)  # Hob the porter is no Hobgoblin
    if literal or after_a_colon or is_someone_new:
        kind = same_noun(name, kinds)
    elif stats:
        kind = pick_or_new(name, kinds)
    else:
        kind = same_noun(name, kinds) or pick(name, kinds)
    if count.most > 1 and not literal:
        name = singular(name)
    name = kind or capitalise(name)
    keeps_hit_dice = bool(after_a_colon) or kind in table.prep.monsters
    sheet = _cleared_for(stats, kinds[kind] if kind else Sheet(name), keeps_hit_dice=keeps_hit_dice)
    problems = Problems()
    rolls = rolls_among(stats, role) if typed else []
    sheet = with_stats(replace(sheet, name=name), stats, rolls, problems, role, typed=typed)
    sheet = sheet.facing(table.settings.combat.armour_class)
    if notices is not None:
        notices.extend(problems.notices)
    if typed:
        _check_armour(sheet, stats, table)
    return Recruits(count, sheet, role, kind is not None, rolls, line.hit_points, line.remarks, line.kept)


def _read_an_encounters_pairs(words: Words) -> StatLine:
    """No scores are rolled, and `Goblin Weapons Master` is a name, as in format 1."""
    is_in_the_name = True
    for at, word in enumerate(words.unread[1:], start=1):
        key = SHEET_KEYS.get(sheet_key(word.key))
        is_newer = key is not None and key.since > 1 and word.key.isalpha()
        names_on = is_in_the_name and is_newer and words.peek(at + 1).isalpha()
        if word.key == "rolled" or names_on:
            words.splice(1, [Word(word.text, True, word.start, word.end)], skip=at)
        elif key or not word.key.isalpha():
            is_in_the_name = False
    pairs = words.split_off(name_length(words))
    refuse_a_late_count(words.phrase(), pairs.phrase())
    return StatLine(read_pairs(pairs))


def _read_name(words: Words) -> str:
    if words.next_is_quoted:
        return words.read()
    return words.read().strip("*_# ").rstrip(".,;")


def _check_armour(sheet: Sheet, stats: Stats, table: Table) -> None:
    is_given = any(sheet_key(key) == "ac" for key, _ in stats)
    is_descending = table.settings.combat.armour_class == "descending"
    if is_given and is_descending and (sheet.ac or 0) > _WORST_DESCENDING_ARMOUR:
        line = "option armour_class ascending"
        raise Refusal(
            f"Armour class is descending here, where {_WORST_DESCENDING_ARMOUR} is the worst, and this is "
            f"AC {sheet.ac}. If higher is better in your game, type `{line}` first.",
            offers=[line],
        )


def _read_character(words: Words, table: Table, after_a_colon: str) -> Recruits:
    """A character is one of a kind, and takes nothing from a monster of a like name."""
    starts_with_a_stat = words.peek() in ("rolled", ",") or (
        is_sheet_key(words.peek()) and words.left % 2 == 0
    )
    if not words.left or starts_with_a_stat:
        raise Unfinished("Name the character first, as in `add pc Tansy class Halfling hp 1d6 rolled`.")
    if is_amount(words.peek()):
        raise Refusal("Add one character at a time. A name with a number goes in quotes.")
    line = read_newcomer(words, after_a_colon, "character", table, ())
    check_new_name(words, words.left, "name")
    literal = words.next_is_quoted
    name = _read_name(words)
    is_several = not {"and", "&"}.isdisjoint(name.split())
    if is_several and not literal:
        raise Refusal(
            "Add one character at a time. If that is one name, put it in quotes.",
            swaps=[(name, in_quotes(name))],
        )
    stats = spell_out_rolled(line.stats)
    rolls = rolls_among(stats, "character")
    blank = _cleared_for(stats, Sheet(name if literal else capitalise(name)))
    sheet = with_stats(blank, stats, rolls, Problems(), "character", typed=True)
    sheet = sheet.facing(table.settings.combat.armour_class)
    _check_armour(sheet, stats, table)
    return Recruits(
        parse_dice("1"), sheet, "character", False, rolls, line.hit_points, line.remarks, line.kept
    )


def _take_side(words: Words, kinds: Collection[str]) -> Role | None:
    """`porter ally` and `porter to the party`, wherever they stand."""
    if words.left <= 1 or same_noun(words.phrase(name_length(words)), kinds):
        return None
    words.lift("to the fight", "to the table", "to the foes", skip=1)
    if words.lift("as an ally", "as allies", "as ally", "ally", "allies", "to the party", "to party", skip=1):
        return "ally"
    return None


def _read_amount(words: Words) -> Dice:
    """In `2 dis guards` and `2 keep guards`, the word that could go on with dice starts the name."""
    is_arithmetic = words.peek(1).startswith(("+", "-", "*")) or words.peek().endswith(("+", "-"))
    if not is_arithmetic and not is_amount(words.peek(2)):
        return parse_dice(words.read(1))
    return read_dice(words)


def _read_count(words: Words) -> Dice | None:
    if not is_amount(words.peek()):
        words.pass_small("a", "an")
        return None
    count = _read_amount(words)
    is_fixed = not count.count
    if is_fixed and not 1 <= count.most <= MOST_CREATURES:
        raise Refusal(f"Add from 1 to {MOST_CREATURES:,} creatures, not {count.most:,}.")
    if words.left > 1:
        words.pass_over("a", "an", "x")
    return count


def _cleared_for(stats: Stats, sheet: Sheet, *, keeps_hit_dice: bool = False) -> Sheet:
    """The kind's sheet, less whatever the stats replace. Hit dice also give its attack and saves."""
    named = {sheet_key(written) for written, _ in stats}
    if len(named) < len(stats):
        raise Refusal("One stat is given twice. Keep one of the two.")
    replaced = named - {"name"}
    if "attacks" in named:
        replaced.add("damage")
    if named & _HEALTH:
        replaced.update(HIT_POINTS if keeps_hit_dice else _HEALTH)
    for name in named & SHEET_KEYS.keys():
        replaced.update(SHEET_KEYS[name].rivals)
    return take_off(sheet, replaced)
