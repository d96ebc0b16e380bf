"""One kind of creature in the order: its name, its members' numbers and hit points, and its effects."""

from collections.abc import Collection

from msgspec import Struct

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.names.labels import label, numbers_of
from tablesession.ui.clicks import Select
from tablesession.ui.panes.party import status
from tablesession.ui.rows import MARKS, Row, Span, apart, clickable, flow, health_style, joined, width_of
from tablesession.views.fighting import armour_words
from tablesession.words.english import plural

_MOST_MEMBERS = 200  # more would not fit on any screen
_WIDTH_FOR_ARMOUR = 45
_TICK = Span(MARKS["good"], "good bold")


class Band(Struct, frozen=True):
    """Creatures of one kind who share a go, or else the party as a side."""

    table: Table
    members: list[Creature]
    style: str
    selected: int | None
    acted: Collection[int]
    is_active: bool
    is_the_party: bool

    def rows(self, width: int) -> list[Row]:
        """The name with as much as fits beside it, and the rest below."""
        name = self._name()
        first = self.members[0]
        if width >= _WIDTH_FOR_ARMOUR and first.role == "foe":
            name.append(Span(f"  {armour_words(self.table, first)}", "quiet"))
        notes = self._notes()
        cells = self._cells()
        figures = joined(cells, Span(" "))
        below: list[Row] = []
        if self._is_alone:
            figures = [Span(first.sheet.health, _health_style(first))]
        elif width_of(name + figures) >= width:
            figures = [] if self.is_the_party else [Span(f"{self._count_standing()} up", "quiet")]
            below = flow(cells, width, " ")
        with_notes = joined([name, *notes], Span("  "))
        if width_of(with_notes + figures) < width:
            return [apart(with_notes, figures, width), *below]
        return [apart(name, figures, width), *below, *flow(notes, width)]

    def words(self) -> list[Row]:
        """The same in pieces that may run on from row to row. The party's pane has a friend's health."""
        first = self.members[0]
        name = self._name()
        if self._is_alone and first.side == "party":
            return [name]
        if self._is_alone:
            name.append(Span(f":{_points(first)}", _health_style(first)))
        cells = self._cells()
        with_its_first = joined([name, *cells[:1]], Span(" "))
        return [with_its_first, *cells[1:], *self._notes()]

    @property
    def _is_alone(self) -> bool:
        return len(self.members) == 1 and not self.is_the_party

    def _count_standing(self) -> int:
        return len([creature for creature in self.members if not creature.down])

    def _name(self) -> Row:
        first = self.members[0]
        name = []
        if self._is_alone and first.id in self.acted:
            name.append(_TICK)
        is_selected = any(creature.id == self.selected for creature in self.members)
        if is_selected and not self.is_active:
            name.append(Span("›", "focus bold"))
        if self.is_the_party:
            name.append(Span("Party", self.style))
        elif self._is_alone:
            name.append(Span(label(self.members), self.style))
        else:
            name.append(Span(plural(first.kind), self.style))
        return clickable(Select(first.id), name)

    def _cells(self) -> list[Row]:
        """The party is named one by one only while it has the go, to tick off those who have acted."""
        if self._is_alone:
            return []
        if self.is_the_party and not self.is_active:
            return []
        return [self._cell(creature) for creature in self.members[:_MOST_MEMBERS]]

    def _cell(self, creature: Creature) -> Row:
        has_acted = creature.id in self.acted
        emphasis = " reverse" if creature.id == self.selected else ""
        cell = [_TICK] if has_acted else []
        if self.is_the_party:
            style = "quiet" if has_acted or not creature.can_act else ""
            cell.append(Span(creature.name, style + emphasis))
        else:
            _, number = creature.kind_and_number
            cell.append(Span(f"{number}:", "quiet"))
            cell.append(Span(_points(creature), _health_style(creature) + emphasis))
        return clickable(Select(creature.id), cell)

    def _notes(self) -> list[Row]:
        """Effects and the like, with the numbers of those who have them unless all do."""
        if self.is_the_party:
            return []
        if self._is_alone:
            return status(self.table, self.members[0])
        bearers: dict[tuple[Span, ...], list[Creature]] = {}
        for creature in self.members[:_MOST_MEMBERS]:
            has_notes = creature.effects or creature.shown is False
            if has_notes and not creature.down:
                for note in status(self.table, creature):
                    bearers.setdefault(tuple(note), []).append(creature)
        standing = self._count_standing()
        notes = []
        for borne, some in bearers.items():
            whose = [] if len(some) == standing else [Span(f" ({numbers_of(some)})", "quiet")]
            notes.append([*borne, *whose])
        return notes


def _points(creature: Creature) -> str:
    if creature.down:
        return MARKS["bad"]
    if creature.sheet.hp is None:
        return "?"
    return str(creature.sheet.hp)


def _health_style(creature: Creature) -> str:
    sheet = creature.sheet
    if creature.helpless and not creature.down:
        return "quiet"
    if sheet.hp is None or not sheet.max_hp:
        return ""
    return health_style(sheet.hp / sheet.max_hp)
