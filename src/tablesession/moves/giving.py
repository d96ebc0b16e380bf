"""Things changing hands. Nothing is made or lost on the way."""

from msgspec.structs import replace

from tablesession.model.attack import Attack
from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.model.timer import Timer
from tablesession.moves import packs, timers
from tablesession.moves.amounts import with_cause
from tablesession.moves.play import Play
from tablesession.refusal import Refusal
from tablesession.words.coins import short_name
from tablesession.words.english import counted, listing
from tablesession.words.matching import same_noun
from tablesession.words.text import fold

_SUPPLIES = ("torches", "rations", "oil", "arrows", "bolts", "bullets", "spikes", "gems", "potions")


def can_be_given(creature: Creature, name: str) -> bool:
    """Experience, spells and a night's powers are part of a creature. A waterskin that refills is not."""
    sheet = creature.sheet
    is_gear = sheet.listed.get(name) in ("gear", "charges")
    return short_name(name) != "xp" and (is_gear or name not in sheet.refills)


def pack_of(creature: Creature) -> dict[str, int]:
    """Other numbers among the notes, such as `age = 31`, are left out."""
    sheet = creature.sheet
    pack = {}
    for name, count in sheet.tallies.items():
        is_counted = name in sheet.counters or name in sheet.listed
        is_a_supply = short_name(name) or fold(name).endswith(_SUPPLIES)
        if (is_counted or is_a_supply) and count > 0 and can_be_given(creature, name):
            pack[name] = count
    return pack


def give(
    play: Play, giver: Creature, taker: Creature, things: dict[str, int], cause: str = ""
) -> tuple[Creature, Creature]:
    """Returns both as they now are, for the caller to put."""
    before = giver
    told = []
    for thing, count in things.items():
        name = packs.counter_name(giver, thing) or thing
        if not can_be_given(giver, name) or taker.sheet.listed.get(name) == "spell":
            raise Refusal(f"{name} cannot change hands. `gain` and `spend` change it.")
        if not packs.can_spend(giver, count, name):
            raise packs.too_few(play, giver, [], name, count, advice="Give fewer")
        taker = _receiving(taker, giver, name, count)
        giver = _without_the_gone(packs.with_change(giver, -count, name), name)
        told.append(_told(before, name, count))
    play.log(with_cause(f"{giver.name} gives {taker.name} {listing(told, most=30)}", cause))
    if len(things) == 1:
        [thing] = things
        gave = packs.now_holding(before, giver, thing)
        play.detail(f"{giver.name} now {gave} · {taker.name} now {packs.held(taker, thing):,}", "quiet")
    return giver, taker


def light_borne(table: Table, bearer: Creature | None, name: str) -> Timer | None:
    """The light of this name or kind that is in someone's hands, or with no bearer in anyone's."""
    for timer in table.timers:
        is_borne = timer.owner is not None if bearer is None else timer.owner == bearer.id
        if timer.kind == "light" and is_borne and same_noun(name, [timer.name, timer.unnumbered]):
            return timer
    return None


def give_light(play: Play, giver: Creature, taker: Creature, light: Timer) -> None:
    """It burns on in other hands. A lantern is gear too, and goes from pack to pack."""
    timers.put(play, light, replace(light, owner=taker.id))
    if is_a_lamp(light.unnumbered) and packs.held(giver, light.unnumbered):
        play.put(*give(play, giver, taker, {light.unnumbered: 1}))
    play.log(f"{taker.name} takes over {giver.name}'s {light.name}")


def give_weapon(play: Play, giver: Creature, taker: Creature, weapon: Attack) -> None:
    if same_noun(weapon.name, [each.name for each in taker.sheet.weapons]):
        raise Refusal(f"{taker.name}'s sheet lists {weapon.name} already, and holds one of a name.")
    if packs.held(giver, weapon.name):
        giver, taker = give(play, giver, taker, {weapon.name: 1})
    else:
        play.log(f"{giver.name} gives {taker.name} the {weapon.name}")
    kept = tuple(each for each in giver.sheet.weapons if each != weapon)
    given = replace(weapon, damage=weapon.damage or giver.sheet.damage)
    play.put(
        replace(giver, sheet=replace(giver.sheet, weapons=kept)),
        replace(taker, sheet=replace(taker.sheet, weapons=(*taker.sheet.weapons, given))),
    )


def is_a_lamp(kind: str) -> bool:
    return fold(kind).endswith(("lantern", "lamp"))


def _told(giver: Creature, name: str, count: int) -> str:
    if giver.sheet.listed.get(name) == "charges":
        return f"{name} ({counted(count, 'charge')})"
    if count == 1 and not name[0].isalpha():
        return f"the {name}"
    return f"{count:,} {packs.as_counted(name, count)}"


def _receiving(taker: Creature, giver: Creature, name: str, count: int) -> Creature:
    """What is new to the taker is the kind of thing that it was to the giver."""
    is_new = packs.counter_name(taker, name) is None
    taker = packs.with_change(taker, count, name)
    kind = giver.sheet.listed.get(name)
    if not is_new or not kind or not packs.can_list_gear(taker.sheet):
        return taker
    sheet = replace(taker.sheet, listed=taker.sheet.listed | {name: kind})
    if name in giver.sheet.refills:
        sheet = replace(sheet, refills=sheet.refills | {name: giver.sheet.refills[name]})
    return replace(taker, sheet=sheet)


def _without_the_gone(giver: Creature, name: str) -> Creature:
    """Gear that has all been given away leaves the list, unless the class would only lend it again."""
    sheet = giver.sheet
    is_gone = name in sheet.listed and sheet.counters.get(name) == 0
    if not is_gone or (giver.lent and name in giver.lent.counters):
        return giver
    return replace(giver, sheet=sheet.without_counters([name]))
