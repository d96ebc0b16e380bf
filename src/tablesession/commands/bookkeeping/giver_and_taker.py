"""Reading who gives to whom, wherever in the line they stand."""

from collections.abc import Sequence

from tablesession.commands.command import Call
from tablesession.model.creature import Creature
from tablesession.moves import giving
from tablesession.names.handles import handles
from tablesession.parsing.sheets.field_names import Fields
from tablesession.parsing.typed.amounts import names_ahead, starts_an_amount
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import Word, split
from tablesession.parsing.who.nobody import looks_like_a_name, nobody
from tablesession.refusal import Refusal
from tablesession.words.coins import short_name
from tablesession.words.matching import fitting

THE_LOT = ("all", "everything", "pack", "whole pack", "gear", "things", "stuff")


def read_givers_and_takers(call: Call) -> tuple[list[Creature], list[Creature]]:
    """With one name there are no takers, and the words are left as `gain` reads them."""
    _put_the_giver_first(call)
    _put_the_bearer_first(call)
    line = call.words.fork()
    givers = [] if _starts_a_thing(call.words) else call.named("a word", among=list)
    takers = _read_takers(call, givers) if givers else []
    if not takers:
        call.words.splice(call.words.left, line.unread if givers else _taker_first(call, line))
    return givers, takers


def _put_the_giver_first(call: Call) -> None:
    """`5 gp from hild to wren` is `hild 5 gp to wren`. Both must be at the table."""
    words = call.words
    at = words.before("from")
    if words.before_first(lambda key: key == "to", at) == words.left:
        return
    givers, rest = names_ahead(words, call.table, at + 1)
    if not givers or rest.peek() != "to":
        raise nobody(rest, call.table)
    takers, after = names_ahead(rest, call.table, 1)
    if not takers:
        raise nobody(after, call.table)
    said = words.unread
    end = words.left - rest.left
    words.splice(end, [*said[at + 1 : end], *said[:at]])


def _put_the_bearer_first(call: Call) -> None:
    """`the torch to wren` comes from whoever bears it."""
    words = call.words
    if words.peek() != "the":
        return
    light = giving.light_borne(call.table, None, words.phrase(words.before("to") - 1, 1))
    if light and light.owner:
        words.splice(1, split(handles(call.table, call.table.among([light.owner]))))


def _taker_first(call: Call, line: Words) -> Sequence[Word]:
    """`give 5 gp to hild` is `gain hild 5 gp`."""
    said = line.unread
    for at in _places_of_to(line):
        takers, rest = names_ahead(line, call.table, at + 1)
        if takers:
            end = line.left - rest.left
            return [*said[at + 1 : end], *said[:at], *said[end:]]
    return said


def _places_of_to(words: Words) -> list[int]:
    """The last comes first, as a thing's own name may hold one."""
    return [at for at in reversed(range(1, words.left)) if words.peek(at) == "to"]


def _starts_a_thing(words: Words) -> bool:
    return starts_an_amount(words) or words.peek() in ("a", "an")


def _read_takers(call: Call, givers: Sequence[Creature]) -> list[Creature]:
    """Before the things, or after them and a `to`."""
    words = call.words
    for at in _places_of_to(words):
        takers, rest = names_ahead(words, call.table, at + 1)
        if takers and rest.peek() in ("", "for"):
            words.drop_until(rest, at)
            return takers
    carried = Fields(giver.sheet for giver in givers).names["counters"]
    is_a_thing = _starts_a_thing(words) or words.keys() in THE_LOT or short_name(words.peek())
    is_carried = fitting(words.phrase(words.before("to")), carried) and not names_ahead(words, call.table)[0]
    if is_a_thing or is_carried:
        _refuse_an_unknown_taker(call)
        return []
    words.pass_small("to")
    takers = call.named("a word")
    has_a_count_later = words.left > 2 and any(starts_an_amount(words, at) for at in (1, 2))
    has_a_count_later = has_a_count_later and words.before(",") > 2  # and not that of the next in a list
    is_a_slip = words.left > 1 and looks_like_a_name(words, call.table) and words.peek() not in carried
    if not takers and (is_a_slip or (has_a_count_later and not fitting(words.peek(), carried))):
        raise nobody(words, call.table)
    return takers


def _refuse_an_unknown_taker(call: Call) -> None:
    """`give hild 5 gp to the innkeeper` is no gain."""
    words = call.words
    at = words.before("to")
    if at + 1 >= words.left or starts_an_amount(words, at - 1):
        return
    refusal = nobody(words.after(at + 1), call.table)
    raise Refusal(str(refusal), swaps=refusal.swaps, offers=[f"spend {call.text}"])
