"""One character's own pane."""

import re

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.ui.clicks import Select
from tablesession.ui.panes.party import GAP, Member, health_bar, hit_points, numbered_name, status
from tablesession.ui.panes.party_abilities import NARROWEST_HEADED, ability_rows
from tablesession.ui.panes.party_facts import (
    attack_rows,
    exploring_rows,
    inset,
    run_on,
    save_rows,
    single_gear_rows,
    spell_parts,
    spendable_parts,
)
from tablesession.ui.rows import Picture, Row, Span, clickable, fit, joined, width_of
from tablesession.views import sheets
from tablesession.views.fighting import armour_words

NARROWEST_PANE = 19

_WORD = re.compile(r"\w+")
_TITLE_MARGINS = 4  # what the border keeps for itself on either side of a title
_WIDE_TITLE = 26  # from this width, the armour class is written into the border
_ROWS_WITHOUT_TIME_POOLS = 3


def draw_character(table: Table, member: Member, selected: int | None, width: int, height: int) -> Picture:
    creature = member[1]
    foot, _ = _status(table, creature, width)
    click = Select(creature.id)
    rows = [clickable(click, fit(row, width)) for row in character_rows(table, creature, width, height)]
    return Picture(rows, clickable(click, _title(table, member, selected, width)), foot)


def character_rows(table: Table, creature: Creature, width: int, height: int) -> list[Row]:
    """The most needed first. Saves, and abilities in a fight, are shown whole or not at all."""
    sheet = creature.sheet
    margin = _margin(width)
    inner = width - 2 * margin
    is_headed = width >= NARROWEST_HEADED
    health = _health(table, creature, inner, with_armour=not _has_armour_in_title(table, creature, width))
    rows = inset([health], margin)
    more_status = inset(_status(table, creature, width)[1], margin)
    attacks = inset(attack_rows(table, sheet, inner), margin)
    saves = inset(save_rows(table, sheet, inner), margin)
    if table.fight:
        rows += more_status + attacks
        spells = inset(run_on(spell_parts(sheet), inner), margin)
        spendable = inset(run_on(spendable_parts(sheet), inner), margin)
        further = [*_one_by_one(spells), saves, *_one_by_one(spendable)]
        if is_headed:
            further.append(ability_rows(table, sheet, width)[:_ROWS_WITHOUT_TIME_POOLS])
    else:
        exploring = exploring_rows(table, creature, width, margin)
        # Narrow panes share their headings, so nothing may push a table of abilities down.
        level = 0 if is_headed else len(ability_rows(table, sheet, width))
        rows += exploring[:level] + more_status + exploring[level:]
        further = [*_one_by_one(attacks), saves, inset(single_gear_rows(sheet, inner), margin)]
    for block in further:
        if len(rows) + len(block) <= height:
            rows += block
    if len(rows) == 1 and not sheet.max_hp:
        rows.append([Span(" try ", "quiet"), Span("help set", "command")])
    return rows[:height]


def _one_by_one(rows: list[Row]) -> list[list[Row]]:
    return [[row] for row in rows]


def _margin(width: int) -> int:
    return 1 if width >= NARROWEST_HEADED else 0


def _status(table: Table, creature: Creature, width: int) -> tuple[Row, list[Row]]:
    """What the lower border has room for, and rows for the rest."""
    notes = status(table, creature)
    foot = Row()
    while notes and width_of(longer := joined([foot, notes[0]], GAP)) <= width - _TITLE_MARGINS:
        foot = longer
        notes.pop(0)
    return foot, run_on(notes, width - 2 * _margin(width))


def _health(table: Table, creature: Creature, width: int, *, with_armour: bool) -> Row:
    facts = hit_points(creature)
    if with_armour and (armour := armour_words(table, creature)):
        facts = joined([facts, [Span(armour)]], Span(" "))
    return [*health_bar(creature, width - width_of(facts) - 1), Span(" "), *facts]


def _has_armour_in_title(table: Table, creature: Creature, width: int) -> bool:
    """Not at the cost of the name."""
    words = f"1 {creature.name} F{creature.sheet.level} {armour_words(table, creature)}"
    return width >= _WIDE_TITLE and width_of([Span(words)]) <= width - _TITLE_MARGINS


def _title(table: Table, member: Member, selected: int | None, width: int) -> Row:
    creature = member[1]
    room = width - _TITLE_MARGINS
    title = numbered_name(member, selected)
    armour = armour_words(table, creature)
    if not armour or not _has_armour_in_title(table, creature, width):
        return title + _calling(creature, room - width_of(title))
    title += _calling(creature, room - width_of(title) - len(armour) - 1)
    spare = room - width_of(title) - len(armour)
    if spare < 3:
        return [*title, Span(" " * spare + armour)]
    line, style = ("═", "focus") if creature.id == selected else ("─", "line")
    return [*title, Span(f" {line * (spare - 2)} ", style), Span(armour)]


def _calling(creature: Creature, room: int) -> Row:
    """`Fighter 3`, or `Fig 3`, or `F3`, as there is room. A Magic-User is an MU."""
    sheet = creature.sheet
    whole = sheets.calling_of(creature)
    if not whole:
        return []
    parts = _WORD.findall(sheet.class_ or "")
    short = "".join(part[0] for part in parts).upper() if len(parts) > 1 else whole[:3]
    for words in (f"  {whole}", f" {whole}", f" {short} {sheet.level}", f" {whole[0].upper()}{sheet.level}"):
        if width_of([Span(words)]) <= room:
            return [Span(words, "quiet")]
    return []
