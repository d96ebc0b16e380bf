"""`give`: things going from one pack to another."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.commands.amounts import amount_of, how_many, is_said_as_a_whole, show_working
from tablesession.commands.bookkeeping.giver_and_taker import THE_LOT, read_givers_and_takers
from tablesession.commands.command import Call, Family
from tablesession.commands.families import counters
from tablesession.model.attack import Attack
from tablesession.model.creature import Creature, ids_of
from tablesession.model.timer import Timer
from tablesession.moves import giving, packs
from tablesession.moves.amounts import amount_for
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.parsing.combat.attack_words import attack_names
from tablesession.parsing.packs.gains import Gain, GainsReader
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import is_plural
from tablesession.words.matching import same_noun
from tablesession.words.vocabulary import POSSESSIVES

family = Family("Creatures")

_WHOSE = (*POSSESSIVES, "the", "of")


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
        "ONE TEXT goes|go to TARGET": "ONE TARGET the TEXT",
        "ONE takes|grabs|picks [up] the LIGHT": "the LIGHT to ONE",
        "ONE loots|searches TARGET body|corpse|pack": "TARGET ONE all",
        "WHO is|are|gets|get paid|given TEXT by TARGET": "TEXT from TARGET to WHO",
        "WHO loots DEED": "all from DEED to WHO",
        "ONE takes|gets [all] TARGET stuff|things|gear|pack": "TARGET ONE all",
        "ONE takes|gets|grabs|borrows|steals OWNER COUNT TEXT": "OWNER ONE COUNT TEXT",
        "ONE takes|gets|grabs|borrows|steals OWNER TEXT": "OWNER ONE the TEXT",
    },
)
def give(call: Call) -> None:
    """The first gives to the second, and coins make change. `all` is the whole pack, also of the dead:
    experience and spells stay. `the torch` is the one that is burning, and a weapon goes by its name.
    With one name it is `gain`."""
    givers, takers = read_givers_and_takers(call)
    if not takers:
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
    if weapon := _read_weapon(words, givers[0]):
        giving.give_weapon(call.play, call.one(givers), _only(takers), weapon)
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
    is_the_lot = ahead.keys() in THE_LOT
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
    if light is None or is_plural(name):
        return None
    in_use = 1 if giving.is_a_lamp(light.unnumbered) else 0
    has_a_spare = packs.held(giver, light.unnumbered) > in_use
    if is_any_one and has_a_spare and not is_lit:
        return None
    call.words.skip(call.words.left)
    return light


def _read_weapon(words: Words, giver: Creature) -> Attack | None:
    """One of which the pack counts several, such as daggers, is given by its count."""
    weapons = {weapon.name: weapon for weapon in giver.own_sheet.weapons}
    typed = words.phrase(skip=1 if words.peek() in ("a", "an") else 0)
    name = same_noun(typed, weapons)
    if name is None and not packs.held(giver, typed) and same_noun(typed, attack_names([giver])):
        raise Refusal(f"{typed} is one of {giver.name}'s attacks. Only what `weapons` lists can be given.")
    if name is None or packs.held(giver, name) > 1:
        return None
    words.skip(words.left)
    return weapons[name]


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
        gain = f"gain {handles(call.table, takers)} {item.dice} {thing.replace('_', ' ')}"
        raise Refusal(f"{thing} cannot change hands. `gain` and `spend` change it.", offers=[gain])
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
