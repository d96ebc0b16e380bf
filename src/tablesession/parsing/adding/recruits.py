"""Reading who is to join: `[pc/ally] [COUNT] NAME [STATS]`, from `add` or from an encounter."""

from collections.abc import Mapping

from msgspec.structs import replace

from tablesession.dice.notation import parse_dice
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.moves.roster import Recruits
from tablesession.parsing.adding.counts import (
    each_kind,
    kinds_with_the_word,
    move_bracketed_count,
    put_count_in_figures,
    read_count,
)
from tablesession.parsing.adding.encounter_pairs import read_encounter_pairs
from tablesession.parsing.adding.name_checks import ADD_WHAT, ONE_AT_A_TIME, check_name
from tablesession.parsing.adding.newcomers import read_newcomer
from tablesession.parsing.adding.roles import lift_later_role, lift_side, read_role
from tablesession.parsing.adding.rolled_stats import with_stats
from tablesession.parsing.adding.stat_words import bare_stat_line, recruit_words, take_stat_line
from tablesession.parsing.adding.typed_stats import read_book_line
from tablesession.parsing.sheets.hit_points import HIT_POINTS
from tablesession.parsing.sheets.key_table import sheet_key
from tablesession.parsing.sheets.sheet_keys import is_sheet_key
from tablesession.parsing.sheets.typed_changes import take_off
from tablesession.parsing.typed.labels import check_new_name
from tablesession.parsing.typed.line import Words
from tablesession.parsing.values import Problems
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.durations import is_amount
from tablesession.words.english import capitalise, singular
from tablesession.words.matching import only_one, pick, pick_or_new, same_noun
from tablesession.words.name_index import Indexed, maybe_meant
from tablesession.words.quoting import in_quotes, quote
from tablesession.words.text import fold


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


def read_entry(text: str, table: Table, notices: list[str] | None = None) -> list[Recruits]:
    """One of an encounter's `monsters`, in which `and` may join known kinds."""
    groups = each_kind(recruit_words(text), known_kinds(table))
    return [read_recruits(words, table, notices=notices) for words in groups]


def read_recruits(
    words: Words, table: Table, *, typed: bool = False, notices: list[str] | None = None
) -> Recruits:
    """Unless the words were just `typed`, a newer key that cannot be read stays a note, with a notice."""
    kinds = known_kinds(table)
    later_role = lift_later_role(words) if typed else None
    after_a_colon = take_stat_line(words)
    if after_a_colon and not words.left:
        raise Refusal("Put the name before the colon, as in `add Giant Rat: AC 7, HD 1/2`.")
    role = read_role(words, kinds, typed=typed)
    if role == "foe" and later_role:
        role = later_role
    if role == "character":
        return _read_character(words, table, after_a_colon)
    move_bracketed_count(words)
    is_spoken = typed and not after_a_colon
    if is_spoken:
        role = lift_side(words, kinds) or role
        put_count_in_figures(words, kinds)
    said_count = read_count(words)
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
        line = read_encounter_pairs(words)
    is_quoted = words.next_is_quoted
    name = _read_name(words)
    count = said_count or parse_dice(str(len(line.hit_points) or 1))
    is_someone_new = typed and role == "ally" and bool(line.stats)  # Hob the porter is no Hobgoblin
    if is_quoted or after_a_colon or is_someone_new:
        kind = same_noun(name, kinds)
    elif line.stats:
        kind = pick_or_new(name, kinds)
    else:
        kind = same_noun(name, kinds) or pick(name, kinds)
        if typed and not kind:
            kind = only_one(name, kinds_with_the_word(name, kinds))
    if count.most > 1 and not is_quoted:
        name = singular(name)
    sheet = replace(kinds[kind], name=kind) if kind else Sheet(capitalise(name))
    if kind and said_count and not is_quoted:
        sheet = replace(sheet, name=singular(kind))  # a book may head its entry "Skeletons"
    is_made_up = not after_a_colon and kind not in table.prep.monsters
    if is_made_up and any(sheet_key(key) in HIT_POINTS for key, _ in line.stats):
        sheet = take_off(sheet, ["hd"])  # they were only its hit points, and not its attack and saves
    problems = Problems()
    sheet, rolls = with_stats(sheet, line.stats, table, problems, role, typed=typed)
    if notices is not None:
        notices.extend(problems.notices)
    return Recruits(count, sheet, role, kind is not None, rolls, line.hit_points, line.remarks, line.kept)


def _read_name(words: Words) -> str:
    if words.next_is_quoted:
        return words.read()
    return words.read().strip("*_# ").rstrip(".,;")


def _read_character(words: Words, table: Table, after_a_colon: str) -> Recruits:
    """A character is one of a kind, and takes nothing from a monster of a like name."""
    starts_with_a_pair = is_sheet_key(words.peek()) and words.left % 2 == 0
    if not words.left or words.peek() in ("rolled", ",") or starts_with_a_pair:
        raise Unfinished("Name the character first, as in `add pc Tansy class Halfling hp 1d6 rolled`.")
    if is_amount(words.peek()):
        raise Refusal("Add one character at a time. A name with a number goes in quotes.")
    line = read_newcomer(words, after_a_colon, "character", table, ())
    check_new_name(words, words.left, "name")
    is_quoted = words.next_is_quoted
    name = _read_name(words)
    is_several = not {"and", "&"}.isdisjoint(name.split())
    if is_several and not is_quoted:
        raise Refusal(ONE_AT_A_TIME, swaps=[(name, in_quotes(name))])
    blank = Sheet(name if is_quoted else capitalise(name))
    sheet, rolls = with_stats(blank, line.stats, table, Problems(), "character", typed=True)
    one = parse_dice("1")
    return Recruits(one, sheet, "character", False, rolls, line.hit_points, line.remarks, line.kept)
