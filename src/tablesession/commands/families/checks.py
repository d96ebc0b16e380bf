"""`check`: a check or a saving throw, in any system."""

from collections.abc import Collection

from tablesession.commands.checking.contests import contest, take_opposition
from tablesession.commands.checking.death_saves import count_death_saves
from tablesession.commands.checking.late_names import refuse_a_late_helper
from tablesession.commands.checking.rolling import labelled
from tablesession.commands.checking.saving_throws import roll_each
from tablesession.commands.checking.versus import is_an_attack, roll_versus
from tablesession.commands.command import Call, Family
from tablesession.model.creature import Creature
from tablesession.moves.fight import note_acted
from tablesession.parsing.checks.options import AGAINST, NOUNS
from tablesession.parsing.checks.reader import SharedReading, built, subjects
from tablesession.parsing.checks.sentences import mark_the_label
from tablesession.parsing.checks.totals import lift_totals, lift_totals_by_name
from tablesession.parsing.checks.word_order import detach_colons, option_words, take_label
from tablesession.parsing.who.creatures import living, read_creatures, still_in_it
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules.check import Check
from tablesession.words.matching import same_noun
from tablesession.words.vocabulary import ABILITY_WORDS

family = Family("Checks and dice")

_CALLS = "WHO rolls|rolled|got [a|an] NUMBER on|for|to [his|her|their|the]"
_SHORTEST_LATE_NAME = 3  # a lone letter after WHAT is a difficulty


@family.command(
    "check WHO WHAT [OPTIONS] [using SYSTEM]",
    "Roll a check or a saving throw",
    "check hild str+dex difficult",
    "check wren dex -1 using under = 12",
    "check hild str to bend the bars",
    short="c",
    verbs=("tries", "tests", "makes"),
    idioms={
        "[HOW] WHAT [check|roll|test] for WHO": "WHO WHAT HOW",
        "WHO vs|against|versus WHAT [TEXT]": "WHO save WHAT TEXT",
        "WHAT save|saves|saving [throw|throws] [for] WHO": "WHO save WHAT",
        "WHAT save|saves|saving [throw|throws] [for] WHO dc NUMBER": "WHO save WHAT dc NUMBER",
        "WHAT save|saves|saving [throw|throws] dc NUMBER [for|from] WHO": "WHO save WHAT dc NUMBER",
        "WHAT [check|roll|test] dc NUMBER [for|from] WHO": "WHO WHAT dc NUMBER",
        "[check] WHO WHAT [check|roll|test] vs|against NUMBER": "WHO WHAT dc NUMBER",
        "[a] dc NUMBER WHAT [check|roll|test] [for|from] WHO": "WHO WHAT dc NUMBER",
        "[a] dc NUMBER WHAT save|saves|saving [throw|throws] [for|from] WHO": "WHO save WHAT dc NUMBER",
        f"{_CALLS} WHAT [TEXT]": "WHO WHAT TEXT total NUMBER",
        f"{_CALLS} save TEXT": "WHO save TEXT total NUMBER",
        "[a] dc NUMBER ABILITY TEXT for|from WHO": "WHO ABILITY TEXT dc NUMBER",
        "group WHAT [check] dc NUMBER": "party WHAT dc NUMBER",
        "WHAT dc NUMBER ONE [got|rolled] DICE [TEXT]": "WHAT dc NUMBER: ONE DICE TEXT",
        "passive WHAT [for|of] WHO [TEXT]": "WHO WHAT passive TEXT",
        "passive WHAT": "party WHAT passive",
        "passive WHAT dc NUMBER": "party WHAT passive dc NUMBER",
        "WHO passive WHAT [TEXT]": "WHO WHAT passive TEXT",
        "HOW WHAT [check|roll|test] WHO": "WHO WHAT HOW",
        "WHO [tries] [to] hide|hides in [the] shadows [TEXT]": "WHO hides in shadows TEXT",
        "WHO [tries] [to] move|moves silently|quietly [TEXT]": "WHO moves silently TEXT",
        "WHO [tries] [to] find|finds traps": "WHO finds traps",
        "WHO [tries] [to] remove|removes [the|a] trap|traps": "WHO removes the trap",
        "[check] WHO [tries] [to] open|opens doors [TEXT]": "WHO doors TEXT",
        "search the|this PLACE": "party search the PLACE",
        "WHO climb|climbs sheer surfaces [TEXT]": "WHO climb TEXT",
        "WHO tries|attempts to DEED dc NUMBER ABILITY": "WHO ABILITY dc NUMBER: DEED",
        "WHO tries|attempts to DEED [with|using] [HOW] WHAT": "WHO WHAT HOW: DEED",
        "WHO tries|attempts to DEED ABILITY dc NUMBER": "WHO ABILITY dc NUMBER: DEED",
        "WHO tries|attempts to DEED ABILITY TEXT": "WHO ABILITY TEXT: DEED",
        "WHO DEED with|using [HOW] ABILITY": "WHO ABILITY HOW: DEED",
    },
)
def check(call: Call) -> None:
    """WHAT is an ability, a skill, a saving throw or a ruling. In every system `bonus N` helps and
    `penalty N` hurts; `+N` and `-N` are short for them. A label follows `to` or a colon. Several creatures
    roll one each, and `failed` and `passed` then name them. `adv` and `dis` go with any d20. Where a game
    attacks with skills, `vs WHO` is that attack. Under `modern` a check with no `dc` gives its total,
    `passive` takes 10 for the d20, and `vs WHO WHAT` is a contest. `rolled 11` is a total that
    a player calls, with their own bonuses, as is `: hild 9, wren 21` for several; `= 11` is the die."""
    known = subjects(call.table)
    detach_colons(call.words)
    by_name = lift_totals_by_name(call.words, call.table)
    who = living(_read_checkers(call, known, call.table.among(by_name)))
    totals = lift_totals(call.words, call.table, known, who, by_name)
    refuse_a_late_helper(call, who)
    mark_the_label(call.words, call.table, who, known)
    label = take_label(call.words, call.table, known)
    if label and not call.words.left:
        _refuse_what_in_the_label(label, known)
    opposition = take_opposition(call, who)
    reading = SharedReading(call.words, call.table)
    if call.words.has(*AGAINST) and is_an_attack(reading, who[0]):
        if totals:
            raise Refusal("A called total is for one attacker. Name one, and end with `total N`.")
        roll_versus(call, reading, who, label)
        return

    def check_of(creature: Creature) -> Check:
        own = built(reading.of(creature))
        return labelled(contest(own, opposition) if opposition else own, label)

    results = roll_each(call, who, check_of, totals)
    count_death_saves(call, results)
    note_acted(call.play, call.table.among(results))


def _refuse_what_in_the_label(label: str, known: Collection[str]) -> None:
    """`wren to pick the lock` names no WHAT, but points to her `locks`."""
    for word in label.split():
        if meant := same_noun(word, [*sorted(known), *ABILITY_WORDS]):
            reason = f"Name what is checked before the label. Did you mean {meant}?"
            raise Unfinished(reason, swaps=[(label, f"{meant} {label}")])


def _read_checkers(call: Call, known: Collection[str], callers: list[Creature]) -> list[Creature]:
    words = call.words
    avoid = set(known)
    if words.has(*NOUNS):
        avoid.update(("a", "an"))  # in `a difficult str check`, the `a` is short for nobody
    if words.peek() == "for" and (named := _lift_a_later_name(call, known)):
        return named
    if named := call.named(avoid=avoid, among=still_in_it):
        words.pass_small(":", ",")
        return named
    return _lift_a_later_name(call, known) or callers or call.who(avoid=avoid)


def _lift_a_later_name(call: Call, known: Collection[str]) -> list[Creature]:
    """As in `str for hild` and `str hild`."""
    words = call.words
    for at in range(1, words.before("to", ":")):
        previous = words.peek(at - 1)
        word = words.peek(at)
        follows_what = previous in ABILITY_WORDS or previous in known
        is_too_short = word.isalpha() and len(word) < _SHORTEST_LATE_NAME
        may_be_a_name = previous == "for" or (follows_what and not is_too_short)
        if not may_be_a_name or option_words(words, call.table, at):
            continue
        ahead = words.after(at)
        if named := read_creatures(ahead, call.table, avoid={*known, *NOUNS, "for", "and", "with"}):
            start = at - 1 if previous == "for" else at
            words.drop_until(ahead, start)
            return named
    return []
