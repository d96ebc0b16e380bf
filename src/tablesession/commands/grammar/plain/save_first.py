"""A save that is said before its damage: `hild 12, wren 17 con save dc 14, 21 fire half`."""

import re
from collections.abc import Collection

from tablesession.commands.grammar.line_ends import words_and_dice
from tablesession.commands.grammar.sentence import read_subject
from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.parsing.checks.saves import SAVE_WORDS
from tablesession.parsing.checks.totals import lift_totals, lift_totals_by_name
from tablesession.parsing.checks.word_order import detach_colons
from tablesession.parsing.combat.damage_save import IF_PASSED, OUTCOME, lift_save
from tablesession.parsing.typed.line import Words
from tablesession.words.damage_kinds import ANY_KIND

_DAMAGE = rf"""(?ix)
    (?<! dc ) (?<! bonus ) (?<! penalty ) ,?[ ] (?: (?: for | or[ ]takes? ) [ ] )?
    (?P<led> (?: damage | dmg ) [ ] )? (?P<amount> (?: \d*d )? \d+ (?: [-+] \d+ )? ) \b
    (?(led) | (?= [ ] (?: {ANY_KIND} | damage | dmg ) \b (?! [ ]\d ) | ,?[ ] {OUTCOME} ) )
    (?P<kind> [ ] {ANY_KIND} \b )? (?: [ ] (?: damage | dmg ) \b )?
"""


def save_with_damage(line: str, table: Table) -> str | None:
    """The line of `damage` that says the same. It must say what those who pass take, and nothing else."""
    if "sav" not in line.lower():
        return None
    words, dice = words_and_dice(line)
    lead = "save" if words.pass_over(*SAVE_WORDS) else ""
    names, who, by_name, said = _savers(words, table)
    damage = re.search(_DAMAGE, said)
    if damage is None:
        are_called = len(who) == len(by_name) > 1 and (lead or Words(said).has(*SAVE_WORDS))
        return f"save {names}{said}{_called(by_name.values())}{dice}" if are_called else None
    said = said.replace(damage[0], "", 1)
    outcome = re.search(rf"(?ix) ,?[ ] {OUTCOME} (?: {IF_PASSED} )?", said)
    if not who or outcome is None:
        return None
    said = re.sub(r"(?i)\b(?:must|makes?(?: an?)?) ", "", said.replace(outcome[0], "", 1))
    save = Words(lead + said)
    detach_colons(save)
    by_name = by_name or lift_totals_by_name(save, table)
    totals = lift_totals(save, table, (), who, by_name)
    named = save.phrase().rstrip(",")
    if not save.has(*SAVE_WORDS) or not lift_save(save, table) or save.keys() not in ("", ","):
        return None
    on_a_pass = "half" if "hal" in outcome[0].lower() else "none"
    wound = damage["amount"] + (damage["kind"] or "")
    return f"damage {names} for {wound} {named} {on_a_pass}{_called(totals)}{dice}"


def _called(totals: Collection[int]) -> str:
    return f" totals {' '.join(map(str, totals))}" if totals else ""


def _savers(words: Words, table: Table) -> tuple[str, list[Creature], dict[int, int], str]:
    """The names that start the line, whom they name, by id any total beside a name, and the rest."""
    names = []
    who = []
    totals = {}
    while sentence := read_subject(words, table):
        names.append(sentence.who)
        who += [creature for creature in sentence.creatures if creature.here]
        words = sentence.rest
        words.pass_over("got", "rolled")
        if len(sentence.creatures) == 1 and words.peek().isdecimal():
            totals[sentence.creatures[0].id] = words.number("Give the total that was called out.")
        words.pass_small(",", "and")
    return ", ".join(names), who, totals, f" {words.as_typed()}"
