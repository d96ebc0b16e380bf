"""A keyword, a number or a unit, put anywhere in a valid line, is understood or refused."""

from random import Random

from hypothesis import given
from msgspec.structs import replace

from tablesession.commands.catalogue import COMMANDS
from tablesession.refusal import Refusal
from tests.game import SAMPLE, play, unsaved
from tests.random_play import after, likely_line, seeds

NONSENSE = "zork"
ANYWHERE = ("+2", "-3", "1d6", "3t", "2 rounds", "vs")
# Before a noun these are plain English, as in `secret door`.
AT_THE_END = ("7", "secret", "split", "each", "half", "secert")
UNITS = ("rounds", "days")
TAKE_A_UNIT = ("time", "lasts", "threat", "effect", "wait", "rest")
# These commands understand the word, though it may change nothing: `attack hild vs g2`.
SAY_NOTHING_NEW = {"each": ("damage", "heal", "gain", "spend", "give"), "vs": ("attack", "check", "fight")}
# What follows these is the GM's own prose, or the name of a file.
PROSE = ("note", "find", "set", "save", "help", "recap")
# These pass their words on unread, to be refused by the session or by another command.
PASS_ON = ("odds", "fix", "undo", "theme")
# Which door, how many wolves, a range of hit dice, and one thing said twice.
MEANT = ("door 7", "1d6 wolves", "hd 1 -3", "hidden secret")

SCENE = ["add 3 goblin", "threat guard 4 rounds", "light hild", "effect hild wounded -1"]
CONTEXT, _ = after(SCENE, unsaved(SAMPLE), Random(0))


def result(line):
    """All that the line does, as text in lower case; None if it is refused."""
    try:
        call = play(line, CONTEXT)
    except Refusal:
        return None
    table = replace(call.table, prep=None, settings=None)
    return repr((table, call.table.settings, call.play.lines, call.page, call.request)).lower()


def insertions(line):
    """Each word that could be put in, with the line's words before it and after it."""
    words = line.partition(" = ")[0].split()
    anywhere = ANYWHERE + UNITS if words[0] in TAKE_A_UNIT else ANYWHERE
    for at in range(1, len(words) + 1):
        for word in anywhere + AT_THE_END if at == len(words) else anywhere:
            yield " ".join(words[:at]), word, " ".join(words[at:])


def says_the_default(before, word, following, plain):
    """Whether a word that changes nothing was understood all the same."""
    if word in SAY_NOTHING_NEW:
        return play(f"{before} {word} {following}", CONTEXT).command.name in SAY_NOTHING_NEW[word]
    return word == "rounds" and result(f"{before} days {following}") not in (plain, None)


def swallowed(line):
    """The lines in which a word that was put in does just what a nonsense word does, or nothing at all."""
    keeps_notes = line.startswith("add") and (":" in line or "," in line)
    is_prose = line.split()[0] in PROSE + PASS_ON or '"' in line or keeps_notes
    plain = result(line.partition(" = ")[0])
    if is_prose or plain is None:
        return []
    found = []
    for before, word, following in insertions(line):
        changed = f"{before} {word} {following}".strip()
        outcome = result(changed)
        if outcome is None:
            continue
        if outcome == plain and says_the_default(before, word, following, plain):
            continue
        if any(phrase in changed for phrase in MEANT):
            continue
        as_text = result(f"{before} {NONSENSE} {following}") or ""
        if outcome in (plain, as_text.replace(NONSENSE, word)):
            found.append(changed)
    return found


def test_no_example_swallows_a_word():
    found = []
    for command in COMMANDS.values():
        for example in command.examples:
            found += swallowed(example)
    assert found == []


@given(seeds)
def test_no_likely_line_swallows_a_word(seed):
    assert swallowed(likely_line(Random(seed), CONTEXT.table, fighting=0.2)) == []
