"""`light`: putting a torch or another light on the track."""

from collections.abc import Collection

from tablesession.commands.command import Call, Family
from tablesession.model.creature import Creature
from tablesession.model.timer import Timer
from tablesession.moves import packs, timers
from tablesession.names.handles import handle
from tablesession.names.index import index_of
from tablesession.names.lookups import MOST_SWAPS
from tablesession.parsing.typed.line import Words
from tablesession.parsing.who.creatures import living, read_creatures
from tablesession.refusal import Refusal
from tablesession.words.durations import parse_duration
from tablesession.words.english import listing
from tablesession.words.quoting import quote
from tablesession.words.spelling import did_you_mean, slip_swaps
from tablesession.words.text import fold
from tablesession.words.vocabulary import ARTICLES, POSSESSIVES

family = Family("The clock")

_LAMPS = ("lantern", "lamp")
_FUEL = "oil"
_NEW = ("another", "new", "fresh")
_SMALL_WORDS = (*ARTICLES, *_NEW, "one", "up", "for", "by", *POSSESSIVES)


@family.command(
    "light [WHO] [KIND]",
    "Light a torch, or another light",
    "light",
    "light osric lantern",
    short="l",
    idioms={"new|another|fresh LIGHT [for] [WHO]": "WHO LIGHT"},
)
def light(call: Call) -> None:
    """It comes out of the bearer's pack, or else from whoever has most, and a lantern burns oil. It is
    free only where no sheet counts it. In the app the bearer is the selected character unless one is named.
    `pause` puts it out and `resume` lights it again, as `light` does a lantern, or a torch with `again`."""
    play = call.play
    kinds = call.table.settings.light_kinds
    is_the_same = _means_the_same_one(call.words)
    who, kind = _read_bearers_and_kind(call)
    call.finish()
    bearer = call.one(who) if who else None
    is_a_lamp = fold(kind).endswith(_LAMPS)  # which still holds its oil, while another torch is a new one
    if (is_a_lamp or is_the_same) and (doused := _doused(call, bearer, kind)):
        timers.resume(play, doused)
        return
    if bearer is None and is_a_lamp:
        bearer = packs.fullest(call.table.party, kind)
    source, left = _take_from_a_pack(call, bearer, kind)
    bearer = bearer or source
    duration = parse_duration(kinds[kind])
    roll = play.roller.roll(duration.dice)
    seconds = duration.seconds(roll.total, call.table.lengths)
    timer = timers.start(play, kind, "light", seconds, owner=bearer)
    told = f"{bearer.name} lights {timer.name}" if bearer else f"{timer.name} lit, from nobody's pack"
    call.reading = f"{told}: {duration}{left}"
    play.log(f"{told}: {play.spell(seconds)}{left}")


def _means_the_same_one(words: Words) -> bool:
    """As in `her torch` and `a torch again`."""
    is_again = words.last == "again"
    if is_again:
        words.split_off(words.left - 1)
    return (is_again or words.has("the", *POSSESSIVES)) and not words.has(*_NEW)


def _doused(call: Call, bearer: Creature | None, kind: str) -> Timer | None:
    for timer in call.table.timers:
        is_theirs = bearer is None or timer.owner == bearer.id
        is_of_the_kind = timer.kind == "light" and timer.unnumbered == kind
        if is_of_the_kind and is_theirs and not timer.running:
            return timer
    return None


def _read_bearers_and_kind(call: Call) -> tuple[list[Creature], str]:
    """In either order. With nobody named, the bearer is the selected creature if it is of the party."""
    words = call.words
    kinds = call.table.settings.light_kinds
    _pass_small_words(call)
    kind = _read_whole_kind(words, kinds)
    _pass_small_words(call)
    who = call.named(avoid=set(map(fold, kinds)))
    _pass_small_words(call)
    kind = kind or _read_whole_kind(words, kinds) or words.name(kinds)
    _pass_small_words(call)
    who = who or call.named()
    if words.left and not _is_a_second_one(call):
        raise _neither(call)
    friends = [creature for creature in call.selected if creature.side == "party"]
    return living(who or friends), kind or "torch"


def _pass_small_words(call: Call) -> None:
    """As in `up a new torch for hild`. A last word may be short for a name."""
    words = call.words
    while words.peek() in _SMALL_WORDS and not _starts_a_whole_name(call):
        if words.left == 1 and words.peek() not in ("up", "another"):
            return
        words.skip()


def _starts_a_whole_name(call: Call) -> bool:
    rest = f"{call.words.keys()} "
    names = [*call.table.settings.light_kinds, *index_of(call.table).whole_names]
    return any(rest.startswith(f"{fold(name)} ") for name in names)


def _read_whole_kind(words: Words, kinds: Collection[str]) -> str | None:
    """A kind that is spelt out. Anything shorter may be short for a creature."""
    for kind in sorted(kinds, key=len, reverse=True):
        count = len(kind.split())
        if words.keys(count) == fold(kind):
            words.skip(count)
            return kind
    return None


def _is_a_second_one(call: Call) -> bool:
    """Whether what is left over is another bearer or another light, and so no slip."""
    ahead = call.words.fork()
    return bool(ahead.name(call.table.settings.light_kinds) or read_creatures(ahead, call.table))


def _neither(call: Call) -> Refusal:
    kinds = call.table.settings.light_kinds
    typed = call.words.phrase(1)
    known = [*kinds, *(creature.name for creature in call.table.creatures)]
    return Refusal(
        f'"{typed}" is neither a creature nor a light.{did_you_mean(typed, known)} '
        f"The lights are {listing(kinds)}; `option lights glowstone 8 hours` adds one.",
        swaps=slip_swaps(typed, known),
    )


def _take_from_a_pack(call: Call, bearer: Creature | None, kind: str) -> tuple[Creature | None, str]:
    """The bearer's pack if it has one, and else the fullest. Returns whose, and what to say of the rest."""
    friends = call.table.party if bearer is None or bearer.side == "party" else []
    everyone = [bearer, *friends] if bearer else friends
    thing = _FUEL if fold(kind).endswith(_LAMPS) else kind
    counting = [creature for creature in everyone if packs.supply(creature, thing)]
    if not counting:
        return None, ""
    has_own = bearer is not None and counting[0] is bearer
    source = packs.fullest(counting[:1], thing) if has_own else None
    if source is None and (thing == _FUEL or not has_own):
        source = packs.fullest(counting, thing)
    if source is None:
        raise _none_left(call, counting[0], thing, is_named=has_own and thing != _FUEL)
    name = packs.supply(source, thing) or thing
    left = packs.use_one(call.play, source, name)
    whose = f"{source.name}'s " if bearer and source is not bearer else ""
    return source, f" ({whose}{name} left: {left})"


def _none_left(call: Call, carrier: Creature, thing: str, *, is_named: bool) -> Refusal:
    name = packs.supply(carrier, thing) or thing
    remedy = f"gain {handle(call.table, carrier)} 1 {quote(name)}"
    others = [creature for creature in call.table.party if packs.stock(creature, thing)]
    if not is_named:
        return Refusal(f"Nobody has any {name} left. If some turn up, `{remedy}`.", offers=[remedy])
    offers = [f"light {handle(call.table, other)} {quote(thing)}" for other in others[:MOST_SWAPS]]
    reason = f"{carrier.name} has no {name} left. Name another bearer, or `{remedy}`."
    return Refusal(reason, offers=[*offers, remedy])
