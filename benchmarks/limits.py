"""Each stated limit that is not the size of a table, with the lines that reach it."""

from itertools import islice, product

from benchmarks.tables import AT_THE_LIMITS, EVENING, SAMPLE, in_a_fight, new_party, played
from benchmarks.trials import Trial
from tablesession.commands.interpreter import LONGEST_LINE

_MONSTERS = 10_000
_STATS = "AC 6 [13], HD 2+1, Att 2 x claw (1d3), 1 x bite (1d6), SV D12 W13 P14 B15 S16, ML 9, XP 25"
_PROSE = " It lurks in wet places, and drags what it kills under the water."


def _with_a_bestiary(folder):
    syllables = "ba ke lo mu ni pa ru se ti vo zu".split()
    names = ["".join(parts).title() for parts in islice(product(syllables, repeat=4), _MONSTERS)]
    lines = [f"{name} Beast: {_STATS}.{_PROSE * 5}\n" for name in names]
    (folder / "bestiary.txt").write_text("".join(lines), encoding="utf-8")
    return new_party(folder, "bestiary", f'include = ["bestiary.txt"]\n{SAMPLE}')


def _quiet(folder, name):
    return played(new_party(folder, name), ["remove guard"])


def limits(folder):
    """Yields each limit's title, a party, and the trials."""
    yield (
        "10,000 included monsters",
        _with_a_bestiary(folder),
        [Trial("add 3 vobabaru beast"), Trial("fight 3 kebabaru beast"), Trial("show kebabaru")],
    )
    yield (
        "1,000 dice of 1,000 sides",
        _quiet(folder, "dice"),
        [Trial("roll 1000d1000"), Trial("roll 1000d1000kh500"), Trial("damage hild 1000d1000")],
    )
    yield (
        "10,000 events in one wait",
        _quiet(folder, "events"),
        [
            Trial("wait 135 days through"),
            Trial("travel 3000 days through"),
            Trial("wait 365000 days through", is_refused=True),
        ],
    )
    yield (
        "A command of 2,000 characters",
        _quiet(folder, "command"),
        [Trial(f"note {_PROSE * 30}"), Trial("damage " + "hild 1 wren 1 " * 140 + "mab", is_refused=True)],
    )
    yield (
        "A `fix` of 200 commands",
        played(new_party(folder, "evenings"), EVENING * 10),
        [Trial("fix 200 damage wren 1")],
    )
    stat_line = f"add Lurker: {_STATS}.{_PROSE * 200}"[:LONGEST_LINE].rstrip()
    yield "A stat line of 10,000 characters", _quiet(folder, "stat line"), [Trial(stat_line)]
    ticking = ("effect goblins burning 1 damage every day", "effect goblins mending 1 heal every day", "end")
    yield (
        "Two ticking effects on each of 900 foes",
        in_a_fight(folder, AT_THE_LIMITS._replace(prepared=1)),
        [Trial("travel 3 days through", ticking)],
    )
