"""Rolling on a random table: its row, the dice in that row, and the tables that it names."""

import re

from tablesession.dice.notation import parse_dice
from tablesession.dice.roller import Roll
from tablesession.dice.terms import Dice, modifier
from tablesession.model.random_table import RandomTable, TableRow
from tablesession.moves.play import Play
from tablesession.moves.row_monsters import has_stats, offers_for_row
from tablesession.refusal import Refusal
from tablesession.words.english import counted
from tablesession.words.matching import same_noun
from tablesession.words.rolls import labelled_working
from tablesession.words.text import fold

DEEPEST = 8
_MOST_ROLLS = 200  # for one result, however its tables fan out
_DICE_IN_A_ROLL = 20  # a larger handful counts as several
_MOST_TOLD = 20

_TO_ROLL = r"""(?ix)
      \[ (?P<table> [^\[\]]+? ) (?: [ ]? (?P<bonus> [+-][0-9]{1,4} ) )? \]
    | (?<! [\w'’] )
      (?P<dice>
        [0-9]* d (?: [0-9]+ | % ) (?: (?:k|kh|kl|dl|dh) [0-9]+ )?
        (?: [ ]? \+ [ ]? [0-9]* d [0-9]+                          # 1d6+1d4
          | [-−–+] [0-9]+ (?! [0-9d] )                            # 1d6-1
          | [ ] \+ [ ] [0-9]+ (?! [0-9d] )                        # but 1d6 +1 arrows are magical
          | [ ]? [x×*] [ ]? [0-9]+ (?: ,[0-9]{3} )* (?! [0-9d] )  # 3d6 x 1,000
        )*
      )
      (?= (?: [pgesc]p | ft )? (?! \w ) )
"""


def dice_of(table: RandomTable, bonus: int = 0) -> Dice:
    dice = parse_dice(table.roll)
    return dice.plus(modifier(bonus)) if bonus else dice


class Draw:
    """One result in the making. Its working and its offers are kept until the result has been told."""

    def __init__(self, play: Play, *, all_monsters: bool = False) -> None:
        """In a table that is `all_monsters` any counted row is some, and `add` rolls their number."""
        self._play = play
        self._all_monsters = all_monsters
        self._rolls_left = _MOST_ROLLS
        self._working: list[str] = []
        self._offers: list[str] = []
        self._cut_short = ""

    def row_of(self, table: RandomTable, bonus: int = 0, label: str = "") -> tuple[TableRow, Roll | None]:
        if len(table.rows) == 1 and dice_of(table).least == dice_of(table).most:
            return table.rows[0], None
        roll = self._play.roller.roll(dice_of(table, bonus), label, any_total=True)
        self._play.roller.follow_up()
        return table.row_for(roll.total), roll

    def filled_in(self, text: str, depth: int = 0) -> str:
        """The row's text, with what its dice and its tables gave in their places."""
        prep = self._play.table.prep
        monsters = offers_for_row(prep, text, any_count=True) if self._all_monsters else []
        is_wandering = bool(monsters)
        if is_wandering and "[" not in text:
            self._offers += monsters  # nothing in it is rolled here
            return text
        own_words = text
        is_a_stat_line = has_stats(text)

        def rolled(found: re.Match[str]) -> str:
            nonlocal own_words
            if found["table"]:
                return self._from_a_table(found, depth + 1)
            is_a_stat = found.start() > 0 and is_a_stat_line
            if is_wandering or is_a_stat:
                return found[0]
            total = self._from_dice(found["dice"])
            own_words = own_words.replace(found[0], total, 1)
            return total

        filled = re.sub(_TO_ROLL, rolled, text)
        self._offers += offers_for_row(prep, self._less_tables(own_words), any_count=is_wandering)
        return filled

    def _less_tables(self, text: str) -> str:
        def kept(found: re.Match[str]) -> str:
            return "," if self._table_called(found) else found[0]

        return re.sub(r"(?: (?:and|with|in|at))? ,", ",", re.sub(_TO_ROLL, kept, text)).strip(", ")

    def _table_called(self, found: re.Match[str]) -> tuple[str, int] | None:
        """Its name and its bonus. Brackets round anything else are just text, as in `AC 6 [13]`."""
        if not found["table"]:
            return None
        tables = self._play.table.prep.tables
        if name := same_noun(found[0][1:-1], tables):
            return name, 0
        if name := same_noun(found["table"], tables):
            return name, int(found["bonus"])
        return None

    def _from_a_table(self, found: re.Match[str], depth: int) -> str:
        if not self._may_roll():
            return found[0]
        called = self._table_called(found)
        if called is None:
            inside = found[0][1:-1]
            is_dice = (dice := re.fullmatch(_TO_ROLL, inside)) and dice["dice"]
            return self._from_dice(inside) if is_dice else found[0]
        name, bonus = called
        if depth > DEEPEST:
            self._cut_short = f"Tables go {DEEPEST} deep at most, so [{name}] is left unrolled"
            return found[0]
        row, roll = self.row_of(self._play.table.prep.tables[name], bonus, name)
        if roll:
            self._working.append(f"{labelled_working(roll)}: {row.text}")
        return self.filled_in(row.text, depth)

    def _from_dice(self, written: str) -> str:
        if not self._may_roll():
            return written
        try:
            dice = parse_dice(fold(written))
        except Refusal:
            return written
        roll = self._play.roller.roll(dice)
        self._rolls_left -= dice.count // _DICE_IN_A_ROLL
        self._working.append(labelled_working(roll))
        return str(roll.total)

    def _may_roll(self) -> bool:
        if self._rolls_left <= 0:
            self._cut_short = f"One result takes {_MOST_ROLLS} rolls at most, so the rest is left unrolled"
            return False
        self._rolls_left -= 1
        return True

    def tell(self) -> None:
        for line in self._working[:_MOST_TOLD]:
            self._play.detail(line, "quiet")
        if untold := self._working[_MOST_TOLD:]:
            self._play.detail(f"and {counted(len(untold), 'more roll')}", "quiet")
        if self._cut_short:
            self._play.announce(self._cut_short, "mixed")
        self._play.offer(*list(dict.fromkeys(self._offers))[:_MOST_TOLD])
