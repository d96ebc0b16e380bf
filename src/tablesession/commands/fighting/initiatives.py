"""Reading the initiative numbers that were called: `hild 4, wren 6 and the goblins 3`."""

from tablesession.commands.command import Call
from tablesession.model.creature import Creature, ids_of
from tablesession.names.handles import handle, handles
from tablesession.names.labels import label
from tablesession.names.lookups import by_whole_name
from tablesession.parsing.checks.word_order import detach_colons
from tablesession.parsing.typed.line import NUMBER, Words
from tablesession.parsing.who.creatures import named_twice, read_creatures
from tablesession.parsing.who.nobody import nobody
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import plural
from tablesession.words.quoting import in_quotes
from tablesession.words.text import fold

Called = list[tuple[list[Creature], int]]

_BEFORE_A_NUMBER = (":", "is", "are", "to", "at", "on", "has", "have", "of", "rolls", "rolled")


def read_initiatives(call: Call) -> Called:
    words = call.words
    _drop_small_words(words)
    called = [_read_one(call, may_be_selected=True)]
    while words.left:
        called.append(_read_one(call, may_be_selected=False))
    call.named()  # for completion: another name may follow
    _refuse_a_second_number(call, called)
    _refuse_two_for_a_side(call, called)
    return called


def _drop_small_words(words: Words) -> None:
    detach_colons(words)
    words.pass_small("for", ":")
    for at in range(words.left - 2, 0, -1):
        word = words.peek(at)
        leads_a_number = word in _BEFORE_A_NUMBER and NUMBER.fullmatch(words.peek(at + 1))
        is_in_a_range = word == "to" and words.peek(at - 1).isdigit() and words.peek(at + 2).isdigit()
        if leads_a_number and not is_in_a_range:
            words.splice(1, skip=at)


def _read_one(call: Call, *, may_be_selected: bool) -> tuple[list[Creature], int]:
    words = call.words
    typed = words.fork()
    who = read_creatures(words, call.table, then="a number", avoid=("first",), once=True)
    if not who and may_be_selected:
        who = call.who("a number")
    if not who:
        raise nobody(words, call.table)
    _refuse_a_number_in_a_list(call, typed, who)
    _refuse_a_number_as_a_name(words, typed, who)
    if words.peek().startswith("+"):
        offer = f"set {handles(call.table, who)} initiative {words.peek()}"
        raise Refusal("`init` takes the final number. A bonus goes on the sheet.", offers=[offer])
    if words.pass_over("first"):
        return who, _above_the_rest(call, who)
    number = words.number(f"Which initiative for {label(who)}? Give a number.")
    if not words.left and not typed.next_is_quoted:
        _refuse_two_readings(call, typed, who, number)
    words.pass_over(",")
    words.pass_small("and")
    return who, number


def _above_the_rest(call: Call, who: list[Creature]) -> int:
    if call.table.fight is None:
        raise Refusal("There is no order yet. Say who is first once the fight is on.", offers=["fight"])
    named = set(ids_of(who))
    others = [go.init for go in call.table.fight.order if named.isdisjoint(go.members)]
    return max(others, default=0) + 1


def _refuse_a_number_as_a_name(words: Words, typed: Words, who: list[Creature]) -> None:
    """`watch 2` is Watchman 2, but may be meant as a 2 for them all."""
    count = typed.left - words.left
    if len(who) == 1 and count > 1 and typed.peek(count - 1).isdigit() and not NUMBER.fullmatch(words.peek()):
        swap = (typed.as_typed(count), f"{plural(who[0].kind).lower()} {typed.peek(count - 1)}")
        raise Unfinished(f"Which initiative for {label(who)}? Give a number.", swaps=[swap])


def _refuse_a_number_in_a_list(call: Call, typed: Words, who: list[Creature]) -> None:
    """`ghoul 2, hild 4` gives Ghoul a 2, or Ghoul 2 a 4."""
    said = typed.keys(typed.left - call.words.left)
    for creature in who[:-1]:
        kind, number = creature.kind_and_number
        name = fold(creature.name)
        is_spelt_out = f"{name}," in said or f"{name} and " in said
        if kind != creature.name and is_spelt_out and by_whole_name(call.table, fold(kind)):
            raise Refusal(
                f"That reads two ways: {number} for {kind}, or {creature.name} as one of a list.",
                swaps=[(name, f"{fold(kind)}1 {number}"), (name, f"{fold(kind)}{number}")],
            )


def _refuse_two_readings(call: Call, typed: Words, who: list[Creature], number: int) -> None:
    """`init ghoul 2` may have stopped short of Ghoul 2's number."""
    for other in by_whole_name(call.table, typed.keys()):
        choices = [in_quotes(who[0].name), handle(call.table, other)]
        raise Refusal(
            f"That reads two ways: {number} for {label(who)}, or {other.name} with no number yet.",
            swaps=[(typed.as_typed(), f"{choice} {number}") for choice in choices],
        )


def _refuse_a_second_number(call: Call, called: Called) -> None:
    everyone = [creature for who, _ in called for creature in who]
    if twice := named_twice(everyone):
        raise Refusal(
            f"{twice.name} is named twice. Give each one number; `except` leaves someone out.",
            offers=[_first_number_only(call, called[::-1]), _first_number_only(call, called)],
        )


def _first_number_only(call: Call, called: Called) -> str:
    """The line that gives each creature the first of its numbers."""
    parts = ["init"]
    seen: set[int] = set()
    for who, number in called:
        if fresh := [creature for creature in who if creature.id not in seen]:
            parts.append(f"{handles(call.table, fresh)} {number}")
        seen.update(ids_of(who))
    return " ".join(parts)


def _refuse_two_for_a_side(call: Call, called: Called) -> None:
    table = call.table
    by_side = table.fight.sides if table.fight else table.settings.initiative.by_side
    if not by_side:
        return
    numbers: dict[str, int] = {}
    for who, number in called:
        for creature in who:
            first = numbers.setdefault(creature.side, number)
            if first != number:
                raise Refusal(
                    f"Initiative goes by side, and the {creature.side} cannot have both {first} and {number}."
                )


def offer_to_reroll(call: Call) -> None:
    """Once, as a second round of side initiative begins at a table that has not said."""
    table = call.table
    has_said = table.settings.initiative.reroll or "initiative.reroll" in call.context.party.given
    if call.play.fight.sides and call.play.fight.round > 1 and not (has_said or table.reroll_raised):
        call.play.change(reroll_raised=True)
        call.play.detail("initiative stands, unless you have it rolled again each round", "quiet")
        call.play.offer("option reroll true")
