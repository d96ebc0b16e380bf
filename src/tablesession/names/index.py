"""The names at a table, arranged so that no look-up has to go through everyone."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property

from tablesession.model.creature import Creature
from tablesession.model.lineup import Lineup
from tablesession.model.table import Table
from tablesession.names.labels import by_kind
from tablesession.words.english import plural, plurals
from tablesession.words.matching import tails
from tablesession.words.remembering import remembered
from tablesession.words.text import fold


class Starts:
    """Finds names by the start of any of their words."""

    def __init__(self, names: Iterable[str]) -> None:
        self._tails: list[tuple[str, int]] = []
        for place, name in enumerate(names):
            self._tails += [(tail, place) for tail in tails(name)]
        self._tails.sort()

    def places(self, key: str) -> list[int]:
        """Where the names that the folded text starts stood, in order."""
        first = bisect_left(self._tails, (key,))
        end = bisect_left(self._tails, (key + "\U0010ffff",))
        return sorted({place for _, place in self._tails[first:end]})


class Kind:
    """The creatures whose names differ only in their numbers."""

    def __init__(self, name: str, members: Sequence[Creature]) -> None:
        self.name = name
        self.members: list[Creature] = []
        self.is_lone = True  # it counts as number 1, but bears no number
        self._places: dict[int, list[int]] = {}
        for creature in members:
            _, number = creature.kind_and_number
            if number is None:
                continue
            self._places.setdefault(number, []).append(len(self.members))
            self.members.append(creature)
            if creature.name != name:
                self.is_lone = False

    def numbered(self, low: int, high: int) -> list[Creature]:
        numbers = [low] if low == high else [number for number in self._places if low <= number <= high]
        places: list[int] = []
        for number in numbers:
            places += self._places.get(number, [])
        return [self.members[place] for place in sorted(places)]


class Index:
    """Each part is built when it is first needed. Its lists are shared, so nobody may change them.

    It lasts as long as the table's lineup, so the sheets in it may be out of date: `lookups` has the present.
    """

    def __init__(self, creatures: tuple[Creature, ...]) -> None:
        self.creatures = creatures

    @cached_property
    def by_kind(self) -> dict[str, list[Creature]]:
        return by_kind(self.creatures)

    @cached_property
    def words(self) -> frozenset[str]:
        """Every word of a name, but its number."""
        return frozenset(fold(" ".join(self.by_kind)).split())

    @cached_property
    def signs_and_words(self) -> frozenset[str]:
        """With a comma, if any name has one."""
        has_a_comma = any("," in word for word in self.words)
        return self.words | {","} if has_a_comma else self.words

    @cached_property
    def whole_names(self) -> dict[str, list[Creature]]:
        named: dict[str, list[Creature]] = {}
        for creature in self.creatures:
            named.setdefault(fold(creature.name), []).append(creature)
        return named

    @cached_property
    def name_starts(self) -> Starts:
        return Starts(creature.name for creature in self.creatures)

    @cached_property
    def kinds(self) -> list[Kind]:
        """Those that can be named by number, which a character is not as a rule."""
        every = [Kind(name, alike) for name, alike in self.by_kind.items()]
        return [kind for kind in every if kind.members]

    @cached_property
    def whole_kinds(self) -> dict[str, list[Kind]]:
        named: dict[str, list[Kind]] = {}
        for kind in self.kinds:
            named.setdefault(fold(kind.name), []).append(kind)
        return named

    @cached_property
    def _kind_starts(self) -> Starts:
        return Starts(kind.name for kind in self.kinds)

    def kinds_started_by(self, key: str) -> list[Kind]:
        return [self.kinds[place] for place in self._kind_starts.places(key)]

    @cached_property
    def plural_kinds(self) -> dict[str, list[Kind]]:
        """Under `gnoll raiders`, and under `raiders` and then `gnolls` where no other kind has more right."""
        whole: dict[str, list[Kind]] = {}
        by_last_word: dict[str, list[Kind]] = {}
        by_first_word: dict[str, list[Kind]] = {}
        for kind in self.kinds:
            for form in plurals(kind.name):
                whole.setdefault(form, []).append(kind)
            for form in plurals(kind.name.rpartition(" ")[2]):
                by_last_word.setdefault(form, []).append(kind)
            if not kind.is_lone:
                by_first_word.setdefault(plural(fold(kind.name.partition(" ")[0])), []).append(kind)
        return by_first_word | by_last_word | whole


def index_of(table: Table) -> Index:
    return _index_of(table.lineup)


@remembered
def _index_of(lineup: Lineup) -> Index:
    return Index(lineup.creatures)
