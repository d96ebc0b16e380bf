"""Coins that are said of several, which may be one sum or so much each."""

from msgspec.structs import replace

from tablesession.commands.grammar.sentence import Sentence
from tablesession.moves.packs import held
from tablesession.names.handles import handle
from tablesession.refusal import Refusal
from tablesession.words.coins import WORTH, short_name

_OF_EACH = ("each", "apiece", "all", "both", "every", "everyone", "everybody")


def refuse_an_unshared_bill(sentence: Sentence, command: str) -> None:
    """`the party pays 10 gp` is seldom meant of each of them."""
    if _is_one_sum_for_several(sentence):
        richest = max(sentence.creatures, key=lambda creature: held(creature, "gp"))
        payer = replace(sentence, who=handle(sentence.table, richest))
        offers = [payer.line(command), f"{sentence.line(command)} each"]
        raise Refusal("Does one of them pay that, or each?", offers=offers)


def refuse_an_unshared_hoard(sentence: Sentence) -> None:
    """`the party gets 900 gp` may be meant for each of them, or for all together."""
    words = sentence.rest
    if _is_one_sum_for_several(sentence):
        shared = f"split {words.as_typed()}"
        if sentence.creatures != sentence.table.party:
            shared += f" among {sentence.who}"
        raise Refusal("Is that shared, or for each?", offers=[shared, f"{sentence.line('gain')} each"])


def _is_one_sum_for_several(sentence: Sentence) -> bool:
    said = {*sentence.who.lower().split(), *(word.key for word in sentence.rest.unread)}
    has_coins = any(short_name(word.lstrip("0123456789")) in WORTH for word in said)
    return len(sentence.creatures) > 1 and has_coins and said.isdisjoint(_OF_EACH)
