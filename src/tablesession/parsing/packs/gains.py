"""Reading what is gained or spent: `50 gp and 2 torches`, `a torch`, `xp 50`, `1 str`."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from tablesession.dice.notation import parse_dice
from tablesession.dice.terms import Dice
from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.parsing.packs.counter_names import AFTER_A_THING, BEFORE_A_CAUSE, SHARING, CounterReader
from tablesession.parsing.packs.whole_names import described_length, keep_whole
from tablesession.parsing.sheets.field_names import MOST_WORDS, Field, Fields, group_named, key_named, spelt
from tablesession.parsing.typed.amounts import names_ahead, read_amount, starts_an_amount
from tablesession.parsing.typed.labels import Place, read_label
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.coins import short_name
from tablesession.words.english import is_plural, listing
from tablesession.words.quoting import in_quotes, quote
from tablesession.words.vocabulary import ARTICLES, POSSESSIVES, SEPARATORS

TEMP_HP = Field("temp_hp")
TEMP_HP_NAMES = (
    *("temp hp", "temp hps", "temp hit points", "temp hit point", "temp_hp", "thp", "temp"),
    *("temporary hp", "temporary hit points", "temporary hit point"),
)

_ONE = parse_dice("1")
_ALSO_AFTER_A_KNOWN_NAME = ("to", "at", "in")
_SKILL_PARTS = {"%": "percent", "percent": "percent", "rank": "ranks", "ranks": "ranks"}
_LOTS = ("day", "flask", "vial", "pint", "dose")
_HEAPS = ("treasure", "loot", "hoard", "haul", "spoils", "money", "coins", "rest", "everything", "it")
_VAGUE = ("couple", "few", "lot", "lots", "some", "several", "many", "all", "no")


Portion = Literal["", "all", "half"]


class Gain(Struct, frozen=True):
    dice: Dice
    field: Field
    part: str = ""  # of a skill, where the line says ranks or per cent
    portion: Portion = ""  # of what each one holds, in place of the dice
    uncounted: str = ""  # as typed, where it is coins or a plural with no number: `her arrows`
    is_definite: bool = False  # it has `the`, and no number
    is_bare: bool = False  # it has no number, and no `a`


class Gains(Struct, frozen=True):
    items: Sequence[Gain]
    each: bool
    cause: str


class GainsReader:
    """Reads all that follows WHO."""

    def __init__(self, words: Words, table: Table, who: Sequence[Creature], *, may_be_new: bool) -> None:
        self.words = words
        self.table = table
        self.may_be_new = may_be_new
        self.fields = Fields(creature.sheet for creature in who)
        self.counters = list(self.fields.names["counters"])
        self.counter_reader = CounterReader(words, table, self.fields, may_be_new=may_be_new)

    def read(self, *, named: bool) -> Gains:
        """With nobody `named`, a new name with no number before it may be someone mistyped."""
        words = self.words
        each = words.left > 0 and words.lift("each", "apiece") is not None and not words.has("worth")
        whole = words.as_typed()
        is_a_list = self._is_a_list()
        items = [self._read_item(is_sure=named)]
        while words.left and words.peek() not in (*BEFORE_A_CAUSE, *_ALSO_AFTER_A_KNOWN_NAME):
            is_separated = words.peek() in SEPARATORS
            words.pass_small(*SEPARATORS)
            is_counted = starts_an_amount(words) or words.peek() in ARTICLES or described_length(words) > 0
            if not (is_separated and (is_counted or is_a_list)) and not self._known_is_next():
                raise self._unclear(whole, items)
            items.append(self._read_item(is_sure=True))
        return Gains(items, each, self._read_cause())

    def _is_a_list(self) -> bool:
        """There a thing needs no number. In `sword, rusty` and `50 xp, good plan`, a comma leads no thing."""
        words = self.words
        comma = words.before(",")
        if comma >= words.before(*BEFORE_A_CAUSE) or short_name(words.peek(comma - 1)) == "xp":
            return False
        return sum(1 for word in words.unread if word.key in SEPARATORS) > 1

    def _unclear(self, whole: str, items: Sequence[Gain]) -> Refusal:
        """Only what is new and alone may be the start of a name, as in `bow and arrows`."""
        name = whole.partition(" ")[2] if whole[:1].isdigit() else whole
        rest = self.words.as_typed()
        swaps = [(rest, f"1 {rest}")]
        is_one_name = len(items) == 1 and not short_name(items[0].field.key)
        if is_one_name and not any(map(str.isdigit, rest)):
            swaps.append((name, in_quotes(name)))
        return Refusal(
            f'"{self.words.phrase()}" could be a second thing, or more of the first one\'s name. '
            "Give each thing a number and put `and` between them, or put the name in quotes.",
            swaps=swaps,
        )

    def _known_is_next(self) -> bool:
        words = self.words.fork()
        if starts_an_amount(words):
            read_amount(words)
        return short_name(words.peek()) is not None or self._read_known(words) is not None

    def _read_item(self, *, is_sure: bool) -> Gain:
        words = self.words
        start = words.as_typed()
        has_the = words.peek() == "the"
        portion = self._read_portion()
        dice = None if portion or keep_whole(words, self.counters, is_first=True) else self._read_count()
        part = self._read_filler()
        keep_whole(words, self.counters, is_first=False)
        words.expect(lambda: [*map(quote, self.counters), "hp", "temp hp", "level"])
        if not words.left:
            advice = f"There is {listing(self.counters)}." if self.counters else "Name a counter."
            raise Unfinished(f"{dice} of what? {advice}" if dice else f"How many of what? {advice}")
        typed = words.phrase(1)
        field = self._read_known(words) or self.counter_reader.read(
            is_sure=is_sure, is_counted=dice is not None
        )
        is_new = field.key not in self.counters
        if is_new and dice is None and field.key.lower() in _HEAPS:
            raise Refusal(f"What is in the {field.key}? Name the coins and things.", offers=["treasure"])
        _refuse_a_magic_plus(start.removesuffix(words.as_typed()).strip(), field, is_new=is_new)
        if dice is None and starts_an_amount(words):
            dice = self._read_count()
        if words.peek() in _SKILL_PARTS:
            part = self._read_filler()
        if part and field.group != "skills":
            raise Refusal(f"Only a skill has ranks or a percentage, and {field.key} is none.")
        if portion and field.group != "counters":
            raise Refusal(f"How much is {portion} of {field.key}? Give a number.")
        is_several = short_name(field.key) is not None or (typed.isalpha() and is_plural(typed))
        lacks_a_count = is_several and not (dice or portion)
        uncounted = start.removesuffix(words.as_typed()).strip() if lacks_a_count else ""
        is_bare = dice is None
        return Gain(dice or _ONE, field, part, portion, uncounted, has_the and is_bare, is_bare)

    def _read_portion(self) -> Portion:
        """Only of what is there to lose."""
        words = self.words
        word = words.peek()
        is_said = word == "all" or (word == "half" and not starts_an_amount(words))  # not `half a dozen`
        if self.may_be_new or not is_said or words.left < 2 or self._read_known(words.fork()):
            return ""
        words.skip()
        return "all" if word == "all" else "half"

    def _read_count(self) -> Dice | None:
        words = self.words
        words.pass_small("the", "another")
        if words.peek() in ("a", "an") and words.left > 1 and not starts_an_amount(words):
            words.skip()
            if not starts_an_amount(words) and words.peek() not in _VAGUE:
                return _ONE
        if words.peek() in _VAGUE and not self._known_is_next():
            raise Refusal(f'How many is "{words.phrase(1)}"? Give a number, or put the name in quotes.')
        if not starts_an_amount(words):
            return None
        typed = words.as_typed(1)
        if words.peek(1) in ("x", "*") and words.left > 2 and not starts_an_amount(words, 2):
            words.splice(1, skip=1)  # 2 x torches
        if typed.isdigit() and words.peek(1).startswith("+") and words.peek(1)[1:].isdigit():
            name = words.as_typed(words.before(*AFTER_A_THING) - 1, 1)
            raise Refusal(
                f'Is "{name}" a name? Put it in quotes, or add up.', swaps=[(name, in_quotes(name))]
            )
        dice = read_amount(words)
        if dice.most < 0:
            reason = "Give the number without a minus: `gain` adds, and `spend` takes away."
            plain = words.text.replace(typed, typed[1:], 1)
            raise Refusal(reason, offers=[f"spend {plain}"])
        return dice

    def _read_filler(self) -> str:
        """As in `2 more ranks in climb`. Returns the part of a skill that it names, if any."""
        words = self.words
        words.pass_small("more", "extra")
        if words.peek() in ("new", "fresh") and spelt(words.peek(1), self.counters, "counters"):
            words.skip()
        is_a_measure = words.peek(1) in ("of", "in", "to")
        part = _SKILL_PARTS.get(words.peek(), "")
        if part and spelt(words.peek(), self.counters, "counters") and not is_a_measure:
            return ""
        if part or (is_a_measure and words.peek() in ("point", "points")):
            words.skip()
        is_a_lot = words.peek().removesuffix("s") in _LOTS and words.peek(1) == "of"
        if is_a_lot and not self._read_known(words.fork()):
            noun = words.peek(2)
            if noun == "rations" or spelt(noun, self.counters, "counters"):
                words.skip()  # 2 flasks of oil
        if words.keys(2) != "to hit":
            words.pass_small("of", "in", "to", "the", *POSSESSIVES)
        return part

    def _read_known(self, words: Words) -> Field | None:
        """The longest name of a key or of something on the sheets, after which the item ends."""
        for count in range(min(words.left, MOST_WORDS), 0, -1):
            if not _ends_a_name(words, count):
                continue
            if field := self.fields.read(words, count):
                return field
            if words.keys(count) in TEMP_HP_NAMES:
                words.skip(count)
                return TEMP_HP
            if key := key_named(words.keys(count)):
                words.skip(count)
                return Field(key)
            group = group_named(words.peek())
            if group and count > 1 and (name := spelt(words.phrase(count - 1, 1), self.fields.all, None)):
                words.skip(count)
                return self.fields.member(group, name)
        return None

    def _read_cause(self) -> str:
        """`for the ogre` is one, where `from wren` and `for 2 torches` would leave half undone."""
        words = self.words
        if not words.left:
            return ""
        others, rest = names_ahead(words, self.table, 1)
        is_a_friend = bool(others) and not rest.left and others[0].side == "party"
        if is_a_friend or starts_an_amount(words, 1):
            typed = words.as_typed(skip=1)
            raise Refusal(
                f'"{words.phrase()}" would change nothing more: use a second line. In quotes, it is a label.',
                swaps=[(f" {words.as_typed()}", ""), (typed, in_quotes(typed))],
            )
        return read_label(words, self.table, Place(keywords=SHARING))


def _ends_a_name(words: Words, count: int) -> bool:
    enders = (*AFTER_A_THING, *_ALSO_AFTER_A_KNOWN_NAME, *_SKILL_PARTS)
    return count == words.left or words.peek(count) in enders or starts_an_amount(words, count)


def _refuse_a_magic_plus(typed: str, field: Field, *, is_new: bool) -> None:
    """`a +1 sword` is no count of swords, and `+1 sword` is one only where a sheet counts them."""
    article, plus, name = typed.partition("+")
    if not plus or field.group != "counters" or short_name(field.key):
        return
    if article.strip().lower() in ARTICLES or (is_new and not article):
        reason = f'The + may be part of the name "+{name}". Leave it out, or put the name in quotes.'
        raise Refusal(reason, swaps=[(f"+{name}", in_quotes(f"+{name}")), (typed, name)])
