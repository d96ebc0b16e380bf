"""`light`: putting a torch or another light on the track."""

from collections.abc import Collection

from tablesession.commands.command import Call, Family
from tablesession.model.creature import Creature
from tablesession.moves import packs, timers
from tablesession.names.handles import handle
from tablesession.names.index import index_of
from tablesession.names.labels import label
from tablesession.names.lookups import MOST_SWAPS
from tablesession.parsing.creatures import living, read_creatures
from tablesession.parsing.line import Words
from tablesession.refusal import Refusal
from tablesession.words.durations import parse_duration
from tablesession.words.english import listing
from tablesession.words.quoting import quote
from tablesession.words.spelling import did_you_mean, slip_swaps
from tablesession.words.text import fold
from tablesession.words.vocabulary import ARTICLES

family = Family("The clock")

_SMALL_WORDS = (*ARTICLES, "another", "new", "fresh", "one", "up", "for", "by", "his", "her", "their")


@family.command(
    "light [WHO] [KIND]", "Light a torch, or another light", "light", "light osric lantern", short="l"
)
def light(call: Call) -> None:
    """It comes out of the bearer's counter of that name, if the sheet has one. In the app the bearer is
    the selected character unless one is named. `pause` puts it out and `resume` lights it again."""
    play = call.play
    kinds = call.table.settings.light_kinds
    who, kind = _read_bearers_and_kind(call)
    call.finish()
    bearer = call.one(who) if who else None
    left = _take_from_pack(call, bearer, kind) if bearer else ""
    duration = parse_duration(kinds[kind])
    roll = play.roller.roll(duration.dice)
    seconds = duration.seconds(roll.total, call.table.lengths)
    timer = timers.start(play, kind, "light", seconds, owner=bearer)
    if bearer:
        told = f"{bearer.name} lights {timer.name}"
        call.reading = f"{told}: {duration}{left}"
    else:
        told = f"{timer.name} lit, from nobody's pack"
        call.reading = f"{told}: {duration}{_who_carries(call, kind)}"
    play.log(f"{told}: {play.spell(seconds)}{left}")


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


def _take_from_pack(call: Call, bearer: Creature, kind: str) -> str:
    """Use one up, if the sheet counts them. Returns what to say of those that are left."""
    name = packs.counter_name(bearer, kind)
    if name is None:
        return ""
    if not packs.held(bearer, name):
        remedy = f"gain {handle(call.table, bearer)} 1 {quote(name)}"
        raise Refusal(
            f"{bearer.name} has no {name} left. Name another bearer, or `{remedy}`.",
            offers=[*_other_bearers(call, kind), remedy],
        )
    left = packs.use_one(call.play, bearer, name)
    return f" ({name} left: {left})"


def _other_bearers(call: Call, kind: str) -> list[str]:
    return [
        f"light {handle(call.table, carrier)} {quote(kind)}" for carrier in _carriers(call, kind)[:MOST_SWAPS]
    ]


def _carriers(call: Call, kind: str) -> list[Creature]:
    return [creature for creature in call.table.party if packs.held(creature, kind)]


def _who_carries(call: Call, kind: str) -> str:
    carriers = _carriers(call, kind)
    if not carriers:
        return ""
    return f". To use one up, name its bearer: {label(carriers)}"
