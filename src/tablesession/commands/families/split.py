"""`split`: dividing treasure and experience among the party."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from tablesession.commands.amounts import roll_amount, show_working
from tablesession.commands.bookkeeping.giver_and_taker import THE_LOT
from tablesession.commands.bookkeeping.spoils import hand_out
from tablesession.commands.command import Call, Family
from tablesession.model.creature import Creature
from tablesession.moves import shares, unclaimed
from tablesession.moves.amounts import amount_for
from tablesession.moves.packs import as_counted
from tablesession.names.handles import handle, handles
from tablesession.names.labels import label
from tablesession.parsing.packs.gains import GainsReader
from tablesession.parsing.typed.amounts import names_ahead, starts_an_amount
from tablesession.parsing.typed.line import Words
from tablesession.parsing.who.creatures import starts_with_several
from tablesession.parsing.who.nobody import nobody
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.coins import WORTH, price_of, short_name
from tablesession.words.english import listing

family = Family("Creatures")

_BODIES = ("body", "bodies", "corpse", "corpses")
_AMONG = ("among", "amongst", "between", "with", "to")


@family.command(
    "split THINGS [among WHO]",
    "Divide treasure or experience by shares",
    "split 240 gp",
    "split 765 xp",
    "split 600 sp, 2d6 gp among hild, wren",
    verbs=("loots",),
    idioms={
        "share|divide|divvy [out|up] TEXT": "TEXT",
        "PARTY split|splits|share|shares|divide|divides TEXT": "TEXT",
        "PARTY find|finds|found|loot|loots DICE TEXT": "DICE TEXT",
        "SEVERAL find|finds|found|loot DICE TEXT": "DICE TEXT among SEVERAL",
        "award|reward DICE TEXT": "DICE TEXT",
        "NUMBER xp for TEXT": "NUMBER xp for TEXT",
        "PARTY find|finds|found GOODS": "GOODS",
        "split DICE THING except|without WHO": "DICE THING among party except WHO",
        "WHO split|share|divide TEXT": "TEXT among WHO",
    },
)
def split(call: Call) -> None:
    """A character has one share and a retainer none, unless `share` on the sheet says. Those who are away
    or dead get nothing. What is left over goes out one each, from the top. Experience is rounded down
    instead, and each sheet's `xp_bonus` is added. Things too few to go round are offered with `gain`."""
    words = call.words
    if not words.left and call.table.unclaimed and call.table.party:
        _list_the_unclaimed(call)
        return
    _refuse_a_body(call)
    evenly = words.left > 0 and words.lift("evenly", "equally") is not None
    who, named = _read_sharers(call)
    words.pass_small("up", "the")
    _refuse_a_vague_amount(words)
    by_id = _shares(call, who, named=named)
    if evenly:
        by_id = dict.fromkeys(by_id, Fraction(1))
    gains = GainsReader(words, call.table, who, may_be_new=True).read(named=True)
    if gains.each:
        offer = f"gain {handles(call.table, call.table.among(by_id))} {call.text}"
        raise Refusal("`split` divides one amount. For so much each, use `gain`.", offers=[offer])
    things = " and ".join(f"{item.dice} {item.field.key}" for item in gains.items)
    won: Counter[str] = Counter()
    for item in gains.items:
        if item.field.group != "counters":
            raise Refusal(f"{item.field.key} cannot be split. Split coins, things or experience.")
        if item.uncounted:
            raise Unfinished(f"How many {item.field.key}? Give a number, as in `split 240 gp`.")
        amount, rolls = roll_amount(call, who, item.dice, f"Split {things}", each=False)
        total = amount_for(who[0], amount)
        if short_name(item.field.key) or total >= len(by_id):
            shares.split(call.play, by_id, total, item.field.key, gains.cause)
        else:
            _offer_to_hand_out(call, call.table.among(by_id), total, item.field.key)
        show_working(call, rolls)
        won[short_name(item.field.key) or item.field.key] += total
    _offer_experience(call, won)
    left_out = [creature for creature in who if creature.id not in by_id and creature.sheet.share is None]
    has_shared_something = call.table.creatures is not call.context.table.creatures
    if left_out and has_shared_something:
        call.play.detail(f"nothing for {label(left_out)}, with no share on the sheet", "quiet")
    if not call.play.roller.rolls:
        call.reading = ""
    if len(gains.items) > 1:
        call.value = None
        call.odds = None


def _list_the_unclaimed(call: Call) -> None:
    things = call.table.unclaimed.items()
    told = listing([f"{count:,} {as_counted(thing, count)}" for thing, count in things])
    call.play.log(f"Still to hand out: {told}")
    call.play.offer(*(hand_out(call.table, call.table.party, str(count), thing) for thing, count in things))


def _refuse_a_body(call: Call) -> None:
    """What is looted from someone is their pack, which goes to one taker."""
    owners, rest = names_ahead(call.words, call.table)
    if owners and owners[0].role == "foe" and starts_an_amount(rest):
        raise Refusal("What is found on foes goes to the party.", offers=[f"split {rest.as_typed()}"])
    if len(owners) == 1 and rest.keys() in ("", *_BODIES, *THE_LOT):
        takers = [member for member in call.table.party if not member.down]
        offers = [f"give {handles(call.table, owners)} {handle(call.table, each)} all" for each in takers]
        raise Unfinished(f"Who takes the pack of {label(owners)}?", offers=offers)
    if call.words.last in _BODIES:
        raise Refusal("What is on the dead? Name the coins and things.", offers=["treasure"])


def _refuse_a_vague_amount(words: Words) -> None:
    if words.keys().endswith(" ways"):
        raise Refusal(
            "It goes by shares. Name who shares, as in `split 240 gp among WHO`, or nobody for all."
        )
    is_counted = starts_an_amount(words) or words.peek() in ("a", "an")
    is_bare = all(word.key.isalpha() for word in words.unread) and words.left < 3 and not is_counted
    if is_bare:
        raise Unfinished("Split what? Give a number and a thing, as in `split 240 gp`.", offers=["treasure"])
    if words.left == 1 and words.peek().replace(",", "").isdigit():
        offers = [f"split {words.as_typed()} {thing}" for thing in ("gp", "xp")]
        raise Unfinished(f"{words.as_typed()} of what? Name coins, things or experience.", offers=offers)


def _offer_to_hand_out(call: Call, who: Sequence[Creature], count: int, thing: str) -> None:
    """Who gets what cannot go round is for the players to say."""
    call.play.log(f"Found {count:,} {as_counted(thing, count)}: to hand out, and on no sheet yet", "mixed")
    if count:
        unclaimed.change(call.play, thing, count)
        call.play.offer(hand_out(call.table, who, str(count), thing))


def _offer_experience(call: Call, won: Counter[str]) -> None:
    """In a game where a gold piece is worth a point."""
    points = sum(count * price_of(thing) for thing, count in won.items()) // WORTH["gp"]
    if points and call.table.settings.customs.xp_for_coins:
        call.play.offer(f"split {points} xp")


def _read_sharers(call: Call) -> tuple[list[Creature], bool]:
    """And whether they are named one by one, so that a retainer among them is meant."""
    words = call.words
    at = words.before(*_AMONG)
    words.expect(lambda: ["among"])
    if at < words.left:
        names = words.after(at + 1)
        who, rest = names_ahead(words, call.table, at + 1)
        if who:
            words.drop_until(rest, at)
            return who, not starts_with_several(names, call.table)
        if words.peek(at) not in ("to", "with"):
            raise nobody(names, call.table)
    who, rest = names_ahead(words, call.table)
    if who and words.peek() not in ("a", "an") and starts_an_amount(rest):
        named = not starts_with_several(words, call.table)
        words.skip(words.left - rest.left)
        return who, named
    return call.table.party, False


def _shares(call: Call, who: Sequence[Creature], *, named: bool) -> dict[int, Fraction]:
    """In the order of the table."""
    if not who:
        raise Refusal("Nobody of the party is here to share. `back` brings someone back.")
    by_id = {}
    places = {creature.id: place for place, creature in enumerate(call.table.creatures)}
    for creature in sorted(who, key=lambda creature: places[creature.id]):
        if share := shares.share_of(creature, named=named):
            by_id[creature.id] = share
    if not by_id:
        remedy = f"set {handle(call.table, who[0])} share 1"
        raise Refusal(f"{label(who)}: no share. Give one, as in `{remedy}`.", offers=[remedy])
    return by_id
