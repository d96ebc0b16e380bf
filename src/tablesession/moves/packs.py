"""What creatures carry: gaining and spending counters. Commands and the clock both come here."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from tablesession.dice.notation import LARGEST
from tablesession.model.creature import Creature
from tablesession.model.sheet import Sheet
from tablesession.moves import chronicle
from tablesession.moves.amounts import Amount, amount_for, with_cause
from tablesession.moves.play import Play
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.refusal import Refusal
from tablesession.words.coins import WORTH, after_paying, counter_among, short_name, worth_of
from tablesession.words.english import listing, singular
from tablesession.words.matching import same_noun
from tablesession.words.quoting import quote
from tablesession.words.spelling import did_you_mean, slip_swaps
from tablesession.words.text import fold

_CONTAINERS = ("flask", "vial", "pint")


def counter_name(creature: Creature, counter: str) -> str | None:
    return counter_among(counter, creature.sheet.tallies)


def held(creature: Creature, counter: str) -> int:
    tallies = creature.sheet.tallies
    name = counter_among(counter, tallies)
    return tallies[name] if name else 0


def portions(who: Iterable[Creature], counter: str, *, halved: bool) -> Amount:
    """All that each one holds, or half of it. Whoever has none is asked for one, and so is refused."""
    counts = {creature.id: held(creature, counter) for creature in who}
    return {holder: max(count // 2 if halved else count, 1) for holder, count in counts.items()}


def supplies(creature: Creature, thing: str) -> list[str]:
    """The counters that will do for a thing: `iron rations` for rations, and `oil flasks` for oil."""
    exact = counter_name(creature, thing)
    names = [exact] if exact else []
    names += [name for name in creature.sheet.names_listed("gear") if _is_a_kind_of(name, thing)]
    return list(dict.fromkeys(names))


def supply(creature: Creature, thing: str) -> str | None:
    """The one of those to draw from."""
    names = supplies(creature, thing)
    stocked = [name for name in names if held(creature, name) > 0]
    return next(iter(stocked or names), None)


@lru_cache(maxsize=4096)  # a party carries the same few things
def _is_a_kind_of(name: str, thing: str) -> bool:
    head = fold(name).partition("(")[0].partition(",")[0].split()
    if len(head) > 1 and head[-1].removesuffix("s") in _CONTAINERS:
        head.pop()
    last_words = head[-len(thing.split()) :]
    return same_noun(thing, [" ".join(last_words)]) is not None


def stock(creature: Creature, thing: str) -> int:
    name = supply(creature, thing)
    return creature.sheet.tallies[name] if name else 0


def fullest(creatures: Iterable[Creature], thing: str) -> Creature | None:
    """Whoever has most of a thing, if anyone has any. Draw it from that creature's `supply`."""
    best = max(creatures, key=lambda creature: stock(creature, thing), default=None)
    return best if best and stock(best, thing) > 0 else None


def refill(play: Play) -> None:
    """A night gives the party back its spells, and whatever else is written as `2/3`."""
    changed = []
    for creature in play.table.on_side("party"):
        if not creature.sheet.refills or creature.status == "dead":
            continue
        sheet = creature.sheet
        low = {name: most for name, most in sheet.refills.items() if sheet.tallies[name] < most}
        for name, most in low.items():
            sheet = sheet.with_tally(name, most)
        if low:
            play.log(f"{creature.name} regains {listing(low)}")
            changed.append(replace(creature, sheet=sheet))
    play.put(*changed)


def gain(play: Play, who: Sequence[Creature], amount: Amount, counter: str, cause: str = "") -> None:
    _count(play, who, amount, 1, counter, cause)
    gainers = [each for each in who if counter_name(each, counter) not in each.sheet.refills]
    bands = [gainers] if gainers and isinstance(amount, int) else [[each] for each in gainers]
    for band in bands:
        count = amount_for(band[0], amount)
        chronicle.tell_of_gain(play, band, count, as_counted(counter, count))


def spend(play: Play, who: Sequence[Creature], amount: Amount, counter: str, cause: str = "") -> None:
    """If one of them has too few, nobody spends anything."""
    for creature in who:
        if not can_spend(creature, amount, counter):
            able = [other for other in who if can_spend(other, amount, counter)]
            raise too_few(play, creature, able, counter, amount)
    _count(play, who, amount, -1, counter, cause)


def purse(creature: Creature) -> dict[str, int]:
    tallies = creature.sheet.tallies
    counts = {short_name(name): count for name, count in reversed(tallies.items())} | tallies
    return {coin: max(counts.get(coin, 0), 0) for coin in WORTH}


def can_spend(creature: Creature, amount: Amount, counter: str) -> bool:
    count = amount_for(creature, amount)
    if held(creature, counter) >= count:
        return True
    coin = short_name(counter)
    return coin in WORTH and worth_of(purse(creature)) >= count * WORTH[coin]


def use_one(play: Play, creature: Creature, counter: str) -> int:
    """Take one for something that the caller tells of, such as a light. Returns how many are left."""
    if held(creature, counter) < 1:
        raise too_few(play, creature, [], counter, 1)
    play.put(with_change(creature, -1, counter))
    return held(creature, counter) - 1


def too_few(
    play: Play,
    short: Creature,
    able: Sequence[Creature],
    counter: str,
    amount: Amount,
    advice: str = "Spend fewer",
) -> Refusal:
    has = f"{short.name} has {held(short, counter) or 'no'} {counter}."
    swaps = []
    coins = [f"{count:,} {coin}" for coin, count in purse(short).items() if count]
    if short_name(counter) in WORTH and coins:
        has = f"{short.name} has {listing(coins)}."
    elif counter_name(short, counter) is None:
        has += did_you_mean(counter, short.sheet.tallies)
        swaps = slip_swaps(counter, short.sheet.tallies)
    offers = []
    if able:
        advice = f"Name only {handles(play.table, able)}"
    if able and isinstance(amount, int):
        offers = [f"spend {handles(play.table, able)} {amount} {quote(as_counted(counter, amount))}"]
    return Refusal(f"{has} {advice}, or `gain` some.", offers=offers, swaps=swaps)


def can_list_gear(sheet: Sheet) -> bool:
    """A note of the GM's may stand under that key."""
    return "gear" not in map(fold, sheet.extra)


def with_change(creature: Creature, change: int, counter: str) -> Creature:
    """Coins make change, and a new thing joins the gear of a sheet that lists some."""
    name = counter_name(creature, counter)
    count = held(creature, counter) + change
    coin = short_name(counter)
    if count < 0 and change < 0 and coin in WORTH:
        return _making_change(creature, -change, coin)
    if count > LARGEST:
        raise Refusal(f"A counter goes up to {LARGEST:,}. Gain fewer.")
    sheet = creature.sheet.with_tally(name or counter, count)
    if not name and not coin and sheet.names_listed("gear", "charges"):
        sheet = replace(sheet, listed=sheet.listed | {counter: "gear"})
    return replace(creature, sheet=sheet)


def _making_change(creature: Creature, count: int, coin: str) -> Creature:
    before = purse(creature)
    for each, left in after_paying(before, count, coin).items():
        if left != before[each]:
            creature = with_change(creature, left - before[each], each)
    return creature


def now_holding(before: Creature, after: Creature, counter: str) -> str:
    """A number, or after making change, each coin that has changed."""
    if short_name(counter) not in WORTH:
        return f"{held(after, counter):,}"
    was = purse(before)
    changed = {coin: count for coin, count in purse(after).items() if count != was[coin]}
    if changed.keys() <= {short_name(counter)}:
        return f"{held(after, counter):,}"
    return listing(f"{count:,} {coin}" for coin, count in changed.items())


def _count(play: Play, who: Sequence[Creature], amount: Amount, sign: int, counter: str, cause: str) -> None:
    changed = [with_change(creature, sign * amount_for(creature, amount), counter) for creature in who]
    play.put(*changed)
    holdings = [now_holding(before, after, counter) for before, after in zip(who, changed, strict=True)]
    if len(who) > 1 and isinstance(amount, int):
        thing = as_counted(counter_name(who[0], counter) or counter, amount)
        deed = f"{label(who)} {'gain' if sign > 0 else 'spend'} {amount:,} {thing} each"
        nows = [f"{creature.name} {holding}" for creature, holding in zip(who, holdings, strict=True)]
        play.log(f"{with_cause(deed, cause)}: now {listing(nows, most=30)}")
        return
    for creature, holding in zip(who, holdings, strict=True):
        count = amount_for(creature, amount)
        name = counter_name(creature, counter)
        now = "new on the sheet" if name is None and sign > 0 else f"now {holding}"
        play.log(f"{told_change(creature, sign, count, as_counted(name or counter, count), cause)}: {now}")


@lru_cache(maxsize=4096)
def as_counted(name: str, count: int) -> str:
    """One of the torches is a torch, and one of the potions of healing a potion of healing."""
    head, of, rest = name.partition(" of ")
    is_plain = head.replace(" ", "").isalpha()
    return singular(head) + of + rest if count == 1 and is_plain else name


def told_change(creature: Creature, sign: int, change: int, thing: str, cause: str) -> str:
    verb = "gains" if sign > 0 else "spends"
    return with_cause(f"{creature.name} {verb} {abs(change):,} {thing}", cause)
