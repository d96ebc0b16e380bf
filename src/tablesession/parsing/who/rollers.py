"""Reading for whom plain dice or a chance are rolled, one each: `for each goblin`, `for hild and wren`."""

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.names.lookups import by_whole_name
from tablesession.names.several import EVERYONE, members
from tablesession.parsing.typed.amounts import names_ahead
from tablesession.parsing.typed.line import Words
from tablesession.parsing.who.creatures import living
from tablesession.refusal import Refusal

_EACH = ("each", "every", "per")
_ONE_OF = {"character": "pcs", "pc": "pcs", "player": "pcs", "member": "party", "person": "party"}
_ONE_OF |= {"foe": "foes", "enemy": "foes", "monster": "foes"}


def lift_rollers(words: Words, table: Table) -> list[Creature]:
    """Take them out of a label. `for the goblins` names nobody, as a side often has one roll."""
    for at in range(words.left):
        is_led = words.peek(at) == "for"
        rest = words.glance(at + 1 if is_led else at)
        if rest.pass_over(*_EACH):
            rollers, rest = _after_each(rest, table)
        elif is_led or at == 0:
            rollers, rest = _listed(rest, table)
        else:
            continue
        if rollers:
            rest.pass_over("each")
            words.drop_until(rest, at)
            return living(rollers)
    return []


def _listed(words: Words, table: Table) -> tuple[list[Creature], Words]:
    is_a_list = words.peek(1) in ("and", ",") and bool(by_whole_name(table, words.peek()))
    if not is_a_list and words.peek() not in EVERYONE:
        return [], words
    named, rest = names_ahead(words, table)
    return named if len(named) > 1 else [], rest


def _after_each(words: Words, table: Table) -> tuple[list[Creature], Words]:
    words.pass_small("of", "the")
    if words.keys(2) == "party member":
        words.skip()
    if group := _ONE_OF.get(words.peek()):
        return [each for each in members(table, group) if each.here], words.after(1)
    if words.left and words.peek() not in ("them", "us", "you"):
        return _whole_kind(words, table)
    if table.standing_foes:
        raise Refusal("For each of whom? Name them, as in `for each character` or `for each foe`.")
    return list(table.party), words.after(1)


def _whole_kind(words: Words, table: Table) -> tuple[list[Creature], Words]:
    """`each goblin` is all the goblins."""
    for count in range(words.left, 0, -1):
        if alike := [each for each in table.standing_foes if each.kind.lower() == words.keys(count)]:
            return alike, words.after(count)
    return names_ahead(words, table)
