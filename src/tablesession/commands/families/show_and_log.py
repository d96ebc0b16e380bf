"""`show` and `find`: looking at the table, and searching the log."""

from tablesession.commands import requests
from tablesession.commands.command import Call, Family
from tablesession.commands.context import Page
from tablesession.commands.families.tables import list_page
from tablesession.commands.prepared_pages import expect_prepared, prepared_page
from tablesession.model.log import Line
from tablesession.moves import packs
from tablesession.moves.clock import SeenEnough
from tablesession.names.labels import label
from tablesession.parsing.typed.line import unquoted
from tablesession.parsing.who.nobody import nobody
from tablesession.refusal import Refusal, Unfinished
from tablesession.views.sheets import sheet_lines
from tablesession.views.table import table_lines
from tablesession.words.coins import short_name

family = Family("The game")

_MOST_REHEARSED = 24  # sheets, of which a preview shows none


@family.command(
    "show [WHO]",
    "Show a whole sheet, or the whole table",
    "show",
    "show wren",
    idioms={
        "[show] [me] [the] track|threats|timers|lights": "",
        "show [me] [the] table|time|clock|order|initiative": "",
        "[show] [the] date|calendar|time|clock": "",
        "show me WHO": "WHO",
        "xp|experience [totals]": "xp",
        "who has [the|a|an|any] CARRIED": "CARRIED",
        "how much|many CARRIED [do] [we] [have] [left]": "CARRIED",
    },
)
def show(call: Call) -> None:
    """WHO may also be a prepared monster, or a random table. A counter, such as `xp`, shows who has how
    many."""
    expect_prepared(call.words, call.table)
    ahead = call.words.fork()
    try:
        who = call.named(among=list)
        if not who and call.words.left:
            raise nobody(call.words, call.table)
        call.finish()
    except Refusal as refusal:
        is_the_list = ahead.keys() == "tables"
        call.page = list_page(call) if is_the_list else _counter_page(call, ahead.phrase())
        call.page = call.page or prepared_page(ahead, call.table, refusal)
        call.words.skip(call.words.left)
        return
    if not who:
        call.page = Page("The table", table_lines(call.table))
        return
    if call.play.previewing and len(who) > _MOST_REHEARSED:
        raise SeenEnough
    lines = []
    for creature in who:
        lines += sheet_lines(call.table, creature)
    call.page = Page(label(who), lines)


def _counter_page(call: Call, thing: str) -> Page | None:
    party = call.table.on_side("party")
    holders = [each for each in party if packs.counter_name(each, thing) or short_name(thing)]
    lines = [Line(f"{each.name}: {packs.held(each, thing):,}") for each in holders]
    if short_name(thing) == "xp":
        lines.append(
            Line("`split 600 xp` shares experience, and `gain party 100 xp` gives it to each.", "quiet")
        )
    return Page(thing, lines) if holders else None


@family.command(
    "find TEXT",
    "Search the log",
    "find prisoner",
    idioms={"search [the] log [for] TEXT": "TEXT"},
    free_text=True,
)
def find(call: Call) -> None:
    """What was undone, or mended with `fix`, is found too, and marked."""
    sought = unquoted(call.text.rstrip("?") or call.text)
    if not sought:
        raise Unfinished("Find what? Type some words from the log.")
    call.reading = f"Search the log for {call.text}"
    call.request = requests.Find(sought)
