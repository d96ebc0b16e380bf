"""`give`: things going from one pack to another."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.commands.amounts import amount_of, how_many, is_said_as_a_whole, show_working
from tablesession.commands.command import Call, Family
from tablesession.commands.families import counters
from tablesession.model.creature import Creature, ids_of
from tablesession.model.timer import Timer
from tablesession.moves import giving, packs
from tablesession.moves.amounts import amount_for
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.parsing.packs.gains import Gain, GainsReader
from tablesession.parsing.sheets.field_names import Fields
from tablesession.parsing.typed.amounts import names_ahead, starts_an_amount
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.splitting import Word, split
from tablesession.parsing.who.nobody import looks_like_a_name, nobody
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.coins import short_name
from tablesession.words.english import singular
from tablesession.words.matching import fitting

family = Family("Creatures")

_WHOSE = ("his", "her", "their", "its", "the", "of")
_THE_LOT = ("all", "everything", "pack", "whole pack", "gear", "things", "stuff")


@family.command(
    "give WHO [WHO] THINGS",
    "Hand things from one creature to another",
    "give hild wren 1 torch",
    "give hild wren all",
    "give hild 50 xp",
    verbs=("gives", "hands", "lends"),
    idioms={
        "move|pass TEXT from DEED to WHO": "TEXT from DEED to WHO",
        "WHO takes|gets|borrows|steals TEXT from DEED": "TEXT from DEED to WHO",
        "WHO passes|pays|throws|tosses TEXT to DEED": "TEXT from WHO to DEED",
        "ONE pays|passes|tosses TARGET COUNT TEXT": "COUNT TEXT from ONE to TARGET",
        "ONE passes|tosses TARGET the|his|her TEXT": "ONE TARGET the TEXT",
        "ONE takes|borrows|steals TARGET CARRIED": "TARGET ONE the CARRIED",
        "ONE takes the LIGHT": "the LIGHT to ONE",
        "WHO loots DEED": "all from DEED to WHO",
        "ONE takes|gets [all] TARGET stuff|things|gear|pack": "TARGET ONE all",
    },
)
def give(call: Call) -> None:
    """The first gives to the second, and coins make change. `all` is the whole pack, also of the dead:
    experience and spells stay. `the torch` is the one that is burning. With one name it is `gain`."""
    _put_the_giver_first(call)
    _put_the_bearer_first(call)
    line = call.words.fork()
    givers = [] if _starts_a_thing(call.words) else call.named("a word", among=list)
    takers = _read_takers(call, givers) if givers else []
    if not takers:
        call.words.splice(call.words.left, line.unread if givers else _taker_first(call, line))
        counters.gain(call)
        return
    if len(givers) > 1 and len(takers) > 1:
        raise Refusal("Name one giver or one taker: several cannot give to several.")
    if len(takers) > 1:
        takers = [taker for taker in takers if taker.id != givers[0].id]
    else:
        givers = [giver for giver in givers if giver.id != takers[0].id]
    if not givers:
        raise Refusal(f"{label(takers)} is both giver and taker. Name two creatures.")
    _hand_over(call, givers, takers)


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
        words.splice(0, split(handles(call.table, call.table.among([light.owner]))))


def _taker_first(call: Call, line: Words) -> Sequence[Word]:
    """`give 5 gp to hild` is `gain hild 5 gp`."""
    said = line.unread
    for at in reversed(range(1, line.left)):
        if line.peek(at) != "to":
            continue
        takers, rest = names_ahead(line, call.table, at + 1)
        if takers:
            end = line.left - rest.left
            return [*said[at + 1 : end], *said[:at], *said[end:]]
    return said


def _starts_a_thing(words: Words) -> bool:
    return starts_an_amount(words) or words.peek() in ("a", "an")


def _read_takers(call: Call, givers: Sequence[Creature]) -> list[Creature]:
    """Before the things, or after them and a `to`."""
    words = call.words
    for at in reversed(range(1, words.left)):
        if words.peek(at) != "to":
            continue
        takers, rest = names_ahead(words, call.table, at + 1)
        if takers and rest.peek() in ("", "for"):
            words.splice(words.left - rest.left - at, skip=at)
            return takers
    carried = Fields(giver.sheet for giver in givers).names["counters"]
    is_a_thing = _starts_a_thing(words) or words.keys() in _THE_LOT or short_name(words.peek())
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
    rest = words.fork()
    rest.skip(at + 1)
    refusal = nobody(rest, call.table)
    raise Refusal(str(refusal), swaps=refusal.swaps, offers=[f"spend {call.text}"])


def _hand_over(call: Call, givers: Sequence[Creature], takers: Sequence[Creature]) -> None:
    words = call.words
    words.pass_small(*_WHOSE)
    words.expect(lambda: ["all"])
    if _take_the_lot(words):
        _give_packs(call, givers, _only(takers))
        return
    if light := _read_light(call, givers[0]):
        giving.give_light(call.play, call.one(givers), _only(takers), light)
        return
    if not words.left:
        words.expect(lambda: giving.pack_of(givers[0]))
        offer = f"give {handles(call.table, givers)} {handles(call.table, takers)} all"
        raise Unfinished(f"What does {label(givers)} give? Name things, or `all`.", offers=[offer])
    gains = GainsReader(words, call.table, givers, may_be_new=False).read(named=True)
    for item in gains.items:
        _give_one_thing(call, call.table.among(ids_of(givers)), takers, item, gains.cause)
    call.value = None


def _take_the_lot(words: Words) -> bool:
    ahead = words.fork()
    if ahead.left > 1 and ahead.pass_over("all"):
        ahead.pass_small(*_WHOSE)
    is_the_lot = ahead.keys() in _THE_LOT
    if is_the_lot:
        words.skip(words.left)
    return is_the_lot


def _only(takers: Sequence[Creature]) -> Creature:
    if len(takers) > 1:
        raise Refusal(f"All of it can go to only one of {label(takers)}. Name one.")
    return takers[0]


def _read_light(call: Call, giver: Creature) -> Timer | None:
    """`the torch` is the one that burns. `a torch` is a spare one, if the pack has any."""
    ahead = call.words.fork()
    is_any_one = ahead.pass_over("a", "1", "one")
    is_lit = ahead.pass_over("lit", "burning")
    name = ahead.keys()
    light = giving.light_borne(call.table, giver, name)
    if light is None or singular(name) != name:
        return None
    in_use = 1 if giving.is_a_lamp(light.unnumbered) else 0
    has_a_spare = packs.held(giver, light.unnumbered) > in_use
    if is_any_one and has_a_spare and not is_lit:
        return None
    call.words.skip(call.words.left)
    return light


def _give_packs(call: Call, givers: Sequence[Creature], taker: Creature) -> None:
    changed = []
    for giver in givers:
        if pack := giving.pack_of(giver):
            emptied, taker = giving.give(call.play, giver, taker, pack)
            changed.append(emptied)
    if not changed:
        raise Refusal(f"{label(givers)}: nothing to give. Experience and spells stay.")
    call.play.put(*changed, taker)


def _give_one_thing(
    call: Call, givers: Sequence[Creature], takers: Sequence[Creature], item: Gain, cause: str
) -> None:
    thing = item.field.key
    if item.field.group != "counters":
        raise Refusal(f"{thing} cannot change hands. `gain` and `spend` change it.")
    has_several = any(packs.held(giver, thing) > 1 for giver in givers)
    if item.uncounted and has_several:
        if not is_said_as_a_whole(call):
            raise how_many(item)
        item = replace(item, portion="all")
    if item.portion:
        _only(takers)
    reading = f"{label(givers)} gives {label(takers)} {item.dice} {thing}"
    amount, rolls = amount_of(call, givers, item, reading)
    if not rolls:
        call.reading = ""
    now = {creature.id: creature for creature in call.table.among(ids_of([*givers, *takers]))}
    for giver in givers:
        # A wand goes with all its charges.
        is_charged = giver.sheet.listed.get(thing) == "charges"
        count = max(packs.held(giver, thing), 1) if is_charged and amount == 1 else amount_for(giver, amount)
        for taker in takers:
            both = giving.give(call.play, now[giver.id], now[taker.id], {thing: count}, cause)
            now |= {creature.id: creature for creature in both}
    call.play.put(*now.values())
    show_working(call, rolls)
