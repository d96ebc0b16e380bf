"""`save`, `edit` and `restart`: the commands that deal with party files."""

import re

from tablesession.commands import requests
from tablesession.commands.checking.save_command import is_a_saving_throw, saving_throw
from tablesession.commands.command import Call, Family
from tablesession.names.handles import handle
from tablesession.parsing.typed.line import unquoted
from tablesession.parsing.who.nobody import nobody
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules.saves import saves_of
from tablesession.words.spelling import nearest

family = Family("Settings, files and the app")

_NAMES_A_FILE = r"""(?ix)
      \.toml $        # its ending,
    | ^ \S* [/\\]     # or a folder before it
"""
_BEFORE_A_FILE = r"""(?ix)
    ^ (?: (?: a | the | this ) [ ] )? (?: (?: copy | backup | game ) [ ] )? (?: as | to | into | called ) [ ]+
  | ^ (?: a [ ] )? copy [ ]+
"""


@family.command(
    "save WHO [vs] NAME [dc N], or save [NAME.toml]",
    "Roll a saving throw, or write the table into the party file",
    "save",
    "save friday.toml",
    "save hild vs poison",
    verbs=("saves",),
    idioms={
        "save [the|my|our] game|campaign|file|progress|session|everything|now": "",
        "ONE death save NUMBER": "ONE death = NUMBER",
        "death save ONE NUMBER": "ONE death = NUMBER",
    },
)
def save(call: Call) -> None:
    """After `save` alone, the party file opens anywhere to this table. Only what has changed is touched,
    and your comments stay. Forgetting to save loses nothing, as the history takes every command at once.
    With a name it writes a copy beside the party file, and never replaces a file that someone has written,
    edited or played from. Before a creature it is a saving throw: a d20 to reach the sheet's number, or
    with `dc N` a d20 plus that number. It takes bonuses, `adv`, `dis` and a label, as `check` does."""
    name = unquoted(re.sub(_BEFORE_A_FILE, "", call.text))
    if not name or re.search(_NAMES_A_FILE, name):
        call.request = requests.Save(name)
    elif is_a_saving_throw(call):
        saving_throw(call)
    else:
        raise _neither(call, name)


def _neither(call: Call, name: str) -> Refusal:
    """A file is never made from a stray word, nor offered for a name or a sentence."""
    copy = f"save {name.rstrip('.')}.toml"
    throw = _a_saving_throw(call, name)
    if call.named():
        return Unfinished("Against what? Name a save, or an ability.", offers=[throw] if throw else [])
    if call.words.left > 1 and name == call.text:
        who = nobody(call.words, call.table)
        return Unfinished(f"{who} A copy of the party file needs its .toml.", swaps=who.swaps)
    return Unfinished(
        f"A copy needs its ending, as in `{copy}`. "
        f"A saving throw needs who and what, as in `{throw or 'save WHO WHAT'}`.",
        offers=[copy, throw] if throw else [copy],
    )


def _a_saving_throw(call: Call, typed: str) -> str:
    """The likeliest: against what was typed, by whoever was nearly named, or else the first there is."""
    creatures = [*call.selected, *call.table.party]
    first, _, rest = typed.partition(" ")
    nearly_named = nearest(first, [creature.name for creature in creatures])
    meant = [creature for creature in creatures if creature.name == nearly_named]
    for creature in meant or creatures:
        able = [*saves_of(creature.sheet), *creature.sheet.abilities]
        if not able:
            continue
        what = nearest(typed, able) or able[0]
        return f"save {handle(call.table, creature)} {rest if meant and rest else what}"
    return ""


@family.command(
    "edit [WHO]",
    "Change a sheet in a form, or the party file in your editor",
    "edit",
    idioms={"edit [the] [party] file|settings|prep": "", "edit [the] party": "", "edit WHO sheet": "WHO"},
)
def edit(call: Call) -> None:
    """With a name it opens that sheet in the character form, and alone it opens the party file. What you
    change in either arrives as one step that can be undone, and play is kept."""
    if not call.words.left:
        call.reading = "Open the party file in your editor"
        call.request = requests.Edit()
        return
    who = call.named(among=list)
    if not who:
        raise nobody(call.words, call.table)
    creature = call.one(who)
    call.finish()
    call.reading = f"Change the sheet of {creature.name} in a form"
    call.request = requests.SheetForm(creature.id)


@family.command("restart", "Go back to the party file as it was saved", "restart", in_full=True)
def restart(call: Call) -> None:
    """It must be typed in full, and can be undone."""
    call.finish()
    call.request = requests.Restart()
