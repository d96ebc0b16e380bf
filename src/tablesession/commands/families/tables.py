"""The GM's random tables: listing them, and rolling on one."""

from fractions import Fraction

from tablesession.commands.command import Call, Family
from tablesession.commands.context import Page
from tablesession.dice.notation import parse_dice
from tablesession.model.log import Line
from tablesession.model.random_table import RandomTable
from tablesession.moves.random_tables import Draw, dice_of
from tablesession.moves.wandering import all_tables
from tablesession.parsing.packs.treasure import no_such_treasure, table_for
from tablesession.parsing.typed.dice import dice_words
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.rolls import lift_times
from tablesession.parsing.typed.splitting import split
from tablesession.parsing.typed.table_names import read_bonus, read_table_name, whole_table_name
from tablesession.refusal import Refusal, Unfinished
from tablesession.views.random_tables import row_chances, table_lines
from tablesession.words.english import counted, listing
from tablesession.words.quoting import quote
from tablesession.words.rolls import depth_of_odds, working
from tablesession.words.spelling import did_you_mean, slip_swaps

family = Family("Checks and dice")

_LONGEST_TYPE = 2  # in letters
_HOW_TO_ADD = 'Tables go in the party file, as [tables.swamp] with results = ["1-4 fog", "5-6 rats"].'


@family.command("tables [TABLE]", "List the random tables, or show one", "tables")
def tables(call: Call) -> None:
    """They are written in the party file: `[tables.swamp]`, then `results = ["1-4 fog", "5-6 rats"]`.
    `roll TABLE` rolls on one, and `roll TABLE +2` adds a bonus."""
    known = all_tables(call.table)
    name = read_table_name(call.words, known)
    if name is None and call.words.left:
        _refuse_a_slip(call.words.phrase(), known)
        others = f" There is {listing(known, 'or')}." if known else ""
        raise Refusal(f"No table has that name.{others} {_HOW_TO_ADD}", offers=["edit"])
    call.finish()
    call.page = Page(name, table_lines(known[name])) if name else list_page(call)


def list_page(call: Call) -> Page:
    known = all_tables(call.table)
    if not known:
        return Page("Tables", [Line(f"There are none yet. {_HOW_TO_ADD}", "quiet")])
    width = max(map(len, known))
    lines = []
    for name, table in known.items():
        lines.append(Line(f"{name:<{width}}  {table.roll}, {counted(len(table.rows), 'row')}"))
    return Page("Tables", lines)


def roll_on_a_table(call: Call) -> bool:
    """False, with no word read, where the line names no table."""
    if call.words.keys(2) == "treasure type" and len(call.words.peek(2)) <= _LONGEST_TYPE:
        call.words.skip()
        roll_treasure(call)
        return True
    known = all_tables(call.table)
    _put_the_table_first(call.words, known)
    trial = call.words.fork()
    if known and read_table_name(trial, known):
        _roll_on(call, read_table_name(call.words, known) or "")
        return True
    if trial.phrase(1).isalpha():
        _refuse_a_slip(trial.phrase(1), known)
    return False


def _put_the_table_first(words: Words, known: dict[str, RandomTable]) -> None:
    """`2d6+1 on the weather table` is `weather +1`, and `3 flotsam` is `flotsam 3 times`."""
    count = dice_words(words)
    rest = words.glance(count)
    name = whole_table_name(rest, known) if count and not rest.next_is_quoted else None
    if name is None or not (rest.left == 0 or words.peek(count) == "on"):
        return
    dice = parse_dice(words.phrase(count))
    bonus = dice.least - dice_of(known[name], 0).least
    if dice == dice_of(known[name], bonus):
        more = f"{bonus:+}"
    elif not dice.count and words.peek(count) != "on":
        more = f"{dice} times"
    else:
        line = f"roll {quote(name)}"
        offer = line if dice.count else f"{line} total {dice}"
        raise Refusal(f"{name} is rolled with {known[name].roll}.", offers=[offer])
    words.splice(words.left - rest.left, split(f"{quote(name)} {more}"))


def roll_treasure(call: Call) -> None:
    """The words that follow `treasure` name a table: `type C`, or `hoard`."""
    words = call.words
    words.pass_over("type")
    if not words.left:
        raise Unfinished("Which type? Give its letter.")
    is_a_letter = len(words.peek()) <= _LONGEST_TYPE
    typed = words.read(1 if is_a_letter else None)
    name = f"treasure type {typed}" if is_a_letter else typed
    tables = call.table.prep.tables
    found = table_for(name, tables) or table_for(f"treasure {typed}", tables)
    if found is None:
        raise Refusal(no_such_treasure(name), offers=["edit"])
    _roll_on(call, found)


def _roll_on(call: Call, name: str) -> None:
    known = all_tables(call.table)
    times = lift_times(call.words)
    bonus = read_bonus(call.words)
    call.words.finish("It goes: roll TABLE [+N] [N times]")
    _foresee(call, name, known[name], bonus)
    outcomes = {_roll_once(call, name, known[name], bonus) for _ in range(times)}
    call.outcome = outcomes.pop() if len(outcomes) == 1 else None
    if times > 1:
        call.value = None


def _refuse_a_slip(typed: str, known: dict[str, RandomTable]) -> None:
    if swaps := slip_swaps(typed, known):
        raise Refusal(f'There is no table "{typed}".{did_you_mean(typed, known)}', swaps=swaps)


def _foresee(call: Call, name: str, table: RandomTable, bonus: int) -> None:
    dice = dice_of(table, bonus)
    call.reading = f"Roll on {name} · {dice}{depth_of_odds(dice)}"
    odds: dict[str, Fraction] = {}
    for row, chance in row_chances(table, bonus).items():
        odds[row.text] = odds.get(row.text, 0) + chance
    call.odds = odds or None
    call.odds_note = "" if odds else "too many dice for exact odds"
    call.tones = dict.fromkeys(odds, "plain")


def _roll_once(call: Call, name: str, table: RandomTable, bonus: int) -> str:
    draw = Draw(call.play, all_monsters=name not in call.table.prep.tables)
    row, roll = draw.row_of(table, bonus)
    result = draw.filled_in(row.text)
    thrown = f", {working(roll)}" if roll else ""
    call.play.log(f"Roll on {name}{thrown}: {result}")
    call.play.banner.append(Line(f"{result}  ·  {name}"))
    draw.tell()
    call.value = roll.total if roll else None
    return row.text
