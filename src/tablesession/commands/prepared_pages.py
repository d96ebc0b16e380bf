"""What `show` has to say of something that is prepared, and not at the table."""

from tablesession.commands.context import Page
from tablesession.model.creature import Creature
from tablesession.model.log import Line
from tablesession.model.table import Table
from tablesession.moves.roster import unhurt
from tablesession.moves.wandering import all_tables
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.views.sheets import sheet_lines
from tablesession.words.matching import pick, same_noun
from tablesession.words.name_index import maybe_meant
from tablesession.words.quoting import quote
from tablesession.words.spelling import nearest


def expect_prepared(words: Words, table: Table) -> None:
    prep = table.prep
    words.expect(lambda: (quote(name).lower() for name in maybe_meant(words.begun, prep.monsters)))
    words.expect(lambda: map(quote, all_tables(table)))


def prepared_page(words: Words, table: Table, otherwise: Refusal) -> Page:
    """`otherwise` says why the words name nobody at the table."""
    prep = table.prep
    if not same_noun(words.phrase(), prep.monsters):
        words.pass_small("the", "a", "an")
    typed = words.phrase()
    if kind := same_noun(typed, prep.monsters):
        return _monster_page(table, kind)
    if name := same_noun(typed, all_tables(table)):
        return _table_page(table, name)
    is_nearly_someone_here = isinstance(otherwise, Unfinished) or otherwise.swaps or otherwise.offers
    if is_nearly_someone_here:
        raise otherwise
    if kind := pick(typed, prep.monsters):
        return _monster_page(table, kind)
    if near := nearest(typed, prep.monsters):
        raise Refusal(f'Nobody is called "{typed}". Did you mean {near}?', swaps=[(typed, quote(near))])
    raise otherwise


def _monster_page(table: Table, kind: str) -> Page:
    sheet = table.prep.monsters[kind].facing(table.settings.combat.armour_class)
    lines = sheet_lines(table, Creature(0, unhurt(sheet), role="foe"))
    lines.append(Line(f"Prepared. `add {quote(kind).lower()}` brings one to the table."))
    return Page(kind, lines)


def _table_page(table: Table, name: str) -> Page:
    from tablesession.views.random_tables import table_lines

    return Page(name, table_lines(all_tables(table)[name]))
