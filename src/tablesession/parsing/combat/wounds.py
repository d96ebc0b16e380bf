"""Reading what follows WHO in `damage` and `heal`: how much, and whether halved or doubled."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from tablesession.dice.terms import Dice
from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.parsing.checks.saves import SAVE_WORDS
from tablesession.parsing.clock.durations import duration_words
from tablesession.parsing.combat.damage_save import has_a_save, lift_save
from tablesession.parsing.packs.gains import TEMP_HP_NAMES
from tablesession.parsing.sheets.field_names import key_named
from tablesession.parsing.typed.amounts import names_ahead, read_amount, starts_an_amount
from tablesession.parsing.typed.dice import dice_words
from tablesession.parsing.typed.line import Words
from tablesession.parsing.who.creatures import read_creatures
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules.resistances import Scale
from tablesession.words.coins import USUAL_COUNTERS
from tablesession.words.damage_kinds import DAMAGE_KINDS
from tablesession.words.matching import same_noun
from tablesession.words.quoting import in_quotes
from tablesession.words.vocabulary import SEPARATORS, SMALL_WORDS

FULL = ("full", "fully", "completely")

_POINTS = ("hit points", "hit point", "hitpoints", "hp", "hps", "points", "point", "pts")
_HARM = ("damage", "dmg", "healing", "health", "wounds")
_HEALING = ("healing", "points of healing", "hp of healing")
_LONGEST_HEALING = 3  # in words
_TO_FULL = (*FULL, "to max", "to maximum")
SCALE_WORDS: dict[str, Scale] = {"half": "half", "halved": "half", "double": "double", "doubled": "double"}
_BEFORE_A_PROVISO = ("on", "if", "unless", "with", "when")  # `half on a save` is not half for all
MULTIPLIERS = {"twice": "*2", "triple": "*3"}  # which are written as dice
_DISTANCES = ("ft", "foot", "feet", "yards", "metres", "meters")
_CRITICAL = ("crit", "critical")
BEFORE_A_CAUSE = ("from", "by")


class Wound(Struct, frozen=True):
    """What one group of creatures takes, or is healed."""

    who: Sequence[Creature]
    dice: Dice | None  # None heals in full
    scale: Scale | None = None
    kind: str = ""  # of damage, such as fire
    resisters: Mapping[int, Scale] = {}  # by id, those who take another share of it


def read_wound(words: Words, table: Table, who: Sequence[Creature], *, healing: bool) -> Wound:
    if healing and _read_full(words):
        _pass_filler(words)
        return Wound(who, None)
    words.pass_small("for", "by", "with", "another", "takes")
    start = words.fork()
    scale = _read_scale(words)
    if scale:
        words.pass_small("of")
    dice = _read_how_much(words, table, who, healing=healing)
    _pass_filler(words)
    if not healing and not scale and (kind := _read_kind_before_more(words)):
        return Wound(who, dice, kind=kind)
    words.expect(lambda: ["half", "double"])
    scale = scale or _read_scale(words)
    _pass_filler(words)
    if not starts_a_pair(words, table):
        if not has_a_save(words):
            scale = scale or _lift_a_last_scale(words)
        beside_the_save = words.fork()
        if not healing:
            lift_save(beside_the_save, table)
        _refuse_other_numbers(beside_the_save, table, who, dice, healing=healing)
    _refuse_a_multiplier(words, dice, start.as_typed())
    return Wound(who, dice, scale)


def _read_kind_before_more(words: Words) -> str:
    """The `slashing and` of `7 slashing and 4 fire`."""
    kind = words.peek()
    if kind not in DAMAGE_KINDS:
        return ""
    at = words.before_first(lambda key: key not in (*_HARM, ",", "and", "plus", "+"), 1)
    length = dice_words(words, at)
    if not length or words.peek(at + length) not in DAMAGE_KINDS:
        return ""
    words.skip(at)
    return kind


def _read_scale(words: Words) -> Scale | None:
    if words.peek() == "," and words.peek(1) in SCALE_WORDS:
        words.skip()
    scale = SCALE_WORDS.get(words.peek())
    if scale is None or words.peek(1) in _BEFORE_A_PROVISO:
        return None
    words.skip()
    return scale


def _lift_a_last_scale(words: Words) -> Scale | None:
    """As in `5d6 fireball, half`."""
    scale = SCALE_WORDS.get(words.last)
    if scale:
        count = 2 if words.left > 1 and words.peek(words.left - 2) == "," else 1
        words.splice(count, skip=words.left - count)
    return scale


def starts_a_pair(words: Words, table: Table) -> bool:
    """Whether more creatures and their own amount come next."""
    at = words.before_first(lambda key: key not in SEPARATORS)
    if at == words.left or words.peek(at) in (*BEFORE_A_CAUSE, *SAVE_WORDS, "a", "an", "dc"):
        return False
    rest = words.glance(at)
    try:
        others = read_creatures(rest, table, then="a word")
    except Refusal:
        return False
    rest.pass_small("for", "takes")
    return bool(others) and starts_an_amount(rest)


def _pass_filler(words: Words) -> None:
    """As in `3 hit points of damage`."""
    while words.left and not _starts_a_remedy(words):
        if not words.take(*_POINTS, *_HARM, "of", "back", "more"):
            return


def _starts_a_remedy(words: Words) -> bool:
    """As `healing potion` does."""
    is_followed = words.left > 1 and words.peek(1) not in (*BEFORE_A_CAUSE, *_POINTS)
    return is_followed and words.peek() in ("healing", "health")


def _read_full(words: Words) -> bool:
    words.pass_small("back", "up")
    if words.peek(1) in FULL:
        words.pass_over("to", "in")
    words.expect(lambda: ["full"])
    return words.left > 0 and words.take(*_TO_FULL) is not None


def _read_how_much(words: Words, table: Table, who: Sequence[Creature], *, healing: bool) -> Dice:
    name, other = ("heal", "damage") if healing else ("damage", "heal")
    if words.peek() == "a" and dice_words(words, 1):
        words.skip()
    if words.peek() == "to" and starts_an_amount(words, 1):
        number = words.phrase(1, 1)
        offers = [f"set {handles(table, who)} hp {number}", f"{name} {handles(table, who)} {number}"]
        raise Refusal(f"`{name}` takes a change. `set` gives the hit points a new value.", offers=offers)
    if not starts_an_amount(words):
        raise _no_amount(words, table, who, healing=healing)
    if length := duration_words(words):
        after = words.as_typed(skip=dice_words(words))
        swaps = [(after, in_quotes(after))] if words.left > length else []  # as in `1d10 second wind`
        raise Refusal(f'"{words.phrase(length)}" is a length of time. Give a number or dice.', swaps=swaps)
    typed = words.as_typed()
    dice = read_amount(words)
    if words.peek() in _DISTANCES:
        raise Refusal(f'"{dice} {words.phrase(1)}" is a distance. Give the amount first, then the label.')
    if not healing and words.left <= _LONGEST_HEALING and words.keys() in _HEALING:
        raise Refusal("Healing is no damage.", offers=[f"heal {handles(table, who)} {dice}"])
    if dice.most < 0:
        plain = f"{handles(table, who)} {typed[1:]}"
        raise Refusal(
            "Give the amount without a minus: `damage` takes away, and `heal` gives back.",
            offers=[f"{name} {plain}", f"{other} {plain}"],
        )
    return dice


def _no_amount(words: Words, table: Table, who: Sequence[Creature], *, healing: bool) -> Refusal:
    name, verb = ("heal", "heals") if healing else ("damage", "takes")
    question = f"{label(who)} {verb} how much? Give a number or dice."
    at = words.before_first(lambda key: key[:1].isdigit())
    if at == words.left:
        return Unfinished(question)
    before = words.as_typed(at)
    amount = words.as_typed(skip=at)
    reason = f'"{before}" stands where the amount goes. {question}'
    others, _ = names_ahead(words, table)
    if others:
        groups = (others, [*who, *others])
        return Refusal(reason, offers=[f"{name} {handles(table, group)} {amount}" for group in groups])
    may_be_a_label = words.peek(at - 1) not in SMALL_WORDS  # `on a 17` is what was rolled to hit
    return Refusal(reason, swaps=[(words.as_typed(), f"{amount} {before}")] if may_be_a_label else [])


def _refuse_other_numbers(
    words: Words, table: Table, who: Sequence[Creature], dice: Dice, *, healing: bool
) -> None:
    """`takes 2 str` and `takes 50 gp` are no wounds."""
    counted = _thing_counted(words, who, dice)
    if not counted:
        return
    names = ("gain",) if healing else ("spend", "gain")
    offers = [f"{name} {handles(table, who)} {dice} {counted}" for name in names]
    raise Refusal(
        f'"{counted}" is not hit points: `gain` and `spend` change it. In quotes, it is a label.',
        offers=offers,
        swaps=[(counted, in_quotes(counted))],
    )


def _thing_counted(words: Words, who: Sequence[Creature], dice: Dice) -> str:
    if words.next_is_quoted or not words.left:
        return ""
    if key_named(words.keys(2)):
        return words.phrase(2)
    length = words.before("from", "for", *_HARM)
    typed = words.keys(length)
    is_of_a_sheet = key_named(typed) or words.peek() in USUAL_COUNTERS or typed in TEMP_HP_NAMES
    counter = same_noun(typed, {name for creature in who for name in creature.sheet.tallies})
    # `heal hild 1d6 potion` says what healed her, where `takes 2 potions` counts them.
    is_a_count = counter is not None and (dice.most == 1 or len(typed) >= len(counter))
    return words.phrase(length) if is_of_a_sheet or is_a_count else ""


def _refuse_a_multiplier(words: Words, dice: Dice, typed: str) -> None:
    scale = MULTIPLIERS.get(words.peek())
    if dice.count and words.peek() in _CRITICAL:
        scale = "*2"
    if scale and words.left == 1:
        scaled = f"({dice}){scale}" if len(dice.terms) > 1 else f"{dice}{scale}"
        raise Refusal(
            f'"{words.phrase()}" may change the amount. Write {scaled}, or quote it as a label.',
            swaps=[(typed, scaled), (words.phrase(), in_quotes(words.phrase()))],
        )
