"""One command being played: the table so far, its dice, and what there is to tell."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from tablesession.dice.roller import Roller
from tablesession.model.creature import Creature, Effect
from tablesession.model.fight import Fight
from tablesession.model.log import Fired, Line, Tone
from tablesession.model.table import Table
from tablesession.refusal import Refusal


class Play:
    """Moves replace `table` here. A refusal drops the whole Play, so nothing is ever half done."""

    def __init__(self, table: Table, roller: Roller, *, previewing: bool = False) -> None:
        self.table = table
        self.roller = roller
        self.previewing = previewing
        self.lines: list[Line] = []
        self.public: list[Line] = []
        self.banner: list[Line] = []
        self.fired: list[Fired] = []
        self.ticks = 0  # of effects: events on the clock that are too small to be listed as fired
        self.offers: list[str] = []
        self.settled: dict[int, Creature] = {}  # by id, as they were when the clock settled a change in them
        # Words are read in a layer above, which says here what `[conditions]` makes of a name.
        self.usual_effect: Callable[[str, Mapping[str, str]], Effect] = lambda name, _: Effect(name)

    @property
    def fight(self) -> Fight:
        if self.table.fight is None:
            raise Refusal("No fight is on. Start one with `fight`.")
        return self.table.fight

    @property
    def record(self) -> list[Line]:
        """The lines that are stored with the step."""
        return [*self.lines, *self.public]

    def change(self, **fields: Any) -> None:
        self.table = self.table.with_fields(fields)

    def change_fight(self, **fields: Any) -> None:
        self.change(fight=replace(self.fight, **fields))

    def put(self, *creatures: Creature) -> None:
        """Put changed creatures in the places of their former selves."""
        if creatures:
            self.table = self.table.with_creatures(creatures)

    def log(self, text: str, tone: Tone = "plain") -> None:
        self.lines.append(Line(text, tone, self.table.moment))

    def detail(self, text: str, tone: Tone = "plain") -> None:
        self.lines.append(Line(text, tone))

    def announce(self, text: str, tone: Tone) -> None:
        """Log something that the GM must not miss."""
        self.log(text, tone)
        self.banner.append(self.lines[-1])

    def chronicle(self, text: str) -> None:
        """Add a line to the players' recap, which holds nothing else. The GM's log does not show it."""
        self.public.append(Line(text, "public", self.table.moment))

    def fire(self, name: str) -> None:
        self.fired.append(Fired(name, self.table.elapsed))

    def offer(self, *commands: str) -> None:
        self.offers = list(dict.fromkeys([*self.offers, *commands]))

    def spell(self, seconds: int) -> str:
        return self.table.lengths.spell(seconds)
