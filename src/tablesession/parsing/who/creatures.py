"""Reading who is meant from the words of a line."""

from collections.abc import Callable, Collection

from msgspec import Struct
from msgspec.structs import replace

from tablesession.model.creature import Creature, ids_of
from tablesession.model.table import Table
from tablesession.names.handles import all_handles, handles
from tablesession.names.labels import label
from tablesession.names.lookups import by_plural, by_start, by_whole_name
from tablesession.names.several import SEVERAL, everyone
from tablesession.parsing.typed.line import Words
from tablesession.parsing.who.nobody import looks_like_a_name, nobody
from tablesession.parsing.who.one_name import AND, EXCEPT, Then, read_name
from tablesession.refusal import Refusal
from tablesession.words.english import plural
from tablesession.words.matching import may_abbreviate
from tablesession.words.quoting import quote

Among = Callable[[list[Creature]], list[Creature]]

_LEADING = ("the", "of", "whole", "entire", "all", "both", "each", "every", "remaining", "surviving")


def present(creatures: list[Creature]) -> list[Creature]:
    """Those who are here. If none is, the line is refused."""
    here = [creature for creature in creatures if creature.here]
    if not here:
        raise Refusal(f"{label(creatures)}: away or dead. Name one alone, or use `back`.")
    return here


def standing(creatures: list[Creature]) -> list[Creature]:
    """All but the fallen foes. If nobody is left, the line is refused."""
    upright = [creature for creature in creatures if not _is_fallen_foe(creature)]
    if not upright:
        raise Refusal(f"{label(creatures)}: down. Name someone who is standing.")
    return upright


def still_in_it(creatures: list[Creature]) -> list[Creature]:
    """Those of several who roll. A character who is down still does, as they may have to save."""
    return standing(present(creatures))


def _is_fallen_foe(creature: Creature) -> bool:
    return creature.role == "foe" and creature.down


def living(creatures: list[Creature]) -> list[Creature]:
    """Those who are to do something. The dead do nothing, so a line that names one is refused."""
    dead = [creature for creature in creatures if creature.status == "dead"]
    if dead:
        remedy = f"back {quote(dead[0].name).lower()}"
        raise Refusal(f"{label(dead)}: dead. Name someone else, or `{remedy}` first.", offers=[remedy])
    return creatures


def named_twice(creatures: list[Creature]) -> Creature | None:
    seen = set()
    for creature in creatures:
        if creature.id in seen:
            return creature
        seen.add(creature.id)
    return None


def read_creatures(
    words: Words,
    table: Table,
    *,
    then: Then = "anything",
    avoid: Collection[str] = (),
    among: Among = present,
    once: bool = False,
) -> list[Creature]:
    """Read a name, or a list of names, if one comes next.

    `then` is what must follow, so that in `damage ogre 2` the 2 is not taken for part of the name.
    The words to `avoid` are keywords for now. `among` narrows each word for several, such as `party`.
    With `once`, someone who is named twice is refused.
    """
    typed = words.fork()
    named = _Reader(words, table, then, avoid).names(among)
    distinct = list({creature.id: creature for creature in named}.values())
    if once and (twice := named_twice(named)):
        swap = (typed.as_typed(typed.left - words.left), handles(table, distinct))
        raise Refusal(f"{twice.name} is named twice. Name each once.", swaps=[swap])
    return distinct


def starts_with_several(words: Words, table: Table) -> bool:
    """Whether a word such as `party` or `goblins` comes next, however few it now stands for."""
    ahead = words.fork()
    ahead.pass_small(*_LEADING)
    return ahead.peek() in SEVERAL or bool(by_plural(table, ahead.peek()))


class _Reader(Struct, frozen=True):
    words: Words
    table: Table
    then: Then
    avoid: Collection[str]

    def names(self, among: Among) -> list[Creature]:
        """Everyone named, as often as they are."""
        found = self._term(among)
        while found and self._pass_joiner():
            found += self._required(self._term(among))
        return found

    def _required(self, named: list[Creature]) -> list[Creature]:
        if not named:
            raise nobody(self.words, self.table)
        return named

    def _pass_joiner(self) -> bool:
        """Pass a comma, an `and` or both, unless what follows is plainly no name."""
        words = self.words
        count = 1 if words.peek() == "," else 0
        is_short_for_a_name = words.left == count + 1 and by_start(self.table, words.peek(count))
        if words.peek(count) in AND and not is_short_for_a_name:
            count += 1
        if not count or self._is_no_name(count):
            return False
        words.skip(count)
        return True

    def _is_no_name(self, ahead: int) -> bool:
        word = self.words.peek(ahead)
        if not word or word in SEVERAL or by_whole_name(self.table, word):
            return False
        starts_like_an_amount = word[0] in "+-(" or word[0].isdigit()
        return starts_like_an_amount or not may_abbreviate(word)

    def _term(self, among: Among) -> list[Creature]:
        """One name or word for several, less those who are excepted from it."""
        words = self.words
        words.expect(lambda: all_handles(self.table))
        if words.peek() == "all" and words.peek(1) in EXCEPT:
            words.skip()
            return self._less_the_excepted(everyone(self.table, "all"), among)
        self._pass_leading_words()
        ahead = words.fork()
        named = read_name(words, self.table, self.then, self.avoid)
        if not named:
            return []
        key = ahead.keys(ahead.left - words.left)
        if key in SEVERAL or len(named) > 1:
            return self._less_the_excepted(named, among)
        return named

    def _pass_leading_words(self) -> None:
        """As in `all of the goblins`. They stay where no name follows, or where they are part of one."""
        words = self.words
        count = 0
        while words.peek(count) in _LEADING and not self._is_part_of_a_name(count):
            count += 1
        if not count:
            return
        ahead = words.after(count)
        ahead.expect(lambda: all_handles(self.table))
        if words.peek() in ("each", "every") and by_plural(self.table, plural(ahead.peek())):
            words.splice(count + 1, [replace(ahead.unread[0], text=plural(ahead.peek()))])
        elif read_name(ahead, self.table, self.then, self.avoid):
            words.skip(count)
        elif looks_like_a_name(ahead, self.table):
            raise nobody(ahead, self.table)

    def _is_part_of_a_name(self, ahead: int) -> bool:
        words = self.words
        if by_whole_name(self.table, words.peek(ahead)):
            return True
        return words.left > ahead + 1 and bool(by_start(self.table, words.keys(2, ahead)))

    def _less_the_excepted(self, several: list[Creature], among: Among) -> list[Creature]:
        words = self.words
        if not words.left or not words.take(*EXCEPT):
            return among(several)
        excepted = self._required(self.names(list))
        ids = set(ids_of(several))
        strangers = [creature for creature in excepted if creature.id not in ids]
        if strangers:
            raise Refusal(f"{label(strangers)} cannot be left out: they are not among {label(several)}.")
        ids.difference_update(ids_of(excepted))
        if not ids:
            raise Refusal(f"That leaves nobody of {label(several)}.")
        return among([creature for creature in several if creature.id in ids])
