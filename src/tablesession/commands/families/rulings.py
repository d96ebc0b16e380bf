"""Named checks: `ruling` and `rulings`."""

from tablesession.commands.command import Call, Family
from tablesession.commands.context import Page
from tablesession.model.log import Line
from tablesession.parsing.checks.reader import try_ruling
from tablesession.parsing.typed.labels import Place, read_label
from tablesession.parsing.typed.line import Words
from tablesession.parsing.values import a_name
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.text import fold
from tablesession.words.vocabulary import KEYWORDS, SMALL_WORDS

family = Family("Checks and dice")

_NAME = Place("name", advice="The words of the check go after the colon.")


@family.command(
    "ruling NAME: CHECK WORDS",
    "Name a check, to make it alike each time",
    "ruling swim: str+con difficult",
    free_text=True,
)
def ruling(call: Call) -> None:
    """Then `check hild swim` makes it, and more words may follow. A ruling wins over a skill of its
    name. `remove ruling NAME` forgets it."""
    name, _, text = call.text.partition(":")
    name = name.strip()
    text = text.strip()
    if not name or not text:
        raise Unfinished("Give a name, a colon and the words after WHO: `ruling swim: str+con difficult`.")
    name = a_name(read_label(Words(name), call.table, _NAME))
    if fold(name) in KEYWORDS or fold(name) in SMALL_WORDS:
        raise Refusal(f'"{name}" is a word of the language. Give the ruling another name.')
    known = call.table.rulings
    others = {old: known[old] for old in known if fold(old) != fold(name)}
    call.play.change(rulings=others | {name: text})
    try_ruling(call.table, name)
    call.play.log(f"Ruling, {name}: {text}")


@family.command("rulings", "List the rulings", "rulings")
def rulings(call: Call) -> None:
    call.finish()
    lines = [Line(f"{name}: {text}") for name, text in call.table.rulings.items()]
    if not lines:
        lines = [Line("None yet. Make one with `ruling swim: str+con`.", "quiet")]
    call.page = Page("Rulings", lines)
