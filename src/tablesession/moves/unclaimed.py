"""Things that have been found, kept by their whole names until somebody takes them."""

from tablesession.model.table import Table
from tablesession.moves.play import Play
from tablesession.words.matching import same_noun


def change(play: Play, thing: str, count: int) -> None:
    counts = play.table.unclaimed | {thing: play.table.unclaimed.get(thing, 0) + count}
    play.change(unclaimed={name: left for name, left in counts.items() if left > 0})


def called(table: Table, typed: str) -> list[str]:
    """`pearl` is enough for a `pearl worth 250 gp`."""
    if whole := same_noun(typed, table.unclaimed):
        return [whole]
    return [name for name in table.unclaimed if same_noun(typed, [_less_its_price(name)])]


def _less_its_price(name: str) -> str:
    return name.partition(" (")[0].partition(" worth ")[0]
