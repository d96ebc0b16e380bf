"""Reading who is to join: `[ally] [COUNT] NAME [STATS]`, from `add` or from an encounter."""

from msgspec.structs import replace

from tablesession.dice.notation import Dice, parse_dice
from tablesession.model.creature import Role
from tablesession.model.sheet import Sheet
from tablesession.model.table import MOST_CREATURES, Table
from tablesession.moves.roster import Recruits
from tablesession.parsing.hit_points import HIT_POINTS
from tablesession.parsing.key_table import SHEET_KEYS, sheet_key
from tablesession.parsing.line import Words
from tablesession.parsing.sheet_edits import take_off
from tablesession.parsing.sheet_keys import put_keys
from tablesession.parsing.typed_stats import Stats, read_book_line, read_pairs, sum_length
from tablesession.parsing.values import Problems
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.durations import is_amount
from tablesession.words.english import capitalise, singular
from tablesession.words.matching import pick, pick_or_new, same_noun
from tablesession.words.quoting import quote
from tablesession.words.text import fold

# A monster that is given any of these keeps none of them from its kind.
_HEALTH = {"hd", *HIT_POINTS}


def known_kinds(table: Table) -> dict[str, Sheet]:
    """Prepared monsters, and those made up at the table, by name."""
    met = {}
    for creature in table.creatures:
        if creature.role != "character":
            kind, _ = creature.kind_and_number
            met[kind] = creature.sheet
    kinds = dict(table.prep.monsters)
    prepared = set(map(fold, kinds))
    for kind, sheet in met.items():
        if fold(kind) not in prepared:
            # The next of the kind is unhurt, and rolls its own hit points if it has hit dice.
            most = None if sheet.hd else sheet.max_hp
            kinds[kind] = replace(sheet, name=kind, hp=None, max_hp=most)
    return kinds


def read_recruits(
    words: Words, table: Table, *, typed: bool = False, notices: list[str] | None = None
) -> Recruits:
    """Unless the words were just `typed`, a newer key that cannot be read stays a note, with a notice."""
    role: Role = "ally" if words.take("ally", "allies") else "foe"
    count = _read_count(words)
    kinds = known_kinds(table)
    words.expect(lambda: (quote(kind).lower() for kind in kinds))
    if not words.left:
        raise Unfinished("Add what? Name a prepared monster, or a new one with its stats: `add orc hp 5`.")
    literal = words.next_is_quoted
    book_line = read_book_line(words, ascending=table.settings.combat.armour_class == "ascending")
    name, stats = book_line or read_pairs(words)
    if literal or book_line:
        kind = same_noun(name, kinds)
    elif stats:
        kind = pick_or_new(name, kinds)
    else:
        kind = same_noun(name, kinds) or pick(name, kinds)
    if count.most > 1 and not literal:
        name = singular(name)
    name = kind or capitalise(name)
    sheet = _cleared_for(stats, kinds[kind] if kind else Sheet(name))
    problems = Problems()
    sheet = put_keys(sheet, {"name": name} | dict(stats), name, problems, monster=True, typed=typed)
    problems.refuse_if_any()
    if notices is not None:
        notices.extend(problems.notices)
    return Recruits(count, sheet, role, kind is not None)


def _read_count(words: Words) -> Dice:
    written = words.read(sum_length(words)) if is_amount(words.peek()) else "1"
    count = parse_dice(written)
    is_fixed = not count.count
    if is_fixed and not 1 <= count.most <= MOST_CREATURES:
        raise Refusal(f"Add from 1 to {MOST_CREATURES:,} creatures, not {count.most:,}.")
    if words.left > 1:
        words.pass_over("a", "an")
    return count


def _cleared_for(stats: Stats, sheet: Sheet) -> Sheet:
    """The kind's sheet, less whatever the stats replace."""
    named = {sheet_key(written) for written, _ in stats}
    if len(named) < len(stats):
        raise Refusal("One stat is given twice. Keep one of the two.")
    replaced = named - {"name"}
    if named & _HEALTH:
        replaced |= _HEALTH
    for name in named & SHEET_KEYS.keys():
        replaced.update(SHEET_KEYS[name].rivals)
    return take_off(sheet, replaced)
