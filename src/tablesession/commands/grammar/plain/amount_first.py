"""Damage or healing that is said before its target, or with none: `2d6 damage to g1`, `for 5`."""

import re

from tablesession.commands.grammar.sentence import Sentence, read_subject
from tablesession.model.creature import ids_of
from tablesession.model.table import Table
from tablesession.names.handles import handle
from tablesession.names.lookups import MOST_SWAPS
from tablesession.parsing.typed.dice import dice_words
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished

DEALT = {"damage": "damage", "dmg": "damage", "healing": "heal"}  # after an amount, with its command


def dealt_to_someone(words: Words, table: Table) -> str | None:
    """`2d6 damage to the goblins` is no plain roll with a label."""
    count = dice_words(words)
    if not count or words.peek(count) not in DEALT:
        return None
    target = words.after(count + 1)
    target.pass_over("to", "on", "for")
    sentence = read_subject(target, table)
    if sentence is None:
        return None
    amount = f"{words.as_typed(count)} {sentence.rest.as_typed()}"
    return sentence.line(DEALT[words.peek(count)], amount.strip())


def damage_of_the_hit(words: Words, table: Table) -> str | None:
    """`5 damage`, `5 fire damage` or `for 5`, which go to whoever was just hit."""
    said = re.fullmatch(r"(for )?(\d+)(?: points of)?(?:( \w+)? (damage|dmg))?", words.keys())
    if said is None or not (said[1] or said[4]):
        return None
    amount = said[2] + (said[3] or "")
    for last in table.hit_just_now:
        return f"damage {handle(table, table.by_id[last.target])} for {amount}"
    targets = table.among({last.target for last in table.last_attacks} & table.by_id.keys())
    offers = [f"damage {handle(table, target)} {amount}" for target in targets[:MOST_SWAPS]]
    raise Unfinished(f"{said[2]} damage to whom? Name them, unless they were just hit.", offers=offers)


def damage_done_by(sentence: Sentence) -> str | None:
    """`hild does 5 damage`, just after her hit."""
    hitters = [last.attacker for last in sentence.table.hit_just_now]
    words = sentence.rest
    if hitters != list(ids_of(sentence.creatures)):
        return None
    if words.peek().isdigit() and (dealt := damage_of_the_hit(words, sentence.table)):
        taken = sentence.line("damage", words.peek())
        raise Refusal("Is that the damage of the hit, or is it taken?", offers=[dealt, taken])
    if words.peek() not in ("does", "did", "deals") and words.keys(2) != "hits for":
        return None
    amount = words.as_typed(skip=1).removeprefix("for ")
    return damage_of_the_hit(Words(f"for {amount}"), sentence.table)
